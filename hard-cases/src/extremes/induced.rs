//! A long induced path: no move leads from one of its cells to a later one but the next. With walls on all
//! other cells it is the only way, whatever the moves are.

use mazeproof_fuzz_gen::drawing::{Canvas, Palette, dig};
use mazeproof_solver::Cell;
use mazeproof_solver::problem::{Axis, End, Kind, Move, Offset, Place, Rules};

use super::frame::{Frame, View};

/// A path with limits on its runs cannot turn round unless it may touch so many of its last cells.
const SLACK_FOR_RUNS: usize = 5;

/// Under such limits, the way into a cell decides where the path can go on. So a cell gets so many tries.
const TRIES_FOR_RUNS: u8 = 8;

const UNTOUCHED: u32 = u32::MAX;

/// What is wanted of the path, beyond its length.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// The fewest and the most moves in one direction.
    pub(super) straight: Option<[u16; 2]>,
    /// Whether it takes the dearest move wherever it can.
    pub(super) is_dear: bool,
}

impl Aim {
    /// Only what the rules demand.
    pub(super) fn plain(rules: &Rules) -> Self {
        Self { straight: rules.straight, is_dear: false }
    }
}

/// A cell of the path, with the last move and how often that has been made in a row.
#[derive(Clone, Copy)]
struct Step {
    place: Place,
    offset: Option<Offset>,
    run: u16,
    /// A step of a higher rank is tried first.
    rank: u16,
}

/// A depth-first search. It keeps as far from the door as it can, which fills the grid on the way there.
struct Search<'a> {
    canvas: &'a Canvas<'a>,
    moves: Vec<Move>,
    aim: Aim,
    exit_depth: usize,
    /// The steps still to try, each with the length of the path before it.
    waiting: Vec<(usize, Step)>,
    path: Vec<usize>,
    /// For each cell, the length that the path had when it first came within one move.
    touched: Vec<u32>,
    tries: Vec<u8>,
}

pub(super) fn has_dearer_moves(rules: &Rules) -> bool {
    free_moves(rules).windows(2).any(|pair| pair[0].cost != pair[1].cost)
}

/// Whether the walker cannot follow a corridor along the rows, or leaps over its walls at no extra cost.
pub(super) fn has_odd_moves(rules: &Rules) -> bool {
    let moves = free_moves(rules);
    let least = moves.iter().map(|it| it.cost).min();
    let leaps = moves.iter().any(|it| it.offset.reach() > 1 && Some(it.cost) == least);
    // In some view, three of the four are enough.
    let directions = moves.iter().filter(|it| Offset::FOUR.contains(&it.offset)).count();
    leaps || directions < 3 || rules.straight.is_some()
}

pub(super) fn needs_digging(rules: &Rules) -> bool {
    rules.wall().is_some() && has_odd_moves(rules)
}

/// A corridor that is made of the format's own moves. Also gives its cells in order.
pub(super) fn dug(
    palette: &Palette,
    View { shape, symmetry }: View,
    aim: Aim,
) -> (Canvas<'_>, Vec<usize>) {
    let frame = Frame::new(shape.rows, shape.cols, symmetry);
    let inset = exit_depth(palette).min((shape.rows.min(shape.cols) - 1) / 2);
    let near = frame.place(Cell::new(inset, inset)).into();
    let far = frame.place(Cell::new(frame.rows - 1, frame.cols - 1 - inset)).into();
    let mut canvas = Canvas::new(palette, shape, |_| palette.wall());
    canvas.draft.start = palette.legal_place(Kind::Start, shape, near);
    canvas.draft.door =
        palette.legal_place(Kind::Door, shape, Place { layer: shape.layers - 1, ..far });
    let cells = induced_path(&canvas, aim);
    dig(&mut canvas, &cells);
    let end = cells.last().map_or(canvas.draft.door, |&cell| shape.place(cell));
    canvas.put_ends(canvas.draft.start, end);
    (canvas, cells)
}

/// The moves that spend nothing, each offset once and at its lowest cost.
fn free_moves(rules: &Rules) -> Vec<Move> {
    let mut moves = Vec::from_iter(rules.moves.iter().copied().filter(|it| it.spends.is_none()));
    moves.sort_by_key(|it| (it.offset, it.cost));
    moves.dedup_by_key(|it| it.offset);
    moves
}

/// In how many rows or columns along each side a walk is at its goal, or one move from leaving the grid.
fn exit_depth(palette: &Palette) -> usize {
    match palette.rules().door {
        End::Outside => {
            free_moves(palette.rules()).iter().map(|it| it.offset.reach()).fold(1, usize::max)
        }
        door => usize::from(door == End::Border),
    }
}

/// The cells of such a path from the start to the door, or of the longest found if none ends there.
fn induced_path(canvas: &Canvas<'_>, aim: Aim) -> Vec<usize> {
    let (draft, rules) = (&canvas.draft, canvas.palette.rules());
    let mut search = Search {
        canvas,
        moves: free_moves(rules),
        aim,
        exit_depth: exit_depth(canvas.palette),
        waiting: vec![(0, Step { place: draft.start, offset: rules.heading, run: 0, rank: 0 })],
        path: Vec::new(),
        touched: vec![UNTOUCHED; draft.cells.len()],
        tries: vec![if aim.straight.is_some() { TRIES_FOR_RUNS } else { 1 }; draft.cells.len()],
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
        let may_end = search.exit_depth == 0 || search.is_an_exit(step.place);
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
        self.aim.straight.is_none_or(|[fewest, _]| step.run >= fewest || step.run == 0)
    }

    fn is_an_exit(&self, Place { row, col, .. }: Place) -> bool {
        let shape = self.canvas.draft.shape;
        row.min(shape.rows - 1 - row).min(col).min(shape.cols - 1 - col) < self.exit_depth
    }

    /// Puts `step` after the first cells of the path, unless its cell has had all of its tries.
    fn enter(&mut self, before: usize, step: Step) -> bool {
        let (shape, door) = (self.canvas.draft.shape, self.canvas.draft.door);
        let cell = shape.index(step.place);
        let Some(tries) = self.tries[cell].checked_sub(1) else { return false };
        self.tries[cell] = tries;
        while self.path.len() > before {
            self.retreat();
        }
        self.path.push(cell);
        if before > 0 && self.is_an_exit(step.place) {
            return true;
        }
        let (length, first) = (self.path.len(), self.waiting.len());
        for &Move { offset, cost, .. } in &self.moves {
            let Some(place) = shape.shifted(step.place, offset) else { continue };
            let touched = &mut self.touched[shape.index(place)];
            *touched = (length as u32).min(*touched);
            let run = if step.offset == Some(offset) { step.run.saturating_add(1) } else { 1 };
            let next =
                Step { place, offset: Some(offset), run, rank: cost * u16::from(self.aim.is_dear) };
            if self.may_follow(step, next) {
                self.waiting.push((length, next));
            }
        }
        let squares =
            |at: Place| Axis::ALL.map(|it| (at.along(it).abs_diff(door.along(it)) as u64).pow(2));
        self.waiting[first..]
            .sort_by_key(|(_, it)| (it.rank, squares(it.place).iter().sum::<u64>()));
        true
    }

    fn may_follow(&self, step: Step, next: Step) -> bool {
        let cell = self.canvas.draft.shape.index(next.place);
        let slack = if self.aim.straight.is_some() { SLACK_FOR_RUNS } else { 0 };
        (self.touched[cell] as usize).saturating_add(slack) >= self.path.len()
            && (next.place == self.canvas.draft.door || !self.canvas.is_margin(cell))
            && !self.path.iter().rev().take(slack + 2).any(|&it| it == cell)
            && step.offset.map(Offset::opposite) != next.offset
            && (step.offset == next.offset || self.may_turn(step))
            && self.aim.straight.is_none_or(|[_, most]| next.run <= most)
    }

    fn retreat(&mut self) {
        let (shape, length) = (self.canvas.draft.shape, self.path.len());
        let Some(place) = self.path.pop().map(|cell| shape.place(cell)) else { return };
        for next in self.moves.iter().filter_map(|it| shape.shifted(place, it.offset)) {
            let touched = &mut self.touched[shape.index(next)];
            if *touched as usize == length {
                *touched = UNTOUCHED;
            }
        }
    }
}
