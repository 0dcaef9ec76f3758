//! Watches a child until it ends or passes a limit.
//!
//! Time that the child spends waiting for a core counts toward no limit, so a busy machine cannot
//! make it time out.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::platform::Child;
use super::run::{Allowance, Ending, Exit, Run, Usage};
use super::streams::Streams;
use crate::limits::Workplace;

const MILLISECONDS_BETWEEN_LOOKS: u16 = 10;

/// A longer gap between two looks means that we were not running ourselves.
const LONGEST_GAP: Duration = Duration::from_millis(50);

/// A child may be idle for twice its CPU allowance, but for no more than this beyond it.
const MOST_EXTRA_IDLING: Duration = Duration::from_secs(1);

/// Runs `command`, by default in `folder`, which also takes its temporary files.
pub(super) fn watch(
    mut command: Command,
    Workplace { folder, stop }: Workplace<'_>,
    allowance: Allowance,
) -> Result<Run> {
    if command.get_current_dir().is_none() {
        command.current_dir(folder).env("PWD", folder);
    }
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder))).env("ONLINE_JUDGE", "true");
    let mut streams = Streams::attach(&mut command, allowance.kept_errors)?;
    let name = command.get_program().to_owned();
    let child = Child::spawn(command, allowance)
        .with_context(|| format!("cannot run `{}`", name.display()))?;
    let mut watch = Watch { allowance, stop, cpu: Duration::ZERO, idle: Duration::ZERO };
    let mut ending = watch.until_the_end(child, &mut streams)?;
    streams.drain()?;
    if streams.stdout.len() > allowance.output {
        ending = Ending::TooMuchOutput;
    }
    let stderr = String::from_utf8_lossy(&streams.stderr).into_owned();
    let Watch { cpu, idle, .. } = watch;
    Ok(Run { ending, was_seen_reading: false, cpu, idle, stdout: streams.stdout, stderr })
}

struct Watch {
    stop: &'static AtomicBool,
    allowance: Allowance,
    cpu: Duration,
    idle: Duration,
}

impl Watch {
    fn until_the_end(&mut self, mut child: Child, streams: &mut Streams) -> Result<Ending> {
        let between_looks = Duration::from_millis(MILLISECONDS_BETWEEN_LOOKS.into());
        let (mut last_look, mut nap) = (Instant::now(), Duration::from_micros(25));
        loop {
            if streams.are_closed() {
                // The pipes close a moment before the exit can be seen.
                std::thread::sleep(nap);
                nap = between_looks.min(2 * nap);
            } else {
                streams.pump(MILLISECONDS_BETWEEN_LOOKS)?;
            }
            ensure!(!self.stop.load(Ordering::Relaxed), "interrupted");
            if let Some(exit) = child.try_wait().context("cannot run the program")? {
                return Ok(self.ending_of(exit));
            }
            if streams.stdout.len() > self.allowance.output {
                return Ok(Ending::TooMuchOutput);
            }
            let gap = last_look.elapsed();
            if gap >= between_looks {
                last_look += gap;
                if let Some(ending) = self.look(&child.usage(), gap.min(LONGEST_GAP)) {
                    return Ok(ending);
                }
            }
        }
    }

    /// The limit that the running child has passed, if any.
    fn look(&mut self, usage: &Usage, gap: Duration) -> Option<Ending> {
        let allowed = self.allowance;
        self.cpu = usage.cpu;
        if !usage.busy {
            self.idle += gap;
        }
        let longest_idling = allowed.cpu.saturating_add(allowed.cpu.min(MOST_EXTRA_IDLING));
        [
            (usage.memory > allowed.memory, Ending::OutOfMemory),
            (self.cpu > allowed.cpu, Ending::OutOfTime),
            (self.idle > longest_idling, Ending::Idle),
        ]
        .into_iter()
        .find_map(|(passed, ending)| passed.then_some(ending))
    }

    fn ending_of(&mut self, exit: Exit) -> Ending {
        self.cpu = self.cpu.max(exit.cpu);
        if exit.peak_memory > self.allowance.memory && !Child::may_have_inherited(exit.peak_memory)
        {
            Ending::OutOfMemory
        } else if self.cpu > self.allowance.cpu {
            Ending::OutOfTime
        } else {
            exit.ending
        }
    }
}
