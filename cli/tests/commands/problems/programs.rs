//! Right programs and subtly wrong ones, for every built-in problem beyond the first formats. A wrong
//! one is a right one with the edits that its folder's `faults.json` lists.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::desk::{Desk, repository, texts};
use crate::tools::{lacks, sample, wants_all};

const FOLDER: &str = "cli/tests/programs/problems";

/// A count of paths, a puzzle, a fuse, a function and portals.
const SAMPLE: [&str; 5] = ["boj-1189", "aoc-2022-12", "hdu-1072", "leetcode-1091", "luogu-p1825"];
const TOOLS: &[&str] = &["g++", "python3"];

/// `.ci/programs` does.
fn wants_every_problem() -> bool {
    std::env::var_os("MAZEPROOF_EVERY_PROBLEM").is_some()
}

struct Programs {
    format: String,
    desk: Desk,
    right: Vec<String>,
    wrong: Vec<String>,
}

/// The name to run a program by. C++ with a `main` is compiled here, once for all the tests.
fn built(desk: &Desk, name: &str) -> String {
    let stem = name.strip_suffix(".cpp").filter(|_| desk.read(name).contains("main("));
    let Some(stem) = stem else { return name.to_owned() };
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "-w", name, "-o", stem]).current_dir(desk.path(""));
    assert!(compiler.status().unwrap().success(), "{name}");
    stem.to_owned()
}

fn programs_of(format: String) -> Programs {
    let desk = Desk::lasting(&format);
    desk.copy(&format!("{FOLDER}/{format}"), ".");
    let faults: Vec<Value> = serde_json::from_str(&desk.read("faults.json")).unwrap();
    let write = |fault: &Value| {
        let original = fault["of"].as_str().unwrap();
        let edits: Vec<[String; 2]> = serde_json::from_value(fault["edits"].clone()).unwrap();
        let source = edits.iter().fold(desk.read(original), |source, [old, new]| {
            assert!(source.contains(old), "{format}: {old}");
            source.replace(old, new)
        });
        let name = original.replace("right", fault["name"].as_str().unwrap());
        desk.write(&name, source);
        built(&desk, &name)
    };
    let wrong = faults.iter().map(write).collect();
    let names = ["right.cpp", "right.py", "right.js", "right.java"];
    let right = names.into_iter().filter(|name| desk.path(name).exists());
    let right = right.map(|name| built(&desk, name)).collect();
    Programs { format, right, wrong, desk }
}

static EVERY_PROBLEM: LazyLock<Vec<Programs>> = LazyLock::new(|| {
    let folders = fs::read_dir(repository(FOLDER)).unwrap();
    let names = folders.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names =
        names.filter(|name| wants_every_problem() || sample(SAMPLE, 2).any(|it| it == name));
    BTreeSet::from_iter(names).into_iter().map(programs_of).collect()
});

#[test]
fn stress_catches_every_wrong_program_with_a_small_legal_file() {
    if lacks(TOOLS) {
        return;
    }
    let mut sizes = Vec::new();
    for Programs { format, desk, wrong, .. } in &*EVERY_PROBLEM {
        for program in wrong {
            let flags = format!("--format {format} --seed 1 --out {program}.out");
            let report = desk
                .run(&format!("stress {program} {flags} --no-diagnosis --json"))
                .exits(1)
                .json();
            let saved = report["saved"].as_str().unwrap();
            desk.run(&format!("validate {saved} --format {format}")).exits(0);
            sizes.push(desk.read(saved).len());
        }
    }
    sizes.sort_unstable();
    let fewest = if wants_every_problem() {
        50
    } else if wants_all() {
        8
    } else {
        5
    };
    assert!(sizes.len() >= fewest && sizes[sizes.len() / 2] <= 60, "{sizes:?}");
}

#[test]
fn stress_accuses_no_right_program() {
    if lacks(TOOLS) {
        return;
    }
    for Programs { format, desk, right, .. } in &*EVERY_PROBLEM {
        for program in right {
            let flags = format!("--format {format} --seed 1 --duration 0.001 --json");
            let report = desk.run(&format!("stress {program} {flags}")).exits(0).json();
            assert!(report["input"].is_null(), "{format}, {program}: {report}");
            assert_ne!(report["cases"], 0, "{format}, {program}");
        }
    }
}

#[test]
fn the_default_suite_kills_every_wrong_program_untold() {
    if lacks(TOOLS) {
        return;
    }
    for Programs { format, desk, right, wrong } in &*EVERY_PROBLEM {
        desk.run(&format!("suite --format {format} --seed 1 --out tests --accepted {}", right[0]))
            .exits(0);
        let programs = wrong.join(" ");
        let grade = desk.run(&format!("suite --grade tests --json --wrong {programs}")).json();
        assert!(texts(&grade["wrong_answers"], "file").is_empty(), "{format}");
        let files = grade["files"].as_array().unwrap();
        let is_killed = |name: &str| {
            files.iter().any(|file| file["kills"].as_array().unwrap().contains(&name.into()))
        };
        let survivors: Vec<_> = wrong.iter().filter(|name| !is_killed(name)).collect();
        assert!(survivors.is_empty(), "{format}: {survivors:?}");
    }
}
