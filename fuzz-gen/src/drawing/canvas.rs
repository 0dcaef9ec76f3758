//! A case that is being drawn.

use mazeproof_solver::problem::{Draft, End, Kind, Place, Problem, Promise, Shape};

use super::palette::Palette;
use crate::rng::Rng;

/// The draft's `start` and `door` are the main ends, however the format gives them.
#[derive(Clone)]
pub struct Canvas<'a> {
    /// What it is drawn with.
    pub palette: &'a Palette,
    /// What is drawn so far.
    pub draft: Draft,
}

impl<'a> Canvas<'a> {
    /// `symbol` is asked of each place that no promise fixes. The ends are still to be put.
    pub fn new(palette: &'a Palette, shape: Shape, mut symbol: impl FnMut(Place) -> u8) -> Self {
        let mut canvas = Self { palette, draft: Draft::new(&palette.format, shape) };
        for (index, place) in shape.places().enumerate() {
            canvas.draft.cells[index] = match index {
                _ if canvas.is_margin(index) => palette.wall(),
                _ if canvas.must_be_open(index) => palette.floor,
                _ => symbol(place),
            };
        }
        canvas
    }

    /// For changing a copy of `problem`.
    pub fn of(palette: &'a Palette, problem: &Problem) -> Self {
        Self { palette, draft: problem.draft().clone() }
    }

    /// It may hold a wall or an end.
    pub fn any_place(&self, rng: &mut Rng) -> Place {
        self.draft.shape.place(rng.below(self.draft.cells.len()))
    }

    /// Whether a promise makes a cell of the border a wall.
    pub fn is_margin(&self, index: usize) -> bool {
        self.palette.margin > 0 && self.draft.shape.is_on_border(self.draft.shape.place(index))
    }

    /// Whether a promise keeps walls off a cell of the border.
    pub(crate) fn must_be_open(&self, index: usize) -> bool {
        self.palette.has_open_border && self.draft.shape.is_on_border(self.draft.shape.place(index))
    }

    /// Whether a promise about the border leaves a cell no choice.
    pub(crate) fn is_fixed(&self, index: usize) -> bool {
        let is_plain = || self.palette.format.promises().contains(&Promise::DoorPlain);
        self.is_margin(index) || (self.must_be_open(index) && is_plain())
    }

    /// Whether a cell is neither an end nor fixed.
    pub fn is_editable(&self, index: usize) -> bool {
        let (Draft { shape, cells, start, door, .. }, rules) = (&self.draft, self.palette.rules());
        let is_at = |end, place: &Place| {
            matches!(end, End::Coordinates | End::Corner(_)) && shape.index(*place) == index
        };
        !matches!(self.palette.kind(cells[index]), Kind::Start | Kind::Door)
            && !is_at(rules.start, start)
            && !is_at(rules.door, door)
            && !self.is_fixed(index)
    }

    /// Whether a cell is editable and holds only floor or an obstacle.
    pub fn is_spare(&self, index: usize) -> bool {
        let symbol = self.draft.cells[index];
        (symbol == self.palette.floor || self.palette.obstacles.contains(&symbol))
            && self.is_editable(index)
    }

    /// Where a walk may begin. A rule that names no start mostly has it in the first corner.
    pub(super) fn source(&self, rng: &mut Rng) -> Place {
        let is_in_the_corner = self.palette.rules().start == End::Absent && rng.chance(70);
        if is_in_the_corner { Place::default() } else { self.draft.start }
    }

    /// A spare cell, if one is soon found. Floor comes first, which keeps the family's walls.
    pub fn any_spare(&self, rng: &mut Rng) -> Option<usize> {
        (0..24).find_map(|tries| {
            let index = rng.below(self.draft.cells.len());
            let suits = tries >= 6 || self.draft.cells[index] == self.palette.floor;
            (suits && self.is_spare(index)).then_some(index)
        })
    }

    /// Puts the main ends on open cells, as near to these places as the statement allows.
    pub fn put_ends(&mut self, start: Place, door: Place) {
        let (palette, shape) = (self.palette, self.draft.shape);
        self.draft.start = palette.legal_place(Kind::Start, shape, start);
        self.draft.door = palette.legal_place(Kind::Door, shape, door);
        for (kind, place) in [(Kind::Door, self.draft.door), (Kind::Start, self.draft.start)] {
            let symbol = match palette.end(kind) {
                End::Absent | End::Anywhere => continue,
                End::Border | End::Outside if palette.margin > 0 => continue,
                _ => palette.rules().symbols(kind).next(),
            };
            let cell = &mut self.draft.cells[shape.index(place)];
            if symbol.is_some() || self.palette.kind(*cell) != Kind::Door {
                *cell = symbol.unwrap_or(self.palette.floor);
            }
        }
    }

    /// Takes the symbols of the main ends off the grid.
    pub fn lift_ends(&mut self) {
        for place in [self.draft.start, self.draft.door] {
            let index = self.draft.shape.index(place);
            if matches!(self.palette.kind(self.draft.cells[index]), Kind::Start | Kind::Door) {
                self.draft.cells[index] =
                    if self.is_margin(index) { self.palette.wall() } else { self.palette.floor };
            }
        }
    }

    /// Puts the symbol of one more start or door near `wanted`, if there is room.
    pub(crate) fn add_end(&mut self, symbol: u8, wanted: Place) {
        let (kind, shape) = (self.palette.kind(symbol), self.draft.shape);
        let index = shape.index(self.palette.legal_place(kind, shape, wanted));
        let is_gap = self.is_margin(index) && self.palette.is_wall(self.draft.cells[index]);
        if is_gap || self.is_spare(index) {
            self.draft.cells[index] = symbol;
        }
    }

    /// The case as it stands, legal or not.
    pub fn problem(&self) -> Option<Problem> {
        Problem::new(&self.palette.format, self.draft.clone()).ok()
    }
}
