//! A pool of cases, with the runs of them that kill each fault.

use std::collections::BTreeMap;
use std::ops::Range;

use mazeproof_fuzz_gen::{Fault, shrink};
use mazeproof_solver::Budget;
use mazeproof_solver::problem::{Ask, Format, Legality, Problem, Value, solve_value};

use super::aspect::{Aspect, Scale, pick_greedily};
use super::pool::{Pool, Rung};
use super::traits;
use crate::extremes::MAX_CHEAP_CELLS;

/// Further pools are searched for a fault that fewer cases than this kill.
const ENOUGH_KILLERS: usize = 6;
const FURTHER_POOLS: u64 = 6;

/// The pools of a suite, each rung as its longest side, the most cells of a grid, and its cases.
const RUNGS: &[Rung] = &[(4, 24, 240), (7, 64, 600), (11, 150, 400), (24, 600, 60)];
const FURTHER_RUNGS: &[Rung] = &[(6, 40, 400), (9, 100, 400)];

/// Those of the telling cases. The faults of an exact length backtrack, so they get smaller grids.
const TELLING_RUNGS: &[Rung] = &[(4, 24, 120), (7, 64, 300), (11, 130, 160)];
const EXACT_TELLING_RUNGS: &[Rung] = &[(3, 9, 100), (4, 16, 300), (5, 25, 60)];

/// How widely to look.
struct Scope {
    rungs: Vec<Rung>,
    with_extremes: bool,
    further_rungs: Vec<Rung>,
    further_pools: u64,
    /// The most cases in a run.
    longest: usize,
}

impl Scope {
    fn of_a_suite(format: &Format) -> Self {
        let mut scope = Self {
            rungs: RUNGS.into(),
            with_extremes: false,
            further_rungs: FURTHER_RUNGS.into(),
            further_pools: FURTHER_POOLS,
            longest: format.bounds().cases.min(2),
        };
        // A yes or no about bare walls is cheap and hides much, so it gets more and larger cases.
        if format.rules().plain_question().is_some() {
            let largest = format.bounds().largest();
            let longest = largest.rows.max(largest.cols).min(MAX_CHEAP_CELLS.isqrt());
            let sides = std::iter::successors(Some(longest), |side| {
                (*side > 4).then_some(side * 2 / 5 + 1)
            });
            // Aiming an exact length means finding all of a maze's lengths, at a steeply rising cost.
            let cells = |side| match format.rules().ask {
                Ask::Exactly(_) if side > 7 => 50_000,
                Ask::Exactly(_) => 110_000,
                _ => 2_000_000,
            };
            scope.rungs = sides
                .map(|side| (side, side * side, 3000.min(cells(side) / side / side)))
                .collect();
            scope.with_extremes = largest.cell_count() <= MAX_CHEAP_CELLS;
        }
        scope
    }
}

/// A pool of cases, and for each fault the runs of them that kill it.
pub struct Cover<'a> {
    pub(super) format: &'a Format,
    pub(super) seed: u64,
    pub(super) budget: Budget,
    pub(super) pool: Pool,
    killers: Vec<Killers>,
    /// The sides of squares with as many cells as the pool's smallest and largest cases.
    sides: [usize; 2],
}

struct Killers {
    fault: Fault,
    variant: usize,
    runs: Vec<Range<usize>>,
}

/// Whether `fault` gives a wrong answer on a file. Running out of time does not count.
pub fn kills(fault: Fault, problems: &[Problem], values: &[Value]) -> bool {
    let said = fault.values_knowing(0, problems, values).into_iter();
    said.zip(values).any(|(said, right)| said.is_some_and(|said| said != *right))
}

/// The few cases that say most about a program: at most `count` small legal ones, in the order in
/// which a suite would pick them. Only an interruption of `budget` matters.
pub fn telling_problems(format: &Format, seed: u64, count: usize, budget: &Budget) -> Vec<Problem> {
    let is_exact = matches!(format.rules().ask, Ask::Exactly(_));
    let rungs = if is_exact { EXACT_TELLING_RUNGS } else { TELLING_RUNGS };
    let scope = Scope {
        rungs: rungs.into(),
        with_extremes: false,
        further_rungs: rungs.into(),
        further_pools: (!is_exact).into(),
        longest: 1,
    };
    let cover = Cover::search_within(format, &Fault::of(format), &scope, seed, budget);
    let picks = pick_greedily(&cover.aspects_of_cases(), count, |_| true).into_iter();
    picks.map(|(index, _)| cover.pool.problems[index].clone()).collect()
}

impl<'a> Cover<'a> {
    /// Looks for cases that kill `faults`. Only an interruption of `budget` matters.
    pub fn search(format: &'a Format, faults: &[Fault], seed: u64, budget: &Budget) -> Self {
        Self::search_within(format, faults, &Scope::of_a_suite(format), seed, budget)
    }

    fn search_within(
        format: &'a Format,
        faults: &[Fault],
        scope: &Scope,
        seed: u64,
        budget: &Budget,
    ) -> Self {
        let longest = scope.longest;
        let mut pool = Pool::gather(format, &scope.rungs, scope.with_extremes, (seed, 0), budget);
        let mut killers = Vec::new();
        for &fault in faults {
            for variant in 0..fault.variants() {
                let runs = pool.killers(fault, variant, longest, budget);
                killers.push(Killers { fault, variant, runs });
            }
        }
        for round in 1..=scope.further_pools {
            // A variant that no pool kills may be right after all, so it gets one more chance only.
            let is_hopeful = |it: &Killers| round == 1 || !it.runs.is_empty();
            let rare = killers.iter_mut().filter(|found| found.runs.len() < ENOUGH_KILLERS);
            let rare: Vec<_> = rare.filter(|it| it.variant == 0 || is_hopeful(it)).collect();
            if rare.is_empty() || budget.is_interrupted() {
                break;
            }
            let further = Pool::gather(format, &scope.further_rungs, false, (seed, round), budget);
            for Killers { fault, variant, runs } in rare {
                let found = further.killers(*fault, *variant, longest, budget);
                runs.extend(found.into_iter().map(|run| pool.adopt(&further, run)));
            }
        }
        let sides = pool.problems.iter().map(|problem| problem.cells().len().isqrt());
        let sides = [sides.clone().min(), sides.max()].map(Option::unwrap_or_default);
        Self { format, seed, budget: *budget, pool, killers, sides }
    }

    fn scale(&self, problem: &Problem) -> Scale {
        let ([least, most], side) = (self.sides, problem.cells().len().isqrt());
        (side.saturating_sub(least + 1) * 4 / (most - least).max(1)).min(3)
    }

    /// A small file that kills `fault`, if the search met one.
    pub fn killer(&self, fault: Fault) -> Option<Vec<Problem>> {
        let Killers { runs, .. } =
            self.killers.iter().find(|found| found.fault.name() == fault.name())?;
        let cells = |run: &&[Problem]| run.iter().map(|it| it.cells().len()).sum::<usize>();
        let smallest = runs.iter().map(|run| &self.pool.problems[run.clone()]).min_by_key(cells)?;
        let (rules, budget) = (self.format.rules(), self.budget.with_work_limit(1 << 24));
        let still_kills = |problems: &[Problem]| {
            let values: Result<Vec<_>, _> =
                problems.iter().map(|problem| solve_value(rules, problem, &budget)).collect();
            values.is_ok_and(|values| kills(fault, problems, &values))
        };
        let admits = |problem: &Problem| self.format.violation(problem).is_none();
        Some(shrink(smallest.to_vec(), &admits, 500, still_kills))
    }

    fn kill_aspects(&self, killers: &Killers, last: usize) -> Vec<Aspect> {
        let (name, problem) = (killers.fault.name(), &self.pool.problems[last]);
        match killers.variant {
            0 => vec![Aspect::Kills(name), Aspect::KillsAtSize(name, self.scale(problem))],
            variant => vec![Aspect::KillsVariant(name, variant)],
        }
    }

    /// For each case of the pool, what it is good for alone.
    pub(super) fn aspects_of_cases(&self) -> Vec<Vec<Aspect>> {
        let Pool { problems, values, families, .. } = &self.pool;
        let mut lengths = traits::Lengths::new();
        let of_case = |(index, problem): (usize, &Problem)| {
            let yes = self.pool.is_yes(index);
            let mut found =
                traits::aspects(problem, values.get(index), self.scale(problem), &mut lengths);
            found.extend(families[index].map(|family| Aspect::Family(family, yes)));
            found
        };
        let described = problems.iter().enumerate().take_while(|_| !self.budget.is_interrupted());
        let mut all: Vec<_> = described.map(of_case).collect();
        all.resize(problems.len(), Vec::new());
        for killers in &self.killers {
            for run in killers.runs.iter().filter(|run| run.len() == 1) {
                all[run.start].extend(self.kill_aspects(killers, run.start));
            }
        }
        all
    }

    /// At most `count` pairs whose second case is answered wrongly only after the first.
    pub(super) fn sequences(
        &self,
        count: usize,
        admits: impl Fn(&Problem) -> bool,
    ) -> Vec<&[Problem]> {
        let mut by_start: BTreeMap<usize, Vec<Aspect>> = BTreeMap::new();
        for killers in &self.killers {
            for run in killers.runs.iter().filter(|run| run.len() == 2) {
                let shown = by_start.entry(run.start).or_default();
                shown.extend(self.kill_aspects(killers, run.start + 1));
            }
        }
        let (starts, shown): (Vec<usize>, Vec<_>) = by_start.into_iter().unzip();
        let pair = |index: usize| &self.pool.problems[starts[index]..][..2];
        let picks = pick_greedily(&shown, count, |index| pair(index).iter().all(&admits));
        picks.into_iter().map(|(index, _)| pair(index)).collect()
    }
}
