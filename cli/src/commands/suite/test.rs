//! Makes a test of some cases, and tries the planted faults on it.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use mazeproof_fuzz_gen::Fault;
use mazeproof_hard_cases::kills;
use mazeproof_oracle::{Certification, PlainQuestion, Settled, Verdict};
use mazeproof_problem::{Ask, Format, Problem, Solution, Value, interrupt};
use mazeproof_solver::problem::solve_value;
use mazeproof_verify::settle;
use mazeproof_verify::stored_answer::is_yes;

use super::{Survivor, TestRecord};
use crate::program::reference::{Reference, legal_part};

/// For an exact length in a larger maze the SAT solver takes seconds, and a certificate does not.
const MAX_CELLS_FOR_SAT: usize = 49;
const WORK_FOR_A_CERTIFICATE: u64 = 1 << 26;

/// The cases of one file, with the oracle's answers or else with a reference.
#[derive(Clone, Default)]
pub(super) struct Test {
    pub(super) problems: Vec<Problem>,
    answers: Vec<Answer>,
    reference: Option<Arc<Reference>>,
}

pub(super) type Answer = (Solution, Backing);

/// What stands behind an answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Backing {
    Certified,
    /// By other evidence, where the SAT solver reached its limit or would take long.
    CertifiedWithoutSat,
    /// A count of paths on which the oracle and the engine agree, but which has no evidence.
    CountedTwice,
}

/// Those that tests are scored on. They follow our rules, which a reference need not.
pub(super) fn planted_faults(format: &Format, reference: Option<&Arc<Reference>>) -> Vec<Fault> {
    if reference.is_some() { Vec::new() } else { Fault::of(format) }
}

/// Nothing if the SAT solver should have its turn.
fn without_sat(problem: &Problem) -> Option<Certification> {
    let is_exact = matches!(problem.format().rules().ask, Ask::Exactly(_));
    let question = (is_exact && problem.cells().len() > MAX_CELLS_FOR_SAT)
        .then(|| PlainQuestion::of(problem))??;
    let settled = settle(&question, &interrupt::budget().with_work_limit(WORK_FOR_A_CERTIFICATE));
    let verdict = Verdict::of(settled.ok()?.map(Settled::solution));
    Some(Certification { verdict, is_without_sat: true })
}

fn answer(problem: &Problem, certification: Certification) -> Result<Option<Answer>> {
    Ok(match certification.verdict {
        Verdict::Certified(solution) if certification.is_without_sat => {
            Some((solution, Backing::CertifiedWithoutSat))
        }
        Verdict::Certified(solution) => Some((solution, Backing::Certified)),
        Verdict::Counted(value) => {
            let budget = interrupt::budget().with_work_limit(1 << 28);
            let second = solve_value(problem.format().rules(), problem, &budget).ok();
            let agrees = second.as_ref().is_none_or(|second| *second == value);
            ensure!(agrees, "two counts of the paths differ; this is a bug in mazeproof");
            second.map(|value| (value.into(), Backing::CountedTwice))
        }
        Verdict::Unknown(_) => None,
        Verdict::Rejected(reason) => {
            bail!("the oracle's evidence failed, because {reason}; this is a bug in mazeproof")
        }
    })
}

/// The answer to each case, if the oracle has one.
pub(super) fn answers(problems: &[Problem]) -> Result<Vec<Option<Answer>>> {
    let direct: Vec<_> = problems.iter().map(without_sat).collect();
    let others = problems.iter().zip(&direct).filter(|(_, direct)| direct.is_none());
    let others: Vec<Problem> = others.map(|(problem, _)| problem.clone()).collect();
    let mut by_sat = mazeproof_verify::certify_apart(&others).into_iter();
    let certifications = direct.into_iter().map_while(|direct| direct.or_else(|| by_sat.next()));
    problems.iter().zip(certifications).map(|(problem, it)| answer(problem, it)).collect()
}

impl Test {
    /// Like [`Self::answered`], for cases of ours. They may break a promise that only the reference knows.
    pub(super) fn generated(
        problems: Vec<Problem>,
        reference: Option<&Arc<Reference>>,
    ) -> Result<Self> {
        Self::answered(legal_part(problems, reference.map(Arc::as_ref))?, reference)
    }

    /// The cases that have an answer. A reference answers all of them, or is too slow for any.
    pub(super) fn answered(
        problems: Vec<Problem>,
        reference: Option<&Arc<Reference>>,
    ) -> Result<Self> {
        if reference.is_none() {
            return answers(&problems).map(|answers| Self::of(problems, answers));
        }
        let test = Self { problems, answers: Vec::new(), reference: reference.cloned() };
        Ok(if test.reference_output()?.is_some() {
            test
        } else {
            Self { problems: Vec::new(), ..test }
        })
    }

    pub(super) fn reference_output(&self) -> Result<Option<String>> {
        let Some((reference, first)) = self.reference.as_ref().zip(self.problems.first()) else {
            return Ok(None);
        };
        reference.answer(&first.format().write(&self.problems))
    }

    /// For judging a program on it.
    pub(super) fn reference(&self) -> Option<&Arc<Reference>> {
        self.reference.as_ref()
    }

    pub(super) fn of(problems: Vec<Problem>, answers: Vec<Option<Answer>>) -> Self {
        let answered = problems.into_iter().zip(answers).filter_map(|it| Some((it.0, it.1?)));
        let (problems, answers) = answered.unzip();
        Self { problems, answers, reference: None }
    }

    /// The cases at these positions.
    pub(super) fn only(&self, positions: &[usize]) -> Self {
        Self {
            problems: positions.iter().map(|&at| self.problems[at].clone()).collect(),
            answers: positions.iter().filter_map(|&at| self.answers.get(at).cloned()).collect(),
            reference: self.reference.clone(),
        }
    }

    pub(super) fn followed_by(mut self, other: Self) -> Self {
        self.problems.extend(other.problems);
        self.answers.extend(other.answers);
        self
    }

    pub(super) fn backed_by(&self, backing: Backing) -> usize {
        self.answers.iter().filter(|&&(_, own)| own == backing).count()
    }

    pub(super) fn values(&self) -> Vec<Value> {
        self.answers.iter().map(|(solution, _)| solution.value.clone()).collect()
    }

    /// The input file and the answer file.
    pub(super) fn texts(&self, format: &Format) -> Result<(String, String)> {
        if self.reference.is_some() {
            let output =
                self.reference_output()?.context("the reference is too slow for a test")?;
            // The judges' tools want lines that end in LF, with no space before it.
            let lines = output.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]);
            return Ok((format.write(&self.problems), lines.collect()));
        }
        let solutions: Vec<_> = self.answers.iter().map(|(solution, _)| solution.clone()).collect();
        Ok((format.write(&self.problems), format.write_answers(&self.problems, &solutions)?))
    }

    /// The test as a file that has no name yet, with the planted faults that it kills.
    pub(super) fn record(&self, format: &Format) -> TestRecord {
        let (mut record, values) = (TestRecord::default(), self.values());
        (record.format, record.cases) = (format.name().to_owned(), self.problems.len());
        for (at, problem) in self.problems.iter().enumerate() {
            *record.sizes.entry(problem.cells().len().next_power_of_two()).or_default() += 1;
            record.yes += usize::from(values.get(at).is_some_and(|it| is_yes(problem, it)));
        }
        let faults = planted_faults(format, self.reference())
            .into_iter()
            .take_while(|_| !interrupt::requested());
        let killed = faults.filter(|&fault| kills(fault, &self.problems, &values));
        TestRecord { kills: killed.map(|fault| fault.name().to_owned()).collect(), ..record }
    }
}

impl Survivor {
    pub(super) fn new(name: &str, about: &str, format: &Format, killer: Option<Test>) -> Self {
        let (input, expected) = killer.as_ref().and_then(|test| test.texts(format).ok()).unzip();
        let Test { problems, answers, .. } = killer.unwrap_or_default();
        let drawings = problems.into_iter().zip(answers.into_iter().map(|it| it.0)).collect();
        let [name, about, format] = [name, about, format.name()].map(str::to_owned);
        Self { name, format, about, input, expected, drawings }
    }
}
