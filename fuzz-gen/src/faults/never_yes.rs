//! Many slips end here: a parity test the wrong way round, or a flag that is never set.

use mazeproof_solver::QuestionKind;

use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "never-yes",
    about: "never says YES",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(|_| Some(false)),
};

pub(super) const ESCAPE: Fault = Fault {
    name: "escape-never-yes",
    about: "never reaches the exit",
    question: QuestionKind::Within,
    ..BONE
};

pub(super) const RESCUE: Fault = Fault {
    name: "rescue-never-yes",
    about: "never reaches the goal",
    question: QuestionKind::AtAll,
    ..BONE
};
