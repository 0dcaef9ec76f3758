//! A copy of a program that holds edits behind a switch, and can list the lines that it runs.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use mazeproof_frontend::files::Scratch;
use mazeproof_judge::instrument::{self, Coverage, Edit, EditKind, Source};
use mazeproof_judge::{Build, Program, Run};

use super::judging::Start;
use super::watching::build_copy;

/// Types are only guessed at, so the compiler may refuse some edits.
const MAX_BUILDS: usize = 5;

pub(crate) const TIME_FOR_A_RUN: Duration = Duration::from_secs(1);
const ROOM_FOR_OUTPUT: usize = 1 << 20;

pub(crate) struct Covering {
    /// Edit `k` of the copy is `edits[k - 1]`.
    pub(crate) edits: Vec<Edit>,
    copy: Program,
    /// The same, which lists what it runs in the file `log`.
    logging: Program,
    log: PathBuf,
    _scratch: Scratch,
}

/// How one run of a copy differs from the original.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setting<'a> {
    /// The numbers of the edits that are made.
    pub(crate) patch: &'a [usize],
    /// The run of its line on which a forcing edit takes effect.
    pub(crate) due: u64,
    /// The steps after which it is stopped.
    pub(crate) fuel: u64,
}

/// The parsed source of `program`, if it has one that can be read.
pub(crate) fn source_of(program: &Program) -> Option<Source> {
    program.source().and_then(|(language, bytes)| Source::parse(language, bytes).ok())
}

/// One run of any program, with the limits of a copy.
pub(crate) fn run_briefly(program: &Program, start: Start, input: &str) -> Result<Run> {
    run_for(program, start, input, TIME_FOR_A_RUN)
}

pub(crate) fn run_for(program: &Program, start: Start, input: &str, cpu: Duration) -> Result<Run> {
    let starter = if start == Start::Fresh { Program::run } else { Program::run_unsampled };
    starter(program, input.as_bytes(), cpu, ROOM_FOR_OUTPUT + 64 * input.len())
}

/// What a run printed, if it ended well.
pub(crate) fn printed(run: &Run) -> Option<String> {
    run.mishap(0).is_none().then(|| String::from_utf8_lossy(&run.stdout).into_owned())
}

impl Setting<'_> {
    fn applied_to(self, copy: &Program) -> Program {
        let numbers: Vec<String> = [0].iter().chain(self.patch).map(usize::to_string).collect();
        copy.with_variable(instrument::MUTANTS, numbers.join(","))
            .with_variable(instrument::DUE, self.due.to_string())
            .with_variable(instrument::FUEL, self.fuel.to_string())
    }
}

impl Covering {
    /// With those of `edits` that the compiler takes. Nothing if no copy builds.
    pub(crate) fn build(
        program: &Program,
        source: &Source,
        mut edits: Vec<Edit>,
    ) -> Result<Option<Self>> {
        for attempt in 0..MAX_BUILDS {
            let mutants = source.mutants(&edits, |text| program.as_copied(text));
            let before = edits.len();
            let message = match build_copy(program, &mutants.bytes)? {
                (Build::Failed(failure), _) => failure.message,
                (Build::Ready(copy), _scratch) => {
                    let (copy, log) = (copy.for_experiments(), _scratch.path().join("coverage"));
                    let logging = copy.with_log(instrument::COVERAGE_FILE, &log)?;
                    return Ok(Some(Self { edits, copy, logging, log, _scratch }));
                }
            };
            drop_the_refused(&mut edits, &mutants.refused(&message), attempt >= 2);
            if edits.len() == before {
                break;
            }
        }
        Ok(None)
    }

    pub(crate) fn run(&self, setting: Setting<'_>, input: &str) -> Result<Run> {
        run_briefly(&setting.applied_to(&self.copy), Start::Warm, input)
    }

    /// For a program that a warm start changes.
    pub(crate) fn keep_cold(&self) {
        [&self.copy, &self.logging].into_iter().for_each(Program::keep_cold);
    }

    /// What the copy prints with `patch` if it ends well, and the steps that it takes.
    pub(crate) fn counted(
        &self,
        patch: &[usize],
        input: &str,
    ) -> Result<(Option<String>, Option<u64>)> {
        let setting = Setting { patch, due: 0, fuel: u32::MAX.into() };
        let (run, coverage) = self.cover(Start::Fresh, setting, input)?;
        Ok((printed(&run), coverage.steps))
    }

    /// Only one such run can go on at a time.
    pub(crate) fn cover(
        &self,
        start: Start,
        setting: Setting<'_>,
        input: &str,
    ) -> Result<(Run, Coverage)> {
        std::fs::write(&self.log, "")?;
        let run = run_briefly(&setting.applied_to(&self.logging), start, input)?;
        Ok((run, Coverage::read(&std::fs::read_to_string(&self.log).unwrap_or_default())))
    }
}

/// A compiler lists only so many errors, so the like of each refused edit goes too, and in the end its
/// whole line. If it blames none, all go that could break a type or the flow of control.
fn drop_the_refused(edits: &mut Vec<Edit>, refused: &BTreeSet<usize>, takes_whole_lines: bool) {
    use EditKind::*;
    let refused: Vec<Edit> =
        refused.iter().filter_map(|number| edits.get(number - 1)).cloned().collect();
    edits.retain(|edit| match takes_whole_lines {
        _ if refused.is_empty() => {
            matches!(edit.kind, Table | Boundary | Constant | DropTerm | DropGuard)
        }
        true => refused.iter().all(|it| it.runs_on != edit.runs_on),
        false => refused.iter().all(|it| it.likeness() != edit.likeness()),
    });
}
