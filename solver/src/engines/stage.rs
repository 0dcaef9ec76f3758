//! The stages of the automatic engine, each runnable alone so that small mazes test it too.

use super::long_paths::LongPaths;
use super::reduce::{Core, Reduced, reduce};
use super::{Verdict, frontier, try_stage};
use crate::budget::Meter;
use crate::{Answer, Budget, Maze, Steps};

/// The effort of a stage that runs alone: that of an early round of the automatic engine.
const EFFORT: usize = 256;
const TOLL_STAGES: usize = 4;

/// One step of [`Engine::Auto`](super::Engine::Auto), run after the reductions.
#[derive(Clone, Copy)]
pub struct Stage {
    name: &'static str,
    solve: fn(&Core, Steps, &mut Meter) -> Verdict,
}

impl Stage {
    /// Every stage that is not an [`Engine`](super::Engine) of its own.
    pub const ALL: &[Self] = &[
        Self { name: "reductions", solve: |_, _, _| Ok(Answer::Unknown) },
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
        let meter = &mut budget.meter();
        let answer = reduce(maze, steps, meter).and_then(|reduced| match reduced {
            Reduced::Settled(answer) => Ok(answer),
            Reduced::Open(core) => (self.solve)(&core, steps, meter),
        });
        answer.unwrap_or(Answer::Unknown)
    }
}

fn work_for(core: &Core) -> u64 {
    (EFFORT * core.graph.len()) as u64
}

fn block_sums(core: &Core, steps: Steps, meter: &mut Meter) -> Verdict {
    frontier::solve_if_cheap(core, steps, 16 * work_for(core), meter)
}

fn face_flips(core: &Core, steps: Steps, meter: &mut Meter) -> Verdict {
    let mut paths = LongPaths::new(core, steps, meter)?;
    try_stage!(paths.grow(meter));
    paths.anneal(EFFORT, meter)
}

fn windows(core: &Core, steps: Steps, meter: &mut Meter) -> Verdict {
    let mut paths = LongPaths::new(core, steps, meter)?;
    try_stage!(paths.price(meter));
    paths.reroute(work_for(core), meter)
}

fn price_bound(core: &Core, steps: Steps, meter: &mut Meter) -> Verdict {
    let mut paths = LongPaths::new(core, steps, meter)?;
    try_stage!(paths.price(meter));
    paths.add_tolls(TOLL_STAGES, meter)
}

fn priced_sweep(core: &Core, steps: Steps, meter: &mut Meter) -> Verdict {
    let mut paths = LongPaths::new(core, steps, meter)?;
    try_stage!(paths.price(meter));
    paths.sweep(EFFORT, meter)
}

fn tolled_sweep(core: &Core, steps: Steps, meter: &mut Meter) -> Verdict {
    let mut paths = LongPaths::new(core, steps, meter)?;
    try_stage!(paths.price(meter));
    try_stage!(paths.add_tolls(TOLL_STAGES, meter));
    paths.sweep(EFFORT, meter)
}
