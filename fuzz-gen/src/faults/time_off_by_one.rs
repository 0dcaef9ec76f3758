//! Counts the cells of the path and not its moves, or makes one move too many.

use mazeproof_solver::{Case, Question, QuestionKind};

use super::model::asked_instead;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "time-off-by-one",
    about: "the count of moves is off by one",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(2, answer),
};

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let error = if variant == 0 { -1 } else { 1 };
    asked_instead(case, Question::Exactly(case.question.steps()?.saturating_add_signed(error)))
}
