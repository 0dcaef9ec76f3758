//! Kinds of maze that differ in structure. The order of [`Family::ALL`] is part of what a seed means.

mod colour_imbalance;
mod corners;
mod corridors;
mod dead_ends;
mod nearly_open;
mod oblong;
mod random_walls;
mod rooms;
mod sealed_door;
mod side_by_side;
mod sketch;
mod winding;

use mazeproof_solver::Maze;
use mazeproof_solver::format::Limits;

use crate::dice::Dice;
use sketch::Sketch;

/// One way to draw mazes.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    name: &'static str,
    draw: fn(&mut Dice, &Limits) -> Sketch,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self { name: "random-walls", draw: random_walls::draw },
        Self { name: "nearly-open", draw: nearly_open::draw },
        Self { name: "corridors", draw: corridors::draw },
        Self { name: "rooms", draw: rooms::draw },
        Self { name: "dead-ends", draw: dead_ends::draw },
        Self { name: "sealed-door", draw: sealed_door::draw },
        Self { name: "colour-imbalance", draw: colour_imbalance::draw },
        Self { name: "corners", draw: corners::draw },
        Self { name: "side-by-side", draw: side_by_side::draw },
        Self { name: "oblong", draw: oblong::draw },
        Self { name: "winding", draw: winding::draw },
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub(crate) fn build(self, dice: &mut Dice, limits: &Limits) -> Maze {
        (self.draw)(dice, limits).finish(dice)
    }
}
