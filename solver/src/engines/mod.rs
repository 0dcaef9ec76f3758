//! The searches. [`Engine`] is the way in; the rest serves tools that test or measure them.

mod breadth_first;
pub mod dfs;
mod frontier;
mod graph;
mod random;
mod reduce;
mod stage;
mod sweep;

pub use breadth_first::{reachable_cells, shortest_path};
pub use stage::Stage;

use crate::rules::BUILT_IN;
use crate::{Answer, Budget, Case, Maze, Question, Steps};

/// A way to answer a case. All of them answer `Within` and `AtAll` by breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Whatever suits the maze.
    Auto,
    /// Depth-first search with the [built-in rules](BUILT_IN).
    Dfs,
    /// Dynamic programming over a sweep of the maze. It gives up past 512 MiB of states.
    Frontier,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Self] = &[Self::Auto, Self::Dfs, Self::Frontier];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Dfs => "dfs",
            Self::Frontier => "frontier",
        }
    }

    /// Answers `case`, or says unknown when the budget runs out.
    pub fn solve(self, case: &Case, budget: &Budget) -> Answer {
        let (maze, meter) = (&case.maze, &mut budget.meter());
        let answer = match (case.question, self) {
            (Question::Exactly(steps), Self::Auto | Self::Dfs) => dfs::solve(maze, steps, meter),
            (Question::Exactly(steps), Self::Frontier) => frontier::solve(maze, steps, meter),
            (Question::Within(steps), _) => breadth_first::solve(maze, steps, meter),
            (Question::AtAll, _) => breadth_first::solve(maze, Steps::MAX, meter),
        };
        answer.unwrap_or(Answer::Unknown)
    }

    /// Every length that a path without repeats can have, ascending; nothing if the budget runs out.
    pub fn lengths(self, maze: &Maze, budget: &Budget) -> Option<Vec<Steps>> {
        if self != Self::Dfs {
            return frontier::lengths(maze, &mut budget.meter()).ok();
        }
        let mut lengths = Vec::new();
        for steps in 1..maze.open_count() {
            if dfs::search(maze, steps, BUILT_IN, budget).answer.decided()? {
                lengths.push(steps);
            }
        }
        Some(lengths)
    }
}
