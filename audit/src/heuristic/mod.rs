//! Audits an A* estimate of the cost that is still to pay, under a problem's own moves and costs.
//!
//! Proofs are about a relaxation of the problem, in which no walk is dearer. Counterexamples are legal
//! cases, on the oracle's network of states. With several doors, the estimate is the least over them.

mod audit;
mod proof;
mod relaxation;
mod search;
mod trial;

pub use audit::{Admissibility, AuditedHeuristic, Consistency, Ground, Savings, audit, names};
pub use trial::{Fall, NoEstimate, Overestimate};
