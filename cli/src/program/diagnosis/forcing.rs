//! Suspects a condition that mends every failing case by going the other way just once, and a
//! statement that does so by being skipped once. No edit need be known for it.

use std::time::Duration;

use anyhow::Result;
use mazeproof_judge::instrument::EditKind;

use super::ranking::{Evidence, weight};
use super::survey::Survey;
use crate::program::covering::Setting;
use crate::program::work::WorkBudget;

const WORK_TO_FORCE: Duration = Duration::from_millis(1200);

/// Fewer could all be mended by chance.
const CASES: [usize; 2] = [2, 4];

/// Of a line that runs more often, so many runs are tried, evenly spread.
const MAX_DUES: u64 = 12;

pub(super) fn evidence(survey: &Survey) -> Result<Vec<Evidence>> {
    let (budget, mut cases) = (WorkBudget::new(WORK_TO_FORCE), 0);
    let mut left = survey.numbers(|kind| kind == EditKind::Forced);
    for case in survey.failing.iter().take(CASES[1]) {
        let dues = |number: &usize| {
            let runs = case
                .coverage
                .lines
                .get(&survey.edit(*number).runs_on)
                .map_or(0, |power| 2 * power - 1);
            (0..runs).step_by(runs.div_ceil(MAX_DUES).max(1) as usize)
        };
        let fuel = case.fuel();
        let settings = left.iter().flat_map(|it| {
            dues(it).map(move |due| Setting { patch: std::slice::from_ref(it), due, fuel })
        });
        let settings: Vec<Setting<'_>> = settings.collect();
        let outputs = survey.outputs(&settings, &case.sample, &budget)?;
        if outputs.len() < settings.len() {
            break;
        }
        let mending =
            settings.iter().zip(outputs).filter(|(_, it)| case.sample.is_passed_by(it.as_deref()));
        left = mending.map(|(setting, _)| setting.patch[0]).collect();
        left.dedup();
        cases += 1;
    }
    let mut lines: Vec<usize> =
        left.iter().filter(|_| cases >= CASES[0]).map(|&it| survey.edit(it).line).collect();
    lines.dedup();
    let weight = weight::FORCING / (lines.len() as f64).sqrt();
    let why = format!(
        "each of {cases} failing cases is mended if this line once goes the other way, or is skipped"
    );
    Ok(lines.into_iter().map(|line| Evidence { line, weight, why: why.clone() }).collect())
}
