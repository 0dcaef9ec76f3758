//! The door next to the start, so that a long path must walk away from it first.

use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits).scatter(dice, 0..=25);
    let start = sketch.any_cell(dice);
    (sketch.start, sketch.door) = (Some(start), dice.pick(&sketch.around(start)));
    sketch
}
