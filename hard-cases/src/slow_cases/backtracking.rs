//! What a case costs a program that backtracks.

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::board::{Board, MoveOrder, ORDERS, USUAL_ORDER, nth_order};
use mazeproof_solver::problem::{Ask, Problem, Value};
use mazeproof_solver::{Case, Question, Steps};

/// The rules by which a right program cuts its search short.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pruning {
    /// It stops only at the door and when the time is up.
    Nothing,
    /// The cell count and the Manhattan distance.
    AllButParity,
    /// The cell count, the Manhattan distance and parity.
    Textbook,
}

/// What `problem` costs a program that prunes nothing, in its worst order of moves. Nothing if that
/// is `most` nodes or more. Only an exact length costs any.
pub(crate) fn worst_nodes(problem: &Problem, most: u64) -> Option<u64> {
    let is_exact = matches!(problem.format().rules().ask, Ask::Exactly(_));
    let Some(case) = is_exact.then(|| problem.to_case()).flatten() else { return Some(0) };
    let mut worst = 0;
    for order in (0..ORDERS).map(nth_order) {
        let (nodes, is_whole_tree) = Pruning::Nothing.search(&case, order, most);
        worst = (nodes < most).then_some(worst.max(nodes))?;
        // Where there is no path, every order visits the same nodes.
        if is_whole_tree {
            break;
        }
    }
    Some(worst)
}

/// The nodes that the textbook DFS needs for `case`, or `most` if it needs more.
pub fn plain_dfs_nodes(case: &Case, most: u64) -> u64 {
    Pruning::Textbook.nodes(case, USUAL_ORDER, most)
}

impl Pruning {
    /// The nodes that `case` needs, or `most` if it needs more. Only an exact length costs any.
    pub(crate) fn nodes(self, case: &Case, order: MoveOrder, most: u64) -> u64 {
        self.search(case, order, most).0
    }

    /// The same, and whether the search went through its whole tree without meeting a path.
    fn search(self, case: &Case, order: MoveOrder, most: u64) -> (u64, bool) {
        let Some((mut board, steps)) = self.board(case, order, most) else { return (0, true) };
        board
            .walk(board.start, steps)
            .map_or((most, false), |found| (most - board.nodes_left, !found))
    }

    /// Knuth's estimate of the nodes in the whole search tree, which is what a NO costs: along a
    /// random branch, each level is as wide as the product of the choices above it.
    pub(crate) fn estimated_tree(self, case: &Case, rng: &mut Rng, probes: u64) -> u64 {
        let Some((unmarked, steps)) = self.board(case, USUAL_ORDER, 0) else { return 0 };
        let mut probe = || {
            let (mut board, mut cell) = (unmarked.clone(), unmarked.start);
            let (mut width, mut nodes) = (1_u64, 0_u64);
            for left in (2..=steps).rev() {
                nodes = nodes.saturating_add(width);
                board.mark(cell);
                let mut choices = board.onward(cell, left);
                let count = choices.clone().count();
                let Some(next) = choices.nth(rng.below(count)) else { break };
                (cell, width) = (next, width.saturating_mul(count as u64));
            }
            nodes / probes
        };
        (0..probes).map(|_| probe()).sum()
    }

    /// With the length of the path. Nothing if the answer comes before the search.
    fn board(self, case: &Case, order: MoveOrder, nodes: u64) -> Option<(Board, Steps)> {
        let &Case { ref maze, question: Question::Exactly(steps) } = case else { return None };
        let (board, distance) =
            (|| Board::new(maze, order, nodes), maze.start().manhattan(maze.door()));
        match self {
            Self::Nothing => Some((board().without_distances(), steps)),
            _ if distance > steps || steps >= maze.open_count() => None,
            Self::Textbook if distance % 2 != steps % 2 => None,
            _ => Some((board(), steps)),
        }
    }
}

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
        matches!(problem.format().rules().ask, Ask::Exactly(_))
            && problem.to_case().is_some_and(|case| self.is_slow_on(&case, *value == Value::No))
    }

    /// `has_no_path` says that no path is there to end the search early.
    pub fn is_slow_on(self, case: &Case, has_no_path: bool) -> bool {
        let Question::Exactly(steps) = case.question else { return false };
        let has_many_paths = steps >= self.many_moves && case.maze.open_count() >= self.many_cells;
        (has_no_path && has_many_paths) || plain_dfs_nodes(case, self.nodes) >= self.nodes
    }
}
