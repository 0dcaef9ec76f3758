//! The sizes of generated cases: those that the user asks for, or mostly small ones.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use mazeproof_fuzz_gen::Generator;
use mazeproof_problem::{Format, Problem};

/// The longest side on the lowest rung. It doubles from each rung to the next.
const SHORTEST_SIDE: usize = 5;

/// Draws from the top rung, when no rung has given a legal case.
const SPARE_DRAWS: u64 = 8;

/// In place of the format's.
pub struct Sizes {
    pub rows: Option<RangeInclusive<usize>>,
    pub cols: Option<RangeInclusive<usize>>,
}

impl Sizes {
    pub fn generator(&self, format: &Format, seed: u64) -> Result<Generator> {
        let generator = Generator::new(format, seed);
        if !self.are_given() {
            return Ok(generator);
        }
        let rows = self.rows.as_ref().unwrap_or(&format.bounds().rows).clone();
        let cols = self.cols.as_ref().unwrap_or(&format.bounds().cols).clone();
        generator.with_sizes(rows, cols).context("bad --rows or --cols")
    }

    pub fn are_given(&self) -> bool {
        self.rows.is_some() || self.cols.is_some()
    }
}

/// Generators for ever larger sizes, the last of which has the format's.
pub struct Ladder(Vec<Generator>);

impl Ladder {
    /// `whole` alone.
    pub fn of_one(whole: Generator) -> Self {
        Self(vec![whole])
    }

    /// With sides up to `shortest` on the lowest rung.
    pub fn from_side(shortest: usize, whole: Generator) -> Self {
        let longest = whole.format().bounds().largest().longest_side();
        let sides = std::iter::successors(Some(shortest), |side| Some(2 * side))
            .take_while(|&side| side < longest);
        let mut rungs: Vec<_> = whole.clone().ladder(sides).chain([whole]).collect();
        rungs.dedup_by(|next, last| next.format().bounds() == last.format().bounds());
        Self(rungs)
    }

    pub fn mostly_small(whole: Generator) -> Self {
        Self::from_side(SHORTEST_SIDE, whole)
    }

    pub fn rungs(&self) -> usize {
        self.0.len()
    }

    /// The top one, if there are not so many.
    pub fn rung(&self, rung: usize) -> &Generator {
        &self.0[rung.min(self.0.len() - 1)]
    }

    pub fn top(&self) -> &Generator {
        self.rung(usize::MAX)
    }

    /// The cases of maze number `index`, and its family. Half of all mazes come from the lowest
    /// rung. From the third on, each rung has a quarter of the mazes of the one below it, and so
    /// about as many cells.
    pub fn maze(&self, index: u64) -> (Vec<Problem>, &'static str) {
        let rarity = index.wrapping_add(1).trailing_zeros() as usize;
        // A rung may be too small for a legal case, and a family may seldom give one.
        let tries = (rarity.min(1 + rarity / 2)..).zip(0..self.rungs() as u64 + SPARE_DRAWS);
        let mut drawn = tries.map(|(rung, spare)| {
            let (generator, index) = (self.rung(rung), index.wrapping_add(spare << 48));
            (generator.maze(index), generator.family_of(index).name())
        });
        drawn.find(|(problems, _)| !problems.is_empty()).unwrap_or_default()
    }
}
