//! Programs for puzzles, whose input is a file and whose output a person reads.

use serde_json::Value;

use super::assert_warns;
use crate::desk::Desk;
use crate::tools::{lacks, sample};

/// A right program for `aoc-2022-12`, up to where it prints.
fn puzzle_search(desk: &Desk) -> String {
    desk.copy("cli/tests/programs/problems/aoc-2022-12/right.py", "right.py");
    desk.read("right.py").split("print(").next().unwrap().to_owned()
}

#[test]
#[ignore = "slow; CI runs it"]
fn another_number_of_the_output_does_not_hide_a_wrong_answer() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let search = puzzle_search(&desk);
    for (slip, verdict) in [("", "AC"), (" + (steps % 7 == 0)", "WA")] {
        let ending = format!(
            "steps = fewest_steps('S')\nprint('checksum', steps + steps % 7)\nprint('steps', steps{slip})\n"
        );
        desk.write("chatty.py", format!("{search}{ending}"));
        let line =
            "stress chatty.py --format aoc-2022-12 --seed 1 --duration 0.001 --no-diagnosis --json";
        assert_eq!(desk.run(line).json()["verdict"], verdict);
    }
}

#[test]
fn a_puzzles_answer_may_be_logged_and_a_wrong_one_is_told_which_part_is_asked() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let search = puzzle_search(&desk);
    for (printed, verdict, is_told) in sample(
        [
            ("'12:30:31', steps, file=sys.stderr", "UNKNOWN", false),
            ("'12:30:31', steps + 100, file=sys.stderr", "WA", true),
            ("'Part 1:', steps + 100", "WA", false),
        ],
        2,
    ) {
        let ending = format!("import sys\nsteps = fewest_steps('S')\nprint({printed})\n");
        let result = briefly(&desk, &format!("{search}{ending}"));
        assert_eq!(result["verdict"], verdict);
        assert_eq!(result["warnings"].to_string().contains("does not name that part"), is_told);
    }
}

/// `UNKNOWN` means that it has passed these few cases.
fn briefly(desk: &Desk, source: &str) -> Value {
    desk.write("day.py", source);
    desk.run("stress day.py --format aoc-2022-12 --seed 1 --cases 60 --no-diagnosis --json").json()
}

#[test]
fn a_program_gets_the_line_ends_that_it_needs() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let right = puzzle_search(&desk) + "print(fewest_steps('S'))\n";
    for (cut, need) in sample(
        [
            (r"split('\n')", "without the final line break"),
            (r"split('\r\n')[:-1]", "with Windows line ends,"),
            (r"split('\r\n')", "with Windows line ends and no final line break"),
        ],
        2,
    ) {
        let check = format!(
            "rows = open('input.txt', newline='').read().{cut}\nassert rows[1] and all(map(str.isalpha, rows))\n"
        );
        let report = briefly(&desk, &format!("{check}{right}"));
        assert_eq!(
            (&report["verdict"], &report["cases"]),
            (&"UNKNOWN".into(), &60.into()),
            "{report}"
        );
        assert_warns(&report, need);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_crash_counts_only_before_the_answer() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let search = puzzle_search(&desk) + "steps = fewest_steps('S')\n";
    let late = briefly(&desk, &format!("{search}print('Part 1:', steps)\nassert steps % 2\n"));
    assert_eq!((&late["verdict"], &late["cases"]), (&"UNKNOWN".into(), &60.into()), "{late}");
    assert_warns(&late, "after it had printed the right answer");
    for ending in [
        "assert steps % 2\nprint('Part 1:', steps)",
        "print('Part 1:', steps | 1)\nassert steps % 2",
    ] {
        assert_eq!(briefly(&desk, &format!("{search}{ending}\n"))["verdict"], "RE");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_hang_counts_only_before_the_answer_or_under_a_time_limit_of_the_users() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let puzzle = desk.run("problems --format aoc-2022-12").stdout;
    desk.write(
        "quick.toml",
        puzzle.replace("time_limit = 15", "time_limit = 1").replace("aoc-2022", "my"),
    );
    let search = puzzle_search(&desk) + "steps = fewest_steps('S')\n";
    let (answer, hang) = ("print('Part 1:', steps)\n", "while steps % 3 == 0: pass\n");
    for (ending, flags, verdict) in [
        ([answer, hang], "", "UNKNOWN"),
        ([answer, hang], "--time-limit 1", "TLE"),
        ([hang, answer], "", "TLE"),
        (["print('Part 1:', steps + (steps % 3 == 0))\n", hang], "", "TLE"),
    ] {
        desk.write("day.py", search.clone() + &ending.concat());
        let usual = "--format quick.toml --seed 1 --cases 60 --no-diagnosis --json";
        let report = desk.run(&format!("stress day.py {usual} {flags}")).json();
        assert_eq!(report["verdict"], verdict, "{report}");
        if verdict == "UNKNOWN" {
            assert_eq!(report["cases"], 60);
            assert_warns(&report, "after it had printed the right answer");
        }
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn an_answer_that_c_has_not_flushed_counts_though_a_crash_follows() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    let puzzle = "version = 2\nname = 'floor'\ninput = 'grid'\ninput_file = true\ncells.floor = '.'
        start = 'top-left'\nask = 'area'\noutput.part = 1\nlimits = { rows = 1, cols = [1, 9] }";
    desk.write("floor.toml", puzzle);
    let program = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        int main(void) { char row[10]; scanf("%9s", row); printf("%d\n", (int)strlen(row)); abort(); }"#;
    desk.write("a.c", program);
    let report =
        desk.run("stress a.c --format floor.toml --seed 1 --duration 0.1 --json").exits(0).json();
    assert_warns(&report, "after it had printed the right answer");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_gets_the_users_example_and_no_other_file() {
    if lacks(&["python3"]) {
        return;
    }
    let (desk, example) = (Desk::new(), "Sabq\nabcr\naccE\nacct\n");
    let right = puzzle_search(&desk) + "print(fewest_steps('S'))\n";
    desk.write("example.txt", example);
    desk.write("12.example", example);
    desk.write("latest.txt", "a secret\n");
    let checks = "assert open('example.txt').read().startswith('Sabq\\nabcr')\n";
    for source in sample(
        [
            format!("{checks}{right}"),
            format!("{checks}{}", right.replace("\"input.txt\"", "0")),
            format!("{}{right}", checks.replace("example.txt", "12.example")),
            right.replace("input.txt", "example.txt"),
        ],
        2,
    ) {
        let report = briefly(&desk, &source);
        assert_eq!(
            (&report["verdict"], &report["cases"]),
            (&"UNKNOWN".into(), &60.into()),
            "{report}"
        );
    }
    let prying = briefly(&desk, &format!("print(open('latest.txt').read())\n{right}"));
    assert!(prying["verdict"] == "RE" && !prying.to_string().contains("secret"), "{prying}");
    assert_eq!(desk.read("example.txt"), example);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_reads_from_its_authors_home_gets_its_line_and_a_fix() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let search = puzzle_search(&desk).replace("input.txt", "/home/ann/day12.txt");
    desk.write(
        "day.py",
        search.replace("steps[at] + 1", "steps[at] + 2") + "print(fewest_steps('S'))\n",
    );
    let report = desk.run("stress day.py --format aoc-2022-12 --seed 1 --json").exits(1).json();
    assert!(report["patch"].as_str().is_some_and(|it| it.contains("steps[at] + 1")), "{report}");
}
