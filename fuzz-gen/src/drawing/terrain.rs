//! Gives every cell a cost or a height of its own, and a way up to the door where moves depend on them.

use mazeproof_solver::problem::{Ask, Kind, Offset, Tile, Variables};

use super::canvas::Canvas;
use super::route::{depth_first, route, wander_to_the_door};
use crate::rng::Rng;

/// A statement may promise that a count of downhill paths fits 32 bits, which no description can say.
/// So many cells keep it within that.
const CELLS_OF_A_RIVER: usize = 48;

/// Keeps the family's walls, or replaces them by noise or by hills.
pub(super) fn shape_the_land(canvas: &mut Canvas<'_>, rng: &mut Rng) {
    let (palette, shape) = (canvas.palette, canvas.draft.shape);
    let floors = palette.floors();
    // A few levels make many ties, and all of them few.
    let count = rng.pick(&[2, 3, 5, floors.len(), floors.len()]).unwrap_or(1).min(floors.len());
    let lowest = if rng.chance(70) { 0 } else { floors.len() - count };
    let (style, mut levels) = (rng.below(4), Vec::<usize>::new());
    for (cell, place) in shape.places().enumerate().filter(|_| style > 0) {
        let beside =
            [(place.col > 0).then(|| cell - 1), (place.row > 0).then(|| cell - shape.cols)];
        let level = match beside[rng.below(2)].or(beside[0]).or(beside[1]).filter(|_| style == 1) {
            Some(neighbour) => (levels[neighbour] + rng.below(3)).saturating_sub(1).min(count - 1),
            None => rng.below(count),
        };
        levels.push(level);
        let symbol = canvas.draft.cells[cell];
        let is_kept = style == 2 && symbol == palette.wall() || canvas.is_fixed(cell);
        if palette.kind(symbol) == Kind::Floor && !is_kept {
            canvas.draft.cells[cell] = floors[lowest + level].symbol;
        }
    }
    if let Some(span) = palette.format.bounds().heights.as_ref().filter(|_| rng.chance(50)) {
        let (low, high) = span.at(shape).into_inner();
        let width = rng.pick(&[20, 1000, high, high]).unwrap_or(0).min(high.saturating_sub(low));
        let heights = Vec::from_iter(
            shape.places().map(|_| low as u32 + rng.within(0..=width as usize) as u32),
        );
        canvas.draft.set_heights(&palette.format, &heights);
    }
    // A rule that we do not know may ask for a way that only falls or rises, which noise hardly has.
    if palette.rules().ask == Ask::Reference && rng.chance(50) {
        add_a_river(canvas, rng);
    }
}

/// It winds and forks, and falls or rises all along. Here and there it may keep the land as it was.
fn add_a_river(canvas: &mut Canvas<'_>, rng: &mut Rng) {
    let source = canvas.source(rng);
    let mut cells = Vec::from_iter(depth_first(canvas, source, rng).take(CELLS_OF_A_RIVER));
    let (gaps, falls) = (rng.pick(&[0, 0, 10]).unwrap_or(0), rng.chance(50));
    cells.retain(|_| !rng.chance(gaps));
    let count = canvas.palette.level_count(canvas.draft.shape);
    let step = if rng.chance(50) { 1 } else { (count / CELLS_OF_A_RIVER).max(1) };
    set_levels(canvas, falls, cells.into_iter().map(|(cell, depth)| (cell, depth * step % count)));
}

/// Puts floor cells on those levels, which count from the lowest or from the highest.
pub fn set_levels(
    canvas: &mut Canvas<'_>,
    from_the_top: bool,
    levels: impl IntoIterator<Item = (usize, usize)>,
) {
    let (palette, shape) = (canvas.palette, canvas.draft.shape);
    let (floors, top) = (palette.floors(), palette.level_count(shape) - 1);
    let lowest = palette.format.bounds().heights.as_ref().map(|span| *span.at(shape).start());
    let mut heights = canvas.draft.heights(palette.rules());
    for (cell, level) in levels {
        if palette.kind(canvas.draft.cells[cell]) != Kind::Floor || canvas.is_fixed(cell) {
            continue;
        }
        let level = if from_the_top { top.saturating_sub(level) } else { level.min(top) };
        match (lowest, floors.get(level)) {
            (Some(lowest), _) => heights[cell] = (lowest + level as u64) as u32,
            (None, Some(floor)) => canvas.draft.cells[cell] = floor.symbol,
            (None, None) => {}
        }
    }
    canvas.draft.set_heights(&palette.format, &heights);
}

/// Changes the floor along a way to the door, so that `move_if` allows each move of it. A way that
/// `winds` is long enough for a long climb, and the door may move to its end.
pub(super) fn lay_a_ramp(canvas: &mut Canvas<'_>, rng: &mut Rng, winds: bool) {
    let (rules, shape) = (canvas.palette.rules(), canvas.draft.shape);
    if rules.move_if.is_none() || !rules.start.is_single() || !rules.door.is_single() {
        return;
    }
    let [start, door] = [canvas.draft.start, canvas.draft.door].map(|end| shape.index(end));
    if !winds && pave(canvas, rng, &[&[start], &route(canvas)[..], &[door]].concat()).is_some() {
        return;
    }
    if let Some(way) = wander_to_the_door(canvas, rng) {
        pave(canvas, rng, &way);
    }
}

/// Changes the floor of `way` so that `move_if` allows each move. Nothing, and no change, if no choice does.
pub fn pave(canvas: &mut Canvas<'_>, rng: &mut Rng, way: &[usize]) -> Option<()> {
    let (rules, may_move) = (canvas.palette.rules(), condition(canvas)?);
    let allows =
        |step: usize, from: &Tile, to: &Tile| may_move([way[step], way[step + 1]], [from, to]);
    // From the door back: what each cell may be, if the rest is to be walked.
    let mut choices: Vec<Vec<&Tile>> = Vec::new();
    for (step, &cell) in way.iter().enumerate().rev() {
        let own = rules.tile(canvas.draft.cells[cell])?;
        let is_like = |it: &&Tile| *it == own || [it.kind, own.kind] == [Kind::Floor; 2];
        let leads_on = |it: &&Tile| {
            choices.last().is_none_or(|next| next.iter().any(|to| allows(step, it, to)))
        };
        let fitting = Vec::from_iter(rules.tiles.iter().filter(is_like).filter(leads_on));
        choices.push((!fitting.is_empty()).then_some(fitting)?);
    }
    let (mut last, eagerness) = (None, rng.pick(&[0, 0, 30, 80])?);
    for (step, mut fitting) in choices.into_iter().rev().enumerate() {
        fitting.retain(|to| last.is_none_or(|from| allows(step - 1, from, to)));
        let own = rules.tile(canvas.draft.cells[way[step]])?.height;
        let wanted = if rng.chance(eagerness) {
            u32::MAX
        } else {
            last.filter(|_| eagerness > 0).map_or(own, |it| it.height)
        };
        last = fitting.into_iter().min_by_key(|it| it.height.abs_diff(wanted));
        lay(canvas, way[step], last?);
    }
    Some(())
}

/// Changes the floor beside `way`, wherever some choice lets `move_if` forbid all moves off the way.
pub fn fence(canvas: &mut Canvas<'_>, way: &[usize]) {
    let (palette, shape) = (canvas.palette, canvas.draft.shape);
    let Some(may_move) = condition(canvas) else { return };
    let (rules, floors) = (palette.rules(), palette.floors());
    let mut on_the_way = vec![None; shape.cell_count()];
    way.iter().for_each(|&cell| on_the_way[cell] = rules.tile(canvas.draft.cells[cell]));
    for (cell, place) in shape.places().enumerate().filter(|&(cell, _)| on_the_way[cell].is_none())
    {
        let lets_in = |to: &Tile| {
            let sources =
                rules.moves.iter().filter_map(|it| shape.shifted(place, it.offset.opposite()));
            sources.map(|it| shape.index(it)).any(|source| {
                on_the_way[source].is_some_and(|from| may_move([source, cell], [from, to]))
            })
        };
        let own = rules.tile(canvas.draft.cells[cell]).filter(|it| it.kind == Kind::Floor);
        if own.is_some_and(lets_in)
            && !canvas.is_fixed(cell)
            && let Some(tile) = floors.iter().find(|it| !lets_in(it))
        {
            lay(canvas, cell, tile);
        }
    }
}

/// Whether `move_if` allows a move between two cells, if they had those tiles.
fn condition<'a>(canvas: &Canvas<'a>) -> Option<impl Fn([usize; 2], [&Tile; 2]) -> bool + use<'a>> {
    let condition = canvas.palette.rules().move_if.as_ref()?;
    let (shape, numbers) = (canvas.draft.shape, canvas.draft.numbers.clone());
    Some(move |cells: [usize; 2], tiles: [&Tile; 2]| {
        let [a, b] = cells.map(|cell| shape.place(cell));
        let offset = Offset::new(0, b.row as i32 - a.row as i32, b.col as i32 - a.col as i32);
        condition.value(&Variables {
            heights: tiles.map(|it| it.height),
            offset,
            numbers: &numbers,
        }) != 0
    })
}

fn lay(canvas: &mut Canvas<'_>, cell: usize, tile: &Tile) {
    canvas.draft.cells[cell] = tile.symbol;
    canvas.draft.rises.get_mut(cell).into_iter().for_each(|rise| *rise = 0);
}
