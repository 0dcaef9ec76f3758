//! Runs a program without starting a process for each input. That must not change what it does, so
//! a sample of the runs is repeated afresh, and a program that behaves otherwise is no longer kept
//! warm.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;

use super::hosts;
use super::pool::Host;
use crate::language::Language;
use crate::process::{Ending, Resident, Run, Tracing};
use crate::program::Program;
use crate::scratch::Scratch;

/// A program that fails at once does not pay for a host.
const FRESH_AT_FIRST: u64 = 8;

/// The sample is each run whose number is a power of two, or a multiple of this.
const SAMPLE_PERIOD: u64 = 1024;

/// A program whose like has been sampled already goes on from the run of this number.
const FIRST_LATE_SAMPLE: u64 = 512;

/// After so many runs that its host spoilt, a program is always started afresh.
const MAX_SPOILT: u64 = 3;

/// A run that takes longer gains little from a warm start.
const LONGEST_WARM_RUN: Duration = Duration::from_secs(1);

impl Program {
    /// Like [`Self::run`], but in a process that is kept warm if it can be. A warm run only proposes
    /// a failure: it may be stopped early, and its memory is not all its own.
    pub fn run_warm(&self, input: &[u8], cpu: Duration, output: usize) -> Result<Run> {
        let number = self.hosts.runs.fetch_add(1, Relaxed);
        if number < FRESH_AT_FIRST {
            return self.run(input, cpu, output);
        }
        let warm = self.run_unsampled(input, cpu, output)?;
        let is_sampled = number.is_power_of_two() || number.is_multiple_of(SAMPLE_PERIOD);
        if !is_sampled || !warm.is_warm || warm.ending != Ending::Exited(0) {
            return Ok(warm);
        }
        let fresh = self.run(input, cpu, output)?;
        if (&fresh.ending, &fresh.stdout) != (&warm.ending, &warm.stdout) {
            self.keep_cold();
        }
        Ok(fresh)
    }

    /// The same from the first run on, and never repeated afresh. It is for a copy with edits, which may
    /// well behave otherwise each time, and on which no verdict rests.
    pub fn run_unsampled(&self, input: &[u8], cpu: Duration, output: usize) -> Result<Run> {
        if self.hosts.spoilt.load(Relaxed) < MAX_SPOILT {
            // Whatever goes wrong with a host, a fresh start meets it too or does without.
            if let Ok(Some(warm)) = self.run_in_a_host(input, cpu.min(LONGEST_WARM_RUN), output) {
                return Ok(warm);
            }
            self.note_a_spoilt_run();
        }
        self.run(input, cpu, output)
    }

    /// The same program, for runs on which no verdict rests. Those of Python then share a process, which
    /// is several times quicker than a fork for each.
    #[must_use]
    pub fn for_experiments(&self) -> Self {
        let mut program = self.clone();
        if self.language() == Some(Language::Python) {
            program = self.with_variable("MAZEPROOF_SHARING", "1");
            program.hosts = Arc::default();
            program.hosts.spoilt.store(self.hosts.spoilt.load(Relaxed), Relaxed);
        }
        program.skip_the_early_samples();
        program
    }

    /// For a program that is sure to get hundreds of runs, and is very like one that has had its samples.
    pub fn skip_the_early_samples(&self) {
        self.hosts.runs.fetch_max(FIRST_LATE_SAMPLE, Relaxed);
    }

    /// For a warm run that failed where a fresh one passed.
    pub fn note_a_spoilt_run(&self) {
        self.hosts.spoilt.fetch_add(1, Relaxed);
    }

    /// From now on every run is a fresh one.
    pub fn keep_cold(&self) {
        self.hosts.spoilt.store(MAX_SPOILT, Relaxed);
        self.hosts.idle().clear();
    }

    fn run_in_a_host(&self, input: &[u8], cpu: Duration, output: usize) -> Result<Option<Run>> {
        let (input, allowance) = (&self.line_ends.given_to(input), self.allowance(cpu, output));
        let mut idle = self.hosts.idle().pop();
        let mut host = match idle.take_if(|host| host.resident.is_ready()) {
            Some(host) => host,
            None => {
                let scratch = Scratch::new(&self.policy, &[], self.home(), Tracing::Off)?;
                let Some(command) = hosts::install(self, &scratch.sandbox)? else {
                    return Ok(None);
                };
                Host { resident: Resident::start(command, &scratch.sandbox, allowance)?, scratch }
            }
        };
        let _turn = self.inputs.supply(host.scratch.sandbox.folder(), self.copy.as_deref(), input);
        let run = host.resident.run(&host.scratch.sandbox, input, &self.variables, allowance)?;
        if host.resident.is_ready() && host.scratch.restore(&[]).is_ok() {
            self.hosts.idle().push(host);
        }
        Ok(run.map(|run| self.as_read(run)))
    }
}
