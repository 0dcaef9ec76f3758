//! The crate as its callers see it. A unit test that reached all of it would have it optimised twice.

mod heuristics;
mod rule_examples;
mod rule_model;
mod verdicts;
