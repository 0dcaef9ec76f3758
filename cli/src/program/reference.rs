//! A program of the user's whose output is taken for right. Nothing certifies it.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use mazeproof_frontend::files::Scratch;
use mazeproof_frontend::formats::ensure_answerable;
use mazeproof_judge::{Access, JudgeVerdict, Program, Run, Toolchain};
use mazeproof_problem::{Ask, Format, Problem, indented};

use super::building::build;
use super::limits::{Limits, ProgramSource};
use super::refusal::{Credit, HOW_TO_REFUSE, is_a_refusal, lacks_an_answer};

/// A reference is not on trial, so it has room.
const MEGABYTES: u32 = 2048;
const TIME_FOR_A_TEST: Duration = Duration::from_secs(10);
/// It may be slow, but a hunt cannot wait long for each of its answers.
const TIME_IN_A_HUNT: Duration = Duration::from_secs(3);
pub(super) const TIME_FOR_A_SAMPLE: Duration = Duration::from_secs(2);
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
    credit: Credit,
    /// By the input. A test is judged many times, and always against the same output.
    tests: Mutex<HashMap<String, Reply>>,
    _workplace: Arc<Scratch>,
}

/// What came of one run of a reference.
#[derive(Clone, Debug)]
pub(crate) enum Reply {
    /// With its CPU time.
    Output(String, Duration),
    /// It printed nothing or an infinity, so a case may not be legal.
    NoAnswer,
    /// It says that the input is not legal.
    Refusal,
    /// It failed, for this cause.
    Mishap(JudgeVerdict, String),
}

impl Reply {
    fn of(run: &Run) -> Self {
        match run.mishap(0) {
            None => Self::Output(String::from_utf8_lossy(&run.stdout).into_owned(), run.cpu),
            Some(_) if is_a_refusal(run) => Self::Refusal,
            Some((verdict, cause)) => Self::Mishap(verdict, cause),
        }
    }

    /// Whether some case of its input may not be legal.
    pub(crate) fn rejects_a_case(&self) -> bool {
        matches!(self, Self::NoAnswer | Self::Refusal)
    }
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
            credit: Credit::Least,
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

fn quoted(input: &str) -> String {
    indented(&String::from_iter(input.chars().take(LONGEST_QUOTATION))).trim_end().to_owned()
}

impl Reference {
    /// See [`Program::for_experiments`].
    pub(super) fn for_experiments(&self) -> Self {
        Self { program: self.program.for_experiments(), ..self.with_time(self.time) }
    }

    pub(super) fn with_time(&self, time: Duration) -> Self {
        let (program, _workplace) = (self.program.clone(), self._workplace.clone());
        Self { program, time, credit: self.credit, tests: Mutex::default(), _workplace }
    }

    pub(crate) fn with_credit(&self, credit: Credit) -> Self {
        Self { credit, ..self.with_time(self.time) }
    }

    /// What its `run` on a `file` of ours comes to.
    pub(super) fn reply(&self, run: &Run, file: &[Problem]) -> Reply {
        self.credited(Reply::of(run), file)
    }

    fn credited(&self, reply: Reply, file: &[Problem]) -> Reply {
        match reply {
            Reply::Output(text, _) if lacks_an_answer(&text, file, self.credit) => Reply::NoAnswer,
            reply => reply,
        }
    }

    /// Its output for a test, or nothing if it needs too much time or memory. A crash or a refusal is an error.
    pub(crate) fn answer(&self, input: &str) -> Result<Option<String>> {
        match self.reply_to_a_test(input)? {
            Reply::Output(output, _) => Ok(Some(output)),
            Reply::Mishap(..) => Ok(None),
            _ => bail!("the reference refuses this test as not legal:\n{}", quoted(input)),
        }
    }

    fn reply_to_a_test(&self, input: &str) -> Result<Reply> {
        if let Some(known) = self.remembered(input) {
            return Ok(known);
        }
        let run = self.program.run(input.as_bytes(), TIME_FOR_A_TEST, ROOM_FOR_OUTPUT)?;
        let reply = Reply::of(&run);
        if let Reply::Mishap(verdict, cause) = &reply
            && !verdict.is_an_overrun()
        {
            bail!("the reference {cause} on:\n{}\n{HOW_TO_REFUSE}", quoted(input))
        }
        self.replies().insert(input.to_owned(), reply.clone());
        Ok(reply)
    }

    /// What it has replied to a test with this `input`.
    pub(super) fn remembered(&self, input: &str) -> Option<Reply> {
        self.replies().get(input).cloned()
    }

    fn replies(&self) -> MutexGuard<'_, HashMap<String, Reply>> {
        self.tests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A refused file without the cases that are refused alone. If there are none, the statement limits
    /// their sum, and half of them go.
    pub(super) fn thinned<T: Clone>(&self, file: &[T], case: fn(&T) -> &Problem) -> Result<Vec<T>> {
        let mut kept = Vec::new();
        for entry in file.iter().filter(|_| file.len() > 1) {
            let alone = std::slice::from_ref(case(entry));
            let input = alone[0].format().write(alone);
            let run =
                self.program.run_warm(input.as_bytes(), TIME_FOR_A_SAMPLE, ROOM_FOR_OUTPUT)?;
            kept.extend((!self.reply(&run, alone).rejects_a_case()).then(|| entry.clone()));
        }
        if kept.len() == file.len() {
            kept.truncate(file.len() / 2);
        }
        Ok(kept)
    }

    /// Its output for a file on which no verdict rests, or nothing if it fails there or refuses it.
    pub(super) fn sample_answer(&self, file: &[Problem], input: &str) -> Result<Option<String>> {
        for starter in [Program::run_warm, Program::run] {
            let run = starter(&self.program, input.as_bytes(), TIME_FOR_A_SAMPLE, ROOM_FOR_OUTPUT)?;
            match self.reply(&run, file) {
                Reply::Output(output, _) => return Ok(Some(output)),
                Reply::Mishap(..) if run.is_warm => {}
                _ => break,
            }
        }
        Ok(None)
    }
}

/// As much of a file of ours as a reference takes for legal.
pub(crate) fn legal_part(
    mut file: Vec<Problem>,
    reference: Option<&Reference>,
) -> Result<Vec<Problem>> {
    while let Some((reference, first)) = reference.zip(file.first())
        && let reply = reference.reply_to_a_test(&first.format().write(&file))?
        && reference.credited(reply, &file).rejects_a_case()
    {
        file = reference.thinned(&file, |it| it)?;
    }
    Ok(file)
}
