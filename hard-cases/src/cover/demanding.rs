//! The files that are chosen for what they cost a program, and not from the pool.

use std::collections::HashSet;
use std::time::Duration;

use mazeproof_solver::problem::{Ask, Problem, Runtime};

use super::fairness::Fairness;
use super::{Cover, Plan, PlannedFile, Tier};
use crate::extremes::{Scalable, extreme_problems};
use crate::slow_cases::{
    SlowProgram, distinct, late_paths, slow_cases, slow_yes_cases, turns, wrong_parity_cases,
};
use crate::work::{SLOWDOWN_OF_AN_INTERPRETER, Work, fair_file};

const SLOW_CASES: usize = 48;
const SLOW_CANDIDATES: usize = 250;

/// So many extremes get a file each. Past `LARGE` cells, a case counts as a large one.
const EXTREME_CASES: usize = 16;
const LARGE_CASES: usize = 10;
const LARGE: usize = 10_000;

/// In smaller mazes only a search that explodes is slow, and one case shows that.
const CELLS_FOR_A_FULL_FILE: usize = 1000;

impl Cover<'_> {
    fn is_exact(&self) -> bool {
        matches!(self.format.rules().ask, Ask::Exactly(_))
    }

    /// Those of every tier. They catch wrong answers that only a large search shows.
    pub(super) fn large_files(
        &self,
        small: Option<&Problem>,
        fairness: &Fairness,
    ) -> Vec<PlannedFile> {
        // The extremes of an exact length may take exponential time, so they come from the pool.
        if !self.is_exact() {
            return self.extremes(small);
        }
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        // The size of a tree is only estimated, so it is aimed below what a file may cost.
        let most_nodes = fairness.nodes_of_a_file / 6 * 5;
        for late in late_paths(self.format, self.seed, most_nodes, &self.budget) {
            // The worst order of moves costs the same in every turn.
            let Some(cost) = fairness.cost(&late) else { continue };
            cases.extend(turns(&late).filter(|it| seen.insert(it.clone())).map(|it| (it, cost)));
        }
        let purpose = "paths that a DFS finds late, for programs that give up early";
        PlannedFile::each(purpose, fairness.pack(cases, self.format.bounds().cases))
    }

    /// Each is alone in its file but for a small case after it, which meets what it left behind.
    fn extremes(&self, small: Option<&Problem>) -> Vec<PlannedFile> {
        let &Self { format, seed, ref budget, .. } = self;
        let small = small.filter(|_| format.bounds().cases > 1);
        let mut large = 0;
        let has_room = |problem: &Problem| {
            large += usize::from(problem.cells().len() > LARGE);
            problem.cells().len() <= LARGE || large <= LARGE_CASES
        };
        let extremes = extreme_problems(format, seed).take(EXTREME_CASES);
        let extremes = extremes.take_while(|_| !budget.is_interrupted());
        PlannedFile::each(
            "the statement's extremes: sizes, numbers, long corridors, crowds",
            extremes.filter(has_room).map(|it| [it].into_iter().chain(small.cloned()).collect()),
        )
    }

    /// It times out a method that is slow, though not too slow for one case. It is fair to Python.
    pub fn add_a_full_file(&self, plan: &mut Plan, time_limit: Duration) {
        let (&Self { format, seed, .. }, bounds) = (self, self.format.bounds());
        if self.is_exact() || bounds.most_cells() < CELLS_FOR_A_FULL_FILE || bounds.cases == 1 {
            return;
        }
        let largest =
            Scalable::all(format).into_iter().filter_map(|it| it.draw(format, seed, usize::MAX));
        let (largest, limit) =
            (distinct(largest, usize::MAX), format.allowance(Runtime::Python).time(time_limit));
        let mut file =
            fair_file(format, &largest, Work::of_a_quick_one, limit, SLOWDOWN_OF_AN_INTERPRETER);
        file.truncate(plan.room());
        let purpose = "many of the largest cases, for methods that are slow over a file";
        plan.files.extend(PlannedFile::each(purpose, (file.len() > 1).then_some(file)));
    }

    /// Those that `tier` adds, to time out a DFS for an exact length.
    pub(super) fn slow_files(&self, tier: Tier, limit: Duration) -> Vec<PlannedFile> {
        let &Self { format, seed, ref budget, .. } = self;
        let (mut files, most) = (Vec::new(), format.bounds().cases);
        if tier >= Tier::Judge {
            let cases = wrong_parity_cases(format, limit);
            let without_parity = SlowProgram { rules: format.rules(), time_limit: limit };
            let purpose = match without_parity.times_out(&cases) {
                true => "slow for a DFS without the parity test",
                false => "open mazes with a number of moves of the wrong parity",
            };
            files.extend(PlannedFile::each(purpose, [cases]));
        }
        if tier < Tier::Hard || !self.is_exact() {
            return files;
        }
        files.extend(PlannedFile::each(
            "a plain DFS finds these paths late, whatever its order of moves",
            chunks(&slow_yes_cases(format, seed, budget), most),
        ));
        // The very slowest mazes cost three times what the fiftieth does, so they come in every turn.
        let found = slow_cases(format, seed, SLOW_CANDIDATES, budget);
        let slowest =
            distinct(found.iter().flat_map(turns), SLOW_CASES.min(most.saturating_mul(3)));
        files.extend(PlannedFile::each("slowest for a plain DFS", chunks(&slowest, most)));
        files
    }
}

fn chunks(problems: &[Problem], most: usize) -> impl Iterator<Item = Vec<Problem>> {
    problems.chunks(most).map(<[Problem]>::to_vec)
}
