//! The cases of a plan that are there for what they cost a program.

use std::time::Duration;

use mazeproof_hard_cases::{
    Scalable, Work, fair_file, hopeless_cases, slow_cases, slow_yes_cases, wrong_parity_cases,
};
use mazeproof_problem::{Ask, Budget, Problem, interrupt};

use super::plan::{Plan, is_quick};
use super::trial::Trial;
use crate::program::greatest::WORK_TO_CLIMB;
use crate::program::judging::Judge;

const LADDER: &str = "ladder";
const FULL_FILE: &str = "full-file";
const GREATEST: &str = "greatest-answers";
const SLOW_FOR_DFS: &str = "slow-for-dfs";

/// The ladder halves the longest side down to this.
const SHORTEST_SIDE: usize = 6;

/// A shorter hunt plans as many, so that its slowest case is the same.
const SLOW_CASES: u64 = 6;

/// A DFS that lacks one of the textbook's rules needs at least this much for a slow case.
pub(super) const LEAST_WORK_OF_A_SLOW_CASE: Work = Work::of_nodes(500_000);

/// One climb serves a whole class, so it may take longer than the hunt of one program.
const CLIMB_OVER_DURATION: u32 = 12;

/// Only a search among very large mazes takes so long.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);

/// Whether the file is one case that was made to be slow. It is then run afresh, and on its own.
pub(super) fn is_made_slow(file: &[Trial]) -> bool {
    matches!(file, [only] if [LADDER, GREATEST, SLOW_FOR_DFS].contains(&only.kind))
}

/// Whether one limit holds for all of its cases together.
pub(super) fn is_a_full_file(file: &[Trial]) -> bool {
    file.len() > 1 && file.iter().all(|trial| trial.kind == FULL_FILE)
}

/// `trial`, with the work that backtracking has with it.
pub(super) fn with_its_search(trial: Trial) -> Trial {
    Trial { work: Work::with_backtracking(&trial.problem).max(LEAST_WORK_OF_A_SLOW_CASE), ..trial }
}

fn search_budget() -> Budget {
    interrupt::budget().with_time_limit(LONGEST_SEARCH)
}

impl Plan<'_> {
    /// The rungs of the ladder, from the smallest mazes up to the largest.
    pub(crate) fn rungs(&self) -> impl DoubleEndedIterator<Item = &[Trial]> + ExactSizeIterator {
        let bounds = self.format.bounds();
        let (top, least) = (bounds.largest().longest_side(), bounds.smallest().longest_side());
        let is_a_rung = move |down: &usize| *down == 0 || top >> down >= SHORTEST_SIDE.max(least);
        let count = (0..self.made.rungs.len()).take_while(is_a_rung).count();
        (0..count)
            .rev()
            .map(move |down| &self.made.rungs[down].get_or_init(|| self.rung(top >> down))[..])
    }

    fn rung(&self, side: usize) -> Vec<Trial> {
        let mut rung: Vec<Trial> = Vec::new();
        for trial in Scalable::all(self.format).into_iter().filter_map(|it| self.scale(it, side)) {
            if rung.iter().all(|earlier| earlier.problem != trial.problem) {
                rung.push(trial);
            }
        }
        rung
    }

    /// Nothing if there is no such case, or if backtracking would be slow on it.
    pub(super) fn scale(&self, scalable: Scalable, side: usize) -> Option<Trial> {
        let problem = scalable.draw(self.format, self.settings.seed, side);
        let trial = self.answered(problem, LADDER).pop().filter(is_quick)?;
        Some(Trial { scalable: Some(scalable), ..trial })
    }

    /// Cases to which the reference gives the greatest answers that we can find, the smaller first.
    pub(super) fn greatest(&self, judge: Judge<'_>) -> &[Trial] {
        self.made.greatest.get_or_init(|| {
            let reference = judge.reference.filter(|_| !self.is_hurried);
            let work =
                WORK_TO_CLIMB.min(self.settings.duration.saturating_mul(CLIMB_OVER_DURATION));
            let found =
                reference.map(|it| it.greatest_answers(self.format, self.settings.seed, work));
            let mut trials = self.answered(found.into_iter().flatten().flatten(), GREATEST);
            trials.sort_by_key(Trial::cells);
            trials
        })
    }

    /// As many hard cases as a fair file can hold. For an exact length they have the wrong parity,
    /// which costs a plain solution nothing.
    pub(super) fn full_file(
        &self,
        judge: Judge<'_>,
        is_legal: impl Fn(&Trial) -> bool,
    ) -> Vec<Trial> {
        if self.has_single_cases() {
            return Vec::new();
        }
        if matches!(self.format.rules().ask, Ask::Exactly(_)) {
            let cases = || wrong_parity_cases(self.format, self.format.time_limit());
            return self
                .made
                .wrong_parity
                .get_or_init(|| self.answered(cases(), FULL_FILE))
                .clone();
        }
        let mut legal =
            self.rungs().rev().map(|rung| Vec::from_iter(rung.iter().filter(|it| is_legal(it))));
        let largest = legal.find(|rung| !rung.is_empty()).unwrap_or_default();
        let (limit, slowdown) = (judge.time_for(1), judge.program.limits().slowdown);
        let file = fair_file(self.format, &largest, |it| it.work, limit, slowdown);
        file.into_iter().map(|trial| Trial { kind: FULL_FILE, ..trial.clone() }).collect()
    }

    /// For cases without a path, which cost a whole search or nothing.
    fn slow(&self, problems: Vec<Problem>) -> Vec<Trial> {
        let whole = |trial: Trial| Trial {
            work: Work::of_a_whole_tree(&trial.problem)
                .max(LEAST_WORK_OF_A_SLOW_CASE)
                .max(trial.work),
            ..trial
        };
        self.answered(problems, SLOW_FOR_DFS).into_iter().map(whole).collect()
    }

    /// Ahead of the first program that gets to them.
    pub(crate) fn find_the_slow_cases(&self) {
        self.slowest();
        self.slow_yes();
    }

    /// Open mazes in which a DFS without the cell count or the parity test tries every path.
    pub(super) fn hopeless(&self) -> Vec<Trial> {
        self.slow(hopeless_cases(self.format))
    }

    /// Cases with a path that a plain DFS finds late.
    pub(super) fn slow_yes(&self) -> &[Trial] {
        let find = || slow_yes_cases(self.format, self.settings.seed, &search_budget());
        let answered = || self.answered(find(), SLOW_FOR_DFS).into_iter();
        self.made.slow_yes.get_or_init(|| answered().map(with_its_search).collect())
    }

    /// Cases on which a plain DFS tries nearly every path, the slowest first.
    pub(super) fn slowest(&self) -> &[Trial] {
        let count = self.scaled(SLOW_CASES as f64).clamp(SLOW_CASES, 100) as usize;
        let find = || slow_cases(self.format, self.settings.seed, count, &search_budget());
        self.made.slowest.get_or_init(|| self.slow(find()))
    }
}
