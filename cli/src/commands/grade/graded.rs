//! The marks of one program.

use std::cmp::Reverse;
use std::collections::HashMap;

use mazeproof_frontend::status::Status;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::Problem;

use super::{Student, Submission};
use crate::program::diagnosis::Diagnosis;
use crate::program::hunt::HuntResult;

pub(crate) struct Graded {
    pub(crate) name: String,
    pub(crate) student: Option<Student>,
    pub(crate) outcome: HuntResult,
    pub(crate) diagnosis: Diagnosis,
    /// Nothing if it could not be graded.
    pub(crate) verdict: Option<JudgeVerdict>,
    /// On each test, and then on the hunt if there was one. Nothing for a test that was left out.
    pub(crate) results: Vec<Option<JudgeVerdict>>,
    /// On which of the student's files were taken.
    pub(super) choices: Vec<String>,
}

impl Graded {
    pub(super) fn without_a_run(submission: &Submission, outcome: HuntResult) -> Self {
        Self {
            name: submission.name.clone(),
            student: submission.student.clone(),
            diagnosis: Diagnosis::of_the_hunt(&outcome),
            verdict: outcome.verdict(),
            outcome,
            results: Vec::new(),
            choices: submission.notes.clone(),
        }
    }

    /// Sentences on whatever qualifies the mark.
    pub(crate) fn notes(&self) -> Vec<String> {
        let is_cut_short = self.outcome.coverage.cut_short && self.verdict.is_some();
        let cut = is_cut_short.then_some("It was too slow to be given all of the hunt's cases.");
        let ours =
            self.outcome.speed.sentences().into_iter().chain(cut).chain(self.diagnosis.caveat());
        self.choices.iter().cloned().chain(ours.map(str::to_owned)).collect()
    }

    /// Of 100, rounded down, so that only a program that passes everything has them all.
    pub(crate) fn score(&self) -> Option<usize> {
        let counted = || self.results.iter().flatten();
        let passed = counted().filter(|&&verdict| verdict == JudgeVerdict::Ac).count();
        self.verdict.map(|_| 100 * passed / counted().count().max(1))
    }

    pub(crate) fn status_of(all: &[Self]) -> Status {
        let any =
            |test: fn(Option<JudgeVerdict>) -> bool| all.iter().any(|graded| test(graded.verdict));
        Status::of(
            any(|verdict| verdict.is_some_and(|it| it != JudgeVerdict::Ac)),
            any(|verdict| verdict.is_none()),
        )
    }
}

/// The place and the verdict of the first of `results` that is not passed.
pub(super) fn first_failure(results: &[Option<JudgeVerdict>]) -> Option<(usize, JudgeVerdict)> {
    (0..).zip(results).find_map(|(at, it)| Some((at, it.filter(|&it| it != JudgeVerdict::Ac)?)))
}

#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Suspect(&'a str),
    Symptoms { results: &'a [Option<JudgeVerdict>], failure: Option<(&'a str, &'a [Problem])> },
}

fn likeness(graded: &Graded) -> Option<(JudgeVerdict, Likeness<'_>)> {
    let verdict = graded.verdict.filter(|it| ![JudgeVerdict::Ac, JudgeVerdict::Ce].contains(it))?;
    let failure = graded.outcome.failure.as_ref().map(|failure| {
        // Which size is the first to be too slow depends on the machine.
        let input = if failure.is_a_slow_search() { &[] } else { &failure.problems[..] };
        (&failure.judgement.cause[..], input)
    });
    let symptoms = Likeness::Symptoms { results: &graded.results, failure };
    let suspect = graded.outcome.suspects.first().map(|fault| Likeness::Suspect(fault.name()));
    Some((verdict, suspect.unwrap_or(symptoms)))
}

/// Programs fail alike if they behave like the same planted fault, or else if they fail the same
/// tests and the same smallest input, in the same way.
/// For each program, its group, counted from 1 with the largest first. Nothing if it is alone.
pub(crate) fn groups(all: &[Graded]) -> Vec<Option<usize>> {
    let mut alike: HashMap<_, Vec<usize>> = HashMap::new();
    for (place, graded) in all.iter().enumerate() {
        if let Some(likeness) = likeness(graded) {
            alike.entry(likeness).or_default().push(place);
        }
    }
    let mut shared: Vec<_> = alike.into_values().filter(|places| places.len() > 1).collect();
    shared.sort_by_key(|places| (Reverse(places.len()), places[0]));
    let mut groups = vec![None; all.len()];
    for (places, number) in shared.into_iter().zip(1..) {
        places.into_iter().for_each(|place| groups[place] = Some(number));
    }
    groups
}
