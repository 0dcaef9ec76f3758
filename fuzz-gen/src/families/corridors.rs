//! Long corridors with a few loops. Few lengths are feasible, and they have gaps.

use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits).dig_tree(dice, 100);
    let mut links: Vec<_> = sketch
        .cells()
        .filter(|&cell| sketch.is_wall(cell) && sketch.open_neighbours(cell) >= 2)
        .collect();
    dice.shuffle(&mut links);
    links.truncate(dice.within(1..=2 + links.len() / 4));
    for link in links {
        sketch.set_wall(link, false);
    }
    sketch
}
