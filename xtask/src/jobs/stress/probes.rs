//! Quick cases of mixed sizes, on which a wrong program shows its habits.

use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::{Dice, map_in_order};
use mazeproof_judge::JudgeVerdict;
use mazeproof_solver::problem::Ask;

use super::Failure;
use super::plan::{Plan, is_quick};
use super::trial::{Attempt, Trial};
use crate::interrupt;
use crate::jobs::judging::Judge;

/// Even a search with no pruning is quick on a maze with this many open cells.
const FEW_OPEN_CELLS: usize = 18;

const MOST_ROUNDS: u64 = 24;
const MOST_NEAR: usize = 4;

const SLOW_CASES: usize = 2;
const TIME_TO_FIND_SLOW_CASES: Duration = Duration::from_secs(2);

/// Legal files, the most telling first.
pub(crate) fn files<'a>(
    failure: &Failure,
    judge: Judge<'a>,
    seed: u64,
) -> impl Iterator<Item = Vec<Trial>> + use<'a> {
    let (plan, mut dice) = (Plan::new(judge, seed, 1.0), Dice::new(seed, 0));
    let is_exact = matches!(judge.statement.rules().ask, Ask::Exactly(_));
    let needs_room = failure.problems.iter().any(|problem| problem.cells().len() > FEW_OPEN_CELLS);
    let suits = move |trial: &Trial| {
        !is_exact
            || trial.problem.to_case().is_none_or(|case| case.maze.open_count() <= FEW_OPEN_CELLS)
            || (needs_room && is_quick(trial))
    };
    let levels = if is_exact || !plan.is_plain { 2 } else { 4 };
    (0..MOST_ROUNDS).flat_map(move |round| {
        let lots = (0..4).flat_map(|lot| plan.family_lot(lot % levels, 4 * round + lot as u64));
        let mut trials: Vec<Trial> = lots.filter(suits).collect();
        dice.shuffle(&mut trials);
        if round == 0 {
            trials.splice(..0, plan.telling());
        }
        trials
            .chunks(judge.statement.bounds().cases.max(1))
            .map(<[Trial]>::to_vec)
            .collect::<Vec<_>>()
    })
}

/// Files that failed while `failure` was being shrunk, the latest first.
pub(crate) fn near(failure: &Failure) -> impl Iterator<Item = Vec<Trial>> {
    let failed = failure.evidence.iter().rev().filter(|run| run.wrong_answers().next().is_some());
    failed.filter(|run| run.file.iter().all(is_quick)).take(MOST_NEAR).map(|run| run.file.clone())
}

/// Whether one of the slowest cases for a DFS takes the program longer than `time`. A short hunt
/// of a slow program ends before it gets to them.
pub(crate) fn is_slow(judge: Judge<'_>, seed: u64, time: Duration) -> Result<bool> {
    let budget = interrupt::budget().with_time_limit(TIME_TO_FIND_SLOW_CASES);
    let slowest = Plan::new(judge, seed, 1.0).slowest(&budget).into_iter().take(SLOW_CASES);
    let runs = map_in_order(slowest, SLOW_CASES, |trial| Attempt::within(judge, &[trial], time));
    let runs: Vec<Attempt> = runs.into_iter().collect::<Result<_>>()?;
    Ok(runs.iter().any(|run| run.judgement.verdict != JudgeVerdict::Ac))
}
