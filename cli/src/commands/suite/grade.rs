//! Scores existing tests: their answers, their legality, and what survives them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use mazeproof_frontend::status::Status;
use mazeproof_fuzz_gen::{Fault, map_in_order};
use mazeproof_hard_cases::{Cover, kills};
use mazeproof_judge::{Access, JudgeVerdict};
use mazeproof_problem::{Format, Progress, interrupt};
use serde::Serialize;

use super::discover::{Skipped, discover};
use super::examine::{Complaint, examine};
use super::manifest::Terms;
use super::program::UserProgram;
use super::test::Backing;
use super::{Score, Survivor, Test, TestRecord, ensure_feasible, ensure_not_interrupted};
use crate::program::limits::Limits;
use crate::program::reference::{Reference, ReferenceFlag};

#[derive(Default, Serialize)]
pub(crate) struct Grade {
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) undecided: usize,
    /// Cases whose count of paths has no evidence, but was made twice.
    pub(crate) counted_twice: usize,
    /// Whether the answers are held against a reference program's, which are not certified.
    pub(crate) by_reference: bool,
    pub(crate) files: Vec<TestRecord>,
    pub(crate) wrong_answers: Vec<Complaint>,
    pub(crate) violations: Vec<Complaint>,
    /// Planted faults and programs that some test kills.
    pub(crate) killed: usize,
    #[serde(flatten)]
    pub(crate) score: Score,
    pub(crate) skipped: Vec<Skipped>,
    pub(crate) survivors: Vec<Survivor>,
    pub(crate) inapplicable_faults: Vec<String>,
    #[serde(skip)]
    pub(crate) denials: Vec<String>,
}

impl Grade {
    pub(crate) fn status(&self) -> Status {
        let found = !self.wrong_answers.is_empty() || !self.violations.is_empty();
        Status::of(found, !self.survivors.is_empty() || self.undecided > 0)
    }
}

pub(crate) fn grade(
    root: &Path,
    format: Option<Format>,
    (wrong, reference): (&[PathBuf], &ReferenceFlag),
    access: &Arc<Access>,
    seed: u64,
    jobs: usize,
    progress: &dyn Progress,
) -> Result<Grade> {
    let (found, mut skipped) = discover(root)?;
    let Terms { format: stored, time_limit, own_files } = Terms::of(root);
    let (stored_time, mut format) = (time_limit.filter(|_| format.is_none()), format.or(stored));
    skipped.retain(|other| !own_files.contains(&other.file));
    ensure!(format.is_some() || reference.path.is_none(), "--reference needs --format");
    let reference = format.as_mut().map(|it| reference.build(it, access)).transpose()?.flatten();
    let reference = reference.as_ref();
    ensure!(
        !found.is_empty(),
        "{} holds no test: a test is NAME.in with NAME.ans or NAME.out, not in an archive",
        root.display()
    );
    progress.begin("files", Some(found.len() as u64));
    let mut grade = Grade { seed, skipped, by_reference: reference.is_some(), ..Grade::default() };
    let mut by_format: Vec<(Format, Vec<(Test, TestRecord)>)> = Vec::new();
    for examined in map_in_order(found.iter(), jobs, |files| {
        ensure_not_interrupted()?;
        examine(files, format.as_ref(), reference).inspect(|_| progress.advance(1))
    }) {
        let examined = examined?;
        grade.wrong_answers.extend(examined.wrong_answers);
        grade.violations.extend(examined.violations);
        grade.undecided += examined.undecided;
        let Some((format, test, record)) = examined.test else { continue };
        grade.cases += record.cases;
        grade.counted_twice += test.backed_by(Backing::CountedTwice);
        match by_format.iter_mut().find(|(other, _)| *other == format) {
            Some((_, tests)) => tests.push((test, record)),
            None => by_format.push((format, vec![(test, record)])),
        }
    }
    ensure!(
        wrong.is_empty() || by_format.len() <= 1,
        "the tests are of several formats, and a --wrong program reads only one"
    );
    for (format, mut tests) in by_format {
        let mut limits = Limits::of(&format);
        limits.stated_time = stored_time.unwrap_or(limits.stated_time);
        let programs = UserProgram::build_all(wrong, access, limits)?;
        if reference.is_none() {
            grade.try_faults(&format, &tests)?;
        }
        for program in &programs {
            grade.try_program(program, &format, reference, &mut tests, jobs)?;
            grade.denials.extend(UserProgram::denials([program])?);
        }
        grade.files.extend(tests.into_iter().map(|(_, record)| record));
    }
    ensure_not_interrupted().map(|()| grade)
}

impl Grade {
    fn try_faults(&mut self, format: &Format, tests: &[(Test, TestRecord)]) -> Result<()> {
        let is_killed = |&fault: &Fault| tests.iter().any(|(_, record)| record.names(fault));
        let (killed, alive): (Vec<_>, Vec<_>) = Fault::of(format).into_iter().partition(is_killed);
        self.killed += killed.len();
        self.score.count_faults(killed.len(), alive.len());
        if alive.is_empty() {
            return Ok(());
        }
        let survivor = |it: Fault, killer| Survivor::new(it.name(), it.about(), format, killer);
        // Past the limit the survivors are still named, only with no input that kills them.
        if ensure_feasible(format).is_err() {
            self.survivors.extend(alive.into_iter().map(|fault| survivor(fault, None)));
            return Ok(());
        }
        let cover = Cover::search(format, &alive, self.seed, &interrupt::budget());
        for fault in alive {
            let killer = cover.killer(fault).map(|it| Test::answered(it, None)).transpose()?;
            match killer.filter(|test| kills(fault, &test.problems, &test.values())) {
                None => self.inapplicable_faults.push(fault.name().to_owned()),
                killer => self.survivors.push(survivor(fault, killer)),
            }
        }
        Ok(())
    }

    fn try_program(
        &mut self,
        program: &UserProgram,
        format: &Format,
        reference: Option<&Arc<Reference>>,
        tests: &mut [(Test, TestRecord)],
        jobs: usize,
    ) -> Result<()> {
        let mut verdicts = Vec::new();
        for (test, record) in tests.iter_mut().filter(|(test, _)| !test.problems.is_empty()) {
            let verdict = program.run(format, test)?.verdict;
            record.kills.extend((verdict != JudgeVerdict::Ac).then(|| program.name.clone()));
            verdicts.push(verdict);
        }
        self.score.count_program(&program.name, &verdicts);
        let killed = verdicts.iter().any(|&verdict| verdict != JudgeVerdict::Ac);
        self.killed += usize::from(killed);
        if !killed {
            let killer = program.killer(format, reference, self.seed, jobs)?;
            self.survivors.push(program.survivor(format, killer));
        }
        Ok(())
    }
}
