//! The commands on problems beyond the first three.

mod combinations;
mod costly;
mod describe;
mod evidence;
mod library;
mod programs;
mod reference;

use mazeproof_solver::problem::BuiltIn;

use crate::desk::{Desk, texts};
use crate::tools::{lacks, sample};

/// A desk with a description, inputs, proofs and findings as a release stored them.
fn with_stored_files() -> Desk {
    let desk = Desk::new();
    desk.copy("xtask/tests/stored/problems-v1", ".");
    desk
}

#[test]
fn the_list_has_every_problem_and_each_description_is_a_format() {
    let desk = Desk::new();
    let list = desk.run("problems --json").exits(0).json();
    let names: Vec<_> = BuiltIn::all().iter().map(BuiltIn::name).collect();
    assert_eq!(texts(&list["problems"], "name"), names);
    desk.write("mine.toml", desk.run("problems --format hdu-1429").exits(0).stdout);
    let generated = |format| desk.run(&format!("gen --format {format} --seed 1")).exits(0).stdout;
    assert_eq!(generated("mine.toml"), generated("hdu-1429"));
}

#[test]
fn a_stored_description_overrides_the_allowances_of_its_judge() {
    let desk = Desk::new();
    desk.copy("xtask/tests/stored/allowances-v2", ".");
    let list = desk.run("problems --format corridor.toml --json").exits(0).json();
    let problem = &list["problems"][0];
    assert_eq!([&problem["judge"], &problem["source"]], ["baekjoon", "Made up for this test"]);
    for (language, seconds, megabytes) in
        [("cpp", 2.5, 100), ("java", 3.0, 308), ("python", 2.5, 232)]
    {
        assert_eq!(problem["languages"][language]["time_limit"], seconds);
        assert_eq!(problem["languages"][language]["memory_limit"], megabytes);
    }
    for (old, new, words) in [
        ("baekjoon", "boj", "line 8: the judge is one of aoc, atcoder"),
        ("allowances.java", "allowances.jvm", "line 12: `jvm` is no language"),
        ("times = 1.5", "times = nan", "line 12: `times` is 1 to 100"),
    ] {
        desk.write("bad.toml", desk.read("corridor.toml").replace(old, new));
        desk.run("problems --format bad.toml").exits(2).says(words);
    }
}

#[test]
#[cfg(unix)]
fn node_has_the_memory_that_baekjoon_gives_it() {
    if crate::tools::lacks(&["node"]) {
        return;
    }
    let desk = Desk::new();
    desk.copy("cli/tests/programs/problems/boj-2206/memory_hungry.js", "class/a.js");
    desk.write("tests/open.in", format!("1000 1000\n{}", ("0".repeat(1000) + "\n").repeat(1000)));
    let grades =
        desk.run("grade class --tests tests --format boj-2206 --time-limit 60 --json").json();
    assert_eq!(grades["programs"][0]["verdict"], "AC");
}

#[test]
fn what_is_generated_is_valid_and_both_solvers_agree_on_it() {
    let desk = Desk::new();
    for name in BuiltIn::all().iter().map(BuiltIn::name) {
        desk.write("a.in", desk.run(&format!("gen --format {name} --seed 2")).exits(0).stdout);
        desk.run(&format!("validate a.in --format {name}")).exits(0);
    }
    let report = desk.run("verify --format all --seed 1 --cases 3000 --json").exits(0).json();
    assert_eq!(report["cases"], 3000);
}

#[test]
fn a_wrong_guess_at_the_problem_gets_advice() {
    let desk = with_stored_files();
    desk.run("solve tower.in --format 1429").exits(2).says("did you mean `hdu-1429`?");
    assert!(!desk.run("solve tower.in --format hdu1492").exits(2).stderr.contains("did you mean"));
    desk.run("solve count.in").exits(2).says("read as bone").says("--format");
}

#[test]
fn a_stored_description_and_stored_findings_still_open() {
    let desk = with_stored_files();
    let route = "1 1 1\n1 2 1\n2 2 1\n1 2 1\n1 1 1\n1 1 2\n1 1 3";
    let solved = desk.run("solve tower.in --format tower.toml").exits(0);
    assert_eq!(solved.stdout, format!("6\n{route}\ntrapped\n"));
    desk.run("validate tower.in --format tower.toml").exits(0);
    let mut commands = vec!["verify --format hdu-1429 --inject locks-ignored"];
    commands.extend(cfg!(unix).then_some("stress --format boj-2206 --cmd 'echo -1'"));
    for command in commands {
        let report = desk.run(&format!("{command} --out found --json")).exits(1).json();
        assert_eq!([&report["replayed"], &report["cases"]], [1, 0], "{command}");
    }
}

#[test]
fn a_table_is_padded_as_the_judge_pads_it() {
    let desk = Desk::new();
    desk.write("a.in", "3 3 1 1\n");
    let solved = desk.run("solve a.in --format luogu-p1443").exits(0);
    assert_eq!(solved.stdout, "0    3    2    \n3    -1   1    \n2    1    4    \n");
}

#[test]
fn a_late_mistake_in_the_input_leaves_no_answers() {
    let desk = Desk::new();
    let large = format!("9 9 2\nS.D{}\n", ".".repeat(78));
    for first in ["2 2 1\nSD\n..\n".repeat(600), large] {
        desk.write("a.in", format!("{first}2 2 1\nSD\n.?\n"));
        for jobs in [1, 2] {
            assert_eq!(desk.run(&format!("solve a.in --jobs {jobs}")).exits(2).stdout, "");
        }
    }
}

#[test]
fn too_many_states_are_refused() {
    let desk = Desk::new();
    desk.write("a.in", format!("300\n900 900\n{}", "0 ".repeat(900 * 900)));
    desk.run("solve a.in --format boj-1600").exits(3).says("UNKNOWN").says("states");
}

#[test]
fn grading_walks_a_route_and_takes_any_best_one() {
    let desk = Desk::new();
    desk.write("tests/1.in", "2 3\nA..\n..B\n");
    for (answer, wrong) in [("3\nRRD", 0), ("3\nDRR", 0), ("3\nRRR", 1), ("5\nDRURD", 1)] {
        desk.write("tests/1.ans", format!("YES\n{answer}\n"));
        let grade = desk.run("suite --grade tests --format cses-1193 --json").json();
        assert_eq!(grade["wrong_answers"].as_array().unwrap().len(), wrong, "{answer}");
    }
}

#[test]
fn each_command_says_why_a_description_has_no_legal_case() {
    let desk = Desk::new();
    let description = |rest: &str| {
        format!(
            "version = 2\nname = 'none'\ninput = 'rows cols / grid'\nstart = 'top-left'\n\
             door = 'bottom-right'\ncells = {{ floor = '.', wall = '#' }}\nask = 'least'\n\
             output = {{ yes = '{{n}}', no = '-1' }}\nlimits = {{ rows = 3, cols = 3 }}\n{rest}"
        )
    };
    let impossible = [
        ("promise = ['door-free', 'start-inside']", "the start is off the border"),
        ("promise = ['start-free']\ncounts = { '#' = 9 }", "the number of `#` is"),
    ];
    for (rest, reason) in sample(impossible, 2) {
        desk.write("none.toml", description(rest));
        let mut commands = vec![("gen", 2), ("verify", 2), ("suite --out tests", 2)];
        if !lacks(&["gcc"]) {
            desk.write("a.c", "int main(void) { return 0; }");
            commands.extend([("stress a.c", 3), ("grade a.c", 3)]);
        }
        for (command, status) in commands {
            let ran = desk.run(&format!("{command} --format none.toml --seed 1")).exits(status);
            ran.says("no legal case of none was found").says(reason);
        }
    }
}

#[test]
fn the_list_is_searched_by_judge_number_and_title() {
    let desk = Desk::new();
    for (words, names) in [
        ("cses", &["cses-1192", "cses-1193", "cses-1194"][..]),
        ("1194", &["boj-1194", "cses-1194"]),
        ("leetcode ISLAND", &["leetcode-200", "leetcode-695"]),
    ] {
        let list = desk.run(&format!("problems {words} --json")).exits(0).json();
        assert_eq!(texts(&list["problems"], "name"), names);
    }
}

#[test]
fn the_example_descriptions_give_the_right_answers() {
    let desk = Desk::new();
    desk.copy("examples/formats", ".");
    for (name, input, output) in [
        ("boj-1926", "2 3\n1 0 1\n0 1 1\n", "2\n3\n"),
        ("boj-4963", "3 2\n1 0 1\n0 1 0\n1 1\n0\n0 0\n", "1\n0\n"),
        ("leetcode-778", "[[3,0],[2,1]]\n[[0,3],[2,1]]\n", "3\n2\n"),
        ("aoc-2023-17-part2", &"111111\n".repeat(5), "9\n"),
        ("aoc-2023-23-part2", "#.###\n#...#\n#.<.#\n#...#\n###.#\n", "10\n"),
    ] {
        desk.write("a.in", input);
        let solved = desk.run(&format!("solve a.in --format {name}.toml")).exits(0);
        assert_eq!(solved.stdout, output, "{name}");
        desk.run(&format!("verify --format {name}.toml --seed 1 --cases 100")).exits(0);
    }
}
