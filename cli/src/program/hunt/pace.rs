//! How many cases go into one file, and how long to wait for it. The files are the same in every
//! run, unless one of them overruns.

use std::time::Duration;

use super::trial::{Attempt, Trial, estimate};
use crate::program::judging::Judge;

/// Small enough that a quick program is started hundreds of times, which a rare crash needs.
const MAX_CASES: usize = 1000;

/// A file this short is always fair to a program, if each case has the whole limit.
pub(super) const FEW_CASES: usize = 4;

/// How many times as long as the last one a file may be, before and after one has overrun.
const BOLD_GROWTH: usize = 6;
const WARY_GROWTH: usize = 2;

/// What a plain solution should need for a file.
const AIM: Duration = Duration::from_millis(20);
const LEAST_PATIENCE: Duration = Duration::from_millis(200);

pub(super) struct Pace<'a> {
    judge: Judge<'a>,
    /// Of the next file.
    cases: usize,
    growth: usize,
    most_cases: usize,
    /// The quickest fresh run and the slowest of all that passed.
    quickest: Option<Duration>,
    slowest: Duration,
}

impl<'a> Pace<'a> {
    /// The first file has one case.
    pub(super) fn new(judge: Judge<'a>) -> Self {
        let most_cases = judge.format.bounds().cases.clamp(1, MAX_CASES);
        let (growth, slowest) = (BOLD_GROWTH, Duration::ZERO);
        Self { judge, cases: 1, growth, most_cases, quickest: None, slowest }
    }

    pub(super) fn start_up(&self) -> Duration {
        self.quickest.unwrap_or_default()
    }

    /// A file of several cases is stopped after this long and split. That is no verdict.
    pub(super) fn patience(&self, file: &[Trial]) -> Duration {
        let usual = LEAST_PATIENCE + 3 * self.slowest + 10 * estimate(self.judge, file);
        self.quickest.map_or(self.judge.time_for(FEW_CASES), |_| usual)
    }

    /// How many of `waiting` make the next file, if there are enough.
    pub(super) fn next_file(&self, waiting: &[Trial]) -> Option<usize> {
        let mut time = Duration::ZERO;
        let is_full = |(trial, count): &(&Trial, usize)| {
            time += trial.work.time(self.judge.program.limits().slowdown);
            time >= AIM || *count >= self.cases.min(self.most_cases)
        };
        waiting.iter().zip(1..).find(is_full).map(|(_, count)| count)
    }

    pub(super) fn passed(&mut self, attempt: &Attempt) {
        let cost = attempt.cost();
        if !attempt.judgement.is_warm {
            self.quickest = Some(self.quickest.map_or(cost, |quickest| quickest.min(cost)));
        }
        // A slow case that was meant to be slow says nothing of the files.
        if attempt.file.len() > 1 || self.cases == 1 {
            self.slowest = self.slowest.max(cost);
        }
        self.cases = self.cases.max(attempt.file.len() * self.growth);
    }

    pub(super) fn overran(&mut self) {
        (self.cases, self.growth) = (1, WARY_GROWTH);
    }

    /// For when the cases to come are costlier than those so far.
    pub(super) fn start_again(&mut self) {
        self.cases = 1;
    }

    pub(super) fn allow_at_most(&mut self, cases: usize) {
        self.most_cases = self.most_cases.min(cases.max(FEW_CASES));
    }
}
