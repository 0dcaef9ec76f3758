//! Loops over the three by three block around a cell.

use mazeproof_solver::{Case, QuestionKind};

use super::model::{Board, in_time, moved};
use super::{Behaviour, Fault};

pub(super) const RESCUE: Fault = Fault {
    name: "diagonal-moves",
    about: "moves diagonally too",
    question: QuestionKind::AtAll,
    behaviour: Behaviour::Alone(answer),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-diagonal-moves", question: QuestionKind::Within, ..RESCUE };

fn answer(case: &Case) -> Option<bool> {
    let block = |cell| (0..9).map(move |place| moved(cell, (place / 3 - 1, place % 3 - 1)));
    let way = Board::new(&case.maze, 0).flood(|_, cell| block(cell));
    Some(in_time(case, way.map(|way| way.moves)))
}
