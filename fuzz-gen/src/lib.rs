//! Cases that find bugs in maze solvers: families of mazes, lengths aimed at where answers flip,
//! enumeration, shrinking and planted faults.
//!
//! ```
//! use mazeproof_fuzz_gen::{Generator, brute_force};
//! use mazeproof_solver::{Budget, Engine, format::Format};
//!
//! let generator = Generator::new(Format::bone(), 7).with_sizes(2..=4, 2..=4)?;
//! for case in generator.cases().take(100) {
//!     let answer = Engine::Dfs.solve(&case, &Budget::unlimited());
//!     assert_eq!(answer.decided(), Some(brute_force(&case)));
//! }
//! # Ok::<(), mazeproof_fuzz_gen::NoSuchSize>(())
//! ```

mod aim;
mod brute_force;
mod completable;
mod cover;
mod dice;
mod enumerate;
mod extremes;
mod families;
mod faults;
mod generator;
mod shrink;
mod slow_cases;

pub use brute_force::brute_force;
pub use enumerate::every_maze;
pub use families::Family;
pub use faults::Fault;
pub use generator::{GENERATOR_VERSION, Generator, NoSuchSize};
pub use shrink::shrink;

/// Shared with the `mazeproof` crate, which pins this crate's exact version. Not for other users.
#[doc(hidden)]
pub mod internal {
    pub use crate::brute_force::for_each_path;
    pub use crate::completable::*;
    pub use crate::cover::{Cover, PlannedFile, kills};
    pub use crate::dice::Dice;
    pub use crate::enumerate::{every_question, sizes_up_to};
    pub use crate::extremes::*;
    pub use crate::generator::CASES_PER_MAZE;
    pub use crate::slow_cases::*;
}
