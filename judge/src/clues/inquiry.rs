//! Asks the tools about a program that has failed.

use std::time::Duration;

use anyhow::Result;

use super::clue::{self, Clue, Fault};
use super::sanitizers;
use crate::build::{self, Variant};
use crate::language::Language;
use crate::limits::Workplace;
use crate::process::Tracing;
use crate::program::{Program, SANITIZER_COST, Source};
use crate::words::{bare_code, has};
use crate::{inputs, traps};

/// The sanitizers take this long to start and to name the lines of a stack.
const TIME_TO_REPORT: Duration = Duration::from_secs(4);
const LONGEST_TRACED_RUN: Duration = Duration::from_secs(8);
const OUTPUT_OF_A_TRACED_RUN: usize = 16 << 20;

/// A module or a class that is not found is none of these.
const FAILURES_TO_OPEN: [&str; 6] = [
    "o such file",
    "NoSuchFile",
    "ermission denied",
    "AccessDenied",
    "FileNotFound",
    "kind: NotFound",
];

/// What the tools for C and C++ have found.
#[derive(Default)]
pub struct UndefinedBehaviour {
    /// What the sanitizers saw, the weightiest first. Empty if the compiler has none.
    pub sanitized: Vec<Clue>,
    /// The compiler's warning that may explain the failure.
    pub warning: Option<Clue>,
}

impl Source {
    fn name_when_built(&self) -> String {
        build::name_when_built(&self.path, &self.text, &self.recipe)
    }
}

impl Program {
    /// The text of a line of the source, without its indentation.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.lines().nth(number.checked_sub(1)?).map(str::trim)
    }

    /// The lines of the source file. An executable has none.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.source.iter().flat_map(|source| source.text.trim_start_matches('\u{feff}').lines())
    }

    /// The line that a crashed run names on its standard error.
    pub fn crash_line(&self, stderr: &str) -> Option<Clue> {
        let source = self.source.as_ref()?;
        clue::in_a_backtrace(stderr, &source.name_when_built(), source.recipe.language)
    }

    /// Runs a C or C++ program under the sanitizers on `input`, on which it took `cpu`, and asks
    /// its compiler for warnings.
    pub fn undefined_behaviour(
        &self,
        input: &[u8],
        cpu: Duration,
        place: Workplace<'_>,
    ) -> Result<UndefinedBehaviour> {
        let Some(source) = self.source.as_ref().filter(|it| it.recipe.language.is_c_or_cpp())
        else {
            return Ok(UndefinedBehaviour::default());
        };
        let (file, traced) = (source.name_when_built(), self.rebuilt(Variant::Traced, place)?);
        let time = cpu.saturating_mul(4 * SANITIZER_COST).saturating_add(TIME_TO_REPORT);
        let run =
            |traced: &Self| traced.run(input, time.min(LONGEST_TRACED_RUN), OUTPUT_OF_A_TRACED_RUN);
        let stderr = traced.as_ref().map(run).transpose()?.map(|run| run.stderr);
        let sanitized = sanitizers::read(&stderr.unwrap_or_default(), &file);
        // A warning of something that the sanitizers would have seen, and did not, is beside the point.
        let explains = |warning: &Clue| match (sanitized.first(), warning.fault) {
            (Some(found), _) => found.agrees_with(warning),
            (None, Fault::Uninitialised) => true,
            (None, Fault::MissingReturn) => {
                traced.is_none() || source.recipe.language == Language::C
            }
            (None, Fault::Other) => traced.is_none(),
        };
        let workshop = self.workshop(source, &source.bytes, place, Tracing::Off)?;
        let message = build::warnings(&workshop, &source.recipe)?;
        // The `main` that follows a function never runs, and under its new name it lacks a `return`.
        let main = bare_code(&source.text).lines().position(|line| has(line, "main"));
        let unused = main.filter(|_| source.recipe.function.is_some());
        let mut warnings = clue::in_warnings(&message, &file).into_iter();
        let warning = warnings.find(|it| unused.is_none_or(|at| it.line <= at) && explains(it));
        Ok(UndefinedBehaviour { sanitized, warning })
    }

    /// The line that opens a file to read, for a program that [never reads](Self::never_reads).
    pub fn file_opened(&self, stderr: &str) -> Option<Clue> {
        let text = &self.source.as_ref()?.text;
        if !self.inputs.is_empty() {
            return self.file_not_supplied(text, stderr);
        }
        let line = traps::line_that_opens_a_file(text)?;
        let why = "it opens a file here, but a judge gives the cases on standard input: remove \
                   this, or do it only if ONLINE_JUDGE is not set";
        // A crash elsewhere may have come before the program got to read.
        let is_the_cause = self.crash_line(stderr).is_none_or(|crash| crash.line == line);
        is_the_cause.then(|| Clue::new(line, why.to_owned()))
    }

    fn file_not_supplied(&self, text: &str, stderr: &str) -> Option<Clue> {
        let remedy = "read only standard input, the first argument or `input.txt`";
        if let Some(line) = inputs::embedding_line(text) {
            return Some(Clue::new(
                line,
                format!("it builds a file into the program here: {remedy}"),
            ));
        }
        let line = match self.crash_line(stderr) {
            Some(crash) => {
                FAILURES_TO_OPEN.iter().any(|it| stderr.contains(it)).then_some(crash.line)
            }
            None => traps::line_that_opens_a_file(text),
        };
        let why = format!(
            "it opens a file here that is not supplied, such as one with an absolute path: {remedy}"
        );
        Some(Clue::new(line?, why))
    }
}
