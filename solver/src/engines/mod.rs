//! The searches. [`Engine`] is the way in; the rest serves tools that test or measure them.

mod breadth_first;
pub mod dfs;

pub use breadth_first::{reachable_cells, shortest_path};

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
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Self] = &[Self::Auto, Self::Dfs];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Dfs => "dfs",
        }
    }

    /// Answers `case`, or says unknown when the budget runs out.
    pub fn solve(self, case: &Case, budget: &Budget) -> Answer {
        match case.question {
            Question::Exactly(steps) => dfs::search(&case.maze, steps, BUILT_IN, budget).answer,
            Question::Within(steps) => breadth_first::solve(&case.maze, steps, budget),
            Question::AtAll => breadth_first::solve(&case.maze, Steps::MAX, budget),
        }
    }

    /// Every length that a path without repeats can have, ascending; nothing if the budget runs out.
    pub fn lengths(self, maze: &Maze, budget: &Budget) -> Option<Vec<Steps>> {
        let mut lengths = Vec::new();
        for steps in 1..maze.open_count() {
            if dfs::search(maze, steps, BUILT_IN, budget).answer.decided()? {
                lengths.push(steps);
            }
        }
        Some(lengths)
    }
}

/// One step of [`Engine::Auto`], which can be run alone so that small mazes test it too.
#[derive(Clone, Copy)]
pub struct Stage {
    name: &'static str,
    solve: fn(&Maze, Steps, &Budget) -> Answer,
}

impl Stage {
    /// Every stage that is not an [`Engine`] of its own.
    pub const ALL: &[Self] = &[];

    /// What reports call the stage.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Looks for a path of exactly `steps` moves. A stage may say unknown at any budget.
    pub fn solve(self, maze: &Maze, steps: Steps, budget: &Budget) -> Answer {
        (self.solve)(maze, steps, budget)
    }
}
