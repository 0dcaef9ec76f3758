//! Names the bug: the planted faults that are wrong on the same cases as the program.
//!
//! The distance between a fault and the program is the share of the cases that either gets wrong
//! on which they differ. Cases that both get right say nothing, and are not counted.

use std::time::{Duration, Instant};

use anyhow::Result;
use mazeproof_fuzz_gen::Fault;
use mazeproof_fuzz_gen::internal::Dice;
use mazeproof_solver::{Case, QuestionKind};

use super::Failure;
use super::plan::{Plan, is_quick};
use super::trial::{Attempt, Trial, cases_of};
use crate::interrupt;
use crate::judge::Judge;

/// No fault is named that is farther from the program than this.
const FARTHEST: f64 = 0.25;

/// Nor one that is this many times as far as the closest.
const FARTHEST_RUNNER_UP: f64 = 1.5;
const MOST_SUSPECTS: usize = 3;

/// Fewer wrong answers could match by chance; more would add nothing.
const FEWEST_WRONG_ANSWERS: usize = 4;
const ENOUGH_WRONG_ANSWERS: usize = 100;

const MOST_PROBES: u64 = 24;
const TIME_TO_PROBE: Duration = Duration::from_secs(2);
const TIME_TO_COMPARE: Duration = Duration::from_secs(4);

/// The closest first.
pub(super) fn of(failure: &Failure, judge: Judge<'_>, seed: u64) -> Result<Vec<Fault>> {
    if !failure.is_wrong_verdict() {
        return Ok(Vec::new());
    }
    let mut runs = failure.evidence.clone();
    runs.extend(probe(judge, seed)?);
    // A fault that does not match is dropped sooner if the telling files come first.
    runs.sort_by_cached_key(|run| run.file.len() / (1 + 4 * run.wrong_answers().count()));
    let wrong = runs.iter().map(|run| run.wrong_answers().count()).sum();
    if wrong < FEWEST_WRONG_ANSWERS {
        return Ok(Vec::new());
    }
    let record =
        Record { runs: runs.iter().map(|run| (cases_of(&run.file), run)).collect(), wrong };
    let (began, mut farthest, mut close) = (Instant::now(), FARTHEST, Vec::new());
    for &fault in Fault::ALL.iter().filter(|fault| fault.question() == judge.format.question()) {
        let mut closest = None;
        for variant in 0..fault.variants() {
            if interrupt::requested() || began.elapsed() > TIME_TO_COMPARE {
                break;
            }
            closest = record.distance(fault, variant, closest.unwrap_or(farthest)).or(closest);
        }
        if let Some(distance) = closest {
            farthest = farthest.min(distance * FARTHEST_RUNNER_UP);
            close.push((distance, fault));
        }
    }
    close.retain(|&(distance, _)| distance <= farthest);
    close.sort_by(|one, other| one.0.total_cmp(&other.0));
    Ok(close.into_iter().take(MOST_SUSPECTS).map(|(_, fault)| fault).collect())
}

/// Runs the program on quick cases of mixed sizes until it has shown enough of its habits.
fn probe(judge: Judge<'_>, seed: u64) -> Result<Vec<Attempt>> {
    let (plan, mut dice) = (Plan::new(judge.format, seed, 1.0), Dice::new(seed, 0));
    let levels = if judge.format.question() == QuestionKind::Exactly { 2 } else { 4 };
    let (began, mut runs, mut wrong) = (Instant::now(), Vec::new(), 0);
    for probe in 0..MOST_PROBES {
        let lots = (0..4).flat_map(|lot| plan.family_lot(lot % levels, 4 * probe + lot as u64));
        let mut trials: Vec<Trial> = lots.filter(is_quick).collect();
        dice.shuffle(&mut trials);
        for file in trials.chunks(judge.format.limits().cases.max(1)) {
            if wrong >= ENOUGH_WRONG_ANSWERS || began.elapsed() > TIME_TO_PROBE {
                return Ok(runs);
            }
            let run = Attempt::within(judge, file, TIME_TO_PROBE)?;
            wrong += run.wrong_answers().count();
            runs.push(run);
        }
    }
    Ok(runs)
}

/// All that the program has answered.
struct Record<'a> {
    runs: Vec<(Vec<Case>, &'a Attempt)>,
    wrong: usize,
}

impl Record<'_> {
    /// Nothing if it is more than `farthest`.
    fn distance(&self, fault: Fault, variant: usize, farthest: f64) -> Option<f64> {
        let (mut differ, mut either_wrong, mut distance) = (0, self.wrong, 0.0);
        for (cases, run) in &self.runs {
            let answers = fault.answers_of_variant(variant, cases);
            for ((modelled, said), trial) in
                answers.iter().zip(&run.judgement.answers).zip(&run.file)
            {
                let is_right = *said == Some(trial.yes);
                // A model that gave up cannot claim a wrong answer of the program as its own.
                if said.is_some() && modelled != said && (modelled.is_some() || !is_right) {
                    differ += 1;
                    either_wrong += usize::from(is_right);
                }
            }
            distance = f64::from(differ) / either_wrong as f64;
            if distance > farthest {
                return None;
            }
        }
        Some(distance)
    }
}
