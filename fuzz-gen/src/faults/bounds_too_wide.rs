//! Has `<=` for `<`, and takes whatever is not a wall for floor. The variants differ in the edges.

use mazeproof_solver::{Case, Cell, Maze, QuestionKind};

use super::model::seen_instead;
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "bounds-too-wide",
    about: "the bounds are one too wide, so the path may go round outside the grid",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(SPARE.len(), answer),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-bounds-too-wide", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-bounds-too-wide", question: QuestionKind::AtAll, ..BONE };

/// Whether one more row is let in, and one more column.
const SPARE: [(usize, usize); 3] = [(1, 1), (1, 0), (0, 1)];

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (maze, (row, col)) = (&case.maze, SPARE[variant]);
    let is_wall =
        |cell: Cell| cell.row < maze.rows() && cell.col < maze.cols() && !maze.is_open(cell);
    let seen =
        Maze::from_fn(maze.rows() + row, maze.cols() + col, maze.start(), maze.door(), is_wall);
    seen_instead(case, seen.ok())
}
