//! The frontier of a sweep: the corridors between decided and undecided junctions.

use super::junctions::{Exits, Junctions};
use super::meter::Refusal;

/// Each corridor of the frontier holds a slot.
pub(super) const SLOTS: usize = 64;

/// One way to decide a junction.
pub(super) struct Choice {
    pub(super) junction: usize,
    pub(super) exits: Exits,
    /// The length of its corridors to undecided junctions.
    pub(super) moves: usize,
    /// The exits to decided junctions, and the slots of the others.
    pub(super) arriving: Exits,
    pub(super) leaving: Vec<u8>,
}

/// The exits of a junction to those decided before it, each with its slot.
type Arrivals = Vec<(Exits, usize)>;

pub(super) struct Frontier {
    /// The junctions of the sweep, ascending.
    members: Vec<usize>,
    /// By slot: the port at the undecided end of its corridor.
    slots: [Option<usize>; SLOTS],
}

impl Frontier {
    pub(super) fn new(order: &[usize]) -> Self {
        let mut members = order.to_vec();
        members.sort_unstable();
        Self { members, slots: [None; SLOTS] }
    }

    /// Moves past `junction`, and gives its arrivals and choices.
    pub(super) fn decide(
        &mut self,
        junctions: &Junctions,
        junction: usize,
        is_end: bool,
    ) -> Result<(Arrivals, Vec<Choice>), Refusal> {
        let (mut arrivals, mut onward, mut outside) = (Vec::new(), Vec::new(), 0);
        for port in junctions.ports_of(junction) {
            if let Some(slot) = self.slots.iter().position(|&held| held == Some(port)) {
                self.slots[slot] = None;
                arrivals.push((junctions.bit(port), slot));
            } else if self.members.binary_search(&junctions.beyond(port)).is_ok() {
                onward.push(port);
            } else {
                outside += junctions.bit(port);
            }
        }
        let mut departures = Vec::new();
        for port in onward {
            let slot = self.slots.iter().position(Option::is_none).ok_or(Refusal::TooCostly)?;
            self.slots[slot] = Some(junctions.ports[port].far);
            departures.push((junctions.bit(port), slot as u8, junctions.ports[port].length));
        }
        let choice = |exits: Exits| {
            let taken = departures.iter().filter(|&&(exit, ..)| exits & exit != 0);
            Choice {
                junction,
                exits,
                moves: taken.clone().map(|&(.., length)| length).sum(),
                arriving: arrivals.iter().map(|&(exit, _)| exits & exit).sum(),
                leaving: taken.map(|&(_, slot, _)| slot).collect(),
            }
        };
        let inside = junctions.choices(junction, is_end).into_iter().filter(|it| it & outside == 0);
        let choices = inside.map(choice).collect();
        Ok((arrivals, choices))
    }
}
