//! The aspects of a plain case.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use mazeproof_solver::engines::shortest_path;
use mazeproof_solver::format::Limits;
use mazeproof_solver::{Budget, Case, Engine, Maze, Question, Steps};

use super::aspect::{Aspect, Boundary, Notch, Scale};

/// Lengths that take more work than this to find are left unknown.
const WORK_FOR_LENGTHS: u64 = 300_000;

/// The feasible lengths of the mazes met so far. Each maze comes with several times.
pub(super) type Lengths = HashMap<Maze, Vec<Steps>>;

fn notch(value: usize, range: &RangeInclusive<usize>) -> Notch {
    let (offset, span) = (value - range.start(), range.end() - range.start());
    match offset {
        _ if span <= 5 || offset == 0 => offset,
        _ if offset == span => 5,
        _ => 1 + (offset - 1) * 4 / (span - 1),
    }
}

pub(super) fn scale(cells: usize, limits: &Limits) -> Scale {
    let [least, most] =
        [limits.rows.start() * limits.cols.start(), limits.rows.end() * limits.cols.end()]
            .map(usize::isqrt);
    (cells.isqrt().saturating_sub(least + 1) * 4 / (most - least).max(1)).min(3)
}

/// The aspects that follow from a case within `limits` and its answer.
pub(super) fn aspects(case: &Case, yes: bool, limits: &Limits, known: &mut Lengths) -> Vec<Aspect> {
    let maze = &case.maze;
    let (rows, cols) = (notch(maze.rows(), &limits.rows), notch(maze.cols(), &limits.cols));
    let (bottom, right) = (limits.rows.end() - 1, limits.cols.end() - 1);
    let mut found = vec![Aspect::Shape { rows, cols, yes }];
    found.extend(
        boundaries(case, known)
            .into_iter()
            .map(|boundary| Aspect::Boundary(boundary, scale(maze.cell_count(), limits))),
    );
    for (start, cell) in [(true, maze.start()), (false, maze.door())] {
        let is_largest = (maze.rows(), maze.cols()) == (bottom + 1, right + 1);
        if is_largest && [0, bottom].contains(&cell.row) && [0, right].contains(&cell.col) {
            found.push(Aspect::Corner { start, cell, yes });
        }
        if yes {
            found.push(Aspect::Place {
                start,
                row: notch(cell.row, &(0..=bottom)),
                col: notch(cell.col, &(0..=right)),
            });
        }
    }
    if let Some(steps) = case.question.steps() {
        let highest = steps == *limits.steps.end();
        found.extend(
            (highest || steps <= (*limits.steps.start()).max(1))
                .then_some(Aspect::TimeLimit { highest, yes }),
        );
        found.extend(
            yes.then_some(Aspect::YesAtTime(steps / limits.steps.end().div_ceil(50).max(1))),
        );
    }
    if yes && maze.wall_count() <= 1 && case.question == Question::Exactly(maze.open_count() - 1) {
        found.push(Aspect::FillsShape { rows, cols });
    }
    found
}

fn boundaries(case: &Case, known: &mut Lengths) -> Vec<Boundary> {
    let Some(shortest) = shortest_path(&case.maze).map(|path| path.len() - 1) else {
        return vec![Boundary::Sealed];
    };
    let Some(steps) = case.question.steps() else { return Vec::new() };
    let mut found = match steps.abs_diff(shortest) {
        0 => vec![Boundary::Shortest],
        by @ 1..=2 if steps < shortest => vec![Boundary::BelowShortest(by)],
        by @ 1..=2 => vec![Boundary::AboveShortest(by)],
        _ => Vec::new(),
    };
    if !matches!(case.question, Question::Exactly(_)) {
        return found;
    }
    let lengths = known.entry(case.maze.clone()).or_insert_with(|| {
        let budget = Budget::unlimited().with_work_limit(WORK_FOR_LENGTHS);
        Engine::Auto.lengths(&case.maze, &budget).unwrap_or_default()
    });
    let Some(&longest) = lengths.last() else { return found };
    let is_gap = |time: Steps| {
        shortest < time && time < longest && time % 2 == shortest % 2 && !lengths.contains(&time)
    };
    let kinds = [
        (steps == longest && longest > shortest, Boundary::Longest),
        (
            steps > longest && steps <= longest + 2,
            Boundary::AboveLongest(steps.saturating_sub(longest)),
        ),
        (shortest < steps && steps < longest && steps % 2 != shortest % 2, Boundary::WrongParity),
        (is_gap(steps), Boundary::InGap),
        (
            lengths.contains(&steps) && (is_gap(steps + 2) || is_gap(steps.saturating_sub(2))),
            Boundary::BesideGap,
        ),
    ];
    found.extend(kinds.into_iter().filter_map(|(holds, kind)| holds.then_some(kind)));
    found
}
