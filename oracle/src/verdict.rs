//! What the oracle says of a case, and when it gives up.

use mazeproof_checker::certificate::{Accepted, Certificate, MAX_WORK, Refusal};
use mazeproof_problem::{Budget, Solution, Value, interrupt};
use mazeproof_sat_encoder::{GaveUp, Limits};

/// Enough for every state that the engine admits, with room for those that it does without.
/// The encoding of long runs depends on it, and so do stored proofs.
pub(super) const MAX_NODES: u64 = 1 << 27;

/// A value, or why its evidence fails.
pub type Checked<T> = Result<Result<T, String>, UnknownReason>;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Its evidence has passed the checker.
    Certified(Solution),
    /// A count of more paths than can be listed. It has no evidence, so it is worth something only
    /// where the engine's count agrees.
    Counted(Value),
    Unknown(UnknownReason),
    /// The evidence failed its check, for this reason.
    Rejected(String),
}

/// Why there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum UnknownReason {
    #[error(transparent)]
    Sat(#[from] GaveUp),
    #[error("the case has more than {MAX_NODES} states, which is the oracle's limit")]
    TooManyStates,
    #[error("the paths are too many to count a second time")]
    TooManyPaths,
    #[error("the engine found no certificate")]
    NoCertificate,
    #[error("its certificate is past the checker's limits")]
    CostlyCertificate,
    #[error("the oracle was interrupted")]
    Interrupted,
    #[error("only a reference program can answer this problem")]
    NeedsReference,
}

impl Verdict {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Certified(Solution { value, .. }) | Self::Counted(value) => Some(value),
            Self::Unknown(_) | Self::Rejected(_) => None,
        }
    }

    pub fn is_certified(&self) -> bool {
        matches!(self, Self::Certified(_))
    }

    /// Certified, unless the check of the evidence gave this error.
    pub fn of(checked: Result<Solution, impl ToString>) -> Self {
        checked.map_or_else(|error| Self::Rejected(error.to_string()), Self::Certified)
    }
}

pub(super) const MAX_CLAUSES: usize = 4_000_000;

/// How far the oracle goes for one answer.
#[derive(Clone)]
pub struct OracleLimits {
    pub sat: Limits,
    /// Only its interruption matters.
    pub(super) budget: Budget,
    pub(super) is_requested: bool,
}

/// The default limits, which are repeatable, and Ctrl-C.
pub fn limits() -> OracleLimits {
    within(interrupt::budget(), false)
}

/// For when the user asked for this very answer: only `budget` and a gigabyte of proof end the search.
pub fn requested_limits(budget: Budget) -> OracleLimits {
    let limits = within(budget, true);
    OracleLimits { sat: limits.sat.with_proof_bytes(1 << 30), ..limits }
}

fn within(budget: Budget, is_requested: bool) -> OracleLimits {
    let sat =
        Limits::default().with_clauses(MAX_CLAUSES).with_interrupt(move || budget.is_interrupted());
    OracleLimits { sat, budget, is_requested }
}

pub(super) fn poll(budget: &Budget) -> Result<(), UnknownReason> {
    if budget.is_interrupted() { Err(UnknownReason::Interrupted) } else { Ok(()) }
}

pub(super) fn unless_refused<T>(checked: Result<T, Refusal>) -> Checked<T> {
    match checked {
        Ok(shown) => Ok(Ok(shown)),
        Err(Refusal::Invalid(error)) => Ok(Err(format!("its certificate fails: {error}"))),
        Err(Refusal::TooCostly) => Err(UnknownReason::CostlyCertificate),
        Err(Refusal::Interrupted) => Err(UnknownReason::Interrupted),
    }
}

/// The margin leaves a later release room to count its work a little differently.
pub(super) fn with_its_work(certificate: Certificate, accepted: &Accepted) -> Certificate {
    Certificate { work: MAX_WORK.min(2 * accepted.work), ..certificate }
}
