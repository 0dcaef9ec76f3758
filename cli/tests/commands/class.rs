//! `grade`.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::desk::{Desk, repository, texts};
use crate::searches::source;
use crate::tools::lacks;

/// Small mazes, on which no right program is slow however busy the machine is.
const GRADE: &str = "grade class --format tiny.toml --seed 1 --duration 0.5";

fn class() -> Desk {
    let (desk, right) = (Desk::with_tiny_format(), source("countdown.c"));
    desk.write("class/ann/main.c", &right);
    desk.write("class/=bob.c", right.replace("gap > left", "gap >= left"));
    desk.write("class/cy, 迷.c", right.replace("gap > left", "left <= gap"));
    desk.write("class/di.c", "int main() { return }");
    desk.write("class/notes.txt", "");
    desk.write("class/.git/hook.py", "");
    desk
}

fn column<'a>(report: &'a Value, field: &str) -> Vec<&'a Value> {
    report["programs"].as_array().unwrap().iter().map(|program| &program[field]).collect()
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_class_is_marked_grouped_and_written_out() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = class();
    desk.write(
        "class/ed.c",
        "#include <stdio.h>\nint main() { getchar(); for (volatile int i = 0;; i++) {} }",
    );
    let command = format!("{GRADE} --time-limit 0.2 --csv marks.csv --pages pages --json");
    let report = desk.run(&command).exits(1).json();
    assert_eq!(texts(&report["programs"], "verdict"), ["WA", "AC", "WA", "CE", "TLE"], "{report}");
    assert_eq!(
        column(&report, "group"),
        [&json!(1), &Value::Null, &json!(1), &Value::Null, &Value::Null]
    );
    let scores: Vec<u64> =
        column(&report, "score").into_iter().map(|score| score.as_u64().unwrap()).collect();
    assert!(
        scores[0] < 100 && scores[0] == scores[2] && scores[1] == 100 && scores[3..] == [0, 0],
        "{scores:?}"
    );
    assert_eq!(
        (&report["programs"][0]["lines"][0]["line"], &report["skipped"]),
        (&json!(10), &json!(["class/notes.txt"]))
    );
    let csv = desk.read("marks.csv");
    assert!(
        csv.starts_with("\u{feff}program,verdict,score,")
            && csv.contains("\r\n\"class/cy, 迷.c\",WA,"),
        "{csv}"
    );
    assert_eq!(csv.lines().count(), 6);
    let (index, page) = (desk.read("pages/index.html"), desk.read("pages/001-class--bob.c.html"));
    assert!(index.contains("href=\"001-class--bob.c.html\"") && page.contains("gap &gt;= left"));
    assert!(desk.read("pages/005-class-ed.c.html").contains("for (volatile int i"));
    assert!(
        ["ann", "迷", "di.c", "href"]
            .iter()
            .all(|other| !page.contains(&format!("/{other}")) && !page.contains("href"))
    );
}

#[test]
fn only_our_own_unchanged_files_are_replaced() {
    if lacks(&["gcc"]) {
        return;
    }
    let (desk, command) =
        (class(), "grade class/di.c --format tiny.toml --csv marks.csv --pages pages");
    desk.copy("xtask/tests/stored/grades-v1", ".");
    desk.run(command).exits(1).says("0 of 1 program passed");
    desk.run(command).exits(1);
    desk.write("marks.csv", desk.read("marks.csv").replace("CE,0", "CE,50"));
    desk.run(command).exits(2).says("marks.csv was left as it is");
    desk.write("pages/mine.txt", "");
    desk.run("grade class --pages pages").exits(2).says("mine.txt");
    desk.run("grade class --pages class").exits(2).says("it holds");
    desk.run("grade class --csv class/di.c").exits(2);
    desk.run("grade nobody").exits(2).says("cannot read nobody");
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_that_cannot_be_written_does_not_cost_the_others() {
    if lacks(&["gcc"]) {
        return;
    }
    let (desk, command) = (class(), "grade class/di.c --format tiny.toml");
    let ran = desk.run(&format!("{command} --csv /dev/full --pages pages"));
    ran.exits(2).says("cannot write /dev/full").says("0 of 1 program passed");
    assert!(desk.read("pages/index.html").contains("di.c"));
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let ran = desk.command(&format!("{command} --json --csv marks.csv")).stdout(full).output();
    crate::desk::Ran::from(ran.unwrap()).exits(2).says("cannot write to standard output");
    assert!(desk.read("marks.csv").contains("di.c,CE,0"));
}

#[test]
fn the_teachers_tests_alone_decide() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = class();
    desk.write("tests/1.in", "2 2 2\nSD\n..\n0 0 0\n");
    desk.write("tests/1.ans", "NO\r\n");
    let report = desk.run("grade class --tests tests --json").exits(1).json();
    assert_eq!(texts(&report["programs"], "verdict"), ["AC", "AC", "AC", "CE"]);
    desk.write("tests/2.in", "3 3 4\nS..\n...\n..D\n0 0 0\n");
    let report = desk.run("grade class --tests tests --json").exits(1).json();
    assert_eq!(column(&report, "score"), [50, 100, 50, 0]);
    assert!(report["programs"][0]["input"].as_str().unwrap().starts_with("2 2 1\n"), "{report}");
    desk.write("tests/2.out", "NO\n");
    desk.run("grade class --tests tests").exits(2).says("2.out does not hold the right answers");
}

#[test]
fn a_program_that_cannot_be_run_does_not_stop_the_others() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = class();
    let report = desk
        .run("grade class/notes.txt class/ann --format tiny.toml --duration 0.5 --json")
        .exits(3)
        .json();
    assert_eq!(texts(&report["programs"], "verdict"), ["UNKNOWN", "AC"]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_shortest_hunt_still_meets_the_slowest_case() {
    if lacks(&["g++"]) {
        return;
    }
    let (desk, slow) = (Desk::new(), repository("cli/tests/programs/slow/rules_off.cpp"));
    let flags =
        format!("{} --flags=-DSLOWEST_NEVER_ENDS --seed 1 --duration 0.01 --json", slow.display());
    let graded = desk.run(&format!("grade {flags}")).exits(1).json();
    let alone = desk.run(&format!("stress {flags} --no-diagnosis")).exits(1).json();
    for report in [&graded["programs"][0], &alone] {
        assert_eq!(report["verdict"], "TLE", "{report}");
        assert!(report["input"].as_str().unwrap().starts_with("6 6 "), "{report}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn programs_that_fail_only_the_hunt_are_grouped_by_their_smallest_input() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.copy("cli/tests/programs/wrong/bone/bone.h", "bone.h");
    for (name, steps) in [("a", 40), ("b", 41), ("c", 40)] {
        let body = format!("while (read_case()) say(steps == {steps} || right_answer());");
        desk.write(&format!("{name}.cpp"), format!("#include \"bone.h\"\nint main() {{ {body} }}"));
    }
    let report = desk.run("grade a.cpp b.cpp c.cpp --seed 1 --duration 60 --json").exits(1).json();
    assert_eq!(column(&report, "group"), [&json!(1), &Value::Null, &json!(1)], "{report}");
}
