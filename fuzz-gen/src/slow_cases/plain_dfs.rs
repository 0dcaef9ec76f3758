//! What a case costs the usual accepted program: backtracking under the cell count, parity and
//! the Manhattan distance. A node is a cell that it moves on from.

use mazeproof_solver::{Case, Cell, Question, Steps};

use crate::dice::Dice;

/// The search recurses once a move, so a longer path counts as too costly.
const LONGEST_PATH: Steps = 2000;

/// The nodes that the plain DFS needs for `case`, or `most` if it needs more. Only a question
/// about an exact length costs any.
pub fn plain_dfs_nodes(case: &Case, most: u64) -> u64 {
    let Some(mut search) = PlainDfs::new(case) else { return 0 };
    if search.steps > LONGEST_PATH {
        return most;
    }
    search.nodes_left = most;
    search.ends(search.start, search.steps);
    most - search.nodes_left
}

/// Knuth's estimate of the nodes in the whole search tree, which is what a NO costs: along a random
/// branch, each level is as wide as the product of the choices above it.
pub(super) fn estimated_tree(case: &Case, dice: &mut Dice, probes: u64) -> u64 {
    let Some(search) = PlainDfs::new(case) else { return 0 };
    let mut probe = || {
        let (mut distances, mut cell) = (search.distances.clone(), search.start);
        let (mut width, mut nodes) = (1_u64, 0_u64);
        for remaining in (1..search.steps).rev() {
            nodes = nodes.saturating_add(width);
            distances[cell] = BLOCKED;
            let is_choice = |&next: &usize| (1..=remaining).contains(&distances[next]);
            let mut choices = search.around(cell).into_iter().filter(is_choice);
            let count = choices.clone().count();
            let Some(next) = choices.nth(dice.below(count)) else { break };
            (cell, width) = (next, width.saturating_mul(count as u64));
        }
        nodes / probes
    };
    (0..probes).map(|_| probe()).sum()
}

/// Too far for any time.
const BLOCKED: Steps = Steps::MAX;

struct PlainDfs {
    /// From each free cell to the door, in a grid with a border.
    distances: Vec<Steps>,
    width: usize,
    start: usize,
    steps: Steps,
    nodes_left: u64,
}

impl PlainDfs {
    /// Nothing if the answer comes before the search.
    fn new(Case { maze, question }: &Case) -> Option<Self> {
        let &Question::Exactly(steps) = question else { return None };
        let distance = maze.start().manhattan(maze.door());
        if distance > steps || distance % 2 != steps % 2 || steps >= maze.open_count() {
            return None;
        }
        let width = maze.cols() + 2;
        let place = |cell: Cell| (cell.row + 1) * width + cell.col + 1;
        let mut distances = vec![BLOCKED; (maze.rows() + 2) * width];
        for cell in maze.cells().filter(|&cell| maze.is_open(cell)) {
            distances[place(cell)] = cell.manhattan(maze.door());
        }
        Some(Self { distances, width, start: place(maze.start()), steps, nodes_left: 0 })
    }

    fn around(&self, cell: usize) -> [usize; 4] {
        [cell + 1, cell - 1, cell + self.width, cell - self.width]
    }

    /// Whether the search ends below `cell`, with a path or for want of nodes.
    fn ends(&mut self, cell: usize, remaining: Steps) -> bool {
        let distance = self.distances[cell];
        if distance == 0 || self.nodes_left == 0 {
            return remaining == 0 || self.nodes_left == 0;
        }
        self.nodes_left -= 1;
        self.distances[cell] = BLOCKED;
        for next in self.around(cell) {
            if self.distances[next] < remaining && self.ends(next, remaining - 1) {
                return true;
            }
        }
        self.distances[cell] = distance;
        false
    }
}
