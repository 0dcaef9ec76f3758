//! The shapes that a statement allows.

use std::ops::RangeInclusive;

use mazeproof_solver::problem::{Axis, Format, Shape};

use super::effort::most_cells_to_search;
use crate::rng::Rng;

/// A set of shapes.
#[derive(Clone, Debug)]
pub struct Sizes {
    /// Layers, rows and columns.
    pub(crate) along: [RangeInclusive<usize>; 3],
    cells: RangeInclusive<usize>,
    is_square: bool,
}

impl Sizes {
    /// All that `format` allows, and that a search can hold.
    pub fn of(format: &Format) -> Self {
        let bounds = format.bounds();
        let within_cells = |axis| {
            let (low, high) = bounds.along(axis).clone().into_inner();
            low..=high.min(*bounds.cells.end()).max(low)
        };
        let all = Self {
            along: Axis::ALL.map(within_cells),
            cells: bounds.cells.clone(),
            is_square: format.layout().is_square(),
        };
        most_cells_to_search(format).map(|most| all.with_cells_up_to(most)).unwrap_or(all)
    }

    /// No more than `most` cells, or than the smallest shape has.
    pub(crate) fn with_cells_up_to(&self, most: usize) -> Self {
        let least = self.nearest([1; 3]).map_or(1, Shape::cell_count);
        let cells = *self.cells.start()..=most.max(least).min(*self.cells.end());
        Self { cells, ..self.clone() }
    }

    /// Only `shape`.
    pub fn only(&self, shape: Shape) -> Self {
        Self { along: Axis::ALL.map(|axis| shape.along(axis)..=shape.along(axis)), ..self.clone() }
    }

    /// An allowed shape close to these layers, rows and columns.
    pub fn nearest(&self, wanted: [usize; 3]) -> Option<Shape> {
        let [low, high] = [RangeInclusive::start, RangeInclusive::end]
            .map(|end| [0, 1, 2].map(|axis| *end(&self.along[axis])));
        let mut sides = [0, 1, 2].map(|axis| wanted[axis].clamp(low[axis], high[axis]));
        let axes = if self.is_square { 0..2 } else { 0..3 };
        let shape = |sides: [usize; 3]| {
            Shape::new(sides[0], sides[1], sides[if self.is_square { 1 } else { 2 }])
        };
        while shape(sides).cell_count() > *self.cells.end() {
            let is_far = shape(sides).cell_count() / 2 > *self.cells.end();
            let axis =
                axes.clone().filter(|&it| sides[it] > low[it]).max_by_key(|&it| sides[it])?;
            sides[axis] -= if is_far { (sides[axis] - low[axis]).div_ceil(8) } else { 1 };
        }
        while shape(sides).cell_count() < *self.cells.start() {
            sides
                [axes.clone().filter(|&it| sides[it] < high[it]).min_by_key(|&it| sides[it])?] += 1;
        }
        Some(shape(sides)).filter(|shape| self.cells.contains(&shape.cell_count()))
    }

    /// Larger shapes come more often: small ones have few mazes. An oblong has one short side.
    pub(crate) fn pick(&self, rng: &mut Rng, is_oblong: bool) -> Option<Shape> {
        let short = is_oblong.then(|| 1 + rng.below(2));
        let is_tiny = rng.chance(2);
        let sides = [0, 1, 2].map(|axis| {
            let range = &self.along[axis];
            let inset = rng.below((range.end() - range.start()) / 4 + 1);
            match short {
                _ if is_tiny => range.start() + rng.below(2),
                // Each layer opens more ways around whatever is meant to block.
                _ if axis == 0 => rng.within(range.clone()).min(rng.within(range.clone())),
                Some(short) if short == axis => range.start() + inset,
                Some(_) => range.end() - inset,
                None => rng.within(range.clone()).max(rng.within(range.clone())),
            }
        });
        self.nearest(sides)
    }

    /// Every shape of at most `most_cells` cells, smallest first.
    pub(crate) fn up_to(&self, most_cells: usize) -> Vec<Shape> {
        let most = most_cells.min(*self.cells.end());
        let sides = |axis: usize, others: usize| {
            *self.along[axis].start()..=(most / others).min(*self.along[axis].end())
        };
        let mut shapes = Vec::new();
        for layers in sides(0, 1) {
            for rows in sides(1, layers) {
                shapes.extend(sides(2, layers * rows).map(|cols| Shape::new(layers, rows, cols)));
            }
        }
        shapes.retain(|shape| {
            self.cells.contains(&shape.cell_count())
                && (!self.is_square || shape.rows == shape.cols)
        });
        shapes.sort_by_key(|&shape| (shape.cell_count(), shape));
        shapes
    }
}
