//! Makes a failing file smaller by running the program. Whatever is kept has been seen to fail.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::shrink;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::Problem;
use mazeproof_solver::problem::Legality;

use super::trial::{Attempt, Trial, estimate, problems_of};
use crate::program::judging::{Judge, Speed, Start};
use crate::program::work::WorkBudget;

/// What a run that times out counts for, and what each cell of a candidate costs us to check.
const COST_OF_A_TIME_OUT: Duration = Duration::from_millis(250);
const COST_OF_A_CELL: Duration = Duration::from_nanos(20);
const COST_OF_A_NUMBER: Duration = Duration::from_nanos(400);

const MAX_CANDIDATES: usize = 5000;

/// Wrong cases of a file that are tried alone, and with the case before them.
const TRIED_ALONE: usize = 3;
const TRIED_IN_PAIRS: usize = 10;

/// Runs that are kept as evidence of what the bug is.
const MAX_EVIDENCE: usize = 80;

/// How long a candidate may run.
#[derive(Clone, Copy)]
pub(super) enum Timing {
    /// This long, or up to the file's limit if that comes first.
    Patience(Duration),
    /// Well past the limit, so that a file that times out does so on every run.
    PastTheLimit,
}

pub(super) struct Reducer<'a> {
    judge: Judge<'a>,
    pub(super) best: Attempt,
    pub(super) timing: Timing,
    /// How often a candidate is run before it counts as passing.
    pub(super) tries: u32,
    /// Earlier runs, each of which printed an answer for every case.
    pub(super) evidence: Vec<Attempt>,
    pub(super) has_stopped_short: bool,
}

impl<'a> Reducer<'a> {
    pub(super) fn new(judge: Judge<'a>, bad: Attempt, timing: Timing) -> Self {
        Self { judge, best: bad, timing, tries: 1, evidence: Vec::new(), has_stopped_short: false }
    }

    pub(super) fn run(&self, start: Start, file: &[Trial]) -> Result<Attempt> {
        match self.timing {
            Timing::Patience(time) => Attempt::within(self.judge, start, file, time),
            Timing::PastTheLimit => {
                Attempt::timed(self.judge, start, file, self.judge.time_for(file.len()))
            }
        }
    }

    /// Takes `file` for the best if it gets one of `verdicts`.
    fn adopts(
        &mut self,
        file: &[Trial],
        verdicts: &[JudgeVerdict],
        budget: &WorkBudget,
    ) -> Result<bool> {
        let has_overrun = verdicts.iter().all(|verdict| verdict.is_an_overrun());
        let start = if has_overrun { Start::Fresh } else { Start::Screened };
        for _ in (0..self.tries).take_while(|_| !budget.is_spent()) {
            let attempt = self.run(start, file)?;
            let cost = match (attempt.judgement.verdict, self.timing) {
                (JudgeVerdict::Tle, Timing::PastTheLimit) => self.judge.time_for(2),
                (verdict, _) if verdict.is_an_overrun() => COST_OF_A_TIME_OUT,
                _ => estimate(self.judge, file),
            };
            budget.spend(cost, attempt.cost() + attempt.judgement.reference_time());
            let fails = verdicts.contains(&attempt.judgement.verdict)
                && attempt.judgement.speed != Speed::Close;
            let is_answered = attempt.judgement.marks.said.iter().all(Option::is_some);
            if is_answered && self.evidence.len() < MAX_EVIDENCE {
                self.evidence.push(attempt.clone());
            }
            if fails {
                self.best = attempt;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Cuts the file down to what its output points at, which is quicker than bisection. A crash or
    /// a flood may turn out to be a wrong answer here; after this the verdict stays.
    pub(super) fn follow_the_output(&mut self, work: Duration) -> Result<()> {
        let (budget, file) = (&WorkBudget::new(work), self.best.file.clone());
        let Some(first) = self.best.judgement.marks.wrong_case else { return Ok(()) };
        let mut wrong: Vec<usize> = self.best.wrong_answers().chain([first]).collect();
        wrong.sort_by_key(|&at| (file[at].cells(), at));
        wrong.dedup();
        let alone = wrong.iter().take(TRIED_ALONE).map(|&at| at..=at);
        let pairs = wrong.iter().filter(|&&at| at > 0).take(TRIED_IN_PAIRS).map(|&at| at - 1..=at);
        for part in alone.chain(pairs).chain([0..=first]).map(|range| &file[range]) {
            let verdicts = [JudgeVerdict::Wa, JudgeVerdict::Re, JudgeVerdict::Ole];
            if part.len() < file.len() && self.adopts(part, &verdicts, budget)? {
                break;
            }
        }
        Ok(())
    }

    /// Drops cases and shrinks those that are left, for about this much `work` at most.
    pub(super) fn shrink(&mut self, work: Duration) -> Result<()> {
        let (budget, verdict) = (&WorkBudget::new(work), self.best.judgement.verdict);
        let (judge, mut tried, mut ended) = (self.judge, HashSet::new(), Ok(()));
        // Telling whether a large case is legal takes a search, so that counts too.
        let admits = |problem: &Problem| {
            let cost =
                if problem.draft().rises.is_empty() { COST_OF_A_CELL } else { COST_OF_A_NUMBER };
            budget.spend(cost * problem.cells().len() as u32, Duration::ZERO);
            !budget.is_spent() && judge.format.violation(problem).is_none()
        };
        let hasher = std::hash::RandomState::new();
        shrink(problems_of(&self.best.file), &admits, MAX_CANDIDATES, |cases| {
            let is_wanted = ended.is_ok()
                && !budget.is_spent()
                && tried.insert(std::hash::BuildHasher::hash_one(&hasher, cases));
            let Some(file) = is_wanted.then(|| Trial::file(judge, cases)).flatten() else {
                return false;
            };
            self.adopts(&file, &[verdict], budget).map_err(|error| ended = Err(error)) == Ok(true)
        });
        self.has_stopped_short = budget.is_spent();
        ended
    }

    /// Whether one case of the best file fails by itself, in which case it becomes the best.
    pub(super) fn isolates_a_case(&mut self, work: Duration) -> Result<Option<bool>> {
        let (budget, verdict) = (&WorkBudget::new(work), self.best.judgement.verdict);
        let file = self.best.file.clone();
        for trial in file.chunks(1).rev() {
            if file.len() == 1 || self.adopts(trial, &[verdict], budget)? {
                return Ok(Some(true));
            }
        }
        Ok((!budget.is_spent()).then_some(false))
    }
}
