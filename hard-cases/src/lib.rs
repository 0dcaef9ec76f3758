//! Cases that are chosen for what they demand of a user's program: extremes, slow cases, neighbours of
//! a failure, and whole suites. `verify` needs none of them, and so does not wait for this crate to build.

mod cover;
mod extremes;
mod greatest;
mod mutator;
mod slow_cases;
mod stretch;
mod work;

pub use cover::{Cover, Plan, PlannedFile, Tier, kills, telling_problems};
pub use extremes::{Scalable, extreme_problems, missing_limits, size_and_time};
pub use greatest::greatest_answers;
pub use mutator::Mutator;
pub use slow_cases::{
    Backtracker, SlowProgram, hopeless_cases, nudged, plain_dfs_nodes, slow_cases, slow_yes_cases,
    wrong_parity_cases,
};
pub use work::{LIMIT_OVER_A_FAIR_FILE, SLOWDOWN_OF_AN_INTERPRETER, Work, fair_file};
