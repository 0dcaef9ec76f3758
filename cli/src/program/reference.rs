//! A program of the user's whose output is taken for right. Nothing certifies it.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use mazeproof_frontend::files::Scratch;
use mazeproof_frontend::formats::ensure_answerable;
use mazeproof_hard_cases::{Work, greatest_answers};
use mazeproof_judge::{Access, JudgeVerdict, Program, Toolchain};
use mazeproof_problem::{Ask, Format, Problem, indented, interrupt};

use super::building::build;
use super::covering::{printed, run_for};
use super::judging::Start;
use super::limits::{Limits, ProgramSource};
use super::work::{COST_OF_A_RUN, WorkBudget};

/// A reference is not on trial, so it has room.
const MEGABYTES: u32 = 2048;
const TIME_FOR_A_TEST: Duration = Duration::from_secs(10);
/// It may be slow, but a hunt cannot wait long for each of its answers.
const TIME_IN_A_HUNT: Duration = Duration::from_secs(3);
const TIME_FOR_A_SAMPLE: Duration = Duration::from_secs(2);
const WORK_TO_CLIMB: Duration = Duration::from_secs(3);
const ROOM_FOR_OUTPUT: usize = 64 << 20;
const LONGEST_QUOTATION: usize = 2000;

pub(crate) const NOT_CERTIFIED: &str = "The answers are the reference's, and are not certified.";

#[derive(clap::Args)]
pub(crate) struct ReferenceFlag {
    /// A program of yours whose output is taken for right, in place of our answers
    #[arg(long = "reference", value_name = "PROGRAM", id = "reference")]
    pub(crate) path: Option<PathBuf>,
}

pub(crate) struct Reference {
    pub(crate) program: Program,
    /// For each answer in a hunt.
    pub(super) time: Duration,
    /// By the input. A test is judged many times, and always against the same output.
    tests: Mutex<HashMap<String, String>>,
    _workplace: Arc<Scratch>,
}

impl ReferenceFlag {
    /// Nothing if none is given, which is an error if `format` needs one. A rule of its own gets the words that
    /// the source quotes.
    pub(crate) fn build(
        &self,
        format: &mut Format,
        access: &Arc<Access>,
    ) -> Result<Option<Arc<Reference>>> {
        let Some(path) = &self.path else { return ensure_answerable(format).map(|()| None) };
        let limits = Limits { megabytes: Some(MEGABYTES), ..Limits::of(format) };
        let (built, _workplace) =
            build(ProgramSource::File(path), &Toolchain::usual(access), limits)?;
        let program = built.or_error("the reference")?;
        if let Some((_, source)) = program.source().filter(|_| format.rules().ask == Ask::Reference)
        {
            *format = format.with_dictionary(quoted_words(&String::from_utf8_lossy(source)));
        }
        Ok(Some(Arc::new(Reference {
            program,
            time: TIME_IN_A_HUNT,
            tests: Mutex::default(),
            _workplace: _workplace.into(),
        })))
    }
}

/// Each once, in their order.
fn quoted_words(source: &str) -> Vec<String> {
    let mut seen = HashSet::new();
    let quoted = source.lines().flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
    quoted.filter(|&it| seen.insert(it)).map(str::to_owned).collect()
}

/// A negative one mostly means no, and counts as 0.
fn greatest_number(output: &str) -> u64 {
    let numbers = output.split(|it: char| !it.is_ascii_digit() && it != '-');
    numbers.filter_map(|it| it.parse().ok()).max().unwrap_or(0)
}

impl Reference {
    /// See [`Program::for_experiments`].
    pub(super) fn for_experiments(&self) -> Self {
        Self { program: self.program.for_experiments(), ..self.with_time(self.time) }
    }

    pub(super) fn with_time(&self, time: Duration) -> Self {
        let (program, _workplace) = (self.program.clone(), self._workplace.clone());
        Self { program, time, tests: Mutex::default(), _workplace }
    }

    /// Its output for a test, or nothing if it needs too much time or memory. A crash is an error.
    pub(crate) fn answer(&self, input: &str) -> Result<Option<String>> {
        if let known @ Some(_) = self.remembered(input) {
            return Ok(known);
        }
        let run = self.program.run(input.as_bytes(), TIME_FOR_A_TEST, ROOM_FOR_OUTPUT)?;
        let output = match run.mishap(0) {
            Some((JudgeVerdict::Tle | JudgeVerdict::Mle, _)) => return Ok(None),
            None => String::from_utf8_lossy(&run.stdout).into_owned(),
            Some((_, cause)) => {
                let quoted: String = input.chars().take(LONGEST_QUOTATION).collect();
                bail!(
                    "the reference {cause}. If this input is not legal, the description lacks a limit or a promise:\n{}",
                    indented(&quoted).trim_end()
                )
            }
        };
        self.tests
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(input.to_owned(), output.clone());
        Ok(Some(output))
    }

    /// Its output for a case on which no verdict rests, or nothing if it fails there.
    pub(super) fn sample_answer(&self, input: &str) -> Result<Option<String>> {
        for starter in [Program::run_warm, Program::run] {
            let run = starter(&self.program, input.as_bytes(), TIME_FOR_A_SAMPLE, ROOM_FOR_OUTPUT)?;
            if run.mishap(0).is_none() {
                return Ok(Some(String::from_utf8_lossy(&run.stdout).into_owned()));
            } else if !run.is_warm {
                break;
            }
        }
        Ok(None)
    }

    /// See [`greatest_answers`]. Nothing unless the rule is the reference's own.
    pub(crate) fn greatest_answers(&self, format: &Format, seed: u64) -> Vec<Vec<Problem>> {
        if format.rules().ask != Ask::Reference {
            return Vec::new();
        }
        let (budget, program) = (WorkBudget::new(WORK_TO_CLIMB), self.program.for_experiments());
        let answer = |problem: &Problem| {
            let input = format.write(std::slice::from_ref(problem));
            let run = run_for(&program, Start::Warm, &input, TIME_FOR_A_SAMPLE).ok()?;
            let work = Work::of_a_quick_one(problem).time(program.limits().slowdown);
            budget.spend(work, run.cpu);
            printed(&run).as_deref().map(greatest_number)
        };
        let goes_on = || {
            budget.spend(COST_OF_A_RUN, Duration::ZERO);
            !budget.is_spent() && !interrupt::requested()
        };
        greatest_answers(format, seed, answer, goes_on)
    }

    /// What [`Self::answer`] has given for `input`.
    pub(super) fn remembered(&self, input: &str) -> Option<String> {
        self.tests.lock().unwrap_or_else(PoisonError::into_inner).get(input).cloned()
    }
}
