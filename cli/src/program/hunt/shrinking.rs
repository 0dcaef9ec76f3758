//! How each verdict is shrunk, and how often it must come again.

use std::time::Duration;

use anyhow::Result;
use mazeproof_judge::JudgeVerdict;

use super::demanding::{is_a_full_file, is_made_slow};
use super::failure::Repeats;
use super::pace::FEW_CASES;
use super::reduce::{Reducer, Timing};
use super::trial::{Attempt, problems_of};
use super::{Plan, TimeOuts};
use crate::program::judging::{Judge, Speed, Start};
use crate::program::work::COST_OF_A_RUN;

const WORK_TO_SHRINK: Duration = Duration::from_secs(8);

/// For runs that are slow by their nature.
pub(super) const WORK_TO_SHRINK_AN_OVERRUN: Duration = Duration::from_secs(2);

/// The most runs, and about the most of the program's time, to learn whether a failure repeats, and
/// how often.
const QUICK_RECOUNT: (u32, Duration) = (20, Duration::from_millis(60));
const CAREFUL_RECOUNT: (u32, Duration) = (200, Duration::from_secs(2));

const NOT_AGAIN: Repeats = Repeats { failed: 0, runs: 0 };
const ONCE_MORE: Repeats = Repeats { failed: 1, runs: 1 };

/// Nothing if it would be unfair to report what is left.
pub(super) fn shrink(
    judge: Judge<'_>,
    plan: &Plan<'_>,
    reducer: &mut Reducer<'_>,
) -> Result<Option<Repeats>> {
    let (file, is_believed) = (&reducer.best.file, plan.settings.time_outs == TimeOuts::Believed);
    match reducer.best.judgement.verdict {
        // It only rules out a fix, and nobody will see it.
        JudgeVerdict::Tle | JudgeVerdict::Mle if plan.is_hurried && file.len() == 1 => {
            Ok(Some(NOT_AGAIN))
        }
        JudgeVerdict::Tle if is_believed && (is_made_slow(file) || is_a_full_file(file)) => {
            Ok(Some(NOT_AGAIN))
        }
        JudgeVerdict::Tle if is_a_full_file(file) || file[0].scalable.is_some() => {
            slow_method(judge, plan, reducer)
        }
        JudgeVerdict::Tle => time_out(reducer, is_believed),
        JudgeVerdict::Mle => {
            // Each run fills the memory, and a short hunt has its verdict once it has one case.
            let haste = if is_believed && file.len() == 1 { 8 } else { 1 };
            reducer.shrink(WORK_TO_SHRINK_AN_OVERRUN / haste)?;
            let is_fair = reducer.best.file.len() <= FEW_CASES;
            is_fair.then(|| recount(reducer, QUICK_RECOUNT)).transpose()
        }
        _ => misbehaviour(judge, reducer).map(Some),
    }
}

/// Shrinks a wrong answer, a crash or a flood. One that comes and goes is shrunk with enough runs
/// of each candidate that it seldom hides.
fn misbehaviour(judge: Judge<'_>, reducer: &mut Reducer<'_>) -> Result<Repeats> {
    let reduce = |reducer: &mut Reducer<'_>| {
        reducer.follow_the_output(WORK_TO_SHRINK / 2)?;
        reducer.shrink(WORK_TO_SHRINK)
    };
    if !recount(reducer, QUICK_RECOUNT)?.come_and_go() {
        reduce(reducer)?;
        let repeats = recount(reducer, QUICK_RECOUNT)?;
        if !repeats.come_and_go() {
            return Ok(repeats);
        }
    }
    // Warm runs share one layout of memory, which is often what such a failure depends on.
    judge.program.keep_cold();
    let Repeats { failed, runs } = recount(reducer, CAREFUL_RECOUNT)?;
    reducer.tries = (6 * runs / failed.max(1)).min(CAREFUL_RECOUNT.0);
    reduce(reducer)?;
    recount(reducer, CAREFUL_RECOUNT)
}

/// The rung below has passed, so only a maze between the two is tried, or the rung above if this one was
/// close to the limit. Nothing unless that or a second run times out too.
fn slow_method(
    judge: Judge<'_>,
    plan: &Plan<'_>,
    reducer: &mut Reducer<'_>,
) -> Result<Option<Repeats>> {
    let tenths = if reducer.best.judgement.speed == Speed::Close { 20 } else { 7 };
    let other = match &reducer.best.file[..] {
        [only] => {
            let side = only.problem.shape().longest_side() * tenths / 10;
            only.scalable
                .and_then(|it| plan.scale(it, side))
                .filter(|it| it.cells() != only.cells())
        }
        _ => None,
    };
    let run = |file: &[_]| Attempt::timed(judge, Start::Fresh, file, judge.time_for(1));
    let is_clear = |it: &Attempt| {
        (it.judgement.verdict, it.judgement.speed) == (JudgeVerdict::Tle, Speed::Clear)
    };
    if let Some(clear) = other.map(|trial| run(&[trial])).transpose()?.filter(is_clear) {
        reducer.best = clear;
        return Ok(Some(NOT_AGAIN));
    }
    Ok((run(&reducer.best.file)?.judgement.verdict == JudgeVerdict::Tle).then_some(ONCE_MORE))
}

/// Shrinks a time-out. Nothing unless the file that is left passes its whole limit in a fresh run.
fn time_out(reducer: &mut Reducer<'_>, is_believed: bool) -> Result<Option<Repeats>> {
    // An endless loop shows as well after a short wait. A slow search does not, and is shrunk anew.
    let first = reducer.best.clone();
    reducer.shrink(WORK_TO_SHRINK_AN_OVERRUN)?;
    reducer.timing = Timing::PastTheLimit;
    let has_shrunk = problems_of(&reducer.best.file) != problems_of(&first.file);
    if has_shrunk && reducer.best.file.len() <= FEW_CASES {
        let again = reducer.run(Start::Fresh, &reducer.best.file)?;
        if (again.judgement.verdict, again.judgement.speed) == (JudgeVerdict::Tle, Speed::Clear) {
            reducer.best = again;
            return Ok(Some(ONCE_MORE));
        }
    }
    reducer.best = first;
    match reducer.best.file.len() {
        1 if is_believed => return Ok(Some(NOT_AGAIN)),
        ..=FEW_CASES => {}
        _ => return Ok(None),
    }
    let again = reducer.run(Start::Fresh, &reducer.best.file)?;
    if again.judgement.verdict != JudgeVerdict::Tle {
        return Ok(None);
    }
    reducer.best = again;
    if has_shrunk {
        reducer.shrink(WORK_TO_SHRINK_AN_OVERRUN)?;
    }
    Ok(Some(ONCE_MORE))
}

fn recount(reducer: &Reducer<'_>, (most_runs, time): (u32, Duration)) -> Result<Repeats> {
    let (mut used, mut repeats) = (Duration::ZERO, NOT_AGAIN);
    while repeats.runs < most_runs && used < time {
        let again = reducer.run(Start::Fresh, &reducer.best.file)?;
        // A search that explodes passes both limits, and which comes first is chance.
        let verdicts = [&again, &reducer.best].map(|it| it.judgement.verdict);
        repeats.failed +=
            u32::from(verdicts[0] == verdicts[1] || verdicts.iter().all(|it| it.is_an_overrun()));
        repeats.runs += 1;
        used += again.cost() + COST_OF_A_RUN / 2;
    }
    Ok(repeats)
}
