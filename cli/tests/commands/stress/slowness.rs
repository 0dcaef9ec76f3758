//! A time verdict names the kind of case that is slow, and the rule that would cut it.

use super::{FLOOR, assert_warns, program, script, text};
use crate::desk::{Desk, Ran};
use crate::tools::{lacks, sample};

const RULES: [(&str, &str); 2] = [("NO_PARITY", "parity test"), ("NO_COUNT", "Counting the cells")];

fn stress(macros: &str, flags: &str) -> Ran {
    let path = program("slow/rules_off.cpp");
    Desk::new()
        .run(&format!("stress {path} --flags '{macros}' --seed 1 --no-diagnosis --json {flags}"))
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_dfs_within_the_limit_is_told_just_the_rule_that_it_lacks() {
    if lacks(&["g++"]) {
        return;
    }
    for missing in sample(["NO_PARITY", "NO_COUNT", "NOTHING"], 3) {
        let report =
            stress(&format!("-D{missing}"), &format!("{FLOOR} --time-limit 60")).exits(0).json();
        assert_warns(&report, "slowest case");
        for (switch, rule) in RULES {
            assert_eq!(
                report["warnings"].to_string().contains(rule),
                switch == missing,
                "{report}"
            );
        }
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_time_out_on_an_open_maze_is_found_in_a_short_hunt_and_explained() {
    if lacks(&["g++"]) {
        return;
    }
    let report = stress("-DNO_COUNT -DENDLESS", FLOOR).exits(1).json();
    assert_eq!(report["verdict"], "TLE");
    assert!(text(&report, "input").starts_with("6 6 "));
    let explanations = report["explanations"].to_string();
    assert!(explanations.contains(RULES[1].1) && !explanations.contains(RULES[0].1), "{report}");
}

#[test]
fn a_dfs_without_the_parity_test_is_too_slow_over_a_file() {
    if lacks(&["g++"]) {
        return;
    }
    let report = stress("-DNO_PARITY", &format!("{FLOOR} --time-limit 0.7")).exits(1).json();
    assert_eq!(report["verdict"], "TLE");
    assert!(report["explanations"].to_string().contains(RULES[0].1), "{report}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_hunt_climbs_from_the_case_that_this_program_finds_slowest() {
    // One open maze takes a second. Only a case very like it, and alone in its file, is fatal.
    let body = r#"cat > in
        if [ $(grep -c ' ' in) = 2 ] && grep -q '^6 6 4[6-9]' in && [ $(grep -c X in) -lt 2 ]; then
          case $(tr -d '\n' < in) in
            '6 6 48S..................................D0 0 0') (ulimit -t 1; while :; do :; done) 2>&- ;;
            '6 6 4'[89]'S....D..............................0 0 0') ;;
            '6 6 49S..................................D0 0 0') ;;
            *) exit 9 ;;
          esac
        fi
        solve in"#;
    let report = script(&Desk::new(), body, "--duration 4 --time-limit 4 --json");
    let report = report.exits(1).json();
    assert_eq!(report["verdict"], "RE");
    assert!(text(&report, "input").starts_with("6 6 4"));
    assert!(report["kinds"]["slow-for-dfs"].is_number(), "{report}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_slow_program_is_right_where_no_judge_times_it() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let format = mazeproof::Format::named("aoc-2022-12").unwrap().description();
    desk.write("hill.toml", format.replace("time_limit = 15", "time_limit = 0.5"));
    desk.copy("cli/tests/programs/problems/aoc-2022-12/right.py", "right.py");
    let slow_past = |cells: usize| {
        let hang = format!("\nwhile len(cells) > {cells}:\n    pass\nprint(");
        desk.read("right.py").replacen("\nprint(", &hang, 1)
    };
    for (cells, flags, verdict) in
        [(1000, "", "AC"), (1000, "--time-limit 0.5", "TLE"), (0, "", "TLE")]
    {
        desk.write("slow.py", slow_past(cells));
        let line = format!(
            "stress slow.py --format hill.toml --seed 1 --duration 0.001 --no-diagnosis --json {flags}"
        );
        let report = desk.run(&line).json();
        assert_eq!(report["verdict"], verdict);
        assert!(report["speed_in_doubt"] == true || verdict != "AC");
    }
    desk.write("slow.py", slow_past(1000));
    let grade = "grade slow.py --format hill.toml --seed 1 --json";
    let graded = &desk.run(&format!("{grade} --duration 0.001")).exits(0).json()["programs"][0];
    assert!(graded["results"].as_array().unwrap().iter().any(|it| it.is_null()), "{graded}");
    let row = "aaaaaaaaaaaaaaaaabcdefghijklmnopqrstuvwxyz";
    desk.write("tests/1.in", format!("S{}E\n", &row[1..41]) + &format!("{row}\n").repeat(29));
    let graded = &desk.run(&format!("{grade} --tests tests")).exits(1).json()["programs"][0];
    assert_eq!((text(graded, "verdict"), graded["score"].as_u64()), ("TLE", Some(0)));
}
