//! Says why a search that should visit each state once is too slow. A cause is named only if both
//! the measured growth and the source or the maze bear it out.

use anyhow::Result;
use mazeproof_hard_cases::Scalable;
use mazeproof_judge::{Habits, JudgeVerdict};
use mazeproof_problem::{Ask, Kind, Problem};

use super::failure::{CELLS_TO_GET_LOST_IN, Failure};
use super::growth::{EXPLOSIVE, Growth, SUPERLINEAR};
use super::plan::Plan;
use super::trial::Attempt;
use crate::program::judging::{Judge, Start};

/// Of walls that may be broken, or of ends.
const MANY: usize = 10;

/// In words. Printing fewer takes no time, however it is done.
const LONG_OUTPUT: usize = 1000;

const FULL_FILE: &str =
    "The limit is for a whole file, and a plain solution needs a tenth of it for this one.";
const MARKS_LATE: &str = "The usual cause is a cell that is marked when it is taken from the queue, \
                          so that it is put in once for each route. Mark it when you put it in.";
const BACKTRACKS: &str = "The search calls itself, and so tries route after route. A breadth-first \
                          search visits each state once.";
const TRIES_ROUTES: &str = "It is slow where a small maze has very many routes. A breadth-first \
                            search visits each state once.";
const PRINTS_SLOWLY: &str = "It was still printing when it was stopped. Collect the output, and \
                             write it at once.";

/// Empty unless the failure is an overrun in a maze where a search can be slow.
pub(super) fn explanations(
    judge: Judge<'_>,
    plan: &Plan<'_>,
    failure: &Failure,
) -> Result<Vec<String>> {
    let (problem, judgement) = (&failure.problems[0], &failure.judgement);
    if !judgement.verdict.is_an_overrun()
        || (failure.problems.len() > 1 && !failure.is_a_full_file)
        || (problem.cells().len() < CELLS_TO_GET_LOST_IN && failure.scalable.is_none())
        || judgement.cpu < judgement.idle
    {
        return Ok(Vec::new());
    }
    let scalable = failure.scalable.unwrap_or(Scalable::OPEN_ROOM);
    // A shrunk maze may be a little smaller than the open room that is slow.
    let side = problem.shape().longest_side() * if failure.scalable.is_some() { 1 } else { 2 };
    let growth = Growth::measure(judge, plan, scalable, side)?;
    let exponent = growth.as_ref().map(Growth::exponent);
    let cause = match exponent {
        _ if matches!(judge.format.rules().ask, Ask::Paths(_) | Ask::Longest | Ask::Reference) => {
            None
        }
        Some(EXPLOSIVE..) => Some(explosion(&judge.program.habits()).to_owned()),
        Some(SUPERLINEAR..) => repetition(judge, plan, problem, &judge.program.habits())?,
        _ => is_stopped_while_printing(failure).then(|| PRINTS_SLOWLY.to_owned()),
    };
    let place = match scalable {
        Scalable::OPEN_ROOM => "In an open room",
        Scalable::CORRIDOR => "In a long corridor",
        _ => "In mazes of this kind",
    };
    let growth = growth.map(|growth| format!("{place}, {growth}."));
    let file = failure.is_a_full_file.then(|| FULL_FILE.to_owned());
    Ok([cause, file, growth].into_iter().flatten().collect())
}

fn explosion(habits: &Habits) -> &'static str {
    match (habits.has_recursion, habits.has_a_queue) {
        (true, false) => BACKTRACKS,
        (false, true) => MARKS_LATE,
        _ => TRIES_ROUTES,
    }
}

fn repetition(
    judge: Judge<'_>,
    plan: &Plan<'_>,
    problem: &Problem,
    habits: &Habits,
) -> Result<Option<String>> {
    if let Some((line, list)) = &habits.searched_list {
        return Ok(Some(format!(
            "Line {line} looks through all of the list `{list}`. Keep what was visited in a set, or \
             in a table by row and column."
        )));
    }
    // A flood fill calls itself too, and visits each cell once.
    let may_flood =
        matches!(judge.format.rules().ask, Ask::Regions(_) | Ask::Reachable | Ask::Area);
    if habits.has_recursion && !habits.has_a_queue && !may_flood {
        return Ok(Some(BACKTRACKS.to_owned()));
    }
    let (rules, open) =
        (judge.format.rules(), plan.scale(Scalable::OPEN_ROOM, problem.shape().longest_side()));
    let count = |kind| {
        let is_of_the_kind = |cell: &&u8| rules.tile(**cell).is_some_and(|tile| tile.kind == kind);
        problem.cells().iter().filter(is_of_the_kind).count()
    };
    let crowd = [
        (Kind::Breakable, "wall", "Search once, with the walls broken so far as part of the state"),
        (Kind::Start, "start", "Search once, with all of them in the queue"),
        (Kind::Fire, "fire", "Spread them in one search, with all of them in the queue"),
        (Kind::Door, "goal", "Search once, and stop at the first"),
    ];
    let crowd = crowd.into_iter().find(|&(kind, ..)| count(kind) >= MANY);
    let Some(((_, noun, advice), open)) = crowd.zip(open) else { return Ok(None) };
    let run = Attempt::within(judge, Start::Fresh, &[open], judge.time_for(1) / 8)?;
    Ok((run.judgement.verdict == JudgeVerdict::Ac).then(|| {
        format!(
            "It is quick in an open room of this size, so the usual cause is a new search for each \
             {noun}. {advice}."
        )
    }))
}

fn is_stopped_while_printing(Failure { judgement, expected, problems, .. }: &Failure) -> bool {
    judgement.verdict == JudgeVerdict::Tle
        && problems.len() == 1
        && expected.split_whitespace().nth(LONG_OUTPUT).is_some()
        && (1..expected.trim_end().len() * 9 / 10).contains(&judgement.stdout.len())
}
