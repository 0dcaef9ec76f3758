//! Gives up when there is time to spare, so no detour is ever found.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::rules::{BlindRule, BlindState, Rule};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "distance-bound-reversed",
    about: "the distance bound points the wrong way",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Rules(&[Rule::Blind(&DistanceBoundReversed)]),
};

struct DistanceBoundReversed;

impl BlindRule for DistanceBoundReversed {
    fn name(&self) -> &str {
        FAULT.name
    }

    fn cuts(&self, state: &BlindState) -> bool {
        state.manhattan() < state.remaining()
    }
}
