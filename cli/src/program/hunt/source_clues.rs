//! What the sanitizers, the runtime and the compiler say of a failure.

use std::panic::resume_unwind;
use std::time::Duration;

use anyhow::Result;
use mazeproof_frontend::files::Scratch;
use mazeproof_judge::{Clue, JudgeVerdict};

use super::failure::Failure;
use super::result::HuntResult;
use super::trial::{Attempt, Trial};
use crate::program::building::workplace;
use crate::program::judging::{Judge, Start};
use crate::program::suspect_line::{MAX_LINES, Sureness, SuspectLine};

#[derive(Default)]
pub(super) struct Clues {
    lines: Vec<Clue>,
    explanations: Vec<String>,
    passes_unoptimised: bool,
}

impl Clues {
    pub(super) fn of(failure: &Failure, judge: Judge<'_>) -> Result<Self> {
        let (program, judgement) = (judge.program, &failure.judgement);
        let has_crashed = matches!(judgement.verdict, JudgeVerdict::Re | JudgeVerdict::Mle);
        let crash = program.crash_line(&judgement.stderr).filter(|_| has_crashed);
        if let Some(opening) = failure.file_opened.clone() {
            return Ok(Self { lines: vec![opening], ..Self::default() });
        }
        let mut clues = Self { lines: crash.into_iter().collect(), ..Self::default() };
        let has_outgrown = judgement.verdict == JudgeVerdict::Mle && failure.scalable.is_some();
        if failure.is_a_slow_search() || has_outgrown || (failure.never_reads && !has_crashed) {
            return Ok(clues);
        }
        let is_fickle = failure.repeats.come_and_go();
        let ask_the_tools = || {
            let (input, scratch) = (judge.format.write(&failure.problems), Scratch::new()?);
            let cpu = if has_crashed { judgement.cpu } else { Duration::ZERO };
            program.undefined_behaviour(input.as_bytes(), cpu, workplace(&scratch))
        };
        // Many right programs stray a little, so a finding counts only beside a symptom.
        let found = std::thread::scope(|scope| {
            let asking = (is_fickle || has_crashed).then(|| scope.spawn(ask_the_tools));
            clues.passes_unoptimised = !is_fickle && passes_unoptimised(failure, judge)?;
            match asking {
                Some(asking) => {
                    asking.join().unwrap_or_else(|panic| resume_unwind(panic)).map(Some)
                }
                None => clues.passes_unoptimised.then(ask_the_tools).transpose(),
            }
        })?;
        if let Some(found) = found {
            clues.lines.extend(found.sanitized);
            if let Some(warning) = found.warning {
                clues.explanations.push(format!("On line {}, {}.", warning.line, warning.why));
                clues.lines.push(warning);
            }
        }
        Ok(clues)
    }

    pub(super) fn add_to(self, outcome: &mut HuntResult, judge: Judge<'_>) {
        outcome.passes_unoptimised = self.passes_unoptimised;
        outcome.explanations.extend(self.explanations);
        for Clue { line, why, .. } in self.lines {
            let is_new = outcome.lines.iter().all(|earlier| earlier.line != line);
            if let Some(text) = judge.program.line(line).filter(|_| is_new) {
                outcome.lines.push(SuspectLine {
                    line,
                    text: text.to_owned(),
                    why,
                    sureness: Sureness::Likely,
                });
            }
        }
        outcome.lines.truncate(MAX_LINES);
    }
}

fn passes_unoptimised(failure: &Failure, judge: Judge<'_>) -> Result<bool> {
    let scratch = Scratch::new()?;
    let program = judge.program.unoptimised(workplace(&scratch))?;
    let Some((program, file)) = program.zip(Trial::file(judge, &failure.problems)) else {
        return Ok(false);
    };
    let run =
        Attempt::within(Judge { program: &program, ..judge }, Start::Fresh, &file, Duration::MAX)?;
    Ok(run.judgement.verdict == JudgeVerdict::Ac && run.judgement.reference_mishap().is_none())
}
