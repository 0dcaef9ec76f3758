//! Builds a program again: from an edited source, or for another purpose.

use std::ffi::OsString;

use anyhow::{Context, Result};

use super::build::{self, Variant, Workshop};
use super::language::Language;
use super::limits::Workplace;
use super::program::{Build, Program};

impl Program {
    /// Builds `bytes`, an edited copy of the source, in the way that this program was built.
    pub fn copy(&self, bytes: &[u8], place: Workplace<'_>) -> Result<Build> {
        let source = self.source.as_ref().context("only a source file can be copied")?;
        let folder = place.folder.join("copy");
        let path = folder.join(source.path.file_name().unwrap_or_default());
        std::fs::create_dir_all(&folder)
            .and_then(|()| std::fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
        let workshop = Workshop { source: &path, bytes, ..self.workshop(source, place) };
        let mut copy = self.clone();
        if source.recipe.language == Language::Python {
            // The user's own modules lie beside the original.
            let inherited = std::env::var_os("PYTHONPATH").unwrap_or_default();
            let inherited = std::env::split_paths(&inherited).filter(|it| it.is_absolute());
            let folders = [workshop.headers.to_owned()].into_iter().chain(inherited);
            copy.variables.extend(std::env::join_paths(folders).map(|all| ("PYTHONPATH", all)));
        }
        copy.built_in(&workshop)
    }

    /// The same program, with one more variable in its environment.
    #[must_use]
    pub fn with_variable(&self, name: &'static str, value: impl Into<OsString>) -> Self {
        let mut program = self.clone();
        program.variables.push((name, value.into()));
        program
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
        let workshop = other.workshop(source, place);
        Ok(match other.built_in(&workshop)? {
            Build::Ready(program) => Some(program),
            Build::Failed { .. } => None,
        })
    }

    fn built_in(mut self, workshop: &Workshop<'_>) -> Result<Build> {
        let source = self.source.clone().context("there is no source file")?;
        Ok(build::follow(workshop, &source.recipe)?.map_or_else(Build::failed, |words| {
            (self.words, self.home) = (words, workshop.place.folder.to_owned());
            Build::Ready(self)
        }))
    }
}
