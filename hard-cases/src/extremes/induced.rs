//! A long induced path: no move leads from one of its cells to a later one but the next. With walls on all
//! other cells it is the shortest way, whatever the moves are.

use mazeproof_fuzz_gen::drawing::{Canvas, ordinary_moves};
use mazeproof_solver::problem::{Axis, Offset, Place};

/// A path with limits on its runs cannot turn round unless it may touch so many of its last cells.
const SLACK_FOR_RUNS: usize = 5;

/// Under such limits, the way into a cell decides where the path can go on. So a cell gets so many tries.
const TRIES_FOR_RUNS: u8 = 8;

const UNTOUCHED: u32 = u32::MAX;

/// A cell of the path, with the last move and how often that has been made in a row.
#[derive(Clone, Copy)]
struct Step {
    place: Place,
    offset: Option<Offset>,
    run: u16,
}

/// A depth-first search, which keeps as far from the door as it can and so fills the grid on its way there.
struct Search<'a> {
    canvas: &'a Canvas<'a>,
    offsets: Vec<Offset>,
    straight: Option<[u16; 2]>,
    /// The steps still to try, each with the length of the path before it.
    waiting: Vec<(usize, Step)>,
    path: Vec<usize>,
    /// For each cell, the length that the path had when it first came within one move.
    touched: Vec<u32>,
    tries: Vec<u8>,
}

/// The cells of such a path from the start to the door, or of the longest found if none ends there. Its runs
/// in one direction keep within `straight`.
pub(super) fn induced_path(canvas: &Canvas<'_>, straight: Option<[u16; 2]>) -> Vec<usize> {
    let (draft, rules) = (&canvas.draft, canvas.palette.rules());
    let mut search = Search {
        canvas,
        offsets: ordinary_moves(rules),
        straight,
        waiting: vec![(0, Step { place: draft.start, offset: rules.heading, run: 0 })],
        path: Vec::new(),
        touched: vec![UNTOUCHED; draft.cells.len()],
        tries: vec![if straight.is_some() { TRIES_FOR_RUNS } else { 1 }; draft.cells.len()],
    };
    // Only the cells after the first `shared` are copied.
    let (mut longest, mut shared) = (Vec::new(), 0);
    while let Some((before, step)) = search.waiting.pop() {
        shared = shared.min(before);
        if !search.enter(before, step) || !search.may_turn(step) {
            continue;
        }
        if step.place == draft.door {
            return search.path;
        }
        let may_end =
            !canvas.palette.leaves_by_the_border() || draft.shape.is_on_border(step.place);
        if may_end && search.path.len() > longest.len() {
            longest.truncate(shared);
            longest.extend(&search.path[shared..]);
            shared = longest.len();
        }
    }
    longest
}

impl Search<'_> {
    fn may_turn(&self, step: Step) -> bool {
        self.straight.is_none_or(|[fewest, _]| step.run >= fewest || step.run == 0)
    }

    /// Puts `step` after the first cells of the path, unless its cell has had all of its tries.
    fn enter(&mut self, before: usize, step: Step) -> bool {
        let cell = self.canvas.draft.shape.index(step.place);
        let Some(tries) = self.tries[cell].checked_sub(1) else { return false };
        self.tries[cell] = tries;
        while self.path.len() > before {
            self.retreat();
        }
        self.path.push(cell);
        let (shape, door) = (self.canvas.draft.shape, self.canvas.draft.door);
        let (length, first) = (self.path.len(), self.waiting.len());
        for &offset in &self.offsets {
            let Some(place) = shape.shifted(step.place, offset) else { continue };
            let touched = &mut self.touched[shape.index(place)];
            *touched = (length as u32).min(*touched);
            let run = if step.offset == Some(offset) { step.run.saturating_add(1) } else { 1 };
            let next = Step { place, offset: Some(offset), run };
            if self.may_follow(step, next) {
                self.waiting.push((length, next));
            }
        }
        let apart = |at: Place| Axis::ALL.map(|it| at.along(it).abs_diff(door.along(it)).pow(2));
        self.waiting[first..].sort_by_key(|it| apart(it.1.place).iter().sum::<usize>());
        true
    }

    fn may_follow(&self, step: Step, next: Step) -> bool {
        let Canvas { palette, draft } = self.canvas;
        let cell = draft.shape.index(next.place);
        let slack = if self.straight.is_some() { SLACK_FOR_RUNS } else { 0 };
        let has_left = palette.leaves_by_the_border()
            && self.path.len() > 1
            && draft.shape.is_on_border(step.place);
        !has_left
            && (next.place == draft.door || !self.canvas.is_margin(cell))
            && self.touched[cell] as usize + slack >= self.path.len()
            && !self.path.iter().rev().take(slack + 2).any(|&it| it == cell)
            && step.offset.map(Offset::opposite) != next.offset
            && (step.offset == next.offset || self.may_turn(step))
            && self.straight.is_none_or(|[_, most]| next.run <= most)
    }

    fn retreat(&mut self) {
        let (shape, length) = (self.canvas.draft.shape, self.path.len());
        let Some(place) = self.path.pop().map(|cell| shape.place(cell)) else { return };
        for next in self.offsets.iter().filter_map(|&it| shape.shifted(place, it)) {
            let touched = &mut self.touched[shape.index(next)];
            if *touched as usize == length {
                *touched = UNTOUCHED;
            }
        }
    }
}
