//! Reduced costs under prices with cuts.
//!
//! Besides its costs at the junctions, a route pays each cut's multiplier for every unit by which it
//! exceeds the cut's inequality. Call a credit that is used, or a debit that is not, an *event*: the
//! excess is the events less `debits - allowance`. So a partial route starts with that much *slack*
//! for each cut, gives up one unit at each event, and pays the multiplier when it has none left.
//!
//! Units of slack are bits, reused along the sweep. A cut that finds no free bits is never charged,
//! which understates the cost and so prunes less, but never wrongly.

use super::prices::{MOVE, Prices, Value};
use super::reduced_costs::{JunctionCosts, ReducedCosts};
use crate::engines::graph::{Graph, Port, sums_by_exits};
use crate::engines::sweep::Plan;
use crate::{Meter, Metered};

type Slack = u128;

/// A corridor's part in a cut, at the step that decides the corridor.
struct Event {
    exit: u8,
    /// Whether the event is the use of the exit, or its being left out.
    when_used: bool,
    slack: Slack,
    multiplier: Value,
}

#[derive(Default)]
struct StepEvents {
    /// The slack of the cuts whose first event is at this step.
    issued: Slack,
    events: Vec<Event>,
    /// For each set of exits, the moves in its corridors that lead onward.
    moves: [u32; 16],
}

#[derive(Clone, Copy, Default)]
pub(in crate::engines) struct Partial {
    slack: Slack,
    cost: Value,
    moves: u32,
}

pub(in crate::engines) struct CutCosts {
    junctions: JunctionCosts,
    by_step: Vec<StepEvents>,
    bound: Value,
}

impl CutCosts {
    /// `bound` is the headroom of the prices over no moves.
    pub fn new(
        graph: &Graph,
        plan: &Plan,
        (prices, bound): (&Prices, Value),
        meter: &mut Meter,
    ) -> Metered<Self> {
        let mut step_of = vec![0; graph.len()];
        let mut by_step = Vec::with_capacity(graph.len());
        for (at, step) in plan.steps.iter().enumerate() {
            meter.spend(1)?;
            step_of[step.junction] = at;
            let lengths = graph.lengths(step.junction);
            let onward =
                std::array::from_fn(|at| lengths[at] * u32::from(step.onward_exits >> at & 1));
            by_step.push(StepEvents { moves: sums_by_exits(0, onward), ..StepEvents::default() });
        }
        let step_at = |port: Port| step_of[port.junction()];
        let first_end =
            |&port: &Port| std::cmp::min_by_key(port, graph.far_end(port), |&end| step_at(end));
        // The bits of slack that are in use at each step.
        let mut taken: Vec<Slack> = vec![0; graph.len()];
        for &(ref cut, multiplier) in
            prices.cuts().iter().filter(|&&(_, multiplier)| multiplier > 0)
        {
            let credits = cut.credits().iter().map(|port| (first_end(port), true));
            let events = credits.chain(cut.debits().iter().map(|port| (first_end(port), false)));
            let steps = events.clone().map(|(port, _)| step_at(port));
            let Some((first, last)) = steps.clone().min().zip(steps.max()) else { continue };
            meter.scan(last - first)?;
            let free = !taken[first..=last].iter().fold(0, |all, slack| all | slack);
            let Some(slack) = lowest_bits(free, cut.debits().len() - cut.allowance()) else {
                continue;
            };
            taken[first..=last].iter_mut().for_each(|in_use| *in_use |= slack);
            by_step[first].issued |= slack;
            for (port, when_used) in events {
                let event = Event { exit: port.bit(), when_used, slack, multiplier };
                by_step[step_at(port)].events.push(event);
            }
        }
        let junctions = JunctionCosts::new(graph, plan, prices, meter)?;
        Ok(Self { junctions, by_step, bound })
    }
}

/// The lowest `count` of the set bits, if there are so many.
fn lowest_bits(bits: Slack, count: usize) -> Option<Slack> {
    let rest = (0..count).try_fold(bits, |rest, _| Some(rest & rest.checked_sub(1)?))?;
    Some(bits ^ rest)
}

impl ReducedCosts for CutCosts {
    type Tally = Partial;

    #[inline]
    fn charge(&self, partial: Partial, step: usize, exits: u8) -> Partial {
        let here = &self.by_step[step];
        let mut cost = self.junctions.charge(partial.cost, step, exits);
        let mut slack = partial.slack | here.issued;
        for event in here.events.iter().filter(|event| (exits & event.exit != 0) == event.when_used)
        {
            let left = slack & event.slack;
            slack ^= left & left.wrapping_neg();
            cost += if left == 0 { event.multiplier } else { 0 };
        }
        Partial { slack, cost, moves: partial.moves + here.moves[usize::from(exits) % 16] }
    }

    #[inline]
    fn cost(&self, partial: Partial) -> Value {
        partial.cost
    }

    /// Equal states may hold different slack, so only their true lengths can be compared.
    #[inline]
    fn beats(&self, one: Partial, other: Partial) -> bool {
        (one.moves, other.cost) > (other.moves, one.cost)
    }

    fn final_cost(&self, partial: Partial, _step: usize) -> Value {
        self.bound - Value::from(partial.moves) * MOVE
    }
}
