//! Reads "exactly T" as "within T".

use mazeproof_solver::{Question, QuestionKind};

use super::model::asked_instead;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "at-most-t",
    about: "accepts a path that arrives early",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(|case| {
        asked_instead(case, Question::Within(case.question.steps()?))
    }),
};
