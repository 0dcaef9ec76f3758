//! The frontier DP: every feasible length at once, exactly, for mazes with narrow cuts.
//!
//! It uses no pruning rule and no bound, which makes it an opinion independent of the DFS.

mod bits;
mod block;
mod sums;

use super::graph::Graph;
use super::reduce::Core;
use super::sweep::{OrderSearch, Plan};
use crate::budget::{Exhausted, Meter};
use crate::{Answer, Maze, Steps};
use sums::Sums;

/// Orders to try for each block, at most.
const ORDER_TRIALS: usize = 256;

/// Every length that a path can have, ascending.
pub(super) fn lengths(maze: &Maze, meter: &mut Meter) -> Result<Vec<Steps>, Exhausted> {
    let Some(core) = Core::whole(maze, meter)? else { return Ok(Vec::new()) };
    let chain = Chain::new(&core, ORDER_TRIALS, meter)?;
    Ok(chain.sums(maze.cell_count(), meter)?.totals().collect())
}

/// Looks for a path of exactly `steps` moves, without the reductions that depend on `steps`.
pub(super) fn solve(maze: &Maze, steps: Steps, meter: &mut Meter) -> Result<Answer, Exhausted> {
    match Core::whole(maze, meter)? {
        Some(core) if (core.shortest.length()..maze.cell_count()).contains(&steps) => {
            solve_core(&core, steps, meter)
        }
        _ => Ok(Answer::No),
    }
}

/// Looks for a path of exactly `steps` moves, which are no fewer than the shortest path has.
pub(super) fn solve_core(
    core: &Core,
    steps: Steps,
    meter: &mut Meter,
) -> Result<Answer, Exhausted> {
    Chain::new(core, ORDER_TRIALS, meter)?.solve(steps, meter)
}

/// The blocks of a core, each with the plan of its sweep.
pub(super) struct Chain<'a> {
    core: &'a Core,
    blocks: Vec<(Graph, Plan)>,
    /// About how many states the sweeps will meet.
    pub states: f64,
}

impl<'a> Chain<'a> {
    /// Tries up to `trials` orders for each block. Gives up if all are too wide for some block.
    pub fn new(core: &'a Core, trials: usize, meter: &mut Meter) -> Result<Self, Exhausted> {
        let mut chain = Self { core, blocks: Vec::new(), states: 0.0 };
        for block in core.graph.blocks(&core.shortest, meter)? {
            let mut search = OrderSearch::new();
            let order = search.improve(&block, trials, meter)?;
            let plan = order.plan(&block, meter)?;
            chain.states += order.states;
            chain.blocks.push((block, plan));
        }
        Ok(chain)
    }

    fn sums(&self, limit: Steps, meter: &mut Meter) -> Result<Sums, Exhausted> {
        let mut sums = Sums::new(self.core.shortest.length(), limit);
        for (block, plan) in &self.blocks {
            sums.add_block(&block::lengths(block, plan, limit, meter)?, meter)?;
        }
        Ok(sums)
    }

    pub fn solve(&self, steps: Steps, meter: &mut Meter) -> Result<Answer, Exhausted> {
        let Some(lengths) = self.sums(steps, meter)?.split(steps) else { return Ok(Answer::No) };
        let grid = &self.core.grid;
        let mut path = vec![grid.cell(grid.start)];
        for ((block, plan), length) in self.blocks.iter().zip(lengths) {
            let route = block::witness(block, plan, length, meter)?;
            let route = route.expect("the same sweep has just found this length");
            route.append_cells(block, grid, &mut path, meter)?;
        }
        Ok(Answer::Yes(path))
    }
}
