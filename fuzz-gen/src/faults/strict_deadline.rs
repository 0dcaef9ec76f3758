//! Has `<` where `<=` is right, or counts the start as a move.

use mazeproof_solver::{Question, QuestionKind};

use super::model::asked_instead;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "strict-deadline",
    about: "rejects a path that arrives in the last second",
    question: QuestionKind::Within,
    behaviour: Behaviour::Alone(|case| {
        asked_instead(case, Question::Within(case.question.steps()?.saturating_sub(1)))
    }),
};
