//! Chooses a small suite that covers the planted faults, the families, the boundaries and the extremes.
//!
//! This is the set cover problem, solved greedily:
//!
//! 1. A *pool* of some thousands of cases is generated and answered.
//! 2. Each planted fault answers the pool too. A case that it gets wrong *kills* it. Some faults
//!    are wrong only after an earlier case, so a killer is a *run* of one case or two.
//! 3. Each case is described by its *aspects*: the faults that it kills, its family and shape, the
//!    boundary that its time lies on. An aspect is worth less each time that the suite shows it.
//! 4. The case whose aspects are worth most is picked, again and again, unless it would hold up a
//!    right program. The picks are grouped into files by the main reason for each.
//!
//! The files of pairs and of slow cases are chosen apart, since a pair must stay together and a
//! slow case would cost every fault minutes. So are the most telling extremes, which may be large.

mod aspect;
mod demanding;
mod fairness;
mod pool;
mod search;
mod suite;
mod traits;

use mazeproof_solver::problem::Problem;

pub use search::{Cover, kills, telling_problems};

/// Of one plan.
const MAX_CASES: usize = 300;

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

impl Plan {
    /// How many more cases it may have.
    pub fn room(&self) -> usize {
        MAX_CASES.saturating_sub(self.files.iter().map(|it| it.problems.len()).sum())
    }
}

/// One file of a suite.
pub struct PlannedFile {
    /// Why it is there.
    pub purpose: String,
    /// What it holds.
    pub problems: Vec<Problem>,
}

impl PlannedFile {
    /// One for each of `files`.
    pub fn each(purpose: &str, files: impl IntoIterator<Item = Vec<Problem>>) -> Vec<Self> {
        files.into_iter().map(|problems| Self { purpose: purpose.to_owned(), problems }).collect()
    }
}
