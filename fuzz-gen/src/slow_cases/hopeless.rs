//! Open mazes whose answer is no at a glance. A DFS that lacks the glance tries every path in them.

use mazeproof_solver::problem::{Problem, Statement};
use mazeproof_solver::{Case, Cell, Maze, Question, QuestionKind};

use super::search::{distinct, hopeless_side};
use crate::plain::Plain;

/// The largest open maze, with the door at an even and at an odd distance. Its time is above the
/// cell count, in both parities, or just below it and of the wrong parity. There are none unless the
/// statement asks for an exact length between plain walls.
pub fn hopeless_cases(statement: &Statement) -> Vec<Problem> {
    let plain = Plain::near(statement).filter(|plain| plain.question == QuestionKind::Exactly);
    let Some(plain) = plain else { return Vec::new() };
    let [rows, cols] = [&plain.limits.rows, &plain.limits.cols].map(hopeless_side);
    // More paths begin in a corner than anywhere else, and a door far off cuts the fewest short.
    let (start, corner) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
    let is_of_the_other_colour = |door: &Cell| door.manhattan(corner) % 2 == 1;
    let others = [(0, cols - 1), (rows - 1, 0), (rows - 1, cols.saturating_sub(2))];
    let other =
        others.map(|(row, col)| Cell::new(row, col)).into_iter().find(is_of_the_other_colour);
    let cases_for = |door: Cell| {
        let maze = Maze::from_fn(rows, cols, start, door, |_| false).ok()?;
        let (longest, cells) = (*plain.limits.steps.end(), rows * cols);
        let at_most =
            |most: usize, offset| most.checked_sub((most + start.manhattan(door) + offset) % 2);
        let above = |offset| at_most(longest, offset).filter(|&steps| steps >= cells);
        let times = [above(0), at_most(longest.min(cells - 1), 1), above(1)].into_iter().flatten();
        Some(
            times.map(move |steps| Case { maze: maze.clone(), question: Question::Exactly(steps) }),
        )
    };
    let cases = [corner].into_iter().chain(other).filter_map(cases_for).flatten();
    plain.problems(&distinct(cases, usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bone_has_both_parities_above_the_cell_count_and_the_wrong_one_below() {
        let cases = hopeless_cases(Statement::named("bone").unwrap());
        let figures = |problem: &Problem| {
            let Case { maze, question } = problem.to_case().unwrap();
            (maze.open_count(), maze.start().manhattan(maze.door()), question.steps().unwrap())
        };
        assert_eq!(
            cases.iter().map(figures).collect::<Vec<_>>(),
            [(36, 10, 48), (36, 10, 35), (36, 10, 49), (36, 5, 49), (36, 5, 34), (36, 5, 48)]
        );
        assert!(hopeless_cases(Statement::named("escape").unwrap()).is_empty());
    }
}
