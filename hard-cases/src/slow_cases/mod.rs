//! Legal cases that are slow for a plain DFS. Costs are counts of nodes and never times, so a seed
//! always gives the same cases.

mod backtracking;
mod hopeless;
mod pace;
mod search;

use std::collections::HashSet;

use mazeproof_fuzz_gen::drawing::Sizes;
use mazeproof_solver::problem::{Ask, Format, Legality, Problem, Shape};
use mazeproof_solver::{Case, Maze, Question, Symmetry};

pub(crate) use backtracking::worst_nodes;
pub use backtracking::{Backtracker, plain_dfs_nodes};
pub use hopeless::{hopeless_cases, wrong_parity_cases};
pub use pace::SlowProgram;
pub(crate) use search::late_paths;
pub use search::{nudged, slow_cases, slow_yes_cases};

/// A plain DFS never finishes an open maze of this side, so there is no need to search larger ones.
const HOPELESS_SIDE: usize = 8;

/// The allowed shape that is nearest to a square of `side`, if `format` asks for an exact length.
fn exact_shape(format: &Format, side: usize) -> Option<Shape> {
    let is_exact = matches!(format.rules().ask, Ask::Exactly(_));
    Sizes::of(format).nearest([1, side, side]).filter(|_| is_exact)
}

/// Asks for the highest length up to `most` that has the parity of a path, or else the other one.
fn at_most(maze: Maze, most: usize, has_parity: bool) -> Option<Case> {
    let distance = maze.start().manhattan(maze.door());
    let steps = most.checked_sub((most % 2 + distance + usize::from(!has_parity)) % 2)?;
    Some(Case { maze, question: Question::Exactly(steps) })
}

/// `case` as a case of `format`, if it is a legal one.
fn legal(format: &Format, case: &Case) -> Option<Problem> {
    Problem::from_case(format, case).filter(|problem| format.violation(problem).is_none())
}

/// The legal ones of the turns and reflections of `problem`.
pub(crate) fn turns(problem: &Problem) -> impl Iterator<Item = Problem> + use<> {
    let (format, case) = (problem.format().clone(), problem.to_case());
    Symmetry::ALL.into_iter().filter_map(move |symmetry| {
        let Case { maze, question } = case.as_ref()?;
        legal(&format, &Case { maze: symmetry.applied_to(maze), question: *question })
    })
}

/// The first `count` different ones.
pub(crate) fn distinct(problems: impl Iterator<Item = Problem>, count: usize) -> Vec<Problem> {
    let mut seen = HashSet::new();
    problems.filter(|problem| seen.insert(problem.clone())).take(count).collect()
}
