//! A case with the answer that the fast engine expects, and one run of a program on a file of them.

use std::time::Duration;

use anyhow::Result;
use mazeproof_hard_cases::{Scalable, Work};
use mazeproof_problem::{Line, Problem, Value, interrupt};
use mazeproof_solver::problem::solve_value;

use crate::program::judging::{Judge, Judgement, Start};
use crate::program::work::COST_OF_A_RUN;

/// A question about simple paths that takes the engine more than this is not asked. The other
/// questions take time linear in the states.
const WORK_TO_ANSWER: u64 = 4_000_000;

const MODEST_NUMBER: u64 = 1000;

const COST_OF_A_CASE: Duration = Duration::from_micros(5);
const COST_OF_A_CELL: Duration = Duration::from_nanos(100);

#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) problem: Problem,
    /// Nothing where a reference program answers.
    pub(crate) value: Option<Value>,
    /// What the coverage counts it as.
    pub(super) kind: &'static str,
    pub(crate) work: Work,
    /// For a case of the ladder.
    pub(crate) scalable: Option<Scalable>,
}

impl Trial {
    /// Nothing if the engine is needed and gives up.
    pub(super) fn new(problem: Problem, kind: &'static str, has_reference: bool) -> Option<Self> {
        let rules = problem.format().rules();
        let budget = interrupt::budget().with_work_limit(if rules.ask.is_about_paths() {
            WORK_TO_ANSWER
        } else {
            u64::MAX
        });
        let value = (!has_reference).then(|| solve_value(rules, &problem, &budget));
        let (value, work) = (value.transpose().ok()?, Work::of_a_quick_one(&problem));
        Some(Self { problem, value, kind, work, scalable: None })
    }

    /// A whole file, for which no kind is counted.
    pub(crate) fn file(judge: Judge<'_>, problems: &[Problem]) -> Option<Vec<Self>> {
        problems
            .iter()
            .map(|problem| Self::new(problem.clone(), "", judge.reference.is_some()))
            .collect()
    }

    /// What it should cost the program, and us to make and answer.
    pub(super) fn cost(&self, judge: Judge<'_>) -> Duration {
        self.work.time(judge.program.limits().slowdown)
            + COST_OF_A_CASE
            + COST_OF_A_CELL * self.cells() as u32
    }

    /// Whether it has a large number under a rule that we do not know. A program may well count up to that.
    pub(crate) fn may_be_counted_to(&self) -> bool {
        self.value.is_none() && self.problem.numbers().iter().any(|&number| number > MODEST_NUMBER)
    }

    pub(crate) fn cells(&self) -> usize {
        self.problem.cells().len()
    }
}

/// What one run on `file` should cost.
pub(crate) fn estimate(judge: Judge<'_>, file: &[Trial]) -> Duration {
    COST_OF_A_RUN + file.iter().map(|trial| trial.cost(judge)).sum::<Duration>()
}

pub(crate) fn cells_of(file: &[Problem]) -> usize {
    file.iter().map(|problem| problem.cells().len()).sum()
}

pub(super) fn problems_of(file: &[Trial]) -> Vec<Problem> {
    file.iter().map(|trial| trial.problem.clone()).collect()
}

/// Empty where a reference program answers.
pub(super) fn values_of(file: &[Trial]) -> Vec<Value> {
    file.iter().filter_map(|trial| trial.value.clone()).collect()
}

/// A file and how one run on it went.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub(crate) file: Vec<Trial>,
    pub(crate) judgement: Judgement,
}

impl Attempt {
    /// Runs the program for at most `time`, and never past the file's own limit.
    pub(crate) fn within(
        judge: Judge<'_>,
        start: Start,
        file: &[Trial],
        time: Duration,
    ) -> Result<Self> {
        let (problems, time) = (problems_of(file), time.min(judge.time_for(file.len())));
        let input = judge.format.write(&problems);
        let judgement = judge.run_text(start, &input, &problems, &values_of(file), |_| time)?;
        Ok(Self { file: file.to_vec(), judgement })
    }

    /// A run whose time is judged, against `limit`.
    pub(super) fn timed(
        judge: Judge<'_>,
        start: Start,
        file: &[Trial],
        limit: Duration,
    ) -> Result<Self> {
        let (problems, values) = (problems_of(file), values_of(file));
        let input = judge.format.write(&problems);
        let judgement = judge.run_timed(start, &input, (&problems, &values), limit)?;
        Ok(Self { file: file.to_vec(), judgement })
    }

    pub(crate) fn cost(&self) -> Duration {
        self.judgement.cost()
    }

    /// The cases for which the program printed a value that is not the engine's.
    pub(crate) fn wrong_answers(&self) -> impl Iterator<Item = usize> {
        let pairs = self.judgement.marks.said.iter().zip(&self.file).enumerate();
        pairs
            .filter(|(_, (said, trial))| {
                said.is_some() && trial.value.is_some() && **said != trial.value
            })
            .map(|(at, _)| at)
    }
}

/// A case as its first line and the others, with `/` between them. A large one has only its sizes.
pub(crate) fn in_one_line(problem: &Problem) -> String {
    const LONGEST_IN_ONE_LINE: usize = 450;
    let mut text = String::new();
    problem.format().write_case(0, problem, &mut text);
    let (header, rows) = text.trim().split_once('\n').unwrap_or((text.trim(), ""));
    let has_a_header = matches!(problem.format().layout().lines.first(), Some(Line::Numbers(_)));
    let shape = problem.shape();
    let sizes = || format!("a maze of {} rows and {} columns", shape.rows, shape.cols);
    let is_large = rows.len() > LONGEST_IN_ONE_LINE;
    if header.len() > LONGEST_IN_ONE_LINE || (is_large && !has_a_header) {
        return sizes();
    }
    // The first line need not give the sizes.
    let rows = if is_large { format!("({})", sizes()) } else { rows.replace('\n', "/") };
    format!("{header} {rows}").trim_end().to_owned()
}
