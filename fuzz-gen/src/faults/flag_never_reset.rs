//! The success flag is a global that nothing clears. For an exact length, the later variants say NO
//! before they look at it: by the cell count, or by that and parity.

use mazeproof_solver::{Case, Question, QuestionKind};

use super::model::{Board, right_answer};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "flag-never-reset",
    about: "after one success, every later case succeeds",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(3, answers),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-flag-never-reset", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-flag-never-reset", question: QuestionKind::AtAll, ..BONE };

fn answers(cases: &[Case], variant: usize) -> Vec<Option<bool>> {
    let mut flag = Some(false);
    let answer = |case: &Case| {
        if let Question::Exactly(steps) = case.question
            && [
                false,
                steps >= case.maze.open_count(),
                !Board::new(&case.maze, 0).is_plausible(steps),
            ][variant]
        {
            return Some(false);
        }
        if flag != Some(true) {
            flag = right_answer(case).filter(|&yes| yes || flag.is_some());
        }
        flag
    };
    cases.iter().map(answer).collect()
}
