//! Searches near the longest path, guided and bounded by prices.

mod ledger;
mod prices;
mod regions;
mod search;
#[cfg(test)]
mod tests;
mod tickets;
mod tolls;
mod tuning;
mod weights;

pub(super) use ledger::JunctionLosses;
pub(super) use prices::{MOVE, Prices, Value};
pub(super) use search::{Limits, cheapest_route};
pub(super) use tickets::TollLedger;
pub(super) use tuning::{Cooling, tune};
