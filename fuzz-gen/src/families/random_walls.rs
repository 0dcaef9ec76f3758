//! Walls scattered at one density, from sparse to past the point where the maze falls apart.

use mazeproof_solver::format::Limits;

use super::Sketch;
use crate::dice::Dice;

pub(super) fn draw(dice: &mut Dice, limits: &Limits) -> Sketch {
    Sketch::open(dice, limits).scatter(dice, 8..=45)
}
