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
use crate::{Answer, Meter, Metered};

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
            self.priced = Some(Priced::new(graph, prices.clone(), (prices, 0)));
        }
        self.check_bound(Using::FirstPrices, meter)
    }

    /// Tunes the prices again, with cuts, unless that has been done in so many `stages` already.
    pub fn add_cuts(&mut self, stages: usize, meter: &mut Meter) -> StageResult {
        if let Some(priced) = self.priced.as_mut().filter(|priced| priced.cut_stages < stages) {
            priced.cut_stages = stages;
            let plan = (Cooling::with_cuts(stages), Some(self.steps));
            Tuner::new(&self.core.graph, meter)?.cool(&mut priced.prices, plan, meter)?;
        }
        self.check_bound(Using::Cuts, meter)
    }

    /// Whether the bound is nearer to the length asked for than the route is, which hints at a no.
    pub fn is_bound_nearer(&self, meter: &mut Meter) -> Metered<bool> {
        let lacking = self.steps.saturating_sub(self.route.length()) as Value * MOVE;
        Ok(self.bound(Using::Cuts, meter)?.is_some_and(|(_, headroom)| headroom < lacking))
    }

    /// Sweeps the whole graph for a route that is long enough, with `beam` states a cut.
    pub fn sweep(&mut self, using: Using, beam: usize, meter: &mut Meter) -> StageResult {
        let (graph, needs_length) = (&self.core.graph, self.route.length() < self.steps);
        let Some(priced) = self.priced.as_ref().filter(|_| needs_length) else {
            return Ok(Answer::Unknown);
        };
        let prices = priced.prices(using);
        let found = meter.attempt(u64::MAX, |meter| {
            let plan = self.orders.best_plan(graph, 2 + beam / BEAM_PER_ORDER_TRIAL, meter)?;
            let limits = Pruning { headroom: prices.headroom(graph, self.steps, meter)?, beam };
            let costs = CutCosts::new(graph, &plan, prices, meter)?;
            Ok((cheapest_route(graph, &plan, &costs, limits, meter)?, plan))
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
        let is_near =
            self.bound(root, meter)?.is_some_and(|it| it.1.abs() < plan.0.widest_gap * MOVE);
        let Some(priced) = self.priced.as_mut().filter(|_| is_near) else {
            return Ok(Answer::Unknown);
        };
        let tree = priced.tree.take();
        let tree = tree.unwrap_or_else(|| Tree::new(priced.prices(root).clone(), self.steps));
        let tree = priced.tree.insert(tree);
        match tree.grow((&self.core.graph, &priced.frustration), plan, meter)? {
            Some(nodes) => self.refute(Refutation::Tree(nodes)),
            None => Ok(Answer::Unknown),
        }
    }

    /// Some prices, and their headroom.
    fn bound(&self, using: Using, meter: &mut Meter) -> Metered<Option<(&Prices, Value)>> {
        let Some(prices) = self.priced.as_ref().map(|priced| priced.prices(using)) else {
            return Ok(None);
        };
        Ok(Some((prices, prices.headroom(&self.core.graph, self.steps, meter)?)))
    }

    fn check_bound(&mut self, using: Using, meter: &mut Meter) -> StageResult {
        match self.bound(using, meter)? {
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
    fn prices(&self, using: Using) -> &Prices {
        match using {
            Using::FirstPrices => &self.rerouting.prices,
            Using::Cuts => &self.prices,
        }
    }
}
