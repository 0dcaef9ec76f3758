//! The stages of the automatic engine, each runnable alone so that small mazes test it too.

use super::local::add_detours;
use super::long_paths::LongPaths;
use super::reduce::{Core, Reduced, reduce};
use super::{Verdict, frontier, try_stage};
use crate::budget::Meter;
use crate::{Answer, Budget, Maze, Steps};

/// The effort of a stage that runs alone: that of an early round of the automatic engine.
const EFFORT: usize = 256;
const TOLL_STAGES: usize = 4;

/// One step of [`Engine::Auto`](super::Engine::Auto), with the steps that it builds on.
#[derive(Clone, Copy)]
pub struct Stage {
    name: &'static str,
    solve: fn(&Maze, Steps, &mut Meter) -> Verdict,
}

impl Stage {
    /// Every stage that is not an [`Engine`](super::Engine) of its own.
    pub const ALL: &[Self] = &[
        Self { name: "reductions", solve: reductions },
        Self { name: "detours", solve: add_detours },
        Self { name: "block-sums", solve: block_sums },
        Self { name: "face-flips", solve: face_flips },
        Self { name: "windows", solve: windows },
        Self { name: "price-bound", solve: price_bound },
        Self { name: "priced-sweep", solve: priced_sweep },
        Self { name: "tolled-sweep", solve: tolled_sweep },
    ];

    /// What reports call the stage.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Looks for a path of exactly `steps` moves. A stage may say unknown at any budget.
    pub fn solve(self, maze: &Maze, steps: Steps, budget: &Budget) -> Answer {
        (self.solve)(maze, steps, &mut budget.meter()).unwrap_or(Answer::Unknown)
    }
}

/// Runs `search` on what the reductions leave open.
fn on_core(
    maze: &Maze,
    steps: Steps,
    meter: &mut Meter,
    search: impl FnOnce(&Core, &mut Meter) -> Verdict,
) -> Verdict {
    match reduce(maze, steps, meter)? {
        Reduced::Settled(answer) => Ok(answer),
        Reduced::Open(core) => search(&core, meter),
    }
}

/// Runs `search` on what the reductions and the first prices leave open, from a shortest route.
fn with_prices(
    maze: &Maze,
    steps: Steps,
    meter: &mut Meter,
    search: impl FnOnce(&mut LongPaths<'_>, &mut Meter) -> Verdict,
) -> Verdict {
    on_core(maze, steps, meter, |core, meter| {
        let mut paths = LongPaths::new(core, steps, meter)?;
        try_stage!(paths.price(meter));
        search(&mut paths, meter)
    })
}

fn work_for(maze: &Maze) -> u64 {
    EFFORT as u64 * maze.cell_count() as u64
}

fn reductions(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    on_core(maze, steps, meter, |_, _| Ok(Answer::Unknown))
}

fn block_sums(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    let work = 8 * work_for(maze);
    on_core(maze, steps, meter, |core, meter| frontier::solve_if_cheap(core, steps, work, meter))
}

fn face_flips(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    on_core(maze, steps, meter, |core, meter| {
        let mut paths = LongPaths::new(core, steps, meter)?;
        try_stage!(paths.grow(meter));
        paths.anneal(EFFORT, meter)
    })
}

fn windows(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    with_prices(maze, steps, meter, |paths, meter| paths.reroute(work_for(maze) / 2, meter))
}

fn price_bound(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    with_prices(maze, steps, meter, |paths, meter| paths.add_tolls(TOLL_STAGES, meter))
}

fn priced_sweep(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    with_prices(maze, steps, meter, |paths, meter| paths.sweep(EFFORT, meter))
}

fn tolled_sweep(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    with_prices(maze, steps, meter, |paths, meter| {
        try_stage!(paths.add_tolls(TOLL_STAGES, meter));
        paths.sweep(EFFORT, meter)
    })
}
