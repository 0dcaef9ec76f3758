//! Files as real judges sometimes have them. They are outside the format, so breaking on one is
//! a warning and never a failure.

use std::time::Duration;

use anyhow::Result;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::{Format, Problem, Value};

use super::plan::Plan;
use super::trial::{Attempt, problems_of, values_of};
use crate::program::judging::{Judge, Start};

const MAX_CASES: usize = 40;
const LEAST_PATIENCE: Duration = Duration::from_millis(200);

/// A program that needs longer for the strict file is not kept waiting for.
const TIME_FOR_THE_STRICT_FILE: Duration = Duration::from_millis(700);

pub(super) fn warnings(judge: Judge<'_>, plan: &Plan<'_>) -> Result<Vec<String>> {
    let (format, mut warnings) = (judge.format, Vec::new());
    let mut file = plan.family_lot(0, 0);
    // A misread maze is most often answered with no, so a file of one case should be a yes.
    file.sort_by_key(|trial| trial.value == Some(Value::No));
    file.truncate(MAX_CASES.min(format.bounds().cases));
    if file.is_empty() {
        return Ok(warnings);
    }
    let mut strict = Attempt::within(judge, Start::Fresh, &file, TIME_FOR_THE_STRICT_FILE)?;
    if strict.judgement.verdict == JudgeVerdict::Tle && file.len() > 1 {
        file.truncate(1);
        strict = Attempt::within(judge, Start::Fresh, &file, TIME_FOR_THE_STRICT_FILE)?;
    }
    if strict.judgement.verdict != JudgeVerdict::Ac {
        return Ok(warnings);
    }
    let (text, closing) = (format.write(&problems_of(&file)), format.closing());
    for (input, oddity) in [
        (text.replace('\n', "\r\n"), "lines end in CRLF".to_owned()),
        (text.replace('\n', " \n"), "lines have trailing spaces".to_owned()),
        (
            with_blank_lines(format, &problems_of(&file)),
            "blank lines stand between the cases".to_owned(),
        ),
        (
            text[..text.len() - closing.len()].to_owned(),
            format!("the terminator `{}` is missing", closing.trim_end()),
        ),
    ] {
        if input == text {
            continue;
        }
        let patience = LEAST_PATIENCE + 3 * strict.cost();
        let verdict = judge
            .run_text(Start::Fresh, &input, &problems_of(&file), &values_of(&file), |_| patience)?
            .verdict;
        if verdict != JudgeVerdict::Ac {
            warnings.push(format!("the program gets {verdict} if {oddity}, as on some judges"));
        }
    }
    Ok(warnings)
}

/// The strict text, if a file holds one case or the format has blank lines of its own.
fn with_blank_lines(format: &Format, problems: &[Problem]) -> String {
    let (strict, mut text) = (format.write(problems), format.opening(problems.len()));
    if problems.len() == 1 || strict.contains("\n\n") {
        return strict;
    }
    for (index, problem) in problems.iter().enumerate() {
        text += if index > 0 { "\n" } else { "" };
        format.write_case(index, problem, &mut text);
    }
    text + &format.closing()
}
