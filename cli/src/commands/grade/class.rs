//! Grades each program, and looks for the faulty lines of those that fail.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;
use mazeproof_fuzz_gen::in_order;
use mazeproof_judge::{Build, JudgeVerdict, Program, Toolchain};
use mazeproof_problem::{Format, interrupt};

use super::graded::first_failure;
use super::{Graded, Submission, Tests};
use crate::program::building;
use crate::program::diagnosis::{Diagnosis, diagnose_briefly};
use crate::program::hunt::{HuntResult, Plan, explained, hunt, shrink_file};
use crate::program::judging::Judge;
use crate::program::limits::{Limits, ProgramSource};
use crate::program::reference::Reference;

/// In a larger class, no line is sought in a program that hangs or behaves like a known fault.
pub(super) const SMALL_CLASS: usize = 8;

pub(crate) struct Class<'a> {
    pub(crate) format: &'a Format,
    pub(crate) programs: &'a [Submission],
    pub(crate) tests: &'a Tests,
    pub(crate) toolchain: &'a Toolchain,
    pub(crate) limits: Limits<'a>,
    /// Each hunt has one thread.
    pub(crate) plan: &'a Plan<'a>,
    pub(crate) reference: Option<&'a Reference>,
    /// The programs that run at once.
    pub(crate) jobs: usize,
}

impl Class<'_> {
    /// In the order given. `progress` sees all that are done, after each.
    pub(crate) fn grade(&self, mut progress: impl FnMut(&[Graded])) -> Vec<Graded> {
        let (work, mut all) = (|submission| self.grade_one(submission), Vec::new());
        let _: ControlFlow<()> = in_order(self.programs.iter(), self.jobs, work, |graded| {
            all.push(graded);
            progress(&all);
            ControlFlow::Continue(())
        });
        all
    }

    fn grade_one(&self, submission: &Submission) -> Graded {
        let main = submission.main.clone().map_err(anyhow::Error::msg);
        let ungraded = match main.and_then(|main| self.build_and_run(submission, &main)) {
            Ok(graded) if !graded.outcome.interrupted => return graded,
            Err(error) if !interrupt::requested() => HuntResult::undecided(format!("{error:#}")),
            _ => HuntResult::default().interrupted(),
        };
        Graded::without_a_run(submission, ungraded)
    }

    fn build_and_run(&self, submission: &Submission, main: &Path) -> Result<Graded> {
        anyhow::ensure!(!interrupt::requested(), "interrupted");
        let built = building::build(ProgramSource::File(main), self.toolchain, self.limits)?;
        match &built.0 {
            Build::Ready(program) => self.run(submission, program),
            Build::Failed(failure) => {
                Ok(Graded::without_a_run(submission, HuntResult::not_built(failure)))
            }
        }
    }

    fn run(&self, submission: &Submission, program: &Program) -> Result<Graded> {
        let (judge, plan) =
            (Judge { program, format: self.format, reference: self.reference }, self.plan);
        let (mut results, mut speed) = self.tests.verdicts(judge)?;
        let failed = first_failure(&results);
        let hunted = (!self.tests.are_given).then(|| hunt(judge, plan, Vec::new(), &|_| {}));
        let hunted = hunted.transpose()?;
        let hunt_verdict = hunted.as_ref().and_then(HuntResult::verdict);
        // A wrong answer says more than a slow search does.
        let outweighs = |outcome: &HuntResult, test: JudgeVerdict| {
            outcome
                .failure
                .as_ref()
                .is_some_and(|it| !it.is_a_slow_search() || test.is_an_overrun())
        };
        speed.join(hunted.as_ref().map(|it| it.speed).unwrap_or_default());
        let (outcome, verdict) = match (hunted, failed) {
            (Some(outcome), _) if failed.is_none_or(|(_, test)| outweighs(&outcome, test)) => {
                (outcome, hunt_verdict)
            }
            (_, Some((test, verdict))) => {
                let outcome = shrink_file(judge, plan, &self.tests.all[test].problems)?;
                // A wrong answer needs the oracle's word, even on the teacher's test.
                let verdict = (!outcome.undecided).then_some(verdict);
                (outcome, verdict)
            }
            (_, None) => (HuntResult::default(), Some(JudgeVerdict::Ac)),
        };
        let mut outcome = explained(outcome, judge, plan)?;
        outcome.speed = speed;
        results.extend(hunt_verdict.map(Some));
        let is_explained = !outcome.suspects.is_empty() || verdict == Some(JudgeVerdict::Tle);
        let wants_a_line = outcome.lines.is_empty()
            && outcome.failure.as_ref().is_some_and(|failure| !failure.is_a_slow_search())
            && (!is_explained || self.programs.len() <= SMALL_CLASS);
        // A verdict stands without its line.
        let mut diagnosis = Diagnosis::in_the_source(&outcome, program);
        match wants_a_line.then(|| diagnose_briefly(judge, &outcome, plan)) {
            Some(Ok(found)) => diagnosis = found,
            Some(Err(_)) => diagnosis.has_stopped_short = true,
            None => {}
        }
        outcome.forget_the_evidence();
        Ok(Graded { verdict, results, diagnosis, ..Graded::without_a_run(submission, outcome) })
    }
}
