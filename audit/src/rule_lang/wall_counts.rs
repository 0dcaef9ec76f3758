//! Evaluates a rule on a run of states that differ only in their wall count.
//!
//! A proof tries each state with nine wall counts on average, and most of a long rule does not
//! depend on them. Those parts are replaced by their values once for each run.

use mazeproof_solver::rules::BlindState;

use super::eval::evaluate;
use super::syntax::{Kind, Node};
use super::variable::{Values, Variable};

pub(super) struct WallCounts<'a> {
    whole: &'a Node,
    /// `whole`, with numbers for the parts that do not depend on the walls.
    folded: Node,
    /// The state, with no walls, for which those numbers were last computed.
    folded_for: Option<BlindState>,
    /// False if a part had no value. A guard may skip that part, so only `whole` can tell.
    is_folded: bool,
}

impl<'a> WallCounts<'a> {
    pub(super) fn new(whole: &'a Node) -> Self {
        Self { whole, folded: whole.clone(), folded_for: None, is_folded: false }
    }

    /// Whether the value is anything but zero. States may come in any order.
    pub(super) fn cuts(&mut self, state: &BlindState) -> bool {
        let (values, run) = (Values::blind(state), Some(BlindState { walls: 0, ..*state }));
        if self.folded_for != run {
            self.folded_for = run;
            self.is_folded = fold(&mut self.folded, self.whole, &values).is_some();
        }
        evaluate(if self.is_folded { &self.folded } else { self.whole }, &values, None) != Ok(0)
    }
}

fn fold(copy: &mut Node, original: &Node, values: &Values) -> Option<()> {
    if original.reads.has_any(&[Variable::Walls]) {
        let mut operands = copy.operands_mut().iter_mut().zip(original.operands());
        operands.try_for_each(|(copy, original)| fold(copy, original, values))
    } else {
        copy.kind = Kind::Number(evaluate(original, values, None).ok()?);
        Some(())
    }
}
