//! Cases, faults, suites and shrinking for every built-in format and for some odd ones.

mod covering;
mod extremes;
mod faults;
mod formats;
mod generating;
mod greatest;
mod own_rules;
mod shrinking;
mod slopes;
mod threads;
