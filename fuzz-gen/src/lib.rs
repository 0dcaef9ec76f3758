//! Cases that find bugs in maze solvers: families of mazes, lengths aimed at where answers flip,
//! enumeration, shrinking and planted faults. [`Generator`] gives the cases of a format, and
//! [`ProblemGenerator`] those of any statement.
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
mod cover;
mod crop;
mod dice;
mod drawing;
mod enumerate;
mod extremes;
mod families;
mod faults;
mod generator;
mod parallel;
mod plain;
mod problem_generator;
mod shrink;
mod slow_cases;
mod symmetry;

pub use brute_force::brute_force;
pub use enumerate::every_maze;
pub use families::Family;
pub use faults::Fault;
pub use generator::{GENERATOR_VERSION, Generator, NoSuchSize};
pub use problem_generator::ProblemGenerator;
pub use shrink::shrink;

// The rest is shared with the other crates of mazeproof, which pin this crate's exact version.
#[doc(hidden)]
pub use {
    aim::CASES_PER_MAZE,
    brute_force::for_each_path,
    cover::{Cover, Plan, PlannedFile, Tier, kills, telling_problems},
    crop::{Band, Crop},
    dice::Dice,
    enumerate::{count_every_problem, every_problem, every_question, sizes_up_to},
    extremes::{extreme_problems, missing_limits, size_and_time},
    parallel::{in_order, map_in_order},
    shrink::shrink_problems,
    slow_cases::{
        Backtracker, SlowProgram, hopeless_cases, nudged, plain_dfs_nodes, slow_cases,
        slow_yes_cases,
    },
    symmetry::Symmetry,
};
