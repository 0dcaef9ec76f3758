//! Rooms joined by narrow doors. A path that leaves a room may not be able to come back.

use mazeproof_solver::Cell;
use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    let mut sketch = Sketch::open(dice, limits);
    let longest_side = dice.within(3..=6);
    let mut rooms = vec![[0..sketch.rows, 0..sketch.cols]];
    while let Some(room) = rooms.pop() {
        let axis = usize::from(room[1].len() + dice.below(2) > room[0].len());
        let (across, along) = (room[axis].clone(), room[1 - axis].clone());
        let is_whole_maze = across.len() * along.len() == sketch.rows * sketch.cols;
        if across.len() < 3 || (across.len() <= longest_side && !is_whole_maze) {
            continue;
        }
        let line = dice.within(across.start + 1..=across.end - 2);
        let cell = |place| if axis == 0 { Cell::new(line, place) } else { Cell::new(place, line) };
        for place in along.clone() {
            sketch.set_wall(cell(place), true);
        }
        for _ in 0..dice.within(1..=3) {
            sketch.set_wall(cell(dice.within(along.start..=along.end - 1)), false);
        }
        for part in [across.start..line, line + 1..across.end] {
            let mut half = room.clone();
            half[axis] = part;
            rooms.push(half);
        }
    }
    sketch
}
