//! Certificates on random graphs, against the list of all their paths.

mod bounds;
mod counting;
mod samples;
mod sweeps;
mod text;
