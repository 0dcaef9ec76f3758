//! Notices a program that gives one answer whatever it is asked.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::trial::Attempt;
use super::{Failure, probes};
use crate::jobs::judging::Judge;

/// Cases with another right answer. Fewer could all share some feature by chance.
const ENOUGH: u64 = 30;
const TIME_TO_PROBE: Duration = Duration::from_secs(2);

/// The program gave its wrong answer to each of `cases` further cases, `wrongly` of them in error.
#[derive(Clone, Copy, Default)]
pub(crate) struct SameAnswer {
    pub(crate) cases: u64,
    pub(crate) wrongly: u64,
}

pub(super) fn of(failure: &Failure, judge: Judge<'_>, seed: u64) -> Result<Option<SameAnswer>> {
    let Some((_, said, _)) = failure.wrong_value() else { return Ok(None) };
    let (began, mut count) = (Instant::now(), SameAnswer::default());
    let differs =
        |run: &Attempt| run.judgement.marks.said.iter().any(|it| it.as_ref() != Some(said));
    if failure.evidence.iter().any(differs) {
        return Ok(None);
    }
    for file in probes::files(failure, judge, seed).take_while(|_| began.elapsed() < TIME_TO_PROBE)
    {
        let run = Attempt::within(judge, &file, TIME_TO_PROBE)?;
        if differs(&run) {
            break;
        }
        count.cases += file.len() as u64;
        count.wrongly += run.wrong_answers().count() as u64;
        if count.wrongly >= ENOUGH {
            return Ok(Some(count));
        }
    }
    Ok(None)
}
