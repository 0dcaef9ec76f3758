//! Tries the patches that did perfectly in a race on more cases, and puts those that are left in order.

use anyhow::Result;
use mazeproof_judge::instrument::EditKind;

use super::race::Candidate;
use super::sample::Sample;
use super::search::{MANY_CELLS, Search, WORK};
use crate::program::covering::Setting;
use crate::program::work::WorkBudget;

const MAX_DISGUISED: usize = 6;

impl<'a> Search<'a> {
    pub(super) fn demote(&mut self, place: usize, case: Option<usize>) {
        let mut candidate = self.perfect.remove(place);
        candidate.note_a_failure(case);
        self.imperfect.push(candidate);
    }

    /// Demotes the perfect patches that fail `sample`. One that the budget does not reach has not failed.
    pub(super) fn sift(&mut self, sample: Sample, has_its_own_budget: bool) -> Result<()> {
        let (survey, own) = (self.repair.survey, WorkBudget::new(WORK[3]));
        let fuel = (survey.failing[0].fuel() + 100 * sample.least_fuel()).min(u32::MAX.into());
        let settings: Vec<_> =
            self.perfect.iter().map(|it| Setting { patch: &it.patch, due: 0, fuel }).collect();
        let outputs = survey.outputs(
            &settings,
            &sample,
            if has_its_own_budget { &own } else { &self.budgets[3] },
        )?;
        self.cases += if outputs.len() == settings.len() { sample.problems().len() } else { 0 };
        let mut failed: Vec<usize> = (0..outputs.len()).rev().collect();
        failed.retain(|&place| !sample.is_passed_by(outputs[place].as_deref()));
        let case =
            Some(survey.failing.len() + self.beyond.len()).filter(|_| sample.cells() < MANY_CELLS);
        if case.is_some() && !failed.is_empty() {
            self.beyond.push(survey.observe(sample, fuel, &own)?);
        }
        failed.into_iter().for_each(|place| self.demote(place, case));
        Ok(())
    }

    /// An edit may do no more than keep a guard from firing, and then takes the same steps as the program
    /// without that guard. If other evidence blames the guard, dropping it goes first. Otherwise an edit
    /// that does something else is nearer to the cause.
    pub(super) fn see_through_disguised_drops(&mut self) -> Result<()> {
        let (repair, survey) = (self.repair, self.repair.survey);
        let edit = |it: &Candidate| survey.edit(it.patch[0]);
        let drops = || {
            (0..self.perfect.len())
                .filter(|&place| edit(&self.perfect[place]).kind == EditKind::DropGuard)
        };
        let Some(drop) =
            drops().min_by_key(|&place| !repair.is_suspect(edit(&self.perfect[place])))
        else {
            return Ok(());
        };
        let is_blamed = repair.is_suspect(edit(&self.perfect[drop]));
        let is_moot =
            self.perfect[..drop].iter().all(|it| edit(it).line == edit(&self.perfect[drop]).line);
        if is_moot || repair.is_suspect(edit(&self.perfect[0])) {
            return Ok(());
        }
        let file = repair.probes.first().filter(|it| it.len() > 1).cloned();
        let many = file.map(|file| Sample::new(repair.judge, file)).transpose()?.flatten();
        let samples: Vec<&Sample> =
            many.iter().chain(survey.passing.iter().map(|it| &it.sample)).take(2).collect();
        let steps = |place: usize| -> Result<Vec<Option<u64>>> {
            let patch = &self.perfect[place].patch;
            samples.iter().map(|it| Ok(survey.copy.counted(patch, &it.input)?.1)).collect()
        };
        let (without_the_guard, mut disguised) = (steps(drop)?, 0);
        while disguised < drop.min(if is_blamed { 1 } else { MAX_DISGUISED })
            && steps(disguised)? == without_the_guard
        {
            disguised += 1;
        }
        match (disguised, is_blamed) {
            (0, _) => {}
            (_, true) => self.perfect[..=drop].rotate_right(1),
            _ => self.perfect[..drop].rotate_left(disguised),
        }
        Ok(())
    }
}
