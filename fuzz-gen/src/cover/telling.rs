//! The few small cases that say most about a program.

use mazeproof_solver::Budget;
use mazeproof_solver::problem::{Ask, Problem, Statement};

use super::greedy;
use super::pool::Rung;
use super::search::{Findings, Scope};
use crate::Fault;

/// Longest side, most cells of a grid, cases.
const RUNGS: &[Rung] = &[Rung::new(4, 24, 120), Rung::new(7, 64, 300), Rung::new(11, 130, 160)];

/// The faults of an exact length backtrack, which is quick only in smaller grids.
const EXACT_RUNGS: &[Rung] = &[Rung::new(3, 9, 100), Rung::new(4, 16, 300), Rung::new(5, 25, 60)];

/// At most `count` small legal cases, in the order in which a suite would pick them. Only an
/// interruption of `budget` matters.
pub fn telling_problems(
    statement: &Statement,
    seed: u64,
    count: usize,
    budget: &Budget,
) -> Vec<Problem> {
    let is_exact = matches!(statement.rules().ask, Ask::Exactly(_));
    let rungs = if is_exact { EXACT_RUNGS } else { RUNGS };
    let further_pools = (!is_exact).into();
    let scope =
        Scope { rungs, with_extremes: false, further_rungs: rungs, further_pools, longest: 1 };
    let findings = Findings::search(statement, &Fault::of(statement), &scope, seed, budget);
    let picks = greedy::pick(&findings.aspects_of_cases(), count, |_| true).into_iter();
    picks.map(|(index, _)| findings.pool.problems[index].clone()).collect()
}
