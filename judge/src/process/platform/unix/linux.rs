//! Measures a running process through `/proc`.

use std::time::Duration;

use nix::unistd::Pid;
use procfs::process::{Process, Task};

/// Its own user and system time, and those of the children that it has reaped.
pub(super) fn cpu(pid: Pid) -> Option<Duration> {
    let stat = Process::new(pid.as_raw()).ok()?.stat().ok()?;
    let ticks = (stat.utime + stat.stime).saturating_add_signed(stat.cutime + stat.cstime);
    Some(Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()))
}

/// The most bytes that `pid` has had resident.
pub(super) fn peak_memory(pid: Pid) -> Option<u64> {
    Some(Process::new(pid.as_raw()).ok()?.status().ok()?.vmhwm? * 1024)
}

pub(super) fn is_busy(pid: Pid) -> bool {
    threads(pid).any(|thread| thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')))
}

pub(super) fn children(pid: Pid) -> Vec<Pid> {
    let ids = threads(pid).flat_map(|thread| thread.children().unwrap_or_default());
    ids.map(|id| Pid::from_raw(id.cast_signed())).collect()
}

fn threads(pid: Pid) -> impl Iterator<Item = Task> {
    Process::new(pid.as_raw()).and_then(|process| process.tasks()).into_iter().flatten().flatten()
}
