//! Cases that find bugs in maze solvers: families of mazes, lengths aimed at where answers flip,
//! enumeration, shrinking and planted faults. [`Generator`] gives the cases of any problem.
//! [`board`] and [`drawing`] are public for `mazeproof-hard-cases`, and may change with any release.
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

pub mod board;
mod crop;
pub mod drawing;
mod enumerate;
mod families;
mod faults;
mod generator;
mod parallel;
mod rng;
mod shrink;

pub use crop::{Band, Crop};
pub use drawing::{CASES_PER_MAZE, effort, step_limits};
pub use enumerate::{count_every_problem, every_maze, every_problem, for_each_path};
pub use families::Family;
pub use faults::{Device, Fault};
pub use generator::{Generator, NoSuchSize};
pub use mazeproof_solver::Symmetry;
pub use parallel::{in_order, map_in_order};
pub use rng::Rng;
pub use shrink::shrink;
