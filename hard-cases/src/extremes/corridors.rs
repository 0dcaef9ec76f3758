//! Mazes of one long corridor, which give the greatest answers.

use mazeproof_fuzz_gen::drawing::{
    Canvas, Gauge, MAX_EFFORT, Palette, Trail, dig, dig_route, keep_the_first_walls, step_limits,
};
use mazeproof_solver::problem::{Ask, End, Kind, Offset, Place, Rules, Shape};
use mazeproof_solver::{Cell, Symmetry};

use super::frame::{Frame, View};
use super::induced::{Aim, dug, has_dearer_moves, needs_digging};

/// The fewest cells between a fire and the start.
const HEAD_START: usize = 3;

pub(super) fn plain(palette: &Palette, view: View) -> Canvas<'_> {
    let (mut canvas, _) = joined(palette, view);
    keep_the_first_walls(&mut canvas);
    canvas
}

/// It is `extra` longer than the highest time or number of turns allows. A door that cannot move gets a
/// short cut instead, which may leave it one move less.
pub(super) fn past_the_deadline(palette: &Palette, view: View, extra: usize) -> Canvas<'_> {
    let (mut canvas, route) = joined(palette, view);
    let (shape, door) = (view.shape, canvas.draft.door);
    let most = moves_within_the_turns(&canvas, &route)
        .unwrap_or(*step_limits(&palette.format, shape).end());
    let moves = most.saturating_add(extra);
    let Some(&end) = route.get(moves.wrapping_sub(1)) else { return canvas };
    canvas.lift_ends();
    canvas.put_ends(canvas.draft.start, shape.place(end));
    if canvas.draft.door == door {
        let apart = |at: Place| at.layer.abs_diff(door.layer) + at.cell().manhattan(door.cell());
        let places = route.iter().map(|&cell| shape.place(cell)).zip(1..);
        if let Some((last, _)) = places.take_while(|&(at, done)| done + apart(at) <= moves).last() {
            dig(&mut canvas, &straight_way(shape, last, door));
        }
    }
    canvas
}

/// Nothing unless `route` has more turns than any case allows.
fn moves_within_the_turns(canvas: &Canvas<'_>, route: &[usize]) -> Option<usize> {
    let (format, shape) = (&canvas.palette.format, canvas.draft.shape);
    let highest = format.bounds().highest_numbers(shape);
    let most = format.rules().budgets[format.rules().turns?].of(&highest);
    let cells = [&[shape.index(canvas.draft.start)], route].concat();
    let mut turns = cells.windows(3).zip(1..).filter(|(it, _)| it[0] + it[2] != 2 * it[1]);
    turns.nth(usize::try_from(most).ok()?).map(|(_, moves)| moves)
}

/// Through the layers, then the rows, then the columns. It has both ends.
pub(super) fn straight_way(shape: Shape, from: Place, to: Place) -> Vec<usize> {
    let nearer = |at: usize, to: usize| if at < to { at + 1 } else { at - 1 };
    let places = std::iter::successors(Some(from), move |&at| match at {
        _ if at.layer != to.layer => Some(Place { layer: nearer(at.layer, to.layer), ..at }),
        _ if at.row != to.row => Some(Place { row: nearer(at.row, to.row), ..at }),
        _ => (at != to).then(|| Place { col: nearer(at.col, to.col), ..at }),
    });
    places.map(|place| shape.index(place)).collect()
}

/// It passes every key, and then every lock, with refills all along.
pub(super) fn gauntlet(palette: &Palette, view: View) -> Canvas<'_> {
    let (mut canvas, route) = joined(palette, view);
    if let Some(refill) = palette.rules().symbols(Kind::Refill).next() {
        let highest = palette.format.bounds().highest_numbers(view.shape);
        // A key or a lock may take the place of one.
        let apart =
            palette.rules().fuse.map_or(0, |fuse| fuse.of(&highest).saturating_sub(1) / 2).max(1);
        route.iter().step_by(apart as usize).for_each(|&cell| canvas.draft.cells[cell] = refill);
    }
    let mut pairs = keys_and_locks(&canvas);
    pairs.truncate(route.len() / 2);
    let symbols = [0, 1].into_iter().flat_map(|side| pairs.iter().map(move |pair| pair[side]));
    let spaced = route.iter().step_by((route.len() / (2 * pairs.len()).max(1)).max(1));
    spaced.zip(symbols).for_each(|(&cell, symbol)| canvas.draft.cells[cell] = symbol);
    canvas
}

/// Whether the rules allow a corridor with far greater numbers than a plain one.
pub(super) fn may_be_dearer(palette: &Palette) -> bool {
    let rules = palette.rules();
    let has_more = has_dearer_moves(rules)
        || dear_floor(palette).is_some()
        || short_cuts(rules).next().is_some()
        || rules.has(Kind::Fire)
        || !all_keys_and_locks(palette).is_empty();
    has_more
        && rules.wall().is_some()
        && (rules.ask.is_about_walks() || rules.ask == Ask::Reference)
}

/// The named numbers that buy jumps or broken walls. A corridor costs most when they are lowest.
pub(super) fn short_cuts(rules: &Rules) -> impl Iterator<Item = usize> {
    let budgets = rules.budgets.iter().enumerate().filter(|&(at, _)| rules.turns != Some(at));
    budgets.filter_map(|(_, budget)| budget.number)
}

/// It has the dearest floor, needs the dearer moves, and is walked again for each key. A fire follows
/// the walker all the way.
pub(super) fn dearest(palette: &Palette, view: View) -> Canvas<'_> {
    let aim = Aim { straight: palette.rules().straight, is_dear: true };
    let (mut canvas, mut cells) = match has_dearer_moves(palette.rules()) {
        true => dug(palette, view, aim),
        false => snake(palette, view),
    };
    join(&mut canvas, &cells);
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
    let fire = palette.rules().symbols(Kind::Fire).next().filter(|_| cells.len() > HEAD_START);
    let begun_at = |start: usize| {
        let mut canvas = canvas.clone();
        canvas.lift_ends();
        canvas.put_ends(view.shape.place(cells[start]), canvas.draft.door);
        if let Some(fire) = fire.filter(|_| canvas.is_spare(cells[0])) {
            canvas.draft.cells[cells[0]] = fire;
        }
        canvas
    };
    match (fire, pairs.is_empty()) {
        (_, false) => begun_at(cells.len() / 2),
        (None, true) => canvas,
        (Some(_), true) => {
            // A fire that cuts corners, or outruns the walker, must begin farther back.
            let gauge = Gauge::new(palette.rules());
            let starts = [0, 1, 4, 8, 12, 15].map(|it| (cells.len() * it / 16).max(HEAD_START));
            let escapes =
                |it: &Canvas<'_>| it.problem().is_some_and(|it| gauge.cost(&it).is_some());
            starts.into_iter().map(begun_at).find(escapes).unwrap_or_else(|| begun_at(HEAD_START))
        }
    }
}

/// Whether some moves cost more than others, which people answer by sweeping the grid.
pub(super) fn has_prices(palette: &Palette) -> bool {
    let rules = palette.rules();
    let differ = dear_floor(palette).is_some() || rules.turn_cost > 0 || rules.move_cost.is_some();
    differ && rules.ask.is_about_walks()
}

pub(super) fn zigzag(palette: &Palette, shape: Shape) -> Canvas<'_> {
    let (mut canvas, _) = from_end_to_end(palette, shape, Frame::zigzag);
    dig_route(&mut canvas);
    canvas
}

pub(super) fn staircase(palette: &Palette, view: View) -> Canvas<'_> {
    dug(palette, view, Aim { straight: Some([1, 1]), is_dear: false }).0
}

pub(super) fn cave(palette: &Palette, view: View) -> Canvas<'_> {
    corridor(palette, view, Frame::enclosed_zigzag).0
}

/// Arrows need no walls between the rows.
pub(super) fn trail<'a>(palette: &'a Palette, shape: Shape, trail: &Trail) -> Canvas<'a> {
    let gap = usize::from(matches!(trail, Trail::Word(_)));
    let (mut canvas, way) = from_end_to_end(palette, shape, |frame| frame.corridor(gap));
    trail.lay(&mut canvas, &way);
    canvas
}

/// It takes `course` from the corner where the start must be, and goes on to the door. An end that the
/// format does not give is taken to be in the last corner. Also gives its cells from end to end.
pub(super) fn from_end_to_end(
    palette: &Palette,
    shape: Shape,
    course: impl Fn(Frame) -> Vec<Cell>,
) -> (Canvas<'_>, Vec<usize>) {
    let start = palette.legal_place(Kind::Start, shape, Place::default());
    let symmetry = Symmetry::flipping(2 * start.row >= shape.rows, 2 * start.col >= shape.cols);
    let (mut canvas, mut cells) = corridor(palette, View { shape, symmetry }, course);
    if palette.rules().door == End::Absent {
        canvas.draft.door = shape.place(shape.cell_count() - 1);
    }
    let (door, last) = (canvas.draft.door, cells.pop());
    cells.extend(straight_way(shape, last.map_or(canvas.draft.start, |it| shape.place(it)), door));
    // Its walls may be only dear floor, which digging leaves as it is.
    for &cell in &cells {
        if canvas.is_spare(cell) {
            canvas.draft.cells[cell] = palette.floor;
        }
    }
    cells.truncate(cells.iter().position(|&it| it == shape.index(door)).map_or(0, |at| at + 1));
    (canvas, cells)
}

/// The fire begins at the far end. The door is beside the corridor, and nearer to the fire.
pub(super) fn head_on(palette: &Palette, view: View) -> Canvas<'_> {
    let ((mut canvas, cells), shape) = (snake(palette, view), view.shape);
    canvas.lift_ends();
    let sides = [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|(down, right)| Offset::new(0, down, right));
    let beside = |&cell: &usize| sides.map(|side| shape.shifted(shape.place(cell), side));
    let may_be_the_door = |&place: &Place| {
        palette.is_wall(canvas.draft.cells[shape.index(place)])
            && palette.legal_place(Kind::Door, shape, place) == place
    };
    let door = cells[cells.len() * 3 / 5..].iter().flat_map(beside).flatten().find(may_be_the_door);
    canvas.put_ends(canvas.draft.start, door.unwrap_or(canvas.draft.door));
    let end = cells.iter().rfind(|&&cell| canvas.is_spare(cell));
    if let Some((&end, fire)) = end.zip(palette.rules().symbols(Kind::Fire).next()) {
        canvas.draft.cells[end] = fire;
    }
    canvas
}

/// The keys, as many as a search can hold, each with its first lock.
pub(super) fn keys_and_locks(canvas: &Canvas<'_>) -> Vec<[u8; 2]> {
    let (mut pairs, cells) = (all_keys_and_locks(canvas.palette), canvas.draft.cells.len() as u64);
    if canvas.palette.rules().ask != Ask::Reference {
        pairs.truncate((MAX_EFFORT / 16 / cells).max(1).ilog2() as usize);
    }
    pairs
}

/// Under a rule that we do not know, a small letter may open its capital.
fn all_keys_and_locks(palette: &Palette) -> Vec<[u8; 2]> {
    let rules = palette.rules();
    let is_other =
        |symbol| rules.ask == Ask::Reference && rules.symbols(Kind::Other).any(|it| it == symbol);
    let letters = (b'a'..=b'z').map(|key| [key, key.to_ascii_uppercase()]);
    palette
        .keys_with_locks()
        .into_iter()
        .chain(letters.filter(|pair| pair.iter().all(|&it| is_other(it))))
        .collect()
}

fn dear_floor(palette: &Palette) -> Option<u8> {
    let floors = palette.rules().tiles.iter().filter(|tile| tile.kind == Kind::Floor);
    let dearest = floors.filter(|tile| tile.cost > 0).max_by_key(|tile| tile.cost)?;
    Some(dearest.symbol).filter(|&it| it != palette.floor)
}

/// Where walls are only dear floor, crossing them must cost more than a lane of `length` and the way back.
fn thickness_of_a_wall(palette: &Palette, length: usize) -> usize {
    let rules = palette.rules();
    let cost = |symbol| rules.tile(symbol).map_or(0, |tile| usize::from(tile.cost));
    let step =
        rules.moves.iter().map(|it| usize::from(it.cost)).min().unwrap_or(0) + cost(palette.floor);
    let extra = cost(palette.wall()).saturating_sub(cost(palette.floor));
    1 + (2 * length * step).checked_div(extra).unwrap_or(0)
}

/// A corridor that reaches the ends wherever the format puts them, and the cells between those.
fn joined(palette: &Palette, view: View) -> (Canvas<'_>, Vec<usize>) {
    let (mut canvas, cells) = snake(palette, view);
    let route = join(&mut canvas, &cells);
    (canvas, route)
}

/// Opens a way between the ends and the corridor with these `cells`. Gives the cells between the ends.
fn join(canvas: &mut Canvas<'_>, cells: &[usize]) -> Vec<usize> {
    let (draft, rules) = (&canvas.draft, canvas.palette.rules());
    let ends = [draft.start, draft.door].map(|it| draft.shape.index(it));
    // A route has only the cheapest moves, in runs of any length, so here it may be a short cut.
    let is_better_left = needs_digging(rules) || has_dearer_moves(rules);
    match cells {
        [first, route @ .., last] if is_better_left && [*first, *last] == ends => route.to_vec(),
        _ => dig_route(canvas),
    }
}

fn snake(palette: &Palette, view: View) -> (Canvas<'_>, Vec<usize>) {
    if needs_digging(palette.rules()) {
        return dug(palette, view, Aim::plain(palette.rules()));
    }
    corridor(palette, view, |frame| frame.corridor(thickness_of_a_wall(palette, frame.cols)))
}

/// It takes `course` through every other layer that moves reach, and runs back in the next one. Also gives its
/// cells in order.
fn corridor(
    palette: &Palette,
    View { shape, symmetry }: View,
    course: impl Fn(Frame) -> Vec<Cell>,
) -> (Canvas<'_>, Vec<usize>) {
    let inset = palette.margin.max(palette.leaves_by_the_border().into());
    let inset = if shape.rows.min(shape.cols) > 2 { inset } else { 0 };
    let frame = Frame::new(shape.rows - 2 * inset, shape.cols - 2 * inset, symmetry);
    let inner = |cell| Place::new(0, frame.place(cell).row + inset, frame.place(cell).col + inset);
    let mut corridor: Vec<Place> = course(frame).into_iter().map(inner).collect();
    let (mut canvas, mut cells) = (Canvas::new(palette, shape, |_| palette.wall()), Vec::new());
    let (start, mut door) = (corridor[0], corridor[0]);
    let climbs = palette.rules().moves.iter().any(|it| it.offset.layer != 0);
    for layer in 0..if climbs { shape.layers } else { 1 } {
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
