//! Both ends in corners, where bounds checks are tested hardest.

use mazeproof_solver::Cell;
use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits).scatter(dice, 0..=30);
    let (bottom, right) = (sketch.rows - 1, sketch.cols - 1);
    let mut corners =
        [(0, 0), (0, right), (bottom, 0), (bottom, right)].map(|(row, col)| Cell::new(row, col));
    dice.shuffle(&mut corners);
    (sketch.start, sketch.door) = (Some(corners[0]), Some(corners[1]));
    sketch
}
