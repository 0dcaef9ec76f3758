//! A ring of walls around one end, now and then with a gap. A search that unmarks its cells tries
//! every path before it gives up, and one that moves diagonally slips through.

use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits).scatter(dice, 0..=10);
    let (centre, radius) =
        (sketch.any_cell(dice), dice.within(1..=1 + sketch.rows.min(sketch.cols) / 3));
    let ring: Vec<_> = sketch.cells().filter(|cell| cell.manhattan(centre) == radius).collect();
    let gap = dice.pick(&ring).filter(|_| dice.chance(20));
    for &cell in &ring {
        sketch.set_wall(cell, Some(cell) != gap);
    }
    let outside: Vec<_> = sketch.cells().filter(|cell| cell.manhattan(centre) > radius).collect();
    (sketch.start, sketch.door) = (dice.pick(&outside), Some(centre));
    if dice.chance(25) {
        std::mem::swap(&mut sketch.start, &mut sketch.door);
    }
    sketch
}
