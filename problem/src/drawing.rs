//! A case and a route as text: each plain cell of the route shows the step that first enters it.

use std::collections::HashMap;

use crate::{Kind, Place, Problem, Shape, Tile};

/// A larger drawing would not fit a terminal.
const LONGEST_SIDE: usize = 50;
const MAX_LINES: usize = 120;

/// `route` may be empty. The `marked` place is put in brackets.
pub fn draw(problem: &Problem, route: &[Place], marked: Option<Place>) -> String {
    let shape @ Shape { layers, rows, cols } = problem.shape();
    if rows.max(cols) > LONGEST_SIDE || layers * rows > MAX_LINES {
        let stack = if layers > 1 { format!("{layers} by ") } else { String::new() };
        return format!("(a maze of {stack}{rows} by {cols} is too large to draw)\n");
    }
    let steps: HashMap<Place, usize> =
        route.iter().copied().enumerate().map(|(step, place)| (place, step)).rev().collect();
    // Where every cell is a cost or a height, steps would hide what they are about.
    let is_graded = problem.format().rules().is_graded();
    let label = |place: Place| match (steps.get(&place), landmark(problem, place)) {
        (step, _) if is_graded => {
            let cell = problem.draft().spelling(problem.format(), shape.index(place));
            if step.is_some() { format!("*{cell}") } else { cell }
        }
        (_, Some(landmark)) => landmark,
        (Some(step), None) => step.to_string(),
        (None, None) => blank(problem, place).into(),
    };
    let labels: Vec<String> = shape.places().map(label).collect();
    let width = labels.iter().map(String::len).max().unwrap_or(1);
    let mut drawing = String::new();
    for (place, label) in shape.places().zip(labels) {
        let [open, close] = if marked == Some(place) { ['[', ']'] } else { [' ', ' '] };
        drawing += &format!("{open}{label:>width$}{close}");
        if place.col + 1 == cols {
            drawing.truncate(drawing.trim_end().len());
            let parts_layers = place.row + 1 == rows && place.layer + 1 < layers;
            drawing += if parts_layers { "\n\n" } else { "\n" };
        }
    }
    drawing
}

/// What a cell shows whether or not the route passes it: an end, or a symbol with a rule of its own.
pub fn landmark(problem: &Problem, place: Place) -> Option<String> {
    let tile @ &Tile { symbol, .. } = problem.tile(place)?;
    if tile.kind == Kind::Floor && problem.format().rules().is_graded() {
        return Some(problem.draft().spelling(problem.format(), problem.shape().index(place)));
    }
    let is_plain = tile.cost == 0 && (tile.kind == Kind::Floor || tile.is_wall());
    let is_among = |ends: &[Place]| ends == [place];
    match (is_plain, is_among(problem.starts()), is_among(problem.doors())) {
        (true, true, _) => Some("S".to_owned()),
        (true, false, true) => Some("D".to_owned()),
        (true, false, false) => None,
        // A bare digit would be taken for a step.
        (false, ..) if symbol.is_ascii_digit() && tile.cost > 0 => Some(format!("+{}", tile.cost)),
        (false, ..) if symbol.is_ascii_digit() => Some(initial(tile.kind).to_owned()),
        (false, ..) => Some(problem.format().layout().spelling(symbol)),
    }
}

fn initial(kind: Kind) -> &'static str {
    match kind {
        Kind::Start => "S",
        Kind::Door => "D",
        Kind::Refill => "R",
        Kind::Fire => "F",
        Kind::Key => "k",
        Kind::Lock { .. } => "L",
        Kind::Portal | Kind::OptionalPortal | Kind::Lift => "P",
        _ => "?",
    }
}

/// A wall or floor, as the input has it unless that is a digit.
fn blank(problem: &Problem, place: Place) -> char {
    let symbol = problem.symbol(place).unwrap_or(b'.');
    match problem.format().rules().tile(symbol) {
        _ if !symbol.is_ascii_digit() => char::from(symbol),
        Some(tile) if tile.kind == Kind::Floor => '.',
        _ => '#',
    }
}
