//! What a suite is asked to demand of a program, and the files that are chosen for it.

use mazeproof_solver::problem::Problem;

/// How much speed a suite demands. Each tier has all the files of the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// None: every file is quick for any right program.
    Answers,
    /// A DFS for an exact length must test parity.
    Judge,
    /// It must prune more than the textbook DFS does.
    Hard,
}

/// The cases of a suite, as yet without answers.
pub struct Plan {
    /// The first is the sample.
    pub files: Vec<PlannedFile>,
    /// The next best cases, to take the place of any that must go.
    pub spares: Vec<Problem>,
}

/// One file of a suite.
pub struct PlannedFile {
    /// Why it is there.
    pub purpose: String,
    /// What it holds.
    pub problems: Vec<Problem>,
}

impl PlannedFile {
    pub(super) fn each(purpose: &str, files: impl IntoIterator<Item = Vec<Problem>>) -> Vec<Self> {
        files.into_iter().map(|problems| Self { purpose: purpose.to_owned(), problems }).collect()
    }
}
