//! Builds a suite: has its tests chosen, tries the user's programs on them, and writes it out.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazeproof_export as export;
use mazeproof_export::{Package, Submission};
use mazeproof_frontend::files::folder::{Kind, NewFolder};
use mazeproof_frontend::formats::past_the_search;
use mazeproof_hard_cases::{SlowProgram, missing_limits};
use mazeproof_problem::{Progress, QuestionKind};

use super::capacity::trim;
use super::limits::parts;
use super::program::UserProgram;
use super::selection::{Entry, Selection};
use super::test::{Backing, planted_faults};
use super::trials::{Trials, add_killer};
use super::{Order, Score, Suite, TestRecord, ensure_feasible, ensure_not_interrupted};

pub(crate) fn build(order: &Order, progress: &dyn Progress) -> Result<Suite> {
    let format = &order.format;
    ensure!(
        order.reference.is_none() || order.layout.form().is_none(),
        "a problem package has a statement and a solution of ours, so it cannot take a reference's answers; choose another --layout"
    );
    ensure_feasible(format)?;
    let parts = parts(format, &order.subtasks)?;
    let inputs: Vec<_> = order.inputs.iter().map(PathBuf::as_path).collect();
    let mut folder = NewFolder::begin(&order.out, Kind::Suite, &inputs)?;
    let accepted = UserProgram::build_all(&order.accepted, &order.access, order.program_limits())?;
    let wrong = UserProgram::build_all(&order.wrong, &order.access, order.program_limits())?;
    let Selection { mut entries, uncertified, replaced, unkilled } =
        Selection::make(order, &parts, &accepted, progress)?;
    let (mut score, mut trials) = (Score::default(), Trials::default());
    score.count_faults(
        planted_faults(format, order.reference.as_ref()).len() - unkilled.len(),
        unkilled.len(),
    );

    progress.begin("programs", Some((wrong.len() + accepted.len()) as u64));
    for program in &wrong {
        add_killer(order, &parts, program, &accepted, &mut entries)?;
    }
    let trimmed = trim(order, &mut entries)?;
    for program in &wrong {
        trials.try_wrong(order, program, &mut entries, &mut score)?;
        progress.advance(1);
    }
    for program in &accepted {
        trials.try_accepted(order, program, &entries)?;
        progress.advance(1);
    }
    ensure_not_interrupted()?;

    let backed_by = |backing| entries.iter().map(|entry| entry.test.backed_by(backing)).sum();
    let present: Vec<_> = entries.iter().flat_map(|entry| &entry.test.problems).collect();
    let question = format.rules().plain_question().map(|(question, _)| question);
    let slow = SlowProgram { rules: format.rules(), time_limit: order.time_limit };
    let suite = Suite {
        seed: order.seed,
        format: format.name().to_owned(),
        description: format.description().to_owned(),
        layout: order.layout.name.to_owned(),
        tier: order.tier.0,
        time_limit: order.time_limit.as_secs_f64(),
        memory_limit: order.megabytes(),
        stated_memory_limit: format.megabytes(),
        trimmed,
        subtasks: order.subtasks.iter().map(Into::into).collect(),
        cases: present.len(),
        score,
        survivors: trials.survivors,
        rejections: trials.rejections,
        submissions: trials.tried,
        denials: UserProgram::denials(wrong.iter().chain(&accepted))?,
        replaced,
        missing_limits: missing_limits(format, &present),
        past_the_search: past_the_search(format),
        demands_parity: (question == Some(QuestionKind::Exactly))
            .then(|| entries.iter().rev().any(|entry| slow.times_out(&entry.test.problems))),
        invites_backtracking: question.is_some_and(|it| it != QuestionKind::Exactly)
            && entries.iter().any(|entry| slow.times_out(&entry.test.problems)),
        inapplicable_faults: unkilled,
        uncertified,
        by_reference: order.reference.is_some(),
        counted_twice: backed_by(Backing::CountedTwice),
        certified_without_sat: backed_by(Backing::CertifiedWithoutSat),
        files: lay_out(order, entries, trials.submissions, |name, bytes| folder.add(name, bytes))?,
    };
    folder.finish(&suite).map(|()| suite)
}

/// Hands each file to `add`.
pub(super) fn lay_out(
    order: &Order,
    entries: Vec<Entry>,
    submissions: Vec<Submission>,
    mut add: impl FnMut(&str, &[u8]) -> Result<()>,
) -> Result<Vec<TestRecord>> {
    let Order { format, layout, time_limit, subtasks, .. } = order;
    let digits = entries.len().to_string().len().max(2);
    let named = |(index, Entry { test, subtask, record, .. }): (usize, Entry)| {
        let ((input, answer), name) = (test.texts(format)?, format!("{:0digits$}", index + 1));
        Ok((record, export::Test { name, subtask, problems: test.problems, input, answer }))
    };
    let (records, tests): (Vec<_>, _) =
        entries.into_iter().enumerate().map(named).collect::<Result<_>>()?;
    let package = Package {
        format,
        time_limit: *time_limit,
        megabytes: order.megabytes(),
        subtasks,
        tests,
        submissions,
    };
    layout.files(&package)?.0.iter().try_for_each(|(name, contents)| add(name, contents))?;
    let placed = |(record, test): (TestRecord, &export::Test)| {
        let [input, answer] = layout.paths(&package, test);
        let subtask = (!subtasks.is_empty()).then_some(test.subtask + 1);
        TestRecord { input, answer: Some(answer), subtask, ..record }
    };
    Ok(records.into_iter().zip(&package.tests).map(placed).collect())
}
