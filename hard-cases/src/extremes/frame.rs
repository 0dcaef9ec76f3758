//! Turns and reflections of a grid.

use mazeproof_solver::problem::Shape;
use mazeproof_solver::{Cell, Symmetry};

/// A shape seen in one of its turns and reflections.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) shape: Shape,
    pub(super) symmetry: Symmetry,
}

/// A grid seen in one of its turns and reflections, so that one pattern serves every corner.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The height as a pattern sees it, which is the maze's width in a transposed frame.
    pub(super) rows: usize,
    pub(super) cols: usize,
    symmetry: Symmetry,
}

impl Frame {
    /// For mazes of `rows` by `cols`.
    pub(super) fn new(rows: usize, cols: usize, symmetry: Symmetry) -> Self {
        let (rows, cols) = symmetry.size((rows, cols));
        Self { rows, cols, symmetry }
    }

    /// Where a cell of the pattern lies in the maze.
    pub(super) fn place(self, cell: Cell) -> Cell {
        self.symmetry.image(cell, (self.rows, self.cols))
    }

    /// A path through every cell.
    pub(super) fn snake(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| self.lane(row, row % 2 == 1))
    }

    /// A path along rows that have `gap` rows between them. It never touches itself, so between walls
    /// it is the shortest.
    pub(super) fn corridor(self, gap: usize) -> Vec<Cell> {
        let lane = |row: usize| {
            let length = if row.is_multiple_of(gap + 1) { self.cols } else { 1 };
            self.lane(row, row.div_ceil(gap + 1) % 2 == 1).take(length)
        };
        (0..self.rows).flat_map(lane).collect()
    }

    /// A path that turns at every other cell and never touches itself. It runs in bands of three rows.
    pub(super) fn zigzag(self) -> Vec<Cell> {
        // With an odd number of teeth, a band ends on the side of the next.
        let (bands, teeth) = ((self.rows + 1) / 4, (self.cols - 1) / 4 * 2 + 1);
        let mut path = vec![Cell::new(0, 0)];
        for (band, at) in
            (0..bands).flat_map(|band| (0..2 * teeth).map(move |at| (band, at))).skip(1)
        {
            let tooth = if band % 2 == 0 { at / 2 } else { teeth - 1 - at / 2 };
            let (from, to) =
                (path[path.len() - 1], Cell::new(4 * band + 2 * (at.div_ceil(2) % 2), 2 * tooth));
            path.extend([Cell::new(from.row.midpoint(to.row), from.col.midpoint(to.col)), to]);
        }
        path
    }

    /// The same within the border, but for its first cell.
    pub(super) fn enclosed_zigzag(self) -> Vec<Cell> {
        if self.rows.min(self.cols) < 3 {
            return self.zigzag();
        }
        let inner = Self { rows: self.rows - 2, cols: self.cols - 2, ..self }.zigzag();
        let inner = inner.into_iter().map(|cell| Cell::new(cell.row + 1, cell.col + 1));
        [Cell::new(0, 1)].into_iter().chain(inner).collect()
    }

    fn lane(self, row: usize, leftward: bool) -> impl Iterator<Item = Cell> {
        (0..self.cols)
            .map(move |col| Cell::new(row, if leftward { self.cols - 1 - col } else { col }))
    }
}
