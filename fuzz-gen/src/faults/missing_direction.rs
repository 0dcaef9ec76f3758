//! A slip in the table of moves. The first four variants lack one move; the last goes only right
//! and down.

use mazeproof_solver::{Case, QuestionKind};

use super::model::{Board, DOWN, Move, RIGHT, if_any_path};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "missing-direction",
    about: "one of the four moves is never tried",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::VariedAndWorse(4, answer),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-missing-direction", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-missing-direction", question: QuestionKind::AtAll, ..BONE };

/// Stays on the cell, which is marked.
const NO_MOVE: Move = (0, 0);

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let mut board = Board::new(&case.maze, variant);
    board.moves[0] = NO_MOVE;
    if variant == 4 {
        board.moves = [RIGHT, DOWN, NO_MOVE, NO_MOVE];
    }
    if_any_path(case, || board.answer(case.question))
}
