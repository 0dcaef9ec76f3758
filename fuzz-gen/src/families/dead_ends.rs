//! A bushy tree with at most one loop. Most open cells lie on no path, so counting them misleads.

use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits).dig_tree(dice, 20);
    sketch.set_wall(sketch.any_cell(dice), false);
    sketch
}
