//! Walls on one chessboard colour only. The longest path falls well short of the open cells.

use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits);
    let (colour, percent) = (dice.below(2), dice.within(10..=40));
    for cell in sketch.cells().filter(|cell| (cell.row + cell.col) % 2 == colour) {
        sketch.set_wall(cell, dice.chance(percent));
    }
    sketch
}
