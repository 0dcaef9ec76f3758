//! Kinds of maze that can be drawn at any size, to see how a program's time grows.

use mazeproof_fuzz_gen::Family;
use mazeproof_fuzz_gen::drawing::{Palette, Sizes};
use mazeproof_solver::problem::{Format, Problem};

use super::patterns::Pattern;
use super::{Recipe, hardest, made, of_its_own};

/// One such kind.
#[derive(Clone, Copy, PartialEq)]
pub struct Scalable(Option<Pattern>);

impl Scalable {
    /// No wall, and the ends as far apart as can be.
    pub const OPEN_ROOM: Self = Self(Some(Pattern::Open));
    /// The longest corridor.
    pub const CORRIDOR: Self = Self(Some(Pattern::Snake));
    /// Walls at random.
    pub const RANDOM: Self = Self(None);

    /// Those two, a door that is walled in, random walls, and what the format's own symbols and rules allow.
    pub fn all(format: &Format) -> Vec<Self> {
        let is_mixed = |it: &Pattern| !matches!(it, Pattern::Crowded { is_mixed: false, .. });
        let own = of_its_own(&Palette::new(format)).into_iter().filter(is_mixed);
        let plain = [Self::OPEN_ROOM, Self::CORRIDOR, Self(Some(Pattern::Sealed)), Self::RANDOM];
        plain.into_iter().chain(own.map(Some).map(Self)).collect()
    }

    /// With each side as near to `side` as `format` allows. Nothing if that is no legal case.
    pub fn draw(self, format: &Format, seed: u64, side: usize) -> Option<Problem> {
        let shape = Sizes::of(format).nearest([side; 3])?;
        let recipe = match self.0 {
            Some(pattern) => hardest(pattern, shape),
            None => Recipe::Drawn(Family::ALL[0], shape),
        };
        made(format, seed, vec![recipe]).next()
    }
}
