//! The smoothed view of a junction that tuning works on.
//!
//! The bound lets each junction take its best set of exits. That choice jumps when a price moves,
//! which gives tuning no direction to follow. So tuning pretends that a junction picks each legal
//! set with a chance in proportion to its *weight*, `exp(value / temperature)`: nearly even when it
//! is hot, and nearly always the best when it is cold. This is the log-sum-exp smoothing of the dual.
//!
//! A set's weight is the product of a weight for each of its ports, so raising the price of a
//! corridor multiplies one number at each of its ends.

use super::prices::{Prices, Value, two_largest};
use crate::engines::graph::{Graph, Port, directions};
use crate::{Meter, Metered};

/// Weights start within `exp` of this from one another, so that no product leaves the range of floats.
const LARGEST_EXPONENT: f32 = 40.0;

/// Stands for a weight of 0 where something is divided by it.
const TINY: f64 = 1e-100;

#[derive(Clone, Copy)]
struct Junction {
    /// By direction; 0 where there is no corridor.
    ports: [f64; 4],
    /// The weight of using no port. An end has none, and uses one port instead of two.
    unused: Option<f64>,
}

#[derive(Default)]
pub(super) struct Weights(Vec<Junction>);

impl Weights {
    /// `scale` is the temperature, in the units of the prices.
    pub fn renew(
        &mut self,
        graph: &Graph,
        prices: &Prices,
        scale: f64,
        meter: &mut Meter,
    ) -> Metered<()> {
        // Single precision is enough here, and quicker.
        let per_unit = scale.recip() as f32;
        let weight = |value: Value| match value {
            0 => 1.0,
            _ => (value as f32 * per_unit).clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT).exp().into(),
        };
        let weigh = |junction: usize| {
            // Weights are taken relative to the best set that uses a port.
            let shares = prices.shares(graph, junction);
            let [first, second] = two_largest(shares);
            let is_end = graph.is_end(junction);
            let mut ports = [0.0; 4];
            for at in directions(graph.exits(junction)) {
                ports[at] = weight(shares[at] - if is_end { first } else { second });
            }
            let best = ports.into_iter().fold(0.0, f64::max);
            Junction { ports, unused: (!is_end).then(|| best * weight(-first - second)) }
        };
        self.0.clear();
        self.0.reserve(graph.len());
        for junction in 0..graph.len() {
            meter.spend(1)?;
            self.0.push(weigh(junction));
        }
        Ok(())
    }

    /// The total weight of the junction's sets without the port, and with it. Neither is zero.
    #[inline]
    pub fn totals(&self, port: Port) -> [f64; 2] {
        let Junction { ports, unused } = &self.0[port.junction()];
        let at = port.direction();
        let (own, a, b, c) = (ports[at], ports[at ^ 1], ports[at ^ 2], ports[at ^ 3]);
        let (without, partners) = match unused {
            Some(unused) => (unused + a * b + c * (a + b), a + b + c),
            None => (a + b + c, 1.0),
        };
        [without + TINY, own * partners + TINY]
    }

    /// The chance that the junction uses the port.
    #[inline]
    pub fn usage(&self, port: Port) -> f64 {
        let [without, with] = self.totals(port);
        with / (with + without)
    }

    #[inline]
    pub fn scale(&mut self, port: Port, factor: f64) {
        self.0[port.junction()].ports[port.direction()] *= factor;
    }
}
