//! A file on which edits are tried.

use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::effort;
use mazeproof_problem::{Format, Problem, Value};

use crate::program::hunt::Failure;
use crate::program::hunt::trial::{Trial, cells_of, estimate};
use crate::program::judging::Judge;
use crate::program::marking::Marks;

const FUEL_FOR_A_RUN: u64 = 20_000;
const FUEL_FOR_A_STATE: u64 = 200;

#[derive(Clone)]
pub(super) struct Sample {
    format: Format,
    problems: Vec<Problem>,
    pub(super) input: String,
    /// What one run on it should cost.
    pub(super) estimate: Duration,
    right: Right,
}

#[derive(Clone)]
enum Right {
    Values(Vec<Value>),
    /// What the reference printed.
    Text(String),
}

impl Sample {
    /// Nothing if the reference fails on it.
    pub(super) fn new(judge: Judge<'_>, file: Vec<Trial>) -> Result<Option<Self>> {
        let estimate = estimate(judge, &file);
        let (problems, values): (Vec<_>, Vec<_>) =
            file.into_iter().map(|trial| (trial.problem, trial.value)).unzip();
        let input = judge.format.write(&problems);
        let right = match judge.reference {
            None => values.into_iter().collect::<Option<_>>().map(Right::Values),
            Some(reference) => reference.sample_answer(&problems, &input)?.map(Right::Text),
        };
        Ok(right.map(|right| Self { format: judge.marking(), problems, input, estimate, right }))
    }

    /// Nothing if its answers cannot be had again.
    pub(super) fn of_a_failure(judge: Judge<'_>, failure: &Failure) -> Result<Option<Self>> {
        Trial::file(judge, &failure.problems).map_or(Ok(None), |file| Self::new(judge, file))
    }

    pub(super) fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The steps that any right program may take.
    pub(super) fn least_fuel(&self) -> u64 {
        let backtracks = self.format.rules().ask.is_about_paths();
        let states =
            |it: &Problem| if backtracks { (it.cells().len() as u64).pow(2) } else { effort(it) };
        let states = self.problems.iter().map(states).fold(0, u64::saturating_add);
        FUEL_FOR_A_RUN + FUEL_FOR_A_STATE * states.min(u32::MAX.into())
    }

    pub(super) fn cells(&self) -> usize {
        cells_of(&self.problems)
    }

    pub(super) fn marks(&self, output: &str) -> Marks {
        match &self.right {
            Right::Values(values) => {
                Marks::against_values(&self.format, &self.problems, values, output)
            }
            Right::Text(text) => Marks::against_text(&self.format, &self.problems, text, output),
        }
    }

    /// A text that is the same for samples with the same right answers.
    pub(super) fn answer(&self) -> String {
        match &self.right {
            Right::Values(values) => format!("{values:?}"),
            Right::Text(text) => text.clone(),
        }
    }

    /// A puzzle's output also has its other part and its timing, which an edit changes to no purpose.
    pub(super) fn says_the_same(&self, one: &str, other: &str) -> bool {
        one == other
            || (self.format.wording().part.is_some()
                && self.marks(one).said == self.marks(other).said)
    }

    /// About how many words of a wrong `output` are wrong, missing or too many.
    pub(super) fn wrong_words(&self, output: &str) -> usize {
        let count = match &self.right {
            Right::Text(text) => {
                let [right, said] =
                    [text, output].map(|it| it.split_whitespace().collect::<Vec<_>>());
                let from_the_front = right.iter().zip(&said).filter(|(a, b)| a == b).count();
                let from_the_back =
                    right.iter().rev().zip(said.iter().rev()).filter(|(a, b)| a == b).count();
                right.len().abs_diff(said.len()) + right.len() - from_the_front.max(from_the_back)
            }
            Right::Values(values) => {
                let Marks { said, surplus_lines, .. } = self.marks(output);
                let wrong = |pair: (&Value, &Option<Value>)| match pair {
                    (Value::Table(right), Some(Value::Table(said))) => {
                        right.iter().zip(said).filter(|(a, b)| a != b).count()
                    }
                    (Value::Table(right), _) => right.len(),
                    (right, said) => usize::from(Some(right) != said.as_ref()),
                };
                surplus_lines + values.iter().zip(&said).map(wrong).sum::<usize>()
            }
        };
        count.max(1)
    }

    /// `output` is nothing for a run that did not end well.
    pub(super) fn is_passed_by(&self, output: Option<&str>) -> bool {
        output.is_some_and(|output| self.marks(output).fault.is_none())
    }
}
