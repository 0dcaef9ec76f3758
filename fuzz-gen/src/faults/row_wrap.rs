//! Keeps the grid in one flat array and checks only that the index is inside it.

use mazeproof_solver::{Case, Cell, QuestionKind};

use super::model::{Board, in_time};
use super::{Behaviour, Fault};

pub(super) const ESCAPE: Fault = Fault {
    name: "escape-row-wrap",
    about: "a move off the end of a row enters the next row",
    question: QuestionKind::Within,
    behaviour: Behaviour::Alone(answer),
};

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-row-wrap", question: QuestionKind::AtAll, ..ESCAPE };

fn answer(case: &Case) -> Option<bool> {
    let cols = case.maze.cols();
    let around = |cell: Cell| {
        let index = cell.row * cols + cell.col;
        [index + 1, index.wrapping_sub(1), index + cols, index.wrapping_sub(cols)]
            .map(|index| Cell::new(index / cols, index % cols))
    };
    let way = Board::new(&case.maze, 0).flood(|_, cell| around(cell));
    Some(in_time(case, way.map(|way| way.moves)))
}
