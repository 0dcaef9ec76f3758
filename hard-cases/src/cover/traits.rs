//! The aspects that follow from a case and its answer.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use mazeproof_fuzz_gen::drawing::{Gauge, step_limits, time};
use mazeproof_solver::problem::{Ask, Axis, Kind, Problem, Value};
use mazeproof_solver::{Budget, Case, Engine, Maze, Question, Steps};

use super::aspect::{Aspect, Boundary, Scale};

/// Lengths that take more work than this to find are left unknown.
const WORK_FOR_LENGTHS: u64 = 300_000;

/// The feasible lengths of the mazes met so far. Each maze comes with several times.
pub(super) type Lengths = HashMap<Maze, Vec<Steps>>;

/// The number of binary digits of `number`.
fn magnitude(number: u64) -> usize {
    (u64::BITS - number.leading_zeros()) as usize
}

/// One of six places in a range. The two ends have one each.
fn notch(value: usize, range: &RangeInclusive<usize>) -> usize {
    let (offset, span) = (value - range.start(), range.end() - range.start());
    match offset {
        _ if span <= 5 || offset == 0 => offset,
        _ if offset == span => 5,
        _ => 1 + (offset - 1) * 4 / (span - 1),
    }
}

pub(super) fn aspects(
    problem: &Problem,
    value: Option<&Value>,
    scale: Scale,
    known: &mut Lengths,
) -> Vec<Aspect> {
    let yes = value != Some(&Value::No);
    let mut found: Vec<_> =
        boundaries(problem, known).map(|it| Aspect::Boundary(it, scale)).collect();
    let traits = traits(problem, value, scale).into_iter();
    found.extend(traits.map(|(name, it)| Aspect::Trait(name, it, yes)));
    let (format, shape) = (problem.format(), problem.shape());
    for (name, ends) in [("start", problem.starts()), ("door", problem.doors())] {
        if let [end] = ends
            && shape == format.bounds().largest()
            && [0, shape.rows - 1].contains(&end.row)
            && [0, shape.cols - 1].contains(&end.col)
        {
            found.push(Aspect::Extreme(name, [end.row, end.col], yes));
        }
    }
    if let Some(steps) = steps(problem) {
        let (least, most) = step_limits(format, shape).into_inner();
        let ends = [steps <= least.max(1), steps == most];
        let extreme = Aspect::Extreme("time", ends.map(usize::from), yes);
        found.extend(ends.contains(&true).then_some(extreme));
    }
    found
}

fn steps(problem: &Problem) -> Option<Steps> {
    time(problem.format().rules())?.of(problem.numbers()).try_into().ok()
}

fn traits(
    problem: &Problem,
    value: Option<&Value>,
    scale: Scale,
) -> Vec<(&'static str, [usize; 2])> {
    let (format, shape) = (problem.format(), problem.shape());
    let (bounds, yes) = (format.bounds(), value != Some(&Value::No));
    let above_least = |axis| (shape.along(axis) - bounds.along(axis).start()).min(2);
    let notches = [notch(shape.rows, &bounds.rows), notch(shape.cols, &bounds.cols)];
    let mut found = vec![
        ("sides", [above_least(Axis::Layer), 3 * above_least(Axis::Row) + above_least(Axis::Col)]),
        ("proportions", [(shape.rows.cmp(&shape.cols) as isize + 1) as usize, scale]),
        ("shape", notches),
        ("ends", [problem.starts().len().min(3), problem.doors().len().min(3)]),
    ];
    if let Some(&Value::Number(number)) = value {
        let number = number.max(0).unsigned_abs();
        found.push(("answer", [number.min(4) as usize, magnitude(number)]));
    }
    let ends = [problem.starts().first(), problem.doors().first()];
    for (which, end) in ends.into_iter().enumerate() {
        let Some(end) = end else { continue };
        let side = |at: usize, size: usize| usize::from(at > 0) + usize::from(at + 1 == size);
        found.push(("side", [which, 3 * side(end.row, shape.rows) + side(end.col, shape.cols)]));
        let notch = |axis| notch(end.along(axis), &(0..=bounds.along(axis).end() - 1));
        found.extend(yes.then(|| ("place", [which, 6 * notch(Axis::Row) + notch(Axis::Col)])));
    }
    if let [Some(start), Some(door)] = ends {
        let apart = start.cell().manhattan(door.cell()) + start.layer.abs_diff(door.layer);
        found.push(("apart", [apart.min(3), 0]));
    }
    for (index, (named, number)) in bounds.numbers.iter().zip(problem.numbers()).enumerate() {
        let (low, high) = named.span.at(shape).into_inner();
        let level = if *number == high { 7 } else { magnitude(number - low).min(6) };
        found.push(("number", [index, level]));
    }
    let mut counts = [0_usize; 256];
    problem.cells().iter().for_each(|&cell| counts[usize::from(cell)] += 1);
    if let Some(steps) = steps(problem).filter(|_| yes) {
        found.push(("time", [steps / step_limits(format, shape).end().div_ceil(50).max(1), 0]));
        // Any lost cell or move breaks a path through every open cell.
        let walls = format.rules().wall().map_or(0, |wall| counts[usize::from(wall)]);
        let is_filled = walls <= 1 && steps + walls + 1 == shape.cell_count();
        found.extend(is_filled.then_some(("filled", notches)));
    }
    let tiles = &format.rules().tiles;
    for (index, tile) in tiles.iter().enumerate() {
        let is_first = tiles.iter().position(|other| other.kind == tile.kind) == Some(index);
        if is_first && !matches!(tile.kind, Kind::Lock { .. }) {
            let kin = tiles.iter().filter(|other| other.kind == tile.kind);
            let count = kin.map(|it| counts[usize::from(it.symbol)] as u64).sum();
            found.push(("kind", [index, magnitude(count).min(3)]));
        }
        if value.is_none() && counts[usize::from(tile.symbol)] > 0 {
            found.push(("symbol", [index, 0]));
        }
    }
    found
}

/// Where the time of `problem` lies, if the input gives one.
fn boundaries(problem: &Problem, known: &mut Lengths) -> impl Iterator<Item = Boundary> {
    let rules = problem.format().rules();
    let slack = time(rules).filter(|_| rules.ask != Ask::Reference).and_then(|time| {
        let Some(cost) = Gauge::new(rules).cost(problem) else { return Some(Boundary::Sealed) };
        let slack = time.of(problem.numbers()) - cost;
        (slack.abs() <= 2).then_some(Boundary::Slack(slack))
    });
    let others = problem.to_case().map(|case| among_lengths(case, known));
    slack.into_iter().chain(others.unwrap_or_default())
}

fn among_lengths(Case { maze, question }: Case, known: &mut Lengths) -> Vec<Boundary> {
    let Question::Exactly(steps) = question else { return Vec::new() };
    let lengths = known.entry(maze).or_insert_with_key(|maze| {
        let budget = Budget::unlimited().with_work_limit(WORK_FOR_LENGTHS);
        Engine::Auto.lengths(maze, &budget).unwrap_or_default()
    });
    let (Some(&shortest), Some(&longest)) = (lengths.first(), lengths.last()) else {
        return Vec::new();
    };
    let is_between = |time: Steps| shortest < time && time < longest;
    let is_gap =
        |time: Steps| is_between(time) && time % 2 == shortest % 2 && !lengths.contains(&time);
    let (above, is_feasible) = (steps.saturating_sub(longest), lengths.contains(&steps));
    let is_beside_a_gap = is_gap(steps.saturating_add(2)) || is_gap(steps.saturating_sub(2));
    let kinds = [
        (steps == longest && longest > shortest, Boundary::Longest),
        ((1..=2).contains(&above), Boundary::AboveLongest(above)),
        (is_between(steps) && steps % 2 != shortest % 2, Boundary::WrongParity),
        (is_gap(steps), Boundary::InGap),
        (is_feasible && is_beside_a_gap, Boundary::BesideGap),
    ];
    kinds.into_iter().filter_map(|(holds, kind)| holds.then_some(kind)).collect()
}
