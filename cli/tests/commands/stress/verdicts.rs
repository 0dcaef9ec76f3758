//! A slow method is `TLE` in every language, from `stress` and from `grade`, and a slow language is
//! not.

use super::{FLOOR, program, script};
use crate::desk::{Desk, repository};
use crate::tools::{lacks, sample};

/// Each program of `verdicts` names its problem on its first line. Here are its verdict, and words
/// of the explanation. Every other one is graded, and must be slow only on large mazes.
const PROGRAMS: [(&str, &str, &str); 10] = [
    ("search-for-each-start.cpp", "TLE", "a new search for each start"),
    ("one-cell.py", "WA", "It fails on this input"),
    ("marks-on-pop.py", "TLE", "marked when it is taken from the queue"),
    ("slow-over-a-file.cpp", "TLE", "The limit is for a whole file"),
    ("Backtracks.java", "TLE", "The search calls itself"),
    ("search-for-each-wall.py", "TLE", "a new search for each wall"),
    ("marks-on-shift.js", "TLE", "marked when it is taken from the queue"),
    ("list-of-visited.py", "TLE", "Line 11 looks through all of the list `visited`"),
    ("byte-distances.cpp", "WA", "It fails on this input"),
    ("prints-slowly.c", "TLE", "still printing"),
];

#[test]
fn each_program_gets_its_true_verdict_and_its_cause() {
    if lacks(&["gcc", "g++", "python3", "javac", "node"]) {
        return;
    }
    for (place, (name, verdict, words)) in sample(PROGRAMS.into_iter().enumerate(), 8) {
        let source = std::fs::read_to_string(repository("cli/tests/programs/verdicts").join(name));
        let format = source.unwrap().split([':', ';']).nth(1).unwrap().to_owned();
        // Waiting out the judges' own limits would take minutes.
        let flags = format!("--format {format} --time-limit 0.5 --json");
        let (desk, path) = (Desk::new(), program(&format!("verdicts/{name}")));
        let report = match place % 2 {
            0 => {
                desk.run(&format!("stress {path} {flags} --seed 1 --no-diagnosis")).exits(1).json()
            }
            _ => desk.run(&format!("grade {path} {flags}")).exits(1).json()["programs"][0].take(),
        };
        let explanations = report["explanations"].to_string();
        assert!(report["verdict"] == verdict && explanations.contains(words), "{name}: {report}");
        assert_eq!(explanations.contains("times the cells took"), verdict == "TLE", "{report}");
        // A slow method loses only the tests that it is too slow for.
        assert!(
            report["score"].as_u64().is_none_or(|score| (50..100).contains(&score)),
            "{report}"
        );
    }
}

#[test]
fn a_right_program_gets_thousands_of_cases_in_every_language() {
    if lacks(&["python3", "javac", "node"]) {
        return;
    }
    for name in sample(["plain.js", "plain.py", "Main.java"], 3) {
        let path = program(&format!("correct/boj-2178/{name}"));
        let line = format!("stress {path} --format boj-2178 --seed 1 --duration 8 --json");
        let report = Desk::new().run(&line).exits(0).json();
        assert!(report["cases"].as_u64() >= Some(2000) && report["complete"] == true, "{report}");
    }
}

#[test]
fn below_the_floor_there_is_no_verdict() {
    let ran = script(&Desk::new(), "solve", "--cases 50").exits(3);
    ran.says("UNKNOWN: no verdict after 50 cases").says("that every verdict rests on");
}

#[test]
#[ignore = "slow; CI runs it"]
fn an_interpreter_that_is_only_slow_keeps_its_marks_and_is_told() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let description = mazeproof::Format::named("boj-2178").unwrap().description();
    let harsh = description.replace("[2, 100]", "[2, 1200]").replace("judge = ", "# ");
    desk.write("harsh.toml", harsh + "\n[allowances.all]\ntime = { times = 1 }\n");
    desk.write("harsh.toml", desk.read("harsh.toml").replace("time_limit = 1", "time_limit = 0.3"));
    let path = program("correct/boj-2178/plain.py");
    let line = format!("grade {path} --format harsh.toml {FLOOR} --csv marks.csv --pages pages");
    desk.run(&line).exits(0).says(" 100 ").says("Its speed is in doubt");
    let pages = desk.contents().into_values().map(|it| String::from_utf8(it).unwrap());
    assert_eq!(pages.filter(|it| it.contains("Its speed is in doubt")).count(), 3);
}
