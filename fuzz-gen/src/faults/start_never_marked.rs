//! Marks each cell that it moves to, and so never the one where it begins. The second variant
//! has the usual cell count, which hides some of its wrong answers.

use mazeproof_solver::{Case, QuestionKind};

use super::model::{Board, if_no_path};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "start-never-marked",
    about: "the start is never marked, so the path may return to it",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(2, answer),
};

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (steps, mut board) = (case.question.steps()?, Board::new(&case.maze, 0));
    // The second visit makes room for one more move.
    let has_room = variant == 0 && board.is_plausible(steps.saturating_sub(2));
    if !has_room && !board.is_plausible(steps) {
        return Some(false);
    }
    let remaining = steps.checked_sub(1)?;
    if_no_path(case, || board.descend(case.maze.start(), |board, next| board.walk(next, remaining)))
}
