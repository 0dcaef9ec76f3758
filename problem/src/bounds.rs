//! A format's limits and promises. Generators and the validator keep to them; the reader and
//! the engine do not need them.

use std::fmt;
use std::ops::RangeInclusive;

use super::place::{Axis, Shape};

/// The largest named number that a case may have.
pub(super) const LARGEST_NUMBER: u64 = 1_000_000_000_000_000_000;

/// The largest number that a cell may be.
pub(super) const LARGEST_HEIGHT: u32 = 1_000_000_000;

/// The limits of a format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// Numbers of layers.
    pub layers: RangeInclusive<usize>,
    /// Heights.
    pub rows: RangeInclusive<usize>,
    /// Widths.
    pub cols: RangeInclusive<usize>,
    /// Products of those three.
    pub cells: RangeInclusive<usize>,
    /// The named numbers, in the order of the input.
    pub numbers: Vec<NamedNumber>,
    /// How often some symbols may occur.
    pub counts: Vec<SymbolCount>,
    /// What a cell may be, if cells are whole numbers.
    pub heights: Option<Span>,
    /// The most cases in one file; `usize::MAX` if the statement does not say.
    pub cases: usize,
}

impl Bounds {
    /// The sizes along `axis`.
    pub fn along(&self, axis: Axis) -> &RangeInclusive<usize> {
        [&self.layers, &self.rows, &self.cols][axis as usize]
    }

    /// Whether a case may have more than one layer.
    pub fn has_layers(&self) -> bool {
        *self.layers.end() > 1
    }

    /// The lowest size along each axis.
    pub fn smallest(&self) -> Shape {
        Shape::new(*self.layers.start(), *self.rows.start(), *self.cols.start())
    }

    /// The highest size along each axis, which [`Self::cells`] may not allow at once.
    pub fn largest(&self) -> Shape {
        Shape::new(*self.layers.end(), *self.rows.end(), *self.cols.end())
    }

    /// No grid has more.
    pub fn most_cells(&self) -> usize {
        self.largest().cell_count().min(*self.cells.end())
    }

    /// The highest that each of [`Self::numbers`] may be in a grid of `shape`.
    pub fn highest_numbers(&self, shape: Shape) -> Vec<u64> {
        self.numbers.iter().map(|it| *it.span.at(shape).end()).collect()
    }
}

/// A number of the input that is neither a size nor a coordinate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedNumber {
    /// Letters, digits and `_`.
    pub name: String,
    /// Its limits.
    pub span: Span,
}

/// A limit on the cells that hold any of some symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymbolCount {
    /// The symbols, counted together.
    pub symbols: Vec<u8>,
    /// How many such cells a case may have.
    pub span: Span,
}

/// A range whose ends may depend on the size of the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The lowest value.
    pub low: Formula,
    /// The highest value.
    pub high: Formula,
}

impl Span {
    /// The range for a grid of `shape`. It may be empty.
    pub fn at(&self, shape: Shape) -> RangeInclusive<u64> {
        let clamped = |value: i64| value.max(0).unsigned_abs().min(LARGEST_NUMBER);
        match self.high.at(shape) {
            ..0 => RangeInclusive::new(1, 0),
            high => clamped(self.low.at(shape))..=clamped(high),
        }
    }
}

/// A sum of products of constants and sizes. It is displayed as C would have it: `rows*cols-1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub(super) terms: Vec<(i64, Vec<Axis>)>,
}

impl Formula {
    /// The value for a grid of `shape`.
    pub fn at(&self, shape: Shape) -> i64 {
        let size = |&axis: &Axis| i64::try_from(shape.along(axis)).unwrap_or(i64::MAX);
        let products = self.terms.iter();
        products
            .map(|(factor, axes)| axes.iter().map(size).fold(*factor, i64::saturating_mul))
            .fold(0, i64::saturating_add)
    }

    /// The value, if no size matters.
    pub fn constant(&self) -> Option<i64> {
        self.terms.iter().all(|(_, axes)| axes.is_empty()).then(|| self.at(Shape::new(1, 1, 1)))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (factor, axes)) in self.terms.iter().enumerate() {
            let sign = match (factor, index) {
                (..0, _) => "-",
                (_, 0) => "",
                _ => "+",
            };
            let size = factor.unsigned_abs();
            let shown = (size != 1 || axes.is_empty()).then(|| size.to_string());
            let names = axes.iter().map(|axis| axis.size_name().to_owned());
            write!(f, "{sign}{}", shown.into_iter().chain(names).collect::<Vec<_>>().join("*"))?;
        }
        Ok(())
    }
}
