//! Runs a program once, in a scratch folder of its own.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;

use super::access;
use super::build::Variant;
use super::language::Language;
use super::process::{self, Allowance, Ending, Run, Sandbox, Tracing};
use super::program::{Program, SANITIZER_COST};
use super::scratch::Scratch;

/// Leaks are no fault on a judge, and freed memory that is held back would count as used.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16";

/// Every finding and every crash then comes with its stack.
const TRACING_OPTIONS: &str = "halt_on_error=0:handle_abort=1:handle_sigill=1:print_legend=0:\
                               allow_addr2line=1:color=never";

const KEPT_ERRORS: usize = 4 << 10;
const KEPT_OF_A_TRACE: usize = 256 << 10;

/// For the run that shows what a program is denied: of compiled code, and of any that starts slowly.
const TIME_TO_TRACE: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];
const OUTPUT_WHILE_TRACED: usize = 1 << 20;

pub(crate) type Starter = fn(Command, &Sandbox, &[u8], Allowance) -> Result<Run>;

impl Program {
    /// Runs it on `input`, for at most `cpu` of time and `output` bytes of output.
    pub fn run(&self, input: &[u8], cpu: Duration, output: usize) -> Result<Run> {
        self.start(process::run, input, cpu, output)
    }

    /// What the program is denied, each with the flag that grants it. That takes one more run, on
    /// an input that it has `failed`, or else on its first.
    pub fn denials(&self, failed: Option<&[u8]>) -> Result<Vec<String>> {
        let first = self.first_input.get().map(Vec::as_slice);
        let Some(input) = failed.or(first) else { return Ok(Vec::new()) };
        let scratch = Scratch::new(&self.policy, &self.neighbours, self.home(), Tracing::On)?;
        let limits = (TIME_TO_TRACE[usize::from(self.limits().slowdown > 1)], OUTPUT_WHILE_TRACED);
        let stderr = self.start_in(&scratch.sandbox, process::run, input, limits)?.stderr;
        // A file that seemed to be asked for was not needed, if the program has passed.
        let source = self.source.iter().filter(|_| failed.is_some());
        let refused = source.flat_map(|source| &source.files.refused);
        Ok(access::denials(&scratch.sandbox, self.copy.as_deref(), refused, &stderr))
    }

    pub(crate) fn start(
        &self,
        starter: Starter,
        input: &[u8],
        cpu: Duration,
        output: usize,
    ) -> Result<Run> {
        self.first_input.get_or_init(|| input.to_vec());
        let run = Scratch::with(&self.policy, &self.neighbours, self.home(), |sandbox| {
            self.start_in(sandbox, starter, input, (cpu, output))
        })?;
        self.has_read.fetch_or(run.was_seen_reading, Ordering::Relaxed);
        Ok(run)
    }

    pub(crate) fn start_in(
        &self,
        sandbox: &Sandbox,
        starter: Starter,
        input: &[u8],
        (cpu, output): (Duration, usize),
    ) -> Result<Run> {
        let mut command = self.command(&self.words, sandbox);
        command.envs(self.variables.iter().cloned());
        let input = &self.line_ends.given_to(input);
        let _turn = self.inputs.supply(sandbox.folder(), self.copy.as_deref(), input);
        let mut run = starter(command, sandbox, input, self.allowance(cpu, output))?;
        if let Some(copy) = self.copy.as_ref().filter(|_| !run.stderr.is_empty()) {
            run.stderr = copy.with_original_names(&run.stderr);
        }
        Ok(self.as_read(run))
    }

    pub(crate) fn as_read(&self, mut run: Run) -> Run {
        if self.answers_on_standard_error && run.ending == Ending::Exited(0) {
            run.stdout.extend(std::mem::take(&mut run.stderr).into_bytes());
        }
        run
    }

    pub(crate) fn command(&self, words: &[OsString], sandbox: &Sandbox) -> Command {
        let program = Path::new(&words[0]);
        let is_on_the_path = program.parent() == Some(Path::new(""));
        let start = if is_on_the_path { Path::new("") } else { sandbox.folder() };
        let mut command = Command::new(start.join(program));
        command.args(&words[1..]).args(self.argument).env("PYTHONDONTWRITEBYTECODE", "1");
        if self.limits.is_untimed {
            // As on its author's terminal, so that an answer shows though the program goes on.
            command.env("PYTHONUNBUFFERED", "1");
        }
        if self.variant == Variant::Sanitized {
            command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        } else if self.variant == Variant::Traced {
            command.env("ASAN_OPTIONS", format!("{SANITIZER_OPTIONS}:{TRACING_OPTIONS}"));
            command.env("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1");
        }
        command
    }

    pub(crate) fn allowance(&self, cpu: Duration, output: usize) -> Allowance {
        let asked = u64::from(self.megabytes()) << 20;
        let padded = u64::from(SANITIZER_COST) * asked;
        let (memory, kept_errors) = match self.variant {
            Variant::Sanitized => (padded, KEPT_ERRORS),
            Variant::Traced => (padded + (256 << 20), KEPT_OF_A_TRACE),
            // The JVM limits its heap and its stack itself, and needs room beside them.
            _ if self.language() == Some(Language::Java) => (3 * asked + (256 << 20), KEPT_ERRORS),
            _ => (asked, KEPT_ERRORS),
        };
        Allowance { cpu, memory, stack: self.stack(), output, kept_errors }
    }
}
