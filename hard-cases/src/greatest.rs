//! Cases with great answers under a rule that we do not know. Great answers are what outgrow an infinity,
//! a bound on a loop, or the time of a method that starts anew at each step.
//!
//! Hill climbing on a large grid would need far too many steps. So it changes a small *motif* and the way in
//! which that is stretched, and asks for the answer at a middling size. Only the winners are drawn larger.

use mazeproof_fuzz_gen::drawing::Sizes;
use mazeproof_fuzz_gen::{Generator, Rng};
use mazeproof_solver::problem::{Format, Problem};

use crate::extremes::Scalable;
use crate::mutator::Mutator;
use crate::stretch::{PERIOD, Stretch};

const STREAM: u64 = 1 << 60;

const RANDOM_MOTIFS: u64 = 8;
const MIDDLING_CELLS: usize = 1300;
const WINNERS: usize = 2;

/// An answer that grows faster when the side doubles may be a count of paths. A statement may promise that
/// such a count fits 32 bits, which no description can say.
const MAX_GROWTH: u64 = 24;

#[derive(Clone)]
struct Motif {
    problem: Problem,
    stretches: [Stretch; 3],
}

struct Climb<A> {
    mutator: Mutator,
    rng: Rng,
    answer: A,
    middling: usize,
}

/// For each of a few motifs, its cases from a middling size up. `answer` gives nothing for a case that it
/// cannot answer. The climb lasts while `goes_on`.
pub fn greatest_answers(
    format: &Format,
    seed: u64,
    answer: impl FnMut(&Problem) -> Option<u64>,
    goes_on: impl Fn() -> bool,
) -> Vec<Vec<Problem>> {
    let sides = sides(format);
    let Some(&middling) = sides.first() else { return Vec::new() };
    let mut climb =
        Climb { mutator: Mutator::new(format), rng: Rng::new(seed, STREAM), answer, middling };
    let mut climbers =
        Vec::from_iter(motifs(format, seed, middling).into_iter().map(|it| (None, it)));
    while goes_on() && !climbers.is_empty() {
        // Those in the lead get most of the steps.
        let rank = (0..3).fold(climbers.len() - 1, |last, _| climb.rng.within(0..=last));
        let (height, motif) = &mut climbers[rank];
        let Some(next) = climb.varied(motif) else { continue };
        let reached = climb.height(&next);
        if reached >= *height {
            (*height, *motif) = (reached, next);
            climbers.sort_by_key(|it| std::cmp::Reverse(it.0));
        }
    }
    climbers.dedup_by_key(|it| it.0);
    let winners = climbers.iter().filter(|it| it.0 > Some(1)).take(WINNERS);
    winners.map(|(_, motif)| climb.enlarged(motif, &sides)).collect()
}

/// They about double from a middling one to the longest, and differ by multiples of the period.
fn sides(format: &Format) -> Vec<usize> {
    let sizes = Sizes::of(format);
    let Some(largest) = sizes.nearest([usize::MAX; 3]) else { return Vec::new() };
    let is_large =
        |side| sizes.nearest([side; 3]).is_some_and(|it| it.cell_count() > MIDDLING_CELLS);
    let halved = |&side: &usize| {
        let less = (side / 2 / PERIOD).max(1) * PERIOD;
        (is_large(side) && less < side).then(|| side - less)
    };
    let longest = largest.layers.max(largest.rows).max(largest.cols);
    let mut sides = Vec::from_iter(std::iter::successors(Some(longest), halved));
    sides.reverse();
    sides
}

fn motifs(format: &Format, seed: u64, middling: usize) -> Vec<Motif> {
    let sides = [4, 8].map(|side| side + middling % 4);
    let patterns = Scalable::all(format).into_iter().flat_map(|pattern| {
        sides.into_iter().filter_map(move |side| pattern.draw(format, seed, side))
    });
    let generator = Generator::new(format, seed).with_cells_up_to(49);
    let random = (0..RANDOM_MOTIFS).filter_map(|index| generator.maze(index).pop());
    // This keeps a corridor one.
    let stretches = [1, 4, 1].map(|lines| Stretch::Band { percent: 50, lines });
    let motif = |problem| Motif { problem, stretches };
    patterns.chain(random).map(motif).collect()
}

impl<A: FnMut(&Problem) -> Option<u64>> Climb<A> {
    fn varied(&mut self, Motif { problem, stretches }: &Motif) -> Option<Motif> {
        let (rng, mut stretches) = (&mut self.rng, *stretches);
        let problem = match rng.below(10) {
            0..=2 => self.mutator.mutated(problem, rng)?,
            3..=6 => self.mutator.recast(problem, rng)?,
            7 => {
                stretches = [(); 3].map(|()| Stretch::any(rng));
                problem.clone()
            }
            _ => {
                stretches[rng.within(usize::from(problem.shape().layers == 1)..=2)] =
                    Stretch::any(rng);
                problem.clone()
            }
        };
        Some(Motif { problem, stretches })
    }

    fn height(&mut self, motif: &Motif) -> Option<u64> {
        let problem = self.draw(motif, self.middling)?;
        (self.answer)(&problem).filter(|&it| it <= (problem.cells().len() as u64).pow(2))
    }

    fn draw(&mut self, motif: &Motif, side: usize) -> Option<Problem> {
        self.mutator.stretched(&motif.problem, motif.stretches, side, &mut self.rng)
    }

    /// It stops where the answer ceases to grow, or grows too fast.
    fn enlarged(&mut self, motif: &Motif, sides: &[usize]) -> Vec<Problem> {
        let mut allowed = 0..=u64::MAX;
        let draw = |&side: &usize| {
            let problem = self.draw(motif, side)?;
            let answer = (self.answer)(&problem).filter(|it| allowed.contains(it))?;
            allowed = answer..=answer.saturating_mul(MAX_GROWTH).min(i32::MAX as u64);
            Some(problem)
        };
        sides.iter().map_while(draw).collect()
    }
}
