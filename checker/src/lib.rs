//! Plain graphs, formulas, and every check of evidence about them.
//!
//! This crate depends on no solver and on no other part of mazeproof, so nothing that it accepts
//! rests on their reasoning. It serves the other crates, which pin its exact version; only the
//! items that `mazeproof-sat-encoder` exports again stay the same from release to release.

pub mod certificate;
mod cnf;
mod costs;
mod drat;
mod evidence;
mod graph;
mod network;
mod refutation;
mod rup;
mod walk;

pub use cnf::{Cnf, Lit, Model, ProofStep, TooManyClauses, write_clause, write_cnf};
pub use costs::{CheckedCosts, Label, LeastCosts, check_least_costs};
pub use drat::is_binary_drat;
pub use evidence::{EvidenceError, check_cut, check_different_paths, check_path};
pub use graph::{Adjacency, Graph, GraphError, Query, Vertex};
pub use network::{Cost, CostOverflow, Edge, Network, Node, NumberedNetwork};
pub use refutation::{check_refutation, check_refuted_assumptions, is_refuted_at_once};
pub use rup::ProofChecker;
pub use walk::check_walk;
