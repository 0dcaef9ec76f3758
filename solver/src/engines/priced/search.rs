//! A frontier search for a long route, which drops every state whose reduced cost is too high.
//!
//! A state that costs more than the headroom leads to no route that is long enough, and of two
//! partial routes with one state the better suffices. Those two ways of pruning miss nothing. A
//! third, the beam, may: a search that had to use it can still find a route, but proves nothing.

use super::prices::{MOVE, Value};
use super::reduced_costs::ReducedCosts;
use crate::engines::graph::{Graph, Route};
use crate::engines::sweep::{
    BATCH, Layer, MEMORY_LIMIT, Mates, Plan, USUAL_STATES, with_mates_for,
};
use crate::{Exhausted, Meter, Metered};

/// Prices cannot see that many open pieces are hard to join into one path, so the beam counts this
/// against a state for each corridor that it uses across the frontier. On mazes from 24x24 to 64x64,
/// that finds the longest paths in little more than half the time.
const CROSSING_HANDICAP: Value = MOVE / 16;

/// What a search may keep.
#[derive(Clone, Copy)]
pub(in crate::engines) struct Pruning {
    /// The most that a route may cost.
    pub headroom: Value,
    /// About the most states at one frontier. At least 1.
    pub beam: usize,
}

pub(in crate::engines) struct Found {
    /// The route with the least cost among those met.
    pub route: Option<Route>,
    /// Whether the beam dropped nothing. Then no route costs less than `route`, and if there is
    /// none, every route costs more than the headroom.
    pub exhaustive: bool,
}

/// Looks for the route with the least cost.
pub(in crate::engines) fn cheapest_route(
    graph: &Graph,
    plan: &Plan,
    costs: &impl ReducedCosts,
    pruning: Pruning,
    meter: &mut Meter,
) -> Metered<Found> {
    with_mates_for!(plan, search(graph, plan, costs, pruning, meter))
}

/// How a state was reached: the number of the state before it, and the exits chosen.
#[derive(Clone, Copy)]
struct BackPointer(u32);

impl BackPointer {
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

/// The pointers of all frontiers in one list, and where those of each step begin.
struct Trail {
    pointers: Vec<BackPointer>,
    firsts: Vec<usize>,
}

impl Trail {
    /// The route that ends by `pointer` at step `last`.
    fn route(&self, graph: &Graph, plan: &Plan, last: usize, mut pointer: BackPointer) -> Route {
        let mut route = Route::empty(graph);
        route.include(graph, plan.steps[last].junction, pointer.exits());
        for at in (0..last).rev() {
            pointer = self.pointers[self.firsts[at] + pointer.parent()];
            route.include(graph, plan.steps[at].junction, pointer.exits());
        }
        route
    }
}

/// The states at one frontier, with the best tally of each.
struct Frontier<const WORDS: usize, Tally> {
    states: Vec<Mates<WORDS>>,
    tallies: Vec<Tally>,
}

fn search<const WORDS: usize>(
    graph: &Graph,
    plan: &Plan,
    costs: &impl ReducedCosts,
    Pruning { mut headroom, beam }: Pruning,
    meter: &mut Meter,
) -> Metered<Found> {
    let (mut frontier, mut layer) = (Frontier::<WORDS, _>::first(), Layer::<WORDS>::default());
    let (pointers, firsts) =
        (Vec::with_capacity(4 * USUAL_STATES), Vec::with_capacity(plan.steps.len()));
    let (mut tallies, mut reduced_costs, mut trail) =
        (Vec::with_capacity(USUAL_STATES), Vec::new(), Trail { pointers, firsts });
    let (mut finish, mut exhaustive) = (None, true);
    let bytes_each = 2 * (Layer::<WORDS>::BYTES_PER_STATE + size_of_val(&frontier.tallies[0]));
    for (at, step) in plan.steps.iter().enumerate() {
        let most = frontier.states.len() * step.most_choices();
        if size_of_val(&trail.pointers[..]) + most * bytes_each > MEMORY_LIMIT {
            return Err(Exhausted);
        }
        let first = trail.pointers.len();
        trail.firsts.push(first);
        layer.reset(most);
        tallies.clear();

        for (parent, (&state, &before)) in frontier.states.iter().zip(&frontier.tallies).enumerate()
        {
            if parent % BATCH == 0 {
                meter.scan((frontier.states.len() - parent).min(BATCH) * (6 + WORDS))?;
            }
            step.expand(
                state,
                #[inline(always)]
                |exits, successor| {
                    let (tally, pointer) =
                        (costs.charge(before, at, exits), BackPointer::new(parent, exits));
                    if costs.cost(tally) > headroom {
                        return;
                    }
                    match successor.map(|state| layer.find_or_add(state)) {
                        Some(None) => {
                            tallies.push(tally);
                            trail.pointers.push(pointer);
                        }
                        Some(Some(known)) if costs.beats(tally, tallies[known]) => {
                            (tallies[known], trail.pointers[first + known]) = (tally, pointer);
                        }
                        None if costs.final_cost(tally, at) <= headroom => {
                            (headroom, finish) =
                                (costs.final_cost(tally, at) - 1, Some((at, pointer)));
                        }
                        _ => {}
                    }
                },
            );
        }
        std::mem::swap(&mut frontier.states, &mut layer.states);
        std::mem::swap(&mut frontier.tallies, &mut tallies);
        // A little play in the beam spares most steps the cost of a selection.
        if frontier.states.len() > beam.saturating_add(beam / 4) {
            exhaustive = false;
            meter.scan(2 * frontier.states.len())?;
            frontier.keep_best(costs, beam, &mut trail.pointers[first..], &mut reduced_costs);
            trail.pointers.truncate(first + beam);
        }
    }
    let route = finish.map(|(last, pointer)| trail.route(graph, plan, last, pointer));
    Ok(Found { route, exhaustive })
}

impl<const WORDS: usize, Tally: Copy + Default> Frontier<WORDS, Tally> {
    fn first() -> Self {
        let (states, tallies) =
            (Vec::with_capacity(USUAL_STATES), Vec::with_capacity(USUAL_STATES));
        let mut first = Self { states, tallies };
        first.states.push(Mates::NONE);
        first.tallies.push(Tally::default());
        first
    }

    /// Keeps the `beam` most promising states, and moves their pointers to the front.
    fn keep_best(
        &mut self,
        costs: &impl ReducedCosts<Tally = Tally>,
        beam: usize,
        pointers: &mut [BackPointer],
        reduced_costs: &mut Vec<Value>,
    ) {
        reduced_costs.clear();
        let rank = |state: Mates<WORDS>, tally| {
            costs.cost(tally) + CROSSING_HANDICAP * Value::from(state.crossings())
        };
        reduced_costs.extend(
            self.states.iter().zip(&self.tallies).map(|(&state, &tally)| rank(state, tally)),
        );
        let (better, &mut worst, _) = reduced_costs.select_nth_unstable(beam - 1);
        let mut ties = 1 + better.iter().filter(|&&cost| cost == worst).count();
        let mut kept = 0;
        for index in 0..self.states.len() {
            let cost = rank(self.states[index], self.tallies[index]);
            let takes_tie = cost == worst && ties > 0;
            (self.states[kept], self.tallies[kept], pointers[kept]) =
                (self.states[index], self.tallies[index], pointers[index]);
            ties -= usize::from(takes_tie);
            kept += usize::from(cost < worst || takes_tie);
        }
        self.states.truncate(beam);
        self.tallies.truncate(beam);
    }
}
