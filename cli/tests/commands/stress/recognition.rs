//! With no `--format`, only a program that shows that it is for `bone` gets a verdict.

use std::os::unix::fs::PermissionsExt;

use super::{program, script_with_only};
use crate::desk::{Desk, Ran, texts};
use crate::tools::{lacks, sample};

#[track_caller]
fn assert_asks_for_the_problem(ran: Ran) -> Ran {
    let ran = ran.exits(2).says("--format bone");
    assert!(ran.stderr.starts_with("error: name the problem") && ran.stdout.is_empty(), "{ran:?}");
    ran
}

fn executable(desk: &Desk, name: &str, body: &str) {
    let binary = shell_words::quote(env!("CARGO_BIN_EXE_mazeproof"));
    desk.write(name, format!("#!/bin/sh\nsolve() {{ {binary} solve \"$@\"; }}\n{body}\n"));
    std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

/// A class's scripts may start no tool by its path unless it is granted.
fn with_the_solver(desk: &Desk, line: &str) -> Ran {
    desk.command(line).args(["--allow", env!("CARGO_BIN_EXE_mazeproof")]).output().unwrap().into()
}

#[test]
fn a_program_for_no_built_in_problem_gets_no_verdict_and_no_line() {
    if lacks(&["python3"]) {
        return;
    }
    let (desk, path) = (Desk::new(), program("correct/another_problem.py"));
    let ran = desk.run(&format!("stress {path} --json --report r.html"));
    assert_asks_for_the_problem(ran).says("No built-in problem");
    assert!(!desk.path("mazeproof-out").exists() && !desk.path("r.html").exists());
}

#[test]
fn a_function_is_told_its_problem_and_gets_no_compile_error() {
    let desk = Desk::new();
    for (name, source, advice) in [
        (
            "a.cpp",
            "class Solution { int numIslands(vector<vector<char>> g) {} };",
            "--format leetcode-200`",
        ),
        ("b.rs", "impl Solution { fn oranges_rotting() { spread() } }", "--format leetcode-994`"),
        ("c.cpp", "class Solution { int twoSum(vector<int> all) {} };", "No built-in problem"),
    ] {
        desk.write(name, source);
        for command in ["stress", "grade"] {
            assert_asks_for_the_problem(desk.run(&format!("{command} {name}"))).says(advice);
        }
    }
    desk.write("d.rs", "fn shortest_path() {}\nfn main() { std::io::stdin() }");
    desk.run("stress d.rs").exits(1).says("CE");
}

#[test]
fn a_program_for_another_built_in_problem_is_told_which() {
    for name in sample(["cses-1193", "atc001-a", "hdu-2102", "escape"], 2) {
        let ran = script_with_only(&Desk::new(), &format!("solve --format {name}"), "");
        assert_asks_for_the_problem(ran).says(&format!("small cases of {name},"));
    }
}

#[test]
fn a_program_may_need_more_memory_for_its_own_problem_than_bone_allows() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.copy("cli/tests/programs/problems/boj-2178/right.cpp", "a.cpp");
    let table = "#include <vector>\nstd::vector<char> large_table(40 << 20, 1);\n";
    desk.write("a.cpp", desk.read("a.cpp") + table);
    assert_asks_for_the_problem(desk.run("stress a.cpp")).says("small cases of boj-2178,");
}

#[test]
fn the_same_words_are_no_evidence() {
    let as_often_as_the_first_number = "read count rest; yes NO | head -n $count";
    for body in
        sample(["echo NO", "echo YES; echo 0", "yes No", as_often_as_the_first_number, "true"], 2)
    {
        assert_asks_for_the_problem(script_with_only(&Desk::new(), body, ""))
            .says("No built-in problem");
    }
}

#[test]
fn a_wrong_program_for_bone_needs_no_flag() {
    for (body, verdict) in sample(
        [
            ("solve | sed s/YES/Yes/", "WA"),
            ("solve | sed s/YES/NO/", "WA"),
            ("solve | sed 's/^/Case: /'", "WA"),
            ("solve | sed 1q", "WA"),
            ("solve; yes NO", "OLE"),
            ("solve | grep NO", "RE"),
        ],
        2,
    ) {
        let report = script_with_only(&Desk::new(), body, "--json").exits(1).json();
        assert_eq!(report["verdict"], verdict, "{body}");
    }
}

#[test]
fn a_source_that_quotes_bones_symbols_gets_its_line_though_it_never_answers() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", "START, DOOR, WALL = 'S', 'D', 'X'\nprint('YES' if input()[99] else 'NO')");
    let report = desk.run("stress a.py --no-diagnosis --json").exits(1).json();
    assert_eq!((&report["verdict"], &report["lines"][0]["line"]), (&"RE".into(), &2.into()));
}

#[test]
fn no_other_command_judges_on_a_guess() {
    let desk = Desk::new();
    for name in ["ann", "bob"] {
        executable(&desk, name, "solve --format boj-2178");
    }
    let before = desk.contents();
    for line in [
        "grade ann bob --csv marks.csv --pages pages",
        "audit ann",
        "suite --out tests --accepted ann",
        "suite --out tests --wrong ann",
    ] {
        assert_asks_for_the_problem(with_the_solver(&desk, line))
            .says("ann passes the small cases of boj-2178,");
        assert!(desk.contents() == before, "{line}");
    }
}

#[test]
fn a_broken_program_does_not_stop_a_class_for_bone() {
    let desk = Desk::new();
    executable(&desk, "ann", "exit 1");
    executable(&desk, "bob", "solve | sed s/YES/NO/");
    let report =
        with_the_solver(&desk, "grade ann bob --seed 1 --duration 0.1 --json").exits(1).json();
    assert_eq!(texts(&report["programs"], "verdict"), ["RE", "WA"]);
}
