//! Sorts a batch of walkers by how a step turns them. Their states are few but come in no order, so
//! looking each up is quicker than the mispredicted branches of working it out.

use super::front::{Front, Walker};
use super::labels::Label;
use super::space::StateSpace;
use super::successors::Turn;

const TURNS: [Turn; 3] = [Turn::None, Turn::Aside, Turn::Back];

/// For each step. A state has the entry of its lowest bits.
const ENTRIES: usize = 64;

#[derive(Clone, Copy)]
struct Entry {
    before: u32,
    after: u32,
    /// A place in [`TURNS`], or the one past them if the step cannot be made.
    turn: u8,
}

pub(super) struct Outsets<'a> {
    space: &'a StateSpace,
    entries: Vec<[Entry; ENTRIES]>,
    sorted: [Vec<Walker>; TURNS.len() + 1],
}

impl<'a> Outsets<'a> {
    pub(super) fn new(space: &'a StateSpace) -> Self {
        Self { space, entries: Vec::new(), sorted: Default::default() }
    }

    /// Those of `walkers` that can make step `number`, each in the state in which it does so.
    pub(super) fn by_turning<L: Label>(
        &mut self,
        number: usize,
        walkers: &[Walker],
        front: &Front<'_, L>,
    ) -> impl Iterator<Item = (&[Walker], Turn)> + use<'_, 'a, L> {
        // No state is so high.
        let unused = Entry { before: u32::MAX, after: 0, turn: 0 };
        self.entries.resize(self.space.steps.len(), [unused; ENTRIES]);
        self.sorted.iter_mut().for_each(Vec::clear);
        let (step, entries) = (&self.space.steps[number], &mut self.entries[number]);
        for &walker in walkers {
            let before = walker.at.state;
            let entry = &mut entries[before as usize % ENTRIES];
            if entry.before != before {
                *entry = match self.space.set_out(step, before) {
                    Some((after, turn)) => Entry { before, after, turn: turn as u8 },
                    None => Entry { before, after: before, turn: TURNS.len() as u8 },
                };
            }
            self.sorted[usize::from(entry.turn)].push(front.in_state(walker, entry.after));
        }
        self.sorted.iter().map(Vec::as_slice).zip(TURNS)
    }
}
