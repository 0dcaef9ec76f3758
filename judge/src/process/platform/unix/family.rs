//! What the system says of a process and its descendants. A process may end at any moment, so one
//! that cannot be read seems idle and empty.

use nix::unistd::Pid;

#[cfg(target_os = "linux")]
pub(super) use super::linux::{children, cpu, is_busy, peak_memory};
#[cfg(target_os = "macos")]
pub(super) use super::macos::{children, cpu, is_busy, peak_memory};
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) use super::unmeasured::{children, cpu, is_busy, peak_memory};
use crate::process::run::Usage;

/// The sum over `root` and its descendants.
pub(super) fn usage(root: Pid) -> Usage {
    let (mut usage, mut waiting) = (Usage::default(), vec![root]);
    while let Some(pid) = waiting.pop() {
        usage.cpu += cpu(pid).unwrap_or_default();
        usage.memory += peak_memory(pid).unwrap_or(0);
        usage.busy |= is_busy(pid);
        waiting.extend(children(pid));
    }
    usage
}
