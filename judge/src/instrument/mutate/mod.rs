//! Small edits of a source, and a copy that holds them all behind a switch, so that one build
//! serves for thousands.

mod bounds;
mod calls;
mod counters;
mod coverage;
mod edit;
mod guards;
mod java_flow;
mod leftovers;
mod literals;
mod mixups;
mod omissions;
mod operators;
mod probes;
mod schema;
mod scope;
mod statements;
mod tables;
mod units;
mod unmarking;
mod unused;
mod values;
mod variables;
mod widths;

pub use coverage::{Coverage, Sighting};
pub use edit::{Edit, EditKind, Patched};
pub use schema::Mutants;
pub use variables::Vocabulary;

/// The variable that selects edits by their numbers, from 1, with commas between them.
pub const MUTANTS: &str = "MAZEPROOF_MUTANTS";
/// The variable that says on which of its runs, from 0, an [`EditKind::Forced`] takes effect.
pub const DUE: &str = "MAZEPROOF_DUE";
/// The variable that limits the steps of a run, or in Python its CPU time. An edit often
/// makes an endless loop, and waiting for each to time out would take most of the time.
pub const FUEL: &str = "MAZEPROOF_FUEL";
/// The variable that names a file for the copy to list what it runs in.
pub const COVERAGE_FILE: &str = "MAZEPROOF_COVERAGE";
