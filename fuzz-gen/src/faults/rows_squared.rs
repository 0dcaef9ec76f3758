//! A published write-up gives this as a rule. It is wrong for mazes that are wider than tall.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::rules::{BlindRule, BlindState, Rule};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "rows-squared",
    about: "counts the cells as rows * rows",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Rules(&[
        Rule::Blind(&RowsSquared { spare: 0 }),
        Rule::Blind(&RowsSquared { spare: 1 }),
    ]),
};

struct RowsSquared {
    /// 1 if it remembers that a path has one cell more than it has moves.
    spare: i64,
}

impl BlindRule for RowsSquared {
    fn name(&self) -> &str {
        FAULT.name
    }

    fn cuts(&self, state: &BlindState) -> bool {
        state.rows * state.rows - state.walls < state.t + self.spare
    }
}
