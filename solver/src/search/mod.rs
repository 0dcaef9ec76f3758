//! The engine: one cheapest-first search over places and states, and a depth-first search for
//! paths with no cell twice.

mod bfs;
mod board;
mod counters;
mod dijkstra;
mod dispatch;
mod fire;
mod front;
mod labels;
mod outsets;
mod paths;
mod queue;
mod regions;
mod relief;
mod simple_paths;
mod space;
mod successors;
mod terrain;

use crate::Exhausted;

pub use dispatch::{solve, solve_value};
pub use regions::{census, region_sizes};
pub use space::{Situation, StateSpace};

/// The most states that one search may have: cells, times sets of keys, times the levels of each
/// budget and of the fuse, times headings.
pub const MAX_STATES: usize = 1 << 26;

/// Margins and bit fields leave gaps between states. This bounds the table with its gaps.
const MAX_SLOTS: usize = 4 * MAX_STATES;

/// Why a case has no answer from the engine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// The [`Budget`](crate::Budget) ran out.
    #[error("the search ran out of time")]
    OutOfBudget,
    /// The case is past [`MAX_STATES`].
    #[error("the search needs room for more than {MAX_STATES} states, which is the limit")]
    TooManyStates,
    /// The costs of the moves add up to more than a search can hold.
    #[error("a walk costs more than 10^17, which is the limit")]
    TooCostly,
    /// The question is one for a reference program.
    #[error("only a reference program can answer this problem")]
    NeedsReference,
}

impl From<Exhausted> for Unsolved {
    fn from(_: Exhausted) -> Self {
        Self::OutOfBudget
    }
}
