//! Local search. It only ever changes one valid route into another, so it can say yes but never no.

mod faces;
mod flips;
mod rerouting;
mod window;

use faces::Faces;
pub(super) use flips::Flips;
pub(super) use rerouting::Rerouting;
