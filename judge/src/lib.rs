//! Builds a user's program and runs it as a contest judge would: from a private copy, with a clean
//! environment, and on Linux confined to its own files and its toolchain.
//!
//! An error from this crate is never the program's fault: it is bad usage, a failure of the system,
//! or a request to stop. The crate knows nothing of mazes. It serves `mazeproof`, which pins its
//! exact version, and its interface may change with any release.

mod access;
mod build;
mod clues;
mod command;
mod copies;
mod habits;
mod inputs;
pub mod instrument;
mod interface;
mod lacks;
mod language;
mod limits;
mod packages;
mod process;
mod program;
mod reading;
mod running;
mod scratch;
mod traps;
mod verdict;
mod warm;
mod words;

pub use access::{Access, Grant, SourceFile};
pub use build::Toolchain;
pub use clues::{Clue, UndefinedBehaviour};
pub use habits::Habits;
pub use interface::{Interface, LineEnds, Parameter, Signature};
pub use language::Language;
pub use limits::{ProgramLimits, Workplace};
pub use process::Run;
pub use program::{Build, NotBuilt, Program, SANITIZER_COST};
pub use verdict::JudgeVerdict;
