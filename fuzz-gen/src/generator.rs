//! Grid number k of any format, with its cases: a pure function of the settings, the seed and k.

use std::fmt;
use std::ops::RangeInclusive;

use mazeproof_solver::problem::{End, Format, Problem};
use mazeproof_solver::{Case, MAX_CELLS};

use crate::Family;
use crate::drawing::{CASES_PER_MAZE, Palette, Sizes, aim_numbers, draw, has_aim, time};
use crate::rng::Rng;

/// After so many grids in a row without a legal case, the format is taken to have none.
const MAX_MISSES: usize = 50;

/// The grids that are drawn to find out why none is legal.
const GRIDS_EXAMINED: u64 = 9;

/// The ranges of rows and columns hold no maze that may exist.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoSuchSize;

impl fmt::Display for NoSuchSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sizes must be 1 or more, and the largest maze must have 2 to {MAX_CELLS} cells")
    }
}

impl std::error::Error for NoSuchSize {}

/// A repeatable supply of legal cases for one format, in which its mechanics matter.
///
/// ```
/// use mazeproof_fuzz_gen::Generator;
/// use mazeproof_solver::problem::{Legality, Format};
///
/// let format = Format::named("hdu-1429").expect("it is built in");
/// let generator = Generator::new(format, 7).with_sizes(2..=6, 2..=6)?;
/// assert!(generator.problems().take(100).all(|problem| format.violation(&problem).is_none()));
/// # Ok::<(), mazeproof_fuzz_gen::NoSuchSize>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    palette: Palette,
    sizes: Sizes,
    family: Option<Family>,
    seed: u64,
}

impl Generator {
    /// Cases of every family, within the format's limits.
    pub fn new(format: &Format, seed: u64) -> Self {
        Self { palette: Palette::new(format), sizes: Sizes::of(format), family: None, seed }
    }

    /// Other sizes than the format's. Past its limits, the moves that a yes or no allows may grow
    /// with the cells. A size that the input does not give stays fixed.
    pub fn with_sizes(
        self,
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
    ) -> Result<Self, NoSuchSize> {
        let mut format = self.format().with_sizes(rows, cols).ok_or(NoSuchSize)?;
        let (rules, before) = (self.format().rules(), self.format().bounds().largest());
        let largest = format.bounds().largest();
        if let Some(index) = rules.plain_question().and(time(rules)).and_then(|time| time.number)
            && (largest.rows > before.rows || largest.cols > before.cols)
        {
            let (span, cells) = (&format.bounds().numbers[index].span, largest.cell_count() as u64);
            if *span.at(largest).end() < cells {
                format = format.with_span(index, *span.at(before).start()..=cells);
            }
        }
        let mut sizes = Sizes::of(&format);
        sizes.along[0] = self.sizes.along[0].clone();
        let fits = sizes.nearest([1; 3]).is_some_and(|shape| shape.cell_count() <= MAX_CELLS);
        if !fits || ([rules.start, rules.door] == [End::ONE_SYMBOL; 2] && largest.cell_count() < 2)
        {
            return Err(NoSuchSize);
        }
        Ok(Self { palette: Palette::new(&format), sizes, ..self })
    }

    /// Mazes of one family only.
    #[must_use]
    pub fn with_family(self, family: Family) -> Self {
        Self { family: Some(family), ..self }
    }

    /// For each of `sides`, this generator with no side longer than that or than its least.
    pub fn ladder(self, sides: impl Iterator<Item = usize>) -> impl Iterator<Item = Self> {
        sides.filter_map(move |side| {
            let [layers, rows, cols] = (self.sizes.along.clone())
                .map(|range| *range.start()..=side.clamp(*range.start(), *range.end()));
            let mut rung = self.clone();
            rung.sizes.along[0] = layers;
            rung.with_sizes(rows, cols).ok()
        })
    }

    /// Grids of no more than `most` cells, or than the smallest has.
    pub fn with_cells_up_to(self, most: usize) -> Self {
        Self { sizes: self.sizes.with_cells_up_to(most), ..self }
    }

    /// The format, with this generator's limits.
    pub fn format(&self) -> &Format {
        &self.palette.format
    }

    /// How many cases share a grid: several where a named number is worth aiming, otherwise 1.
    pub fn per_maze(&self) -> usize {
        if has_aim(self.format().rules()) { CASES_PER_MAZE } else { 1 }
    }

    /// The family of grid number `index`.
    pub fn family_of(&self, index: u64) -> Family {
        self.family.unwrap_or_else(|| Family::ALL[(index % Family::ALL.len() as u64) as usize])
    }

    /// The cases of grid number `index`, counted from 0. None if no legal case could be made.
    pub fn maze(&self, index: u64) -> Vec<Problem> {
        let mut rng = Rng::new(self.seed, index);
        match draw(&self.palette, &self.sizes, self.family_of(index), &mut rng) {
            Ok(problem) if self.per_maze() > 1 => aim_numbers(&mut rng, &problem),
            drawn => drawn.into_iter().collect(),
        }
    }

    /// The cases of grid 0, then those of grid 1, and so on. They end only if many grids in a row
    /// have no legal case.
    pub fn problems(&self) -> impl Iterator<Item = Problem> + '_ {
        until_barren((0..).map(|index| self.maze(index)))
    }

    /// Those of the [`Self::problems`] that ask a yes or no about one maze of plain walls.
    pub fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        until_barren(
            (0..).map(|index| self.maze(index).iter().filter_map(Problem::to_case).collect()),
        )
    }

    /// The commonest reason why a drawn grid is not legal. Nothing if the first few have a legal one.
    pub fn usual_flaw(&self) -> Option<String> {
        let mut flaws = Vec::new();
        for index in 0..GRIDS_EXAMINED {
            let (family, mut rng) = (self.family_of(index), Rng::new(self.seed, index));
            flaws.extend(draw(&self.palette, &self.sizes, family, &mut rng).err()?);
        }
        flaws.iter().max_by_key(|&one| flaws.iter().filter(|&other| other == one).count()).cloned()
    }
}

fn until_barren<T>(grids: impl Iterator<Item = Vec<T>>) -> impl Iterator<Item = T> {
    let grids = grids.scan(0, |misses, cases| {
        *misses = if cases.is_empty() { *misses + 1 } else { 0 };
        (*misses < MAX_MISSES).then_some(cases)
    });
    grids.fuse().flatten()
}
