//! A frontier search for a long route, which drops every state that has lost too much.
//!
//! A state that has lost more than the headroom leads to no route that is long enough, and of two
//! partial routes with one state the better suffices. Those two cuts lose nothing. A third, the
//! beam, may: a search that had to use it can still find a route, but proves nothing.

use super::ledger::Ledger;
use super::prices::{MOVE, Value};
use crate::budget::{Exhausted, Meter};
use crate::engines::graph::{Graph, Route};
use crate::engines::sweep::{BATCH, Layer, MEMORY_LIMIT, Mates, Plan, with_mates_for};

/// Prices cannot see that many open pieces are hard to join into one path, so the beam counts this
/// against a state for each corridor that it uses across the cut. On mazes from 24x24 to 64x64,
/// that finds the longest paths in little more than half the time.
const CROSSING_HANDICAP: Value = MOVE / 16;

/// What a search may keep.
#[derive(Clone, Copy)]
pub(in crate::engines) struct Limits {
    /// The most that a route may lose.
    pub headroom: Value,
    /// About the most states at one cut. At least 1.
    pub beam: usize,
}

pub(in crate::engines) struct Found {
    /// The route with the least loss among those met.
    pub route: Option<Route>,
    /// Whether the beam dropped nothing. Then no route loses less than `route`, and if there is
    /// none, every route loses more than the headroom.
    pub exhaustive: bool,
}

/// Looks for the route with the least loss.
pub(in crate::engines) fn cheapest_route(
    graph: &Graph,
    plan: &Plan,
    ledger: &impl Ledger,
    limits: Limits,
    meter: &mut Meter,
) -> Result<Found, Exhausted> {
    with_mates_for!(plan, search(graph, plan, ledger, limits, meter))
}

/// How a state was reached: the number of the state before it, and the exits chosen.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    #[inline]
    fn new(parent: usize, exits: u8) -> Self {
        Self((parent as u32) << 4 | u32::from(exits))
    }

    fn parent(self) -> usize {
        self.0 as usize >> 4
    }

    fn exits(self) -> u8 {
        self.0 as u8 % 16
    }
}

/// The links of all cuts in one list, and where those of each step begin.
#[derive(Default)]
struct Trail {
    links: Vec<Link>,
    firsts: Vec<usize>,
}

impl Trail {
    /// The route that ends by `link` at step `last`.
    fn route(&self, graph: &Graph, plan: &Plan, last: usize, mut link: Link) -> Route {
        let mut route = Route::empty(graph);
        route.include(graph, plan.steps[last].junction, link.exits());
        for at in (0..last).rev() {
            link = self.links[self.firsts[at] + link.parent()];
            route.include(graph, plan.steps[at].junction, link.exits());
        }
        route
    }
}

/// The states at one cut, with the best balance of each.
struct Cut<const WORDS: usize, Balance> {
    states: Vec<Mates<WORDS>>,
    balances: Vec<Balance>,
}

fn search<const WORDS: usize>(
    graph: &Graph,
    plan: &Plan,
    ledger: &impl Ledger,
    Limits { mut headroom, beam }: Limits,
    meter: &mut Meter,
) -> Result<Found, Exhausted> {
    let mut cut = Cut { states: vec![Mates::<WORDS>::NONE], balances: vec![Default::default()] };
    let mut layer = Layer::<WORDS>::default();
    let (mut balances, mut losses, mut trail) = (Vec::new(), Vec::new(), Trail::default());
    let (mut finish, mut exhaustive) = (None, true);
    let bytes_each = 2 * (Layer::<WORDS>::BYTES_PER_STATE + size_of_val(&cut.balances[0]));
    for (at, step) in plan.steps.iter().enumerate() {
        let most = cut.states.len() * step.most_choices();
        if size_of_val(&trail.links[..]) + most * bytes_each > MEMORY_LIMIT {
            return Err(Exhausted);
        }
        let first = trail.links.len();
        trail.firsts.push(first);
        layer.reset(most);
        balances.clear();
        for (parent, (&state, &before)) in cut.states.iter().zip(&cut.balances).enumerate() {
            if parent % BATCH == 0 {
                meter.scan((cut.states.len() - parent).min(BATCH) * (6 + WORDS))?;
            }
            step.expand(state, |exits, successor| {
                let (balance, link) = (ledger.charge(before, at, exits), Link::new(parent, exits));
                if ledger.loss(balance) > headroom {
                    return;
                }
                match successor.map(|state| layer.find_or_add(state)) {
                    Some(None) => {
                        balances.push(balance);
                        trail.links.push(link);
                    }
                    Some(Some(known)) if ledger.beats(balance, balances[known]) => {
                        (balances[known], trail.links[first + known]) = (balance, link);
                    }
                    None if ledger.final_loss(balance, at) <= headroom => {
                        (headroom, finish) = (ledger.final_loss(balance, at) - 1, Some((at, link)));
                    }
                    _ => {}
                }
            });
        }
        std::mem::swap(&mut cut.states, &mut layer.states);
        std::mem::swap(&mut cut.balances, &mut balances);
        // A little play in the beam spares most steps the cost of a selection.
        if cut.states.len() > beam.saturating_add(beam / 4) {
            exhaustive = false;
            meter.scan(2 * cut.states.len())?;
            cut.keep_best(ledger, beam, &mut trail.links[first..], &mut losses);
            trail.links.truncate(first + beam);
        }
    }
    let route = finish.map(|(last, link)| trail.route(graph, plan, last, link));
    Ok(Found { route, exhaustive })
}

impl<const WORDS: usize, Balance: Copy> Cut<WORDS, Balance> {
    /// Keeps the `beam` most promising states, and moves their links to the front.
    fn keep_best(
        &mut self,
        ledger: &impl Ledger<Balance = Balance>,
        beam: usize,
        links: &mut [Link],
        losses: &mut Vec<Value>,
    ) {
        losses.clear();
        let rank = |state: Mates<WORDS>, balance| {
            ledger.loss(balance) + CROSSING_HANDICAP * Value::from(state.crossings())
        };
        losses.extend(
            self.states.iter().zip(&self.balances).map(|(&state, &balance)| rank(state, balance)),
        );
        let (better, &mut worst, _) = losses.select_nth_unstable(beam - 1);
        let mut ties = 1 + better.iter().filter(|&&loss| loss == worst).count();
        let mut kept = 0;
        for index in 0..self.states.len() {
            let loss = rank(self.states[index], self.balances[index]);
            let takes_tie = loss == worst && ties > 0;
            (self.states[kept], self.balances[kept], links[kept]) =
                (self.states[index], self.balances[index], links[index]);
            ties -= usize::from(takes_tie);
            kept += usize::from(loss < worst || takes_tie);
        }
        self.states.truncate(beam);
        self.balances.truncate(beam);
    }
}
