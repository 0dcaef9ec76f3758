//! The marks for scripts. Its names are a contract: add to them, never rename.

use mazeproof_judge::JudgeVerdict;
use serde::Serialize;

use super::Report;
use super::table::verdict;
use crate::commands::grade::{Student, groups};
use crate::commands::stress::report as stress;

/// Which run it was. The manifest of the pages holds this too.
#[derive(Serialize)]
pub(crate) struct Heading<'a> {
    format: &'a str,
    seed: u64,
}

#[derive(Serialize)]
struct Class<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    complete: bool,
    tests: Vec<&'a str>,
    programs: Vec<Program<'a>>,
    skipped: &'a [String],
    warnings: &'a [String],
}

#[derive(Serialize)]
struct Program<'a> {
    #[serde(flatten)]
    hunt: stress::Json<'a>,
    score: Option<usize>,
    group: Option<usize>,
    results: &'a [Option<JudgeVerdict>],
    student: Option<&'a Student>,
    notes: Vec<String>,
}

impl<'a> Report<'a> {
    pub(crate) fn heading(&self) -> Heading<'a> {
        Heading { format: self.format.name(), seed: self.seed }
    }

    pub(crate) fn json(&self) -> impl Serialize {
        let programs = self.programs.iter().zip(groups(self.programs)).map(|(graded, group)| {
            let mut hunt = self.of_one(graded).json();
            hunt.verdict = verdict(graded);
            let (student, notes) = (graded.student.as_ref(), graded.notes());
            Program { hunt, score: graded.score(), group, results: &graded.results, student, notes }
        });
        Class {
            heading: self.heading(),
            complete: self.programs.len() == self.roster.programs.len()
                && self.programs.iter().all(|it| it.verdict.is_some()),
            tests: self.tests.all.iter().map(|test| test.name.as_str()).collect(),
            programs: programs.collect(),
            skipped: &self.roster.skipped,
            warnings: &self.tests.warnings,
        }
    }
}
