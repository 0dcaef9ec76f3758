//! Runs the `mazeproof` binary as users do. One test binary, because each takes seconds to link.

mod architecture;
mod audit;
mod campaigns;
mod desk;
mod manual;
mod proofs;
mod solve;
mod stress;
mod suites;
mod verify;
