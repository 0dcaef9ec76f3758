//! Cases with great answers under a rule that we do not know. Great answers are what outgrow an infinity,
//! a bound on a loop, or the time of a method that starts anew at each step.
//!
//! Hill climbing on a large grid would need far too many steps. So it changes a small *motif* and the way in
//! which that is stretched, and asks for the answer at a middling size. Only the winners are drawn larger.

use std::cmp::Reverse;

use mazeproof_fuzz_gen::drawing::Sizes;
use mazeproof_fuzz_gen::{Generator, Rng};
use mazeproof_solver::problem::{Format, Problem};

use crate::extremes::Scalable;
use crate::mutator::Mutator;
use crate::stretch::{PERIOD, Stretch};

const STREAM: u64 = 1 << 60;

const RANDOM_MOTIFS: u64 = 8;
const MIDDLING_CELLS: usize = 1300;

/// Steps that every motif gets, however low it stands.
const FIRST_TURNS: usize = 16;

/// There are as many winners as have so many cells between them, within these bounds.
const CELLS_OF_THE_WINNERS: usize = 1_000_000;
const WINNERS: [usize; 2] = [2, 8];

/// An answer that grows faster when the side doubles may be a count of paths. A statement may promise that
/// such a count fits 32 bits, which no description can say.
const MAX_GROWTH: u64 = 24;

#[derive(Clone)]
struct Motif {
    problem: Problem,
    stretches: [Stretch; 3],
    /// Whether it is drawn a column short, for a rule that minds the parity of the grid.
    is_narrower: bool,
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
    let motifs = motifs(format, seed, middling).into_iter().take_while(|_| goes_on());
    let mut climbers = Vec::from_iter(motifs.map(|it| (climb.height(&it), it)));
    let count = climbers.len();
    for step in (0..).take_while(|_| count > 0 && goes_on()) {
        // After the first turns, those in the lead get most of the steps.
        let rank = if step < FIRST_TURNS * count {
            step % count
        } else {
            climbers.sort_by_key(|it| Reverse(it.0));
            (0..3).fold(count - 1, |last, _| climb.rng.within(0..=last))
        };
        let Some(next) = climb.varied(&climbers[rank].1) else { continue };
        let height = climb.height(&next);
        if height >= climbers[rank].0 {
            climbers[rank] = (height, next);
        }
    }
    climbers.sort_by_key(|it| Reverse(it.0));
    let count =
        (CELLS_OF_THE_WINNERS / format.bounds().most_cells().max(1)).clamp(WINNERS[0], WINNERS[1]);
    let winners = climbers.iter().filter(|it| it.0 > Some(1)).take(count);
    winners.map(|(_, motif)| climb.enlarged(motif, &sides)).collect()
}

/// They about double from a middling one to the longest, and differ by multiples of the period. There are none
/// if every grid is large.
fn sides(format: &Format) -> Vec<usize> {
    let sizes = Sizes::of(format);
    let has_small = format.bounds().smallest().cell_count() <= 2 * MIDDLING_CELLS;
    let Some(largest) = sizes.nearest([usize::MAX; 3]).filter(|_| has_small) else {
        return Vec::new();
    };
    let is_large =
        |side| sizes.nearest([side; 3]).is_some_and(|it| it.cell_count() > MIDDLING_CELLS);
    let halved = |&side: &usize| {
        let less = (side / 2 / PERIOD).max(1) * PERIOD;
        (is_large(side) && less < side).then(|| side - less)
    };
    let mut sides = Vec::from_iter(std::iter::successors(Some(largest.longest_side()), halved));
    sides.reverse();
    sides
}

fn motifs(format: &Format, seed: u64, middling: usize) -> Vec<Motif> {
    let sides = [4, 10].map(|side| side + middling.abs_diff(side) % 4);
    let patterns = Scalable::all(format).into_iter().flat_map(|pattern| {
        sides.into_iter().filter_map(move |side| pattern.draw(format, seed, side))
    });
    let generator = Generator::new(format, seed).with_cells_up_to(49);
    let random = (0..RANDOM_MOTIFS).filter_map(|index| generator.maze(index).pop());
    // A corridor stays unbroken if four of its lines are repeated.
    let stretches = [1, 4, 4].map(|lines| Stretch::Band { percent: 50, lines });
    let motif = |problem| Motif { problem, stretches, is_narrower: false };
    patterns.chain(random).map(motif).collect()
}

impl<A: FnMut(&Problem) -> Option<u64>> Climb<A> {
    fn varied(&mut self, motif: &Motif) -> Option<Motif> {
        let (rng, mut next) = (&mut self.rng, motif.clone());
        let first_axis = usize::from(motif.problem.shape().layers == 1);
        match rng.below(10) {
            0..=2 => next.problem = self.mutator.mutated(&motif.problem, rng)?,
            3..=6 => next.problem = self.mutator.recast(&motif.problem, rng)?,
            7 => {
                next.stretches = [(); 3].map(|()| Stretch::any(rng));
                next.is_narrower = rng.chance(30);
            }
            _ => next.stretches[rng.within(first_axis..=2)] = Stretch::any(rng),
        }
        Some(next)
    }

    /// Nothing for an answer so great that it may be a count of paths.
    fn height(&mut self, motif: &Motif) -> Option<u64> {
        let problem = self.draw(motif, self.middling)?;
        (self.answer)(&problem).filter(|&it| it <= (problem.cells().len() as u64).pow(2))
    }

    fn draw(&mut self, motif: &Motif, side: usize) -> Option<Problem> {
        let sides = [side, side, side - usize::from(motif.is_narrower)];
        self.mutator.stretched(&motif.problem, motif.stretches, sides, &mut self.rng)
    }

    /// It stops where the answer falls, or grows too fast.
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
