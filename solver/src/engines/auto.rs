//! The automatic engine: cheap stages first, then all stages in rounds of doubling effort.
//!
//! Effort is counted in work, never in time, so the answer and its path are the same on every run.

use std::ops::RangeInclusive;

use super::local::add_detours;
use super::long_paths::LongPaths;
use super::reduce::{Core, Reduced, reduce};
use super::{Verdict, dfs, frontier, try_stage};
use crate::budget::Meter;
use crate::{Answer, Maze, Steps};

/// Up to this size the DFS usually ends before the reductions would.
const SMALL_CELLS: usize = 49;
const SMALL_DFS_WORK: u64 = 1500;

/// Effort is the work that a stage gets for each junction. It is also the width of the beam.
const FIRST_EFFORT: usize = 32;

/// Tolls cost too much for the first rounds, and have converged after the last of these.
const TOLL_EFFORTS: RangeInclusive<usize> = 128..=4096;
const EFFORT_PER_TOLL_STAGE: usize = 32;

/// The frontier DP gets more than the others, because it is sure to decide if it finishes.
const EXACT_SHARES: u64 = 6;

/// The DFS rarely wins on a large maze, but it alone is complete within any memory.
const DFS_DIVISOR: u64 = 16;

pub(super) fn solve(maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    if maze.cell_count() <= SMALL_CELLS {
        try_stage!(search_within(SMALL_DFS_WORK, maze, steps, meter));
    }
    match meter.attempt(u64::MAX, |meter| reduce(maze, steps, meter))? {
        Some(Reduced::Settled(answer)) => Ok(answer),
        Some(Reduced::Open(core)) => in_rounds(maze, &core, steps, meter),
        None => {
            try_stage!(add_detours(maze, steps, meter));
            dfs::solve(maze, steps, meter)
        }
    }
}

fn in_rounds(maze: &Maze, core: &Core, steps: Steps, meter: &mut Meter) -> Verdict {
    let mut paths = LongPaths::new(core, steps, meter)?;
    try_stage!(paths.grow(meter));
    let mut effort = FIRST_EFFORT;
    loop {
        let work = (effort as u64).saturating_mul(core.graph.len() as u64);
        try_stage!(paths.anneal(FIRST_EFFORT + effort / 8, meter));
        try_stage!(frontier::solve_if_cheap(core, steps, work.saturating_mul(EXACT_SHARES), meter));
        try_stage!(paths.price(meter));
        try_stage!(paths.reroute(work, meter));
        if TOLL_EFFORTS.contains(&effort) {
            try_stage!(paths.add_tolls(effort / EFFORT_PER_TOLL_STAGE, meter));
        }
        try_stage!(paths.sweep(effort, meter));
        try_stage!(search_within(work / DFS_DIVISOR, maze, steps, meter));
        effort = effort.saturating_mul(2);
    }
}

fn search_within(work: u64, maze: &Maze, steps: Steps, meter: &mut Meter) -> Verdict {
    Ok(meter.attempt(work, |meter| dfs::solve(maze, steps, meter))?.unwrap_or(Answer::Unknown))
}
