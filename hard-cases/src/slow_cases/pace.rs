//! Foretells how a right program that backtracks fares on a file, from counts of its work.

use std::collections::HashSet;
use std::time::Duration;

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::board::USUAL_ORDER;
use mazeproof_solver::Case;
use mazeproof_solver::problem::{Ask, Problem, Rules, Situation, StateSpace};

use super::backtracking::Pruning;

/// Compiled code visits 100 to 200 million nodes in a second.
const NODES_PAST_A_SECOND: f64 = 4e8;
const QUICK_NODES_FOR_A_SECOND: f64 = 2e7;

/// The estimate of a tree of walks may be far off, so it has to pass the limit by this factor.
const MARGIN_FOR_WALKS: u64 = 1000;
const QUICK_WALKS: usize = 200_000;

/// So many nodes take twice `time_limit` or more. Judges' tools allow a second at least.
pub(super) fn nodes_past(time_limit: Duration) -> u64 {
    (time_limit.as_secs_f64().max(1.0) * NODES_PAST_A_SECOND) as u64
}

/// An estimate if the time has the wrong parity, and otherwise 0.
pub(super) fn tree_without_parity(problem: &Problem) -> u64 {
    let has_wrong_parity = |Case { maze, question }: &Case| {
        question.steps().is_some_and(|steps| steps % 2 != maze.start().manhattan(maze.door()) % 2)
    };
    let case = problem.to_case().filter(has_wrong_parity);
    case.map_or(0, |case| Pruning::AllButParity.estimated_tree(&case, &mut Rng::new(0, 1), 2000))
}

/// A right program that is too slow. For an exact length it is the textbook DFS without its parity
/// test. For other questions it tries every walk that repeats no state.
#[derive(Clone, Copy)]
pub struct SlowProgram<'a> {
    /// What it answers by.
    pub rules: &'a Rules,
    /// For one file.
    pub time_limit: Duration,
}

impl SlowProgram<'_> {
    /// Whether it runs far past the limit on a file, by an estimate of its search trees.
    pub fn times_out(self, problems: &[Problem]) -> bool {
        let tree = |problem: &Problem| match self.rules.ask {
            Ask::Exactly(_) => tree_without_parity(problem),
            _ => StateSpace::new(self.rules, problem)
                .map_or(0, |space| estimated_walks(&space) / MARGIN_FOR_WALKS),
        };
        problems.iter().map(tree).fold(0, u64::saturating_add) >= nodes_past(self.time_limit)
    }

    /// Whether it is sure to pass a file with time to spare.
    pub fn is_quick(self, problems: &[Problem]) -> bool {
        if !matches!(self.rules.ask, Ask::Exactly(_)) {
            let mut left = QUICK_WALKS;
            return problems.iter().all(|problem| {
                StateSpace::new(self.rules, problem).is_ok_and(|it| ends_within(&it, &mut left))
            });
        }
        let most = (self.time_limit.as_secs_f64().min(1.0) * QUICK_NODES_FOR_A_SECOND) as u64;
        let spend = |left: u64, problem: &Problem| {
            let nodes = Pruning::AllButParity.nodes(&problem.to_case()?, USUAL_ORDER, left);
            (nodes < left).then_some(left - nodes)
        };
        problems.iter().try_fold(most, spend).is_some()
    }
}

/// The steps that carry on a walk. It ends at a goal.
fn onward(
    space: &StateSpace,
    (from, cost): (Situation, u64),
    walk: &HashSet<Situation>,
) -> Vec<(Situation, u64)> {
    if space.is_goal(from) {
        return Vec::new();
    }
    space.successors(from, cost).into_iter().filter(|(to, _)| !walk.contains(to)).collect()
}

/// Knuth's estimate of the number of walks, which stops short on very long ones.
fn estimated_walks(space: &StateSpace) -> u64 {
    const PROBES: u64 = 32;
    const LONGEST_PROBE: usize = 400;
    let mut rng = Rng::new(0, 2);
    let mut probe = || {
        let (mut choices, mut walk, mut width) = (space.starts().to_vec(), HashSet::new(), 1_u64);
        while let Some(next) = rng.pick(&choices).filter(|_| walk.len() < LONGEST_PROBE) {
            width = width.saturating_mul(choices.len() as u64);
            walk.insert(next.0);
            choices = onward(space, next, &walk);
        }
        width / PROBES
    };
    (0..PROBES).map(|_| probe()).sum()
}

/// Whether there are no more walks than `left`, from which they are taken.
fn ends_within(space: &StateSpace, left: &mut usize) -> bool {
    let mut untried: Vec<_> = space.starts().iter().map(|&start| (start, 0)).collect();
    let (mut path, mut walk) = (Vec::new(), HashSet::new());
    while let Some((next, moves)) = untried.pop() {
        let Some(fewer) = left.checked_sub(1) else { return false };
        *left = fewer;
        for abandoned in path.drain(moves..) {
            walk.remove(&abandoned);
        }
        walk.insert(next.0);
        path.push(next.0);
        untried.extend(onward(space, next, &walk).into_iter().map(|it| (it, moves + 1)));
    }
    true
}
