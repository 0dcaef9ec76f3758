//! One corridor that doubles back across the whole grid, now and then blocked or cut short. Its
//! shortest path is as long as any can be.

use mazeproof_solver::Cell;
use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits);
    let upright = dice.chance(50);
    let (lanes, length) =
        if upright { (sketch.cols, sketch.rows) } else { (sketch.rows, sketch.cols) };
    let cell = |lane, place| if upright { Cell::new(place, lane) } else { Cell::new(lane, place) };
    let far_end = |lane: usize| if lane % 4 < 2 { length - 1 } else { 0 };
    for lane in (1..lanes).step_by(2) {
        for place in 0..length {
            sketch.set_wall(cell(lane, place), place != far_end(lane));
        }
    }
    for _ in 0..dice.below(3) {
        sketch.set_wall(sketch.any_cell(dice), dice.chance(25));
    }
    (sketch.start, sketch.door) = (Some(cell(0, 0)), Some(cell(lanes - 1, far_end(lanes - 1))));
    if dice.chance(50) {
        std::mem::swap(&mut sketch.start, &mut sketch.door);
    }
    sketch
}
