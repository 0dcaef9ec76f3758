//! Searches near the longest path, guided and bounded by a Lagrangian relaxation.
//!
//! The relaxation drops the demand that both ends of a corridor agree on whether the path uses it.
//! Its multipliers, one for each corridor, are the *prices*. *Cuts* are further inequalities that
//! every path satisfies, each with a multiplier of its own.

mod branching;
mod cooling;
mod cut_costs;
mod cuts;
mod min_cuts;
mod prices;
mod reduced_costs;
mod regions;
mod search;
#[cfg(test)]
mod tests;
mod tuning;
mod weights;

pub(super) use branching::{Branching, Node, Tree};
pub(super) use cooling::Cooling;
pub(super) use cut_costs::CutCosts;
pub(super) use prices::{MOVE, Multipliers, Prices, Value};
pub(super) use reduced_costs::JunctionCosts;
pub(super) use search::{Pruning, cheapest_route};
pub(super) use tuning::Tuner;
