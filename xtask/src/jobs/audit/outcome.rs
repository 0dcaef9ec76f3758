//! What an audit returns.

use mazeproof_solver::rule_lang::{Diagnostic, Failure, Values};
use mazeproof_solver::{Case, Path};
use serde::Serialize;

use super::{Counterexample, Scope, Workload, Worth};
use crate::status::Status;

/// What a rule was tried on without cutting wrongly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Coverage {
    /// Sizes at which every completable state was covered.
    pub(crate) enumerated_sizes: usize,
    /// Those states, before wall counts.
    pub(crate) states: u64,
    /// Mazes of which every path was walked.
    pub(crate) exhaustive_mazes: u64,
    /// The cells of the largest of those.
    pub(crate) exhaustive_cells: usize,
    pub(crate) sampled_paths: u64,
    /// The cells of the largest sampled maze.
    pub(crate) sampled_cells: usize,
}

/// A state that a search reaches and at which the rule has no value.
#[derive(Clone, Debug)]
pub(crate) struct Breakdown {
    pub(crate) failure: Failure,
    pub(crate) case: Case,
    /// From the start to the state's cell.
    pub(crate) walk: Path,
    pub(crate) values: Values,
}

/// Why there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Doubt {
    #[error("the audit was interrupted")]
    Interrupted,
    #[error("the rule fired once, but not when it was asked about the same state again")]
    Unrepeatable,
    #[error("a counterexample failed its own check, which is a bug in mazeproof")]
    Unconfirmed,
}

#[derive(Clone, Debug)]
pub(crate) enum Verdict {
    Sound(Coverage),
    NoCounterexample(Coverage),
    Undecided(Coverage, Doubt),
    Unsound(Box<Counterexample>),
    Error(Box<Breakdown>),
}

impl Verdict {
    pub(crate) fn coverage(&self) -> Option<&Coverage> {
        match self {
            Self::Sound(coverage)
            | Self::NoCounterexample(coverage)
            | Self::Undecided(coverage, _) => Some(coverage),
            Self::Unsound(_) | Self::Error(_) => None,
        }
    }

    /// Whether the audit ran to its end and found nothing.
    pub(super) fn stands(&self) -> bool {
        matches!(self, Self::Sound(_) | Self::NoCounterexample(_))
    }

    /// Takes back a favourable verdict. Findings carry their evidence, so they stay.
    pub(super) fn withdraw(&mut self, doubt: Doubt) {
        if let Self::Sound(coverage) | Self::NoCounterexample(coverage) = *self {
            *self = Self::Undecided(coverage, doubt);
        }
    }
}

pub(crate) struct Outcome {
    pub(crate) rule: String,
    pub(crate) verdict: Verdict,
    pub(crate) warnings: Vec<Diagnostic>,
    /// Only for a rule that stands: what a wrong cut saves is no saving.
    pub(crate) worth: Option<Worth>,
}

pub(crate) struct Summary {
    pub(crate) scope: Scope,
    /// Whether the rules have names, and no text.
    pub(crate) of_built_in_rules: bool,
    /// In the order of the rules given.
    pub(crate) outcomes: Vec<Outcome>,
    pub(crate) workload: Option<Workload>,
    pub(crate) interrupted: bool,
}

impl Summary {
    /// A rule without a value outweighs an unsound one, as bad usage outweighs any result.
    pub(crate) fn status(&self) -> Status {
        let any = |test: fn(&Verdict) -> bool| self.outcomes.iter().any(|each| test(&each.verdict));
        if any(|verdict| matches!(verdict, Verdict::Error(_))) {
            return Status::BadUsage;
        }
        Status::of(
            any(|verdict| matches!(verdict, Verdict::Unsound(_))),
            any(|verdict| !verdict.stands()),
        )
    }
}
