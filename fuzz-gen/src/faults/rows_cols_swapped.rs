//! Reads the cells one by one into a grid whose height is the width, so the rows break elsewhere.

use mazeproof_solver::{Case, Cell, Maze, QuestionKind};

use super::model::seen_instead;
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "rows-cols-swapped",
    about: "rows and columns are swapped when the grid is read",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-rows-cols-swapped", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-rows-cols-swapped", question: QuestionKind::AtAll, ..BONE };

fn answer(case: &Case) -> Option<bool> {
    let maze = &case.maze;
    let reflow = |cell: Cell, from: usize, to: usize| {
        let index = cell.row * from + cell.col;
        Cell::new(index / to, index % to)
    };
    let (rows, cols) = (maze.cols(), maze.rows());
    let [start, door] = [maze.start(), maze.door()].map(|end| reflow(end, maze.cols(), cols));
    let is_wall = |cell| !maze.is_open(reflow(cell, cols, maze.cols()));
    seen_instead(case, Maze::from_fn(rows, cols, start, door, is_wall).ok())
}
