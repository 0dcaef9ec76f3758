//! The searches. [`Engine`] is the way in; the rest serves tools that test or measure them.

mod auto;
mod bounding;
mod breadth_first;
pub mod dfs;
mod effort;
mod engine;
mod frontier;
mod graph;
mod grid;
mod local;
mod long_paths;
mod priced;
mod random;
#[doc(hidden)]
pub mod reason;
mod reduce;
mod refutation;
mod rounds;
mod stage;
mod stage_result;
mod steps;
mod sweep;
mod symmetry;

#[doc(hidden)]
pub use auto::{restart_with_reason, solve_with_reason};
pub use breadth_first::{reachable_cells, shortest_path};
pub use engine::Engine;
pub use stage::Stage;
use stage_result::{StageResult, try_stage};
