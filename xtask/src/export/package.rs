//! All that a layout may hold.

use std::ops::RangeInclusive;
use std::time::Duration;

use mazeproof_solver::problem::{Problem, Statement};

pub(crate) struct Package<'a> {
    pub(crate) statement: &'a Statement,
    /// It takes the place of the statement's.
    pub(crate) time_limit: Duration,
    /// None if the tests are passed or failed as a whole.
    pub(crate) subtasks: &'a [Subtask],
    /// The first is the sample.
    pub(crate) tests: Vec<Test>,
    pub(crate) submissions: Vec<Submission>,
}

/// Tests within narrower limits, which earn their points only if all of them are passed.
#[derive(Clone)]
pub(crate) struct Subtask {
    pub(crate) points: u32,
    /// By the names that the description gives them.
    pub(crate) limits: Vec<(String, RangeInclusive<u64>)>,
}

pub(crate) struct Test {
    /// Digits only, as Luogu demands.
    pub(crate) name: String,
    /// Counted from 0, and 0 if there are none. The sample is of the first.
    pub(crate) subtask: usize,
    pub(crate) problems: Vec<Problem>,
    pub(crate) input: String,
    pub(crate) answer: String,
}

/// A program, with what a judge says of it.
pub(crate) struct Submission {
    /// Names the folder that it gets if it has several files, or if its file's name is taken.
    pub(crate) stem: String,
    /// Names and texts, with the main file first.
    pub(crate) files: Vec<(String, String)>,
    pub(crate) filing: Filing,
}

#[derive(Clone, Copy)]
pub(crate) struct Filing {
    /// Such as `wrong_answer`.
    pub(crate) folder: &'static str,
    /// Whether it fails in several ways, so that its first failure does not give its verdict.
    pub(crate) is_mixed: bool,
}

impl Package<'_> {
    /// The subtasks' points. Without subtasks, all tests are one that is worth 100.
    pub(super) fn points(&self) -> Vec<u32> {
        match self.subtasks {
            [] => vec![100],
            subtasks => subtasks.iter().map(|subtask| subtask.points).collect(),
        }
    }

    /// For each subtask, or for all tests as one, the tests other than the sample.
    pub(super) fn secret_groups(&self) -> Vec<Vec<&Test>> {
        let group = |index| self.tests.iter().skip(1).filter(|it| it.subtask == index).collect();
        (0..self.subtasks.len().max(1)).map(group).collect()
    }
}
