//! How a priced search keeps count of what a partial route has lost.
//!
//! A route's length is the bound less its *loss*: what it gives up at each junction against that
//! junction's best. No part of a loss is negative, so it only grows along a sweep.

use super::prices::{Prices, Value};
use crate::budget::{Exhausted, Meter};
use crate::engines::graph::Graph;
use crate::engines::sweep::Plan;

/// Steps are named by their place in the plan.
pub(in crate::engines) trait Ledger {
    /// What is known of one partial route. The default is that of the empty route.
    type Balance: Copy + Default;

    /// The balance after using `exits` at a step.
    fn charge(&self, balance: Self::Balance, step: usize, exits: u8) -> Self::Balance;

    /// No completion of the partial route loses less than this.
    fn loss(&self, balance: Self::Balance) -> Value;

    /// Whether `one` ends up better than `other` if both are completed in the same way.
    fn beats(&self, one: Self::Balance, other: Self::Balance) -> bool;

    /// The whole loss of a route that was finished at `step`.
    fn final_loss(&self, balance: Self::Balance, step: usize) -> Value;
}

/// The losses at the junctions. They are the whole loss if the prices have no tolls.
pub(in crate::engines) struct JunctionLosses {
    /// For each step, what each set of exits loses.
    by_step: Vec<[Value; 16]>,
}

impl JunctionLosses {
    pub fn new(
        graph: &Graph,
        plan: &Plan,
        prices: &Prices,
        meter: &mut Meter,
    ) -> Result<Self, Exhausted> {
        meter.spend(plan.steps.len() as u64)?;
        let by_step = plan.steps.iter().map(|step| prices.losses(graph, step.junction)).collect();
        Ok(Self { by_step })
    }

    /// Adds an amount, which must not be negative, to every loss.
    pub fn add_noise(&mut self, mut amount: impl FnMut() -> Value) {
        self.by_step.iter_mut().flatten().for_each(|loss| *loss += amount());
    }
}

impl Ledger for JunctionLosses {
    type Balance = Value;

    #[inline]
    fn charge(&self, loss: Value, step: usize, exits: u8) -> Value {
        loss + self.by_step[step][usize::from(exits) % 16]
    }

    #[inline]
    fn loss(&self, loss: Value) -> Value {
        loss
    }

    #[inline]
    fn beats(&self, one: Value, other: Value) -> bool {
        one < other
    }

    fn final_loss(&self, loss: Value, step: usize) -> Value {
        loss + self.by_step[step + 1..].iter().map(|losses| losses[0]).sum::<Value>()
    }
}
