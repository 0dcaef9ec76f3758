//! The engines that users choose between.

use super::{StageResult, auto, bfs, dfs, frontier};
use crate::{Answer, Budget, Case, Maze, Meter, Question, Steps};

/// A way to answer a case. All of them answer `Within` and `AtAll` by breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Reductions, then every search in turn with growing effort. It gives up only with the budget.
    Auto,
    /// Depth-first search with the [built-in rules](crate::rules::BUILT_IN).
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
        let most = match case.question {
            Question::Exactly(steps) => {
                return self.solve_each(&case.maze, &[steps], budget).swap_remove(0);
            }
            Question::Within(steps) => steps,
            Question::AtAll => Steps::MAX,
        };
        bfs::solve(&case.maze, most, &mut budget.meter()).unwrap_or(Answer::Unknown)
    }

    /// Looks for a path of each of these exact `lengths`. Each has the whole `budget`, except that
    /// [`Self::Frontier`] finds all in one search.
    pub fn solve_each(self, maze: &Maze, lengths: &[Steps], budget: &Budget) -> Vec<Answer> {
        let solve = match self {
            Self::Auto => auto::solve,
            Self::Dfs => dfs::solve,
            Self::Frontier => {
                let answers = frontier::solve_each(maze, lengths, &mut budget.meter());
                return answers.unwrap_or_else(|_| vec![Answer::Unknown; lengths.len()]);
            }
        };
        let answer = |&steps| solve(maze, steps, &mut budget.meter()).unwrap_or(Answer::Unknown);
        lengths.iter().map(answer).collect()
    }

    /// Every length that a path without repeats can have, ascending; nothing if the budget runs out.
    pub fn lengths(self, maze: &Maze, budget: &Budget) -> Option<Vec<Steps>> {
        let meter = &mut budget.meter();
        match self {
            Self::Auto => {
                let swept = meter.attempt(u64::MAX, |meter| frontier::lengths(maze, meter)).ok()?;
                swept.or_else(|| one_by_one(maze, auto::solve, meter))
            }
            Self::Dfs => one_by_one(maze, dfs::solve, meter),
            Self::Frontier => frontier::lengths(maze, meter).ok(),
        }
    }
}

/// The feasible lengths, by a search for each.
fn one_by_one(
    maze: &Maze,
    solve: fn(&Maze, Steps, &mut Meter) -> StageResult,
    meter: &mut Meter,
) -> Option<Vec<Steps>> {
    let mut lengths = Vec::new();
    for steps in 1..maze.open_count() {
        meter.scan(maze.cell_count() / 8).ok()?;
        if solve(maze, steps, meter).ok()?.decided()? {
            lengths.push(steps);
        }
    }
    Some(lengths)
}
