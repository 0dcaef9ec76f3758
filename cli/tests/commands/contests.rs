//! The setter's controls of `suite`: tiers, limits, subtasks, accepted programs, and packages.

use mazeproof_hard_cases::plain_dfs_nodes;
use mazeproof_solver::problem::Legality;
use mazeproof_solver::problem::{Format, Input, Problem};
use serde_json::{Value, json};

use crate::desk::{Desk, texts};
use crate::tools::lacks;

const SMALL: &str = "suite --seed 1 --rows 2..3 --cols 2..3 --json";

/// The cases of each file of the suite in `folder`.
fn files(desk: &Desk, folder: &str, suite: &Value) -> Vec<Vec<Problem>> {
    let format = Format::from_description(suite["description"].as_str().unwrap()).unwrap();
    let read = |name: &str| {
        let bytes = desk.read(&format!("{folder}/{name}")).into_bytes();
        assert!(format.validate(&bytes).is_empty(), "{name}");
        Input::new(bytes, Some(&format)).unwrap().problems().map(Result::unwrap).collect()
    };
    texts(&suite["files"], "input").into_iter().map(read).collect()
}

#[test]
#[ignore = "slow; CI runs it"]
fn each_tier_adds_slow_files_to_the_one_before() {
    let desk = Desk::new();
    let [answers, judge, hard] = ["--tier answers", "", "--tier hard"]
        .map(|tier| desk.run(&format!("suite --seed 1 --out tests --json {tier}")).exits(0).json())
        .map(|suite| (texts(&suite["files"], "purpose").join("\n"), suite));
    assert!(hard.0.starts_with(&judge.0) && judge.0.starts_with(&answers.0));
    assert_eq!([&answers, &judge].map(|it| &it.1["demands_parity"]), [false, true]);
    assert_eq!(
        (&judge.1["tier"], &answers.1["planted_faults"]),
        (&json!("judge"), &hard.1["planted_faults"])
    );
    // The textbook DFS visits 100 million nodes in about a second.
    const QUICK: u64 = 10_000_000;
    let is_quick = |file: &Vec<Problem>| {
        file.iter().map(|it| plain_dfs_nodes(&it.to_case().unwrap(), QUICK)).sum::<u64>() < QUICK
    };
    let quick: Vec<bool> = files(&desk, "tests", &hard.1).iter().map(is_quick).collect();
    let of_the_judge = judge.0.lines().count();
    assert!(!quick[..of_the_judge].contains(&false) && quick[of_the_judge..].contains(&false));
    let tiny = desk.run("suite --out tiny --rows 2..3 --cols 2..3").exits(0);
    assert!(judge.0.contains("slow for a DFS") && !tiny.stdout.contains("slow for a DFS"));
    tiny.says("No file is slow enough");
}

#[test]
fn the_lowest_and_highest_values_are_present_within_the_sizes_that_are_asked() {
    let desk = Desk::new();
    let command = "suite --format escape --seed 2 --rows 4..9 --cols 9 --out tests";
    let suite = desk.run(&format!("{command} --json")).exits(0).json();
    let cases = files(&desk, "tests", &suite).concat();
    let ends = |measure: fn(&Problem) -> u64| {
        [cases.iter().map(measure).min().unwrap(), cases.iter().map(measure).max().unwrap()]
    };
    assert_eq!(ends(|it| it.numbers()[0]), [0, 100]);
    assert_eq!(
        [ends(|it| it.shape().rows as u64), ends(|it| it.shape().cols as u64)],
        [[4, 9], [9, 9]]
    );
    desk.run(command).says("A solution that backtracks times out");
}

#[test]
fn subtasks_keep_to_their_limits_and_reach_each_judge() {
    let desk = Desk::new();
    let export = |layout: &str| {
        let flags = "--subtask 30:rows=2,steps=1..4 --subtask 70 --time-limit 1.5";
        desk.run(&format!("{SMALL} {flags} --layout {layout} --out {layout}")).exits(0).json()
    };
    let suite = export("hydro");
    let subtasks = suite["files"].as_array().unwrap().iter().map(|file| &file["subtask"]);
    let mut listed = [String::new(), String::new()];
    for (index, (subtask, cases)) in subtasks.zip(files(&desk, "hydro", &suite)).enumerate() {
        assert!(
            subtask == 2 || cases.iter().all(|it| it.shape().rows == 2 && it.numbers()[0] <= 4)
        );
        listed[usize::from(subtask == 2)] +=
            &format!("      - input: {0:02}.in\n        output: {0:02}.out\n", index + 1);
    }
    let [first, second] = listed;
    assert_eq!(
        desk.read("hydro/config.yaml"),
        format!(
            "time: 1500ms\nmemory: 32m\ntime_limit_rate:\n  java: 1\n  kt.jvm: 1\n\
             subtasks:\n  - id: 1\n    score: 30\n    type: min\n    cases:\n{first}  \
             - id: 2\n    score: 70\n    type: min\n    cases:\n{second}"
        )
    );
    export("luogu");
    assert!(
        desk.read("luogu/config.yml")
            .ends_with("timeLimit: 1500\n  memoryLimit: 32768\n  score: 70\n  subtaskId: 2\n")
    );
    export("icpc-legacy");
    assert!(
        desk.read("icpc-legacy/data/secret/subtask1/testdata.yaml").contains("accept_score: 30")
    );
    assert!(
        desk.read("icpc-legacy/problem.html").contains("worth 30 points: 2 ≤ <var>rows</var> ≤ 2")
    );
    assert_eq!(desk.read("icpc-legacy/.timelimit"), "1.5\n");
}

#[test]
fn a_suite_is_cut_to_what_its_judge_takes_and_says_so() {
    let desk = Desk::new();
    let command =
        "suite --format abc184-e --seed 1 --rows 1..4 --cols 1..4 --layout hydro --out tests";
    desk.run(&format!("{command} --time-limit 40"))
        .exits(2)
        .says("hydro refuses more than 1 tests of 40 s");
    assert!(!desk.path("tests").exists());
    desk.run(command)
        .exits(0)
        .says("in 20 files")
        .says("as more than hydro takes")
        .says("written as 512 MB");
    let config = desk.read("tests/config.yaml");
    assert!(
        config.starts_with("time: 3s\nmemory: 512m\ntime_limit_rate:\n  java: 1\n"),
        "{config}"
    );
}

#[test]
fn limits_that_make_no_sense_are_refused() {
    let desk = Desk::new();
    for (flags, words) in [
        ("--out tests --subtask 30:rows=2..7", "allows rows only within 2..6"),
        ("--out tests --subtask 30:k=1", "it has cols, rows, steps"),
        ("--out tests --subtask rows=2", "expected POINTS"),
        ("--out tests --subtask 1:rows=2,rows=3", "no value of `rows`"),
        ("--out tests --rows 2..99", "256 cells"),
        ("--out tests --time-limit 601", "0.01 to 600"),
        ("--grade tests --rows 2", "cannot be used with"),
        ("--grade tests --tier hard", "cannot be used with"),
    ] {
        desk.run(&format!("suite {flags}")).exits(2).says(words);
    }
    assert!(!desk.path("tests").exists());
}

#[test]
#[ignore = "slow; CI runs it"]
fn an_accepted_program_has_slow_cases_replaced_and_wrong_answers_reported() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.copy("cli/tests/programs/wrong/bone/bone.h", "bone.h");
    let program = |body: &str| {
        format!("#include \"bone.h\"\nint main() {{ while (read_case()) {{ {body} }} }}")
    };
    desk.write(
        "slow.cpp",
        program("for (volatile int left = steps; left == 49;) {} say(right_answer());"),
    );
    desk.write("wrong.cpp", program("say(steps == 2 || right_answer());"));
    let suite = desk
        .run(&format!("{SMALL} --time-limit 0.2 --out tests --accepted slow.cpp"))
        .exits(0)
        .json();
    assert!(files(&desk, "tests", &suite).concat().iter().all(|it| it.numbers() != [49]));
    assert!(suite["replaced"].as_u64().unwrap() > 0);
    assert_eq!(suite["missing_limits"], json!(["steps = 49"]));

    let suite = desk
        .run(&format!("{SMALL} --layout icpc --out package --accepted wrong.cpp"))
        .exits(1)
        .json();
    let rejection = &suite["rejections"][0];
    assert_eq!([&rejection["verdict"], &rejection["expected"]], ["WA", "NO\n"]);
    assert_eq!(rejection["input"].as_str().unwrap().split_whitespace().nth(2), Some("2"));
    assert!(suite["replaced"] == 0 && !desk.path("package/submissions/accepted/wrong").exists());
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_package_holds_programs_as_the_judges_tools_need_them() {
    if lacks(&["g++", "javac"]) {
        return;
    }
    let desk = Desk::new();
    desk.copy("cli/tests/programs/wrong/bone/bone.h", "shared/bone.h");
    desk.copy("cli/tests/programs/packaged/at_most.java", "a.java");
    desk.write(
        "b.java",
        [b"\xef\xbb\xbf", desk.read("a.java").replace('\n', "\r\n").as_bytes()].concat(),
    );
    desk.write(
        "mine/both.cpp",
        b"// \xc3\xd4\xb9\r\n#include \"../shared/bone.h\"\r\n\
          int main() { while (read_case()) { if (steps == 49) abort(); say(false); } }",
    );
    let flags = "--time-limit 10 --layout icpc --out package --wrong a.java b.java mine/both.cpp";
    let suite = desk.run(&format!("{SMALL} {flags}")).exits(0).json();
    assert_eq!(
        texts(&suite["submissions"], "filed_under"),
        ["wrong_answer", "wrong_answer", "rejected"]
    );
    let filed = |name: &str| desk.read(&format!("package/submissions/{name}"));
    assert_eq!(filed("wrong_answer/AtMost.java"), filed("wrong_answer/b/AtMost.java"));
    assert!(!filed("wrong_answer/AtMost.java").contains("package contest"));
    assert!(filed("rejected/both/both.cpp").contains("\n#include \"bone.h\"\nint main"));
    assert_eq!(filed("rejected/both/bone.h"), desk.read("shared/bone.h"));
}

#[test]
fn a_stored_suite_with_subtasks_still_opens() {
    let desk = Desk::new();
    desk.copy("xtask/tests/stored/suite-v1-subtasks", "tests");
    let manifest: Value = desk.read("tests/manifest.json").parse().unwrap();
    let grade = desk.run("suite --grade tests --json").json();
    assert_eq!(grade["cases"], manifest["cases"]);
    // Its single row is outside the built-in problem, so this holds only if its own limits are read.
    assert_eq!([&grade["wrong_answers"], &grade["violations"]], [&json!([]); 2]);
    desk.run(&format!("{SMALL} --out tests")).exits(0);
}
