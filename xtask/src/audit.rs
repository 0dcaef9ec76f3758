//! Audits pruning rules written in Rust.
