//! A published write-up gives this as a rule. It is wrong for mazes that are wider than tall.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::rules::{BlindRule, BlindState, Rule};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "rows-squared",
    about: "counts the cells as rows * rows",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Rule(Rule::Blind(&RowsSquared)),
};

struct RowsSquared;

impl BlindRule for RowsSquared {
    fn name(&self) -> &str {
        FAULT.name
    }

    fn cuts(&self, state: &BlindState) -> bool {
        state.rows * state.rows - state.walls < state.t
    }
}
