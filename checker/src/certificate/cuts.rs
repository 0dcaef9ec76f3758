//! Turns a cut into the inequality that it stands for.

use super::argument::{Cut, CutKind};
use super::junctions::Junctions;
use super::meter::{Meter, Refusal};
use crate::evidence::require;

/// Looking a junction up costs about so many units of work, and so does each of its ports.
const LOOKUP_COST: usize = 8;

/// Every path makes at least `least` of the `events` happen.
pub(super) struct Inequality {
    /// A port, and whether the event is that the path uses it or that it does not.
    pub(super) events: Vec<(usize, bool)>,
    pub(super) least: usize,
    pub(super) multiplier: i128,
}

impl Inequality {
    pub(super) fn of(
        cut: &Cut,
        junctions: &Junctions,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Refusal> {
        let mut region = junctions.distinct(&cut.region)?;
        region.sort_unstable();
        let is_inside = |junction: usize| region.binary_search(&junction).is_ok();
        let ports = region.iter().flat_map(|&junction| junctions.ports_of(junction));
        meter.spend(LOOKUP_COST * (1 + region.len() + ports.clone().count()))?;
        let gates = ports.filter(|&port| !is_inside(junctions.beyond(port)));
        let mut events: Vec<(usize, bool)> = gates.map(|gate| (gate, true)).collect();
        let ends_inside = junctions.ends.into_iter().filter(|&end| is_inside(end)).count();
        let least = match &cut.kind {
            // A path that uses two ports of the anchor must enter the region and leave it. So the
            // gates that it uses make up for the ports of the anchor that it uses.
            CutKind::Entry(anchor) => {
                let anchor = junctions.junction(*anchor)?;
                require(ends_inside == 0, "the region of an entry cut holds an end")?;
                require(is_inside(anchor), "the anchor of an entry cut is outside its region")?;
                events.extend(junctions.ports_of(anchor).map(|port| (port, false)));
                junctions.ports_of(anchor).len()
            }
            // A path uses an odd number of gates exactly when one end is inside. So it leaves out
            // a picked gate, or uses one that is not picked.
            CutKind::Odd(picked) => {
                for &gate in picked {
                    let gate = junctions.port(gate)?;
                    let place = events.binary_search_by_key(&gate, |&(port, _)| port);
                    let is_new = place.is_ok_and(|at| std::mem::replace(&mut events[at].1, false));
                    require(is_new, "an odd cut picks a gate twice, or what is no gate")?;
                }
                require(picked.len() % 2 != ends_inside % 2, "an odd cut has the wrong parity")?;
                1
            }
        };
        Ok(Self { events, least, multiplier: cut.multiplier.into() })
    }
}
