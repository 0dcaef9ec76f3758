//! From one bad run to a failure that stands, with its answers certified.

use std::time::Duration;

use anyhow::Result;
use mazeproof_judge::JudgeVerdict;
use mazeproof_oracle as oracle;
use mazeproof_problem::{Solution, Value, interrupt};
use mazeproof_solver::problem::solve;

use super::demanding::is_a_full_file;
use super::failure::{Explained, Failure, Repeats};
use super::obstacle::Obstacle;
use super::reduce::{Reducer, Timing};
use super::shrinking::{WORK_TO_SHRINK_AN_OVERRUN, shrink};
use super::trial::{Attempt, in_one_line, problems_of, values_of};
use super::{Plan, near_miss};
use crate::program::judging::Judge;

pub(super) enum Confirmation {
    Stands(Box<Failure>),
    /// It would be unfair to report, for this reason.
    Excused(String),
    /// The expected answer or the run itself is in doubt, for this reason.
    Undecided(String),
}

/// `bad` was given `patience`, unless it has one case.
pub(super) fn confirm(
    judge: Judge<'_>,
    plan: &Plan<'_>,
    bad: Attempt,
    patience: Duration,
) -> Result<Confirmation> {
    if let Some(lack) = judge.program.lack_behind(bad.judgement.verdict, &bad.judgement.stderr) {
        return Ok(Confirmation::Undecided(lack));
    }
    let (verdict, scalable) = (bad.judgement.verdict, bad.file.first().and_then(|it| it.scalable));
    let is_a_full_file = verdict == JudgeVerdict::Tle && is_a_full_file(&bad.file);
    let time = if verdict == JudgeVerdict::Tle { patience } else { patience.max(3 * bad.cost()) };
    let never_reads = never_reads(judge, &bad)?;
    let file_opened =
        never_reads.then(|| judge.program.file_opened(&bad.judgement.stderr)).flatten();
    let mut reducer = Reducer::new(judge, bad, Timing::Patience(time));
    let repeats = if file_opened.is_some() || (never_reads && verdict == JudgeVerdict::Tle) {
        // The second run was the one that showed it.
        Some(Repeats { failed: 1, runs: 1 })
    } else {
        shrink(judge, plan, &mut reducer)?
    };
    let Some(repeats) = repeats else {
        return Ok(Confirmation::Excused(excuse(&reducer.best)));
    };
    let fails_alone =
        if is_a_full_file { None } else { reducer.isolates_a_case(WORK_TO_SHRINK_AN_OVERRUN)? };
    let Attempt { file, judgement } = reducer.best;
    let (problems, expected) = (problems_of(&file), judgement.reference_output().to_owned());
    let failure = Failure {
        problems,
        expected,
        answers: Vec::new(),
        judgement,
        fails_alone,
        repeats,
        is_left_large: reducer.has_stopped_short,
        scalable,
        is_a_full_file,
        never_reads,
        file_opened,
        evidence: reducer.evidence,
    };
    if judge.reference.is_some() {
        return Ok(stands(failure));
    }
    certified(judge, failure, &values_of(&file))
}

fn never_reads(judge: Judge<'_>, Attempt { file, judgement }: &Attempt) -> Result<bool> {
    // A longer file may have been stopped before its limit.
    if judgement.verdict == JudgeVerdict::Tle && file.len() > 1 {
        return Ok(false);
    }
    let input = judge.format.write(&problems_of(file));
    let run = (input.as_bytes(), judge.time_for(1));
    judge.program.never_reads(run, judgement.verdict, &judgement.stdout)
}

fn stands(mut failure: Failure) -> Confirmation {
    let judgement = &mut failure.judgement;
    if judgement.verdict == JudgeVerdict::Wa
        && (judgement.marks.is_malformed || failure.answers.is_empty())
        && failure.problems.iter().all(|it| it.format().wording().part.is_none())
        && let Some(cause) = near_miss::of(&failure.expected, &judgement.stdout)
    {
        judgement.cause = cause;
    }
    Confirmation::Stands(Box::new(failure))
}

fn excuse(bad: &Attempt) -> String {
    match (bad.judgement.verdict, &bad.file[..]) {
        (JudgeVerdict::Mle, _) => {
            "memory grows from case to case, and exceeds the limit on a long file".into()
        }
        (_, [only]) => format!(
            "this case exceeded the time limit in one run, but not in the next: {}",
            in_one_line(&only.problem)
        ),
        (_, file) if is_a_full_file(file) => {
            "a file of many cases exceeded the time limit in one run, but not in the next".into()
        }
        _ => "a file of several cases took far longer than its parts did".into(),
    }
}

/// A wrong answer is reported only on the oracle's word, and nothing against it.
fn certified(judge: Judge<'_>, mut failure: Failure, values: &[Value]) -> Result<Confirmation> {
    let (problems, rulings) =
        (failure.problems.clone(), mazeproof_verify::certify(&failure.problems));
    let doubt = |at: usize, why: &str| {
        Ok(Confirmation::Undecided(format!("{why}: {}", in_one_line(&problems[at]))))
    };
    for (at, (ruling, value)) in rulings.iter().zip(values).enumerate() {
        if matches!(ruling, oracle::Verdict::Rejected(_))
            || ruling.value().is_some_and(|ruled| ruled != value)
        {
            return doubt(
                at,
                "the oracle does not bear out the engine, which is a bug in mazeproof",
            );
        }
        let solution = match ruling {
            oracle::Verdict::Certified(solution) => solution.clone(),
            _ => solve(judge.format.rules(), &problems[at], &interrupt::budget())?,
        };
        let obstacle =
            problems[at].to_case().filter(|_| *value == Value::No).map(|case| Obstacle::of(&case));
        failure.answers.push(Explained { solution, obstacle, is_certified: ruling.is_certified() });
    }
    let solutions: Vec<Solution> =
        failure.answers.iter().map(|answer| answer.solution.clone()).collect();
    failure.expected = judge.format.write_answers(&problems, &solutions)?;
    match failure.culprit() {
        Some(at) if failure.is_wrong_value() && rulings[at].value().is_none() => {
            doubt(at, "the program differs from the engine, and the oracle could not decide")
        }
        _ => Ok(stands(failure)),
    }
}
