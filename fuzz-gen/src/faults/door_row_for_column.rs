//! Right only when the door's row and column are both even or both odd.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::rules::{BlindRule, BlindState, Rule};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "door-row-for-column",
    about: "the parity test uses the door's row for its column",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Rules(&[Rule::Blind(&DoorRowForColumn)]),
};

struct DoorRowForColumn;

impl BlindRule for DoorRowForColumn {
    fn name(&self) -> &str {
        FAULT.name
    }

    fn cuts(&self, state: &BlindState) -> bool {
        ((state.row - state.door_row).abs()
            + (state.col - state.door_row).abs()
            + state.remaining())
            % 2
            == 1
    }
}
