//! Puts cases into files, runs the program on them, and follows up any run that goes badly.

mod follow_up;
mod learning;
mod replies;
mod slow_cases;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Result, anyhow};
use mazeproof_fuzz_gen::{Rng, map_in_order};
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::interrupt;

use self::replies::Replies;
use super::demanding::{is_a_full_file, is_made_slow};
use super::pace::Pace;
use super::trial::{Attempt, Trial, estimate};
use super::{Coverage, DEFAULT_DURATION, HuntResult, Plan};
use crate::program::judging::{Judge, Start};

/// A program that is slow on every case is given up after this much of its own time, or after the
/// duration if that is longer: in the floor, and beyond it.
const LONGEST_FLOOR: Duration = Duration::from_secs(300);
const LONGEST_REST: Duration = DEFAULT_DURATION.saturating_mul(2);

/// A program that needs this much for small cases most likely times out on the ladder, which then comes
/// before the rest of them.
const LONG_FOR_SMALL_CASES: Duration = Duration::from_secs(15);

/// Where scripts are spared: what one case may cost by estimate, and the floor in the program's own time.
const DEAREST_FOR_A_SCRIPT: Duration = Duration::from_millis(50);
const LONGEST_FLOOR_OF_A_SCRIPT: Duration = Duration::from_secs(12);

/// Files for each thread between two looks at the results.
const FILES_FOR_A_THREAD: usize = 32;

/// A file that should take longer gains nothing from a warm start, and its memory matters.
const LARGE_FILE: Duration = Duration::from_millis(50);

const BELOW_THE_FLOOR: &str =
    "the hunt ended before the cases that every verdict rests on had all been tried";
const TOO_SLOW_FOR_THE_REST: &str =
    "the program was too slow for all the planned cases to be tried; --duration gives it more time";

/// Breaks with success when the hunt is over, and with an error if it cannot go on.
pub(super) type Flow<T = ()> = ControlFlow<Result<()>, T>;

pub(super) struct Runner<'a> {
    judge: Judge<'a>,
    plan: &'a Plan<'a>,
    progress: &'a dyn Fn(&Coverage),
    result: &'a mut HuntResult,
    pace: Pace<'a>,
    rng: Rng,
    runs_at_once: usize,
    is_in_the_floor: bool,
    has_had_the_ladder: bool,
    /// The program's own time in the floor, or since.
    used: Duration,
    /// Cases with this many cells or more are left out, because they were too much for the
    /// reference, or for a program that no judge times.
    too_many_cells: usize,
    undecided_cases: usize,
    /// The slowest case that ran alone and afresh, and passed.
    slowest: Option<Attempt>,
    replies: Replies,
}

fn is_large(judge: Judge<'_>, file: &[Trial]) -> bool {
    estimate(judge, file) > LARGE_FILE
}

fn or_stop<T>(result: Result<T>) -> Flow<T> {
    result.map_or_else(|error| Break(Err(error)), Continue)
}

/// Gives each case a file of its own, and starts it as `start` says, if at all. Runs may disturb each
/// other, so only an easy pass counts, and any other case must be run again alone.
fn at_once(
    judge: Judge<'_>,
    trials: &[Trial],
    jobs: usize,
    start: impl Fn(&[Trial]) -> Option<Start> + Sync,
) -> Vec<Option<Attempt>> {
    let has_stumbled = AtomicBool::new(false);
    let run = |file: &[Trial]| {
        let start = start(file).filter(|_| !has_stumbled.load(Relaxed))?;
        let attempt = Attempt::within(judge, start, file, judge.time_for(1) / 3).ok()?;
        has_stumbled.fetch_or(!attempt.judgement.passes_with_ease(judge.program), Relaxed);
        Some(attempt)
    };
    map_in_order(trials.chunks(1), jobs, run)
}

impl<'a> Runner<'a> {
    pub(super) fn new(
        judge: Judge<'a>,
        plan: &'a Plan<'a>,
        progress: &'a dyn Fn(&Coverage),
        result: &'a mut HuntResult,
    ) -> Self {
        Self {
            judge,
            plan,
            progress,
            result,
            pace: Pace::new(judge),
            rng: Rng::new(plan.settings.seed, u64::MAX),
            // With many cases in a file, one core tries more than a hunt plans.
            runs_at_once: if plan.has_single_cases() { plan.settings.jobs } else { 1 },
            is_in_the_floor: true,
            has_had_the_ladder: false,
            used: Duration::ZERO,
            too_many_cells: usize::MAX,
            undecided_cases: 0,
            slowest: None,
            replies: Replies::default(),
        }
    }

    pub(super) fn replay(&mut self, files: impl Iterator<Item = Vec<Trial>>) -> Flow {
        for file in files {
            self.result.replayed += 1;
            self.try_file(&file)?;
        }
        self.pace.start_again();
        Continue(())
    }

    pub(super) fn leave_the_floor(&mut self) {
        (self.is_in_the_floor, self.used) = (false, Duration::ZERO);
    }

    /// Whether each case costs a run. Once a reference has refused some, it is asked about them one by one.
    pub(super) fn runs_each_case(&self) -> bool {
        self.plan.has_single_cases() || self.replies.refused > 0
    }

    fn is_spared(&self) -> bool {
        self.plan.is_hurried && self.judge.program.limits().is_time_guessed
    }

    fn is_left_out(&mut self, trial: &Trial) -> bool {
        let is_too_dear = self.is_spared()
            && (trial.work.time(self.judge.program.limits().slowdown) > DEAREST_FOR_A_SCRIPT
                || trial.may_be_counted_to());
        self.result.coverage.left_out |= is_too_dear;
        is_too_dear || trial.cells() >= self.too_many_cells
    }

    /// How many more cases may be run. It ends the hunt if none may.
    fn cases_left(&mut self) -> Flow<usize> {
        if interrupt::requested() {
            return Break(Err(anyhow!("interrupted")));
        }
        let settings = self.plan.settings;
        let left = settings.cases.unwrap_or(u64::MAX).saturating_sub(self.result.coverage.cases);
        let longest = match self.is_in_the_floor {
            _ if self.is_spared() => LONGEST_FLOOR_OF_A_SCRIPT,
            true => LONGEST_FLOOR,
            false => LONGEST_REST,
        };
        if left > 0 && self.used <= longest.max(settings.duration.saturating_mul(2)) {
            return Continue(usize::try_from(left).unwrap_or(usize::MAX));
        }
        self.result.coverage.cut_short = true;
        if self.is_in_the_floor {
            self.result.undecided = true;
            self.result.warn(BELOW_THE_FLOOR.to_owned());
        } else if left > 0 {
            self.result.warn(TOO_SLOW_FOR_THE_REST.to_owned());
        }
        Break(Ok(()))
    }

    /// Runs the full files among `waiting`, and the rest if no more will come.
    pub(super) fn feed(&mut self, waiting: &mut Vec<Trial>, is_last: bool) -> Flow {
        loop {
            if self.used > LONG_FOR_SMALL_CASES {
                self.ladder()?;
            }
            waiting.retain(|trial| !self.is_left_out(trial));
            let together = if self.result.has_passed { self.runs_at_once } else { 1 };
            let wave = Some(together * FILES_FOR_A_THREAD).filter(|&files| files <= waiting.len());
            let next = if together > 1 { wave } else { self.pace.next_file(waiting) };
            let length = next.unwrap_or(if is_last { waiting.len() } else { 0 });
            if length == 0 {
                return Continue(());
            }
            let mut trials: Vec<Trial> = waiting.drain(..length.min(self.cases_left()?)).collect();
            if together > 1 {
                self.try_at_once(&trials)?;
            } else {
                // Stale state shows when the shape changes from one case to the next.
                self.rng.shuffle(&mut trials);
                self.try_file(&trials)?;
            }
        }
    }

    fn try_at_once(&mut self, trials: &[Trial]) -> Flow {
        let judge = self.judge;
        let start = |file: &[Trial]| (!is_large(judge, file)).then_some(Start::Warm);
        let attempts = at_once(judge, trials, self.runs_at_once, start);
        for (file, attempt) in trials.chunks(1).zip(attempts) {
            self.cases_left()?;
            match attempt {
                Some(easy) if easy.judgement.passes_with_ease(judge.program) => self.weigh(easy)?,
                Some(bad)
                    if ![JudgeVerdict::Ac, JudgeVerdict::Tle].contains(&bad.judgement.verdict) =>
                {
                    self.runs_at_once = 1;
                    self.try_file(file)?
                }
                _ => self.try_file(file)?,
            };
        }
        Continue(())
    }

    fn try_file(&mut self, file: &[Trial]) -> Flow<Duration> {
        self.weigh(self.attempt(self.judge, file)?)
    }

    fn attempt(&self, judge: Judge<'_>, file: &[Trial]) -> Flow<Attempt> {
        if is_a_full_file(file) {
            return self.attempt_whole(judge, file);
        }
        let is_costly = is_made_slow(file) || is_large(judge, file);
        let start = if is_costly { Start::Fresh } else { Start::Screened };
        or_stop(match file.len() == 1 {
            true => Attempt::timed(judge, start, file, judge.time_for(1)),
            false => Attempt::within(judge, start, file, self.pace.patience(file)),
        })
    }
}
