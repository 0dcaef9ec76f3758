//! The cases that a suite is chosen from, and the faults that each of them kills.

use std::collections::HashSet;
use std::ops::Range;

use mazeproof_fuzz_gen::drawing::effort;
use mazeproof_fuzz_gen::{Fault, Generator, Rng};
use mazeproof_solver::problem::{Format, Problem, Unsolved, Value, solve_value};
use mazeproof_solver::{Budget, Case, Question};

use crate::extremes::extreme_problems;
use crate::slow_cases::Backtracker;

/// A case that takes more work than this is no fair test.
const WORK_TO_ANSWER: u64 = 30_000_000;

/// Cases share a file only up to this effort. Every fault has to answer them, too.
const MAX_EFFORT: u64 = 1 << 21;

/// The search for a fault's killers ends at this many. Its other variants get a shorter look.
const PLENTY_OF_KILLERS: usize = 200;
const PLENTY_FOR_A_VARIANT: usize = 12;
const CASES_FOR_A_VARIANT: usize = 1400;

/// The longest side of some cases, the most cells in one, and how many there are.
pub(super) type Rung = (usize, usize, usize);

/// A run of cases with their answers.
#[derive(Clone, Default)]
pub(super) struct Pool {
    pub(super) problems: Vec<Problem>,
    /// Empty if only a reference program has the answers.
    pub(super) values: Vec<Value>,
    pub(super) families: Vec<Option<&'static str>>,
    /// How many cases at the front are quick for a plain DFS.
    quick: usize,
}

type Found = (Problem, Option<&'static str>);

impl Pool {
    /// Generated cases of each rung, shuffled so that the shape keeps changing. Each `round` gives
    /// other cases. The extremes come along if they are wanted.
    pub(super) fn gather(
        format: &Format,
        rungs: &[Rung],
        with_extremes: bool,
        (seed, round): (u64, u64),
        budget: &Budget,
    ) -> Self {
        let mut found: Vec<Found> = Vec::new();
        if with_extremes {
            let extremes = extreme_problems(format, seed).take_while(|_| !budget.is_interrupted());
            found.extend(extremes.map(|problem| (problem, None)));
        }
        for (number, &rung) in (round << 8..).zip(rungs) {
            found.extend(cases_of_rung(format, rung, (seed, number), budget));
        }
        if budget.is_interrupted() {
            return Self::default();
        }
        Rng::new(seed, u64::MAX - round).shuffle(&mut found);
        let (mut pool, mut seen) = (Self::default(), HashSet::new());
        let is_fit = |(problem, _): &&Found| effort(problem) <= MAX_EFFORT;
        let mut found: Vec<_> =
            found.iter().filter(is_fit).filter(|it| seen.insert(&it.0)).collect();
        found.sort_by_cached_key(|(problem, _)| is_slow(problem));
        let work = budget.with_work_limit(WORK_TO_ANSWER);
        for (problem, family) in found.into_iter().take_while(|_| !budget.is_interrupted()) {
            match solve_value(format.rules(), problem, &work) {
                Ok(value) => pool.values.push(value),
                Err(Unsolved::NeedsReference) => {}
                Err(_) => continue,
            }
            pool.problems.push(problem.clone());
            pool.families.push(*family);
        }
        pool.quick = pool.problems.partition_point(|it| !is_slow(it)).min(pool.values.len());
        pool
    }

    /// Whether a case has a way, or else only a reference program knows.
    pub(super) fn is_yes(&self, at: usize) -> bool {
        self.values.get(at) != Some(&Value::No)
    }

    /// Appends a run of `other`, and says where it now is.
    pub(super) fn adopt(&mut self, other: &Self, run: Range<usize>) -> Range<usize> {
        self.problems.extend_from_slice(&other.problems[run.clone()]);
        self.values.extend_from_slice(&other.values[run.clone()]);
        self.families.extend_from_slice(&other.families[run.clone()]);
        self.problems.len() - run.len()..self.problems.len()
    }

    /// The shortest runs of at most `longest` cases that kill a variant of `fault`, as ranges of the pool.
    pub(super) fn killers(
        &self,
        fault: Fault,
        variant: usize,
        longest: usize,
        budget: &Budget,
    ) -> Vec<Range<usize>> {
        // State that piles up over a long file would hide the failures that a short one shows.
        const FILE: usize = 32;
        let mut runs = Vec::new();
        let (end, plenty) = match variant {
            0 => (self.quick, PLENTY_OF_KILLERS),
            _ => (self.quick.min(CASES_FOR_A_VARIANT), PLENTY_FOR_A_VARIANT),
        };
        let wrong_answers = |run: Range<usize>| {
            let (problems, values) = (&self.problems[run.clone()], &self.values[run.clone()]);
            let said = fault.values_knowing(variant, problems, values);
            run.zip(said)
                .filter(|(at, said)| said.as_ref().is_some_and(|it| *it != self.values[*at]))
        };
        for from in (0..end).step_by(FILE) {
            if runs.len() >= plenty || budget.is_interrupted() {
                break;
            }
            for (last, _) in wrong_answers(from..end.min(from + FILE)) {
                let mut ending_here =
                    (from..=last).rev().take(longest).map(|first| first..last + 1);
                runs.extend(
                    ending_here.find(|run| wrong_answers(run.clone()).any(|it| it.0 == last)),
                );
            }
        }
        runs
    }
}

/// They come as cases of `format`, so that equal cases of two rungs are equal.
fn cases_of_rung(
    format: &Format,
    (side, grid_cells, count): Rung,
    (seed, number): (u64, u64),
    budget: &Budget,
) -> Vec<Found> {
    let whole = Generator::new(format, seed);
    let generator = whole.clone().ladder([side].into_iter()).next().unwrap_or(whole);
    let generator = generator.with_cells_up_to(grid_cells);
    let (mut found, mut cases, mut cells) = (Vec::new(), 0, 0);
    for index in (number << 32..).take_while(|_| !budget.is_interrupted()) {
        let (problems, family) = (generator.maze(index), generator.family_of(index).name());
        // A grid that fails has cost many attempts.
        cases += if problems.is_empty() { 10 } else { problems.len() };
        cells += problems.iter().map(|problem| problem.cells().len()).sum::<usize>();
        let own = problems.iter().filter_map(|it| Problem::new(format, it.draft().clone()).ok());
        found.extend(own.map(|problem| (problem, Some(family))));
        if cases >= count || cells >= count * grid_cells {
            break;
        }
    }
    found
}

/// Trying every fault on a slow case would take minutes; it can still be picked for its other
/// aspects. Some faults test neither parity nor the cell count, so this asks at a time that passes both.
fn is_slow(problem: &Problem) -> bool {
    let Some(Case { maze, question: Question::Exactly(steps) }) = problem.to_case() else {
        return false;
    };
    let most = steps.min(maze.open_count() - 1);
    let plausible = most.saturating_sub((most + maze.start().manhattan(maze.door())) % 2);
    let case = Case { maze, question: Question::Exactly(plausible) };
    Backtracker::FAULTS.is_slow_on(&case, plausible != steps)
}
