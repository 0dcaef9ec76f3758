//! Changes a case a little, or repeats it over a larger grid, within its format.

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::drawing::{Canvas, Palette, Sizes, finish};
use mazeproof_solver::problem::{Format, Kind, Place, Problem, Shape};

/// A change may break a promise, or change nothing.
const MAX_TRIES: usize = 8;

/// Makes new legal cases from old ones, knowing nothing of what they ask.
pub struct Mutator {
    palette: Palette,
    sizes: Sizes,
}

impl Mutator {
    /// For the cases of `format`.
    pub fn new(format: &Format) -> Self {
        Self { palette: Palette::new(format), sizes: Sizes::of(format) }
    }

    /// `problem` with one to three changes. Nothing if no legal case is soon found.
    pub fn mutated(&self, problem: &Problem, rng: &mut Rng) -> Option<Problem> {
        (0..MAX_TRIES).find_map(|_| {
            let mut canvas = Canvas::of(&self.palette, problem);
            (0..=rng.below(3)).for_each(|_| self.change(&mut canvas, rng));
            finish(&mut canvas, rng).ok().filter(|changed| changed != problem)
        })
    }

    /// The grid of `problem` over and over, with each side as near to `side` as is allowed.
    pub fn tiled(&self, problem: &Problem, side: usize, rng: &mut Rng) -> Option<Problem> {
        let mut canvas = Canvas::of(&self.palette, problem);
        self.resize(&mut canvas, self.sizes.nearest([side; 3])?);
        finish(&mut canvas, rng).ok()
    }

    fn change<'a>(&'a self, canvas: &mut Canvas<'a>, rng: &mut Rng) {
        let (shape, [one, other]) = (canvas.draft.shape, [(); 2].map(|()| canvas.any_place(rng)));
        if rng.chance(if canvas.draft.queries.is_empty() { 0 } else { 40 }) {
            // An empty word is drawn anew.
            let line = rng.below(canvas.draft.queries.len());
            let word = rng.below(canvas.draft.queries[line].len());
            return canvas.draft.queries[line].get_mut(word).into_iter().for_each(String::clear);
        }
        match rng.below(8) {
            0..=2 => self.paint(canvas, [one, one], rng),
            3 => self.paint(canvas, [one, other], rng),
            4 | 5 => {
                let mut changed = |side: usize| (side + rng.below(4)).saturating_sub(1);
                let wanted = [shape.layers, changed(shape.rows), changed(shape.cols)];
                self.resize(canvas, self.sizes.nearest(wanted).unwrap_or(shape));
            }
            6 if !canvas.draft.numbers.is_empty() => {
                let index = rng.below(canvas.draft.numbers.len());
                let old = canvas.draft.numbers[index];
                let others = [
                    old + 1,
                    old.saturating_sub(1),
                    old + 2,
                    old * 2,
                    old / 2,
                    rng.below(64) as u64,
                ];
                canvas.draft.numbers[index] = rng.pick(&others).unwrap_or(old);
                self.keep_numbers_legal(canvas);
            }
            _ => {
                let (start, door) = (canvas.draft.start, canvas.draft.door);
                canvas.lift_ends();
                if rng.chance(50) {
                    canvas.put_ends(one, door)
                } else {
                    canvas.put_ends(start, one)
                }
            }
        }
    }

    /// Fills the rectangle between two places of one layer with a symbol.
    fn paint(&self, canvas: &mut Canvas<'_>, [one, other]: [Place; 2], rng: &mut Rng) {
        let tiles = self
            .palette
            .rules()
            .tiles
            .iter()
            .filter(|it| ![Kind::Start, Kind::Door].contains(&it.kind));
        let symbols: Vec<u8> = tiles.map(|tile| tile.symbol).collect();
        let plain = [self.palette.floor, self.palette.wall()];
        let Some(symbol) = (if rng.chance(50) { rng.pick(&plain) } else { rng.pick(&symbols) })
        else {
            return;
        };
        for row in one.row.min(other.row)..=one.row.max(other.row) {
            for col in one.col.min(other.col)..=one.col.max(other.col) {
                let index = canvas.draft.shape.index(Place { row, col, ..one });
                if canvas.is_editable(index) {
                    canvas.draft.cells[index] = symbol;
                }
            }
        }
    }

    /// Cuts the grid off, or goes on with it from its beginning.
    fn resize<'a>(&'a self, canvas: &mut Canvas<'a>, shape: Shape) {
        canvas.lift_ends();
        let old = canvas.draft.clone();
        let wrapped = |it: Place, within: Shape| {
            Place::new(it.layer % within.layers, it.row % within.rows, it.col % within.cols)
        };
        *canvas = Canvas::new(&self.palette, shape, |place| {
            old.cells[old.shape.index(wrapped(place, old.shape))]
        });
        canvas.put_ends(wrapped(old.start, shape), wrapped(old.door, shape));
        canvas.draft.rises = shape
            .places()
            .map_while(|it| old.rises.get(old.shape.index(wrapped(it, old.shape))).copied())
            .collect();
        (canvas.draft.numbers, canvas.draft.queries) = (old.numbers, old.queries);
        self.keep_numbers_legal(canvas);
    }

    fn keep_numbers_legal(&self, canvas: &mut Canvas<'_>) {
        for (number, bound) in
            canvas.draft.numbers.iter_mut().zip(&self.palette.format.bounds().numbers)
        {
            let span = bound.span.at(canvas.draft.shape);
            *number = (*number).min(*span.end()).max(*span.start());
        }
    }
}
