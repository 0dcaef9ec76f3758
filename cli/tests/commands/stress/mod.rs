//! `stress`.
#![cfg(unix)]

mod clues;
mod dialects;
mod languages;
mod output;
mod puzzles;
mod recognition;
mod runaways;
mod saving;
mod slowness;
mod verdicts;
mod wrong_programs;

use serde_json::Value;

use crate::desk::{Desk, Ran, repository};

/// Buys no case beyond the floor.
const FLOOR: &str = "--duration 0.001";

/// A program under `cli/tests/programs`, quoted for a command line.
fn program(path: &str) -> String {
    shell_words::quote(repository("cli/tests/programs").join(path).to_str().unwrap()).into_owned()
}

/// `flags`, with `--format bone` unless they name another problem.
fn with_a_format(flags: &str) -> String {
    if flags.contains("--format") { flags.to_owned() } else { format!("--format bone {flags}") }
}

fn script(desk: &Desk, body: &str, flags: &str) -> Ran {
    script_with_only(desk, body, &with_a_format(flags))
}

/// `stress --cmd` on a shell script, in which `solve` is a right program.
fn script_with_only(desk: &Desk, body: &str, flags: &str) -> Ran {
    let binary = shell_words::quote(env!("CARGO_BIN_EXE_mazeproof"));
    desk.write("my script.sh", format!("solve() {{ {binary} solve \"$@\"; }}\n{body}\n"));
    desk.run(&format!("stress --cmd \"sh 'my script.sh'\" --seed 1 {flags}"))
}

/// The report on a failing `source`, which is saved under `name`.
fn rejected(name: &str, source: &str, flags: &str) -> Value {
    let (desk, flags) = (Desk::new(), with_a_format(flags));
    desk.write(name, source);
    desk.run(&format!(
        "stress --seed 1 --no-diagnosis --json {flags} -- {}",
        shell_words::quote(name)
    ))
    .exits(1)
    .json()
}

fn text<'a>(report: &'a Value, field: &str) -> &'a str {
    report[field].as_str().unwrap_or_else(|| panic!("no {field} in {report}"))
}

#[track_caller]
fn assert_warns(report: &Value, words: &str) {
    assert!(report["warnings"].to_string().contains(words), "no {words:?} in {report}");
}
