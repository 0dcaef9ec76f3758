//! Reads the reports of AddressSanitizer and UBSan.
//!
//! Many right programs read a little out of bounds, so the first report need not be the cause. The
//! one that ended the run comes first, then bad writes, then the rest in their order.

use std::cmp::Reverse;

use super::clue::{Clue, Fault};
use crate::words::line_named;

const UBSAN: &str = ": runtime error: ";
const ASAN: &str = "ERROR: AddressSanitizer: ";

/// The kinds that end a run, and what each means.
const CRASHES: [(&str, &str); 6] = [
    ("SEGV", "it crashes here, on a bad index or pointer"),
    ("BUS", "it crashes here, on a bad index or pointer"),
    (
        "stack-overflow",
        "the stack overflows here: endless or deep recursion, or a huge local array",
    ),
    ("FPE", "it divides by zero here"),
    ("ABRT", "it aborts here: an exception, a failed assertion, or a bad index into a container"),
    ("ILL", "it traps here"),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    EndedTheRun,
    BadWrite,
    Other,
}

/// What `stderr` says of lines in `file`, the weightiest first and each line once.
pub(super) fn read(stderr: &str, file: &str) -> Vec<Clue> {
    let lines: Vec<&str> = stderr.lines().collect();
    let opens = |line: &str| line.contains(UBSAN) || line.contains(ASAN);
    let reports = lines.chunk_by(|_, next| !opens(next)).filter(|report| opens(report[0]));
    let mut found: Vec<_> = reports.filter_map(|report| weigh(report, file)).collect();
    found.sort_by_key(|&(weight, _)| weight);
    let mut clues: Vec<Clue> = Vec::new();
    for (_, clue) in found {
        if clues.iter().all(|earlier| earlier.line != clue.line) {
            clues.push(clue);
        }
    }
    clues
}

fn weigh(report: &[&str], file: &str) -> Option<(Weight, Clue)> {
    let is_a_frame = |line: &&&str| line.trim_start().starts_with('#');
    // Later stacks say where the memory came from.
    let stack = report.iter().skip_while(|line| !is_a_frame(line)).take_while(is_a_frame);
    let calls: Vec<usize> = stack.filter_map(|frame| line_named(frame, file)).collect();
    if let Some((place, finding)) = report[0].split_once(UBSAN) {
        let line = line_named(place, file).or(calls.first().copied())?;
        let clue = Clue::new(line, format!("the sanitizer finds undefined behaviour: {finding}"));
        return Some(match finding.contains("without returning a value") {
            true => (Weight::EndedTheRun, Clue { fault: Fault::MissingReturn, ..clue }),
            false => (Weight::Other, clue),
        });
    }
    let kind = report[0].split_once(ASAN)?.1.split([' ', ':']).next()?;
    let line = match kind {
        // The stack may run out anywhere. The call that fills it is the one that repeats.
        "stack-overflow" => *calls
            .iter()
            .min_by_key(|&line| Reverse(calls.iter().filter(|&other| other == line).count()))?,
        _ => *calls.first()?,
    };
    let writes = report.iter().take(3).any(|line| line.starts_with("WRITE"));
    let (weight, what) = match CRASHES.iter().find(|(name, _)| *name == kind) {
        Some(&(_, meaning)) => (Weight::EndedTheRun, meaning),
        None if !kind.contains("buffer-") => (Weight::Other, "it misuses memory here"),
        None if writes => (Weight::BadWrite, "it writes outside an array here"),
        None => (Weight::Other, "it reads outside an array here"),
    };
    Some((weight, Clue::new(line, format!("{what} (AddressSanitizer: {kind})"))))
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn the_crash_comes_before_a_bad_write_and_that_before_a_bad_read() {
        let stderr = "/x/a.cpp:5:9: runtime error: index -1 out of bounds for type 'int [4]'
    #0 0x1 in main /x/a.cpp:5

==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6
WRITE of size 4 at 0x6 thread T0
    #0 0x1 in fill /usr/include/algo.h:90
    #1 0x1 in main /x/a.cpp:7

allocated by thread T0 here:
    #0 0x1 in main /x/a.cpp:2
==7==ERROR: AddressSanitizer: stack-overflow on address 0x7
    #0 0x1 in walk /x/a.cpp:10
    #1 0x1 in walk /x/a.cpp:12
    #2 0x1 in walk /x/a.cpp:12
";
        let lines: Vec<usize> = read(stderr, "a.cpp").iter().map(|clue| clue.line).collect();
        assert_eq!(lines, [12, 7, 5]);
        assert_eq!(read(stderr, "b.cpp"), []);
    }
}
