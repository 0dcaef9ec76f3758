//! The sentences that explain a verdict.

use std::ops::RangeInclusive;

use mazeproof_solver::Case;
use mazeproof_solver::format::Format;
use mazeproof_solver::rule_lang::{Diagnostic, Values, Variable};

use super::caret;
use crate::jobs::audit::{Breakdown, Counterexample, Coverage, Scope, Summary, Verdict};
use crate::report::text::{counted, grouped};

/// The verdict's name in every kind of output.
pub(super) fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Sound(_) => "sound",
        Verdict::NoCounterexample(_) | Verdict::Undecided(..) => "no-counterexample",
        Verdict::Unsound(_) => "unsound",
        Verdict::Error(_) => "error",
    }
}

pub(super) fn range(scope: &Scope) -> String {
    let ends = |range: &RangeInclusive<usize>| format!("{}..{}", range.start(), range.end());
    let limits = scope.limits();
    let (rows, cols, steps) = (ends(&limits.rows), ends(&limits.cols), ends(&limits.steps));
    format!("rows {rows}, cols {cols}, t {steps}, seed {}", scope.seed)
}

/// What follows the verdict's name.
pub(super) fn reason(verdict: &Verdict, scope: &Scope) -> String {
    match verdict {
        Verdict::Sound(coverage) => format!(
            "it cuts none of the {} completable states, so it holds for all {} inputs of the range",
            grouped(coverage.states),
            magnitude(scope.input_count())
        ),
        Verdict::NoCounterexample(coverage) => {
            format!("this is not a proof; covered: {}", covered(coverage, scope))
        }
        Verdict::Undecided(coverage, doubt) => {
            format!("undecided, because {doubt}; covered: {}", covered(coverage, scope))
        }
        Verdict::Unsound(_) => {
            "it cuts a state from which the door can still be reached".to_owned()
        }
        Verdict::Error(breakdown) => {
            format!("{} at a state that a search reaches", breakdown.failure.cause)
        }
    }
}

fn magnitude(count: f64) -> String {
    if count < 1e9 { grouped(count as u64) } else { format!("{count:.2e}") }
}

fn covered(coverage: &Coverage, scope: &Scope) -> String {
    let enumerated = format!(
        "all {} completable states of {} of the {}",
        grouped(coverage.states),
        grouped(coverage.enumerated_sizes as u64),
        counted(scope.size_count() as u64, "size")
    );
    let exhaustive = format!(
        "every path of {} mazes of up to {} cells",
        grouped(coverage.exhaustive_mazes),
        coverage.exhaustive_cells
    );
    let sampled = format!(
        "{} in mazes of up to {} cells",
        counted(coverage.sampled_paths, "sampled path"),
        grouped(coverage.sampled_cells as u64)
    );
    let parts: Vec<String> = [
        (coverage.states, enumerated),
        (coverage.exhaustive_mazes, exhaustive),
        (coverage.sampled_paths, sampled),
    ]
    .into_iter()
    .filter_map(|(count, part)| (count > 0).then_some(part))
    .collect();
    if parts.is_empty() { "nothing yet".to_owned() } else { parts.join(", and ") }
}

/// The variables, with those that belong together on one line.
pub(super) fn values(values: &Values) -> String {
    use Variable::*;
    let lines: [&[Variable]; 3] = [
        &[Rows, Cols, T, Walls, Open],
        &[StartRow, StartCol, DoorRow, DoorCol],
        &[Step, Remaining, Row, Col, Manhattan, Distance, Reachable],
    ];
    let pair = |&variable: &Variable| format!("{}={}", variable.name(), values[variable]);
    lines.map(|line| line.iter().map(pair).collect::<Vec<_>>().join(" ") + "\n").concat()
}

pub(super) fn judge_input(format: &Format, case: &Case) -> String {
    format.write(std::slice::from_ref(case))
}

pub(super) fn where_cut(found: &Counterexample) -> String {
    let (step, steps) = (found.step, found.route.steps());
    format!("It fires at step {step} of {steps}, on cell {}", found.route.path[step])
}

pub(super) fn where_broken(Breakdown { walk, .. }: &Breakdown) -> String {
    let cell = walk.last().map(ToString::to_string).unwrap_or_default();
    format!("It has no value at step {}, on cell {cell}", walk.len().saturating_sub(1))
}

pub(super) fn failed_operation(rule: &str, Breakdown { failure, .. }: &Breakdown) -> String {
    let message = format!("{}:", failure.cause);
    caret(rule, &Diagnostic { message, span: failure.span.clone(), help: None })
}

pub(super) fn assurance(found: &Counterexample) -> String {
    let size = if found.has_fewest_cells {
        "No counterexample in the range has fewer cells."
    } else {
        "This is the smallest counterexample found."
    };
    let checks = if found.oracle_confirms {
        "The path checker and the SAT oracle confirm it."
    } else {
        "The path checker confirms it; the SAT oracle gave up."
    };
    format!("{size} {checks}")
}

/// What becomes of the final answer, in sentences that each introduce a judge input.
pub(super) fn effects(format: &Format, found: &Counterexample) -> Vec<(&'static str, String)> {
    let here = match (found.changes_answer, &found.flipping_case) {
        (Some(true), _) => {
            "The final answer changes: a search with this rule says NO here, not YES."
        }
        (Some(false), Some(_)) => "The final answer stays YES here, because another path survives.",
        (Some(false), None) => {
            "The final answer stays YES here, because another path survives. No input was found on which it changes."
        }
        (None, _) => "Whether the final answer changes here was not settled.",
    };
    let larger = "On this larger input it changes: a search with this rule says NO, not YES.";
    let flipping = found.flipping_case.iter().map(|case| (larger, judge_input(format, case)));
    [(here, judge_input(format, &found.route.case()))].into_iter().chain(flipping).collect()
}

/// "3 sound, 1 unsound."
pub(super) fn conclusion(summary: &Summary) -> String {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for word in summary.outcomes.iter().map(|outcome| word(&outcome.verdict)) {
        match counts.iter_mut().find(|(counted, _)| *counted == word) {
            Some((_, count)) => *count += 1,
            None => counts.push((word, 1)),
        }
    }
    let parts: Vec<String> = counts.iter().map(|(word, count)| format!("{count} {word}")).collect();
    let stopped = if summary.interrupted { "; the audit was interrupted" } else { "" };
    format!("{}: {}{stopped}.", counted(summary.outcomes.len() as u64, "rule"), parts.join(", "))
}
