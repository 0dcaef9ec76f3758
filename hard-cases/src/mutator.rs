//! Changes a case a little, or repeats it over a larger grid, within its format.

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::drawing::{Canvas, Palette, Sizes, finish};
use mazeproof_solver::problem::{End, Format, Kind, Place, Problem, Shape};

use crate::stretch::{Sources, Stretch};

/// A symbol of which a case has no more than this stands for something like an end.
const FEW: u64 = 16;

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
        self.changed(problem, rng, Self::change)
    }

    /// The same with changes that reach across the grid.
    pub(crate) fn recast(&self, problem: &Problem, rng: &mut Rng) -> Option<Problem> {
        self.changed(problem, rng, Self::change_widely)
    }

    fn changed<'a>(
        &'a self,
        problem: &Problem,
        rng: &mut Rng,
        change: fn(&'a Self, &mut Canvas<'a>, &mut Rng),
    ) -> Option<Problem> {
        (0..MAX_TRIES).find_map(|_| {
            let mut canvas = Canvas::of(&self.palette, problem);
            (0..=rng.below(3)).for_each(|_| change(self, &mut canvas, rng));
            finish(&mut canvas, rng).ok().filter(|changed| changed != problem)
        })
    }

    /// The grid of `problem` over and over, with each side as near to `side` as is allowed.
    pub fn tiled(&self, problem: &Problem, side: usize, rng: &mut Rng) -> Option<Problem> {
        self.stretched(problem, [Stretch::Tile; 3], [side; 3], rng)
    }

    pub(crate) fn stretched(
        &self,
        problem: &Problem,
        stretches: [Stretch; 3],
        sides: [usize; 3],
        rng: &mut Rng,
    ) -> Option<Problem> {
        let mut canvas = Canvas::of(&self.palette, problem);
        self.resize(&mut canvas, self.sizes.nearest(sides)?, stretches);
        finish(&mut canvas, rng).ok()
    }

    fn is_scarce(&self, symbol: u8, shape: Shape) -> bool {
        let counts = &self.palette.format.bounds().counts;
        counts.iter().any(|it| it.symbols.contains(&symbol) && *it.span.at(shape).end() <= FEW)
    }

    /// Moves a scarce symbol or an end, or paints a cell or a rectangle, mostly at a side or in a corner. Or it
    /// changes all cells of one symbol.
    fn change_widely(&self, canvas: &mut Canvas<'_>, rng: &mut Rng) {
        let (shape, margin) = (canvas.draft.shape, self.palette.margin);
        let mut outer = |size: usize| {
            let (inset, any) = (margin.min(size - 1), rng.below(size));
            rng.pick(&[inset, size - 1 - inset, any]).unwrap_or(0)
        };
        let [place, other] =
            [(); 2].map(|()| Place::new(outer(shape.layers), outer(shape.rows), outer(shape.cols)));
        let editable = (0..shape.cell_count()).filter(|&cell| canvas.is_editable(cell));
        let (scarce, common): (Vec<usize>, Vec<usize>) =
            editable.partition(|&cell| self.is_scarce(canvas.draft.cells[cell], shape));
        match (rng.below(6), rng.pick(&scarce), rng.pick(&common)) {
            (0 | 1, Some(cell), Some(other)) if canvas.is_editable(shape.index(place)) => {
                let cells = &mut canvas.draft.cells;
                (cells[shape.index(place)], cells[cell]) = (cells[cell], cells[other]);
            }
            (0 | 2, ..) if self.palette.rules().ends().iter().any(|it| it.0 != End::Absent) => {
                move_an_end(canvas, place, rng);
            }
            (1 | 2, ..) => self.paint(canvas, [place; 2], rng),
            (3, ..) => self.paint(canvas, [place, other], rng),
            (_, _, Some(cell)) => self.recolour(canvas, &common, canvas.draft.cells[cell], rng),
            _ => {}
        }
    }

    /// Among `cells`, replaces the symbol `old` by another, or exchanges the two.
    fn recolour(&self, canvas: &mut Canvas<'_>, cells: &[usize], old: u8, rng: &mut Rng) {
        let new = self.any_symbol(rng).filter(|&it| !self.is_scarce(it, canvas.draft.shape));
        let (Some(new), exchanges) = (new, rng.chance(30)) else { return };
        for &cell in cells {
            match &mut canvas.draft.cells[cell] {
                symbol if *symbol == old => *symbol = new,
                symbol if *symbol == new && exchanges => *symbol = old,
                _ => {}
            }
        }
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
                let shape = self.sizes.nearest(wanted).unwrap_or(shape);
                self.resize(canvas, shape, [Stretch::Tile; 3]);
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
            _ => move_an_end(canvas, one, rng),
        }
    }

    fn any_symbol(&self, rng: &mut Rng) -> Option<u8> {
        let tiles = self.palette.rules().tiles.iter();
        let tiles = tiles.filter(|it| ![Kind::Start, Kind::Door].contains(&it.kind));
        let symbols: Vec<u8> = tiles.map(|tile| tile.symbol).collect();
        let plain = [self.palette.floor, self.palette.wall()];
        if rng.chance(50) { rng.pick(&plain) } else { rng.pick(&symbols) }
    }

    /// Fills the rectangle between two places of one layer with a symbol.
    fn paint(&self, canvas: &mut Canvas<'_>, [one, other]: [Place; 2], rng: &mut Rng) {
        let Some(symbol) = self.any_symbol(rng) else { return };
        for row in one.row.min(other.row)..=one.row.max(other.row) {
            for col in one.col.min(other.col)..=one.col.max(other.col) {
                let index = canvas.draft.shape.index(Place { row, col, ..one });
                if canvas.is_editable(index) {
                    canvas.draft.cells[index] = symbol;
                }
            }
        }
    }

    /// A scarce symbol gets one copy only.
    fn resize<'a>(&'a self, canvas: &mut Canvas<'a>, shape: Shape, stretches: [Stretch; 3]) {
        canvas.lift_ends();
        let old = canvas.draft.clone();
        let sources = Sources::new(stretches, old.shape, shape);
        let only_copy =
            |(place, &symbol)| self.is_scarce(symbol, shape).then(|| sources.image(place));
        let only_copies = Vec::from_iter(old.shape.places().zip(&old.cells).map(only_copy));
        *canvas = Canvas::new(&self.palette, shape, |place| match sources.of(place) {
            cell if only_copies[cell].is_some_and(|it| it != place) => self.palette.floor,
            cell => old.cells[cell],
        });
        canvas.put_ends(sources.image(old.start), sources.image(old.door));
        canvas.draft.rises =
            shape.places().map_while(|it| old.rises.get(sources.of(it)).copied()).collect();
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

fn move_an_end(canvas: &mut Canvas<'_>, place: Place, rng: &mut Rng) {
    let (start, door) = (canvas.draft.start, canvas.draft.door);
    canvas.lift_ends();
    if rng.chance(50) { canvas.put_ends(place, door) } else { canvas.put_ends(start, place) }
}
