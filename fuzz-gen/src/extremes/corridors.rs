//! Mazes of one long corridor, which give the greatest answers.

use mazeproof_solver::problem::{Kind, Place};

use super::patterns::{Frame, View};
use crate::drawing::{Canvas, MAX_EFFORT, Palette, dig, route, step_limits};

pub(super) fn plain(palette: &Palette, view: View) -> Canvas<'_> {
    joined(palette, view).0
}

/// It is `extra` longer than the highest time.
pub(super) fn past_the_deadline(palette: &Palette, view: View, extra: usize) -> Canvas<'_> {
    let (mut canvas, route) = joined(palette, view);
    let moves = step_limits(&palette.format, view.shape).end().saturating_add(extra);
    if let Some(&door) = route.get(moves.wrapping_sub(1)) {
        canvas.lift_ends();
        canvas.put_ends(canvas.draft.start, view.shape.place(door));
    }
    canvas
}

/// It passes every key, and then every lock, with refills all along.
pub(super) fn gauntlet(palette: &Palette, view: View) -> Canvas<'_> {
    let (mut canvas, route) = joined(palette, view);
    if let Some(refill) = palette.rules().symbols(Kind::Refill).next() {
        route.iter().step_by(2).for_each(|&cell| canvas.draft.cells[cell] = refill);
    }
    let mut pairs = keys_and_locks(&canvas);
    pairs.truncate(route.len() / 2);
    let symbols = [0, 1].into_iter().flat_map(|side| pairs.iter().map(move |pair| pair[side]));
    let spaced = route.iter().step_by((route.len() / (2 * pairs.len()).max(1)).max(1));
    spaced.zip(symbols).for_each(|(&cell, symbol)| canvas.draft.cells[cell] = symbol);
    canvas
}

/// Whether the rules allow a corridor that costs far more than a plain one.
pub(super) fn may_be_dearer(palette: &Palette) -> bool {
    let rules = palette.rules();
    let has_more = stride(palette) > 1 || dear_floor(palette).is_some() || rules.has(Kind::Key);
    has_more && rules.has(Kind::Wall) && rules.ask.is_about_walks()
}

/// It has the dearest floor, and is crossed in the longest jumps or walked again for each key.
pub(super) fn dearest(palette: &Palette, view: View) -> Canvas<'_> {
    let (mut canvas, mut cells) = snake(palette, view, stride(palette));
    if stride(palette) == 1 {
        let route = route(&canvas);
        dig(&mut canvas, &route);
    }
    cells.retain(|&cell| canvas.is_spare(cell));
    if let Some(dear) = dear_floor(palette) {
        cells.iter().for_each(|&cell| canvas.draft.cells[cell] = dear);
    }
    let mut pairs = keys_and_locks(&canvas);
    pairs.truncate(cells.len().saturating_sub(3) / 4);
    // Each key lies behind the lock of the one before, at the other end. The last lock is at the door.
    for (turn, [key, lock]) in pairs.iter().rev().enumerate() {
        let from_an_end = |turn: usize, depth: usize| match turn % 2 {
            0 => cells[cells.len() - 1 - depth],
            _ => cells[depth],
        };
        canvas.draft.cells[from_an_end(turn, 2 * turn + 1)] = *lock;
        canvas.draft.cells[from_an_end(turn + 1, 2 * turn + 2)] = *key;
    }
    if !pairs.is_empty() {
        canvas.lift_ends();
        canvas.put_ends(view.shape.place(cells[cells.len() / 2]), canvas.draft.door);
    }
    canvas
}

/// The keys, as many as a search can hold, each with its first lock.
pub(super) fn keys_and_locks(canvas: &Canvas<'_>) -> Vec<[u8; 2]> {
    let (palette, cells) = (canvas.palette, canvas.draft.cells.len() as u64);
    let pairs = palette.rules().symbols(Kind::Key);
    let pairs = pairs.filter_map(|key| Some([key, *palette.locks(key).first()?]));
    pairs.take((MAX_EFFORT / 16 / cells).max(1).ilog2() as usize).collect()
}

/// The longest jump along a row that may be made any number of times.
fn stride(palette: &Palette) -> usize {
    let free = palette.rules().moves.iter().filter(|it| it.spends.is_none());
    let along = free.map(|it| it.offset).filter(|it| it.layer == 0 && it.row == 0);
    along.map(|it| it.col.unsigned_abs() as usize).fold(1, usize::max)
}

fn dear_floor(palette: &Palette) -> Option<u8> {
    let floors = palette.rules().tiles.iter().filter(|tile| tile.kind == Kind::Floor);
    let dearest = floors.filter(|tile| tile.cost > 0).max_by_key(|tile| tile.cost)?;
    Some(dearest.symbol).filter(|&it| it != palette.floor)
}

/// A corridor that reaches the ends wherever the format puts them, and the cells between those.
fn joined(palette: &Palette, view: View) -> (Canvas<'_>, Vec<usize>) {
    let (mut canvas, _) = snake(palette, view, 1);
    let route = route(&canvas);
    dig(&mut canvas, &route);
    (canvas, route)
}

/// A corridor through every other layer, which runs back in the next one, and its cells in order. Only
/// one cell in each `stride` is floor, and a move of that length cannot cross its walls.
fn snake(
    palette: &Palette,
    View { shape, symmetry }: View,
    stride: usize,
) -> (Canvas<'_>, Vec<usize>) {
    let inset = palette.margin.max(palette.leaves_by_the_border().into());
    let inset = if shape.rows.min(shape.cols) > 2 { inset } else { 0 };
    let frame = Frame::new(shape.rows - 2 * inset, shape.cols - 2 * inset, symmetry);
    let inner = |cell| Place::new(0, frame.place(cell).row + inset, frame.place(cell).col + inset);
    let mut corridor: Vec<Place> =
        frame.corridor(stride).into_iter().step_by(stride).map(inner).collect();
    let (mut canvas, mut cells) = (Canvas::new(palette, shape, |_| palette.wall()), Vec::new());
    let (start, mut door) = (corridor[0], corridor[0]);
    for layer in 0..shape.layers {
        for &place in &corridor[..if layer % 2 == 0 { corridor.len() } else { 1 }] {
            door = Place { layer, ..place };
            if !canvas.is_margin(shape.index(door)) {
                canvas.draft.cells[shape.index(door)] = palette.floor;
                cells.push(shape.index(door));
            }
        }
        if layer % 2 == 0 {
            corridor.reverse();
        }
    }
    canvas.put_ends(start, door);
    (canvas, cells)
}
