//! Builds a program again: from an edited source, or for another purpose.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::build::{self, Variant};
use super::interface::LineEnds;
use super::limits::Workplace;
use super::process::Tracing;
use super::program::{Build, NotBuilt, Program, Source};

impl Program {
    /// Builds `bytes`, an edited copy of the source, in the way that this program was built.
    pub fn copy(&self, bytes: &[u8], place: Workplace<'_>) -> Result<Build> {
        let source = self.source.as_ref().context("only a source file can be copied")?;
        self.clone().built_in(source, bytes, place)
    }

    /// The same program, with one more variable in its environment.
    #[must_use]
    pub fn with_variable(&self, name: &'static str, value: impl Into<OsString>) -> Self {
        let mut program = self.clone();
        program.variables.push((name, value.into()));
        program
    }

    /// The same program, which gets each input with these line ends.
    #[must_use]
    pub fn with_line_ends(&self, line_ends: LineEnds) -> Self {
        Self { line_ends, ..self.clone() }
    }

    /// The same program, whose standard error is read as its output whenever it ends well.
    #[must_use]
    pub fn answering_on_standard_error(self) -> Self {
        Self { answers_on_standard_error: true, ..self }
    }

    /// The same program, which may write a log. The variable `name` gives it the `path`, which is
    /// emptied now.
    pub fn with_log(&self, name: &'static str, path: &Path) -> Result<Self> {
        std::fs::write(path, "").with_context(|| format!("cannot write {}", path.display()))?;
        let mut program = self.with_variable(name, path);
        program.hosts = Arc::default();
        Arc::make_mut(&mut program.policy).writes.push(dunce::canonicalize(path)?);
        Ok(program)
    }

    /// The same C or C++ program at `-O0`. Nothing for any other, or if it has the sanitizers.
    pub fn unoptimised(&self, place: Workplace<'_>) -> Result<Option<Self>> {
        if self.variant != Variant::AsOnAJudge {
            return Ok(None);
        }
        self.rebuilt(Variant::Unoptimised, place)
    }

    /// Nothing unless the program is in C or C++, and the compiler can build that variant.
    pub(crate) fn rebuilt(&self, variant: Variant, place: Workplace<'_>) -> Result<Option<Self>> {
        let Some(source) = self.source.as_ref().filter(|it| it.recipe.language.is_c_or_cpp())
        else {
            return Ok(None);
        };
        let mut other = self.clone();
        other.variant = variant;
        Ok(match other.built_in(source, &source.bytes, place)? {
            Build::Ready(program) => Some(program),
            Build::Failed(_) => None,
        })
    }

    fn built_in(mut self, source: &Source, bytes: &[u8], place: Workplace<'_>) -> Result<Build> {
        let workshop = self.workshop(source, bytes, place, Tracing::Off)?;
        Ok(match build::follow(&workshop, &source.recipe)? {
            Ok(words) => {
                self.home = self.inputs.home_in(place.folder)?;
                Build::Ready(self.built(words, &workshop, &source.recipe))
            }
            Err(message) => Build::Failed(NotBuilt { message, ..NotBuilt::default() }),
        })
    }
}
