//! `suite` and `suite --grade`.

use mazeproof::Format;
use mazeproof_fuzz_gen::Fault;
use serde_json::{Value, json};

use crate::desk::{Desk, repository, texts};
use crate::tools::lacks;

#[test]
fn each_default_suite_is_small_legal_and_kills_every_fault_twice() {
    for format in Format::defaults() {
        let desk = Desk::new();
        let suite = desk
            .run(&format!("suite --format {} --seed 1 --out tests --json", format.name()))
            .exits(0)
            .json();
        assert!(suite["cases"].as_u64().unwrap() <= 300);
        for fault in Fault::of(format) {
            let killers =
                suite["files"].as_array().unwrap().iter().filter(|file| {
                    file["kills"].as_array().unwrap().contains(&fault.name().into())
                });
            assert!(killers.count() >= 2, "{}", fault.name());
        }
        desk.run("suite --grade tests").exits(0).says("0 wrong answers, 0 violations");
    }
}

#[test]
fn a_file_has_many_of_the_largest_cases_unless_only_answers_count() {
    for (tier, expected) in [("judge", 20..=100), ("answers", 1..=2)] {
        let line = format!("suite --format boj-4485 --seed 1 --tier {tier} --out tests --json");
        let suite = Desk::new().run(&line).exits(0).json();
        let files = suite["files"].as_array().unwrap().iter();
        let most = files.filter_map(|file| file["sizes"]["16384"].as_u64()).max().unwrap();
        assert!(expected.contains(&most), "{tier}: {most}");
    }
}

#[test]
fn every_layout_has_its_files_and_the_same_bytes_for_a_seed() {
    let desk = Desk::with_tiny_format();
    for (layout, names) in [
        ("plain", "01.in 02.ans"),
        ("oj", "test/01.in test/02.out"),
        ("luogu", "tests.zip"),
        ("hydro", "01.in 02.out config.yaml"),
        ("icpc-legacy", "data/sample/01.in data/secret/02.ans problem_statement/problem.en.tex"),
        (
            "icpc",
            "problem.yaml answer_validators/validate_answer.cpp submissions/accepted/reference.cpp",
        ),
    ] {
        let manifest = |jobs| {
            desk.run(&format!(
                "suite --format tiny.toml --seed 2 --layout {layout} --out tests --jobs {jobs}"
            ))
            .exits(0);
            desk.read("tests/manifest.json")
        };
        assert_eq!(manifest(1), manifest(3));
        assert!(names.split(' ').all(|name| desk.path("tests").join(name).is_file()), "{layout}");
    }
}

#[test]
fn a_folder_with_someones_work_is_left_alone() {
    let desk = Desk::with_tiny_format();
    desk.write("mine/01.in", "mine");
    desk.run("suite --format tiny.toml --out mine").exits(2).says("left as it is");
    desk.run("suite --format tiny.toml --out .").exits(2).says("left as it is");
    desk.run("suite --format tiny.toml --out tests").exits(0);
    desk.write("tests/01.in", "edited");
    desk.run("suite --format tiny.toml --out tests").exits(2).says("01.in has been edited");
    assert_eq!([desk.read("mine/01.in"), desk.read("tests/01.in")], ["mine", "edited"]);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 3);
}

#[test]
fn grading_finds_survivors_flipped_answers_and_illegal_files() {
    let desk = Desk::with_tiny_format();
    desk.write("tests/a.in", "2 2 1\nSD\n..\n0 0 0\n");
    desk.write("tests/a.ans", "YES\r\n");
    let grade = desk
        .run("suite --grade tests --format tiny.toml --json --report page.html")
        .exits(3)
        .json();
    assert!(
        texts(&grade["survivors"], "name").contains(&"rows-squared")
            && desk.read("page.html").contains("<svg class=\"maze\"")
    );
    for (name, input) in
        texts(&grade["survivors"], "name").into_iter().zip(texts(&grade["survivors"], "input"))
    {
        desk.write("killer.in", input);
        desk.run(&format!("verify killer.in --inject {name} --out {name}")).exits(1);
    }
    desk.write("tests/a.ans", "NO\n");
    desk.write("tests/deep/b.in", "2 2 50\nSD\n..\n0 0 0\n");
    desk.write("tests/deep/b.out", "NO\nNO\n");
    let grade = desk.run("suite --grade tests --format tiny.toml --json").exits(1).json();
    assert_eq!(texts(&grade["wrong_answers"], "file"), ["a.ans", "deep/b.out"]);
    assert_eq!(texts(&grade["violations"], "file"), ["deep/b.in"]);
}

#[test]
fn a_stored_suite_still_opens() {
    let desk = Desk::new();
    desk.copy("xtask/tests/stored/suite-v1", "tests");
    // Its symbols cannot be detected, so this passes only if the manifest's description is read.
    let grade = desk.run("suite --grade tests --json").json();
    let manifest: Value = desk.read("tests/manifest.json").parse().unwrap();
    assert_eq!(grade["cases"], manifest["cases"]);
    assert!(
        texts(&grade["wrong_answers"], "file").is_empty()
            && texts(&grade["violations"], "file").is_empty()
    );
    desk.write("same.toml", manifest["description"].as_str().unwrap());
    desk.run("suite --out tests --format same.toml").exits(0);
}

#[test]
fn a_wrong_program_is_killed_and_a_right_one_is_reported() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::with_tiny_format();
    desk.copy("examples/wrong.cpp", "my wrong.cpp");
    desk.run("suite --format tiny.toml --seed 1 --layout icpc --out first --wrong 'my wrong.cpp'")
        .exits(0);
    assert!(desk.path("first/submissions/wrong_answer/my_wrong.cpp").is_file());
    let suite = desk.run("suite --format tiny.toml --out second --wrong first/submissions/accepted/reference.cpp --json").exits(3).json();
    assert_eq!(texts(&suite["survivors"], "name"), ["reference.cpp"]);
}

/// Each is wrong on one of over 600 combinations that no fault hints at, or only by chance.
const NEEDLES: [&str; 3] =
    ["after_one_shape.cpp", "one_size_and_time.cpp", "intermittent_crash.cpp"];

#[test]
#[ignore = "slow; CI runs it"]
fn a_default_suite_kills_wrong_programs_that_it_was_not_told_of() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    for format in Format::defaults().into_iter().map(Format::name) {
        let desk = Desk::new();
        // In this tier they must die of their answers, not of being slow.
        desk.run(&format!("suite --format {format} --seed 1 --tier answers --out tests")).exits(0);
        let folder =
            std::fs::read_dir(repository(&format!("cli/tests/programs/wrong/{format}"))).unwrap();
        let programs = folder.map(|entry| entry.unwrap().path()).filter(|path| {
            path.extension().unwrap() != "h" && !NEEDLES.iter().any(|name| path.ends_with(name))
        });
        let programs = std::collections::BTreeSet::from_iter(programs);
        let output =
            desk.command("suite --grade tests --json --wrong").args(programs).output().unwrap();
        assert_eq!(
            texts(&crate::desk::Ran::from(output).exits(0).json()["survivors"], "name"),
            [""; 0]
        );
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_file_is_added_for_a_program_that_would_survive() {
    if lacks(&["g++"]) {
        return;
    }
    let needle = repository("cli/tests/programs/wrong/bone").join(NEEDLES[1]);
    let output = Desk::new()
        .command("suite --seed 1 --out tests --json --wrong")
        .arg(needle)
        .output()
        .unwrap();
    let suite = crate::desk::Ran::from(output).exits(0).json();
    assert_eq!(texts(&suite["files"], "purpose")[1], "kills one_size_and_time.cpp");
}

#[test]
fn a_fault_that_is_not_killed_stays_in_the_count() {
    let desk = Desk::new();
    let single =
        Format::rescue().description().replace("end-of-file", "single").replace("49]", "4]");
    desk.write("single.toml", single);
    let suite = desk.run("suite --format single.toml --seed 1 --out tests --json").exits(0).json();
    let total = desk.run("faults --format single.toml").stdout.lines().count();
    let killed = total - suite["inapplicable_faults"].as_array().unwrap().len();
    assert!(killed < total);
    assert_eq!(suite["planted_faults"], json!({"killed": killed, "total": total}));
    let figure = format!("kill {killed} of {total} planted faults");
    desk.run("suite --format single.toml --seed 1 --out tests")
        .says(&figure)
        .says("chosen to kill");
    desk.run("suite --grade tests").says(&figure);
}

#[test]
#[cfg(unix)]
fn programs_are_counted_apart_and_a_slow_one_is_not_called_wrong() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::with_tiny_format();
    desk.write("tests/a.in", "2 2 1\nSD\n..\n0 0 0\n");
    desk.write("tests/a.ans", "YES\n");
    for (name, body) in [("never-yes", "echo NO"), ("slow", "sleep 60; echo YES")] {
        desk.write(name, format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let grade =
        |flags| desk.run(&format!("suite --grade tests --format tiny.toml --json {flags}")).json();
    let (alone, both) = (grade(""), grade("--wrong never-yes slow"));
    assert_eq!(both["planted_faults"], alone["planted_faults"]);
    assert_eq!(both["programs"], json!({"killed": 1, "total": 2}));
    assert_eq!(both["only_too_slow"], json!(["slow"]));
}

#[test]
fn a_size_that_would_never_finish_is_refused() {
    let desk = Desk::new();
    for (format, sides, limit) in [
        (Format::bone(), ["[2, 6]", "[2, 20]"], "256 cells"),
        (Format::rescue(), ["49]", "4000]"], "4000000 cells"),
    ] {
        desk.write("large.toml", format.description().replace(sides[0], sides[1]));
        desk.run("suite --format large.toml --out tests").exits(2).says(limit);
    }
    assert!(!desk.path("tests").exists());
}
