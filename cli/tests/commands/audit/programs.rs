//! `audit PROGRAM`.

use mazeproof::Cell;
use mazeproof_solver::check_path;
use serde_json::Value;

use super::case_in;
use crate::desk::{Desk, Ran, repository};
use crate::searches::{faults, lacks_a_language, right_programs, source, with_edit};
use crate::tools::sample;

/// The proofs for larger mazes would take most of the time.
const UP_TO_4: &str = "--rows 2..4 --cols 2..4";

fn audit(desk: &Desk, name: &str, flags: &str) -> Ran {
    desk.run(&format!("audit {name} --seed 1 --json {flags}"))
}

fn guards<'a>(report: &'a Value, verdict: &'a str) -> impl Iterator<Item = &'a Value> {
    report["guards"].as_array().unwrap().iter().filter(move |guard| guard["verdict"] == verdict)
}

/// The lines that are said to lose an answer, after a check of every path that is shown.
fn blamed(report: &Value) -> Vec<u64> {
    for guard in guards(report, "unsound") {
        let pairs: Vec<[usize; 2]> = serde_json::from_value(guard["path"].clone()).unwrap();
        let path: Vec<Cell> = pairs.into_iter().map(|[row, col]| Cell::new(row, col)).collect();
        assert_eq!(check_path(&case_in(&guard["input"]), &path), Ok(()), "{guard}");
    }
    let harmful = guards(report, "unsound").filter(|guard| guard["changes_answer"] == true);
    harmful.map(|guard| guard["line"].as_u64().unwrap()).collect()
}

#[test]
fn every_right_program_is_followed_and_none_is_blamed() {
    if lacks_a_language() {
        return;
    }
    for name in right_programs() {
        let desk = with_edit(&name, "", "").0;
        let before = desk.contents();
        let report = audit(&desk, &name, UP_TO_4).exits(0).json();
        assert!(guards(&report, "sound").count() > 0 && blamed(&report).is_empty(), "{report}");
        let harmless: Vec<_> = guards(&report, "unsound").map(|guard| &guard["line"]).collect();
        assert_eq!(harmless, if name == "symmetry.cpp" { &[13][..] } else { &[] }, "{report}");
        assert_eq!(desk.contents(), before);
    }
}

#[test]
fn a_faulty_guard_is_blamed_and_no_other_line_is() {
    if lacks_a_language() {
        return;
    }
    for [name, kind, right, wrong] in faults() {
        let (desk, line) = with_edit(&name, &right, &wrong);
        let report = audit(&desk, &name, UP_TO_4).exits(1).json();
        let expected = if kind == "guard" { vec![line] } else { Vec::new() };
        assert_eq!(blamed(&report), expected, "{wrong}: {report}");
    }
}

#[test]
fn the_textbook_guards_are_proved_under_any_names() {
    if lacks_a_language() {
        return;
    }
    for (name, readings) in sample(
        [
            ("textbook.cpp", ["manhattan > remaining || (remaining - manhattan) & 1", "t >= open"]),
            ("countdown.c", ["(remaining - manhattan) % 2 != 0", "t >= open"]),
            ("nested.py", ["manhattan > remaining || (remaining - manhattan) & 1", "t >= open"]),
        ],
        3,
    ) {
        let report = audit(&with_edit(name, "", "").0, name, "").exits(0).json();
        for reading in readings {
            assert!(
                guards(&report, "sound").any(|guard| guard["reads_as"] == reading),
                "{reading}: {report}"
            );
        }
    }
}

#[test]
fn a_guard_that_is_wrong_on_one_state_is_refuted() {
    if lacks_a_language() {
        return;
    }
    let rare = "if (n == 6 && m == 6 && T == 23) { if (si == 2 && sj == 3 && di == 5 && dj == 5 && wall == 7) \
                { puts(\"NO\"); continue; } } if (n * m < 0)";
    let (desk, line) = with_edit("textbook.cpp", "if (n * m < 0)", rare);
    let report = audit(&desk, "textbook.cpp", "").exits(1).json();
    assert_eq!(blamed(&report), [line], "{report}");
    let maze = case_in(&guards(&report, "unsound").next().unwrap()["input"]).maze;
    assert_eq!(
        (maze.start(), maze.door(), maze.wall_count()),
        (Cell::new(1, 2), Cell::new(4, 4), 7)
    );
}

#[test]
fn a_test_of_the_time_above_that_of_the_door_is_blamed() {
    if lacks_a_language() {
        return;
    }
    let door = "if (gap == 0) return";
    let (desk, line) = with_edit("countdown.c", door, &format!("if (left <= 0) return 0;\n{door}"));
    assert_eq!(blamed(&audit(&desk, "countdown.c", UP_TO_4).exits(1).json()), [line]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn another_format_is_followed_one_case_at_a_time() {
    if lacks_a_language() {
        return;
    }
    let (desk, line) = with_edit("countdown.c", "gap > left", "gap >= left");
    desk.copy("examples/formats/bone-single.toml", "single.toml");
    assert_eq!(
        blamed(
            &audit(&desk, "countdown.c", &format!("--format single.toml {UP_TO_4}"))
                .exits(1)
                .json()
        ),
        [line]
    );
}

/// The audit of a program of `tests/programs/guards`, with `right` changed to `wrong`, and that line.
fn audit_of_guards(name: &str, [right, wrong]: [&str; 2]) -> (Ran, u64) {
    let (desk, path) = (Desk::new(), repository("cli/tests/programs/guards").join(name));
    let text = std::fs::read_to_string(path).unwrap();
    desk.write(name, text.replacen(right, wrong, 1));
    (
        audit(&desk, name, UP_TO_4),
        1 + text[..text.find(right).unwrap()].matches('\n').count() as u64,
    )
}

#[test]
fn guards_that_look_into_the_grid_are_read_and_proved() {
    if lacks_a_language() {
        return;
    }
    for (name, lines) in sample(
        [("looks.cpp", &[24, 25, 26][..]), ("looks.py", &[20, 22, 27]), ("Looks.java", &[21])],
        3,
    ) {
        let report = audit_of_guards(name, ["", ""]).0.exits(0).json();
        let is_read =
            |guard: &&Value| guard["reads_as"].as_str().is_some_and(|it| it.contains("free("));
        let proved: Vec<_> = guards(&report, "sound")
            .filter(is_read)
            .map(|guard| guard["line"].as_u64().unwrap())
            .collect();
        assert_eq!(proved, lines, "{report}");
    }
    // It is wrong only with a long way to go, in one width.
    let rare = ["exits == 0", "exits == (m == 4 && left == 15 && ex == 1 && ey == 1 ? 2 : 0)"];
    let (ran, line) = audit_of_guards("looks.cpp", rare);
    assert_eq!(blamed(&ran.exits(1).json()), [line]);
}

#[test]
fn a_search_with_its_own_stack_or_a_bitboard_has_its_guards_judged() {
    if lacks_a_language() {
        return;
    }
    let edits = [
        ("stack.cpp", ["gap > left", "gap >= left + (gap < 3)"], false),
        ("bitboard.c", ["(open) < left", "(open) <= left"], true),
        ("generator.py", ["gap > left", "gap >= left + (gap < 3)"], false),
    ];
    for (name, edit, is_followed) in sample(edits, 3) {
        let right = audit_of_guards(name, ["", ""]).0.exits(0).json();
        assert!(right["search_followed"] == is_followed && blamed(&right).is_empty(), "{right}");
        let (ran, line) = audit_of_guards(name, edit);
        assert_eq!(blamed(&ran.exits(1).json()), [line], "{name}");
    }
    // Without the test of the marks it would say YES more often, and wrongly too.
    let report = audit_of_guards("stack.cpp", ["top.seen | bit", "seen |= bit"]).0.exits(1).json();
    assert!(blamed(&report).is_empty() && report["wrong_answer"].is_object(), "{report}");
}

#[test]
fn what_cannot_be_followed_is_undecided() {
    if lacks_a_language() {
        return;
    }
    let knows_its_copy = source("nested.py")
        .replace("    seen = {", "    if '_mp' in globals():\n        return False\n    seen = {");
    for (name, text, reason) in [
        ("loop.py", "for _ in open(0): pass".to_owned(), "`stress` finds a small input"),
        ("nested.py", knows_its_copy, "answers differently"),
        (
            "endless.c",
            source("countdown.c").replace("int gap =", "for (;;) puts(\"\"); int gap ="),
            "wrote too much",
        ),
        (
            "deep.py",
            format!("x = {}1{}", "[(".repeat(90), ",)] + []".repeat(90)) + &" + []".repeat(200),
            "nested too deeply",
        ),
        ("main.rs", "fn main() {}".to_owned(), "only C, C++, Java and Python"),
    ] {
        let desk = Desk::new();
        desk.write(name, text);
        let flags = format!("{UP_TO_4} --format bone");
        let report = audit(&desk, name, &flags).exits(3).says(reason).json();
        assert!(report["search_followed"] == false && report["guards"] == serde_json::json!([]));
    }
}

#[test]
fn the_page_shows_the_source_as_text_with_its_lines_marked() {
    if lacks_a_language() {
        return;
    }
    let (desk, _) =
        with_edit("countdown.c", "gap > left) return 0;", "gap >= left) return 0; /* <script> */");
    desk.run(&format!("audit countdown.c {UP_TO_4} --report page.html")).exits(1);
    let page = desk.read("page.html");
    assert!(
        page.contains("audit: countdown.c")
            && page.contains("&lt;script&gt;")
            && !page.contains("<script")
    );
    assert_eq!(page.matches("class=\"noted bad\"").count(), 1);
    desk.run("audit countdown.c --report countdown.c").exits(2);
    desk.run("audit countdown.c --rule t").exits(2);
    desk.run("audit missing.c").exits(2).says("cannot read missing.c");
}
