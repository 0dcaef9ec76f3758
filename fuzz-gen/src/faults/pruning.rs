//! A right search for an exact length, with one pruning rule that is unsound.

use mazeproof_solver::QuestionKind::Exactly;
use mazeproof_solver::engines::dfs;
use mazeproof_solver::problem::Value;
use mazeproof_solver::rules::{BUILT_IN, BlindState, NamedRule, Rule};

use super::Fault;
use super::features::for_mazes;
use super::run::{Run, budget};
use crate::board::ORDERS;

fn cutting(run: Run<'_>, cuts: impl Fn(&BlindState) -> bool + Sync) -> Option<Value> {
    let (cut, budget) = (NamedRule("planted", cuts), budget(run.rules()));
    run.losing_ways(|| {
        let rules = [&[Rule::Blind(&cut)], BUILT_IN].concat();
        run.on_maze(|maze, steps| dfs::search(maze, steps, &rules, &budget).answer.decided())
    })
}

/// A published write-up gives this as a rule. It is wrong for mazes that are wider than tall. The
/// second variant remembers that a path has one cell more than it has moves.
pub(super) const ROWS_SQUARED: Fault = Fault::new(
    "rows-squared",
    "counts the cells as rows * rows",
    |format| for_mazes(format, Exactly, if format.layout().is_square() { 0 } else { 2 }),
    |run| {
        let spare = run.variant as i64;
        cutting(run, |it| it.rows * it.rows - it.walls < it.t + spare)
    },
);

pub(super) const CELL_COUNT_OFF_BY_ONE: Fault = Fault::new(
    "cell-count-off-by-one",
    "the cell count forgets the door, so a path through every cell is missed",
    |format| for_mazes(format, Exactly, 1),
    |run| cutting(run, |it| it.open() - 2 < it.t),
);

pub(super) const MANHATTAN_OFF_BY_ONE: Fault = Fault::new(
    "manhattan-off-by-one",
    "the distance bound also cuts a path that would arrive just in time",
    |format| for_mazes(format, Exactly, 1),
    |run| cutting(run, |it| it.manhattan() >= it.remaining()),
);

pub(super) const DOOR_ROW_FOR_COLUMN: Fault = Fault::new(
    "door-row-for-column",
    "the parity test uses the door's row for its column",
    |format| for_mazes(format, Exactly, 1),
    |run| {
        cutting(run, |it| {
            ((it.row - it.door_row).abs() + (it.col - it.door_row).abs() + it.remaining()) % 2 == 1
        })
    },
);

pub(super) const DISTANCE_BOUND_REVERSED: Fault = Fault::new(
    "distance-bound-reversed",
    "the distance bound points the wrong way",
    |format| for_mazes(format, Exactly, 1),
    |run| cutting(run, |it| it.manhattan() < it.remaining()),
);

/// Its breadth-first search counts a move for each cell taken from the queue, not for each level.
/// The later variants use that distance for parity alone, and not as a bound too.
pub(super) const BROKEN_DISTANCE: Fault = Fault::new(
    "broken-distance",
    "a broken shortest-path check feeds the parity test",
    |format| for_mazes(format, Exactly, 2 * ORDERS),
    |run| {
        run.on_maze(|maze, steps| {
            let passes = |pops| pops % 2 == steps % 2 && (run.variant >= ORDERS || pops <= steps);
            let distance = run.board(maze).pops_to_door();
            Some(distance.is_some_and(passes) && run.right()? == Value::Yes)
        })
    },
);
