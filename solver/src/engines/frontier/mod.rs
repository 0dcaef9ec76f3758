//! The frontier DP: every feasible length at once, exactly, for mazes with narrow cuts.
//!
//! It uses no pruning rule and no bound, which makes it an opinion independent of the DFS.

mod bits;
mod block;
mod sums;

use super::graph::Graph;
use super::reduce::Core;
use super::sweep::{OrderSearch, Plan, with_mates_for};
use crate::{Answer, Maze, Meter, Metered, Path, Steps};
use block::{block_lengths, witnesses};
use sums::Sums;

/// Orders to try for each block, at most.
const ORDER_TRIALS: usize = 256;

/// Of a limited allowance, about one part in so many goes to the search for orders.
const WORK_TO_ORDERING: u64 = 64;

/// So few states can all be held, so a sweep may as well look for the route at once.
const FEW_STATES: f64 = 100_000.0;

/// Every length that a path can have, ascending.
pub(super) fn lengths(maze: &Maze, meter: &mut Meter) -> Metered<Vec<Steps>> {
    let Some(core) = Core::whole(maze, meter)? else { return Ok(Vec::new()) };
    let chain = Chain::new(&core, ORDER_TRIALS, meter)?;
    Ok(chain.sums(maze.cell_count(), meter)?.totals().collect())
}

/// Looks for a path of each of `lengths`. They share their sweeps, so no reduction depends on a length.
pub(super) fn solve_each(
    maze: &Maze,
    lengths: &[Steps],
    meter: &mut Meter,
) -> Metered<Vec<Answer>> {
    let core = Core::whole(maze, meter)?;
    let fitting = core.as_ref().map_or(0..0, |core| core.shortest.length()..maze.cell_count());
    let lengths: Vec<_> = lengths.iter().map(|it| fitting.contains(it).then_some(*it)).collect();
    match core.filter(|_| lengths.iter().any(Option::is_some)) {
        Some(core) => Chain::new(&core, ORDER_TRIALS, meter)?.solve(&lengths, meter),
        None => Ok(vec![Answer::No; lengths.len()]),
    }
}

/// Looks for a path of exactly `steps` moves, which are no fewer than the shortest path has, if
/// that is expected to take less than `work`. Also gives the blocks that it swept.
pub(super) fn solve_if_cheap(
    core: &Core,
    steps: Steps,
    work: u64,
    meter: &mut Meter,
) -> Metered<(Answer, Vec<(Graph, Plan)>)> {
    let trials = (work / WORK_TO_ORDERING / core.graph.len() as u64).clamp(2, ORDER_TRIALS as u64);
    // The expectation is rough, so the sweep may overrun it somewhat.
    let answer = meter.attempt(work.saturating_mul(2), |meter| {
        let chain = Chain::new(core, trials as usize, meter)?;
        let is_cheap = chain.states <= work as f64;
        let answer = if is_cheap { chain.solve(&[Some(steps)], meter)?.pop() } else { None };
        Ok((answer.unwrap_or(Answer::Unknown), chain.blocks))
    })?;
    Ok(answer.unwrap_or((Answer::Unknown, Vec::new())))
}

/// The blocks of a core, each with the plan of its sweep.
struct Chain<'a> {
    core: &'a Core,
    blocks: Vec<(Graph, Plan)>,
    /// About how many states the sweeps will meet.
    states: f64,
}

impl<'a> Chain<'a> {
    /// Tries up to `trials` orders for each block. Gives up if all are too wide for some block.
    fn new(core: &'a Core, trials: usize, meter: &mut Meter) -> Metered<Self> {
        let mut chain = Self { core, blocks: Vec::new(), states: 0.0 };
        for block in core.graph.blocks(&core.shortest, meter)? {
            let mut search = OrderSearch::new();
            let plan = search.best_plan(&block, trials, meter)?;
            chain.states += search.best.states;
            chain.blocks.push((block, plan));
        }
        Ok(chain)
    }

    fn sums(&self, limit: Steps, meter: &mut Meter) -> Metered<Sums> {
        let mut sums = Sums::new(self.core.shortest.length(), limit);
        for (block, plan) in &self.blocks {
            sums.add_block(
                &with_mates_for!(plan, block_lengths(block, plan, limit, meter))?,
                meter,
            )?;
        }
        Ok(sums)
    }

    /// Each block's length if it is a single corridor, provided that all but one are.
    fn corridors(&self) -> Option<Vec<Option<Steps>>> {
        let of_a_corridor = |(block, _): &(Graph, Plan)| {
            let mut corridors = block.corridors();
            corridors.next().filter(|_| corridors.next().is_none()).map(|it| block.length(it))
        };
        let known: Vec<Option<Steps>> = self.blocks.iter().map(of_a_corridor).collect();
        (known.iter().filter(|it| it.is_none()).count() == 1).then_some(known)
    }

    /// An answer for each of `lengths`. One that is left out is known to have no path.
    fn solve(&self, lengths: &[Option<Steps>], meter: &mut Meter) -> Metered<Vec<Answer>> {
        let corridors = (self.states <= FEW_STATES).then(|| self.corridors()).flatten();
        // For each length, a length for each block.
        let splits: Vec<Option<Vec<Steps>>> = if let Some(known) = &corridors {
            let forced = |&steps: &Option<Steps>| {
                let rest = steps?.checked_sub(known.iter().flatten().sum())?;
                Some(known.iter().map(|it| it.unwrap_or(rest)).collect())
            };
            lengths.iter().map(forced).collect()
        } else {
            let shortest = self.core.shortest.length();
            let sums =
                self.sums(lengths.iter().flatten().fold(shortest, |a, &b| a.max(b)), meter)?;
            lengths.iter().map(|&steps| sums.split(steps?)).collect()
        };
        let grid = &self.core.grid;
        let begun = |split: &Option<_>| split.as_ref().map(|_| vec![grid.cell(grid.start)]);
        let mut paths: Vec<Option<Path>> = splits.iter().map(begun).collect();
        for (place, (block, plan)) in self.blocks.iter().enumerate() {
            let wanted = splits.iter().map(|split| Some(split.as_ref()?[place]));
            let routes = with_mates_for!(plan, witnesses(block, plan, wanted, meter))?;
            for (path, route) in paths.iter_mut().zip(routes) {
                match (path.as_mut(), route) {
                    (Some(path), Some(route)) => route.append_cells(block, grid, path, meter)?,
                    (Some(_), None) => {
                        assert!(corridors.is_some(), "the same sweep has just found this length");
                        *path = None;
                    }
                    (None, _) => {}
                }
            }
        }
        Ok(paths.into_iter().map(|path| path.map_or(Answer::No, Answer::Yes)).collect())
    }
}
