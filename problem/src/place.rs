//! Positions, sizes and displacements in a grid of layers.

use std::fmt;

use mazeproof_schema::Corner;

use crate::Cell;

/// One of the three directions of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// From the first layer of the input to the last.
    Layer,
    /// From top to bottom.
    Row,
    /// From left to right.
    Col,
}

impl Axis {
    /// All three, the outermost first.
    pub const ALL: [Self; 3] = [Self::Layer, Self::Row, Self::Col];

    /// What a description calls the size along this axis.
    pub fn size_name(self) -> &'static str {
        ["layers", "rows", "cols"][self as usize]
    }

    /// What a message or a statement calls a coordinate along this axis.
    pub fn noun(self) -> &'static str {
        ["layer", "row", "column"][self as usize]
    }
}

/// A position, counted from 0 at the top left of the first layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// Layers before this place.
    pub layer: usize,
    /// Rows above it.
    pub row: usize,
    /// Columns to its left.
    pub col: usize,
}

impl Place {
    /// The place at `layer`, `row` and `col`.
    pub const fn new(layer: usize, row: usize, col: usize) -> Self {
        Self { layer, row, col }
    }

    /// The coordinate along `axis`.
    pub fn along(self, axis: Axis) -> usize {
        [self.layer, self.row, self.col][axis as usize]
    }

    pub(super) fn set(&mut self, axis: Axis, coordinate: usize) {
        match axis {
            Axis::Layer => self.layer = coordinate,
            Axis::Row => self.row = coordinate,
            Axis::Col => self.col = coordinate,
        }
    }

    /// The same row and column, without the layer.
    pub fn cell(self) -> Cell {
        Cell::new(self.row, self.col)
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self::new(0, cell.row, cell.col)
    }
}

/// `[row, col]`, and the layer unless it is the first.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.layer {
            0 => self.cell().fmt(f),
            layer => write!(f, "{} of layer {layer}", self.cell()),
        }
    }
}

/// The size of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    /// 1 for a flat maze.
    pub layers: usize,
    /// The height of each layer.
    pub rows: usize,
    /// The width of each layer.
    pub cols: usize,
}

impl Shape {
    /// A grid of this size.
    pub const fn new(layers: usize, rows: usize, cols: usize) -> Self {
        Self { layers, rows, cols }
    }

    /// The size along `axis`.
    pub fn along(self, axis: Axis) -> usize {
        [self.layers, self.rows, self.cols][axis as usize]
    }

    pub(super) fn set(&mut self, axis: Axis, size: usize) {
        match axis {
            Axis::Layer => self.layers = size,
            Axis::Row => self.rows = size,
            Axis::Col => self.cols = size,
        }
    }

    /// All cells, walls included.
    pub fn cell_count(self) -> usize {
        self.layers.saturating_mul(self.rows).saturating_mul(self.cols)
    }

    /// The greatest of its three sizes.
    pub fn longest_side(self) -> usize {
        self.layers.max(self.rows).max(self.cols)
    }

    /// Whether `place` is inside the grid.
    pub fn contains(self, place: Place) -> bool {
        place.layer < self.layers && place.row < self.rows && place.col < self.cols
    }

    /// The position of a place of the grid in reading order.
    #[inline]
    pub fn index(self, place: Place) -> usize {
        (place.layer * self.rows + place.row) * self.cols + place.col
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub fn place(self, index: usize) -> Place {
        let line = index / self.cols;
        if line < self.rows {
            return Place::new(0, line, index % self.cols);
        }
        Place::new(line / self.rows, line % self.rows, index % self.cols)
    }

    /// Every place, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.layers).flat_map(move |layer| {
            (0..self.rows)
                .flat_map(move |row| (0..self.cols).map(move |col| Place::new(layer, row, col)))
        })
    }

    /// Whether `place` is in the first or last row or column of its layer.
    pub fn is_on_border(self, Place { row, col, .. }: Place) -> bool {
        row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols
    }

    /// Where `corner` is.
    pub fn corner(self, corner: Corner) -> Place {
        let end = |far: bool, inset: u8, size: usize| {
            let (last, inset) = (size.saturating_sub(1), usize::from(inset));
            if far { last.saturating_sub(inset) } else { inset.min(last) }
        };
        Place::new(
            end(corner.last_layer, 0, self.layers),
            end(corner.bottom, corner.inset[0], self.rows),
            end(corner.right, corner.inset[1], self.cols),
        )
    }

    /// The place at `offset` from `place`, if that is inside the grid.
    #[inline]
    pub fn shifted(self, place: Place, offset: Offset) -> Option<Place> {
        let along = |axis| place.along(axis).checked_add_signed(offset.along(axis) as isize);
        Some(Place::new(along(Axis::Layer)?, along(Axis::Row)?, along(Axis::Col)?))
            .filter(|&next| self.contains(next))
    }
}

/// A displacement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    /// Towards the last layer.
    pub layer: i32,
    /// Downwards.
    pub row: i32,
    /// To the right.
    pub col: i32,
}

impl Offset {
    /// Up, down, left and right.
    pub const FOUR: [Self; 4] =
        [Self::new(0, -1, 0), Self::new(0, 1, 0), Self::new(0, 0, -1), Self::new(0, 0, 1)];

    /// The displacement by `layer`, `row` and `col`.
    pub const fn new(layer: i32, row: i32, col: i32) -> Self {
        Self { layer, row, col }
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::new(-self.layer, -self.row, -self.col)
    }

    /// The rows or the columns that it goes, whichever are more.
    pub fn reach(self) -> usize {
        self.row.unsigned_abs().max(self.col.unsigned_abs()) as usize
    }

    /// The part along `axis`.
    pub fn along(self, axis: Axis) -> i32 {
        [self.layer, self.row, self.col][axis as usize]
    }
}
