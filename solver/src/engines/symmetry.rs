//! The eight ways to turn and mirror a maze. Each has the same paths, but leads the searches
//! through them in another order.

use crate::{Cell, Maze};

#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    is_transposed: bool,
    /// The last row and the last column of the original, if they come first in the image.
    last_row: Option<usize>,
    last_col: Option<usize>,
}

impl Symmetry {
    /// Every eighth, from 0, changes nothing.
    pub fn nth(maze: &Maze, nth: usize) -> Self {
        let (is_transposed, flips_rows, flips_cols) = (nth & 1 != 0, nth & 2 != 0, nth & 4 != 0);
        Self {
            is_transposed,
            last_row: flips_rows.then_some(maze.rows() - 1),
            last_col: flips_cols.then_some(maze.cols() - 1),
        }
    }

    pub fn image(self, maze: &Maze) -> Maze {
        let size = self.transposed(Cell::new(maze.rows(), maze.cols()));
        let [start, door] =
            [maze.start(), maze.door()].map(|end| self.transposed(self.flipped(end)));
        Maze::from_fn(size.row, size.col, start, door, |cell| !maze.is_open(self.original(cell)))
            .expect("the image of a maze is a maze")
    }

    /// The cell of the original that `cell` of the image shows.
    pub fn original(self, cell: Cell) -> Cell {
        self.flipped(self.transposed(cell))
    }

    fn flipped(self, Cell { row, col }: Cell) -> Cell {
        Cell::new(
            self.last_row.map_or(row, |last| last - row),
            self.last_col.map_or(col, |last| last - col),
        )
    }

    fn transposed(self, cell: Cell) -> Cell {
        if self.is_transposed { Cell::new(cell.col, cell.row) } else { cell }
    }
}
