//! Grids of numbers with long ways, for rules that compare a cell with the next or that we do not know.

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::drawing::{Canvas, Palette, fence, pave, set_levels};
use mazeproof_solver::Symmetry;
use mazeproof_solver::problem::{Ask, Place, Shape};

use super::corridors::from_end_to_end;
use super::frame::View;
use super::induced::{Aim, dug, has_odd_moves};

/// Whether the cells are numbers under a rule that we do not know.
pub(super) fn may_compare_cells(palette: &Palette) -> bool {
    palette.rules().ask == Ask::Reference && palette.is_graded()
}

/// An open room that slopes away from the start, so that a search without a memo has countless paths.
///
/// A statement may promise that the count of whole paths fits 32 bits, which no description can say. So
/// a larger room has a cliff halfway, which a search from either end meets.
pub(super) fn slope(palette: &Palette, shape: Shape, falls: bool) -> Canvas<'_> {
    let mut canvas = Canvas::new(palette, shape, |_| palette.floor);
    canvas.put_ends(Place::default(), shape.place(shape.cell_count() - 1));
    let start = canvas.draft.start;
    let distance = |at: Place| at.layer.abs_diff(start.layer) + at.cell().manhattan(start.cell());
    let farthest = shape.places().map(distance).max().unwrap_or(0);
    let ways_on: i32 = if shape.layers > 1 { 3 } else { 2 };
    let fits = ways_on.checked_pow(farthest as u32).is_some();
    let length = if fits { farthest + 1 } else { farthest / 2 + 1 };
    let length = length.min(palette.level_count(shape));
    set_levels(&mut canvas, falls, shape.places().map(|at| distance(at) % length).enumerate());
    canvas
}

/// The longest corridor in which each cell is a level below the last, or above it. Its walls are as high,
/// or as low, as can be. Where `move_if` asks for other floor on it or beside it, it gets that.
pub(super) fn incline<'a>(
    palette: &'a Palette,
    shape: Shape,
    falls: bool,
    rng: &mut Rng,
) -> Canvas<'a> {
    // One level is for the walls.
    let levels = palette.level_count(shape) - 1;
    // With too few levels for even a straight way, many cells share each.
    let spare = levels.saturating_sub(shape.rows + 2 * shape.cols);
    let gap = shape.cell_count().checked_div(spare).unwrap_or(0).max(1);
    let (rules, view) = (palette.rules(), View { shape, symmetry: Symmetry::ALL[0] });
    let (mut canvas, way) = match has_odd_moves(rules) {
        true => dug(palette, view, Aim::plain(rules)),
        false => from_end_to_end(palette, shape, |frame| frame.corridor(gap)),
    };
    let used = levels.min(way.len());
    let walls = (0..shape.cell_count()).map(|cell| (cell, 0));
    let floor = way.iter().enumerate();
    let floor = floor.map(|(at, &cell)| (cell, 1 + levels - used + at * used / way.len()));
    set_levels(&mut canvas, falls, walls.chain(floor));
    pave(&mut canvas, rng, &way);
    fence(&mut canvas, &way);
    canvas
}

/// The longest corridor, a level above the lowest. A rule may take 0 for a wall and 1 for a plain step.
pub(super) fn ridge(palette: &Palette, shape: Shape) -> Canvas<'_> {
    let (mut canvas, way) = from_end_to_end(palette, shape, |frame| frame.corridor(1));
    let walls = (0..shape.cell_count()).map(|cell| (cell, 0));
    set_levels(&mut canvas, false, walls.chain(way.into_iter().map(|cell| (cell, 1))));
    canvas
}
