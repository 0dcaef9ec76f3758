//! Runs the `mazeproof` binary as users do. One test binary, because each takes seconds to link.

mod audit;
mod desk;
mod stress;
