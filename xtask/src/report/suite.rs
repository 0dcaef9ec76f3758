//! A suite that was built, or tests that were graded, as text and as a page.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::page::Page;
use super::solve::case_title;
use super::svg::Picture;
use super::text::{self, Table, counted, indented, row};
use crate::console::{UNSURE, printable};
use crate::jobs::suite::{Grade, Suite, Survivor, TestRecord};
use crate::status::Status;

/// A file that is wrong throughout would bury everything else.
const MOST_COMPLAINTS_SHOWN: usize = 50;

fn files_table(files: &[TestRecord]) -> Table {
    let last =
        if files.iter().any(|file| file.purpose.is_some()) { "why it is there" } else { "format" };
    let line = |file: &TestRecord| {
        row(&[
            &file.input,
            &file.cases,
            &file.yes,
            &file.kills.len(),
            file.purpose.as_ref().unwrap_or(&file.format),
        ])
    };
    [row(&[&"file", &"cases", &"YES", &"kills", &last])]
        .into_iter()
        .chain(files.iter().map(line))
        .collect()
}

fn killed(files: &[TestRecord]) -> BTreeSet<&String> {
    files.iter().flat_map(|file| &file.kills).collect()
}

fn survivors_text(survivors: &[Survivor]) -> String {
    let describe = |Survivor { name, format, about, input, expected, .. }: &Survivor| {
        let headline =
            format!("{UNSURE}survives:{UNSURE:#} {} ({format}): {about}\n", printable(name));
        match input.as_ref().zip(expected.as_ref()) {
            Some((input, expected)) => format!(
                "{headline}  this input kills it:\n{}  the right output:\n{}\n",
                indented(input),
                indented(expected)
            ),
            None => {
                format!("{headline}  no input was found that it gets wrong; it may be correct\n\n")
            }
        }
    };
    survivors.iter().map(describe).collect()
}

fn inapplicable(names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| {
        format!(
            "Not counted, because no input of this format was found that shows them: {}.",
            names.join(", ")
        )
    })
}

fn suite_notes(suite: &Suite) -> impl Iterator<Item = String> {
    let left_out = (suite.uncertified > 0).then(|| {
        format!(
            "Left out for want of a certificate: {}.",
            counted(suite.uncertified as u64, "case")
        )
    });
    inapplicable(&suite.inapplicable_faults).into_iter().chain(left_out)
}

fn suite_conclusion(suite: &Suite) -> String {
    let (cases, files) =
        (counted(suite.cases as u64, "certified case"), counted(suite.files.len() as u64, "file"));
    let killed = killed(&suite.files).len();
    format!(
        "{cases} in {files} kill {killed} of {} wrong programs.",
        killed + suite.survivors.len()
    )
}

fn grade_conclusion(grade: &Grade) -> String {
    format!(
        "{} kill {} of {} wrong programs; {}, {} of the statement, {} undecided.",
        counted(grade.cases as u64, "case"),
        grade.killed,
        grade.killed + grade.survivors.len(),
        counted(grade.wrong_answers.len() as u64, "wrong answer"),
        counted(grade.violations.len() as u64, "violation"),
        grade.undecided,
    )
}

fn complaints(grade: &Grade) -> String {
    let mut out = String::new();
    for list in [&grade.wrong_answers, &grade.violations] {
        for complaint in list.iter().take(MOST_COMPLAINTS_SHOWN) {
            out += &format!("{}: line {}: {}\n", complaint.file, complaint.line, complaint.cause);
        }
        if list.len() > MOST_COMPLAINTS_SHOWN {
            out +=
                &format!("and {} more, which --json lists\n", list.len() - MOST_COMPLAINTS_SHOWN);
        }
    }
    out
}

fn closing(status: Status, notes: impl Iterator<Item = String>, conclusion: &str) -> String {
    let style = status.style();
    notes.map(|note| note + "\n").collect::<String>() + &format!("{style}{conclusion}{style:#}\n")
}

pub(crate) fn suite_text(suite: &Suite, out: &Path) -> String {
    let written =
        printable(&format!("Written to {} in the layout {}.", out.display(), suite.layout));
    let end =
        closing(suite.status(), suite_notes(suite).chain([written]), &suite_conclusion(suite));
    format!(
        "seed {}\n\n{}\n{}{end}",
        suite.seed,
        text::table(&files_table(&suite.files)),
        survivors_text(&suite.survivors)
    )
}

pub(crate) fn grade_text(grade: &Grade) -> String {
    let notes = Some(printable(&complaints(grade)))
        .filter(|text| !text.is_empty())
        .into_iter()
        .chain(inapplicable(&grade.inapplicable_faults));
    let end = closing(grade.status(), notes, &grade_conclusion(grade));
    format!(
        "{}\n{}{end}",
        text::table(&files_table(&grade.files)),
        survivors_text(&grade.survivors)
    )
}

pub(crate) fn suite_page(suite: &Suite) -> String {
    let mut page = Page::new("mazeproof suite", &suite_conclusion(suite));
    page.paragraph(&format!(
        "Format {}, layout {}, seed {}.",
        suite.format, suite.layout, suite.seed
    ));
    suite_notes(suite).for_each(|note| page.paragraph(&note));
    add_tests(&mut page, &suite.files, &suite.survivors);
    page.finish()
}

pub(crate) fn grade_page(grade: &Grade) -> String {
    let mut page = Page::new("mazeproof suite --grade", &grade_conclusion(grade));
    if grade.status() == Status::Finding {
        page.code(&complaints(grade));
    }
    inapplicable(&grade.inapplicable_faults).iter().for_each(|note| page.paragraph(note));
    add_tests(&mut page, &grade.files, &grade.survivors);
    page.finish()
}

fn add_tests(page: &mut Page, files: &[TestRecord], survivors: &[Survivor]) {
    page.table(&files_table(files));
    page.heading("Which test kills which wrong program");
    for name in files.iter().map(|file| &file.format).collect::<BTreeSet<_>>() {
        let own: Vec<&TestRecord> = files.iter().filter(|file| file.format == *name).collect();
        let stem = |file: &&TestRecord| {
            Path::new(&file.input).file_stem().unwrap_or_default().to_string_lossy().into_owned()
        };
        let mut matrix = vec![[name.clone()].into_iter().chain(own.iter().map(stem)).collect()];
        for victim in own.iter().flat_map(|file| &file.kills).collect::<BTreeSet<_>>() {
            let marks = own
                .iter()
                .map(|file| if file.kills.contains(victim) { "×" } else { "" }.to_owned());
            matrix.push([victim.clone()].into_iter().chain(marks).collect());
        }
        page.table(&matrix);
    }
    page.heading("Coverage by size");
    let mut sizes = BTreeMap::new();
    for (&cells, count) in files.iter().flat_map(|file| &file.sizes) {
        *sizes.entry(cells).or_default() += count;
    }
    page.size_bars(&sizes);
    for survivor in survivors {
        page.heading(&format!("Survives: {} ({})", survivor.name, survivor.format));
        page.paragraph(&survivor.about);
        let Some((input, expected)) = survivor.input.as_ref().zip(survivor.expected.as_ref())
        else {
            continue;
        };
        for ((number, (case, path)), verdict) in (1..).zip(&survivor.drawings).zip(expected.lines())
        {
            page.picture(&Picture {
                maze: &case.maze,
                path,
                cut: None,
                caption: format!("{}: {verdict}", case_title(case, number)),
            });
        }
        page.code(input);
    }
}
