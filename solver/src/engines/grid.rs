//! The cells still in play, inside a border of walls so that no move needs a range check.

use crate::{Cell, Maze, Meter, Metered};

/// Up, right, down and left are 0 to 3: clockwise, with `direction ^ 2` the opposite.
pub(super) type Direction = usize;

/// The cell one move up, right, down or left.
#[inline]
pub(super) fn beside(cell: Cell, direction: Direction) -> Cell {
    let (rows, cols) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction % 4];
    Cell::new(cell.row.wrapping_add_signed(rows), cell.col.wrapping_add_signed(cols))
}

/// Cells between two looks at the budget in a pass over the grid.
const CHUNK: usize = 1 << 12;

/// Cells are named by their spot: a place in row-by-row order, the border counted.
#[derive(PartialEq)]
pub(super) struct Grid {
    stride: usize,
    open: Vec<bool>,
    pub start: usize,
    pub door: usize,
}

impl Grid {
    pub fn new(maze: &Maze, meter: &mut Meter) -> Metered<Self> {
        // One column of border serves as the right of each row and the left of the next.
        let stride = maze.cols() + 1;
        let spot = |cell: Cell| (cell.row + 1) * stride + cell.col;
        let mut open = vec![false; (maze.rows() + 2) * stride];
        for (row, walls) in open.chunks_mut(stride).skip(1).zip(maze.walls().chunks(maze.cols())) {
            meter.scan(1 + walls.len() / 8)?;
            row.iter_mut().zip(walls).for_each(|(open, wall)| *open = !wall);
        }
        Ok(Self { stride, open, start: spot(maze.start()), door: spot(maze.door()) })
    }

    pub fn spot_count(&self) -> usize {
        self.open.len()
    }

    pub fn cell(&self, spot: usize) -> Cell {
        Cell::new(spot / self.stride - 1, spot % self.stride)
    }

    pub fn spot(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride + cell.col
    }

    /// The spots around a cell, by direction.
    #[inline]
    pub fn around(&self, spot: usize) -> [usize; 4] {
        [spot - self.stride, spot + 1, spot + self.stride, spot - 1]
    }

    #[inline]
    pub fn is_open(&self, spot: usize) -> bool {
        self.open[spot]
    }

    /// Turns an open cell into a wall, or back.
    pub fn toggle(&mut self, spot: usize) {
        self.open[spot] ^= true;
    }

    /// A bit for each direction that leads to an open cell.
    #[inline]
    pub fn exits(&self, spot: usize) -> u8 {
        let around = self.around(spot);
        around.iter().rev().fold(0, |exits, &next| exits << 1 | u8::from(self.open[next]))
    }

    /// The way on from a cell with two exits that was entered by a move in `direction`.
    #[inline]
    pub fn onward(&self, spot: usize, direction: Direction) -> Direction {
        (self.exits(spot) & !(1 << (direction ^ 2))).trailing_zeros() as usize
    }

    /// Shows `visit` every open cell, row by row.
    pub fn for_each_open(&self, meter: &mut Meter, mut visit: impl FnMut(usize)) -> Metered<()> {
        for (chunk, first) in self.open.chunks(CHUNK).zip((0..).step_by(CHUNK)) {
            meter.scan(chunk.len() / 2)?;
            (first..).zip(chunk).filter(|&(_, &open)| open).for_each(|(spot, _)| visit(spot));
        }
        Ok(())
    }

    /// Turns every cell that `keep` refuses into a wall.
    pub fn retain(&mut self, meter: &mut Meter, keep: impl Fn(usize) -> bool) -> Metered<()> {
        for (chunk, first) in self.open.chunks_mut(CHUNK).zip((0..).step_by(CHUNK)) {
            meter.scan(chunk.len() / 2)?;
            (first..).zip(chunk).for_each(|(spot, open)| *open = *open && keep(spot));
        }
        Ok(())
    }
}
