//! The states that wait to be expanded, and the loops in which a search spends its time. A whole
//! batch makes one move together, so that the loops are long and their branches easy to predict.

use super::fire::is_unburnt;
use super::labels::{Cost, DECISIVE, Label};
use super::queue::BucketQueue;
use super::space::{Situation, StateSpace, Step};
use super::terrain::Effect;

/// So many states are expanded together.
pub(super) const BATCH: usize = 256;

/// A state that is being expanded.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub(super) at: Situation,
    /// The slot of `at`, and the one that it had before it paid for the move.
    slot: u32,
    source: u32,
}

pub(super) struct Front<'a, L> {
    space: &'a StateSpace,
    labels: &'a mut [L],
    parents: &'a mut [u32],
    pub(super) queue: BucketQueue,
    /// The first to jump from a portal in some state is the cheapest to do so. The mark is on the
    /// portal's first cell.
    jumped: Vec<bool>,
    /// By the byte of a cell: how much cheaper than before a walker must come for any gain.
    hurdles: [i64; 256],
}

impl<'a, L: Label> Front<'a, L> {
    pub(super) fn new(space: &'a StateSpace, labels: &'a mut [L], parents: &'a mut [u32]) -> Self {
        let mut front = Self {
            queue: BucketQueue::new(space.dearest_step()),
            jumped: vec![false; if space.portals.is_empty() { 0 } else { labels.len() }],
            hurdles: std::array::from_fn(|byte| match space.terrain[byte].effect {
                Effect::Blocked => DECISIVE,
                effect if effect.carries() => -DECISIVE,
                _ => space.terrain[byte].cost.into(),
            }),
            space,
            labels,
            parents,
        };
        for &(start, cost) in space.starts() {
            front.labels[front.slot(start) as usize] = L::of(cost);
            front.queue.push(cost, start);
        }
        front
    }

    fn slot(&self, at: Situation) -> u32 {
        at.state * self.space.board.cells.len() as u32 + at.cell
    }

    #[inline]
    pub(super) fn in_state(&self, walker: Walker, state: u32) -> Walker {
        let at = Situation { state, ..walker.at };
        Walker { at, slot: self.slot(at), ..walker }
    }

    /// A goal, if `batch` has one. Otherwise `walkers` are those of `batch` that were not reached more
    /// cheaply since, and they have made their jumps.
    #[inline(never)]
    pub(super) fn settle(
        &mut self,
        batch: &[Situation],
        cost: Cost,
        walkers: &mut Vec<Walker>,
    ) -> Option<Situation> {
        let (space, size) = (self.space, self.space.board.cells.len() as u32);
        let (labels, cells) = (&*self.labels, &space.board.cells[..]);
        let (mut is_notable, mut is_stale) = (false, false);
        walkers.clear();
        walkers.extend(batch.iter().map(|&at| {
            let (slot, terrain) =
                (at.state * size + at.cell, &space.terrain[usize::from(cells[at.cell as usize])]);
            is_notable |= terrain.is_goal | terrain.offers_jump;
            is_stale |= labels[slot as usize] != L::of(cost);
            Walker { at, slot, source: slot }
        }));
        if is_stale {
            keep(walkers, |walker| labels[walker.slot as usize] == L::of(cost));
        }
        if space.run.mask != 0 {
            // Whoever came as cheaply on a shorter run, if that is long enough, can do all the same.
            let (run, shortest) = (space.run, space.shortest_run.max(space.run.one));
            keep(walkers, |it| {
                let is_longer = it.at.state & run.mask > shortest;
                let shorter = it.slot - u32::from(is_longer) * run.one * size;
                !is_longer | (labels[shorter as usize] < L::of(cost))
            });
        }
        for &Walker { at, slot, .. } in walkers.iter().take_while(|_| is_notable) {
            if space.is_goal(at) {
                return Some(at);
            }
            if space.terrain_at(at.cell).offers_jump {
                let mark = self.slot(Situation { cell: space.portal(at.cell)[0], ..at });
                if !std::mem::replace(&mut self.jumped[mark as usize], true) {
                    space.each_jump(at, cost, |next, cost| self.offer(next, cost, slot));
                }
            }
        }
        None
    }

    /// Makes every move of one walker, who has paid `cost` before it.
    #[inline]
    pub(super) fn advance_alone(&mut self, Walker { at, source, .. }: Walker, cost: Cost) {
        self.space.each_move(at, cost, |next, cost, _| self.offer(next, cost, source));
    }

    /// The same where moves differ from cell to cell. Working one out takes long, and is of no use if it
    /// ends in a state that was reached as cheaply as the walker's own.
    pub(super) fn advance_by_height(
        &mut self,
        Walker { at: from, source, .. }: Walker,
        cost: Cost,
    ) {
        let space = self.space;
        for step in &space.steps {
            let Some((state, turn)) = space.set_out(step, from.state) else { continue };
            for (&delta, &offset) in step.deltas.iter().zip(&step.offsets) {
                let at = Situation { cell: from.cell.wrapping_add(delta), state };
                let is_plain = space.terrain_at(at.cell).effect == Effect::Nothing;
                if (!is_plain || L::of(cost) > self.labels[self.slot(at) as usize])
                    && let Some((next, cost)) =
                        space.make_move((from.cell, cost), offset, at, space.price(step, turn))
                {
                    self.offer(next, cost, source);
                }
            }
        }
    }

    /// Moves at most [`BATCH`] walkers by each delta of `step`. They have then paid `cost`.
    pub(super) fn advance(&mut self, walkers: &[Walker], step: &Step, cost: Cost) {
        if walkers.is_empty() || cost > self.space.deadline {
            return;
        }
        let mut picks = [0; BATCH];
        for &delta in &step.deltas {
            let cells = &self.space.board.cells;
            let hopeful =
                sift(walkers, delta, L::of(cost), self.labels, cells, &self.hurdles, &mut picks);
            if hopeful > 0 {
                self.land(walkers, &picks[..hopeful], delta, cost);
            }
        }
    }

    #[inline(never)]
    fn land(&mut self, walkers: &[Walker], picks: &[u8], delta: u32, cost: Cost) {
        let (space, mut bucket) = (self.space, std::mem::take(self.queue.bucket(cost)));
        let (cells, burning_times) = (&space.board.cells[..], &space.burning_times[..]);
        let (labels, parents) = (&mut *self.labels, &mut *self.parents);
        let (mut others, mut other_count, deadline) = ([0; BATCH], 0, space.deadline);
        for &pick in picks {
            let Walker { at, slot, source } = walkers[usize::from(pick)];
            let (cell, slot) = (at.cell.wrapping_add(delta), slot.wrapping_add(delta) as usize);
            let terrain = &space.terrain[usize::from(cells[cell as usize])];
            let paid = cost + Cost::from(terrain.cost);
            if terrain.effect != Effect::Nothing {
                (others[other_count % BATCH], other_count) = (pick, other_count + 1);
            } else if L::of(paid) > labels[slot]
                && paid <= deadline
                && is_unburnt(burning_times, cell, paid)
            {
                labels[slot] = L::of(paid);
                let bucket = if paid == cost { &mut bucket } else { self.queue.bucket(paid) };
                bucket.push(Situation { cell, ..at });
                if let Some(parent) = parents.get_mut(slot) {
                    *parent = source + 1;
                }
            }
        }
        *self.queue.bucket(cost) = bucket;
        for &pick in &others[..other_count] {
            let Walker { at, source, .. } = walkers[usize::from(pick)];
            if let Some((next, cost)) =
                space.enter(Situation { cell: at.cell.wrapping_add(delta), ..at }, cost)
            {
                self.offer(next, cost, source);
            }
        }
    }

    #[inline]
    fn offer(&mut self, next: Situation, cost: Cost, source: u32) {
        let slot = self.slot(next) as usize;
        if L::of(cost) > self.labels[slot] {
            self.labels[slot] = L::of(cost);
            self.queue.push(cost, next);
            if let Some(parent) = self.parents.get_mut(slot) {
                *parent = source + 1;
            }
        }
    }
}

/// Like `retain`, but with no branch to mispredict.
#[inline(always)]
fn keep(walkers: &mut Vec<Walker>, is_kept: impl Fn(&Walker) -> bool) {
    let mut count = 0;
    for at in 0..walkers.len() {
        let walker = walkers[at];
        walkers[count] = walker;
        count += usize::from(is_kept(&walker));
    }
    walkers.truncate(count);
}

/// Lists in `picks` the walkers that may gain by moving `delta`, and counts them. Most do not: if a
/// cell was reached as cheaply with what the walker brings to it, then entering it gains nothing,
/// unless it carries the walker elsewhere.
#[inline(never)]
fn sift<L: Label>(
    walkers: &[Walker],
    delta: u32,
    label: L,
    labels: &[L],
    cells: &[u8],
    hurdles: &[i64; 256],
    picks: &mut [u8; BATCH],
) -> usize {
    let mut count = 0;
    for (pick, walker) in walkers.iter().enumerate() {
        let hurdle = hurdles[usize::from(cells[walker.at.cell.wrapping_add(delta) as usize])];
        let before = labels[walker.slot.wrapping_add(delta) as usize];
        picks[count % BATCH] = pick as u8;
        count += usize::from(label.into() > before.into() + hurdle);
    }
    count
}
