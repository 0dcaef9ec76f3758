//! Builds a copy of a user's program that logs its search, and has the audit follow it.

use std::io::Read;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use mazeproof_audit::Audit;
use mazeproof_audit::watch::{Lost, Run, RunError, Switched, Watch, Watched, switch_guards};
use mazeproof_frontend::files::Scratch;
use mazeproof_hard_cases::Work;
use mazeproof_judge::instrument::{self, Detail, Search, Source};
use mazeproof_judge::{Build, JudgeVerdict, Program};
use mazeproof_problem::{Case, Format, Problem, Value, interrupt};

use super::building::workplace;
use super::judging::Judge;
use super::work::COST_OF_A_RUN;

/// Bytes of log for one case of many, for a case alone, and for a whole run. The copy keeps to
/// these, and no more is read.
const LOG_OF_A_CASE: u64 = 32 << 10;
const LOG_OF_A_LONE_CASE: u64 = 2 << 20;
const LOG_OF_A_RUN: u64 = 16 << 20;

const TIME_FOR_A_RUN: Duration = Duration::from_secs(4);
const COST_OF_LOGGING: u32 = 4;

/// With a guard switched off, a program may never end. Even with no pruning, a case should take it a
/// tenth of this work.
const WORK_OF_A_CASE: Work = Work::of_nodes(15_000);
const TIME_TO_START: Duration = Duration::from_millis(500);

const NO_COPY: &str = "the copy that logs the search does not build";

/// Each costs a build.
const MAX_SEARCHES: usize = 4;

/// The copy can be run for as long as the folder is kept.
pub(crate) fn build_copy(program: &Program, bytes: &[u8]) -> Result<(Build, Scratch)> {
    let scratch = Scratch::new()?;
    let build = program.copy(bytes, workplace(&scratch))?;
    Ok((build, scratch))
}

/// A program to be watched on some cases.
#[derive(Clone, Copy)]
pub(crate) struct Watching<'a> {
    pub(crate) program: &'a Program,
    pub(crate) source: &'a Source,
    pub(crate) format: &'a Format,
    pub(crate) cases: &'a [Case],
    /// After this much of the program's own time, no further case is run.
    pub(crate) patience: Duration,
}

impl<'a> Watching<'a> {
    /// Nothing if the copy does not build.
    fn paired_with(self, bytes: &[u8], log_of_a_case: u64) -> Result<Option<Pair<'a>>> {
        let (Build::Ready(copy), scratch) = build_copy(self.program, bytes)? else {
            return Ok(None);
        };
        Ok(Some(Pair { watching: self, copy, scratch, log_of_a_case, used: AtomicU64::new(0) }))
    }

    /// What `look` makes of the program's search, or why that could not be followed.
    pub(crate) fn with<T>(
        self,
        look: impl Fn(&Watch<'_>, &Search) -> T,
    ) -> Result<Result<T, String>> {
        let mut searches = self.source.searches();
        searches.truncate(MAX_SEARCHES);
        let (mut reasons, mut doubtful) = (Vec::new(), None);
        for search in &searches {
            let look_if_sure = |watch: &Watch<'_>| {
                (searches.len() == 1 || watch.is_surely_the_search()).then(|| look(watch, search))
            };
            match self.follow(search, look_if_sure)? {
                Ok(Some(seen)) => return Ok(Ok(seen)),
                Ok(None) => doubtful = doubtful.or(Some(search)),
                Err(reason) => reasons.push(reason),
            }
        }
        match doubtful {
            Some(search) => self.follow(search, |watch| look(watch, search)),
            None => Ok(Err(reasons
                .into_iter()
                .next()
                .unwrap_or_else(|| "no function calls itself".to_owned()))),
        }
    }

    /// What switching off each guard shows, or why that could not be done.
    pub(crate) fn switched(self, audit: &Audit<'_>) -> Result<Result<Switched, String>> {
        let traced = self.source.traced(None, Detail::Decisions);
        let Some(pair) = self.paired_with(&traced.bytes, LOG_OF_A_RUN)? else {
            return Ok(Err(NO_COPY.to_owned()));
        };
        match switch_guards(
            &pair,
            (&traced.outline, self.format),
            (self.cases, &|| pair.has_time()),
            audit,
        ) {
            Err(RunError::Stopped(error)) => anyhow::bail!(error),
            switched => Ok(switched.map_err(|error| error.to_string())),
        }
    }

    fn follow<T>(
        self,
        search: &Search,
        look: impl Fn(&Watch<'_>) -> T,
    ) -> Result<Result<T, String>> {
        let mut reason = NO_COPY.to_owned();
        for detail in [Detail::Values, Detail::Decisions] {
            let traced = self.source.traced(Some(search), detail);
            let Some(pair) = self.paired_with(&traced.bytes, LOG_OF_A_CASE)? else { continue };
            match Watch::follow(
                &pair,
                (&traced.outline, self.format),
                self.cases,
                interrupt::budget(),
                &|| pair.has_time(),
            ) {
                Ok(watch) => return Ok(Ok(look(&watch))),
                Err(Lost::Run(RunError::Stopped(error))) => anyhow::bail!(error),
                Err(Lost::Run(error @ RunError::CopyDiffers)) => reason = error.to_string(),
                Err(Lost::Run(error)) => return Ok(Err(error.to_string())),
                Err(lost) => {
                    return Ok(Err(format!(
                        "`{}` on line {} calls itself, but {lost}",
                        search.name, search.line
                    )));
                }
            }
        }
        Ok(Err(reason))
    }
}

/// The original and its copy.
struct Pair<'a> {
    watching: Watching<'a>,
    copy: Program,
    scratch: Scratch,
    /// In bytes, for one case of many.
    log_of_a_case: u64,
    /// The time of their runs, in microseconds.
    used: AtomicU64,
}

impl Pair<'_> {
    fn has_time(&self) -> bool {
        Duration::from_micros(self.used.load(Relaxed)) < self.watching.patience
    }

    fn problems(&self, cases: &[Case]) -> Result<Vec<Problem>, RunError> {
        let problems = cases.iter().map(|case| Problem::from_case(self.watching.format, case));
        problems
            .collect::<Option<_>>()
            .ok_or_else(|| RunError::Stopped("a case is outside the statement".to_owned()))
    }

    fn log(&self) -> PathBuf {
        self.scratch.path().join("log")
    }

    /// The copy, which may log so many bytes for each case.
    fn logging(&self, of_a_case: u64) -> Result<Program, RunError> {
        let copy = self.copy.with_log(instrument::TRACE_FILE, &self.log());
        let copy = copy.map_err(|error| RunError::Stopped(format!("{error:#}")))?;
        Ok(copy.with_variable(instrument::TRACE_LIMITS, format!("{of_a_case} {LOG_OF_A_RUN}")))
    }

    fn said(
        &self,
        program: &Program,
        problems: &[Problem],
        time: Duration,
    ) -> Result<Vec<bool>, RunError> {
        let judge = Judge { program, format: self.watching.format, reference: None };
        // What the program says matters here, and not whether it is right.
        let judgement = judge.run(problems, &vec![Value::Yes; problems.len()], time);
        let judgement = judgement.map_err(|error| RunError::Stopped(format!("{error:#}")))?;
        self.used.fetch_add((judgement.cost() + COST_OF_A_RUN).as_micros() as u64, Relaxed);
        let has_answered = matches!(judgement.verdict, JudgeVerdict::Ac | JudgeVerdict::Wa)
            && !judgement.marks.is_malformed;
        let said: Option<_> =
            judgement.marks.said.iter().map(|said| Some(*said.as_ref()? != Value::No)).collect();
        said.filter(|_| has_answered).ok_or(RunError::Misbehaves(judgement.cause))
    }
}

impl Watched for Pair<'_> {
    fn run(&self, cases: &[Case], flips: &[u64]) -> Result<Run, RunError> {
        let problems = self.problems(cases)?;
        let of_a_case =
            self.log_of_a_case.max(if cases.len() == 1 { LOG_OF_A_LONE_CASE } else { 0 });
        let listed: String = flips.iter().map(|flip| format!("{flip} ")).collect();
        let copy = self.logging(of_a_case)?.with_variable(instrument::FLIPS, listed);
        let expected = flips
            .is_empty()
            .then(|| self.said(self.watching.program, &problems, TIME_FOR_A_RUN))
            .transpose()?;
        let answers =
            match (self.said(&copy, &problems, COST_OF_LOGGING * TIME_FOR_A_RUN), expected) {
                (Ok(answers), Some(expected)) if answers != expected => Err(RunError::CopyDiffers),
                (Err(RunError::Misbehaves(_)), Some(_)) => Err(RunError::CopyDiffers),
                (answers, _) => answers,
            }?;
        let mut log = Vec::new();
        let _ = std::fs::File::open(self.log())
            .and_then(|file| file.take(LOG_OF_A_RUN + 2).read_to_end(&mut log));
        Ok(Run { log, answers })
    }

    fn answers(
        &self,
        cases: &[Case],
        forced: Option<(usize, bool)>,
    ) -> Result<Vec<bool>, RunError> {
        let time =
            TIME_TO_START + WORK_OF_A_CASE.time(self.copy.limits().slowdown) * cases.len() as u32;
        let Some((condition, value)) = forced else {
            return self.said(self.watching.program, &self.problems(cases)?, TIME_FOR_A_RUN);
        };
        let copy = self
            .logging(0)?
            .with_variable(instrument::FORCED, format!("{condition} {}", u8::from(value)));
        self.said(&copy, &self.problems(cases)?, time)
    }
}
