//! The stages of the automatic engine, each runnable alone so that small mazes test it too.

use super::frontier;
use super::reduce::{Core, Reduced, reduce};
use crate::budget::{Exhausted, Meter};
use crate::{Answer, Budget, Maze, Steps};

/// One step of [`Engine::Auto`](super::Engine::Auto), run after the reductions.
#[derive(Clone, Copy)]
pub struct Stage {
    name: &'static str,
    solve: fn(&Core, Steps, &mut Meter) -> Result<Answer, Exhausted>,
}

impl Stage {
    /// Every stage that is not an [`Engine`](super::Engine) of its own.
    pub const ALL: &[Self] = &[
        Self { name: "reductions", solve: |_, _, _| Ok(Answer::Unknown) },
        Self { name: "block-sums", solve: frontier::solve_core },
    ];

    /// What reports call the stage.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Looks for a path of exactly `steps` moves. A stage may say unknown at any budget.
    pub fn solve(self, maze: &Maze, steps: Steps, budget: &Budget) -> Answer {
        let meter = &mut budget.meter();
        let answer = reduce(maze, steps, meter).and_then(|reduced| match reduced {
            Reduced::Settled(answer) => Ok(answer),
            Reduced::Open(core) => (self.solve)(&core, steps, meter),
        });
        answer.unwrap_or(Answer::Unknown)
    }
}
