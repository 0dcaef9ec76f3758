//! Counts only the floor cells, but the last move enters the door.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::rules::{BlindRule, BlindState, Rule};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "cell-count-off-by-one",
    about: "the cell count forgets the door, so a path through every cell is missed",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Rules(&[Rule::Blind(&CellCountOffByOne)]),
};

struct CellCountOffByOne;

impl BlindRule for CellCountOffByOne {
    fn name(&self) -> &str {
        FAULT.name
    }

    fn cuts(&self, state: &BlindState) -> bool {
        state.open() - 2 < state.t
    }
}
