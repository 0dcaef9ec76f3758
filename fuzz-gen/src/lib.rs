//! Cases that find bugs in maze solvers: families of mazes, lengths aimed at where answers flip,
//! enumeration, shrinking and planted faults. [`Generator`] gives the cases of any problem.
//!
//! ```
//! use mazeproof_fuzz_gen::Generator;
//! use mazeproof_solver::{Budget, Engine, problem::Format};
//!
//! let generator = Generator::new(Format::bone(), 7).with_sizes(2..=4, 2..=4)?;
//! for case in generator.cases().take(100) {
//!     let answer = |engine: Engine| engine.solve(&case, &Budget::unlimited()).decided();
//!     assert_eq!(answer(Engine::Dfs), answer(Engine::Frontier));
//! }
//! # Ok::<(), mazeproof_fuzz_gen::NoSuchSize>(())
//! ```

mod board;
mod cover;
mod crop;
mod drawing;
mod enumerate;
mod extremes;
mod families;
mod faults;
mod generator;
mod mutator;
mod parallel;
mod rng;
mod shrink;
mod slow_cases;

pub use cover::{Cover, Plan, PlannedFile, Tier, kills, telling_problems};
pub use crop::{Band, Crop};
pub use drawing::{CASES_PER_MAZE, effort, step_limits};
pub use enumerate::{count_every_problem, every_maze, every_problem, for_each_path};
pub use extremes::{Scalable, extreme_problems, missing_limits, size_and_time};
pub use families::Family;
pub use faults::{Device, Fault};
pub use generator::{Generator, NoSuchSize};
pub use mazeproof_solver::Symmetry;
pub use mutator::Mutator;
pub use parallel::{in_order, map_in_order};
pub use rng::Rng;
pub use shrink::shrink;
pub use slow_cases::{
    Backtracker, SlowProgram, hopeless_cases, nudged, plain_dfs_nodes, slow_cases, slow_yes_cases,
    wrong_parity_cases,
};
