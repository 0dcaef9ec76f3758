//! Looks for the door's symbol before it checks the bounds, and so sees an earlier case's door just
//! outside the maze. The variants differ in whether the real door can be crossed on the way, in
//! whether a NUL ends each row, and in whether the cell count and parity are checked first.

use mazeproof_solver::{Case, Cell, Maze, QuestionKind};

use super::model::{Array, right_answer, seen_instead};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "stale-door",
    about: "the previous case's door is still in the array",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(16, answers),
};

fn answers(cases: &[Case], variant: usize) -> Vec<Option<bool>> {
    let [door_blocks, ends_rows, counts_cells, checks_parity] =
        [1, 2, 4, 8].map(|bit| variant & bit != 0);
    Array::through(cases, |is_door, case| {
        let (maze, steps) = (&case.maze, case.question.steps()?);
        let (rows, cols, start) = (maze.rows(), maze.cols(), maze.start());
        is_door.fill(maze, |cell| cell == maze.door());
        let beside = (0..rows).map(|row| Cell::new(row, cols));
        if ends_rows {
            beside.clone().for_each(|cell| is_door.set(cell, false));
        }
        if (counts_cells && steps >= maze.open_count())
            || (checks_parity && steps % 2 != start.manhattan(maze.door()) % 2)
        {
            return Some(false);
        }
        let is_wall = |cell| !maze.is_open(cell) || (door_blocks && cell == maze.door());
        let outside = beside.chain((0..cols).map(|col| Cell::new(rows, col)));
        outside.filter(|&cell| is_door.get(cell)).try_fold(right_answer(case)?, |found, old| {
            Some(
                found
                    || seen_instead(
                        case,
                        Maze::from_fn(rows + 1, cols + 1, start, old, is_wall).ok(),
                    )?,
            )
        })
    })
}
