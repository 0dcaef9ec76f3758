//! On another Unix a running process seems idle and empty. That leaves the wall clock, and the
//! figures that come with the exit.

use std::time::Duration;

use nix::unistd::Pid;

pub(super) fn cpu(_: Pid) -> Option<Duration> {
    None
}

pub(super) fn peak_memory(_: Pid) -> Option<u64> {
    None
}

pub(super) fn is_busy(_: Pid) -> bool {
    false
}

pub(super) fn children(_: Pid) -> Vec<Pid> {
    Vec::new()
}
