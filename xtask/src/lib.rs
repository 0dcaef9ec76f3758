//! Makes maze search trustworthy. Most people use the `mazeproof` command; from Rust, check your
//! own solver against the SAT oracle.

pub mod audit;
mod cli;
mod console;
mod interrupt;
mod jobs;
mod judge;
mod oracle;
mod parallel;
mod report;
mod status;
mod store;

#[doc(hidden)]
pub use cli::run_command_line;
