//! Suspects the lines that run on the cases that fail, and seldom on those that pass.

use mazeproof_problem::Value;

use super::ranking::{Evidence, weight};
use super::survey::{Observed, Survey};

/// Any line that the failure runs has this share of the weight, so that there are always three.
const FOR_RUNNING: f64 = 0.02;

/// For each line that the failure runs, the last first.
pub(super) fn evidence(survey: &Survey) -> Vec<Evidence> {
    // Otherwise the line that prints the wrong word would be the most suspect.
    let says_no = |it: &Observed| {
        let said = it.sample.marks(it.printed.as_deref()?).said.pop()??;
        Some(said == Value::No)
    };
    let wrong_word = says_no(&survey.failing[0]);
    let [failing, passing] = [&survey.failing, &survey.passing].map(|cases| {
        let alike = cases.iter().filter(|it| wrong_word.is_none() || says_no(it) == wrong_word);
        alike.collect::<Vec<_>>()
    });
    let evidence = |&line: &usize| {
        let [failed, passed] =
            [&failing, &passing].map(|it| it.iter().filter(|case| case.runs(line)).count());
        // Each share has one imagined case against the line, so that a few cases prove little.
        let on_failing = failed as f64 / (failing.len() + 1) as f64;
        let off_passing = (passing.len() - passed) as f64 / (passing.len() + 1) as f64;
        let why = format!(
            "it runs on {failed} of {} failing cases, and on {passed} of {} passing ones",
            failing.len(),
            passing.len()
        );
        Evidence {
            line,
            weight: weight::COVERAGE * on_failing.powi(2) * off_passing.max(FOR_RUNNING),
            why,
        }
    };
    survey.failing[0].coverage.lines.keys().rev().map(evidence).collect()
}
