//! What cases cost a plain solution. Budgets are spent in these estimates and not by the clock, so
//! a program meets the same cases on any machine and under any load.

use std::time::Duration;

use mazeproof_fuzz_gen::effort;
use mazeproof_solver::Case;
use mazeproof_solver::problem::{Ask, Format, Problem};

use crate::slow_cases::plain_dfs_nodes;

/// For trying one move from one state, in compiled code.
const NANOSECONDS_FOR_A_MOVE: u64 = 5;

/// Reading and answering a case costs a program as much as this many moves.
const MOVES_FOR_A_CASE: u64 = 100;

/// The search for an exact length is followed for this many nodes. An interpreter needs more than
/// any usual limit for them.
const MAX_NODES: u64 = 10_000_000;

/// Each open cell multiplies the paths of a nearly open maze by about this much.
const PATHS_FOR_A_CELL: f64 = 1.6;

/// A search for a path that is there takes, on average, the whole search divided by this.
const RARITY_OF_A_LATE_PATH: u64 = 100;

/// How many times as long a plain search takes as in compiled code.
pub const SLOWDOWN_OF_AN_INTERPRETER: u32 = 50;

/// A file is fair if a plain solution needs a tenth of the limit for it, and no statement's tests
/// are likely to have more cases.
pub const LIMIT_OVER_A_FAIR_FILE: u32 = 10;
const MAX_CASES_OF_A_FAIR_FILE: usize = 100;

/// The moves that a plain solution tries.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(u64);

impl Work {
    /// Backtracking for an exact length is left out.
    fn of(problem: &Problem) -> Self {
        let rules = problem.format().rules();
        let moves = if rules.ask.tries_every_path() { 1 } else { rules.moves.len().max(4) };
        Self(effort(problem).saturating_mul(moves as u64).saturating_add(MOVES_FOR_A_CASE))
    }

    /// For a case that the textbook's backtracking is soon done with. Another order of moves may
    /// find a long path late.
    pub fn of_a_quick_one(problem: &Problem) -> Self {
        Self::with_nodes(problem, |case| whole_tree(case) / RARITY_OF_A_LATE_PATH)
    }

    /// With the textbook's backtracking, which has to be run to be counted.
    pub fn with_backtracking(problem: &Problem) -> Self {
        Self::with_nodes(problem, |case| plain_dfs_nodes(case, MAX_NODES))
    }

    /// For a plain solution with the worst order of moves, and without the count of the cells, which
    /// many accepted ones lack.
    pub fn at_worst(problem: &Problem) -> Self {
        Self::with_nodes(problem, |case| match whole_tree(case) {
            MAX_NODES => MAX_NODES,
            nodes => nodes.max(plain_dfs_nodes(case, MAX_NODES)),
        })
    }

    /// For a search for an exact length that finds nothing. It is none for any other question.
    pub fn of_a_whole_tree(problem: &Problem) -> Self {
        Self::of_nodes(exact_case(problem).as_ref().map_or(0, whole_tree))
    }

    fn with_nodes(problem: &Problem, nodes: impl Fn(&Case) -> u64) -> Self {
        Self::of(problem).max(Self::of_nodes(exact_case(problem).as_ref().map_or(0, nodes)))
    }

    /// For a search that moves on from so many cells.
    pub const fn of_nodes(nodes: u64) -> Self {
        Self(4 * nodes)
    }

    /// How long a plain solution takes in a language that is `slowdown` times as slow as compiled code.
    pub fn time(self, slowdown: u32) -> Duration {
        Duration::from_nanos(self.0.saturating_mul(NANOSECONDS_FOR_A_MOVE * u64::from(slowdown)))
    }
}

fn exact_case(problem: &Problem) -> Option<Case> {
    matches!(problem.format().rules().ask, Ask::Exactly(_)).then(|| problem.to_case())?
}

/// About the nodes of a search that tests only parity and distance, and finds nothing.
fn whole_tree(Case { maze, question }: &Case) -> u64 {
    let distance = maze.start().manhattan(maze.door());
    let steps = question.steps().filter(|&steps| steps % 2 == distance % 2 && steps >= distance);
    // A path has a few more cells to choose from than it takes.
    let cells = steps.map_or(0, |steps| maze.open_count().min(steps.saturating_add(4)));
    (PATHS_FOR_A_CELL.powf(cells as f64) as u64).min(MAX_NODES)
}

impl std::iter::Sum for Work {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.fold(0, |sum, work| sum.saturating_add(work.0)))
    }
}

/// `cases` over and over, while a file of `format` is fair to a language with this `slowdown`.
pub fn fair_file<T: Clone>(
    format: &Format,
    cases: &[T],
    work: impl Fn(&T) -> Work,
    limit: Duration,
    slowdown: u32,
) -> Vec<T> {
    let mut left = limit / LIMIT_OVER_A_FAIR_FILE;
    let fits =
        |it: &&T| left.checked_sub(work(it).time(slowdown)).map(|rest| left = rest).is_some();
    let most = format.bounds().cases.min(MAX_CASES_OF_A_FAIR_FILE);
    cases.iter().cycle().take(most).take_while(fits).cloned().collect()
}
