//! The section on the input, with its limits and promises.

use std::ops::RangeInclusive;

use mazeproof_problem::{Axis, BlankLine, End, Format, Framing, Item, Kind, Line, Notation, Span};

use super::latex::{bullets, code, formula, joined, symbols, variable};
use crate::promise::clause;

pub(super) fn input(format: &Format) -> String {
    let layout = format.layout();
    let lines = layout.lines.iter().map(|part| line(format, part));
    let mut parts = vec![framing(format), format!("A case consists of:\n{}", bullets(lines))];
    for &position in &layout.blank_lines {
        parts.push(format!("There is a blank line {}.", blank_line(position)));
    }
    if layout.listed_count().is_some()
        || [format.rules().start, format.rules().door].contains(&End::Coordinates)
    {
        parts.push(format!("Coordinates count from ${}$, and lie inside the maze.", layout.base));
    }
    parts.push(format!("\nIn every case:\n{}", bullets(guarantees(format))));
    parts.join("\n")
}

fn framing(format: &Format) -> String {
    let cases = match format.bounds().cases {
        usize::MAX => "one or more cases".to_owned(),
        most => format!("from $1$ to ${most}$ cases"),
    };
    match format.framing() {
        Framing::Single => "The input holds one case.".to_owned(),
        Framing::Count => format!("The input holds {cases}. Its first line is their number."),
        Framing::Terminator(_) => format!(
            "The input holds {cases}, and then the line {}.",
            code(format.closing().trim_end())
        ),
        Framing::EndOfFile => format!("The input holds {cases}, up to the end of the file."),
    }
}

fn blank_line(position: BlankLine) -> &'static str {
    match position {
        BlankLine::BetweenLayers => "between layers",
        BlankLine::AfterLayers => "after each layer",
        BlankLine::BeforeCases => "before each case",
        BlankLine::BetweenCases => "between cases",
        BlankLine::AfterCases => "after each case",
    }
}

fn line(format: &Format, line: &Line) -> String {
    match line {
        Line::Numbers(items) => {
            format!("A line with {}.", joined(items.iter().map(|&it| item(format, it)), "and"))
        }
        Line::Grid(notation) if notation.is_array() => format!(
            "A line with the ${}$ rows of ${}$ cells each, as an array with no spaces in the form {}.",
            variable("rows"),
            variable("cols"),
            code(match notation {
                Notation::Integers => "[[0,1],[1,0]]",
                Notation::Characters => r#"[["0","1"],["1","0"]]"#,
                _ => r#"["01","10"]"#,
            })
        ),
        Line::Grid(notation) => format!(
            "{}${}$ lines of ${}$ symbols each, with {} between them.",
            if format.bounds().has_layers() { "For each layer, " } else { "" },
            variable("rows"),
            variable("cols"),
            if *notation == Notation::Spaced { "one space" } else { "no space" }
        ),
        Line::Queries(_) => unreachable!("it is refused with the statement"),
        Line::List { count, axes, is_floor } => format!(
            "As many lines as {}, each with the {} of a different {}.",
            item(format, Item::Number(*count)),
            joined(axes.iter().map(|&axis| axis.noun().to_owned()), "and"),
            if *is_floor {
                "free cell. All other cells are walls"
            } else {
                "wall. All other cells are free"
            }
        ),
    }
}

fn item(format: &Format, item: Item) -> String {
    match item {
        Item::Size(axis) => {
            format!("the number of {}s ${}$", axis.noun(), variable(axis.size_name()))
        }
        Item::Side => format!("the side ${} = {}$", variable("rows"), variable("cols")),
        Item::Start(axis) => format!("the start's {}", axis.noun()),
        Item::Door(axis) => format!("the door's {}", axis.noun()),
        Item::Number(index) => {
            format!("the number ${}$", variable(&format.bounds().numbers[index].name))
        }
    }
}

fn guarantees(format: &Format) -> Vec<String> {
    let (bounds, rules) = (format.bounds(), format.rules());
    let axes = &Axis::ALL[usize::from(!format.bounds().has_layers())..];
    let sizes = axes.iter().map(|axis| variable(axis.size_name()));
    let limit = |(&axis, name): (_, String)| range(&name, bounds.along(axis));
    let mut items: Vec<String> = axes.iter().zip(sizes.clone()).map(limit).collect();
    let (fewest, most) = (bounds.smallest().cell_count(), bounds.largest().cell_count());
    if fewest < *bounds.cells.start() || most > *bounds.cells.end() {
        items.push(range(&sizes.collect::<Vec<_>>().join(" \\cdot "), &bounds.cells));
    }
    if format.layout().is_square() && !format.layout().measured.is_empty() {
        items.push(format!("${} = {}$", variable("rows"), variable("cols")));
    }
    if let Some(Span { low, high, .. }) = &bounds.heights {
        items.push(format!(
            "each free cell is a whole number from ${}$ to ${}$",
            formula(low),
            formula(high)
        ));
    }
    for number in &bounds.numbers {
        let Span { low, high, .. } = &number.span;
        let (low, name, high) = (formula(low), variable(&number.name), formula(high));
        items.push(format!("${low} \\le {name} \\le {high}$, a whole number"));
    }
    for count in &bounds.counts {
        let [low, high] = [&count.span.low, &count.span.high].map(formula);
        let symbols = symbols(format, count.symbols.iter().copied());
        items.push(format!("from ${low}$ to ${high}$ cells are {symbols}"));
    }
    for (end, _, name) in rules.ends() {
        let how_many = match end {
            End::Symbols { required: true, several: false } => "exactly",
            End::Symbols { required: true, several: true } => "at least",
            End::Symbols { required: false, several: false } => "at most",
            _ => continue,
        };
        items.push(format!("there is {how_many} one {name}"));
    }
    if rules.has(Kind::Portal) {
        let portals = symbols(format, rules.symbols(Kind::Portal));
        items.push(format!("a symbol {portals} occurs twice or not at all"));
    }
    items.extend(format.promises().iter().map(|&promise| clause(promise, format).words));
    items
}

fn range(name: &str, range: &RangeInclusive<usize>) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => format!("${name} = {low}$"),
        (low, high) => format!("${low} \\le {name} \\le {high}$"),
    }
}
