//! The one table that the text, the CSV file and the index share.

use mazeproof_frontend::text::{Table, counted, shortened, table};
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::printable;

use super::Report;
use crate::commands::grade::class::SMALL_CLASS;
use crate::commands::grade::graded::first_failure;
use crate::commands::grade::{Graded, groups};
use crate::program::hunt::trial::in_one_line;

const HEADING: [&str; 7] =
    ["program", "verdict", "score", "group", "smallest failing input", "line or suspect", "note"];

/// Of the input and the cause, in a terminal.
const WIDEST: [usize; 2] = [34, 70];

pub(super) fn verdict(graded: &Graded) -> String {
    graded.verdict.map_or("UNKNOWN".to_owned(), |verdict| verdict.to_string())
}

impl Report<'_> {
    /// The places of the programs with their groups: each group together, then the others that
    /// fail, then those that pass.
    pub(super) fn order(&self) -> Vec<(usize, Option<usize>)> {
        let mut order: Vec<_> = groups(self.programs).into_iter().enumerate().collect();
        order.sort_by_key(|&(place, group)| {
            (group.unwrap_or(usize::MAX), self.programs[place].verdict == Some(JudgeVerdict::Ac))
        });
        order
    }

    /// A class from a course site has each student's name and ID first.
    pub(super) fn table(&self) -> Table {
        let site = self.roster.site();
        let figure =
            |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
        let row = |(place, group): (usize, Option<usize>)| {
            let graded = &self.programs[place];
            let failure =
                graded.outcome.failure.as_ref().filter(|failure| failure.has_a_counterexample());
            let input = failure.map(|failure| {
                failure.problems.iter().map(in_one_line).collect::<Vec<_>>().join(", then ")
            });
            let input = input.or_else(|| self.first_failed(graded).map(str::to_owned));
            let student = graded.student.clone().map(|it| [it.name, it.id]).unwrap_or_default();
            let mut row = vec![
                graded.name.clone(),
                verdict(graded),
                figure(graded.score()),
                figure(group),
                input.unwrap_or_default(),
                self.cause(graded),
                graded.notes().join(" "),
            ];
            row.splice(..0, student.into_iter().filter(|_| site.is_some()));
            row
        };
        let heading = site.into_iter().flat_map(|site| site.headings()).chain(HEADING);
        let rows = self.order().into_iter().map(row);
        [heading.map(str::to_owned).collect()].into_iter().chain(rows).collect()
    }

    /// The name of the first test that it fails.
    pub(super) fn first_failed(&self, graded: &Graded) -> Option<&str> {
        Some(&self.tests.all.get(first_failure(&graded.results)?.0)?.name)
    }

    fn cause(&self, graded: &Graded) -> String {
        let outcome = &graded.outcome;
        let first_error = outcome.compile_error.as_ref().and_then(|message| {
            message.lines().find(|line| line.contains("rror")).or(message.lines().next())
        });
        // A compiler begins with the file's whole path.
        let first_error = first_error.map(|line| {
            line.rsplit_once('/')
                .filter(|(before, _)| !before.contains("rror"))
                .map_or(line, |(_, rest)| rest)
        });
        let line =
            graded.diagnosis.lines.first().map(|it| format!("line {}: {}", it.line, it.text));
        let suspect =
            outcome.suspects.first().map(|fault| format!("behaves like: {}", fault.about()));
        let other = match graded.verdict {
            None => outcome.warnings.last().cloned(),
            Some(_) => outcome
                .explanations
                .first()
                .cloned()
                .or_else(|| outcome.failure.as_ref().map(|_| self.of_one(graded).headline())),
        };
        first_error.map(str::to_owned).or(line).or(suspect).or(other).unwrap_or_default()
    }

    /// The result in one sentence.
    pub(super) fn lead(&self) -> String {
        let count = |wanted| self.programs.iter().filter(|graded| graded.verdict == wanted).count();
        let (all, unknown) = (
            self.roster.programs.len(),
            count(None) + self.roster.programs.len() - self.programs.len(),
        );
        let ungraded =
            if unknown > 0 { format!("; {unknown} could not be graded") } else { String::new() };
        format!(
            "{} of {} passed{ungraded}.",
            count(Some(JudgeVerdict::Ac)),
            counted(all as u64, "program")
        )
    }

    pub(super) fn what_a_score_is(&self) -> String {
        let tests = counted(self.tests.all.len() as u64, "test");
        if self.tests.are_given {
            format!("The score counts {tests}, all with the same weight.")
        } else {
            format!(
                "The score counts {tests} and one search for a failing input, all with the same weight. Passing is no proof."
            )
        }
    }

    pub(super) fn notes(&self) -> Vec<String> {
        const MAX_NAMED: usize = 10;
        let skipped = &self.roster.skipped;
        let names = &skipped[..skipped.len().min(MAX_NAMED)];
        let more = if skipped.len() > MAX_NAMED {
            format!(", and {} more", skipped.len() - MAX_NAMED)
        } else {
            String::new()
        };
        let skipped = (!names.is_empty())
            .then(|| format!("Not taken for programs: {}{more}", names.join(", ")));
        let grouped = self
            .order()
            .iter()
            .any(|(_, group)| group.is_some())
            .then(|| "Programs with the same group number fail alike.".to_owned());
        let warnings = self.tests.warnings.iter().map(|warning| format!("warning: {warning}"));
        let denials = self.programs.iter().flat_map(|Graded { name, outcome, .. }| {
            outcome.denials.iter().map(move |denial| format!("warning: {name}: {denial}"))
        });
        let has_a_suspect = self.programs.iter().any(|it| !it.outcome.suspects.is_empty());
        let unsought = (has_a_suspect && self.programs.len() > SMALL_CLASS).then(|| {
            "No line was sought in a program that behaves like a known mistake: grade it alone for that."
                .to_owned()
        });
        let notes =
            [self.what_a_score_is()].into_iter().chain(grouped).chain(unsought).chain(skipped);
        notes.chain(warnings).chain(denials).collect()
    }

    pub(crate) fn text(&self) -> String {
        let mut rows = self.table();
        let has_notes = self.programs.iter().any(|graded| !graded.notes().is_empty());
        for row in &mut rows {
            row.iter_mut().for_each(|cell| *cell = cell.replace(['\n', '\t'], " "));
            let input = row.len() - 3;
            row[input..]
                .iter_mut()
                .zip(WIDEST)
                .for_each(|(cell, widest)| *cell = shortened(cell, widest));
            row.truncate(row.len() - usize::from(!has_notes));
        }
        format!("{}\n{}\n{}\n", table(&rows), self.lead(), printable(&self.notes().join("\n")))
    }
}
