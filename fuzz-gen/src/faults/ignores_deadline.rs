//! Reads the time and never uses it.

use mazeproof_solver::{Question, QuestionKind};

use super::model::asked_instead;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "ignores-deadline",
    about: "accepts any path, however late",
    question: QuestionKind::Within,
    behaviour: Behaviour::Alone(|case| asked_instead(case, Question::AtAll)),
};
