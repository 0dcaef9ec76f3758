//! Says what kind of case a search for an exact length is slow on, and which rule would cut it.

use std::time::Duration;

use anyhow::Result;
use mazeproof_hard_cases::hopeless_cases;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::{Ask, Case, Problem, Question, Value};

use super::failure::{CELLS_TO_GET_LOST_IN, Failure};
use super::obstacle::Obstacle;
use super::trial::{Attempt, Trial, in_one_line};
use crate::program::judging::{Judge, Judgement, Start};

/// A program that has a rule needs no longer for the case that it cuts than for a trivial one. One
/// that lacks it needs this much more than three times as long.
const TIME_WITHOUT_A_RULE: Duration = Duration::from_millis(40);

/// A kind of slow case, and what to do about it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Lesson {
    kind: &'static str,
    rule: &'static str,
}

const PARITY: Lesson = Lesson {
    kind: "T has the wrong parity, so that no path can end on time",
    rule: "The parity test cuts that: answer no at once if T minus the Manhattan distance from the \
           start to the door is odd",
};
const CELL_COUNT: Lesson = Lesson {
    kind: "T is too large for the open cells",
    rule: "Counting the cells cuts that: answer no at once if there are no more than T open cells",
};
const COLOUR_COUNT: Lesson = Lesson {
    kind: "one colour of the chessboard has too few open cells",
    rule: "Counting each colour cuts that: a path takes its cells from the two by turns",
};
const FLOOD_FILL: Lesson = Lesson {
    kind: "walls cut the start off from the door",
    rule: "One flood fill before the search cuts that",
};
const DISTANCE: Lesson = Lesson {
    kind: "the door is farther away than T",
    rule: "A bound on the distance cuts that: turn back where the door is out of reach",
};
const ROOM_LEFT: Lesson = Lesson {
    kind: "a long path is hard to find or to rule out",
    rule: "A flood fill at each step cuts most of that: turn back once the door, or enough cells, \
           can no longer be reached",
};

impl Lesson {
    /// Nothing if the time did not go into a search.
    fn of(trial: &Trial, judgement: &Judgement) -> Option<Self> {
        let is_exact = matches!(trial.problem.format().rules().ask, Ask::Exactly(_));
        if !is_exact || trial.cells() < CELLS_TO_GET_LOST_IN || judgement.cpu < judgement.idle {
            return None;
        }
        Some(Self::for_a_length(&trial.problem.to_case()?, trial.value.as_ref()?))
    }

    fn for_a_length(case: &Case, value: &Value) -> Self {
        match Obstacle::of(case) {
            _ if *value != Value::No => ROOM_LEFT,
            Obstacle::Parity => PARITY,
            Obstacle::TooFewCells { .. } => CELL_COUNT,
            Obstacle::Sealed => FLOOD_FILL,
            Obstacle::TooFar { .. } => DISTANCE,
            _ if lacks_a_colour(case) => COLOUR_COUNT,
            _ => ROOM_LEFT,
        }
    }

    fn sentences(self, opening: &str) -> String {
        format!("{opening} where {}. {}.", self.kind, self.rule)
    }
}

fn lacks_a_colour(Case { maze, question }: &Case) -> bool {
    let steps = question.steps().unwrap_or(0);
    let like_the_start = |&cell: &_| maze.is_open(cell) && maze.start().manhattan(cell) % 2 == 0;
    let alike = maze.cells().filter(like_the_start).count();
    alike < steps / 2 + 1 || maze.open_count() - alike < steps.div_ceil(2)
}

/// Empty unless the failure is a time-out on one kind of case.
pub(super) fn of_a_time_out(judge: Judge<'_>, failure: &Failure) -> Result<Vec<String>> {
    let is_of_a_kind = failure.problems.len() == 1 || failure.is_a_full_file;
    let first = (is_of_a_kind && failure.judgement.verdict == JudgeVerdict::Tle)
        .then(|| Trial::file(judge, &failure.problems[..1])?.pop());
    let lesson = first.flatten().and_then(|trial| Lesson::of(&trial, &failure.judgement));
    let Some(lesson) = lesson else { return Ok(Vec::new()) };
    let others = missing_rules(judge)?.into_iter().filter(|&(other, _)| other != lesson);
    let others = others.map(|(other, _)| other.sentences("It is also slow"));
    Ok([lesson.sentences("It is slow")].into_iter().chain(others).collect())
}

/// Warnings for a program whose `slowest` case stayed within the limit.
pub(super) fn within_the_limit(judge: Judge<'_>, slowest: &Attempt) -> Result<Vec<String>> {
    let (trial, lesson) = (&slowest.file[0], Lesson::of(&slowest.file[0], &slowest.judgement));
    let mut warnings = vec![format!(
        "the slowest case took {:.2} s of the {} s allowed: {}",
        slowest.cost().as_secs_f64(),
        judge.time_for(1).as_secs_f64(),
        in_one_line(&trial.problem)
    )];
    let Some(lesson) = lesson else { return Ok(warnings) };
    let missing = missing_rules(judge)?;
    // A missing rule of the textbook matters more than what happened to be slowest.
    if missing.is_empty() {
        warnings.push(lesson.sentences("the program is slowest"));
    }
    warnings.extend(missing.iter().map(|(lesson, problem)| {
        format!("{} Try it on: {}", lesson.sentences("the program is slow"), in_one_line(problem))
    }));
    Ok(warnings)
}

/// The parity test and the cell count, each if the program is slow on a case that only it cuts.
fn missing_rules(judge: Judge<'_>) -> Result<Vec<(Lesson, Problem)>> {
    let (problems, mut missing) = (hopeless_cases(judge.format), Vec::new());
    for (lesson, is_short) in [(PARITY, true), (CELL_COUNT, false)] {
        let is_cut_by_it_alone = |(_, case): &(&Problem, Case)| {
            Lesson::for_a_length(case, &Value::No) == lesson
                && (case.question.steps() < Some(case.maze.open_count())) == is_short
        };
        let mut cases = problems.iter().filter_map(|problem| Some((problem, problem.to_case()?)));
        if let Some((problem, case)) = cases.find(is_cut_by_it_alone)
            && is_slow_on(judge, problem, case)?
        {
            missing.push((lesson, problem.clone()));
        }
    }
    Ok(missing)
}

/// Whether, in two runs, `problem` takes far longer than its maze does with the least time.
fn is_slow_on(judge: Judge<'_>, problem: &Problem, Case { maze, .. }: Case) -> Result<bool> {
    let question = Question::Exactly(maze.start().manhattan(maze.door()));
    let trivial = Problem::from_case(judge.format, &Case { maze, question });
    let file = trivial.and_then(|trivial| Trial::file(judge, &[trivial, problem.clone()]));
    let Some(file) = file else { return Ok(false) };
    for _ in 0..2 {
        let trivial = Attempt::within(judge, Start::Fresh, &file[..1], Duration::MAX)?;
        let patience = 3 * trivial.cost() + TIME_WITHOUT_A_RULE;
        let hopeless = Attempt::within(judge, Start::Fresh, &file[1..], patience)?.judgement;
        if trivial.judgement.verdict == JudgeVerdict::Tle || hopeless.cpu <= patience {
            return Ok(false);
        }
    }
    Ok(true)
}
