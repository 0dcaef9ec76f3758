//! The sentences that the text and the page share.

use mazeproof_frontend::text::{counted, grouped};
use mazeproof_frontend::values::{in_brief, word};
use mazeproof_fuzz_gen::Fault;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::Ask;

use super::Report;
use crate::program::hunt::{Failure, SameAnswer};
use crate::program::marking::{MORE_LINES, WRONG_ANSWER};
use crate::program::refusal::HOW_TO_REFUSE;
use crate::program::timing::SpeedNotes;

const MAX_LINES: usize = 40;
const LONGEST_LINE: usize = 200;

const OUT_OF_STEP: &str = "A line too many puts the answers out of step with the cases. Look for \
                           debug output, or for an answer that is printed inside the search.";

const PASSES_UNOPTIMISED: &str = "It passes this input at -O0. That points to undefined behaviour, \
                                  which a judge's optimiser exposes.";

impl Report<'_> {
    pub(super) fn verdict(&self) -> String {
        self.outcome.verdict().map_or("UNKNOWN".to_owned(), |verdict| verdict.to_string())
    }

    /// What went wrong, if anything did. It follows the verdict and a colon.
    pub(crate) fn headline(&self) -> String {
        let (outcome, coverage) = (self.outcome, &self.outcome.coverage);
        let cases = counted(coverage.cases, "case");
        match &outcome.failure {
            _ if outcome.compile_error.is_some() => "the program does not build".to_owned(),
            Some(failure) => what_went_wrong(failure),
            None if outcome.undecided => format!("no verdict after {cases}"),
            None => {
                let [yes, no] = [true, false].map(|yes| word(self.format, yes));
                let answers = match (yes.zip(no), grouped(coverage.yes), grouped(coverage.no)) {
                    _ if coverage.yes + coverage.no == 0 => {
                        ", against the reference, whose answers are not certified".to_owned()
                    }
                    (Some((yes, no)), yeses, noes) => format!(" ({yeses} {yes}, {noes} {no})"),
                    (None, ..) if coverage.no == 0 => String::new(),
                    (None, _, noes) => format!(" ({noes} of them with no way to the goal)"),
                };
                let speed: String =
                    outcome.speed.sentences().iter().flat_map(|it| [it, " "]).collect();
                format!(
                    "passed {cases}{answers}. {speed}This is no proof that the program is right."
                )
            }
        }
    }

    /// The input, the expected output and the program's two streams, each under its label.
    pub(super) fn listings(&self, failure: &Failure) -> Vec<(&'static str, String)> {
        let judgement = &failure.judgement;
        let is_silent = judgement.stdout.is_empty() && !failure.never_reads;
        let printed = if is_silent { "(nothing)" } else { &judgement.stdout };
        let input = self.format.write(&failure.problems);
        [
            ("input", &input[..]),
            ("expected", &failure.expected),
            ("printed", printed),
            ("standard error", judgement.stderr.trim()),
        ]
        .into_iter()
        .filter(|&(label, _)| !failure.never_reads || !["input", "expected"].contains(&label))
        .filter(|(_, text)| !text.is_empty())
        .map(|(label, text)| (label, excerpt(text)))
        .collect()
    }

    /// Where it goes wrong, and why as far as that is known. These follow the headline.
    pub(super) fn explanations(&self, failure: &Failure) -> Vec<String> {
        let place = match failure.never_reads {
            true => {
                format!("It took nothing from standard input, and {}.", failure.judgement.cause)
            }
            false => place(failure),
        };
        let habit = self.outcome.same_answer.zip(failure.wrong_value());
        let habit = habit.map(|(SameAnswer { cases, wrongly }, (problem, said, _))| {
            format!(
                "It only ever answered {}: on all of {}, and wrongly on {wrongly} of them.",
                in_brief(problem, said),
                counted(cases, "further case")
            )
        });
        let has_extra_lines = failure.judgement.cause.starts_with(MORE_LINES);
        let extra = has_extra_lines.then(|| OUT_OF_STEP.to_owned());
        let unoptimised = self.outcome.passes_unoptimised.then(|| PASSES_UNOPTIMISED.to_owned());
        let known = [Some(place), extra, habit, unoptimised].into_iter().flatten();
        let speed = SpeedNotes { is_in_doubt: false, ..self.outcome.speed }.sentences();
        let speed = speed.into_iter().filter(|_| failure.judgement.verdict == JudgeVerdict::Tle);
        known.chain(self.outcome.explanations.clone()).chain(speed.map(str::to_owned)).collect()
    }

    /// Whether the program always fails, how sure the answers are, and which bug that looks like.
    pub(super) fn findings(&self, failure: &Failure) -> Vec<String> {
        let mut lines = Vec::new();
        if failure.never_reads {
            return lines;
        }
        if failure.repeats.come_and_go() {
            lines.push(format!(
                "The failure comes and goes: it came back in {} of {} on this file. Memory that is \
                 out of bounds or never set is the usual cause; for C and C++, try --sanitize.",
                failure.repeats.failed,
                counted(failure.repeats.runs.into(), "run")
            ));
        }
        if failure.answers.is_empty() {
            lines.push("The expected output is the reference's. It is not certified, and either program may be the wrong one.".into());
            lines.extend((self.format.rules().ask == Ask::Reference).then(|| HOW_TO_REFUSE.into()));
        } else if !failure.is_certified() && matches!(self.format.rules().ask, Ask::Paths(_)) {
            lines.push("The expected count is not certified: the paths are too many to list, but two unrelated counts agree.".into());
        } else if !failure.is_certified() {
            lines.push(
                "Some expected answers are the engine's alone; the verdict rests on none of those."
                    .into(),
            );
        }
        let suspects = self.outcome.suspects.iter();
        lines.extend(
            suspects.map(|fault| format!("behaves like: {} ({})", fault.about(), fault.name())),
        );
        if self.outcome.suspects.len() > 1 {
            lines.push(match Fault::common_subject(&self.outcome.suspects) {
                Some(subject) => format!("These behave alike, and are all about {subject}."),
                None => {
                    "These have only their answers in common, so at most one is the cause.".into()
                }
            });
        }
        lines
    }

    /// How the run went, apart from its verdict.
    pub(super) fn notes(&self) -> Vec<String> {
        let (outcome, mut notes) = (self.outcome, Vec::new());
        notes.extend(outcome.built_with.as_ref().map(|how| format!("Built with {how}")));
        if outcome.replayed > 0 {
            notes.push(format!("Replayed first: {}", counted(outcome.replayed, "saved failure")));
        }
        if let Some(path) = self.saved_as {
            notes.push(format!(
                "Saved as {}, beside its .ans; the next run tries it first.",
                path.display()
            ));
        }
        notes
    }
}

pub(super) fn what_went_wrong(failure: &Failure) -> String {
    let (cause, has_crashed) =
        (&failure.judgement.cause, failure.judgement.verdict == JudgeVerdict::Re);
    let values = failure.wrong_value().filter(|_| !failure.judgement.marks.is_malformed);
    let values =
        values.map(|(problem, said, right)| (in_brief(problem, said), in_brief(problem, right)));
    match values {
        _ if failure.never_reads && has_crashed && failure.has_a_counterexample() => {
            "the program crashed before it read its input".to_owned()
        }
        _ if failure.never_reads => "the program never read its input".to_owned(),
        Some((said, right)) if said != right && cause == WRONG_ANSWER => {
            format!("the program {cause}, {said} instead of {right}")
        }
        _ => format!("the program {cause}"),
    }
}

fn place(failure: &Failure) -> String {
    let input = match (failure.problems.len(), failure.culprit()) {
        (1, _) => return "It fails on this input.".to_owned(),
        (_, Some(case)) => format!("the {} case of this input", ordinal(case + 1)),
        (cases, None) => format!("this input of {cases} cases"),
    };
    let alone = if failure.fails_alone == Some(false) { "; each case passes alone" } else { "" };
    format!("It fails on {input}{alone}.")
}

fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// The first lines of `text`, each cut to a length that can be read.
pub(super) fn excerpt(text: &str) -> String {
    let mut kept = String::new();
    for line in text.lines().take(MAX_LINES) {
        kept.extend(line.chars().take(LONGEST_LINE));
        kept += if line.chars().nth(LONGEST_LINE).is_some() { " ...\n" } else { "\n" };
    }
    match text.lines().skip(MAX_LINES).count() {
        0 => kept,
        more => kept + &format!("... and {}\n", counted(more as u64, "more line")),
    }
}
