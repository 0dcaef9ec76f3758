//! Counts the steps of edited programs on mazes of a middling size. An edit may mend the answers and
//! yet be too slow for the largest mazes, which a script is not hunted on.

use anyhow::Result;
use mazeproof_hard_cases::Scalable;
use mazeproof_judge::instrument::EditKind;

use super::sample::Sample;
use super::search::Search;
use crate::program::hunt::trial::Trial;

const MAX_CELLS: usize = 2500;

/// An edit spoils the method if it multiplies the steps by this much, and they then outgrow a plain
/// solution's by the second factor as the side doubles. To give up a wrong short cut does only the first.
const SLOWDOWN: f64 = 4.0;
const EXCESS_GROWTH: f64 = 1.5;

/// So many equally likely patches are compared, and one goes first if it saves this share of the steps.
const MAX_RIVALS: usize = 5;
const WORTH_SAVING: f64 = 0.02;

impl Search<'_> {
    /// The rungs of the ladder, from the largest that suits. Backtracking is slow by nature, and gets none.
    fn rungs(&self) -> Vec<&[Trial]> {
        if self.repair.judge.format.rules().ask.is_about_paths() {
            return Vec::new();
        }
        let suits = |rung: &&[Trial]| rung.iter().all(|it| it.cells() <= MAX_CELLS);
        let rungs: Vec<_> = self.repair.plan.rungs().take_while(suits).collect();
        rungs.into_iter().rev().collect()
    }

    /// For each of `patches`, its steps on `trial` if it gets that right.
    fn steps(&self, patches: &[&[usize]], trial: Option<&Trial>) -> Result<Vec<Option<f64>>> {
        let trial = trial.filter(|it| !it.may_be_counted_to());
        let file = trial.map(|it| Sample::new(self.repair.judge, vec![it.clone()]));
        let Some(sample) = file.transpose()?.flatten() else {
            return Ok(vec![None; patches.len()]);
        };
        let steps = |&patch: &&[usize]| {
            let (output, steps) = self.repair.survey.copy.counted(patch, &sample.input)?;
            Ok(steps.filter(|_| sample.is_passed_by(output.as_deref())).map(|steps| steps as f64))
        };
        patches.iter().map(steps).collect()
    }

    /// Whether `patch` makes the steps grow too fast with an open room, as a scan does that no longer stops.
    pub(super) fn spoils_the_method(&self, patch: &[usize]) -> Result<bool> {
        let is_held = self.repair.edits(patch).iter().all(|edit| edit.is_held());
        let ([[larger, ..], [smaller, ..], ..], true) = (&self.rungs()[..], is_held) else {
            return Ok(false);
        };
        // A program that hangs has no count of its own, so only the growth can tell.
        let hangs = self.repair.failure.judgement.verdict.is_an_overrun();
        let (after, before) =
            match self.steps(&[patch, &[]][..2 - usize::from(hangs)], Some(larger))?[..] {
                [Some(after)] => (after, 0.0),
                [Some(after), Some(before)] => (after, before),
                _ => return Ok(false),
            };
        let [more, less] =
            [larger, smaller].map(|it| it.work.time(self.repair.judge.program.limits().slowdown));
        let most_growth = EXCESS_GROWTH * more.div_duration_f64(less);
        Ok(after >= SLOWDOWN * before
            && self.steps(&[patch], Some(smaller))?[0].is_some_and(|it| after >= most_growth * it))
    }

    /// Nothing in the text tells two added guards apart. One may let a cell into the queue again and
    /// again, so the one that takes clearly fewer steps among random walls goes first.
    pub(super) fn prefer_the_thrifty(&mut self) -> Result<()> {
        let adds_a_guard = |patch: &&[usize]| matches!(patch, &&[only] if self.repair.survey.edit(only).kind == EditKind::AddGuard);
        let rivals = self.perfect.iter().map(|it| &it.patch[..]).take_while(adds_a_guard);
        let rivals: Vec<_> = rivals.take(MAX_RIVALS).collect();
        if rivals.len() < 2 || self.repair.name.is_none() {
            return Ok(());
        }
        let rungs = self.rungs();
        let maze = rungs
            .first()
            .and_then(|rung| rung.iter().find(|it| it.scalable == Some(Scalable::RANDOM)));
        let steps = self.steps(&rivals, maze)?;
        let steps: Vec<f64> = steps.into_iter().map(|it| it.unwrap_or(f64::INFINITY)).collect();
        let fewest = steps.iter().copied().fold(f64::INFINITY, f64::min);
        let is_thrifty = |&it: &f64| it * (1.0 - WORTH_SAVING) <= fewest;
        self.perfect[..=steps.iter().position(is_thrifty).unwrap_or(0)].rotate_right(1);
        Ok(())
    }
}
