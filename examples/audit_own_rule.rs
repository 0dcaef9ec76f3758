//! Audits a pruning rule of your own from a test.
fn main() {}
