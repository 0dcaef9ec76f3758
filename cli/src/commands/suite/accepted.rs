//! Replaces the cases that are too slow for the programs that the setter accepts.

use std::time::Duration;

use anyhow::Result;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::{Format, Problem};

use super::Test;
use super::program::UserProgram;

/// The share of its time limit that an accepted program may use, which leaves room for noise.
const MAX_OF_THE_LIMIT: f64 = 0.75;

/// Of these spare cases, one should be quick enough.
const SPARES_TRIED: usize = 3;

/// `test` with its quickest cases, as many as every program passes in time, and with cases from the
/// front of `spares` for the others. Also says how many had to go. A wrong answer changes nothing.
pub(super) fn fitted(
    test: Test,
    programs: &[UserProgram],
    format: &Format,
    spares: &mut Vec<Problem>,
) -> Result<(Test, usize)> {
    // The largest share of its limit that any of the programs needs.
    let load = |test: &Test| {
        programs.iter().try_fold(0.0, |most: f64, program| {
            let run = program.run(format, test)?;
            let time = if run.verdict == JudgeVerdict::Tle { Duration::MAX } else { run.cpu };
            anyhow::Ok(most.max(time.div_duration_f64(program.time_limit())))
        })
    };
    let fits = |test: &Test| anyhow::Ok(load(test)? <= MAX_OF_THE_LIMIT);
    let count = test.problems.len();
    // One slow run may be noise.
    if count == 0 || fits(&test)? || fits(&test)? {
        return Ok((test, 0));
    }
    let mut by_load = Vec::new();
    for index in (0..count).filter(|_| count > 1) {
        by_load.push((load(&test.only(&[index]))?, index));
    }
    by_load.retain(|&(load, _)| load <= MAX_OF_THE_LIMIT);
    by_load.sort_by(|one, other| one.0.total_cmp(&other.0));
    let quickest = |count: usize| {
        let mut indexes: Vec<usize> = by_load[..count].iter().map(|&(_, index)| index).collect();
        indexes.sort_unstable();
        test.only(&indexes)
    };
    let (mut fitting, mut too_many) = (0, count.min(by_load.len() + 1));
    while too_many - fitting > 1 {
        let middle = (fitting + too_many) / 2;
        if fits(&quickest(middle))? { fitting = middle } else { too_many = middle }
    }
    let mut kept = quickest(fitting);
    for _ in 0..SPARES_TRIED {
        let wanted = spares.len().min(count - fitting);
        let extra = Test::generated(spares.drain(..wanted).collect(), test.reference())?;
        let filled = kept.clone().followed_by(extra);
        if filled.problems.len() == fitting || fits(&filled)? {
            kept = filled;
            break;
        }
    }
    Ok((kept, count - fitting))
}
