//! Ways whose cells tell a walker where to go. A rule that we do not know may follow them, and symbols at
//! random would end its walk after a few cells.

use mazeproof_solver::problem::{Ask, End, Format, Kind, Offset};

use super::canvas::Canvas;
use super::route::winding_way;
use crate::rng::Rng;

/// As statements write up, down, left and right.
const ARROWS: [[u8; 4]; 5] = [*b"^v<>", *b"UDLR", *b"udlr", *b"NSWE", *b"nswe"];

/// Among more symbols, those letters are only letters.
const MAX_SYMBOLS_WITH_ARROWS: usize = 12;

/// Each costs a maze on every rung of a ladder.
const MAX_TRAILS: usize = 8;

/// What is written along a way.
#[derive(Clone, Debug)]
pub enum Trail {
    /// Each cell points to the next, with the symbol for up, down, left or right.
    Arrows([u8; 4]),
    /// The cells spell it over and over.
    Word(Vec<u8>),
}

fn is_free(kind: Kind) -> bool {
    matches!(kind, Kind::Floor | Kind::Other)
}

impl Trail {
    pub(super) fn all(format: &Format) -> Vec<Self> {
        let tiles = &format.rules().tiles;
        if format.rules().ask != Ask::Reference || format.bounds().heights.is_some() {
            return Vec::new();
        }
        let is_symbol = |&symbol: &u8| {
            tiles.iter().any(|it| it.symbol == symbol && is_free(it.kind))
                && format.layout().spelling(symbol).len() == 1
        };
        let are_few = tiles.len() <= MAX_SYMBOLS_WITH_ARROWS;
        let arrows = ARROWS.into_iter().filter(|it| are_few && it.iter().all(is_symbol));
        let words = format.dictionary().iter().map(String::as_bytes);
        let mut words = Vec::from_iter(words.filter(|it| it.iter().all(is_symbol)).map(Vec::from));
        // A program may as well spell a word one letter at a time.
        let letters = words.extract_if(.., |it| it.len() < 2).flatten().collect();
        let words = [letters].into_iter().chain(words).filter(|it: &Vec<u8>| it.len() > 1);
        arrows.map(Self::Arrows).chain(words.map(Self::Word)).take(MAX_TRAILS).collect()
    }

    /// Writes it on the cells of `way` that are floor or have a rule of their own.
    pub fn lay(&self, canvas: &mut Canvas<'_>, way: &[usize]) {
        for (at, &cell) in way.iter().enumerate() {
            let symbol = match self {
                Self::Word(word) => word[at % word.len()],
                Self::Arrows(arrows) => {
                    // The last cell keeps the direction.
                    let Some(&[from, to]) = way.windows(2).nth(at.min(way.len().saturating_sub(2)))
                    else {
                        return;
                    };
                    let is_across = from.abs_diff(to) < canvas.draft.shape.cols;
                    arrows[2 * usize::from(is_across) + usize::from(to > from)]
                }
            };
            if is_free(canvas.palette.kind(canvas.draft.cells[cell])) && !canvas.is_fixed(cell) {
                canvas.draft.cells[cell] = symbol;
            }
        }
    }
}

/// One that winds or runs straight. It may have one wrong cell.
pub(super) fn add_a_trail(canvas: &mut Canvas<'_>, rng: &mut Rng) {
    let (palette, shape) = (canvas.palette, canvas.draft.shape);
    let trail = &palette.trails[rng.below(palette.trails.len())];
    let start = canvas.source(rng);
    let way = if rng.chance(70) {
        let is_absent = palette.rules().door == End::Absent;
        let door = if is_absent { shape.cell_count() - 1 } else { shape.index(canvas.draft.door) };
        winding_way(canvas, start, rng.chance(70).then_some(door), rng)
    } else {
        let [row, col] = [(); 2].map(|()| rng.below(3) as i32 - 1);
        let offset = Offset::new(0, row, if (row, col) == (0, 0) { 1 } else { col });
        let places = std::iter::successors(Some(start), |&it| shape.shifted(it, offset));
        places.map(|it| shape.index(it)).collect()
    };
    let flaw = rng.pick(&way).filter(|_| rng.chance(35)).map(|it| (it, canvas.draft.cells[it]));
    trail.lay(canvas, &way);
    if let Some((cell, symbol)) = flaw {
        canvas.draft.cells[cell] = symbol;
    }
}
