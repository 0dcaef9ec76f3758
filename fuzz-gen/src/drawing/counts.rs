//! Brings a drawing within the format's counts of symbols, and holds it against the rest.

use std::ops::RangeInclusive;

use mazeproof_solver::problem::{Kind, Legality, Problem, Promise};

use super::canvas::Canvas;
use super::effort::{MAX_EFFORT, effort};
use super::queries::fill_queries;
use super::terrain::lay_a_ramp;
use super::tidy::tidy;
use crate::rng::Rng;

/// The drawing as a legal case that is not too hard to answer, if small repairs make it one.
/// The error says why it is not.
pub fn finish(canvas: &mut Canvas<'_>, rng: &mut Rng) -> Result<Problem, String> {
    let format = &canvas.palette.format;
    for (symbols, span) in counts(canvas) {
        keep_count(canvas, rng, &symbols, span);
    }
    if format.promises().contains(&Promise::KeysInOrder) {
        add_locks(canvas, rng);
    }
    fill_queries(canvas, rng);
    legal(canvas).or_else(|flaw| {
        if format.rules().move_if.is_none() || !format.promises().contains(&Promise::Solvable) {
            return Err(flaw);
        }
        lay_a_ramp(canvas, rng, false);
        legal(canvas)
    })
}

/// Where walls are limited, takes away the last ones. [`finish`] would choose at random, and spoil a pattern.
pub fn keep_the_first_walls(canvas: &mut Canvas<'_>) {
    let (wall, floor) = (canvas.palette.wall(), canvas.palette.floor);
    for (_, span) in counts(canvas).into_iter().filter(|it| it.0.contains(&wall)) {
        let mut walls = Vec::from_iter(
            (0..canvas.draft.cells.len()).filter(|&it| canvas.draft.cells[it] == wall),
        );
        walls.sort_by_key(|&cell| !canvas.is_margin(cell));
        for cell in walls.into_iter().skip(usize::try_from(*span.end()).unwrap_or(usize::MAX)) {
            canvas.draft.cells[cell] = floor;
        }
    }
}

/// Symbols, each with how many cells may hold them.
fn counts(canvas: &Canvas<'_>) -> Vec<(Vec<u8>, RangeInclusive<u64>)> {
    let (format, shape) = (&canvas.palette.format, canvas.draft.shape);
    let counted = format.bounds().counts.iter().map(|it| (it.symbols.clone(), it.span.at(shape)));
    let listed = format.layout().listed_count().map(|index| {
        (format.listed_and_unlisted()[..1].to_vec(), format.bounds().numbers[index].span.at(shape))
    });
    counted.chain(listed).collect()
}

/// One for each key that has none.
fn add_locks(canvas: &mut Canvas<'_>, rng: &mut Rng) {
    for [key, lock] in canvas.palette.keys_with_locks() {
        if canvas.draft.cells.contains(&key)
            && !canvas.draft.cells.contains(&lock)
            && let Some(cell) = canvas.any_spare(rng)
        {
            canvas.draft.cells[cell] = lock;
        }
    }
}

fn legal(canvas: &mut Canvas<'_>) -> Result<Problem, String> {
    let format = &canvas.palette.format;
    tidy(canvas);
    let problem = Problem::new(format, canvas.draft.clone()).map_err(|it| it.to_string())?;
    if effort(&problem) > MAX_EFFORT {
        return Err("the maze has too many states or paths to be answered".to_owned());
    }
    format.violation(&problem).map_or(Ok(problem), Err)
}

fn keep_count(canvas: &mut Canvas<'_>, rng: &mut Rng, symbols: &[u8], span: RangeInclusive<u64>) {
    let (palette, shape) = (canvas.palette, canvas.draft.shape);
    let found = canvas.draft.cells.iter().filter(|cell| symbols.contains(cell)).count() as u64;
    if span.contains(&found) {
        return;
    }
    let is_over = found > *span.end();
    let wanted = if is_over { found - span.end() } else { span.start() - found };
    let main_ends = [canvas.draft.start, canvas.draft.door].map(|end| shape.index(end));
    let has_walls = symbols.iter().any(|&symbol| palette.is_wall(symbol));
    let can_change = |&index: &usize| match symbols.contains(&canvas.draft.cells[index]) {
        true => is_over && !main_ends.contains(&index) && !canvas.is_margin(index),
        false => !is_over && canvas.is_spare(index) && !(has_walls && canvas.must_be_open(index)),
    };
    let mut cells: Vec<usize> = (0..shape.cell_count()).filter(can_change).collect();
    rng.shuffle(&mut cells);
    let mut cells = cells.into_iter().take(usize::try_from(wanted).unwrap_or(usize::MAX));
    let filler = if symbols.contains(&palette.floor) { palette.wall() } else { palette.floor };
    // Keys in order all differ, as do their locks.
    let differ = palette.format.promises().contains(&Promise::KeysInOrder);
    let mut absent = Vec::from_iter(
        symbols.iter().copied().filter(|it| differ && !canvas.draft.cells.contains(it)),
    )
    .into_iter();
    while let Some(index) = cells.next() {
        let symbol =
            absent.next().or_else(|| rng.pick(symbols)).filter(|_| !is_over).unwrap_or(filler);
        match palette.kind(symbol) {
            Kind::Start | Kind::Door => canvas.add_end(symbol, shape.place(index)),
            Kind::Portal => {
                let pair = [index].into_iter().chain(cells.next());
                pair.for_each(|index| canvas.draft.cells[index] = symbol);
            }
            _ => canvas.draft.cells[index] = symbol,
        }
    }
}
