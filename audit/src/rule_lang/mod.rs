//! Rules written as C or Python expressions, over checked 64-bit integers.

mod dialect;
mod encode;
mod eval;
mod interval;
mod names;
mod parse;
mod pasted;
mod python;
mod risk;
mod simplify;
mod state_box;
mod syntax;
mod token;
mod traps;
mod variable;
mod wall_counts;

pub(crate) use encode::{Encoded, Symbolic, Words, add_derived};
pub use eval::{Cause, Failure};
use mazeproof_solver::rules::{BlindRule, BlindState, LayoutRule, LayoutState, Rule};
pub use names::Names;
pub use parse::{MAX_BYTES, MAX_CHAIN, MAX_NESTING};
pub use state_box::StateBox;
pub(crate) use state_box::blind_state;
pub use syntax::Diagnostic;
use syntax::{Kind, Node};
pub use variable::{Values, Variable, Variables};

use crate::circuit::Circuit;

/// A rule that has been parsed.
#[derive(Debug)]
pub struct Expression(Program);

impl Expression {
    /// Reads `text`, or says where it goes wrong.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        Self::parse_with(text, &Names::default())
    }

    /// The same, with further names.
    pub fn parse_with(text: &str, names: &Names) -> Result<Self, Diagnostic> {
        let root = dialect::in_either(text, names, parse::Parser::whole_rule)?;
        Ok(Self(Program { root, text: text.to_owned(), is_one_based: names.is_one_based }))
    }

    /// The rule in the variables' own names, with its sums collected.
    pub fn simplified(&self) -> String {
        simplify::print(&self.0.root).0
    }

    /// `values` as the rule's text counts them.
    pub fn as_seen(&self, values: Values) -> Values {
        if self.0.is_one_based { values.counted_from_one() } else { values }
    }

    /// The rule for a search to run. It cuts where its value is not zero, and also where it has no
    /// value, so that a failure can never pass for soundness.
    pub fn rule(&self) -> Rule<'_> {
        if self.reads().sees_layout() { Rule::Layout(&self.0) } else { Rule::Blind(&self.0) }
    }

    /// The same test as a blind [`Self::rule`], made quick for runs of states that differ only in
    /// their wall count. Nothing if the rule sees the layout or ignores the wall count.
    pub fn over_wall_counts(&self) -> Option<impl FnMut(&BlindState) -> bool> {
        let applies = self.reads().has_any(&[Variable::Walls]) && !self.reads().sees_layout();
        applies.then(|| wall_counts::quick_test(&self.0.root))
    }

    /// The variables that the text names, and those that they are computed from.
    pub fn reads(&self) -> Variables {
        self.0.root.reads
    }

    /// The value that C gives, or the operation whose result C leaves undefined.
    pub fn evaluate(&self, values: &Values) -> Result<i64, Failure> {
        eval::evaluate(&self.0.root, values, None)
    }

    /// The same where `free` has a `layout` to look at.
    pub(crate) fn evaluate_in(
        &self,
        values: &Values,
        layout: eval::Layout<'_>,
    ) -> Result<i64, Failure> {
        eval::evaluate(&self.0.root, values, Some(layout))
    }

    pub(crate) fn encode(&self, circuit: &mut Circuit, state: &mut dyn Symbolic) -> Encoded {
        encode::encode(&self.0.root, circuit, state)
    }

    /// Whether the text itself names one of `variables`.
    pub(crate) fn names_any(&self, variables: &[Variable]) -> bool {
        self.0.root.has(&|kind| matches!(kind, Kind::Variable(it) if variables.contains(it)))
    }

    pub(crate) fn calls_free(&self) -> bool {
        self.0.root.has(&|kind| matches!(kind, Kind::Free(_)))
    }

    /// Whether it may have another value in a mirror image of the maze.
    pub(crate) fn tells_places_apart(&self) -> bool {
        self.calls_free() || self.names_any(&Variable::COORDINATES)
    }

    /// Nothing if no state in `states` can fail. Otherwise the variables of an operation that may.
    pub fn risk(&self, states: &StateBox) -> Option<Variables> {
        risk::range(&self.0.root, states).err()
    }

    /// Places where C reads the text otherwise than its writer probably meant.
    pub fn traps(&self) -> Vec<Diagnostic> {
        traps::traps(&self.0.root, &self.0.text)
    }

    /// The same rule, except that it fails with [`Cause::NegativeRemainder`] where a test such as
    /// `% 2 == 1` meets a negative number. Nothing if the rule has no such test.
    pub fn remainder_probe(&self) -> Option<Self> {
        let mut root = self.0.root.clone();
        traps::watch_remainders(&mut root)
            .then(|| Self(Program { root, text: self.0.text.clone(), ..self.0 }))
    }
}

/// Private, so that only [`Expression::rule`] decides which kind of rule it is.
#[derive(Debug)]
struct Program {
    text: String,
    root: Node,
    is_one_based: bool,
}

impl BlindRule for Program {
    fn name(&self) -> &str {
        &self.text
    }

    fn cuts(&self, state: &BlindState) -> bool {
        eval::evaluate(&self.root, &Values::blind(state), None) != Ok(0)
    }
}

impl LayoutRule for Program {
    fn name(&self) -> &str {
        &self.text
    }

    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        let values = Values::among(self.root.reads, state);
        eval::evaluate(&self.root, &values, Some(&|cell| state.is_free(cell))) != Ok(0)
    }
}
