//! Walks that cost more than 32 bits hold, and cases with too many states to list.

use std::process::Command;

use crate::desk::{Desk, Ran};
use crate::proofs::forge;
use crate::tools::lacks;

const CELLS: usize = 215_000;
const COST: &str = "4299970000";

const DESCRIPTION: &str = "version = 2\nname = 'costly'\ninput = 'rows cols / grid'\n\
    costs = { '.' = 10000 }\nmoves = [{ set = 'four', cost = 10000 }]\n\
    limits = { rows = 1, cols = [2, 300000] }\ncells.floor = '.'\ncells.wall = '#'\n";
const LEAST: &str = "cells.start = 'S'\ncells.door = 'D'\nask = 'least'\noutput.no = '-1'\n";

fn with_a_corridor(keys: &str) -> Desk {
    let desk = Desk::new();
    desk.write("costly.toml", format!("{DESCRIPTION}{keys}"));
    desk.write("a.in", format!("1 {CELLS}\nS{}D\n", ".".repeat(CELLS - 2)));
    desk
}

#[test]
#[ignore = "slow; CI runs it"]
fn no_program_passes_and_a_suite_says_so_if_the_largest_grids_have_too_many_states() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    let runs = DESCRIPTION.replace("300000", "30000");
    desk.write("runs.toml", format!("{runs}{LEAST}straight = [1, 9999]\n"));
    // It is wrong only where the door is 10,000 moves away.
    let program = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        char row[30001];
        int main(void) {
            scanf("%*d %*d %s", row);
            char *start = strchr(row, 'S'), *door = strchr(row, 'D');
            int moves = abs(door - start), is_open = strcspn(start < door ? start : door, "\x23") > moves;
            printf("%d\n", is_open ? 20000 * moves - 10000 : -1);
        }"#;
    desk.write("a.c", program);
    let (flags, words) = ("--format runs.toml --seed 1", "No case has more than 671 cells");
    desk.run(&format!("stress a.c {flags} --duration 0.1")).exits(3).says(words);
    desk.run(&format!("suite {flags} --out tests")).exits(0).says(words);
}

#[test]
fn a_costly_corridor_is_solved_and_proved_and_no_proof_of_a_no_passes() {
    let desk = with_a_corridor(LEAST);
    let run = |command: &str| desk.run(&format!("{command} --format costly.toml"));
    for flags in ["", "--engine sat", "--why"] {
        let solved = run(&format!("solve a.in {flags}")).exits(0);
        assert_eq!(solved.stdout.lines().next(), Some(COST), "{flags}");
    }
    run("prove a.in --out proofs").exits(0).says("1 YES");
    run("check a.in proofs").exits(0).says("1 YES");

    let lines = (0..=u32::MAX / 20_000).map(|cell| format!("{cell} {}\n", 20_000 * cell));
    let costs = format!("mazeproof costs 1\nceiling none\n{}", lines.collect::<String>());
    forge(&desk, "case-1.costs", &costs);
    let mut manifest: serde_json::Value = desk.read("proofs/manifest.json").parse().unwrap();
    manifest["cases"][0]["answer"] = "no".into();
    manifest["cases"][0].as_object_mut().unwrap().remove("value");
    desk.write("proofs/manifest.json", manifest.to_string());
    run("check a.in proofs").exits(1).says("case-1.costs: a move leads somewhere");
}

/// Exports a package of small cases, and builds the program `source` of it.
fn exported(desk: &Desk, source: &str) -> Command {
    if !desk.path("package").exists() {
        let flags = "--cols 2..4 --tier answers --seed 1 --layout icpc --out package";
        desk.run(&format!("suite --format costly.toml {flags}")).exits(0);
    }
    let mut compiler = Command::new("g++");
    compiler.args(["-std=c++14", "-o", "built", source]).current_dir(desk.path(""));
    Ran::from(compiler.output().unwrap()).exits(0);
    let mut program = Command::new(desk.path("built"));
    program.current_dir(desk.path(""));
    program
}

fn fed(program: &mut Command, desk: &Desk, input: &str) -> Ran {
    program.stdin(std::fs::File::open(desk.path(input)).unwrap()).output().unwrap().into()
}

const REFERENCE: &str = "package/submissions/accepted/reference.cpp";

#[test]
fn the_exported_solution_and_judge_count_past_32_bits() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = with_a_corridor(&format!(
        "{LEAST}output.yes = \"{{n}}\\n{{route}}\"\n\
         output.route.letters = {{ up = 'U', down = 'D', left = 'L', right = 'R' }}"
    ));
    let route = "R".repeat(CELLS - 1);
    let right = format!("{COST}\n{route}\n");
    assert!(fed(&mut exported(&desk, REFERENCE), &desk, "a.in").stdout == right);
    desk.write("a.ans", right);
    // The true cost, less 2^32.
    desk.write("wrapped", format!("5002704\n{route}\n"));
    let mut judge = exported(&desk, "package/output_validator/validate_output.cpp");
    judge.args(["a.in", "a.ans", "."]);
    assert_eq!(["a.ans", "wrapped"].map(|output| fed(&mut judge, &desk, output).status), [42, 43]);
}

#[test]
fn the_exported_solution_finds_the_farthest_cell_or_none() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = with_a_corridor(
        "start = 'top-left'\nstart_on_wall = 'fails'\ncells.fire = 'F'\nask = 'farthest'\nadd = 1",
    );
    let mut solution = exported(&desk, REFERENCE);
    for (row, farthest) in [("#.".to_owned(), "0\n"), (".".repeat(CELLS) + "#F", "4299980001\n")] {
        desk.write("a.in", format!("1 {}\n{row}\n", row.len()));
        assert_eq!(fed(&mut solution, &desk, "a.in").stdout, farthest);
    }
}

#[test]
fn the_exported_solution_needs_no_state_for_each_length_of_a_run_that_cannot_be_too_long() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = with_a_corridor(&format!("{LEAST}straight = [3, 60000]"));
    let mut solution = exported(&desk, REFERENCE);
    for (between, cost) in [(1, "-1\n"), (2, "50000\n"), (49_999, "999990000\n")] {
        let row = format!("S{}D", ".".repeat(between));
        desk.write("a.in", format!("1 {}\n{row}\n", row.len()));
        assert_eq!(fed(&mut solution, &desk, "a.in").stdout, cost);
    }
}

#[test]
fn a_right_route_is_not_withheld_in_a_case_with_too_many_states_to_list() {
    let desk = Desk::new();
    let description = "version = 2\nname = 'vast'\ninput = 'rows cols k / grid'\nbreaks = 'k'\n\
        limits = { rows = 1, cols = [2, 9], k = [0, 1000000000000] }\ncells.floor = '.'\n\
        cells.breakable = '%'\noutput.yes = \"{n}\\n{route}\"\n\
        output.route.letters = { up = 'U', down = 'D', left = 'L', right = 'R' }\n";
    desk.write("vast.toml", format!("{description}{LEAST}"));
    desk.write("tests/1.in", "1 3 1000000000000\nS%D\n");
    assert_eq!(desk.run("solve tests/1.in --format vast.toml").exits(0).stdout, "2\nRR\n");
}
