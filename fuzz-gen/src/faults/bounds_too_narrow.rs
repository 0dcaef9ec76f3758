//! Mixes counting from 0 with counting from 1. The variants differ in which edges are lost.

use mazeproof_solver::{Case, Cell, Maze, QuestionKind};

use super::model::seen_instead;
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "bounds-too-narrow",
    about: "the bounds check shuts out an edge of the grid",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(LOST_EDGES.len(), answer),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-bounds-too-narrow", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-bounds-too-narrow", question: QuestionKind::AtAll, ..BONE };

/// Top, left, bottom and right.
const LOST_EDGES: [[usize; 4]; 6] =
    [[0, 0, 1, 1], [1, 1, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]];

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (maze, [top, left, bottom, right]) = (&case.maze, LOST_EDGES[variant]);
    let is_wall = |cell: Cell| {
        !maze.is_open(cell)
            || !(top..maze.rows() - bottom).contains(&cell.row)
            || !(left..maze.cols() - right).contains(&cell.col)
    };
    let seen = Maze::from_fn(maze.rows(), maze.cols(), maze.start(), maze.door(), is_wall);
    seen_instead(case, seen.ok().filter(|_| !is_wall(maze.door())))
}
