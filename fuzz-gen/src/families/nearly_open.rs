//! Up to three walls. Paths are many and long, which is where a plain DFS is slowest.

use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits);
    for _ in 0..dice.below(4) {
        sketch.set_wall(sketch.any_cell(dice), true);
    }
    sketch
}
