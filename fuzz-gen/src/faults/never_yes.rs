use mazeproof_solver::QuestionKind;

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "never-yes",
    about: "never says YES",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(|_| Some(false)),
};
