//! The files that are chosen for what they cost a program, and not from the pool.

use std::collections::HashSet;
use std::time::Duration;

use mazeproof_solver::QuestionKind;
use mazeproof_solver::problem::{Ask, Problem, solve_value};

use super::fairness::Fairness;
use super::plan::{PlannedFile, Tier};
use super::search::Findings;
use crate::extremes::extreme_problems;
use crate::slow_cases::{
    SlowProgram, late_paths, slow_cases, slow_yes_cases, turns, wrong_parity_cases,
};

const SLOW_CASES: usize = 48;
const SLOW_CANDIDATES: usize = 250;

/// So many extremes of a statement with features get a file each. Past `LARGE` cells, a case counts
/// as a large one.
const EXTREME_CASES: usize = 16;
const LARGE_CASES: usize = 10;
const LARGE: usize = 10_000;
const WORK_FOR_AN_EXTREME: u64 = 30_000_000;

impl Findings<'_> {
    /// Those of every tier. They catch wrong answers that only a large search shows.
    pub(super) fn large_files(
        &self,
        seed: u64,
        small: Option<&Problem>,
        fairness: &Fairness,
    ) -> Vec<PlannedFile> {
        let Some(plain) = &self.plain else { return self.extremes(seed, small, fairness) };
        let most = plain.limits.cases;
        if plain.question != QuestionKind::Exactly {
            let count = SLOW_CASES.min(most.saturating_mul(3)) / 3;
            let sealed = slow_cases(self.statement, seed, count, &self.budget);
            return PlannedFile::each("open mazes with a sealed exit", chunks(&sealed, most));
        }
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        // The size of a tree is only estimated, so it is aimed below what a file may cost.
        for case in late_paths(plain, seed, fairness.nodes_of_a_file / 6 * 5, &self.budget) {
            // The worst order of moves costs the same in every turn.
            let Some(cost) = plain.problem(&case).and_then(|it| fairness.cost(&it)) else {
                continue;
            };
            let turned = turns(&case).filter_map(|case| plain.problem(&case));
            cases.extend(turned.filter(|it| seen.insert(it.clone())).map(|it| (it, cost)));
        }
        let purpose = "paths that a DFS finds late, for programs that give up early";
        PlannedFile::each(purpose, fairness.pack(cases, most))
    }

    /// Each is alone in its file but for a small case after it, which meets what it left behind.
    fn extremes(
        &self,
        seed: u64,
        small: Option<&Problem>,
        fairness: &Fairness,
    ) -> Vec<PlannedFile> {
        let Self { statement, budget, .. } = self;
        let small = small.filter(|_| statement.bounds().cases > 1);
        let (rules, work) = (statement.rules(), budget.with_work_limit(WORK_FOR_AN_EXTREME));
        // Only where an answer may take exponential time is it worth finding out.
        let is_answered = |problem: &Problem| {
            !matches!(rules.ask, Ask::Exactly(_))
                || (fairness.cost(problem).is_some() && solve_value(rules, problem, &work).is_ok())
        };
        let mut large = 0;
        let has_room = |problem: &Problem| {
            large += usize::from(problem.cells().len() > LARGE);
            problem.cells().len() <= LARGE || large <= LARGE_CASES
        };
        let extremes = extreme_problems(statement, seed).take(EXTREME_CASES);
        let extremes = extremes.take_while(|_| !budget.is_interrupted()).filter(is_answered);
        PlannedFile::each(
            "the statement's extremes: sizes, numbers, long corridors, crowds",
            extremes.filter(has_room).map(|it| [it].into_iter().chain(small.cloned()).collect()),
        )
    }

    /// Those that `tier` adds, to time out a DFS for an exact length.
    pub(super) fn slow_files(&self, seed: u64, tier: Tier, limit: Duration) -> Vec<PlannedFile> {
        let (Self { statement, budget, .. }, most) = (self, self.statement.bounds().cases);
        let mut files = Vec::new();
        if tier >= Tier::Judge {
            let cases = wrong_parity_cases(statement, limit);
            let without_parity = SlowProgram { rules: statement.rules(), time_limit: limit };
            let purpose = match without_parity.times_out(&cases) {
                true => "slow for a DFS without the parity test",
                false => "open mazes with a number of moves of the wrong parity",
            };
            files.extend(PlannedFile::each(purpose, [cases]));
        }
        let exact = self.plain.as_ref().filter(|plain| plain.question == QuestionKind::Exactly);
        let Some(plain) = exact.filter(|_| tier == Tier::Hard) else { return files };
        files.extend(PlannedFile::each(
            "a plain DFS finds these paths late, whatever its order of moves",
            chunks(&slow_yes_cases(statement, seed, budget), most),
        ));
        // The very slowest mazes cost three times what the fiftieth does, so they come in every turn.
        let (found, mut seen) =
            (slow_cases(statement, seed, SLOW_CANDIDATES, budget), HashSet::new());
        let found: Vec<_> = found.iter().filter_map(Problem::to_case).collect();
        let turned = found.iter().flat_map(turns).filter_map(|case| plain.problem(&case));
        let count = SLOW_CASES.min(most.saturating_mul(3));
        let slowest: Vec<_> = turned.filter(|it| seen.insert(it.clone())).take(count).collect();
        files.extend(PlannedFile::each("slowest for a plain DFS", chunks(&slowest, most)));
        files
    }
}

fn chunks(problems: &[Problem], most: usize) -> impl Iterator<Item = Vec<Problem>> {
    problems.chunks(most).map(<[Problem]>::to_vec)
}
