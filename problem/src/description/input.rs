//! The `input` template, and the keys that go with it.

use mazeproof_schema::version2::{Keys, given};

use super::limits::ends;
use super::mistake::{Mistake, only_if};
use super::values::is_name;
use crate::{Amount, Axis, BlankLine, Field, Item, Layout, Line, Notation, Queries};

/// The lines of a case, and the names of its numbers.
pub(super) fn lines(keys: &Keys) -> Result<(Vec<Line>, Vec<String>), String> {
    let (mut lines, mut names, mut seen) = (Vec::new(), Vec::new(), Vec::new());
    for part in keys.input.get_ref().split('/') {
        let has_cells = lines.iter().any(|line| !matches!(line, Line::Numbers(_)));
        let words: Vec<&str> = part.split_whitespace().collect();
        let grid = notation(part.trim()).map(Line::Grid);
        let line = grid.map_or_else(|| line(keys, part, &mut names), Ok)?;
        let gives_cells = |line: &Line| matches!(line, Line::Grid(_) | Line::List { .. });
        if lines.is_empty() && matches!(line, Line::Queries(_)) {
            return Err(
                "a case begins with its numbers or its grid, and not with queries or words"
                    .to_owned(),
            );
        } else if gives_cells(&line) && lines.iter().any(gives_cells) {
            return Err("the input can have only one grid or list of walls".to_owned());
        }
        for (&item, word) in line.items().iter().zip(words) {
            if seen.contains(&item) {
                return Err(format!("the input has `{word}` twice"));
            }
            if has_cells && item.is_size() {
                return Err(format!(
                    "`{word}` must come before the grid, the walls and any queries"
                ));
            }
            seen.push(item);
        }
        lines.push(line);
    }
    if seen.contains(&Item::Side)
        && [Axis::Row, Axis::Col].iter().any(|&axis| seen.contains(&Item::Size(axis)))
    {
        return Err("`side` stands for both `rows` and `cols`, so it goes with neither".to_owned());
    }
    Ok((lines, names))
}

fn notation(word: &str) -> Option<Notation> {
    Notation::ALL.iter().find(|(name, _)| *name == word).map(|&(_, notation)| notation)
}

fn line(keys: &Keys, part: &str, names: &mut Vec<String>) -> Result<Line, String> {
    let is_a_word = |name| given(&keys.words).is_some_and(|words| words.contains_key(name));
    let inline = part.trim().strip_suffix(']').and_then(|it| it.split_once('['));
    match (part.split_once('*'), inline) {
        _ if part.trim().is_empty() => {
            Err("a line of the input is empty; see `blank_lines`".to_owned())
        }
        (Some((count, rest)), _) if ["wall-", "floor-"].iter().any(|it| rest.contains(it)) => {
            list(count.trim(), rest, names)
        }
        (Some((count, fields)), _) | (_, Some((fields, count))) => {
            queries(count.trim(), fields, inline.is_some(), names)
        }
        _ if part.split_whitespace().any(is_a_word) => queries("1", part, false, names),
        _ => part
            .split_whitespace()
            .map(|word| item(word, names))
            .collect::<Result<_, _>>()
            .map(Line::Numbers),
    }
}

/// Its fields get their meaning once the limits are known.
fn queries(count: &str, fields: &str, is_one_line: bool, names: &[String]) -> Result<Line, String> {
    let number = names.iter().position(|name| name == count);
    let plus =
        if number.is_some() { Some(0) } else { count.parse::<u16>().ok().filter(|&it| it > 0) };
    let fields = Vec::from_iter(
        fields.split_whitespace().map(|name| (name.to_owned(), Field::Choice(Vec::new()))),
    );
    match plus.filter(|_| !fields.is_empty()) {
        Some(plus) => Ok(Line::Queries(Queries {
            count: Amount { number, plus: plus.into() },
            is_one_line,
            fields,
        })),
        None => Err("queries are `q * row col` or `x[q]`, after a number `q`".to_owned()),
    }
}

/// The axis in a word such as `start-row`.
pub(super) fn axis_after(prefix: &str, word: &str) -> Option<Axis> {
    let name = word.strip_prefix(prefix)?;
    Axis::ALL.into_iter().find(|axis| axis.size_name().strip_suffix('s') == Some(name))
}

fn item(word: &str, names: &mut Vec<String>) -> Result<Item, String> {
    let size = Axis::ALL.into_iter().find(|axis| axis.size_name() == word).map(Item::Size);
    let coordinate =
        axis_after("start-", word).map(Item::Start).or(axis_after("door-", word).map(Item::Door));
    match (size.or(coordinate), word) {
        (Some(item), _) => Ok(item),
        (_, "side") => Ok(Item::Side),
        _ if notation(word).is_some() => {
            Err(format!("`{word}` needs a line of its own; put `/` around it"))
        }
        (_, "cases") => Err("the input is that of one case; use `framing = \"count\"`".to_owned()),
        _ if is_name(word) => {
            let index = names.iter().position(|name| name == word).unwrap_or(names.len());
            names.push(word.to_owned());
            Ok(Item::Number(index))
        }
        _ => Err(format!(
            "`{word}` is no size, no coordinate such as `start-row`, and no name of letters, digits and `_`"
        )),
    }
}

fn list(count: &str, coordinates: &str, names: &[String]) -> Result<Line, String> {
    let is_floor = coordinates.trim_start().starts_with("floor-");
    let prefix = if is_floor { "floor-" } else { "wall-" };
    let axes = coordinates.split_whitespace().map(|word| axis_after(prefix, word)).collect();
    match (names.iter().position(|name| name == count), axes) {
        (Some(count), Some(axes)) => Ok(Line::List { is_floor, count, axes }),
        _ => Err("a list of walls is `n * wall-row wall-col`, after a number `n`; one of floor cells is `n * floor-row floor-col`".to_owned()),
    }
}

/// Whether `axes` are the coordinates of a place, once each.
pub(super) fn are_complete(mut axes: Vec<Axis>, has_layers: bool) -> bool {
    axes.sort_unstable();
    axes == Axis::ALL || (!has_layers && axes == [Axis::Row, Axis::Col])
}

pub(super) fn blank_lines(keys: &Keys, lines: &[Line]) -> Result<Vec<BlankLine>, Mistake> {
    let Some(key) = &keys.blank_lines else { return Ok(Vec::new()) };
    let positions = key.get_ref();
    let count =
        |among: &[BlankLine]| positions.iter().filter(|position| among.contains(position)).count();
    let of_layers = count(&[BlankLine::BetweenLayers, BlankLine::AfterLayers]);
    let ends_with_grid = matches!(lines.last(), Some(Line::Grid(_)));
    let at_seams = positions.len() - of_layers
        + if ends_with_grid { count(&[BlankLine::AfterLayers]) } else { 0 };
    only_if(key, of_layers <= 1 && at_seams <= 1, "these would put two blank lines in one place")?;
    let has_grid = lines.iter().any(|line| matches!(line, Line::Grid(it) if !it.is_array()));
    only_if(key, of_layers == 0 || has_grid, "blank lines around layers need a grid")?;
    Ok(positions.clone())
}

/// Notes in `layout` which sizes the grid has to show: those that the input lacks, and no limit fixes.
pub(super) fn measure(keys: &Keys, layout: &mut Layout) {
    let limits = keys.limits.get_ref();
    let has_a_size = [Axis::Row, Axis::Col].into_iter().any(|axis| layout.gives_size(axis));
    layout.is_square = layout.has_side() || (limits.contains_key("side") && !has_a_size);
    for axis in [Axis::Row, Axis::Col] {
        let limit = limits.get(if layout.is_square { "side" } else { axis.size_name() });
        let varies = limit.and_then(ends).is_some_and(|[low, high]| low != high);
        if layout.has_grid() && !layout.gives_size(axis) && (varies || layout.has_array()) {
            layout.measured.push(axis);
        }
    }
}
