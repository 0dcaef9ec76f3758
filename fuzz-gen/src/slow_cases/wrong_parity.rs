//! Open mazes with a time of the wrong parity. A DFS that tests parity answers at once, and any
//! other tries every path.

use std::cmp::Reverse;
use std::time::Duration;

use mazeproof_solver::problem::{Problem, Statement};
use mazeproof_solver::{Case, Cell, Maze, Question, QuestionKind};

use super::backtracking::Pruning;
use super::pace::{nodes_past, tree_without_parity};
use super::search::{distinct, hopeless_side, turns};
use crate::dice::Dice;
use crate::plain::Plain;

const FEWEST_CASES: usize = 4;
const MOST_CASES_FOR_A_SECOND: usize = 32;
const MOST_CASES: usize = 640;

/// The cases of one file: as many as a DFS without parity needs to run far past `time_limit`, or
/// the slowest that fit. There are none unless the statement asks for an exact length.
pub(crate) fn wrong_parity_cases(statement: &Statement, time_limit: Duration) -> Vec<Problem> {
    let plain = Plain::near(statement).filter(|plain| plain.question == QuestionKind::Exactly);
    let Some(plain) = plain else { return Vec::new() };
    let [rows, cols] = [&plain.limits.rows, &plain.limits.cols].map(hopeless_side);
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
    let longest = (rows * cols - 1).min(*plain.limits.steps.end());
    let case = |(start, door): (Cell, Cell)| {
        let maze = Maze::from_fn(rows, cols, start, door, |_| false).ok()?;
        let steps = longest.checked_sub((longest + start.manhattan(door) + 1) % 2)?;
        Some(Case { maze, question: Question::Exactly(steps) })
    };
    // A door in a corner cuts the fewest paths short.
    let mut found: Vec<Case> =
        cells().map(|start| (start, Cell::new(0, 0))).filter_map(case).collect();
    found.sort_by_cached_key(|case| {
        Reverse(Pruning::AllButParity.estimated_tree(case, &mut Dice::new(0, 0), 1000))
    });
    let seconds = (time_limit.as_secs_f64().ceil() as usize).min(MOST_CASES);
    let most = (MOST_CASES_FOR_A_SECOND * seconds).min(MOST_CASES).min(plain.limits.cases);
    let legal = found.iter().flat_map(turns).filter(|case| plain.problem(case).is_some());
    let (mut cases, mut nodes) = (Vec::new(), 0_u64);
    for case in distinct(legal, most) {
        if cases.len() >= FEWEST_CASES && nodes / 2 >= nodes_past(time_limit) {
            break;
        }
        nodes = nodes.saturating_add(tree_without_parity(&case));
        cases.push(case);
    }
    plain.problems(&cases)
}
