//! What a test can be good for. A suite is chosen to show every aspect, and the important ones often.

use std::ops::RangeInclusive;

use mazeproof_solver::engines::shortest_path;
use mazeproof_solver::format::Limits;
use mazeproof_solver::{Budget, Case, Cell, Engine, Question, Steps};

/// Lengths that take more work than this to find are left unknown.
const WORK_FOR_LENGTHS: u64 = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aspect {
    Kills(&'static str),
    /// Another way to write the same fault.
    KillsVariant(&'static str, usize),
    /// A fault's cousins often fail at other sizes only.
    KillsAtSize(&'static str, Scale),
    Family(&'static str, bool),
    Shape {
        rows: Notch,
        cols: Notch,
        yes: bool,
    },
    Boundary(Boundary, Scale),
    /// A path through every open cell of this shape, which any lost cell or move breaks.
    FillsShape {
        rows: Notch,
        cols: Notch,
    },
    /// An end in a corner of the largest grid.
    Corner {
        start: bool,
        cell: Cell,
        yes: bool,
    },
    /// An end at this place, in a case whose answer is yes.
    Place {
        start: bool,
        row: Notch,
        col: Notch,
    },
    YesAtTime(Steps),
    TimeLimit {
        highest: bool,
        yes: bool,
    },
}

/// A quarter of the range of cell counts, on a scale of side lengths.
type Scale = usize;

/// One of six places in a range. The two ends have one each.
type Notch = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Boundary {
    Sealed,
    Shortest,
    BelowShortest(Steps),
    AboveShortest(Steps),
    Longest,
    AboveLongest(Steps),
    WrongParity,
    InGap,
    BesideGap,
}

/// Why a file is in a suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    Faults,
    Families,
    Boundaries,
    Gaps,
    Extremes,
}

impl Purpose {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Faults => "kills planted faults, at several sizes",
            Self::Families => "maze families and shapes, with both answers",
            Self::Boundaries => "times at and next to where the answer flips",
            Self::Gaps => "times in and beside gaps in the feasible lengths",
            Self::Extremes => {
                "the statement's extremes: corners, sizes, times, paths through every cell"
            }
        }
    }
}

impl Aspect {
    /// What showing the aspect is worth once it has been shown `times` times.
    pub(super) fn worth(self, times: u32) -> u64 {
        let (first, halvings): (u64, u32) = match self {
            Self::Kills(_) => (1 << 24, 2),
            Self::KillsVariant(..) => (1 << 22, 3),
            Self::KillsAtSize(..) => (1 << 19, 2),
            Self::Boundary(Boundary::InGap | Boundary::BesideGap, _) => (1 << 20, 1),
            Self::Corner { .. }
            | Self::TimeLimit { .. }
            | Self::Family(..)
            | Self::Boundary(..) => (1 << 20, 3),
            Self::Shape { .. }
            | Self::FillsShape { .. }
            | Self::Place { .. }
            | Self::YesAtTime(_) => (1 << 19, 4),
        };
        first.checked_shr(halvings.saturating_mul(times)).unwrap_or(0)
    }

    pub(super) fn purpose(self) -> Purpose {
        match self {
            Self::Kills(_) | Self::KillsVariant(..) | Self::KillsAtSize(..) => Purpose::Faults,
            Self::Family(..) | Self::Shape { .. } | Self::Place { .. } => Purpose::Families,
            Self::Boundary(Boundary::InGap | Boundary::BesideGap, _) => Purpose::Gaps,
            Self::Boundary(..) | Self::YesAtTime(_) => Purpose::Boundaries,
            Self::Corner { .. } | Self::TimeLimit { .. } | Self::FillsShape { .. } => {
                Purpose::Extremes
            }
        }
    }
}

fn notch(value: usize, range: &RangeInclusive<usize>) -> Notch {
    let (offset, span) = (value - range.start(), range.end() - range.start());
    match offset {
        _ if span <= 5 || offset == 0 => offset,
        _ if offset == span => 5,
        _ => 1 + (offset - 1) * 4 / (span - 1),
    }
}

pub(super) fn scale(case: &Case, limits: &Limits) -> Scale {
    let [least, most] =
        [limits.rows.start() * limits.cols.start(), limits.rows.end() * limits.cols.end()]
            .map(usize::isqrt);
    (case.maze.cell_count().isqrt().saturating_sub(least + 1) * 4 / (most - least).max(1)).min(3)
}

/// The aspects that follow from a case within `limits` and its answer.
pub(super) fn aspects(case: &Case, yes: bool, limits: &Limits) -> Vec<Aspect> {
    let maze = &case.maze;
    let (rows, cols) = (notch(maze.rows(), &limits.rows), notch(maze.cols(), &limits.cols));
    let (bottom, right) = (limits.rows.end() - 1, limits.cols.end() - 1);
    let mut found = vec![Aspect::Shape { rows, cols, yes }];
    found.extend(
        boundaries(case)
            .into_iter()
            .map(|boundary| Aspect::Boundary(boundary, scale(case, limits))),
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

fn boundaries(case: &Case) -> Vec<Boundary> {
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
    let is_exact = matches!(case.question, Question::Exactly(_));
    let lengths = is_exact.then(|| {
        Engine::Auto.lengths(&case.maze, &Budget::unlimited().with_work_limit(WORK_FOR_LENGTHS))
    });
    let lengths = lengths.flatten().unwrap_or_default();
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
