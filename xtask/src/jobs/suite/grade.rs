//! Scores existing tests: their answers, their legality, and what survives them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mazeproof_fuzz_gen::internal::Cover;
use mazeproof_solver::Case;
use mazeproof_solver::format::{Document, Format};
use serde::Serialize;

use super::opponent::{WrongProgram, faults_of};
use super::{Suite, Survivor, Test, TestRecord, ensure_not_interrupted};
use crate::console::Progress;
use crate::folder::{self, MANIFEST};
use crate::judge::Verdict;
use crate::status::Status;
use crate::{interrupt, oracle, parallel, store};

#[derive(Default, Serialize)]
pub(crate) struct Grade {
    pub(crate) seed: u64,
    pub(crate) cases: usize,
    pub(crate) undecided: usize,
    pub(crate) files: Vec<TestRecord>,
    pub(crate) wrong_answers: Vec<Complaint>,
    pub(crate) violations: Vec<Complaint>,
    /// Planted faults and programs that some test kills.
    pub(crate) killed: usize,
    pub(crate) survivors: Vec<Survivor>,
    pub(crate) inapplicable_faults: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Complaint {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl Grade {
    pub(crate) fn status(&self) -> Status {
        let found = !self.wrong_answers.is_empty() || !self.violations.is_empty();
        Status::of(found, !self.survivors.is_empty() || self.undecided > 0)
    }
}

/// One input file and its answers, looked at alone.
#[derive(Default)]
struct Examined {
    wrong_answers: Vec<Complaint>,
    violations: Vec<Complaint>,
    undecided: usize,
    /// Absent if the input cannot be read.
    test: Option<(Format, Test, TestRecord)>,
}

pub(crate) fn grade(
    root: &Path,
    format: Option<Format>,
    wrong: &[PathBuf],
    seed: u64,
    jobs: usize,
) -> Result<Grade> {
    let format = format.or_else(|| format_of_our_suite(root));
    let mut names = folder::files_under(root)?;
    // Problem packages keep files that are meant to fail validation in folders of these names.
    names.retain(|name| {
        name.ends_with(".in")
            && !name.split('/').rev().skip(1).any(|folder| folder.starts_with("invalid_"))
    });
    ensure!(
        !names.is_empty(),
        "{} holds no test: a test is NAME.in with NAME.ans or NAME.out, not in an archive",
        root.display()
    );
    let programs = WrongProgram::build_all(wrong)?;
    let progress = Progress::new("files", Some(names.len() as u64));
    let mut grade = Grade { seed, ..Grade::default() };
    let mut by_format: Vec<(Format, Vec<(Test, TestRecord)>)> = Vec::new();
    for examined in parallel::map(names.iter(), jobs, |name| {
        examine(root, name, format.as_ref()).inspect(|_| progress.advance(1))
    }) {
        let examined = examined?;
        grade.wrong_answers.extend(examined.wrong_answers);
        grade.violations.extend(examined.violations);
        grade.undecided += examined.undecided;
        let Some((format, test, record)) = examined.test else { continue };
        grade.cases += record.cases;
        match by_format.iter_mut().find(|(other, _)| *other == format) {
            Some((_, tests)) => tests.push((test, record)),
            None => by_format.push((format, vec![(test, record)])),
        }
    }
    ensure!(
        programs.is_empty() || by_format.len() <= 1,
        "the tests are of several formats, and a --wrong program reads only one"
    );
    for (format, mut tests) in by_format {
        grade.try_faults(&format, &tests)?;
        for program in &programs {
            grade.try_program(program, &format, &mut tests)?;
        }
        grade.files.extend(tests.into_iter().map(|(_, record)| record));
    }
    ensure_not_interrupted().map(|()| grade)
}

/// A suite of ours names its format, which may be one that cannot be detected.
fn format_of_our_suite(root: &Path) -> Option<Format> {
    let suite: Suite = store::read_json(&root.join(MANIFEST), "manifest", folder::VERSION).ok()?;
    Format::from_description(&suite.description).ok()
}

impl Grade {
    fn try_faults(&mut self, format: &Format, tests: &[(Test, TestRecord)]) -> Result<()> {
        let (killed, alive): (Vec<_>, Vec<_>) = faults_of(format)
            .into_iter()
            .partition(|fault| tests.iter().any(|(_, record)| record.names(*fault)));
        self.killed += killed.len();
        if alive.is_empty() {
            return Ok(());
        }
        let cover = Cover::search(format, &alive, self.seed, &interrupt::budget());
        for fault in alive {
            match Test::killer(&cover, fault)? {
                Some(test) => self.survivors.push(Survivor::new(
                    fault.name(),
                    fault.about(),
                    format,
                    Some(&test),
                )),
                None => self.inapplicable_faults.push(fault.name().to_owned()),
            }
        }
        Ok(())
    }

    fn try_program(
        &mut self,
        program: &WrongProgram,
        format: &Format,
        tests: &mut [(Test, TestRecord)],
    ) -> Result<()> {
        let mut killed = false;
        for (test, record) in tests.iter_mut().filter(|(test, _)| !test.cases.is_empty()) {
            if program.verdict(format, test)? != Verdict::Ac {
                record.kills.push(program.name.clone());
                killed = true;
            }
        }
        self.killed += usize::from(killed);
        if !killed {
            self.survivors.push(Survivor::new(
                &program.name,
                WrongProgram::SURVIVES,
                format,
                program.killer(format, self.seed)?.as_ref(),
            ));
        }
        Ok(())
    }
}

fn examine(root: &Path, name: &str, given: Option<&Format>) -> Result<Examined> {
    let bytes = store::read(&root.join(name))?;
    let complain = |line, cause| Complaint { file: name.to_owned(), line, cause };
    let mut examined = Examined::default();
    let document = Document::new(bytes.clone(), given);
    if let Ok(document) = &document {
        examined.violations.extend(
            document
                .format()
                .validate(&bytes)
                .into_iter()
                .map(|violation| complain(violation.line, violation.cause)),
        );
    }
    let (format, cases) = match document.and_then(|document| {
        Ok((document.format().clone(), document.cases().collect::<Result<Vec<Case>, _>>()?))
    }) {
        Ok(read) => read,
        Err(error) => {
            examined.violations.push(complain(
                error.line(),
                format!("the file was not graded, because it cannot be read: {error}"),
            ));
            return Ok(examined);
        }
    };
    let answers: Vec<Option<bool>> =
        oracle::certify(&cases).iter().map(oracle::Ruling::decided).collect();
    let stem = name.strip_suffix("in").unwrap_or(name);
    let answer = ["ans", "out"]
        .into_iter()
        .map(|extension| format!("{stem}{extension}"))
        .find(|name| root.join(name).exists());
    match &answer {
        Some(file) => {
            examined.wrong_answers = compare(
                file,
                &String::from_utf8_lossy(&store::read(&root.join(file))?),
                &format,
                &answers,
            )
        }
        None => {
            examined.wrong_answers.push(complain(1, format!("there is no {stem}ans or {stem}out")))
        }
    }
    let count = cases.len();
    let (cases, answers) =
        cases.into_iter().zip(answers).filter_map(|(case, answer)| Some((case, answer?))).unzip();
    let test = Test { cases, answers };
    examined.undecided = count - test.cases.len();
    let record = TestRecord { answer, cases: count, ..test.record(name, &format) };
    Ok(Examined { test: Some((format, test, record)), ..examined })
}

/// Where the text of an answer file departs from the certified `answers`.
fn compare(file: &str, text: &str, format: &Format, answers: &[Option<bool>]) -> Vec<Complaint> {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').trim_end().lines().collect();
    let complain = |line, cause| Complaint { file: file.to_owned(), line, cause };
    let wrong = (1..).zip(&lines).zip(answers).filter_map(|((case, line), &answer)| {
        let (right, shown): (bool, String) = (answer?, line.chars().take(40).collect());
        (format.parse_verdict(line) != Some(right)).then(|| {
            complain(
                case,
                format!(
                    "case {case} has the wrong answer {shown:?}; the right one is {:?}",
                    format.verdict(right)
                ),
            )
        })
    });
    let miscounted = (lines.len() != answers.len()).then(|| {
        complain(
            lines.len().min(answers.len()) + 1,
            format!("{} answers for {} cases", lines.len(), answers.len()),
        )
    });
    wrong.chain(miscounted).collect()
}
