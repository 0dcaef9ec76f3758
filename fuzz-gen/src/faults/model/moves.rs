//! The four moves, and the orders in which programs try them.

use mazeproof_solver::Cell;

/// Rows down and columns to the right.
pub(crate) type Move = (isize, isize);

pub(crate) const RIGHT: Move = (0, 1);
pub(crate) const DOWN: Move = (1, 0);
const LEFT: Move = (0, -1);
const UP: Move = (-1, 0);

pub(crate) const ORDERS: usize = 24;

/// Order number `number % ORDERS`. Each four in a row begin with four different moves.
pub(crate) fn order(mut number: usize) -> [Move; 4] {
    let mut moves = [RIGHT, LEFT, DOWN, UP];
    for place in 0..3 {
        moves.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    moves
}

/// A cell past the top or the left edge wraps around, to far outside the grid.
pub(crate) fn moved(cell: Cell, (down, right): Move) -> Cell {
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}
