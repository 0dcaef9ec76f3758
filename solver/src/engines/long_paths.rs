//! What the stages of the rounds share, and the searches among them that can only say yes.
//! Yes needs a route of the right length.

use super::graph::{Graph, Route};
use super::local::{Flips, Rerouting, dive};
use super::priced::{Prices, Tree, Value};
use super::reduce::Core;
use super::refutation::Refutation;
use super::rng::Rng;
use super::sweep::OrderSearch;
use super::{StageResult, try_stage};
use crate::{Answer, Meter, Metered, Steps};

/// Tries at each face, to shake up a route that is stuck or too long.
const ANNEALING_PASSES: usize = 64;

pub(super) struct LongPaths<'a> {
    pub core: &'a Core,
    pub steps: Steps,
    /// The route that the local searches work on.
    pub route: Route,
    pub priced: Option<Priced<'a>>,
    pub orders: OrderSearch,
    /// Set by the stage that says no.
    pub refutation: Option<Refutation>,
    flips: Flips<'a>,
    has_grown: bool,
    random: Rng,
}

/// What exists once there are prices.
pub(super) struct Priced<'a> {
    /// It holds the first prices, which have no cuts.
    pub rerouting: Rerouting<'a>,
    /// Their headroom over no moves.
    pub first_bound: Value,
    /// The latest prices with their bound, and the stages of the tuning with cuts that gave them.
    pub latest: (Prices, Value),
    pub cut_stages: usize,
    /// By port: how often dives have failed to decide its corridor.
    pub frustration: Vec<u32>,
    pub tree: Option<Tree>,
}

impl<'a> Priced<'a> {
    pub fn new(graph: &'a Graph, first: Prices, first_bound: Value) -> Self {
        let (latest, frustration) = ((first.clone(), first_bound), vec![0; 4 * graph.len()]);
        let rerouting = Rerouting::new(graph, first);
        Self { rerouting, first_bound, latest, cut_stages: 0, frustration, tree: None }
    }
}

impl<'a> LongPaths<'a> {
    /// Begins with a shortest route.
    pub fn new(core: &'a Core, steps: Steps, meter: &mut Meter) -> Metered<Self> {
        Ok(Self {
            core,
            steps,
            route: core.shortest.clone(),
            priced: None,
            orders: OrderSearch::new(),
            refutation: None,
            flips: Flips::new(&core.graph, steps, meter)?,
            has_grown: false,
            random: Rng::default(),
        })
    }

    /// For another length. Only the prices and the order of the sweeps stay, which hold for any.
    pub fn begin_again(&mut self, steps: Steps) {
        (self.steps, self.route) = (steps, self.core.shortest.clone());
        (self.refutation, self.has_grown, self.random) = (None, false, Rng::default());
        self.flips.begin_again(steps);
        self.priced = self.priced.take().map(|mut priced| {
            priced.frustration.fill(0);
            let rerouting = Rerouting::new(&self.core.graph, priced.rerouting.prices);
            Priced { rerouting, tree: None, ..priced }
        });
    }

    /// Grows the route greedily, once.
    pub fn grow(&mut self, meter: &mut Meter) -> StageResult {
        if std::mem::replace(&mut self.has_grown, true) {
            return Ok(Answer::Unknown);
        }
        self.flips.grow(&mut self.route, meter)?;
        self.check_route(meter)
    }

    /// Anneals the route with `passes` tries at each face, and takes back a loss of needed length.
    pub fn anneal(&mut self, passes: usize, meter: &mut Meter) -> StageResult {
        let mut route = self.route.clone();
        self.flips.anneal(&mut route, passes, meter)?;
        if self.route.length() > self.steps || route.length() >= self.route.length() {
            self.route = route;
        }
        self.check_route(meter)
    }

    /// Reroutes windows until the route is long enough, or `work` is spent. A route that no window
    /// can improve is annealed, which loses length but leads to another local optimum.
    pub fn reroute(&mut self, work: u64, meter: &mut Meter) -> StageResult {
        let Some(Priced { rerouting, .. }) = &mut self.priced else { return Ok(Answer::Unknown) };
        let end = meter.spent().saturating_add(work);
        while self.route.length() < self.steps && meter.spent() < end {
            if rerouting.give_up_if_stuck() {
                self.flips.anneal(&mut self.route, ANNEALING_PASSES, meter)?;
                continue;
            }
            rerouting.try_window(&mut self.route, meter)?;
        }
        self.shorten(meter)
    }

    /// Dives until `work` is spent. Windows mend each dive's route, and the longest route stays.
    pub fn dive(&mut self, stages: usize, work: u64, meter: &mut Meter) -> StageResult {
        let (graph, end) = (&self.core.graph, meter.spent().saturating_add(work));
        while let Some(priced) = self.priced.as_mut().filter(|_| meter.spent() < end) {
            let (before, memory) = (meter.spent(), (&mut self.random, &mut priced.frustration[..]));
            let maze = (graph, &self.flips.faces);
            let found = dive(maze, priced.latest.0.clone(), (self.steps, stages), memory, meter)?;
            let Some(route) = found else { continue };
            let earlier = std::mem::replace(&mut self.route, route);
            priced.rerouting.begin_anew();
            try_stage!(self.reroute((meter.spent() - before) / 2, meter));
            if earlier.length() > self.route.length() {
                self.route = earlier;
            }
        }
        Ok(Answer::Unknown)
    }

    /// Anneals a route that is too long, and says yes if the route then fits.
    pub fn shorten(&mut self, meter: &mut Meter) -> StageResult {
        if self.route.length() > self.steps {
            return self.anneal(ANNEALING_PASSES, meter);
        }
        self.check_route(meter)
    }

    fn check_route(&self, meter: &mut Meter) -> StageResult {
        if self.route.length() != self.steps {
            return Ok(Answer::Unknown);
        }
        self.core.yes(&self.route, meter)
    }
}
