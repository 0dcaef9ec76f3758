//! Answers that owe nothing to the engines, with evidence that the checker has accepted.
//!
//! The bridge turns a problem into a plain graph, working every move out from the rules anew:
//! `simple_graph` for questions about paths that repeat no cell, and `state_network` for all others.
//! The searches beside it are not trusted, and neither are the engines' certificates.
#![allow(missing_docs, reason = "it serves the other crates of mazeproof only")]

mod arithmetic;
mod decide;
mod dijkstra;
mod fire;
mod frontier_count;
mod loads;
mod longest;
mod numbered_states;
mod path_counts;
mod simple_graph;
mod state_network;
mod verdict;
mod walks;
mod witness;

pub use decide::{as_problem, decide, decide_one, group_by_grid};
pub use longest::{LongestPath, OnGraph};
pub use path_counts::{MAX_LISTED_ON_REQUEST, PathQuestion};
pub use simple_graph::{SimpleGraph, check_plain_path};
pub use verdict::{Checked, OracleLimits, UnknownReason, Verdict, limits, requested_limits};
pub use walks::{Walks, check_solution, has_a_route, route_cost};
pub use witness::{Certification, PlainQuestion, Settled, Witness, certify_with};
