//! The search for prices with a low bound: Lagrangian relaxation of "both ends of a corridor agree".
//!
//! A corridor's price is moved until its two junctions are equally likely to use it, a cut's
//! multiplier until its inequality holds on average, and the temperature falls by stages. Floating
//! point only chooses the prices here; [`Prices`] derives the bound exactly.

use super::cooling::Cooling;
use super::cuts::Cut;
use super::min_cuts::broken_entry_cuts;
use super::prices::{MOVE, Prices, Value};
use super::regions::{LEAST_SHORTFALL, broken_cuts};
use super::weights::Weights;
use crate::engines::graph::{Graph, Port};
use crate::{Meter, Metered, Steps};

/// The most that one update may scale a weight by.
const LARGEST_FACTOR: f64 = 32.0;

/// How far one update moves a multiplier, in temperatures for each unit of shortfall.
const CUT_STRIDE: f64 = 1.5;

/// Passes between two recomputations of the weights, few enough that none can overflow.
const MAX_PASSES: usize = 8;

/// A small graph settles in fewer.
const JUNCTIONS_PER_PASS: usize = 8;

#[derive(Clone)]
struct Corridor {
    ends: [Port; 2],
    /// All the factors of this stage, multiplied.
    scaled_by: f64,
    /// How far the price moved in the last stage.
    velocity: f64,
}

/// Tunes any prices of one graph.
pub(in crate::engines) struct Tuner<'a> {
    graph: &'a Graph,
    corridors: Vec<Corridor>,
    weights: Weights,
}

impl<'a> Tuner<'a> {
    pub fn new(graph: &'a Graph, meter: &mut Meter) -> Metered<Self> {
        meter.scan(8 * graph.len())?;
        // In this order successive corridors rarely share a junction, and their updates can overlap.
        let mut corridors = Vec::with_capacity(2 * graph.len());
        corridors.extend(graph.corridors().map(|port| Corridor {
            ends: [port, graph.far_end(port)],
            scaled_by: 1.0,
            velocity: 0.0,
        }));
        corridors.sort_by_key(|&Corridor { ends: [port, _], .. }| {
            2 * port.direction() + graph.colour(port.junction())
        });
        Ok(Self { graph, corridors, weights: Weights::default() })
    }

    /// Improves `prices`, and ends early once they show that no path has `steps` moves.
    pub fn cool(
        &mut self,
        prices: &mut Prices,
        (cooling, steps): (Cooling, Option<Steps>),
        meter: &mut Meter,
    ) -> Metered<()> {
        self.corridors.iter_mut().for_each(|corridor| corridor.velocity = 0.0);
        for stage in 1..=cooling.stages {
            self.stage(prices, cooling.temperature(stage), cooling.momentum, meter)?;
            if stage % cooling.cuts_every != 0 || stage == cooling.stages {
                continue;
            }
            if let Some(steps) = steps
                && prices.headroom(self.graph, steps, meter)? < 0
            {
                break;
            }
            self.renew_cuts(prices, stage % cooling.flows_every == 0, meter)?;
        }
        Ok(())
    }

    /// Adds cuts that the last stage has left broken. Flows find more of them, in several times the time.
    pub fn renew_cuts(
        &self,
        prices: &mut Prices,
        by_flows_too: bool,
        meter: &mut Meter,
    ) -> Metered<()> {
        let usage = self.usage();
        let mut cuts = broken_cuts(self.graph, &usage, meter)?;
        if by_flows_too {
            let usage = |port: Port| usage[port.index()];
            cuts.extend(broken_entry_cuts(self.graph, usage, LEAST_SHORTFALL, meter)?);
        }
        prices.renew_cuts(cuts);
        Ok(())
    }

    /// The chance that each port is used, after the last stage.
    pub fn usage(&self) -> Vec<f64> {
        let mut usage = vec![0.0; 4 * self.graph.len()];
        for &Corridor { ends: [near, far], .. } in &self.corridors {
            let mean = (self.weights.usage(near) + self.weights.usage(far)) / 2.0;
            (usage[near.index()], usage[far.index()]) = (mean, mean);
        }
        usage
    }

    /// Balances every corridor and cut several times, at one temperature.
    pub fn stage(
        &mut self,
        prices: &mut Prices,
        temperature: f64,
        momentum: f64,
        meter: &mut Meter,
    ) -> Metered<()> {
        let (graph, scale) = (self.graph, temperature * MOVE as f64);
        meter.scan(2 * graph.len())?;
        for corridor in &mut self.corridors {
            corridor.velocity *= momentum;
            prices.shift(graph, corridor.ends[0], corridor.velocity as Value);
        }
        self.weights.renew(graph, prices, scale, meter)?;
        // For each cut, its factors multiplied, and the product at which its multiplier would be 0.
        let scaling = |&(_, multiplier): &(Cut, Value)| [1.0, (-multiplier as f64 / scale).exp()];
        let mut scalings: Vec<[f64; 2]> = prices.cuts().iter().map(scaling).collect();
        for _ in 0..MAX_PASSES.min(2 + graph.len() / JUNCTIONS_PER_PASS) {
            for ((cut, _), [scaled_by, floor]) in prices.cuts().iter().zip(&mut scalings) {
                meter.scan(4 + 2 * (cut.credits().len() + cut.debits().len()))?;
                *scaled_by *= balance_cut(cut, *floor / *scaled_by, &mut self.weights);
            }
            for batch in self.corridors.chunks_mut(1024) {
                meter.scan(3 * batch.len())?;
                batch.iter_mut().for_each(|corridor| balance(corridor, &mut self.weights));
            }
        }
        for corridor in &mut self.corridors {
            meter.scan(2)?;
            let change =
                f64::from((std::mem::replace(&mut corridor.scaled_by, 1.0) as f32).ln()) * scale;
            prices.shift(graph, corridor.ends[0], (change + 0.5f64.copysign(change)) as Value);
            corridor.velocity += change;
        }
        for (cut, [scaled_by, _]) in scalings.into_iter().enumerate() {
            prices.raise(cut, (scaled_by.ln() * scale).floor() as Value);
        }
        Ok(())
    }
}

/// Moves the multiplier towards the one at which the cut's inequality is just met, by a factor of
/// at `least` so much, and gives that factor.
fn balance_cut(cut: &Cut, least: f64, weights: &mut Weights) -> f64 {
    let factor = (cut.shortfall(|port| weights.usage(port)) * CUT_STRIDE).exp().max(least);
    cut.credits().iter().for_each(|&port| weights.scale(port, factor));
    cut.debits().iter().for_each(|&port| weights.scale(port, 1.0 / factor));
    factor
}

#[inline]
fn balance(corridor: &mut Corridor, weights: &mut Weights) {
    let [near, far] = corridor.ends;
    let ([near_without, near_with], [far_without, far_with]) =
        (weights.totals(near), weights.totals(far));
    let odds = (far_with * near_without) / (far_without * near_with);
    // The power 1/2 would balance them exactly. Overshooting to 7/8 converges several times faster.
    let factor = roughly_to_seven_eighths(odds).clamp(1.0 / LARGEST_FACTOR, LARGEST_FACTOR);
    weights.scale(near, factor);
    weights.scale(far, 1.0 / factor);
    corridor.scaled_by *= factor;
}

/// The bits of a positive float are nearly its logarithm. This is exact at 1, where tuning ends up.
#[inline]
fn roughly_to_seven_eighths(number: f64) -> f64 {
    f64::from_bits(number.to_bits() / 8 * 7 + 1f64.to_bits() / 8)
}
