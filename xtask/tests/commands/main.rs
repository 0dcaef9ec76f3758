//! Runs the `mazeproof` binary as users do. One test binary, because each takes seconds to link.

mod desk;
