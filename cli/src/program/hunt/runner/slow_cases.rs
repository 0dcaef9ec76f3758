//! Cases that run alone, in search of one that passes the time limit.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::time::Duration;

use mazeproof_frontend::formats::{no_legal_case, past_the_search};
use mazeproof_fuzz_gen::Generator;
use mazeproof_hard_cases::{Work, nudged};
use mazeproof_judge::{JudgeVerdict, ProgramLimits};
use mazeproof_problem::Ask;

use super::{Flow, Runner, at_once, is_large, or_stop};
use crate::program::hunt::TimeOuts;
use crate::program::hunt::trial::{Attempt, Trial};
use crate::program::judging::{Judge, Speed, Start};

/// The slowest case is named if it takes a fifth of the limit. For a path of an exact length, also if
/// it takes this much more than two starts of the program do.
const NOTABLY_SLOW: Duration = Duration::from_millis(20);

/// A climb seldom gains more than this factor, so it is not begun from farther below the limit.
const MAX_GAIN: u32 = 8;

/// A search that explodes gets this many times its memory, in compiled code and in any other, so that
/// the first is well short of the time limit and the second well past it.
const ROOM_TO_EXPLODE: [u32; 2] = [2, 4];
const MAX_MEGABYTES: u32 = 2048;

/// Each rung has about so many times the cells of the one below. A program and its reference may need
/// this much CPU time for a rung of a hurried hunt.
const CELLS_PER_RUNG: u32 = 4;
const LONGEST_HURRIED_RUNG: Duration = Duration::from_secs(2);

/// Warm runs on one rung can be far quicker than fresh runs on the next, so the reference has a bound too.
const TIME_FOR_A_HURRIED_REFERENCE: Duration = Duration::from_millis(500);

const MAX_NUDGES: usize = 100;
const SHARE_FOR_THE_CLIMB: f64 = 0.15;

impl Runner<'_> {
    /// Runs each in a fresh process.
    pub(in crate::program::hunt) fn each_alone(&mut self, trials: &[Trial]) -> Flow {
        let is_thorough = self.plan.settings.time_outs == TimeOuts::Shrunk;
        for trial in trials {
            self.cases_left()?;
            // Waiting for such a case takes the whole limit, and once is enough.
            let is_known = !is_thorough || self.result.speed.is_in_doubt;
            let is_known = is_known && self.judge.program.limits().is_time_guessed;
            if is_known && self.judge.is_beyond_the_language(Work::at_worst(&trial.problem)) {
                self.result.speed.add(Speed::InDoubt);
            } else {
                self.try_whole(std::slice::from_ref(trial))?;
            }
        }
        Continue(())
    }

    /// The rungs from the bottom up, once. A hurried hunt stops below one that would keep the user waiting.
    pub(in crate::program::hunt) fn ladder(&mut self) -> Flow {
        if std::mem::replace(&mut self.has_had_the_ladder, true) {
            return Continue(());
        }
        let (plan, programs) = (self.plan, 1 + u32::from(self.judge.reference.is_some()));
        if !plan.is_hurried {
            return plan.rungs().try_for_each(|rung| self.each_alone(rung));
        }
        let mut rungs = plan.rungs();
        while let Some(drawn) = rungs.next() {
            let (before, is_on_top, mut trials) = (self.used, rungs.len() == 0, drawn.to_vec());
            trials.retain(|trial| !self.is_left_out(trial));
            // The larger mazes would take seconds to draw, only to be left out too.
            if trials.is_empty() && !drawn.is_empty() {
                break;
            }
            self.side_by_side(&trials, is_on_top)?;
            let next = (self.used - before) * programs * CELLS_PER_RUNG;
            if let Some(cells) = trials.iter().map(Trial::cells).max()
                && !is_on_top
                && next > LONGEST_HURRIED_RUNG
            {
                self.leave_out(cells + 1);
                break;
            }
        }
        Continue(())
    }

    /// The top rung starts afresh, to show what memory and time the program needs.
    fn side_by_side(&mut self, trials: &[Trial], is_on_top: bool) -> Flow {
        self.cases_left()?;
        let reference = self.judge.reference.map(|it| it.with_time(TIME_FOR_A_HURRIED_REFERENCE));
        let judge = Judge { reference: reference.as_ref(), ..self.judge };
        let start = |file: &[Trial]| {
            Some(if is_on_top && is_large(judge, file) { Start::Fresh } else { Start::Warm })
        };
        let attempts = at_once(judge, trials, self.plan.settings.jobs, start);
        for Attempt { file, judgement } in attempts.iter().flatten() {
            if is_on_top && judgement.reference_mishap() == Some(JudgeVerdict::Tle) {
                self.leave_out(file[0].cells());
            }
        }

        for (file, attempt) in trials.chunks(1).zip(attempts) {
            match attempt.filter(|it| it.judgement.passes_with_ease(judge.program)) {
                Some(easy) => self.weigh(easy).map_continue(drop)?,
                None => self.each_alone(file)?,
            }
        }
        Continue(())
    }

    /// As many of the largest cases as are fair, of those that the reference has answered.
    pub(in crate::program::hunt) fn full_file(&mut self) -> Flow {
        let is_legal = |trial: &Trial| !self.replies.refused_on_the_ladder.contains(&trial.problem);
        self.try_whole(&self.plan.full_file(self.judge, is_legal))
    }

    /// Runs `file` in a fresh process, with one limit for all of it.
    pub(super) fn try_whole(&mut self, file: &[Trial]) -> Flow {
        if file.is_empty() || file.iter().any(|trial| self.is_left_out(trial)) {
            return Continue(());
        }
        self.weigh(self.attempt_whole(self.judge, file)?).map_continue(drop)
    }

    pub(super) fn attempt_whole(&self, judge: Judge<'_>, file: &[Trial]) -> Flow<Attempt> {
        // A fix is not offered if it is close to the limit, so how far past that it is does not matter.
        let clear = judge.time_for_a_clear_pass().filter(|_| self.plan.is_hurried);
        let run = |judge| {
            or_stop(match clear {
                Some(time) => Attempt::within(judge, Start::Fresh, file, time),
                None => Attempt::timed(judge, Start::Fresh, file, judge.time_for(1)),
            })
        };
        let attempt = run(judge)?;
        // A search that explodes passes both limits, and which comes first depends on the machine.
        if attempt.judgement.verdict == JudgeVerdict::Mle {
            let ProgramLimits { megabytes, slowdown, .. } = judge.program.limits();
            let more = megabytes.saturating_mul(ROOM_TO_EXPLODE[usize::from(slowdown > 1)]);
            let megabytes = more.min(MAX_MEGABYTES).max(megabytes);
            let program = &judge.program.with_megabytes(megabytes);
            let roomy = run(Judge { program, ..judge })?;
            if roomy.judgement.verdict == JudgeVerdict::Tle {
                return Continue(roomy);
            }
        }
        Continue(attempt)
    }

    /// Changes the slowest case a little at a time, and keeps what makes this program slower. The
    /// cases depend on its times and not on the seed alone, so they are not counted.
    pub(in crate::program::hunt) fn climb(&mut self) -> Flow {
        if self.plan.settings.time_outs != TimeOuts::Shrunk || self.result.speed.is_in_doubt {
            return Continue(());
        }
        let end = self.used + self.plan.settings.duration.mul_f64(SHARE_FOR_THE_CLIMB);
        let (least, mut tried) = (self.judge.time_for(1) / MAX_GAIN, HashSet::new());
        for _ in 0..MAX_NUDGES {
            let is_promising = |it: &&Attempt| it.judgement.cpu > self.pace.start_up() + least;
            let slowest = self.slowest.as_ref().filter(is_promising);
            let Some(slowest) = slowest.filter(|_| self.used < end) else { break };
            let problem = &slowest.file[0].problem;
            tried.insert(problem.to_case());
            let next = nudged(problem, &mut self.rng).filter(|next| tried.insert(next.to_case()));
            if let Some(file) = next.and_then(|next| Trial::file(self.judge, &[next])) {
                self.try_whole(&file)?;
            }
        }
        Continue(())
    }

    pub(in crate::program::hunt) fn finish(&mut self) {
        if self.result.failure.is_some() {
            return;
        }
        let mut notable = self.judge.time_for(1) / 5;
        if matches!(self.judge.format.rules().ask, Ask::Exactly(_)) {
            notable = notable.min(2 * self.pace.start_up() + NOTABLY_SLOW);
        }
        self.result.slowest = self.slowest.take().filter(|slowest| slowest.cost() > notable);
        if self.result.coverage.cases == 0 {
            self.result.undecided = true;
            let generator = Generator::new(self.judge.format, 0);
            if generator.usual_flaw().is_some() {
                self.result.warn(no_legal_case(&generator));
            }
        }
        if let Some(warning) = past_the_search(self.judge.format) {
            // The ladder lacks its top. The hunt of a fix may, and so may that of a slow reference.
            self.result.undecided |= !self.plan.is_hurried && !self.result.coverage.left_out;
            self.result.coverage.left_out = true;
            self.result.warn(warning);
        }
        if self.judge.reference.is_some() {
            self.replies.add_to(self.result, self.judge.format);
        }
    }
}
