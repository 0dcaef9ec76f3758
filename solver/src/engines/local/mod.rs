//! Local search. It only ever changes one valid route into another, so it can say yes but never no.

mod detours;
mod faces;
mod flips;
mod rerouting;
mod window;

pub(super) use detours::add_detours;
use faces::Faces;
pub(super) use flips::Flips;
pub(super) use rerouting::Rerouting;
