//! An upper bound on the length of a path, from prices on the corridors.
//!
//! Each corridor's length is split into two *shares*, one for each of its ports. A path's length is
//! then the sum over the junctions of the shares that it uses there. No junction can give more than
//! its best legal set of exits, so the sum of those bests bounds every path.
//!
//! A [`Cut`] changes shares further, in a way that lowers no path's sum, so the bound stands.
//!
//! A *bias* rewards or penalises the use of a corridor. It lowers the sum of no path that obeys it.
//!
//! That holds for any split and any multipliers. Both are integers that change only through
//! the methods here, so rounding in the search for good prices can weaken the bound but never make
//! it wrong.

use std::collections::BTreeSet;

use super::cuts::Cut;
use crate::engines::graph::{Graph, Port, sums_by_exits};
use crate::{Meter, Metered, Steps};

/// A length in fixed point.
pub(in crate::engines) type Value = i64;

/// The value of one move.
pub(in crate::engines) const MOVE: Value = 1 << 16;

/// No price or multiplier grows past this, so that no sum can overflow.
const LARGEST_PRICE: Value = MOVE << 12;

#[derive(Clone)]
pub(in crate::engines) struct Prices {
    ports: Vec<PortPrice>,
    /// The sum of the biases that are positive.
    bonus: Value,
    /// Each with its multiplier, which is never negative.
    cuts: Vec<(Cut, Value)>,
}

#[derive(Clone, Copy, Default)]
struct PortPrice {
    /// What its share has above half of the corridor. Opposite at the two ends.
    price: Value,
    /// What the cuts and its bias add to its share, and the part of that which is a bias.
    addition: Value,
    bias: Value,
}

/// What a certificate needs of some prices. Nothing is past [`LARGEST_PRICE`], so 32 bits hold it.
pub(in crate::engines) struct Multipliers {
    /// In the order of [`Graph::corridors`].
    pub prices: Vec<i32>,
    pub cuts: Vec<(Cut, u32)>,
}

impl Prices {
    /// Splits every corridor in half.
    pub fn even(graph: &Graph) -> Self {
        Self { ports: vec![PortPrice::default(); 4 * graph.len()], bonus: 0, cuts: Vec::new() }
    }

    /// Moves `amount` to the share at `port` from the share at the corridor's far end.
    #[inline]
    pub fn shift(&mut self, graph: &Graph, port: Port, amount: Value) {
        let price = self.at(port).saturating_add(amount).clamp(-LARGEST_PRICE, LARGEST_PRICE);
        self.ports[port.index()].price = price;
        self.ports[graph.far_end(port).index()].price = -price;
    }

    /// What the share at `port` has above half of its corridor, cuts aside.
    #[inline]
    pub fn at(&self, port: Port) -> Value {
        self.ports[port.index()].price
    }

    pub fn multipliers(&self, graph: &Graph) -> Multipliers {
        let active = self.cuts.iter().filter(|&&(_, multiplier)| multiplier > 0);
        Multipliers {
            prices: graph.corridors().map(|port| self.at(port) as i32).collect(),
            cuts: active.map(|(cut, multiplier)| (cut.clone(), *multiplier as u32)).collect(),
        }
    }

    /// Adds `amount` to the worth of the corridor at `port`. The bound then holds only for the
    /// paths that use each corridor whose bias is positive, and none whose bias is negative.
    pub fn bias(&mut self, graph: &Graph, port: Port, amount: Value) {
        for end in [port, graph.far_end(port)] {
            let before = self.ports[end.index()].bias;
            self.ports[end.index()].bias += amount / 2;
            self.ports[end.index()].addition += amount / 2;
            self.bonus += self.ports[end.index()].bias.max(0) - before.max(0);
        }
    }

    pub fn bias_at(&self, port: Port) -> Value {
        2 * self.ports[port.index()].bias
    }

    pub(super) fn cuts(&self) -> &[(Cut, Value)] {
        &self.cuts
    }

    /// Drops the cuts whose multiplier is 0, and adds those of `proposed` that are new.
    pub(super) fn renew_cuts(&mut self, proposed: Vec<Cut>) {
        self.cuts.retain(|&(_, multiplier)| multiplier > 0);
        let mut known: BTreeSet<_> =
            self.cuts.iter().map(|(cut, _)| (cut.credits(), cut.debits())).collect();
        let new = proposed.iter().filter(|cut| known.insert((cut.credits(), cut.debits())));
        let new: Vec<_> = new.cloned().collect();
        self.cuts.extend(new.into_iter().map(|cut| (cut, 0)));
    }

    /// Changes the multiplier of a cut by `amount`, but not to less than 0.
    pub(super) fn raise(&mut self, cut: usize, amount: Value) {
        let (cut, multiplier) = &mut self.cuts[cut];
        let change = multiplier.saturating_add(amount).clamp(0, LARGEST_PRICE) - *multiplier;
        *multiplier += change;
        cut.credits().iter().for_each(|port| self.ports[port.index()].addition += change);
        cut.debits().iter().for_each(|port| self.ports[port.index()].addition -= change);
    }

    /// By direction. One that is missing is far below any other.
    #[inline]
    pub(super) fn shares(&self, graph: &Graph, junction: usize) -> [Value; 4] {
        let ports = &self.ports[4 * junction..4 * junction + 4];
        let lengths = graph.lengths(junction);
        std::array::from_fn(|at| match lengths[at] {
            0 => Value::MIN / 16,
            length => Value::from(length) * (MOVE / 2) + ports[at].price + ports[at].addition,
        })
    }

    /// How far each set of exits falls short of the best. Never negative for a legal set.
    #[inline]
    pub fn reduced_costs(&self, graph: &Graph, junction: usize) -> [Value; 16] {
        let best = self.best_value(graph, junction);
        sums_by_exits(best, self.shares(graph, junction).map(|share| -share))
    }

    /// An end takes its best exit. Any other junction takes its best two, or none.
    #[inline(always)]
    fn best_value(&self, graph: &Graph, junction: usize) -> Value {
        let [first, second] = two_largest(self.shares(graph, junction));
        if graph.is_end(junction) && graph.exits(junction) != 0 {
            first
        } else {
            (first + second).max(0)
        }
    }

    /// How far the bound lies above `length`. If this is negative, no path is that long.
    pub fn headroom(&self, graph: &Graph, length: Steps, meter: &mut Meter) -> Metered<Value> {
        let allowances: Value =
            self.cuts.iter().map(|(cut, multiplier)| cut.allowance() as Value * multiplier).sum();
        let mut headroom = allowances - self.bonus - length as Value * MOVE;
        for junction in 0..graph.len() {
            meter.scan(6)?;
            headroom += self.best_value(graph, junction);
        }
        Ok(headroom)
    }
}

#[inline]
pub(super) fn two_largest([a, b, c, d]: [Value; 4]) -> [Value; 2] {
    let (one, other) = (a.max(b), c.max(d));
    [one.max(other), one.min(other).max(a.min(b)).max(c.min(d))]
}
