//! Finds out by which way a program takes its input, and whether it takes any.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;

use super::JudgeVerdict;
use super::inputs::{InputFiles, USUAL_NAME};
use super::limits::Workplace;
use super::process::{self, Attempt, Policy, Tracing};
use super::program::Program;
use super::running::Starter;
use super::scratch::Scratch;

/// For the runs that show whether a program reads anything: their input, and their time and output.
const ANY_INPUT: &[u8] = b"1\n";
const TO_START_READING: (Duration, usize) = (Duration::from_secs(5), 1 << 20);

/// That input is no maze, so a right program may well hang on it. Most have read it long before.
const TO_START_READING_SOON: (Duration, usize) = (Duration::from_millis(300), TO_START_READING.1);

impl Program {
    /// Whether no run so far has taken any input, and one more on `input` takes none either.
    /// `verdict` and `stdout` are those of an earlier run on it.
    pub fn never_reads(
        &self,
        (input, cpu): (&[u8], Duration),
        verdict: JudgeVerdict,
        stdout: &str,
    ) -> Result<bool> {
        let may_read_a_copy = !InputFiles::ARE_LINKS && !self.inputs.is_empty();
        if self.has_read.load(Ordering::Relaxed) {
            return Ok(false);
        }
        // Reading a copy leaves no trace, but a program that does so behaves otherwise without it.
        let input = if may_read_a_copy { &[] } else { input };
        let run = self.start(process::run_on_a_pipe, input, cpu, stdout.len().max(1 << 20))?;
        let behaves_alike = match run.mishap(0) {
            Some((again, _)) => again == verdict,
            None => String::from_utf8_lossy(&run.stdout) == stdout,
        };
        // A program that maps its input leaves no trace in a file, and goes wrong on a pipe.
        let may_map = self.source.as_ref().is_none_or(|source| source.text.contains("mmap("));
        Ok(!run.was_seen_reading && (behaves_alike || !(may_map || may_read_a_copy)))
    }

    /// An argument may mean a part's number or "use the example", so a program gets one only if it
    /// reads nothing without. If that does not help, it gets the files that it is seen to look for,
    /// and at last the case in the place of its examples.
    pub(crate) fn with_its_way_of_reading(self, place: Workplace<'_>) -> Result<Self> {
        // Reading a copy leaves no trace, so there the source must tell.
        if self.inputs.is_empty()
            || (!InputFiles::ARE_LINKS && self.inputs.are_named)
            || self.reads()?
        {
            return Ok(self);
        }
        let with_an_argument = Self { argument: Some(USUAL_NAME), ..self.clone() };
        if !InputFiles::ARE_LINKS || with_an_argument.reads()? {
            return Ok(with_an_argument);
        }
        if let Some(supplied) = self.clone().with_the_files_that_it_lacks(place)?
            && supplied.reads()?
        {
            return Ok(supplied);
        }
        match self.inputs.without_the_examples() {
            Some(inputs) => self.with_inputs(inputs, place)?.with_its_way_of_reading(place),
            None => Ok(with_an_argument),
        }
    }

    fn reads(&self) -> Result<bool> {
        let reads = |starter: Starter| {
            let run = |limits| {
                Scratch::with(&self.policy, &self.neighbours, self.home(), |sandbox| {
                    self.start_in(sandbox, starter, ANY_INPUT, limits)
                })
            };
            let first = run(TO_START_READING_SOON)?;
            let was_stopped = matches!(first.mishap(0), Some((JudgeVerdict::Tle, _)));
            anyhow::Ok(
                first.was_seen_reading || (was_stopped && run(TO_START_READING)?.was_seen_reading),
            )
        };
        Ok(reads(process::run)? || reads(process::run_on_a_pipe)?)
    }

    fn with_the_files_that_it_lacks(self, place: Workplace<'_>) -> Result<Option<Self>> {
        let scratch = Scratch::new(&self.policy, &self.neighbours, self.home(), Tracing::On)?;
        let (sandbox, copy) = (&scratch.sandbox, self.copy.as_deref());
        self.start_in(sandbox, process::run, ANY_INPUT, TO_START_READING)?;
        let opened = sandbox.attempts().into_iter().filter_map(|attempt| match attempt {
            Attempt::Read(path) | Attempt::Write(path) => Some(path),
            _ => None,
        });
        let source = self.source.as_ref().map_or("", |it| &it.text);
        let inputs = self.inputs.with_the_missing(opened, source, sandbox.folder(), copy);
        inputs.map(|inputs| self.with_inputs(inputs, place)).transpose()
    }

    fn with_inputs(mut self, inputs: InputFiles, place: Workplace<'_>) -> Result<Self> {
        self.copy.iter().for_each(|copy| inputs.put_beside(copy, &[]));
        // A scratch folder is kept for as long as its policy, and the old one lies in the old home.
        self.policy = Arc::new(Policy::clone(&self.policy));
        (self.home, self.inputs) = (inputs.home_in(place.folder)?, Arc::new(inputs));
        Ok(self)
    }
}
