//! Checks the row against the width and the column against the height. The variants differ in what
//! lies outside the maze: walls, blank cells that pass for floor, or earlier cases over either.

use mazeproof_solver::{Case, Cell, Maze, QuestionKind};

use super::model::{Array, seen_instead};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "bounds-swapped",
    about: "rows and columns are swapped in the bounds check",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(4, answers),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-bounds-swapped", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-bounds-swapped", question: QuestionKind::AtAll, ..BONE };

fn answers(cases: &[Case], variant: usize) -> Vec<Option<bool>> {
    let (blank_is_open, is_cleared) = (variant & 1 != 0, variant & 2 == 0);
    Array::through(cases, |is_open, case| {
        let maze = &case.maze;
        if is_cleared {
            *is_open = Array::default();
        }
        is_open.fill(maze, |cell| Some(maze.is_open(cell)));
        let (rows, cols) = (maze.cols(), maze.rows());
        // Only the cells that a move enters are checked, so the start may lie just outside.
        let is_wall = |cell: Cell| {
            cell.row >= rows || cell.col >= cols || !is_open.get(cell).unwrap_or(blank_is_open)
        };
        let seen = Maze::from_fn(rows + 1, cols + 1, maze.start(), maze.door(), is_wall);
        seen_instead(case, seen.ok().filter(|_| !is_wall(maze.door())))
    })
}
