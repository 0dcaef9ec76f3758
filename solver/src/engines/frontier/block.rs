//! The sweep of one block, with a set of lengths for each state.
//!
//! All paths between two cells have lengths of one parity, so the sets hold *scores*: half-lengths.
//! A corridor scores half of its length less the colours (0 or 1) of its two junctions, and a
//! junction passed through scores its colour. Twice a path's score, plus the colours of the start
//! and the door, is then its length.

use super::bits;
use crate::engines::graph::{Graph, Port, Route, sums_by_exits};
use crate::engines::sweep::{BATCH, Layer, MEMORY_LIMIT, Mates, Plan, Step, USUAL_STATES};
use crate::{Exhausted, Meter, Metered, Steps};

/// A witness of a sweep so short keeps every cut.
const FEW_STEPS: usize = 64;

fn end_colours(graph: &Graph) -> usize {
    graph.colour(graph.start) + graph.colour(graph.door)
}

/// The lengths up to `limit` that the block's paths have, ascending.
pub(super) fn block_lengths<const WORDS: usize>(
    graph: &Graph,
    plan: &Plan,
    limit: Steps,
    meter: &mut Meter,
) -> Metered<Vec<Steps>> {
    let mut sweep = Sweep::<WORDS>::new(graph, limit.saturating_sub(end_colours(graph)) / 2);
    let (mut cut, mut spare) = (Cut::first(), Cut::first());
    for step in &plan.steps {
        sweep.advance(step, &cut, &mut spare, meter)?;
        std::mem::swap(&mut cut, &mut spare);
    }
    let lengths = bits::members(&sweep.finished).map(|score| 2 * score + end_colours(graph));
    Ok(lengths.take_while(|&length| length <= limit).collect())
}

/// A route of each of `lengths`, if the block has one. Keeps only every so many cuts on the way forward
/// and recomputes the rest on the way back, so memory grows with the square root of the steps.
pub(super) fn witnesses<const WORDS: usize>(
    graph: &Graph,
    plan: &Plan,
    lengths: impl Iterator<Item = Option<Steps>>,
    meter: &mut Meter,
) -> Metered<Vec<Option<Route>>> {
    let mut traces: Vec<_> = lengths.map(|length| Trace::<WORDS>::new(graph, length?)).collect();
    let top_score = traces.iter().flatten().map(|trace| trace.score).max().unwrap_or(0);
    let mut sweep = Sweep::<WORDS>::new(graph, top_score);
    let spacing = if plan.steps.len() <= FEW_STEPS { 1 } else { plan.steps.len().isqrt() };
    let mut history = vec![(0, Cut::first())];
    for after in 1..=plan.steps.len() {
        if traces.iter().flatten().all(|trace| trace.finished_after.is_some()) {
            break;
        }
        sweep.extend(plan, &mut history, meter)?;
        if (after - 1) % spacing != 0 {
            sweep.bytes_held -= history.remove(history.len() - 2).1.bytes();
        }
        for trace in traces.iter_mut().flatten() {
            let is_finished = bits::contains(&sweep.finished, trace.score);
            trace.finished_after = trace.finished_after.or(is_finished.then_some(after));
        }
    }
    traces.iter_mut().for_each(|trace| _ = trace.take_if(|it| it.finished_after.is_none()));
    let is_any_found = traces.iter().any(Option::is_some);
    while let Some((after, done)) = history.pop().filter(|&(after, _)| after > 0 && is_any_found) {
        sweep.bytes_held -= done.bytes();
        drop(done);
        while history[history.len() - 1].0 + 1 < after {
            sweep.extend(plan, &mut history, meter)?;
        }
        let (step, cut) = (&plan.steps[after - 1], &history[history.len() - 1].1);
        let scores = scores_by_exits(graph, step);
        for trace in traces.iter_mut().flatten().filter(|it| it.finished_after >= Some(after)) {
            meter.scan(4 * cut.states.len())?;
            let (state, exits) = cut.choice_that_gives(step, &scores, trace.state, trace.score);
            trace.route.include(graph, step.junction, exits);
            (trace.state, trace.score) = (Some(state), trace.score - scores[usize::from(exits)]);
        }
    }
    Ok(traces.into_iter().map(|trace| Some(trace?.route)).collect())
}

/// A route that is followed back through the cuts.
struct Trace<const WORDS: usize> {
    finished_after: Option<usize>,
    /// Its part after the current cut.
    route: Route,
    /// What the rest must come to. There is no state where the route is finished.
    state: Option<Mates<WORDS>>,
    score: usize,
}

impl<const WORDS: usize> Trace<WORDS> {
    /// Nothing if no score gives that length.
    fn new(graph: &Graph, length: Steps) -> Option<Self> {
        let score = length.checked_sub(end_colours(graph)).filter(|twice| twice % 2 == 0)? / 2;
        Some(Self { finished_after: None, route: Route::empty(graph), state: None, score })
    }
}

/// What each set of exits scores at a step. A corridor counts at the first of its junctions.
fn scores_by_exits(graph: &Graph, step: &Step) -> [usize; 16] {
    let colour = graph.colour(step.junction);
    let score = |direction| {
        let port = Port::new(step.junction, direction);
        let far_colour = || graph.colour(graph.far_end(port).junction());
        let is_onward = step.onward_exits & port.bit() != 0;
        if is_onward { (graph.length(port) - colour - far_colour()) / 2 } else { 0 }
    };
    let own = if graph.is_end(step.junction) { 0 } else { colour };
    let mut scores = sums_by_exits(own, std::array::from_fn(score));
    scores[0] = 0;
    scores
}

/// The states between two steps, each with the scores by which it can be reached.
#[derive(Default)]
struct Cut<const WORDS: usize> {
    states: Vec<Mates<WORDS>>,
    sets: Vec<u64>,
    /// No set holds a larger score that matters.
    highest: usize,
}

impl<const WORDS: usize> Cut<WORDS> {
    fn first() -> Self {
        Self { states: vec![Mates::NONE], sets: vec![1], highest: 0 }
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.sets[..])
    }

    fn entries(&self) -> impl Iterator<Item = (Mates<WORDS>, &[u64])> {
        self.states.iter().copied().zip(self.sets.chunks_exact(bits::words_for(self.highest)))
    }

    /// A state and its choice of exits that lead to `wanted` with `score`.
    fn choice_that_gives(
        &self,
        step: &Step,
        scores: &[usize; 16],
        wanted: Option<Mates<WORDS>>,
        score: usize,
    ) -> (Mates<WORDS>, u8) {
        let found = self.entries().find_map(|(state, set)| {
            let mut choice = None;
            step.expand(state, |exits, next| {
                let before = score.checked_sub(scores[usize::from(exits)]);
                if next == wanted && before.is_some_and(|before| bits::contains(set, before)) {
                    choice = Some((state, exits));
                }
            });
            choice
        });
        found.expect("every score of a state came from some choice in the cut before")
    }
}

struct Sweep<'a, const WORDS: usize> {
    graph: &'a Graph,
    /// Higher scores are of no interest.
    top_score: usize,
    /// The scores of the paths finished so far.
    finished: Vec<u64>,
    layer: Layer<WORDS>,
    /// The size of the cuts that are kept for a witness.
    bytes_held: usize,
}

impl<'a, const WORDS: usize> Sweep<'a, WORDS> {
    fn new(graph: &'a Graph, top_score: usize) -> Self {
        let bytes_held = Cut::<WORDS>::first().bytes();
        Self { graph, top_score, finished: Vec::new(), layer: Layer::default(), bytes_held }
    }

    /// Appends the next cut to a list of cuts, each with the number of steps before it.
    fn extend(
        &mut self,
        plan: &Plan,
        history: &mut Vec<(usize, Cut<WORDS>)>,
        meter: &mut Meter,
    ) -> Metered<()> {
        let (at, cut) = &history[history.len() - 1];
        let mut next = Cut::default();
        self.advance(&plan.steps[*at], cut, &mut next, meter)?;
        self.bytes_held += next.bytes();
        history.push((at + 1, next));
        Ok(())
    }

    fn advance(
        &mut self,
        step: &Step,
        cut: &Cut<WORDS>,
        next: &mut Cut<WORDS>,
        meter: &mut Meter,
    ) -> Metered<()> {
        let scores = scores_by_exits(self.graph, step);
        next.highest = self.top_score.min(cut.highest + scores[15]);
        let words = bits::words_for(next.highest);
        let most = cut.states.len() * step.most_choices();
        let bytes_next = most * (Layer::<WORDS>::BYTES_PER_STATE + 8 * words);
        if self.bytes_held + cut.bytes() + bytes_next > MEMORY_LIMIT {
            return Err(Exhausted);
        }
        self.finished.resize(words.max(self.finished.len()), 0);
        self.layer.reset(most);
        next.sets.clear();
        next.sets.reserve(most.min(USUAL_STATES));
        // Most sets fit one word, and a copy of the loop that knows so is much shorter.
        match words {
            1 => self.expand((step, &scores), (cut, 1), (&mut next.sets, 1), meter)?,
            _ => self.expand(
                (step, &scores),
                (cut, bits::words_for(cut.highest)),
                (&mut next.sets, words),
                meter,
            )?,
        }
        std::mem::swap(&mut next.states, &mut self.layer.states);
        Ok(())
    }

    /// Puts the successors of `cut` into the layer, and their scores into `sets`. Each has the words of a set.
    #[inline(always)]
    fn expand(
        &mut self,
        (step, scores): (&Step, &[usize; 16]),
        (cut, words_before): (&Cut<WORDS>, usize),
        (sets, words): (&mut Vec<u64>, usize),
        meter: &mut Meter,
    ) -> Metered<()> {
        let batch = (BATCH / words).max(1);
        for (number, (&state, set)) in
            cut.states.iter().zip(cut.sets.chunks_exact(words_before)).enumerate()
        {
            if number % batch == 0 {
                meter.scan((cut.states.len() - number).min(batch) * (4 + words))?;
            }
            let lowest = bits::least(set);
            step.expand(
                state,
                #[inline(always)]
                |exits, successor| {
                    let score = scores[usize::from(exits) % 16];
                    if lowest + score > self.top_score {
                        return;
                    }
                    let target = match successor.map(|state| self.layer.find_or_add(state)) {
                        None => &mut self.finished[..],
                        Some(Some(known)) => &mut sets[known * words..][..words],
                        Some(None) => {
                            let end = sets.len();
                            (0..words).for_each(|_| sets.push(0));
                            &mut sets[end..][..words]
                        }
                    };
                    bits::add_raised(target, set, score);
                },
            );
        }
        Ok(())
    }
}
