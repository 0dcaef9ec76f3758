//! Which cases are tried, and in what order. All of it follows from the format and the seed.

use std::sync::OnceLock;

use mazeproof_frontend::sizes::Ladder;
use mazeproof_fuzz_gen::{Generator, Rng, count_every_problem, every_problem, step_limits};
use mazeproof_hard_cases::{Backtracker, extreme_problems, size_and_time, telling_problems};
use mazeproof_problem::{Ask, Format, Problem, interrupt};

use super::trial::Trial;
use super::{DEFAULT_DURATION, Settings};

/// Every maze is tried up to each of these cell counts in turn.
const SMALL_TIERS: [usize; 3] = [4, 6, 9];

const MAZES_IN_A_LOT: usize = 16;

/// Lots of the families before the next larger size is let in.
const LOTS_TO_WARM_UP: u64 = 6;

/// What a hunt of the default duration plans for plain walls.
const SMALLEST_PLAIN_CASES: f64 = 500_000.0;
const FAMILY_LOTS: f64 = 800.0;
const COMBINATION_CASES: f64 = 70_000.0;
const COMBINATION_CELLS: f64 = 10_000_000.0;

/// What it plans under other rules, where a file holds many cases and where it holds one.
const TELLING_CASES: [f64; 2] = [400.0, 200.0];
const SMALLEST_CASES: [f64; 2] = [20_000.0, 600.0];
const FAMILY_CASES: [f64; 2] = [8000.0, 4000.0];

/// Cases that are made together, on any thread.
pub(super) type Lot<'a> = Box<dyn FnOnce() -> Vec<Trial> + Send + 'a>;
pub(super) type Lots<'a> = Box<dyn Iterator<Item = Lot<'a>> + Send + 'a>;

/// It serves any number of programs, and makes its costly cases only once.
pub(crate) struct Plan<'a> {
    pub(super) format: &'a Format,
    pub(crate) settings: Settings,
    has_reference: bool,
    /// See [`Self::hurried`].
    pub(super) is_hurried: bool,
    ladder: Ladder,
    pub(super) made: Made,
    /// Whether the question is a yes or no about plain walls. Such cases are cheap, and a few
    /// thousand of the smallest show nearly every fault.
    pub(super) is_plain: bool,
}

/// Each is made when the first program gets to it.
#[derive(Default)]
pub(super) struct Made {
    telling: OnceLock<Vec<Trial>>,
    /// From the top of the ladder down.
    pub(super) rungs: [OnceLock<Vec<Trial>>; 24],
    pub(super) greatest: OnceLock<Vec<Trial>>,
    pub(super) wrong_parity: OnceLock<Vec<Trial>>,
    pub(super) slow_yes: OnceLock<Vec<Trial>>,
    pub(super) slowest: OnceLock<Vec<Trial>>,
}

/// Whether backtracking is soon done with the case, even if it lacks parity or the cell count.
pub(super) fn is_quick(Trial { problem, value, .. }: &Trial) -> bool {
    value.as_ref().is_none_or(|value| !Backtracker::PROGRAM.is_slow(problem, value))
}

fn lots<'a, L: FnOnce() -> Vec<Trial> + Send + 'a>(
    lots: impl Iterator<Item = L> + Send + 'a,
) -> Lots<'a> {
    Box::new(lots.map(|lot| Box::new(lot) as Lot<'a>))
}

impl<'a> Plan<'a> {
    pub(crate) fn new(format: &'a Format, has_reference: bool, settings: Settings) -> Self {
        let (whole, rules) = (Generator::new(format, settings.seed), format.rules());
        let is_plain =
            rules.plain_question().is_some() && rules.start.is_single() && rules.door.is_single();
        let ladder =
            if is_plain { Ladder::from_side(4, whole) } else { Ladder::mostly_small(whole) };
        Self {
            format,
            settings,
            has_reference,
            is_hurried: false,
            ladder,
            made: Made::default(),
            is_plain,
        }
    }

    /// For the hunt of a fix, which must not keep the user waiting. The cases of the ladder run side by side,
    /// and those that would take seconds are left out.
    pub(crate) fn hurried(self) -> Self {
        Self { is_hurried: true, ..self }
    }

    /// `count` is for the default duration.
    pub(super) fn scaled(&self, count: f64) -> u64 {
        (count * self.settings.duration.div_duration_f64(DEFAULT_DURATION)).ceil() as u64
    }

    pub(super) fn has_single_cases(&self) -> bool {
        self.format.bounds().cases == 1
    }

    pub(super) fn answered(
        &self,
        problems: impl IntoIterator<Item = Problem>,
        kind: &'static str,
    ) -> Vec<Trial> {
        let trial = |problem| Trial::new(problem, kind, self.has_reference);
        problems.into_iter().filter_map(trial).collect()
    }

    /// Makes the costliest cases of the floor ahead of time.
    pub(crate) fn prepare(&self) {
        self.telling();
        self.slowest();
    }

    /// Small cases that between them kill every planted fault, the most telling first.
    pub(crate) fn telling(&self) -> &[Trial] {
        let count = TELLING_CASES[usize::from(self.has_single_cases())] as usize;
        let find =
            || telling_problems(self.format, self.settings.seed, count, &interrupt::budget());
        self.made.telling.get_or_init(|| self.answered(find(), "telling"))
    }

    /// Every tiny maze with every time. Within a tier the shapes are mixed, to expose stale state.
    pub(super) fn smallest(&self) -> Lots<'_> {
        let (format, largest) = (self.format, SMALL_TIERS[SMALL_TIERS.len() - 1]);
        let usual = SMALLEST_CASES[usize::from(self.has_single_cases())];
        let most = match self.is_plain {
            true => SMALLEST_PLAIN_CASES,
            false => usual.max(self.scaled(usual) as f64),
        };
        let fits = |&cells: &usize| count_every_problem(format, cells) <= most;
        let most_cells = (1..=largest).take_while(fits).last().unwrap_or(0);
        let tier = move |tier: usize| {
            let fewest = tier.checked_sub(1).map_or(0, |before| SMALL_TIERS[before]);
            let is_new = |cases: &Vec<Problem>| {
                cases.first().is_some_and(|first| first.cells().len() > fewest)
            };
            let mut mazes: Vec<_> =
                every_problem(format, SMALL_TIERS[tier].min(most_cells)).filter(is_new).collect();
            // The simplest maze of all stays first: a program that fails on anything fails on it.
            Rng::new(self.settings.seed, u64::MAX - 1)
                .shuffle(mazes.get_mut(1..).unwrap_or_default());
            let mut mazes = mazes.into_iter().peekable();
            std::iter::from_fn(move || {
                mazes.peek()?;
                Some(mazes.by_ref().take(MAZES_IN_A_LOT).flatten().collect::<Vec<_>>())
            })
        };
        lots(
            (0..SMALL_TIERS.len())
                .flat_map(tier)
                .map(move |problems| move || self.answered(problems, "smallest")),
        )
    }

    /// Every family with aimed numbers. For plain walls the sizes grow at first, and then every
    /// other lot has the largest. Under other rules most mazes are small. They never end.
    pub(super) fn families(&self) -> Lots<'_> {
        if !self.is_plain {
            return lots((0..).map(move |index| {
                move || {
                    let (problems, family) = self.ladder.maze(index);
                    self.answered(problems, family)
                }
            }));
        }
        let levels = self.ladder.rungs() as u64;
        lots((0..).map(move |lot| {
            let level = match lot / LOTS_TO_WARM_UP {
                level if level < levels => level,
                _ if lot % 2 == 0 => levels - 1,
                _ => lot / 2 % levels,
            };
            move || self.family_lot(level as usize, lot)
        }))
    }

    /// How many lots of the families the duration buys.
    pub(super) fn family_lots(&self) -> usize {
        let cases = FAMILY_CASES[usize::from(self.has_single_cases())];
        let mazes = cases / self.ladder.top().per_maze() as f64;
        self.scaled(if self.is_plain { FAMILY_LOTS } else { mazes }) as usize
    }

    /// Lot number `lot` of mazes from one rung of the ladder of sizes.
    pub(super) fn family_lot(&self, level: usize, lot: u64) -> Vec<Trial> {
        let generator = self.ladder.rung(level);
        let cells = generator.format().bounds().largest().cell_count();
        // The budget is looked at between lots, so a lot of costly mazes has few.
        let is_exact = matches!(self.format.rules().ask, Ask::Exactly(_));
        let mazes = (if is_exact { 600 } else { 20_000 } / cells).clamp(1, MAZES_IN_A_LOT) as u64;
        let trials =
            |index| self.answered(generator.maze(index), generator.family_of(index).name());
        // An odd stride, so that lots of one maze go through the families too.
        (0..mazes).map(|maze| lot * (MAZES_IN_A_LOT as u64 + 1) + maze).flat_map(trials).collect()
    }

    /// For plain walls only. Unless it `is_brief`, a short duration buys as many as the default.
    pub(super) fn every_size_and_time(&self, is_brief: bool) -> Lots<'_> {
        if !self.is_plain {
            return Box::new(std::iter::empty());
        }
        let (format, bounds) = (self.format, self.format.bounds());
        let most_cells = bounds.largest().cell_count() as f64;
        let spans = [&bounds.rows, &bounds.cols, &step_limits(format, bounds.largest())]
            .map(|range| range.end().saturating_sub(*range.start()) as f64 + 1.0);
        // A maze has about a third of the cells of the largest.
        let cases = (16.0 * spans.iter().product::<f64>())
            .min(COMBINATION_CASES)
            .min(3.0 * COMBINATION_CELLS / most_cells);
        let in_a_lot = (20_000.0 / most_cells).clamp(1.0, 64.0) as u64;
        let least = if is_brief { 0 } else { cases as u64 };
        lots((0..self.scaled(cases).max(least).div_ceil(in_a_lot)).map(move |lot| {
            let indexes = lot * in_a_lot..(lot + 1) * in_a_lot;
            let problems =
                indexes.filter_map(|index| size_and_time(self.format, self.settings.seed, index));
            move || self.answered(problems, "every-size-and-time")
        }))
    }

    pub(super) fn extremes(&self) -> Lots<'_> {
        lots(
            extreme_problems(self.format, self.settings.seed)
                .map(move |problem| move || self.answered([problem], "extremes")),
        )
    }
}
