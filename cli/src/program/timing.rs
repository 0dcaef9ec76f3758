//! When a run is too slow. A slow language is not a slow method: an interpreter that passes the
//! limit is excused for as long as a plain solution in its language could take.

use std::time::Duration;

use anyhow::Result;
use mazeproof_hard_cases::{LIMIT_OVER_A_FAIR_FILE, SLOWDOWN_OF_AN_INTERPRETER, Work};
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::{Ask, Problem, Value};

use super::judging::{Judge, Judgement, Speed, Start};
use super::reference::Reference;

/// Within this factor of its limit, a program may be on the other side of it in another run.
const CLOSE: f64 = 1.5;

/// A clumsy solution with the right method takes no more than this many times a plain one.
const CLUMSINESS: u32 = 20;

/// Under a rule of its own, the reference shows what a plain solution costs. It may be a brute force, so an
/// interpreter gets less on top of that, and never more than so many limits.
const CLUMSINESS_BESIDE_A_REFERENCE: u32 = 5;
const MAX_LIMITS_BESIDE_A_REFERENCE: u32 = 10;

/// What a reference that is not native code may need to start.
const START_OF_A_RUNTIME: Duration = Duration::from_millis(300);

/// Where a judge sets no limits, only a case of up to so many cells shows that a program runs away.
const CELLS_FOR_ANY_METHOD: usize = 1000;

/// Far past any limit, and low enough to be multiplied.
const LONGEST_WAIT: Duration = Duration::from_secs(u32::MAX as u64);

/// What compiled code needs for input that cost a reference `its_time`, in a language with `slowdown`.
fn compiled_time(its_time: Duration, slowdown: u32) -> Duration {
    let start = if slowdown > 1 { START_OF_A_RUNTIME } else { Duration::ZERO };
    its_time.saturating_sub(start) / slowdown
}

/// What an interpreter may take for such input.
fn excused_beside(its_time: Duration, slowdown: u32, limit: Duration) -> Duration {
    let plain = compiled_time(its_time, slowdown) * SLOWDOWN_OF_AN_INTERPRETER;
    (plain * CLUMSINESS_BESIDE_A_REFERENCE).min(limit.saturating_mul(MAX_LIMITS_BESIDE_A_REFERENCE))
}

impl<'a> Judge<'a> {
    /// Whether even a plain solution in the program's language would pass the limit.
    pub(crate) fn is_beyond_the_language(self, work: Work) -> bool {
        let limits = self.program.limits();
        limits.is_time_guessed && work.time(self.program.limits().slowdown) > limits.time
    }

    /// How many of the `cases` of a file are fair, if it cost the reference `its_time`. Under a rule of its
    /// own, nothing else shows what a plain solution needs.
    pub(crate) fn fair_cases(self, cases: usize, its_time: Duration) -> usize {
        let Some(reference) = self.reference_that_shows_the_work() else { return cases };
        let plain = compiled_time(its_time, reference.program.limits().slowdown)
            * self.program.limits().slowdown;
        let share = (self.time_for(1) / LIMIT_OVER_A_FAIR_FILE).div_duration_f64(plain);
        (cases as f64 * share.min(1.0)) as usize
    }

    fn reference_that_shows_the_work(self) -> Option<&'a Reference> {
        self.reference.filter(|_| self.format.rules().ask == Ask::Reference)
    }

    /// Past this time a run is close to its limit. Nothing if a slow run may be excused.
    pub(crate) fn time_for_a_clear_pass(self) -> Option<Duration> {
        let limits = self.program.limits();
        (!limits.is_time_guessed && !limits.is_untimed).then(|| limits.time.div_f64(CLOSE))
    }

    /// A run that is held to `limit`. It goes on for longer, to show how far past the limit it is.
    pub(crate) fn run_timed(
        self,
        start: Start,
        input: &str,
        (problems, right): (&[Problem], &[Value]),
        limit: Duration,
    ) -> Result<Judgement> {
        if self.program.limits().is_untimed
            && problems.iter().any(|it| it.cells().len() > CELLS_FOR_ANY_METHOD)
        {
            let run = self.run_text(start, input, problems, right, |_| limit)?;
            return Ok(if run.verdict.is_an_overrun() {
                Judgement { verdict: JudgeVerdict::Ac, speed: Speed::Untimed, ..run }
            } else {
                run
            });
        }
        let is_lenient = self.program.limits().is_time_guessed;
        let work: Work = problems.iter().filter(|_| is_lenient).map(Work::at_worst).sum();
        let by_the_work = work.time(self.program.limits().slowdown).saturating_mul(CLUMSINESS);
        let reference = self.reference_that_shows_the_work().filter(|_| is_lenient);
        let excused = |its_time| {
            let by_the_reference = reference
                .map_or(limit, |it| excused_beside(its_time, it.program.limits().slowdown, limit));
            limit.max(by_the_work).max(by_the_reference)
        };
        let is_hopeless = self.is_beyond_the_language(work);
        let wait = |its_time| match is_hopeless {
            true => limit,
            false => excused(its_time).min(LONGEST_WAIT).mul_f64(CLOSE),
        };
        let run = self.run_text(start, input, problems, right, wait)?;
        if run.has_failed_late && self.program.limits().is_untimed {
            return Ok(run);
        }
        let excused = excused(run.reference_time());
        let is_stopped = run.verdict == JudgeVerdict::Tle;
        let has_finished = [JudgeVerdict::Ac, JudgeVerdict::Wa].contains(&run.verdict);
        Ok(if run.reference_mishap().is_some() {
            run
        } else if is_stopped && is_hopeless && run.cpu > run.idle {
            Judgement { verdict: JudgeVerdict::Ac, speed: Speed::InDoubt, ..run }
        } else if is_stopped {
            run
        } else if run.cpu > excused {
            let cause = JudgeVerdict::OUT_OF_TIME.to_owned();
            let speed = if has_finished { Speed::Close } else { Speed::Clear };
            Judgement { verdict: JudgeVerdict::Tle, cause, speed, ..run }
        } else if !has_finished {
            run
        } else if !is_hopeless && run.cpu > excused.div_f64(CLOSE) {
            Judgement { speed: Speed::Close, ..run }
        } else if run.cpu > limit {
            Judgement { speed: Speed::InDoubt, ..run }
        } else {
            run
        })
    }
}

/// What the times of a program's runs add to its verdict.
#[derive(Clone, Copy, Default)]
pub(crate) struct SpeedNotes {
    pub(crate) is_close: bool,
    pub(crate) is_in_doubt: bool,
    pub(crate) is_unfinished: bool,
}

impl SpeedNotes {
    pub(crate) fn add(&mut self, speed: Speed) {
        self.is_close |= speed == Speed::Close;
        self.is_in_doubt |= speed == Speed::InDoubt;
        self.is_unfinished |= speed == Speed::Untimed;
    }

    pub(crate) fn join(&mut self, other: Self) {
        self.is_close |= other.is_close;
        self.is_in_doubt |= other.is_in_doubt;
        self.is_unfinished |= other.is_unfinished;
    }

    pub(crate) fn sentences(self) -> Vec<&'static str> {
        let close = "It is close to the time limit, so another run may judge it differently.";
        let doubt = "Its speed is in doubt: the hardest cases need more than the limit, but so may a \
                     plain solution in its language.";
        let unfinished = "It needs more time or memory than we give it for a large case. Its judge sets no \
                          limits, so such cases were left out, and its answers to them are not known.";
        [
            self.is_close.then_some(close),
            self.is_in_doubt.then_some(doubt),
            self.is_unfinished.then_some(unfinished),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reference_excuses_its_own_work_but_not_its_start_and_never_a_hang() {
        for (milliseconds, slowdown, excused) in
            [(20, 1, 5000), (900, 1, 10_000), (250, 3, 0), (900, 50, 3000)]
        {
            let time = excused_beside(
                Duration::from_millis(milliseconds),
                slowdown,
                Duration::from_secs(1),
            );
            assert_eq!(time.as_millis(), excused);
        }
    }
}
