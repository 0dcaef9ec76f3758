//! The remarks with which a report on a suite, or on graded tests, ends.

use mazeproof_frontend::text::counted;
use mazeproof_verify::report::certified_apart;

use super::{Score, SubtaskRecord, Suite};
use crate::program::reference::NOT_CERTIFIED;

pub(super) fn suite_notes(suite: &Suite) -> Vec<String> {
    let mut notes = score_notes(&suite.score, &suite.inapplicable_faults);
    if suite.uncertified > 0 {
        let cause = if suite.by_reference {
            "as too much for the reference, refused by it, or answered with nothing or an infinity"
        } else {
            "for want of a certificate"
        };
        notes.push(format!("Left out {cause}: {}.", counted(suite.uncertified as u64, "case")));
    }
    let certified = suite.cases - suite.counted_twice;
    notes.extend(match suite.by_reference {
        true => Some(NOT_CERTIFIED.to_owned()),
        false => certified_apart(certified as u64, suite.certified_without_sat as u64),
    });
    notes.extend(counted_twice(suite.counted_twice));
    notes.extend((1..).zip(&suite.subtasks).map(subtask_note));
    if suite.invites_backtracking {
        notes.push("A solution that backtracks times out on ordinary mazes of this problem, whatever the tier.".to_owned());
    }
    if suite.tier != "answers" && suite.demands_parity == Some(false) {
        let note =
            "No file is slow enough to be sure that a DFS without the parity test times out.";
        notes.push(note.to_owned());
    }
    if suite.replaced > 0 {
        let cases = counted(suite.replaced as u64, "case");
        notes.push(format!("Replaced, as too slow for an accepted program: {cases}."));
    }
    if suite.trimmed > 0 {
        let (layout, files) = (&suite.layout, counted(suite.trimmed as u64, "file"));
        notes.push(format!(
            "Left out, as more than {layout} takes: {files}. The others kill the same planted faults."
        ));
    }
    let (written, stated) = (suite.memory_limit, suite.stated_memory_limit);
    if written != stated {
        let harm =
            if written > stated { "leaves Java too little heap" } else { "refuses the tests" };
        notes.push(format!(
            "The memory limit is written as {written} MB, since with {stated} MB the judge {harm}."
        ));
    }
    if !suite.missing_limits.is_empty() {
        notes.push(format!("No case has {}.", suite.missing_limits.join(", or ")));
    }
    notes.extend(suite.past_the_search.clone());
    for tried in &suite.submissions {
        let note = |cause| format!("The package does not hold {}: it {cause}.", tried.program);
        notes.extend(tried.left_out.as_ref().map(note));
    }
    notes
}

/// `not_shown` names the planted faults that no input shows.
pub(super) fn score_notes(score: &Score, not_shown: &[String]) -> Vec<String> {
    let lists = [
        ("Not killed, and no input of this format was found that shows them", not_shown),
        ("Only too slow, as a right program may be", &score.only_too_slow[..]),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    lists.map(|(heading, names)| format!("{heading}: {}.", names.join(", "))).collect()
}

pub(super) fn counted_twice(count: usize) -> Option<String> {
    let cases = (count > 0).then(|| counted(count as u64, "case"))?;
    Some(format!(
        "Not certified: {cases} with too many paths to list. Two unrelated counts agree on each."
    ))
}

fn subtask_note((number, SubtaskRecord { points, limits }): (usize, &SubtaskRecord)) -> String {
    let limits: Vec<_> =
        limits.iter().map(|(name, [low, high])| format!("{name} {low}..{high}")).collect();
    let limits = if limits.is_empty() { "no further limits".to_owned() } else { limits.join(", ") };
    format!("Subtask {number}, {}: {limits}.", counted((*points).into(), "point"))
}
