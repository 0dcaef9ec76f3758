//! Quick cases of mixed sizes, on which a wrong program shows its habits.

use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::Rng;
use mazeproof_hard_cases::Mutator;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::{Ask, Problem};

use super::Failure;
use super::plan::{Plan, is_quick};
use super::trial::{Attempt, Trial, estimate};
use crate::program::judging::{Judge, Start};
use crate::program::work::{MAX_UNDERESTIMATE, WorkBudget};

/// Even a search with no pruning is quick on a maze with this many open cells.
const FEW_OPEN_CELLS: usize = 18;

const MAX_ROUNDS: u64 = 24;
const MAX_NEAR: usize = 4;

const ENOUGH_WRONG_ANSWERS: usize = 100;

const WORK_TO_PROBE: Duration = Duration::from_millis(1200);
const TIME_FOR_A_PROBE: Duration = Duration::from_secs(2);

const CASES_FOR_A_DIAGNOSIS: usize = 600;
const FILES_FOR_A_DIAGNOSIS: usize = 300;

/// Legal files, the most telling first.
fn files<'a>(failure: &Failure, plan: &'a Plan<'a>) -> impl Iterator<Item = Vec<Trial>> + use<'a> {
    let mut rng = Rng::new(plan.settings.seed, 0);
    let is_exact = matches!(plan.format.rules().ask, Ask::Exactly(_));
    let needs_room = failure.problems.iter().any(|problem| problem.cells().len() > FEW_OPEN_CELLS);
    let suits = move |trial: &Trial| {
        !is_exact
            || trial.problem.to_case().is_none_or(|case| case.maze.open_count() <= FEW_OPEN_CELLS)
            || (needs_room && is_quick(trial))
    };
    let levels = if is_exact || !plan.is_plain { 2 } else { 4 };
    (0..MAX_ROUNDS).flat_map(move |round| {
        let lots = (0..4).flat_map(|lot| plan.family_lot(lot % levels, 4 * round + lot as u64));
        let mut trials: Vec<Trial> = lots.filter(suits).collect();
        rng.shuffle(&mut trials);
        // With many plain cases in a file, the families are as telling and far sooner made.
        if round == 0 && (!plan.is_plain || plan.has_single_cases()) {
            trials.splice(..0, plan.telling().iter().cloned());
        }
        trials.chunks(plan.format.bounds().cases.max(1)).map(<[Trial]>::to_vec).collect::<Vec<_>>()
    })
}

/// Files that failed while `failure` was being shrunk, the latest first.
pub(crate) fn near(failure: &Failure) -> impl Iterator<Item = Vec<Trial>> {
    let failed =
        failure.evidence.iter().rev().filter(|run| run.judgement.verdict == JudgeVerdict::Wa);
    failed.filter(|run| run.file.iter().all(is_quick)).take(MAX_NEAR).map(|run| run.file.clone())
}

/// `file` with a small change to one case, if that is legal and quick.
pub(crate) fn neighbour(
    judge: Judge<'_>,
    file: &[Problem],
    mutator: &Mutator,
    rng: &mut Rng,
) -> Option<Vec<Trial>> {
    let (mut file, place) = (file.to_vec(), rng.below(file.len()));
    file[place] = mutator.mutated(file.get(place)?, rng)?;
    Trial::file(judge, &file).filter(|file| file.iter().all(is_quick))
}

/// Runs the program on [`files`] until it has shown enough of its habits.
pub(super) fn run(failure: &Failure, judge: Judge<'_>, plan: &Plan<'_>) -> Result<Vec<Attempt>> {
    let (budget, mut runs, mut wrong) = (WorkBudget::new(WORK_TO_PROBE), Vec::new(), 0);
    for file in files(failure, plan) {
        let run = Attempt::within(judge, Start::Warm, &file, TIME_FOR_A_PROBE)?;
        wrong += run.wrong_answers().count();
        // An endless recursion takes long to crash, and shows no habit.
        let has_answered = run.judgement.marks.said.iter().any(Option::is_some);
        let weight = if has_answered { 1 } else { MAX_UNDERESTIMATE };
        budget.spend(estimate(judge, &file), run.cost() * weight);
        runs.push(run);
        if wrong >= ENOUGH_WRONG_ANSWERS || budget.is_spent() {
            break;
        }
    }
    Ok(runs)
}

/// The first of [`files`]: enough for every step of the search for a faulty line.
pub(crate) fn for_a_diagnosis(failure: &Failure, plan: &Plan<'_>) -> Vec<Vec<Trial>> {
    let (mut taken, mut cases) = (Vec::new(), 0);
    for mut file in files(failure, plan).take(FILES_FOR_A_DIAGNOSIS) {
        file.retain(|trial| !trial.may_be_counted_to());
        if file.is_empty() {
            continue;
        }
        cases += file.len();
        taken.push(file);
        if cases >= CASES_FOR_A_DIAGNOSIS {
            break;
        }
    }
    taken
}
