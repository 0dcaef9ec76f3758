//! The searches of the rounds that can say no, each of which leaves its [`Refutation`].
//!
//! No needs block sums that miss the length, a bound below it at every leaf of a tree, or a priced
//! sweep that dropped nothing and found no route so long.

use super::long_paths::{LongPaths, Priced};
use super::priced::{
    Branching, Cooling, CutCosts, MOVE, Node, Prices, Pruning, Tree, Tuner, Value, cheapest_route,
};
use super::refutation::Refutation;
use super::{StageResult, frontier};
use crate::{Answer, Meter, Steps};

/// Larger graphs get no prices, which take some 500 bytes a junction and spread too slowly there.
const MAX_PRICED_JUNCTIONS: usize = 1 << 18;

/// A sweep's order gets one more trial for so many states of its beam.
const BEAM_PER_ORDER_TRIAL: usize = 16;

/// Which prices a search takes.
#[derive(Clone, Copy)]
pub(super) enum Using {
    FirstPrices,
    Cuts,
}

impl LongPaths<'_> {
    /// Runs the frontier DP on each block, if that is expected to take less than `work`.
    pub fn sum_blocks(&mut self, work: u64, meter: &mut Meter) -> StageResult {
        match frontier::solve_if_cheap(self.core, self.steps, work, meter)? {
            (Answer::No, blocks) => self.refute(Refutation::BlockSums(blocks)),
            (answer, _) => Ok(answer),
        }
    }

    /// Finds the first prices, once, and tries their bound. All below abstain without them.
    pub fn price(&mut self, meter: &mut Meter) -> StageResult {
        let graph = &self.core.graph;
        if self.priced.is_none() && graph.len() <= MAX_PRICED_JUNCTIONS {
            let mut prices = Prices::even(graph);
            Tuner::new(graph, meter)?.cool(&mut prices, (Cooling::FIRST, None), meter)?;
            let bound = prices.headroom(graph, 0, meter)?;
            self.priced = Some(Priced::new(graph, prices, bound));
        }
        self.check_bound(Using::FirstPrices)
    }

    /// Tunes the prices again, with cuts, unless that has been done in so many `stages` already.
    pub fn add_cuts(&mut self, stages: usize, meter: &mut Meter) -> StageResult {
        if let Some(priced) = self.priced.as_mut().filter(|priced| priced.cut_stages < stages) {
            priced.cut_stages = stages;
            let (graph, plan) = (&self.core.graph, (Cooling::with_cuts(stages), Some(self.steps)));
            // The prices and their bound change together, even if the budget ends in between.
            let mut prices = priced.latest.0.clone();
            Tuner::new(graph, meter)?.cool(&mut prices, plan, meter)?;
            let bound = prices.headroom(graph, 0, meter)?;
            priced.latest = (prices, bound);
        }
        self.check_bound(Using::Cuts)
    }

    /// Whether the bound is nearer to the length asked for than the route is, which hints at a no.
    pub fn is_bound_nearer(&self) -> bool {
        let lacking = self.steps.saturating_sub(self.route.length()) as Value * MOVE;
        self.priced.as_ref().is_some_and(|it| it.at(Using::Cuts, self.steps).1 < lacking)
    }

    /// Sweeps the whole graph for a route that is long enough, with `beam` states a cut.
    pub fn sweep(&mut self, using: Using, beam: usize, meter: &mut Meter) -> StageResult {
        let (graph, needs_length) = (&self.core.graph, self.route.length() < self.steps);
        let Some(priced) = self.priced.as_ref().filter(|_| needs_length) else {
            return Ok(Answer::Unknown);
        };
        let (prices, headroom) = priced.at(using, self.steps);
        let found = meter.attempt(u64::MAX, |meter| {
            let plan = self.orders.best_plan(graph, 2 + beam / BEAM_PER_ORDER_TRIAL, meter)?;
            let costs = CutCosts::new(graph, &plan, priced.with_bound(using), meter)?;
            Ok((cheapest_route(graph, &plan, &costs, Pruning { headroom, beam }, meter)?, plan))
        })?;
        match found.map(|(found, plan)| (found.route, found.exhaustive, plan)) {
            Some((Some(route), ..)) => self.route = route,
            Some((None, true, plan)) => {
                return self.refute(Refutation::Sweep(prices.multipliers(graph), plan));
            }
            Some((None, false, _)) | None => return Ok(Answer::Unknown),
        }
        self.shorten(meter)
    }

    /// Goes on with branch and bound for about `work`.
    pub fn branch(
        &mut self,
        root: Using,
        plan: (Branching, u64),
        meter: &mut Meter,
    ) -> StageResult {
        let is_near = |it: &Priced<'_>| it.at(root, self.steps).1.abs() < plan.0.widest_gap * MOVE;
        let Some(priced) = self.priced.as_mut().filter(|it| is_near(it)) else {
            return Ok(Answer::Unknown);
        };
        let tree = priced.tree.take();
        let tree =
            tree.unwrap_or_else(|| Tree::new(priced.at(root, self.steps).0.clone(), self.steps));
        let tree = priced.tree.insert(tree);
        match tree.grow((&self.core.graph, &priced.frustration), plan, meter)? {
            Some(nodes) => self.refute(Refutation::Tree(nodes)),
            None => Ok(Answer::Unknown),
        }
    }

    fn check_bound(&mut self, using: Using) -> StageResult {
        match self.priced.as_ref().map(|priced| priced.at(using, self.steps)) {
            Some((prices, headroom)) if headroom < 0 => {
                let leaf = Node::Leaf(prices.multipliers(&self.core.graph));
                self.refute(Refutation::Tree(vec![leaf]))
            }
            _ => Ok(Answer::Unknown),
        }
    }

    fn refute(&mut self, refutation: Refutation) -> StageResult {
        self.refutation = Some(refutation);
        Ok(Answer::No)
    }
}

impl Priced<'_> {
    fn with_bound(&self, using: Using) -> (&Prices, Value) {
        match using {
            Using::FirstPrices => (&self.rerouting.prices, self.first_bound),
            Using::Cuts => (&self.latest.0, self.latest.1),
        }
    }

    /// Some prices, and their headroom over so many `steps`.
    fn at(&self, using: Using, steps: Steps) -> (&Prices, Value) {
        let (prices, bound) = self.with_bound(using);
        (prices, bound - steps as Value * MOVE)
    }
}
