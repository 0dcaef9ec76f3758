//! Answers that owe nothing to the engines, with evidence that the checker has accepted.
//!
//! The bridge turns a problem into a plain graph, working every move out from the rules anew:
//! `simple_graph` for questions about paths that repeat no cell, and `state_network` for all others.
//! The searches beside it are not trusted, and neither are the engines' certificates.

#[cfg(feature = "cli")]
mod arguments;
#[cfg(feature = "cli")]
mod certificates;
#[cfg(feature = "cli")]
mod certify;
mod cheapest;
mod fire;
mod frontier_count;
mod limits;
mod path_counts;
mod ruling;
mod rulings;
mod simple_graph;
mod state_network;
mod states;
mod walks;

pub(crate) use limits::limits;
pub(crate) use ruling::Ruling;
pub(crate) use rulings::{as_problem, rule_on, rule_on_one};
pub(crate) use walks::check_solution;
#[cfg(feature = "cli")]
pub(crate) use {
    certificates::{PlainQuestion, Settled},
    certify::{Certification, certify, certify_apart},
    limits::{Patience, patient_limits},
    path_counts::{MOST_LISTED_PATIENTLY, PathQuestion},
    ruling::Abstention,
    rulings::group_by_grid,
    simple_graph::SimpleGraph,
    walks::{Walks, route_cost},
};
