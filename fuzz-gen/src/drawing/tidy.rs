//! Restores, with no choice to make, what an edit of the cells may have broken.

use mazeproof_solver::problem::{Kind, Promise};

use super::canvas::Canvas;
use super::queries::free_queries;

pub(crate) fn tidy(canvas: &mut Canvas<'_>) {
    unpair_portals(canvas);
    fit_numbers(canvas);
    canvas.draft.fit_queries(&canvas.palette.format);
    free_queries(canvas);
    if canvas.palette.format.promises().contains(&Promise::KeysInOrder) {
        order_keys(canvas);
    }
}

/// Turns each forced portal that has no twin, or is a third, into floor.
fn unpair_portals(canvas: &mut Canvas<'_>) {
    if !canvas.palette.rules().has(Kind::Portal) {
        return;
    }
    let (cells, mut ends) = (&mut canvas.draft.cells, vec![Vec::new(); 256]);
    for (index, &symbol) in cells.iter().enumerate() {
        if canvas.palette.kind(symbol) == Kind::Portal {
            ends[usize::from(symbol)].push(index);
        }
    }
    for ends in ends {
        let kept = if ends.len() < 2 { 0 } else { 2 };
        ends[kept..].iter().for_each(|&index| cells[index] = canvas.palette.floor);
    }
}

/// Brings cells that are numbers within their limits. Where they must differ, their order stays.
fn fit_numbers(canvas: &mut Canvas<'_>) {
    let (palette, format) = (canvas.palette, &canvas.palette.format);
    let Some(span) = &format.bounds().heights else { return };
    let (low, high) = span.at(canvas.draft.shape).into_inner();
    let mut heights = canvas.draft.heights(palette.rules());
    let is_a_number = |&cell: &usize| palette.kind(canvas.draft.cells[cell]) == Kind::Floor;
    let mut cells: Vec<usize> = (0..heights.len()).filter(is_a_number).collect();
    let gap = u64::from(format.promises().contains(&Promise::NumbersDiffer));
    cells.sort_by_key(|&cell| u64::from(heights[cell]) * gap);
    let mut least = low;
    for (above, &cell) in (0..cells.len() as u64).rev().zip(&cells) {
        let height = u64::from(heights[cell]).min(high.saturating_sub(gap * above)).max(least);
        heights[cell] = height as u32;
        least = if gap > 0 { height + 1 } else { low };
    }
    canvas.draft.set_heights(format, &heights);
}

/// Keeps the first cell of each key and of its lock, if both are there, under the first symbols.
fn order_keys(canvas: &mut Canvas<'_>) {
    let (palette, cells) = (canvas.palette, &mut canvas.draft.cells);
    let pairs = palette.keys_with_locks();
    let first = |symbol| cells.iter().position(|&cell| cell == symbol);
    let kept =
        Vec::from_iter(pairs.iter().filter_map(|&[key, lock]| Some([first(key)?, first(lock)?])));
    cells
        .iter_mut()
        .filter(|cell| pairs.as_flattened().contains(cell))
        .for_each(|cell| *cell = palette.floor);
    kept.as_flattened()
        .iter()
        .zip(pairs.as_flattened())
        .for_each(|(&cell, &symbol)| cells[cell] = symbol);
}
