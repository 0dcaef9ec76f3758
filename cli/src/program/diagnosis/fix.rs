//! A patch is offered as a fix only after it has been built alone and has passed a fresh hunt.

use std::panic::resume_unwind;
use std::time::Duration;

use anyhow::Result;
use mazeproof_judge::{Build, JudgeVerdict};

use super::sample::Sample;
use super::search::{Fix, Search};
use crate::program::covering::{printed, run_for};
use crate::program::hunt::{Plan, Settings, TimeOuts, hunt};
use crate::program::judging::{Judge, Start};
use crate::program::watching::build_copy;

/// Beyond the floor, for an edit that may be offered. A reference takes half of it.
const WORK_TO_HUNT: Duration = Duration::from_secs(1);

/// Patches that are built on their own, and those of them that are hunted.
const MAX_BUILDS: usize = 8;
const MAX_HUNTS: usize = 3;

/// The plan by which a patched program is hunted, with a seed of its own.
pub(super) fn fresh_plan(judge: Judge<'_>, settings: Settings) -> Plan<'_> {
    let (seed, time_outs) = (settings.seed.wrapping_add(1), TimeOuts::Believed);
    let duration = WORK_TO_HUNT / (1 + u32::from(judge.reference.is_some()));
    let settings = Settings { seed, time_outs, duration, cases: None, ..settings };
    Plan::new(judge.format, judge.reference.is_some(), settings).hurried()
}

impl Search<'_> {
    pub(super) fn build_each(&mut self, numbers: &[usize]) -> Result<()> {
        for &number in numbers {
            if self.is_over() || self.try_out(&[number])? {
                break;
            }
        }
        Ok(())
    }

    /// Builds the user's source with just `patch`, and hunts with a seed of its own. False if the patch
    /// is seen to be wrong.
    pub(super) fn try_out(&mut self, patch: &[usize]) -> Result<bool> {
        let repair = self.repair;
        let Some(name) = repair.name.filter(|_| self.builds < MAX_BUILDS && self.hunts < MAX_HUNTS)
        else {
            return Ok(true);
        };
        self.builds += 1;
        let Some(patched) = repair.source.patched(&repair.edits(patch), name) else {
            return Ok(false);
        };
        let (spoils, built) = std::thread::scope(|scope| {
            let building = scope.spawn(|| build_copy(repair.judge.program, &patched.bytes));
            (self.spoils_the_method(patch), building.join().unwrap_or_else(|it| resume_unwind(it)))
        });
        let (false, (Build::Ready(program), _scratch)) = (spoils?, built?) else {
            return Ok(false);
        };
        let failing = &repair.survey.failing[0].sample;
        let run = run_for(&program, Start::Fresh, &failing.input, repair.judge.time_for(1))?;
        if !failing.is_passed_by(printed(&run).as_deref()) {
            return Ok(false);
        }
        self.hunts += 1;
        program.skip_the_early_samples();
        let result =
            hunt(Judge { program: &program, ..repair.judge }, repair.plan, Vec::new(), &|_| {})?;
        match (result.verdict(), &result.failure) {
            // Some edits mend an answer by switching off a rule, and so make the program slow.
            (Some(JudgeVerdict::Ac), _) if !result.speed.is_close => {
                let (seed, cases) = (repair.plan.settings.seed, result.coverage.cases);
                let is_whole = !result.coverage.left_out;
                self.fixed = Some((
                    patch.to_vec(),
                    patched.diff.map(|diff| Fix { diff, seed, cases, is_whole }),
                ));
            }
            // Another edit would be as slow, or would only be a worse guess.
            (Some(JudgeVerdict::Tle | JudgeVerdict::Mle), _) | (_, None) => {}
            (_, Some(failure)) => {
                Sample::of_a_failure(repair.judge, failure)?
                    .map_or(Ok(()), |it| self.sift(it, true))?;
                return Ok(false);
            }
        }
        Ok(true)
    }
}
