//! Legal cases that are slow for a plain DFS.

mod backtracking;
mod hopeless;
mod late_paths;
mod nudge;
mod pace;
mod search;
mod slowness;
mod wrong_parity;

pub use backtracking::plain_dfs_nodes;
pub(crate) use backtracking::{Pruning, every_order};
pub use hopeless::hopeless_cases;
pub(crate) use late_paths::late_paths;
pub use nudge::nudged;
pub use pace::SlowProgram;
pub(crate) use search::turns;
pub use search::{slow_cases, slow_yes_cases};
pub use slowness::Backtracker;
pub(crate) use wrong_parity::wrong_parity_cases;
