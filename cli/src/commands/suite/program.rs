//! The user's own programs, which a suite must kill or let pass.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use mazeproof_export::{Form, Outcome, Submission};
use mazeproof_frontend::files::Scratch;
use mazeproof_judge::{Access, Program, Toolchain};
use mazeproof_problem::{Format, decode_text};

use super::{Survivor, Test};
use crate::program::building;
use crate::program::hunt::{DEFAULT_DURATION, Plan, Settings, TimeOuts, hunt};
use crate::program::judging::{Judge, Judgement};
use crate::program::limits::{Limits, ProgramSource};
use crate::program::reference::Reference;

/// A program given with `--wrong` or `--accepted`, built.
pub(super) struct UserProgram {
    pub(super) name: String,
    program: Program,
    _workplace: Scratch,
}

impl UserProgram {
    /// Programs with the same file name are told apart by their paths.
    pub(super) fn build_all(
        paths: &[PathBuf],
        access: &Arc<Access>,
        limits: Limits<'_>,
    ) -> Result<Vec<Self>> {
        let toolchain = Toolchain::usual(access);
        let build = |path: &PathBuf| {
            let (build, _workplace) =
                building::build(ProgramSource::File(path), &toolchain, limits)?;
            let program = build.or_error(path.display())?;
            let namesakes = paths.iter().filter(|it| it.file_name() == path.file_name()).count();
            let name = path.file_name().filter(|_| namesakes == 1).unwrap_or(path.as_os_str());
            Ok(Self { name: name.to_string_lossy().into_owned(), program, _workplace })
        };
        paths.iter().map(build).collect()
    }

    /// What each of `programs` is denied, under its name.
    pub(super) fn denials<'a>(programs: impl IntoIterator<Item = &'a Self>) -> Result<Vec<String>> {
        let mut all = Vec::new();
        for Self { name, program, .. } in programs {
            all.extend(program.denials(None)?.iter().map(|denial| format!("{name}: {denial}")));
        }
        Ok(all)
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.program.time_limit()
    }

    /// As on a judge, the time limit is for the whole file.
    pub(super) fn run(&self, format: &Format, test: &Test) -> Result<Judgement> {
        let judge = Judge {
            program: &self.program,
            format,
            reference: test.reference().map(AsRef::as_ref),
        };
        let run = judge.run(&test.problems, &test.values(), self.time_limit())?;
        match self.program.lack_behind(run.verdict, &run.stderr) {
            Some(lack) => bail!("{}: {lack}", self.name),
            None => Ok(run),
        }
    }

    /// A small file that the program fails, from the same hunt as `stress`.
    pub(super) fn killer(
        &self,
        format: &Format,
        reference: Option<&Arc<Reference>>,
        seed: u64,
        jobs: usize,
    ) -> Result<Option<Test>> {
        let judge =
            Judge { program: &self.program, format, reference: reference.map(AsRef::as_ref) };
        let (duration, time_outs) = (DEFAULT_DURATION, TimeOuts::Shrunk);
        let settings = Settings { seed, duration, cases: None, jobs, time_outs };
        let found =
            hunt(judge, &Plan::new(format, reference.is_some(), settings), Vec::new(), &|_| {})?
                .failure;
        found.map(|failure| Test::answered(failure.problems, reference)).transpose()
    }

    pub(super) fn survivor(&self, format: &Format, killer: Option<Test>) -> Survivor {
        Survivor::new(&self.name, "a --wrong program that passes every test", format, killer)
    }

    /// The program as part of a problem package, or why it cannot be, in words that follow "it".
    pub(super) fn submission(
        &self,
        form: Form,
        outcomes: &[Outcome],
        subtasks: usize,
    ) -> Result<Submission, String> {
        // A package allows only some characters in a name, and only some at its start.
        let stem = Path::new(&self.name).with_extension("").to_string_lossy().into_owned();
        let stem = stem.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
        let stem = match stem.trim_matches('_') {
            "" => "program".to_owned(),
            stem => stem[stem.len().saturating_sub(100)..].trim_start_matches('_').to_owned(),
        };
        let files = self.program.portable(&stem, decode_text)?;
        Ok(Submission { stem, files, filing: form.filing(outcomes, subtasks)? })
    }
}
