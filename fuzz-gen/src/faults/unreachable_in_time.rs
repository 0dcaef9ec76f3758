//! The search returns -1 or 0 for no way, and the caller compares that with the time.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::engines::shortest_path;

use super::model::right_answer;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "unreachable-in-time",
    about: "an exit that cannot be reached counts as reached in time",
    question: QuestionKind::Within,
    behaviour: Behaviour::Alone(|case| {
        Some(right_answer(case)? || shortest_path(&case.maze).is_none())
    }),
};
