//! Chooses the likeliest reading, and writes it as a description with each guess marked.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mazeproof_problem::{Format, Framing, Input, Notation};
use mazeproof_solver::problem::Legality;

use super::numbers::{Names, list, quoted};
use super::reading::{Case, Reading, Sample, Size};
use super::symbols::Symbols;

/// Another reading is named if it is no more unlikely than this, beside the best.
const NEAR: usize = 8;
const MAX_RIVALS: usize = 3;
/// Only so many readings with a grid are worked out in full, and as many without.
const MAX_DRAFTS: usize = 60;
/// A limit on a size is guessed to take in these.
const USUAL_SIDES: [usize; 2] = [2, 10];

const BLANK_LINES: [&[&str]; 8] = [
    &[],
    &["between-layers"],
    &["after-layers"],
    &["between-cases"],
    &["after-cases"],
    &["before-cases"],
    &["between-layers", "between-cases"],
    &["between-layers", "after-cases"],
];

struct Draft<'a> {
    reading: &'a Reading,
    cases: Vec<Case<'a>>,
    names: Names,
    symbols: Symbols,
    has_a_walled_border: bool,
}

/// How unusual its shape is, whatever its words are.
fn oddness(reading: &Reading) -> usize {
    let [layers, rows, cols] = reading.sizes;
    let has_a_header = !reading.header.is_empty();
    let order = match (rows, cols) {
        (Size::Given(rows), Size::Given(cols)) => {
            usize::from(rows > cols)
                + 2 * rows.abs_diff(cols).saturating_sub(1)
                + rows.min(cols).min(1)
        }
        (Size::Measured, Size::Measured)
            if !has_a_header || reading.notation.is_some_and(Notation::is_array) =>
        {
            0
        }
        _ => 6,
    };
    let stack = match layers {
        Size::Fixed(1) => 0,
        Size::Given(at) => 2 + at.min(1),
        _ => 6,
    };
    let framing = match reading.framing {
        Framing::Terminator(_) => 0,
        Framing::Single | Framing::Count => 1,
        Framing::EndOfFile => 2,
    };
    let notation = match reading.notation {
        None => 12,
        Some(notation) => usize::from(notation == Notation::Spaced),
    };
    order
        + stack
        + framing
        + notation
        + 2 * reading.footer.len()
        + 2 * usize::from(reading.records.is_some())
}

/// The description for the likeliest of `readings` that a description can express.
pub(super) fn best(readings: &[Reading], samples: &[Sample<'_>]) -> Option<String> {
    let mut readings: Vec<&Reading> = readings.iter().collect();
    readings.sort_by_key(|it| oddness(it) + it.header.iter().chain(&it.footer).sum::<usize>());
    let likeliest = |has_a_grid| {
        readings.iter().filter(move |it| it.notation.is_some() == has_a_grid).take(MAX_DRAFTS)
    };
    let mut drafts: Vec<Draft<'_>> =
        [true, false].into_iter().flat_map(likeliest).map(|it| Draft::new(it, samples)).collect();
    drafts.sort_by_key(Draft::unlikelihood);
    let mut fitting = drafts.iter().filter(|it| it.violations(&[], samples).is_some());
    let best = fitting.next()?;
    // Numbers that give the size of every sample do not do so by chance.
    let measured =
        |it: &Draft<'_>| it.reading.sizes.iter().filter(|&&it| it == Size::Measured).count();
    let rivals: Vec<&Draft<'_>> = fitting
        .take_while(|it| it.unlikelihood() <= best.unlikelihood() + NEAR)
        .filter(|it| measured(it) <= measured(best))
        .collect();
    let blank_lines = BLANK_LINES
        .into_iter()
        .min_by_key(|it| best.violations(it, samples).unwrap_or(usize::MAX))?;
    // Saved failures go by the name, so two problems must not share it.
    let digest = BuildHasherDefault::<DefaultHasher>::new()
        .hash_one(Vec::from_iter(samples.iter().map(|it| it.text)));
    Some(best.text(&format!("draft-{:06x}", digest >> 40), blank_lines, &rivals))
}

impl<'a> Draft<'a> {
    fn new(reading: &'a Reading, samples: &'a [Sample<'a>]) -> Self {
        let cases: Vec<Case<'a>> =
            samples.iter().filter_map(|it| reading.cases(it)).flatten().collect();
        let grids = Vec::from_iter(
            reading
                .notation
                .iter()
                .flat_map(|&notation| cases.iter().map(move |it| it.cells(notation))),
        );
        let symbols = Symbols::of(&grids);
        let is_walled = |(case, grid): (&Case<'_>, &Vec<String>)| {
            let [_, rows, cols] = case.shape;
            let is_inside = |at: usize| {
                (1..rows - 1).contains(&(at / cols % rows)) && (1..cols - 1).contains(&(at % cols))
            };
            rows.min(cols) > 2
                && grid
                    .iter()
                    .enumerate()
                    .all(|(at, cell)| is_inside(at) || Some(cell) == symbols.wall.as_ref())
        };
        let has_a_walled_border = symbols.wall.is_some() && cases.iter().zip(&grids).all(is_walled);
        Self {
            names: Names::of(reading, &cases, symbols.has_marks),
            reading,
            cases,
            symbols,
            has_a_walled_border,
        }
    }

    fn unlikelihood(&self) -> usize {
        // Lines of numbers can pass for a narrow grid, or for many tiny cases.
        let is_narrow = self
            .cases
            .iter()
            .all(|it| it.shape[1].min(it.shape[2]) < 3 && self.symbols.variety > 3);
        let is_tiny = self.cases.iter().all(|it| it.shape[1].min(it.shape[2]) < 2);
        oddness(self.reading)
            + 4 * self.names.unexplained
            + self.names.coordinates / 2
            + 10 * usize::from(is_narrow)
            + usize::from(is_tiny) * if self.reading.notation.is_some() { 16 } else { 6 }
    }

    /// How often the samples depart from it. Nothing if it is no description that reads them all.
    fn violations(&self, blank_lines: &[&str], samples: &[Sample<'_>]) -> Option<usize> {
        let format = Format::from_description(&self.text("draft", blank_lines, &[])).ok()?;
        let count = |sample: &Sample<'_>| {
            let input = Input::new(sample.text.into(), Some(&format)).ok()?;
            let is_legal = input
                .problems()
                .all(|it| it.is_ok_and(|problem| format.violation(&problem).is_none()));
            is_legal.then(|| format.validate(format!("{}\n", sample.text).as_bytes()).len())
        };
        samples.iter().map(count).sum()
    }

    fn input(&self) -> String {
        let (reading, mut names) = (self.reading, self.names.all.iter().map(String::as_str));
        let mut line = |&width: &usize| Vec::from_iter(names.by_ref().take(width)).join(" ");
        let mut lines: Vec<String> = reading.header.iter().map(&mut line).collect();
        lines.extend(
            Notation::ALL
                .iter()
                .filter(|it| Some(it.1) == reading.notation)
                .map(|it| it.0.to_owned()),
        );
        lines.extend(reading.footer.iter().map(&mut line));
        lines.extend(reading.records.map(|(_, width)| format!("q * {}", line(&width))));
        lines.join(" / ")
    }

    fn framing(&self) -> &'static str {
        match self.reading.framing {
            Framing::Single => "single",
            Framing::Count => "count",
            Framing::Terminator(_) => "terminator",
            Framing::EndOfFile => "end-of-file",
        }
    }

    /// Why the samples do not settle the input.
    fn doubts(&self, rivals: &[&Self]) -> Vec<String> {
        let (Reading { sizes: [layers, rows, cols], notation, .. }, mut doubts) =
            (self.reading, Vec::new());
        let mut named = vec![self.input()];
        for rival in rivals
            .iter()
            .filter(|it| {
                !named.contains(&it.input()) && {
                    named.push(it.input());
                    true
                }
            })
            .take(MAX_RIVALS)
        {
            let cause = match &rival.reading.framing {
                framing
                    if *framing != self.reading.framing
                        && [framing, &self.reading.framing].contains(&&Framing::Count) =>
                {
                    "the first line may or may not count the cases"
                }
                _ if rival.reading.sizes == [*layers, *cols, *rows] && notation.is_some() => {
                    "every sample is square"
                }
                _ if rival.reading.notation == *notation && notation.is_some() => {
                    "another number fits as a size"
                }
                _ => "the lines of numbers can be grouped in two ways",
            };
            doubts.push(format!(
                "{cause}, so the samples also read as {}, with the framing {}",
                quoted(&rival.input()),
                rival.framing()
            ));
        }
        let others = [
            (
                notation.is_none(),
                "no grid shows which numbers are the sizes, or whether listed cells are walls or floor",
            ),
            (
                self.names.coordinates > 0,
                "these numbers lie within the grid, and may be no coordinates, or in another order",
            ),
            (
                self.names.unexplained > 0,
                "nothing shows what the other numbers and words mean; some may be coordinates",
            ),
            (
                self.reading.sizes.contains(&Size::Measured) && !self.reading.header.is_empty(),
                "no number fits some size",
            ),
            (
                *layers == Size::Fixed(2),
                "there are twice as many rows as the header says, so there may always be two layers",
            ),
        ];
        doubts.extend(others.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        doubts
    }

    fn limits(&self) -> Vec<String> {
        let [layers, rows, cols] = self.reading.sizes;
        let is_square = rows == cols && rows != Size::Measured;
        let limit = |(name, axis): (&str, usize)| {
            let seen = self.cases.iter().map(|case| case.shape[axis]);
            let [low, high] = if axis == 0 {
                [1, 3]
            } else {
                USUAL_SIDES.map(|it| it + 2 * usize::from(self.has_a_walled_border))
            };
            format!(
                "{name} = [{}, {}]",
                seen.clone().fold(low, usize::min),
                seen.fold(high, usize::max)
            )
        };
        let stack = match layers {
            Size::Fixed(1) => None,
            Size::Fixed(count) => Some(format!("layers = {count}")),
            _ => Some(limit(("layers", 0))),
        };
        let sides: &[_] = if is_square { &[("side", 1)] } else { &[("rows", 1), ("cols", 2)] };
        stack
            .into_iter()
            .chain(sides.iter().copied().map(limit))
            .chain(self.names.limits.clone())
            .collect()
    }

    fn text(&self, name: &str, blank_lines: &[&str], rivals: &[&Self]) -> String {
        let (Self { reading, names, symbols, .. }, mut text) =
            (self, format!("version = 2\nname = {}\n", quoted(name)));
        let mut key = |key: &str, value: String, doubts: &[&str]| {
            text.extend(doubts.iter().map(|doubt| format!("# guess: {doubt}\n")));
            text += &format!("{key} = {value}\n");
        };
        let table = |entries: &[String]| format!("{{ {} }}", entries.join(", "));

        if reading.notation.is_some_and(Notation::is_array)
            && reading.header.iter().chain(&reading.footer).all(|&it| it == 1)
            && reading.records.is_none()
            && names.words.is_empty()
            && matches!(reading.framing, Framing::Single | Framing::EndOfFile)
        {
            key("method", quoted("solve"), &["the samples do not show the method's name"]);
        }
        key(
            "input",
            quoted(&self.input()),
            &Vec::from_iter(self.doubts(rivals).iter().map(String::as_str)),
        );
        let doubt = match reading.framing {
            Framing::Single => {
                Some("each sample has one case, but a file may go on with more: \"end-of-file\"")
            }
            Framing::Count if rivals.iter().any(|it| it.reading.framing != Framing::Count) => {
                Some("the first number may belong to the case")
            }
            Framing::EndOfFile => {
                Some("the statement may have a last line that the samples leave out")
            }
            _ => None,
        };
        key("framing", quoted(self.framing()), doubt.as_slice());
        if let Framing::Terminator(numbers) = &reading.framing {
            key(
                "terminator",
                quoted(&Vec::from_iter(numbers.iter().map(i64::to_string)).join(" ")),
                &[],
            );
        }
        if !blank_lines.is_empty() {
            key(
                "blank_lines",
                list(blank_lines),
                &["a blank line at the end of a sample may have been lost"],
            );
        }
        if let Some(base) = names.base {
            key("base", base.to_string(), &["what coordinates count from"]);
        }
        if reading.notation.is_some() {
            let doubts = [
                "there may be other symbols, or these may mean something else",
                "a `start` or a `door` is a symbol that each sample has exactly once",
            ];
            key("cells", table(&symbols.cells), &doubts[..1 + usize::from(symbols.has_marks)]);
        }
        if !names.words.is_empty() {
            key("words", table(&names.words), &["only those of the samples"]);
        }
        if reading.sizes[0] != Size::Fixed(1) {
            key("moves", quoted("six"), &["it only shapes the mazes that are drawn"]);
        }
        key("ask", quoted("reference"), &[]);
        key(
            "limits",
            table(&self.limits()),
            &["the samples show no limit; copy each from the statement"],
        );
        if !symbols.counts.is_empty() {
            key("counts", table(&symbols.counts), &["each sample has these exactly once"]);
        }
        let promises = self.has_a_walled_border.then_some("walled-border");
        key(
            "promise",
            list(promises.as_slice()),
            &["list all that the statement guarantees, or a right program may be accused"],
        );
        key("time_limit", "2".to_owned(), &["in seconds"]);
        text
    }
}
