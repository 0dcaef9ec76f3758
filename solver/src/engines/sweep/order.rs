//! The search for an order of the junctions with narrow cuts. Any order gives the same answers,
//! but each corridor across a cut more than doubles the states.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Plan;
use super::mates::MAX_SLOTS;
use crate::engines::graph::Graph;
use crate::engines::rng::Rng;
use crate::{Exhausted, Meter, Metered};

/// The measured factor by which one more corridor across the cut multiplies the states.
const GROWTH: f64 = 2.3;

/// A sweep's expected cost is this many times the work that is worth spending on its order.
const SWEEP_TO_SEARCH: f64 = 16.0;

/// A sweep that expects no more states than this costs less than the search for a better order.
const STATES_WORTH_A_SEARCH: f64 = 4096.0;

/// The length of a sweep's heading, in the units of a junction's score.
const HEADING: i64 = 64;

pub(in crate::engines) struct Order {
    junctions: Vec<usize>,
    /// About how many states a sweep without pruning meets; infinite if no order was found.
    pub states: f64,
}

/// Tries greedy sweeps with random headings, and keeps the best so far.
pub(in crate::engines) struct OrderSearch {
    pub best: Order,
    trials: usize,
    work: u64,
    random: Rng,
}

impl OrderSearch {
    pub fn new() -> Self {
        let best = Order { junctions: Vec::new(), states: f64::INFINITY };
        Self { best, trials: 0, work: 0, random: Rng::default() }
    }

    /// Goes on until it has made `trials` in all, or more would cost more than they could save. Then
    /// plans a sweep in the best order, and gives up if it has found none.
    pub fn best_plan(&mut self, graph: &Graph, trials: usize, meter: &mut Meter) -> Metered<Plan> {
        let is_worth_more = |it: &Self| {
            it.best.states > STATES_WORTH_A_SEARCH.max(it.work as f64 * SWEEP_TO_SEARCH)
        };
        while self.trials < trials && is_worth_more(self) {
            let (heading, greed) = self.next_trial(graph);
            let before = meter.spent();
            if let Some(order) = greedy(graph, heading, greed, self.best.states, meter)? {
                self.best = order;
            }
            self.work += meter.spent() - before;
            self.trials += 1;
        }
        if self.best.junctions.is_empty() {
            return Err(Exhausted);
        }
        Plan::new(graph, self.best.junctions.iter().copied(), meter)
    }

    /// First along the longer side, then along the shorter, then anywhere.
    fn next_trial(&mut self, graph: &Graph) -> ([i64; 2], i64) {
        if self.trials < 2 {
            let by_rows = is_tall(graph) == (self.trials == 0);
            return (if by_rows { [HEADING, 1] } else { [1, HEADING] }, HEADING / 2);
        }
        let mut component = || self.random.below(2 * HEADING as usize + 1) as i64 - HEADING;
        let heading = [component(), component()];
        let scale = HEADING << self.random.below(5);
        (heading, scale / 2 + self.random.below(scale as usize) as i64)
    }
}

fn is_tall(graph: &Graph) -> bool {
    // A sample is enough, and keeps this quick on the largest mazes.
    let sample = || (0..graph.len()).step_by(graph.len() / 1024 + 1).map(|at| graph.cell(at));
    let extent = |of: fn(crate::Cell) -> usize| {
        sample().map(of).max().unwrap_or(0) - sample().map(of).min().unwrap_or(0)
    };
    extent(|cell| cell.row) >= extent(|cell| cell.col)
}

/// Grows a region by always adding the neighbour that lies farthest back along `heading`, less
/// `greed` for each corridor by which it narrows the cut. Nothing unless it beats `to_beat`.
fn greedy(
    graph: &Graph,
    heading: [i64; 2],
    greed: i64,
    to_beat: f64,
    meter: &mut Meter,
) -> Metered<Option<Order>> {
    const TAKEN: u8 = u8::MAX;
    let widening = |junction, arriving: u8| {
        graph.exits(junction).count_ones() as i64 - 2 * i64::from(arriving)
    };
    let score = |junction, arriving| {
        let cell = graph.cell(junction);
        let along = cell.row as i64 * heading[0] + cell.col as i64 * heading[1];
        Reverse((along + greed * widening(junction, arriving), junction))
    };
    meter.scan(graph.len())?;
    let mut candidates = BinaryHeap::with_capacity(MAX_SLOTS);
    candidates.extend((0..graph.len()).map(|junction| score(junction, 0)).max());
    let mut arriving = vec![0; graph.len()];
    let mut order = Order { junctions: Vec::with_capacity(graph.len()), states: 0.0 };
    let mut cut = 0;
    while let Some(Reverse((_, junction))) = candidates.pop() {
        if arriving[junction] == TAKEN {
            continue;
        }
        meter.spend(1)?;
        cut += widening(junction, std::mem::replace(&mut arriving[junction], TAKEN));
        order.junctions.push(junction);
        order.states += GROWTH.powi(cut as i32);
        if cut > MAX_SLOTS as i64 || order.states >= to_beat {
            return Ok(None);
        }
        for next in graph.neighbours(junction) {
            if arriving[next] != TAKEN {
                arriving[next] += 1;
                candidates.push(score(next, arriving[next]));
            }
        }
    }
    assert_eq!(order.junctions.len(), graph.len(), "a core and its blocks are connected");
    Ok(Some(order))
}
