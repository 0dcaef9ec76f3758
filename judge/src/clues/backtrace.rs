//! The line of a crash, from what a runtime prints by itself.

use super::clue::Clue;
use crate::language::Language;
use crate::words::line_named;

const LONGEST_CAUSE: usize = 160;

/// The innermost call in `file`.
pub(super) fn read(stderr: &str, file: &str, language: Language) -> Option<Clue> {
    let lines: Vec<&str> = stderr.lines().collect();
    let mut calls =
        lines.iter().enumerate().filter_map(|(at, it)| Some((at, line_named(it, file)?)));
    let (at, line) = if language == Language::Python { calls.next_back() } else { calls.next() }?;
    let first_with = |marks: &[&str]| {
        lines.iter().find(|line| marks.iter().any(|mark| line.contains(mark))).copied()
    };
    let cause = match language {
        Language::Python => lines[at..].iter().find(|line| !line.starts_with(' ')).copied(),
        Language::Rust => lines.get(at + 1).copied(),
        Language::Java => first_with(&["Exception in thread"])?.splitn(3, '"').last(),
        Language::Go => first_with(&["panic: ", "fatal error: "]),
        Language::JavaScript => first_with(&["Error: "]),
        Language::Pascal => first_with(&["Runtime error", "exception"])?.split(" at $").next(),
        Language::C | Language::Cpp => first_with(&["Assertion"])?.split(": ").last(),
    };
    let cause: String = cause?.trim().trim_end_matches('.').chars().take(LONGEST_CAUSE).collect();
    Some(Clue::new(line, format!("it crashes here: {cause}")))
}
