//! Chooses a suite, certifies it, tries every opponent on it, and writes it out.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazeproof_fuzz_gen::{Cover, Fault, GENERATOR_VERSION, PlannedFile, map_in_order};
use mazeproof_judge::JudgeVerdict;
use mazeproof_solver::problem::Statement;
use serde::Serialize;

use super::opponent::WrongProgram;
use super::{Score, Survivor, Test, TestRecord, ensure_feasible, ensure_not_interrupted};
use crate::export::{self, Layout, Package};
use crate::files::folder::{Kind, NewFolder};
use crate::interrupt;
use crate::jobs::statements::{ensure_answerable, stored_description};
use crate::progress::Progress;
use crate::status::Status;

pub(crate) struct Order {
    pub(crate) statement: Statement,
    pub(crate) seed: u64,
    pub(crate) layout: Layout,
    pub(crate) wrong: Vec<PathBuf>,
    /// Every file that the command reads.
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) out: PathBuf,
    pub(crate) jobs: usize,
}

/// What was written. It is also the folder's manifest.
#[derive(Serialize)]
pub(crate) struct Suite {
    pub(crate) seed: u64,
    generator_version: u32,
    pub(crate) format: String,
    pub(crate) description: String,
    pub(crate) layout: String,
    pub(crate) cases: usize,
    pub(crate) files: Vec<TestRecord>,
    #[serde(flatten)]
    pub(crate) score: Score,
    /// `--wrong` programs that pass.
    pub(crate) survivors: Vec<Survivor>,
    /// Planted faults for which no failing input was found within the format's limits.
    pub(crate) inapplicable_faults: Vec<String>,
    /// Cases that were left out because no evidence for their answer was found.
    pub(crate) uncertified: usize,
    /// Cases whose count of paths has no evidence, but was made twice.
    pub(crate) counted_twice: usize,
    /// Cases that were past the SAT solver's limits, and have other evidence.
    pub(crate) certified_without_sat: usize,
}

impl Suite {
    pub(crate) fn status(&self) -> Status {
        Status::of(false, !self.survivors.is_empty())
    }
}

/// A test on its way into the suite.
struct Entry {
    test: Test,
    /// Its file names are filled in last.
    record: TestRecord,
}

pub(crate) fn build(order: &Order, progress: &dyn Progress) -> Result<Suite> {
    let Order { statement, seed, .. } = order;
    ensure_answerable(statement)?;
    ensure_feasible(statement)?;
    let inputs: Vec<_> = order.inputs.iter().map(PathBuf::as_path).collect();
    let mut folder = NewFolder::begin(&order.out, Kind::Suite, &inputs)?;
    let programs = WrongProgram::build_all(&order.wrong, statement)?;
    progress.begin("cases to choose from", None);
    let faults = Fault::of(statement);
    let cover = Cover::search(statement, &faults, *seed, &interrupt::budget());
    let planned = cover.files();
    ensure_not_interrupted()?;
    let count = planned.iter().map(|file| file.problems.len() as u64).sum();
    progress.begin("cases certified", Some(count));

    let enter = |purpose: String, test: Test| Entry {
        record: TestRecord { purpose: Some(purpose), ..test.record("", statement) },
        test,
    };
    let certify = |PlannedFile { purpose, problems }| {
        let count = problems.len() as u64;
        let (test, left_out) = Test::certified(problems)?;
        ensure_not_interrupted()?;
        progress.advance(count);
        Ok((enter(purpose, test), left_out))
    };
    let (mut entries, left_out): (Vec<Entry>, Vec<usize>) =
        map_in_order(planned.into_iter(), order.jobs, certify)
            .into_iter()
            .collect::<Result<_>>()?;
    entries.retain(|entry| !entry.test.problems.is_empty());
    ensure_not_interrupted()?;
    ensure!(!entries.is_empty(), "no case of the format {} could be certified", statement.name());
    // A neighbour in the same file can hide a failure that depends on state.
    let mut inapplicable_faults = Vec::new();
    for &fault in &faults {
        if !entries.iter().any(|entry| entry.record.names(fault)) {
            match Test::killer(&cover, fault)? {
                Some(test) => entries.push(enter(format!("kills {}", fault.name()), test)),
                None => inapplicable_faults.push(fault.name().to_owned()),
            }
        }
    }
    let mut score = Score::default();
    score.count_faults(faults.len() - inapplicable_faults.len(), inapplicable_faults.len());

    progress.begin("programs", Some(programs.len() as u64));
    for program in &programs {
        if !is_caught_out(program, statement, &entries)?
            && let Some(test) = program.killer(statement, *seed, order.jobs)?
        {
            // Right after the sample, so that a judge comes to it before the slow files.
            entries.insert(1, enter(format!("kills {}", program.name), test));
        }
    }
    let (mut survivors, mut submissions) = (Vec::new(), Vec::new());
    for program in programs {
        let verdicts = try_program(&program, statement, &mut entries)?;
        score.count_program(&program.name, &verdicts);
        match verdicts.into_iter().find(|&verdict| verdict != JudgeVerdict::Ac) {
            Some(verdict) => submissions.push(program.submission(verdict)),
            None => survivors.push(Survivor::new(
                &program.name,
                WrongProgram::SURVIVES,
                statement,
                None,
            )),
        }
        progress.advance(1);
    }
    ensure_not_interrupted()?;

    let counted_twice = entries.iter().map(|entry| entry.test.counted_twice).sum();
    let certified_without_sat = entries.iter().map(|entry| entry.test.without_sat).sum();
    let (files, tests) = lay_out(entries, order)?;
    order.layout.write(&Package { statement, tests, wrong: submissions }, &mut folder)?;
    let suite = Suite {
        seed: *seed,
        generator_version: GENERATOR_VERSION,
        format: statement.name().to_owned(),
        description: stored_description(statement).to_owned(),
        layout: order.layout.name.to_owned(),
        cases: files.iter().map(|file| file.cases).sum(),
        files,
        score,
        survivors,
        inapplicable_faults,
        uncertified: left_out.iter().sum(),
        counted_twice,
        certified_without_sat,
    };
    folder.finish(&suite).map(|()| suite)
}

/// Whether `program` fails some entry other than by being slow, which would hide a wrong answer.
fn is_caught_out(program: &WrongProgram, statement: &Statement, entries: &[Entry]) -> Result<bool> {
    for entry in entries {
        if !matches!(program.verdict(statement, &entry.test)?, JudgeVerdict::Ac | JudgeVerdict::Tle)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Notes which entries kill `program`, and gives its verdict on each.
fn try_program(
    program: &WrongProgram,
    statement: &Statement,
    entries: &mut [Entry],
) -> Result<Vec<JudgeVerdict>> {
    let mut verdicts = Vec::new();
    for entry in entries {
        let verdict = program.verdict(statement, &entry.test)?;
        // Running out of time depends on the machine, so it is recorded only if nothing else kills.
        let is_first = verdicts.iter().all(|&earlier| earlier == JudgeVerdict::Ac);
        if verdict != JudgeVerdict::Ac && (verdict != JudgeVerdict::Tle || is_first) {
            entry.record.kills.push(program.name.clone());
        }
        verdicts.push(verdict);
    }
    Ok(verdicts)
}

fn lay_out(
    entries: Vec<Entry>,
    Order { statement, layout, .. }: &Order,
) -> Result<(Vec<TestRecord>, Vec<export::Test>)> {
    let digits = entries.len().to_string().len().max(2);
    let place = |(index, Entry { test, record }): (usize, Entry)| {
        let name = format!("{:0digits$}", index + 1);
        let [input, answer] = layout.paths(index, &name);
        let record = TestRecord { input, answer: Some(answer), ..record };
        let (input, answer) = test.texts(statement)?;
        Ok((record, export::Test { name, input, answer }))
    };
    entries.into_iter().enumerate().map(place).collect()
}
