//! Local search. It only ever changes one valid route into another, so it can say yes but never no.

mod detours;
mod dive;
mod faces;
mod flips;
mod patching;
mod rerouting;
mod rounding;
mod window;

pub(super) use detours::add_detours;
pub(super) use dive::dive;
use faces::Faces;
pub(super) use flips::Flips;
pub(super) use rerouting::Rerouting;
