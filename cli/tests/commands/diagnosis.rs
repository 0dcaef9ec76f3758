//! The lines that `stress` names, and the fixes that it offers.
#![cfg(unix)]

use std::process::Command;

use mazeproof_judge::Language;
use mazeproof_judge::instrument::Source;
use serde_json::{Value, json};

use crate::desk::{Desk, repository};
use crate::searches::{lacks_a_language, with_edit};
use crate::tools::{lacks, sample};

fn stress(desk: &Desk, name: &str, flags: &str) -> Value {
    desk.run(&format!("stress {name} --seed 1 --json {flags}")).exits(1).json()
}

/// The file, once `patch` has applied the fix to it.
fn patched(desk: &Desk, name: &str, report: &Value) -> Vec<u8> {
    desk.write(
        "fix.diff",
        report["patch"].as_str().unwrap_or_else(|| panic!("no fix in {report}")),
    );
    let status = Command::new("patch")
        .args(["-p0", "-s", "-i", "fix.diff"])
        .current_dir(desk.path(""))
        .status();
    assert!(status.unwrap().success(), "{report}");
    std::fs::read(desk.path(name)).unwrap()
}

#[test]
fn the_faulty_line_comes_first_and_the_fix_undoes_the_fault() {
    if lacks_a_language() || lacks(&["patch"]) {
        return;
    }
    let faults = [
        ("macros.cpp", "t + FAR(p) <= K", "t + FAR(p) < K"),
        ("structs.c", "return made == moves", "return made <= moves"),
        ("Points.java", "far > left", "far >= left"),
        ("tuples.py", "len(free) < left", "len(free) <= left"),
    ];
    for (name, right, wrong) in sample(faults, 3) {
        let (desk, line) = with_edit(name, right, wrong);
        let faulty = desk.read(name);
        let report = stress(&desk, name, "");
        assert_eq!(
            (&report["lines"][0]["line"], desk.read(name)),
            (&json!(line), faulty),
            "{report}"
        );
        assert_eq!(
            patched(&desk, name, &report),
            crate::searches::source(name).as_bytes(),
            "{report}"
        );
    }
}

/// A folder with a program of `tests/programs/lines` in which `right` is changed to `wrong`, the
/// program's name, and the line of the change.
fn with_a_slip(program: &str, right: &str, wrong: &str) -> (Desk, String, usize) {
    let source =
        std::fs::read_to_string(repository("cli/tests/programs/lines").join(program)).unwrap();
    let [right, wrong] = [right, wrong].map(|it| it.replace("\\n", "\n"));
    let (desk, name) = (Desk::new(), program.rsplit('/').next().unwrap().to_owned());
    desk.write(&name, source.replacen(&right, &wrong, 1));
    (desk, name, 1 + source[..source.find(&right).unwrap()].matches('\n').count())
}

#[test]
#[ignore = "slow; CI runs it"]
fn each_kind_of_slip_gets_its_line_and_a_fix_that_holds() {
    if lacks(&["gcc", "g++", "node", "python3", "patch"]) {
        return;
    }
    for row in include_str!("../programs/lines/faults.tsv").lines().skip(1) {
        let [kind, program, format, right, wrong] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let (desk, name, line) = with_a_slip(program, right, wrong);
        // Some slips hang, and a script would be given several seconds for each run.
        let limit =
            if ["a missing guard", "indentation"].contains(&kind) { "--time-limit 1" } else { "" };
        let report = stress(&desk, &name, &format!("--format {format} {limit}"));
        let lines = report["lines"].as_array().unwrap();
        assert_eq!(
            (&lines[0]["line"], &lines[0]["sureness"], lines.len()),
            (&json!(line), &json!("likely"), 3),
            "{kind}: {report}"
        );
        patched(&desk, &name, &report);
        // The saved failure comes first, and then other cases than the fix has seen.
        let again = desk
            .run(&format!("stress {name} --format {format} --seed 9 --cases 300 --json"))
            .exits(3)
            .json();
        assert_eq!(
            (&again["replayed"], &again["cases"]),
            (&json!(1), &json!(300)),
            "{kind}: {again}"
        );
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_programs_own_tables_show_where_it_goes_wrong() {
    if lacks(&["python3"]) {
        return;
    }
    let (desk, name, _) = with_a_slip("steps.py", "r < 0 or c < 0", "r < 0 or c < 1");
    let misstep = &stress(&desk, &name, "--format boj-2178")["misstep"];
    assert_eq!(misstep["cell"][1], 0, "{misstep}");
    assert!(misstep["why"].as_str().unwrap().ends_with("0] is refused on line 15"), "{misstep}");

    let (desk, name, _) = with_a_slip("steps.py", "popleft", "pop");
    desk.run(&format!("stress {name} --format boj-2178 --seed 1"))
        .exits(1)
        .says("] is reached at distance");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_fault_that_no_edit_mends_is_still_found() {
    if lacks(&["python3"]) {
        return;
    }
    let guard = "if r < 0 or c < 0 or r >= rows or c >= cols:";
    let slip = format!(
        "if (r * 7 + c * 3) % 5 == 4 and way % 2 or (r * 5 + c) % 7 == 3 or r + c == 9:\n            continue\n        {guard}"
    );
    let (desk, name, line) = with_a_slip(
        "steps.py",
        guard,
        &slip.replace("continue", "r = r - r // 2; c = c - c // 2; c = min(c, 1)"),
    );
    let report = stress(&desk, &name, "--format boj-2178");
    assert!([line, line + 1].map(|it| json!(it)).contains(&report["lines"][0]["line"]), "{report}");
}

/// A folder with `own.toml`, a problem that only a reference can answer.
fn with_no_rule([floor, other]: [&str; 2], [rows, cols]: [[usize; 2]; 2]) -> Desk {
    let desk = Desk::new();
    desk.write("own.toml", format!("version = 2\nname = \"own\"\ninput = \"rows cols / grid\"\ncells = {{ floor = \"{floor}\", other = \"{other}\" }}\nask = \"reference\"\nlimits = {{ rows = {rows:?}, cols = {cols:?} }}\n"));
    desk
}

/// The report on a program in which `right` is changed to `wrong`, and the line of the change. The
/// unchanged program is the reference, on grids of `.` and `#` with sides up to `side`.
fn against_itself(name: &str, [right, wrong]: [&str; 2], side: usize) -> (Value, Value) {
    let desk = with_no_rule([".", "#"], [[1, side]; 2]);
    let source =
        std::fs::read_to_string(repository("cli/tests/programs/lines").join(name)).unwrap();
    desk.write(&format!("right-{name}"), &source);
    desk.write(name, source.replace(right, wrong));
    let line = 1 + source[..source.find(right).unwrap()].matches('\n').count();
    (stress(&desk, name, &format!("--format own.toml --reference right-{name}")), json!(line))
}

#[test]
fn a_product_that_overflows_on_large_grids_alone_gets_its_fix() {
    if lacks(&["gcc"]) {
        return;
    }
    let (report, line) = against_itself("pairs.c", ["1LL * cells", "cells"], 300);
    assert_eq!(report["lines"][0]["line"], line, "{report}");
    assert!(report["patch"].as_str().unwrap().contains("1LL * cells"), "{report}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_sum_that_outgrows_its_type_is_blamed_where_it_is_declared() {
    if lacks(&["javac"]) {
        return;
    }
    let (report, line) = against_itself("Worth.java", ["long total", "int total"], 80);
    assert_eq!(report["lines"][0]["line"], line, "{report}");
    assert!(report["patch"].as_str().unwrap().contains("+        long total = 0;"), "{report}");
}

#[test]
fn edits_that_share_a_process_see_nothing_of_each_other() {
    if lacks(&["python3"]) {
        return;
    }
    // It closes both of its descriptors, and takes a built-in name for itself.
    let (desk, name, line) = with_a_slip("closing.py", "r < rows", "r < rows - 1");
    let report = stress(&desk, &name, "--format boj-2178");
    assert_eq!(report["lines"][0]["line"], line, "{report}");
    assert!(report["patch"].as_str().unwrap().contains("+        if 0 <= r <"), "{report}");
}

#[test]
fn a_value_that_several_lines_make_up_for_is_blamed_where_it_is_computed() {
    let source =
        b"k = int(input())\nfar = k * k - 1\nnear = k\nprint(far, near)\nfar = 0\nprint(far)\n";
    let source = Source::parse(Language::Python, source).unwrap();
    assert_eq!(Vec::from_iter(source.origins_of_values(4)), [2]);
    assert!([1, 2, 6, 7].iter().all(|&line| source.origins_of_values(line).is_empty()));
}

#[test]
#[ignore = "slow; CI runs it"]
fn an_edit_that_mends_by_a_slower_method_is_no_fix() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("rook.toml", include_str!("../programs/lines/rook.toml"));
    desk.write("rook.py", include_str!("../programs/lines/rook.py"));
    let report = stress(&desk, "rook.py", "--format rook.toml");
    let patch = report["patch"].as_str().unwrap_or_else(|| panic!("{report}"));
    // `continue` scans whole lines, and a wider test queues a cell once for each best route.
    assert!(patch.contains("+            elif moves[r][c] "), "{patch}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_search_that_never_ends_gets_its_line_though_no_maze_is_tiny() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = with_no_rule([".", "#"], [[5, 6]; 2]);
    let program = |step: &str| {
        format!(
            "#include <stdio.h>\nchar s[9][9];\nint main() {{\nvolatile int c = 0;\nscanf(\"%*d %*d %s\", s[0]);\nwhile (s[0][c] == '.')\nc += {step};\nprintf(\"%d\\n\", c);\n}}\n"
        )
    };
    desk.write("right.c", program("1"));
    desk.write("wrong.c", program("0"));
    let report = stress(&desk, "wrong.c", "--format own.toml --reference right.c --time-limit 0.3");
    assert_eq!(
        (&report["verdict"], &report["lines"][0]["line"]),
        (&json!("TLE"), &json!(7)),
        "{report}"
    );
}

/// The report on a C program that counts the floor, but for a slip on line 7. `more` comes after its loop,
/// and after that of its reference.
fn on_a_count_of_the_floor(more: [&str; 2]) -> String {
    let desk = with_no_rule([".", "#"], [[1, 200]; 2]);
    let program = |first: usize, more: &str| {
        format!(
            "#include <stdio.h>\n#include <time.h>\nchar s[201];\nint main() {{\nint n, m, count = 0;\nscanf(\"%d %d\", &n, &m);\n\
             for (int r = {first}; r < n; r++) {{\nscanf(\"%s\", s);\nfor (int c = 0; c < m; c++) count += s[c] == '.';\n}}\n\
             {more}\nprintf(\"%d\\n\", count);\n}}\n"
        )
    };
    desk.write("right.c", program(0, more[1]));
    desk.write("wrong.c", program(1, more[0]));
    let line = "stress wrong.c --format own.toml --reference right.c --seed 1";
    desk.run(line).exits(1).says("With this edit it passes").stdout
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_fix_is_spared_the_largest_cases_only_if_they_would_take_long() {
    if lacks(&["gcc"]) {
        return;
    }
    let slow = "if (n == 100 && m == 100) while (clock() < CLOCKS_PER_SEC / 4) {}";
    let slow_on_top = "if (n == 200 && m == 200) while (clock() < CLOCKS_PER_SEC) {}";
    for (more, is_spared) in [(["", ""], false), ([slow, slow], true), (["", slow_on_top], true)] {
        let report = on_a_count_of_the_floor(more);
        assert_eq!(report.contains("the largest were left out"), is_spared, "{report}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_read_outside_a_vector_fails_where_the_judge_has_sanitizers() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "a.cpp",
        "class Solution { public: int maxAreaOfIsland(vector<vector<int>>& grid) {
        return grid[0][0] + (grid[0][1] == 123456789); } };",
    );
    let report = stress(&desk, "a.cpp", "--format leetcode-695 --no-diagnosis");
    assert_eq!(
        (&report["verdict"], &report["lines"][0]["line"]),
        (&json!("RE"), &json!(2)),
        "{report}"
    );
}

#[test]
fn feedback_finds_a_fault_behind_several_rare_tests() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = with_no_rule(["a", "bcdefg"], [[1, 1], [6, 6]]);
    let program = |body: &str| {
        format!(
            "#include <stdio.h>\nchar s[9];\nint main() {{\nscanf(\"%*d %*d %s\", s);\n{body}\nputs(\"0\");\n}}\n"
        )
    };
    let tests: String =
        "gcfbed".chars().enumerate().map(|(at, it)| format!("if (s[{at}] == '{it}')\n")).collect();
    desk.write("right.c", program(""));
    desk.write("wrong.c", program(&format!("{tests}puts(\"1\");")));
    let report = stress(
        &desk,
        "wrong.c",
        "--format own.toml --reference right.c --no-diagnosis --duration 200",
    );
    assert_eq!(report["input"], "1 6\ngcfbed\n");
    assert!(report["kinds"]["learnt"].as_u64().unwrap() < 7_u64.pow(6) / 20, "{report}");
}

#[test]
fn a_suspect_needs_its_device_in_the_source() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = crate::searches::source("countdown.c");
    let unmarking = source.lines().find(|it| it.contains("= '.';")).unwrap();
    let (desk, _) = with_edit("countdown.c", unmarking, "");
    assert_eq!(
        stress(&desk, "countdown.c", "--no-diagnosis")["suspects"],
        json!(["never-unmarks"])
    );
}

#[test]
fn a_fix_keeps_the_line_ends_and_the_encoding() {
    if lacks(&["gcc", "patch"]) {
        return;
    }
    let saved = |source: String| {
        let text =
            source.replace('\n', "\r\n").replace("return left == 0;", "return left == 0; /* @ */");
        text.trim_end()
            .bytes()
            .map(|byte| if byte == b'@' { 0xe9 } else { byte })
            .collect::<Vec<u8>>()
    };
    let (desk, _) = with_edit("countdown.c", "gap > left", "gap >= left");
    desk.write("my maze.c", saved(desk.read("countdown.c")));
    let report = stress(&desk, "'my maze.c'", "");
    assert_eq!(patched(&desk, "my maze.c", &report), saved(crate::searches::source("countdown.c")));
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_search_of_another_problem_gets_its_line() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.copy("cli/tests/programs/problems/boj-1600/right.cpp", "horse.cpp");
    let right = desk.read("horse.cpp");
    desk.write("horse.cpp", right.replace("at.moves + 1", "at.moves + 2"));
    let report = stress(&desk, "horse.cpp", "--format boj-1600 --report page.html");
    assert!(report["lines"][0]["text"].as_str().unwrap().contains("at.moves + 2"), "{report}");
    assert!(desk.read("page.html").contains("class=\"noted bad\""));
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_path_behind_a_wrong_yes_is_shown() {
    if lacks(&["g++"]) {
        return;
    }
    let (desk, _) = with_edit("textbook.cpp", "        maze[si][sj] = 'X';\n", "");
    let walked = &stress(&desk, "textbook.cpp", "")["walked"];
    let step = walked["step"].as_u64().unwrap() as usize;
    assert_eq!(walked["path"][step], walked["path"][0], "{walked}");
    assert!(walked["why"].as_str().unwrap().contains("comes back to"));
}

#[test]
fn no_suspect_is_named_against_the_evidence() {
    if lacks(&["gcc"]) {
        return;
    }
    let moves = "    if (y > 0 && field[y - 1][x] != 'X') done = walk(left - 1, x, y - 1);\n";
    let only_down_and_right = with_edit("countdown.c", moves, "").0;
    only_down_and_right
        .write("countdown.c", only_down_and_right.read("countdown.c").replace("x > 0", "0"));
    for (desk, suspects) in [
        (with_edit("countdown.c", "spaces = 0;", "spaces = 0; puts(\"NO\");").0, json!([])),
        (with_edit("countdown.c", "return left == 0", "return 0").0, json!(["never-yes"])),
        (only_down_and_right, json!([])),
    ] {
        let report = stress(&desk, "countdown.c", "--no-diagnosis");
        assert_eq!((&report["suspects"], &report["lines"]), (&suspects, &json!([])), "{report}");
    }
}
