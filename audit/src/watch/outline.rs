//! What the caller knows of a program: what the numbers in its log mean, and how to run it.
#![expect(missing_docs, reason = "the judge's outline, which this mirrors, documents each field")]

use std::ops::Range;

use mazeproof_solver::Case;

pub struct Outline {
    pub guards: Vec<Guard>,
    pub conditions: Vec<Condition>,
    pub probes: Vec<Probe>,
}

pub struct Guard {
    pub line: usize,
    pub gives_up_one_call: bool,
    pub function: Option<usize>,
    pub is_in_a_helper: bool,
    pub only_gives_up: bool,
}

pub struct Condition {
    pub guard: Option<usize>,
    pub fires_if: bool,
    pub weighs_numbers: bool,
    pub delegates: Vec<usize>,
    pub formula: Option<Formula>,
}

pub struct Formula {
    pub probe: usize,
    pub enclosing: Vec<String>,
    pub fires: String,
}

pub struct Probe {
    pub guard: Option<usize>,
    pub arguments: Range<usize>,
    pub definitions: Vec<Definition>,
}

pub struct Definition {
    pub value: usize,
    pub formula: String,
    pub is_last_resort: bool,
}

impl Outline {
    pub(super) fn guard_of(&self, condition: usize) -> Option<&Guard> {
        self.guards.get(self.conditions[condition].guard?)
    }

    /// Whether `other` is a condition of a helper that `condition` calls, however indirectly.
    pub(super) fn relies_on(&self, condition: usize, other: usize) -> bool {
        // Delegates are numbered before those that call them, so this ends.
        let mut delegates =
            self.conditions[condition].delegates.iter().filter(|&&delegate| delegate < condition);
        delegates.any(|&delegate| delegate == other || self.relies_on(delegate, other))
    }
}

/// A program with a copy that logs.
pub trait Watched {
    /// Runs the copy on one file. `flips` lists the outcomes in the log, counted from 0, that are
    /// to come out the other way. With none, the copy must answer like the original.
    fn run(&self, cases: &[Case], flips: &[u64]) -> Result<Run, RunError>;
}

pub struct Run {
    pub log: Vec<u8>,
    /// Whether it said yes, for each case.
    pub answers: Vec<bool>,
}

/// Why a run tells nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error(
        "the copy that logs the search answers differently from the original, which usually means undefined behaviour"
    )]
    CopyDiffers,
    /// In words that follow "the program".
    #[error("the program {0}; `stress` finds a small input for that")]
    Misbehaves(String),
    #[error("{0}")]
    Stopped(String),
}
