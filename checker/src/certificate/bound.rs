//! A Lagrangian bound on the length of a path.
//!
//! Each corridor's length is split into two *shares*, one for each port, so a path's length is the
//! sum of the shares that it uses. To that is added, for each cut, its multiplier times the events
//! that the path has above the least, which is never negative. The sum is again a constant plus a
//! share for each port, and no junction can give more than its best choice.
//!
//! Sums have 128 bits. Each term has at most 64, and far fewer than 2^63 terms fit in memory.

use super::argument::{Leaf, MOVE};
use super::cuts::Inequality;
use super::junctions::{Exits, Junctions};
use super::meter::{Meter, Refusal};

const PORT_COST: usize = 16;

pub(super) struct Bound {
    /// No path is longer, in the units of [`MOVE`].
    pub(super) total: i128,
    /// By junction: each choice that the branches allow, and what it gives up against the best.
    pub(super) reduced_costs: Vec<Vec<(Exits, i128)>>,
    pub(super) cuts: Vec<Inequality>,
}

impl Bound {
    /// For the paths that use or avoid each of the ports in `branches`, as it says. Nothing if the
    /// branches leave some junction no choice.
    pub(super) fn new(
        junctions: &Junctions,
        leaf: &Leaf,
        branches: &[(usize, bool)],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Refusal> {
        meter.spend(PORT_COST * (junctions.ports.len() + leaf.prices.len() + branches.len()))?;
        let half = |length: usize| length as i128 * i128::from(MOVE / 2);
        let mut shares: Vec<i128> = junctions.ports.iter().map(|port| half(port.length)).collect();
        for &(corridor, price) in &leaf.prices {
            let port = junctions.port(corridor)?;
            shares[port] += i128::from(price);
            shares[junctions.ports[port].far] -= i128::from(price);
        }
        let mut bound = Self { total: 0, reduced_costs: Vec::new(), cuts: Vec::new() };
        for cut in &leaf.cuts {
            let cut = Inequality::of(cut, junctions, meter)?;
            bound.total -= cut.multiplier * cut.least as i128;
            for &(port, when_used) in &cut.events {
                if when_used {
                    shares[port] += cut.multiplier;
                } else {
                    shares[port] -= cut.multiplier;
                    bound.total += cut.multiplier;
                }
            }
            bound.cuts.push(cut);
        }
        let choices_at = |junction| junctions.choices(junction, junctions.ends.contains(&junction));
        let mut choices: Vec<Vec<Exits>> = (0..junctions.vertices.len()).map(choices_at).collect();
        for &(near, is_used) in branches {
            for port in [near, junctions.ports[near].far] {
                let obeys = |exits: &Exits| (exits & junctions.bit(port) != 0) == is_used;
                choices[junctions.ports[port].junction].retain(obeys);
            }
        }
        for (junction, choices) in choices.iter().enumerate() {
            let value = |exits| junctions.ports_in(junction, exits).map(|it| shares[it]).sum();
            let Some::<i128>(best) = choices.iter().map(|&exits| value(exits)).max() else {
                return Ok(None);
            };
            bound.total += best;
            bound.reduced_costs.push(choices.iter().map(|&it| (it, best - value(it))).collect());
        }
        Ok(Some(bound))
    }
}
