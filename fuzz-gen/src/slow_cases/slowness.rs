//! The one test of whether a case would hold up a backtracking program.

use mazeproof_solver::problem::{Ask, Problem, Value};
use mazeproof_solver::{Case, Question, Steps};

use super::backtracking::plain_dfs_nodes;

/// A kind of backtracking program, and how long we wait for it.
#[derive(Clone, Copy)]
pub struct Backtracker {
    /// It is slow where a plain DFS needs this many nodes.
    nodes: u64,
    /// It may lack the parity test or the cell count. Then a case with no path and this many moves
    /// and open cells has it try them all.
    many_moves: Steps,
    many_cells: usize,
}

impl Backtracker {
    /// A user's program. The nodes take about 0.2 ms.
    pub const PROGRAM: Self = Self { nodes: 10_000, many_moves: 16, many_cells: 27 };

    /// The planted faults, each of which answers thousands of cases when a suite is chosen.
    pub(crate) const FAULTS: Self = Self { nodes: 30_000, many_moves: 0, many_cells: 28 };

    /// Whether `problem`, whose answer is `value`, holds it up. Only an exact length can.
    pub fn is_slow(self, problem: &Problem, value: &Value) -> bool {
        matches!(problem.statement().rules().ask, Ask::Exactly(_))
            && problem.to_case().is_some_and(|case| self.is_slow_on(&case, *value == Value::No))
    }

    /// `has_no_path` says that no path is there to end the search early.
    pub fn is_slow_on(self, case: &Case, has_no_path: bool) -> bool {
        let Question::Exactly(steps) = case.question else { return false };
        let has_many_paths = steps >= self.many_moves && case.maze.open_count() >= self.many_cells;
        (has_no_path && has_many_paths) || plain_dfs_nodes(case, self.nodes) >= self.nodes
    }
}
