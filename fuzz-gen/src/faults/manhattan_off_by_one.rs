//! Has `>=` where `>` is right.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::rules::{BlindRule, BlindState, Rule};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "manhattan-off-by-one",
    about: "the distance bound also cuts a path that would arrive just in time",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Rules(&[Rule::Blind(&ManhattanOffByOne)]),
};

struct ManhattanOffByOne;

impl BlindRule for ManhattanOffByOne {
    fn name(&self) -> &str {
        FAULT.name
    }

    fn cuts(&self, state: &BlindState) -> bool {
        state.manhattan() >= state.remaining()
    }
}
