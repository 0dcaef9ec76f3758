//! Dijkstra's algorithm with a bucket queue, which is breadth-first search when every step
//! costs 1. Fire and a deadline only ever favour an earlier arrival, so the least cost of each
//! state is all that has to be kept.

use mazeproof_problem::Place;

use super::front::{BATCH, Front};
use super::labels::{Cost, Label};
use super::outsets::Outsets;
use super::space::{Situation, StateSpace};
use super::{Unsolved, bfs};
use crate::Meter;

pub(super) struct Search<'a, L> {
    space: &'a StateSpace,
    /// The moves, if the simpler search will do.
    bfs_moves: Option<&'a [u32]>,
    keep: Keep,
    labels: Vec<L>,
    /// Each state's predecessor plus 1. Empty if no route is wanted.
    parents: Vec<u32>,
    /// What the simpler search has in their place.
    marks: Vec<u8>,
}

/// What is wanted of a search, beside the cheapest goal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Nothing,
    Costs,
    Route,
}

/// A batch of so few states is not worth the setting up. Corridors have no larger ones.
const FEW: usize = 6;

impl<'a, L: Label> Search<'a, L> {
    pub(super) fn new(space: &'a StateSpace, keep: Keep) -> Self {
        let (slots, bfs_moves) = (space.words * space.board.cells.len(), bfs::deltas(space));
        let size = |is_needed| if is_needed { slots } else { 0 };
        Self {
            space,
            bfs_moves,
            keep,
            labels: vec![L::default(); size(bfs_moves.is_none() || keep == Keep::Costs)],
            marks: Vec::new(),
            parents: vec![0; size(bfs_moves.is_none() && keep == Keep::Route)],
        }
    }

    /// The cheapest goal and its cost. If there is none, every state has its least cost.
    pub(super) fn run(&mut self, meter: &mut Meter) -> Result<Option<(Situation, Cost)>, Unsolved> {
        let space = self.space;
        if let Some(deltas) = self.bfs_moves {
            return Ok(bfs::run(space, deltas, &mut self.labels, &mut self.marks, meter)?);
        }
        let mut front = Front::new(space, &mut self.labels, &mut self.parents);
        let work = 1 + space.steps.iter().map(|step| step.deltas.len()).sum::<usize>();
        let (mut due, mut walkers) = (Vec::new(), Vec::new());
        let mut outsets = Outsets::new(space);
        while let Some(cost) = front.queue.pop(&mut due) {
            if cost > L::MAX_COST {
                return Err(Unsolved::TooCostly);
            }
            for batch in due.chunks(BATCH) {
                meter.scan(batch.len() * work)?;
                if let Some(goal) = front.settle(batch, cost, &mut walkers) {
                    return Ok(Some((goal, cost)));
                }
                if !space.moves_alike() {
                    walkers.iter().for_each(|&walker| front.advance_by_height(walker, cost));
                    continue;
                }
                if walkers.len() <= FEW {
                    walkers.iter().for_each(|&walker| front.advance_alone(walker, cost));
                    continue;
                }
                for (number, step) in space.steps.iter().enumerate() {
                    if !space.counts_steps {
                        front.advance(&walkers, step, cost + step.cost);
                        continue;
                    }
                    for (walkers, turn) in outsets.by_turning(number, &walkers, &front) {
                        front.advance(walkers, step, cost + space.price(step, turn));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The least cost of each cell over all its states, in reading order.
    pub(super) fn least_costs(mut self) -> impl Iterator<Item = Option<Cost>> + use<L> {
        let (board, cols) = (&self.space.board, self.space.board.shape.cols);
        let (best, others) = self.labels.split_at_mut(board.cells.len());
        for labels in others.chunks_exact(best.len()) {
            best.iter_mut().zip(labels).for_each(|(best, &label)| *best = label.max(*best));
        }
        for (row, first) in board.row_starts().enumerate() {
            best.copy_within(first..first + cols, row * cols);
        }
        self.labels.truncate(board.shape.cell_count());
        self.labels.into_iter().map(|label| (label != L::default()).then(|| label.cost()))
    }

    /// The places on the way to `goal`. None if no route was wanted.
    pub(super) fn route(&self, goal: Situation, cost: Cost) -> Vec<Place> {
        let (space, size) = (self.space, self.space.board.cells.len());
        if let Some(deltas) = self.bfs_moves.filter(|_| self.keep == Keep::Route) {
            return bfs::route(space, deltas, &self.marks, goal.cell, cost);
        }
        let slot = |at: Situation| at.state as usize * size + at.cell as usize;
        let (mut route, mut at) = (Vec::new(), goal);
        while let Some(&parent) = self.parents.get(slot(at)) {
            route.extend(space.place(at));
            let Some(parent) = parent.checked_sub(1) else { break };
            let from = Situation { cell: parent % size as u32, state: parent / size as u32 };
            // A forced jump hides the cell that was entered, so the move is made again.
            let mut entered = at.cell;
            space.each_move(from, self.labels[slot(from)].cost(), |next, cost, cell| {
                if next == at && L::of(cost) == self.labels[slot(at)] {
                    entered = cell;
                }
            });
            if entered != at.cell {
                route.extend(space.board.place(entered));
            }
            at = from;
        }
        route.reverse();
        route
    }
}
