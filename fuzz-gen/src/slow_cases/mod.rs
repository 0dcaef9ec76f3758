//! Legal cases that are slow for a plain DFS.

mod hopeless;
mod nudge;
mod plain_dfs;
mod search;
mod slowness;

pub use hopeless::hopeless_cases;
pub use nudge::nudged;
pub use plain_dfs::plain_dfs_nodes;
pub(crate) use search::turns;
pub use search::{slow_cases, slow_yes_cases};
pub use slowness::Backtracker;
