//! Looks at the clock before the last move, and not after it.

use mazeproof_solver::{Question, QuestionKind};

use super::model::asked_instead;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "late-deadline",
    about: "accepts a path that arrives one second late",
    question: QuestionKind::Within,
    behaviour: Behaviour::Alone(|case| {
        asked_instead(case, Question::Within(case.question.steps()?.saturating_add(1)))
    }),
};
