//! Open mazes whose answer is no at a glance. A DFS that lacks the glance tries every path in them.

use std::cmp::Reverse;
use std::time::Duration;

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::drawing::step_limits;
use mazeproof_solver::problem::{Format, Problem, Shape};
use mazeproof_solver::{Cell, Maze};

use super::backtracking::Pruning;
use super::pace::{nodes_past, tree_without_parity};
use super::{HOPELESS_SIDE, at_most, distinct, exact_shape, legal, turns};

const MIN_CASES: usize = 4;
const MAX_CASES_FOR_A_SECOND: usize = 32;
const MAX_CASES: usize = 640;

/// The largest open maze, with the door at an even and at an odd distance. Its time is above the
/// cell count, in both parities, or just below it and of the wrong parity. There are none unless the
/// format asks for an exact length.
pub fn hopeless_cases(format: &Format) -> Vec<Problem> {
    let Some(shape) = exact_shape(format, HOPELESS_SIDE) else { return Vec::new() };
    let (Shape { rows, cols, .. }, longest) = (shape, *step_limits(format, shape).end());
    // More paths begin in a corner than anywhere else, and a door far off cuts the fewest short.
    let (start, corner) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
    let is_of_the_other_colour = |door: &Cell| door.manhattan(corner) % 2 == 1;
    let others = [(0, cols - 1), (rows - 1, 0), (rows - 1, cols.saturating_sub(2))];
    let other =
        others.map(|(row, col)| Cell::new(row, col)).into_iter().find(is_of_the_other_colour);
    let open = |door| Maze::from_fn(rows, cols, start, door, |_| false).ok();
    let cases = [corner].into_iter().chain(other).filter_map(open).flat_map(|maze| {
        let too_long = |has_parity| {
            let case = at_most(maze.clone(), longest, has_parity);
            case.filter(|case| case.question.steps() >= Some(rows * cols))
        };
        let of_the_wrong_parity = at_most(maze.clone(), longest.min(rows * cols - 1), false);
        [too_long(true), of_the_wrong_parity, too_long(false)]
    });
    distinct(cases.filter_map(|case| legal(format, &case?)), usize::MAX)
}

/// One file of open mazes with a time of the wrong parity: as many as a DFS without that test needs
/// to run far past `time_limit`, or the slowest that fit.
pub fn wrong_parity_cases(format: &Format, time_limit: Duration) -> Vec<Problem> {
    let Some(shape) = exact_shape(format, HOPELESS_SIDE) else { return Vec::new() };
    let longest = (shape.cell_count() - 1).min(*step_limits(format, shape).end());
    // A door in a corner cuts the fewest paths short.
    let open = |start| Maze::from_fn(shape.rows, shape.cols, start, Cell::new(0, 0), |_| false);
    let cases =
        shape.places().filter_map(|start| at_most(open(start.cell()).ok()?, longest, false));
    let mut found: Vec<_> = cases.collect();
    found.sort_by_cached_key(|case| {
        Reverse(Pruning::AllButParity.estimated_tree(case, &mut Rng::new(0, 0), 1000))
    });
    let seconds = (time_limit.as_secs_f64().ceil() as usize).min(MAX_CASES);
    let most = (MAX_CASES_FOR_A_SECOND * seconds).min(MAX_CASES).min(format.bounds().cases);
    let found = found.iter().filter_map(|case| Problem::from_case(format, case));
    let (mut problems, mut nodes) = (Vec::new(), 0_u64);
    for problem in distinct(found.flat_map(|problem| turns(&problem)), most) {
        if problems.len() >= MIN_CASES && nodes / 2 >= nodes_past(time_limit) {
            break;
        }
        nodes = nodes.saturating_add(tree_without_parity(&problem));
        problems.push(problem);
    }
    problems
}
