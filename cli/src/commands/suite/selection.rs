//! Chooses and certifies the tests of a suite, subtask by subtask.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use mazeproof_frontend::formats::no_legal_case;
use mazeproof_fuzz_gen::{Fault, Generator, map_in_order};
use mazeproof_hard_cases::{Cover, Plan, PlannedFile, Tier};
use mazeproof_problem::{Format, Problem, Progress, interrupt};
use mazeproof_solver::problem::Legality;

use super::accepted::fitted;
use super::program::UserProgram;
use super::test::planted_faults;
use super::{Order, Test, TestRecord, ensure_not_interrupted};
use crate::program::greatest::WORK_TO_CLIMB;

/// A test on its way into the suite.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) test: Test,
    /// Counted from 0, and 0 if there are none.
    pub(super) subtask: usize,
    /// Its file names are filled in last.
    pub(super) record: TestRecord,
    /// Whether a program of the user's may survive without it.
    pub(super) is_needed: bool,
}

impl Entry {
    pub(super) fn new(format: &Format, subtask: usize, purpose: String, test: Test) -> Self {
        let record = TestRecord { purpose: Some(purpose), ..test.record(format) };
        Self { test, subtask, record, is_needed: false }
    }
}

#[derive(Default)]
pub(super) struct Selection {
    /// The sample, then the others by subtask.
    pub(super) entries: Vec<Entry>,
    pub(super) uncertified: usize,
    /// Cases that were too slow for an accepted program.
    pub(super) replaced: usize,
    /// The planted faults that no test kills.
    pub(super) unkilled: Vec<String>,
}

impl Selection {
    /// `parts` has the format of each subtask.
    pub(super) fn make(
        order: &Order,
        parts: &[Format],
        accepted: &[UserProgram],
        progress: &dyn Progress,
    ) -> Result<Self> {
        let (mut selection, mut covers) = (Self::default(), Vec::new());
        for (subtask, part) in parts.iter().enumerate() {
            progress.begin("cases to choose from", None);
            let seed = order.seed.wrapping_add(subtask as u64);
            let cover = Cover::search(part, &Fault::of(part), seed, &interrupt::budget());
            let mut plan = cover.plan(order.tier.1, order.time_limit);
            // We cannot tell what file is fair under the rules of a reference.
            if let Some(reference) = &order.reference {
                let found = reference.greatest_answers(part, seed, WORK_TO_CLIMB).into_iter();
                let largest = found.filter_map(|mut it| Some(vec![it.pop()?])).take(plan.room());
                plan.files
                    .extend(PlannedFile::each("the greatest answers that were found", largest));
            } else if order.tier.1 > Tier::Answers {
                cover.add_a_full_file(&mut plan, order.time_limit);
            }
            selection.add_subtask(order, subtask, &plan, accepted, progress)?;
            covers.push(cover);
        }
        // A neighbour in the same file can hide a failure that depends on state.
        for fault in planted_faults(&order.format, order.reference.as_ref()) {
            let mut is_killed = selection.entries.iter().any(|it| it.record.names(fault));
            for (subtask, cover) in covers.iter().enumerate().rev() {
                if !is_killed && let Some(problems) = cover.killer(fault) {
                    let test = fit_test(order, &problems, accepted)?;
                    let entry =
                        Entry::new(&order.format, subtask, format!("kills {}", fault.name()), test);
                    is_killed = entry.record.names(fault);
                    selection.entries.extend(is_killed.then_some(entry));
                }
            }
            selection.unkilled.extend((!is_killed).then(|| fault.name().to_owned()));
        }
        selection.entries.sort_by_key(|entry| entry.subtask);
        ensure_not_interrupted().map(|()| selection)
    }

    fn add_subtask(
        &mut self,
        order: &Order,
        subtask: usize,
        plan: &Plan,
        accepted: &[UserProgram],
        progress: &dyn Progress,
    ) -> Result<()> {
        let format = &order.format;
        ensure_not_interrupted()?;
        // Only the first subtask gives a sample.
        let planned = &plan.files[plan.files.len().min(subtask).min(1)..];
        let total = planned.iter().map(|it| it.problems.len() as u64).sum();
        progress.begin("cases certified", Some(total));
        let certify = |PlannedFile { problems, .. }: &PlannedFile| {
            let cases = legal(format, problems);
            let (count, test) = (cases.len(), Test::generated(cases, order.reference.as_ref())?);
            progress.advance(problems.len() as u64);
            ensure_not_interrupted().map(|()| (count - test.problems.len(), test))
        };
        let certified = map_in_order(planned.iter(), order.jobs, certify);
        let (mut tests, mut spares) = (Vec::new(), legal(format, &plan.spares));
        // The judges' tools object to two equal files.
        let mut seen: HashSet<_> = self.entries.iter().map(|it| it.test.problems.clone()).collect();
        for (file, certified) in planned.iter().zip(certified) {
            let (uncertified, test) = certified?;
            let (test, replaced) = fitted(test, accepted, format, &mut spares)?;
            ensure!(
                replaced == 0 || !test.problems.is_empty() || !seen.is_empty(),
                "an --accepted program is too slow even for the sample; try it with `mazeproof stress`"
            );
            self.uncertified += uncertified;
            self.replaced += replaced;
            if !test.problems.is_empty() && seen.insert(test.problems.clone()) {
                let remark =
                    if replaced == 0 { String::new() } else { format!(" ({replaced} replaced)") };
                tests.push((format!("{}{remark}", file.purpose), test));
            }
        }
        if order.subtasks.is_empty() {
            ensure!(!plan.files.is_empty(), no_legal_case(&Generator::new(format, order.seed)));
            let name = format.name();
            ensure!(!tests.is_empty(), "no case of the format {name} could be answered");
        } else {
            let (number, fewest) = (subtask + 1, if subtask == 0 { 2 } else { 1 });
            let has_enough = tests.len() >= fewest;
            ensure!(has_enough, "subtask {number} has too few cases of its own for a test");
        }
        let enter = |(purpose, test)| Entry::new(format, subtask, purpose, test);
        self.entries.extend(map_in_order(tests.into_iter(), order.jobs, enter));
        Ok(())
    }
}

/// A test of those of `cases` that are legal, answered, and quick for the `accepted` programs.
pub(super) fn fit_test(order: &Order, cases: &[Problem], accepted: &[UserProgram]) -> Result<Test> {
    let test = Test::generated(legal(&order.format, cases), order.reference.as_ref())?;
    Ok(fitted(test, accepted, &order.format, &mut Vec::new())?.0)
}

/// The cases of a subtask as cases of the whole problem, whose limits may depend on the size.
fn legal(whole: &Format, problems: &[Problem]) -> Vec<Problem> {
    let is_legal = |problem: &Problem| whole.violation(problem).is_none();
    let own = |problem: &Problem| match problem.format() == whole {
        true => Some(problem.clone()),
        false => Problem::new(whole, problem.draft().clone()).ok().filter(is_legal),
    };
    problems.iter().filter_map(own).collect()
}
