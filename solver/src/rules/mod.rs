//! Pruning rules: when a search for a path of exactly `t` moves may give up on a state.
//!
//! A rule is asked at states before the door, the start included. It is unsound if it fires at a
//! state from which the path can still be completed.

mod cell_count;
mod colour_count;
mod dead_ends;
mod manhattan;
mod parity;
mod reachable;
mod state;
mod true_distance;

pub use state::{BlindState, LayoutState};
pub(crate) use state::{ColourTally, Layout, Survey};

/// A rule that is blind to where the walls are. Such a rule can be proved sound.
pub trait BlindRule: Sync {
    /// What reports call the rule.
    fn name(&self) -> &str;
    /// Whether the search gives up on `state`.
    fn cuts(&self, state: &BlindState) -> bool;
}

/// A rule that sees the walls and the cells visited. Such a rule can be refuted, but not proved.
pub trait LayoutRule: Sync {
    /// What reports call the rule.
    fn name(&self) -> &str;
    /// Whether the search gives up on `state`.
    fn cuts(&self, state: &LayoutState<'_>) -> bool;
}

/// A rule of either kind.
#[derive(Clone, Copy)]
pub enum Rule<'a> {
    /// Blind to where the walls are.
    Blind(&'a dyn BlindRule),
    /// Sees the layout.
    Layout(&'a dyn LayoutRule),
}

impl<'a> Rule<'a> {
    /// What reports call the rule.
    pub fn name(self) -> &'a str {
        match self {
            Self::Blind(rule) => rule.name(),
            Self::Layout(rule) => rule.name(),
        }
    }

    /// Whether the search gives up on `state`.
    #[inline]
    pub fn cuts(self, state: &LayoutState<'_>) -> bool {
        match self {
            Self::Blind(rule) => rule.cuts(state.blind()),
            Self::Layout(rule) => rule.cuts(state),
        }
    }
}

/// The rules that the DFS runs, cheapest first.
pub const BUILT_IN: &[Rule<'static>] = &[
    Rule::Blind(&parity::Parity),
    Rule::Blind(&manhattan::Manhattan),
    Rule::Blind(&cell_count::CellCount),
    Rule::Layout(&true_distance::TrueDistance),
    Rule::Layout(&reachable::Reachable),
    Rule::Layout(&colour_count::ColourCount),
    Rule::Layout(&dead_ends::DeadEnds),
];
