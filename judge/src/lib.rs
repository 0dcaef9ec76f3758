//! Builds a user's program and runs it as a contest judge would. This contains accidents; it is no
//! sandbox for hostile code.
//!
//! An error from this crate is never the program's fault: it is bad usage, a failure of the system,
//! or a request to stop. The crate knows nothing of mazes. It serves `mazeproof`, which pins its
//! exact version, and its interface may change with any release.

mod command;
pub mod instrument;
mod java;
mod limits;
mod process;
mod program;
mod toolchain;
mod traps;
mod verdict;

pub use limits::{ProgramLimits, Workplace};
pub use process::Run;
#[cfg(unix)]
pub use process::is_ignored;
pub use program::{Build, Program};
pub use toolchain::Language;
pub use verdict::JudgeVerdict;
