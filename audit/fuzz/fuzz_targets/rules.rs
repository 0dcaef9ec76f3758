//! No text makes the rule language panic, in parsing, warning or evaluating.
#![no_main]

use mazeproof_solver::{Budget};
use mazeproof_solver::engines::{dfs};
use mazeproof_audit::{Expression};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(expression) = Expression::parse(text) else { return };
    expression.traps();
    expression.simplified();
    let maze = "S.X/..D".parse().unwrap();
    for expression in expression.remainder_probe().iter().chain([&expression]) {
        dfs::search(&maze, 3, &[expression.rule()], &Budget::unlimited());
    }
});
