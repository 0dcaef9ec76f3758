//! What `/proc` says of a process and its descendants. Without `/proc` they seem idle and empty,
//! which leaves the wall clock and the figures that come with the exit.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use nix::unistd::Pid;

/// `/proc` counts CPU time in hundredths of a second, whatever the kernel's own tick.
const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) memory: u64,
    /// Whether some thread is running, or waiting for a core or a disk.
    pub(super) busy: bool,
}

/// The sum over `root` and its descendants.
pub(super) fn usage(root: Pid) -> Usage {
    let (mut usage, mut waiting) = (Usage::default(), vec![root]);
    while let Some(pid) = waiting.pop() {
        // Its own user and system time, then those of the children that it has reaped.
        let times = status_fields(format!("/proc/{pid}").into()).into_iter().skip(11).take(4);
        usage.cpu += times.filter_map(|ticks| ticks.parse().ok()).map(|n: u32| TICK * n).sum();
        usage.memory += peak_memory(pid).unwrap_or(0);
        usage.busy |= threads(pid).any(|thread| {
            status_fields(thread).first().is_some_and(|state| state == "R" || state == "D")
        });
        waiting.extend(children(pid));
    }
    usage
}

/// The most bytes that `pid` has had resident.
pub(super) fn peak_memory(pid: Pid) -> Option<u64> {
    let status = read(format!("/proc/{pid}/status").into());
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

pub(super) fn children(pid: Pid) -> Vec<Pid> {
    let lists: String = threads(pid).map(|thread| read(thread.join("children"))).collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw).collect()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

/// The fields of `stat` that follow the name, which may hold spaces and brackets itself.
fn status_fields(folder: PathBuf) -> Vec<String> {
    let stat = read(folder.join("stat"));
    stat.rsplit(')').next().unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

/// A process may end at any moment, so a file that is gone is just empty.
fn read(path: PathBuf) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
