//! Runs a program once, in a scratch folder of its own.

use std::process::Command;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result};

use super::build::Variant;
use super::language::Language;
use super::limits::Workplace;
use super::process::{self, Allowance, Run};
use super::program::{Program, SANITIZER_COST};
use super::{JudgeVerdict, command};

/// Leaks are no fault on a judge, and freed memory that is held back would count as used.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16";

/// Every finding and every crash then comes with its stack.
const TRACING_OPTIONS: &str = "halt_on_error=0:handle_abort=1:handle_sigill=1:print_legend=0:\
                               allow_addr2line=1:color=never";

const KEPT_ERRORS: usize = 4 << 10;
const KEPT_OF_A_TRACE: usize = 256 << 10;

type Starter = fn(Command, Workplace<'_>, &[u8], Allowance) -> Result<Run>;

impl Program {
    /// Runs it on `input`, for at most `cpu` of time and `output` bytes of output.
    pub fn run(&self, input: &[u8], cpu: Duration, output: usize) -> Result<Run> {
        self.start(process::run, input, cpu, output)
    }

    /// Whether no run so far has taken any input, and one more on `input` takes none either.
    /// `verdict` and `stdout` are those of an earlier run on it.
    pub fn never_reads(
        &self,
        (input, cpu): (&[u8], Duration),
        verdict: JudgeVerdict,
        stdout: &str,
    ) -> Result<bool> {
        if self.has_read.load(Ordering::Relaxed) {
            return Ok(false);
        }
        let run = self.start(process::run_on_a_pipe, input, cpu, stdout.len().max(1 << 20))?;
        let behaves_alike = match run.mishap(0) {
            Some((again, _)) => again == verdict,
            None => String::from_utf8_lossy(&run.stdout) == stdout,
        };
        // A program that maps its input leaves no trace in a file, and goes wrong on a pipe.
        let may_map = self.source.as_ref().is_none_or(|source| source.text.contains("mmap("));
        Ok(!run.was_seen_reading && (behaves_alike || !may_map))
    }

    fn start(&self, starter: Starter, input: &[u8], cpu: Duration, output: usize) -> Result<Run> {
        let scratch = tempfile::tempdir_in(&self.home)
            .with_context(|| format!("cannot make a folder in {}", self.home.display()))?;
        command::link(&self.neighbours, scratch.path())?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("PYTHONDONTWRITEBYTECODE", "1");
        command.envs(self.variables.iter().cloned());
        let asked = u64::from(self.megabytes()) << 20;
        let (mut memory, mut kept_errors) = (u64::from(SANITIZER_COST) * asked, KEPT_ERRORS);
        match self.variant {
            Variant::Sanitized => {
                command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
            }
            Variant::Traced => {
                command.env("ASAN_OPTIONS", format!("{SANITIZER_OPTIONS}:{TRACING_OPTIONS}"));
                command.env("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1");
                (memory, kept_errors) = (memory + (256 << 20), KEPT_OF_A_TRACE);
            }
            // The JVM limits its heap and its stack itself, and needs room beside them.
            _ if self.language() == Some(Language::Java) => memory = 3 * asked + (256 << 20),
            _ => memory = asked,
        }
        let allowance = Allowance { cpu, memory, stack: self.stack(), output, kept_errors };
        let place = Workplace { folder: scratch.path(), stop: self.stop };
        let run = starter(command, place, input, allowance)?;
        self.has_read.fetch_or(run.was_seen_reading, Ordering::Relaxed);
        Ok(run)
    }
}
