//! Grades each program, and then looks for the faulty lines of those that fail.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use mazeproof_fuzz_gen::{in_order, map_in_order};
use mazeproof_judge::{Build, JudgeVerdict, Program, ProgramLimits, Toolchain};
use mazeproof_solver::problem::Statement;

use super::tests::Tests;
use crate::files::Scratch;
use crate::interrupt;
use crate::jobs::diagnosis::{Diagnosis, diagnose_briefly};
use crate::jobs::judging::{self, Judge, ProgramSource};
use crate::jobs::stress::{HuntResult, Settings, explained, hunt, shrink_file};
use crate::status::Status;

/// The search for lines ends once the whole run has taken this many hunts for each program.
const HUNTS_FOR_A_PROGRAM: f64 = 1.0;
const LEAST_TIME_FOR_LINES: Duration = Duration::from_secs(5);

pub(crate) struct Class<'a> {
    pub(crate) statement: &'a Statement,
    pub(crate) tests: &'a Tests,
    pub(crate) toolchain: &'a Toolchain,
    pub(crate) limits: ProgramLimits,
    /// Its `jobs` are the programs that run at once.
    pub(crate) settings: Settings,
}

pub(crate) struct Graded {
    pub(crate) name: String,
    pub(crate) outcome: HuntResult,
    pub(crate) diagnosis: Diagnosis,
    /// Nothing if it could not be graded.
    pub(crate) verdict: Option<JudgeVerdict>,
    /// On each test, and then on the hunt if there was one.
    pub(crate) results: Vec<JudgeVerdict>,
    /// Kept for the diagnosis, if it failed.
    built: Option<(Program, Scratch)>,
}

impl Graded {
    fn without_a_run(path: &Path, outcome: HuntResult) -> Self {
        let (name, verdict) = (path.to_string_lossy().into_owned(), outcome.verdict());
        Self {
            name,
            diagnosis: Diagnosis::of_the_hunt(&outcome),
            outcome,
            verdict,
            results: Vec::new(),
            built: None,
        }
    }

    pub(crate) fn passed(&self) -> usize {
        self.results.iter().filter(|&&verdict| verdict == JudgeVerdict::Ac).count()
    }

    /// Of 100, rounded down, so that only a program that passes everything has them all.
    pub(crate) fn score(&self) -> Option<usize> {
        self.verdict.map(|_| 100 * self.passed() / self.results.len().max(1))
    }

    pub(crate) fn status_of(all: &[Self]) -> Status {
        let any =
            |test: fn(Option<JudgeVerdict>) -> bool| all.iter().any(|graded| test(graded.verdict));
        Status::of(
            any(|verdict| verdict.is_some_and(|it| it != JudgeVerdict::Ac)),
            any(|verdict| verdict.is_none()),
        )
    }
}

impl Class<'_> {
    /// In the order given. `progress` sees all that are done, after each.
    pub(crate) fn grade(&self, programs: &[PathBuf], progress: &dyn Fn(&[Graded])) -> Vec<Graded> {
        let (began, jobs, mut all) = (Instant::now(), self.settings.jobs, Vec::new());
        let grade = |path: &PathBuf| match self.grade_one(path) {
            Ok(graded) if !graded.outcome.interrupted => graded,
            Err(error) if !interrupt::requested() => {
                Graded::without_a_run(path, HuntResult::undecided(format!("{error:#}")))
            }
            _ => Graded::without_a_run(path, HuntResult::default().interrupted()),
        };
        let _: ControlFlow<()> = in_order(programs.iter(), jobs, grade, |graded| {
            all.push(graded);
            progress(&all);
            ControlFlow::Continue(())
        });
        let allowed = self
            .settings
            .duration
            .mul_f64(HUNTS_FOR_A_PROGRAM * programs.len() as f64 / jobs as f64);
        self.add_lines(
            &mut all,
            Instant::now() + allowed.saturating_sub(began.elapsed()).max(LEAST_TIME_FOR_LINES),
        );
        all
    }

    fn judge<'a>(&'a self, program: &'a Program) -> Judge<'a> {
        Judge { program, statement: self.statement, reference: None }
    }

    fn grade_one(&self, path: &Path) -> Result<Graded> {
        anyhow::ensure!(!interrupt::requested(), "interrupted");
        let (program, scratch) =
            match judging::build_with(ProgramSource::File(path), self.toolchain, self.limits)? {
                (Build::Ready(program), scratch) => (program, scratch),
                (Build::Failed { message, hints }, _) => {
                    return Ok(Graded::without_a_run(
                        path,
                        HuntResult::not_built(&message, &hints),
                    ));
                }
            };
        let (judge, settings) = (self.judge(&program), Settings { jobs: 1, ..self.settings });
        let mut results = self.tests.verdicts(&program, self.statement)?;
        let failed = results.iter().position(|&verdict| verdict != JudgeVerdict::Ac);
        let hunted = (!self.tests.are_given)
            .then(|| hunt(judge, settings, Vec::new(), &|_| {}))
            .transpose()?;
        let hunt_verdict = hunted.as_ref().map(HuntResult::verdict);
        let (outcome, verdict) = match (hunted, failed) {
            (Some(outcome), _) if failed.is_none() || outcome.failure.is_some() => {
                (outcome, hunt_verdict.flatten())
            }
            (_, Some(test)) => {
                let outcome = shrink_file(judge, &self.tests.all[test].problems)?;
                // A wrong answer needs the oracle's word, even on the teacher's test.
                let verdict = (!outcome.undecided).then_some(results[test]);
                (outcome, verdict)
            }
            (_, None) => (HuntResult::default(), Some(JudgeVerdict::Ac)),
        };
        let outcome = explained(outcome, judge, settings.seed)?;
        results.extend(hunt_verdict.flatten());
        let built = outcome.failure.is_some().then_some((program, scratch));
        Ok(Graded { verdict, results, built, ..Graded::without_a_run(path, outcome) })
    }

    /// Those of which nothing is known come first.
    fn add_lines(&self, all: &mut [Graded], deadline: Instant) {
        let mut failing: Vec<&mut Graded> =
            all.iter_mut().filter(|it| it.built.is_some() && it.outcome.lines.is_empty()).collect();
        failing.sort_by_key(|graded| !graded.outcome.suspects.is_empty());
        map_in_order(failing.into_iter(), self.settings.jobs, |graded| {
            let built = graded
                .built
                .take()
                .filter(|_| Instant::now() < deadline && !interrupt::requested());
            let settings = Settings { jobs: 1, ..self.settings };
            // A verdict stands without its line.
            if let Some(Ok(diagnosis)) = built.map(|(program, _scratch)| {
                diagnose_briefly(self.judge(&program), &graded.outcome, settings)
            }) {
                graded.diagnosis = diagnosis;
            }
        });
    }
}
