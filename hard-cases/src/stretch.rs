//! How one side of a small grid becomes that of a larger one.

use mazeproof_fuzz_gen::Rng;
use mazeproof_solver::problem::{Axis, Place, Shape};

/// The length of every band divides this, so sides that differ by a multiple of it get the same seams.
pub(crate) const PERIOD: usize = 12;

#[derive(Clone, Copy)]
pub(crate) enum Stretch {
    /// All lines come over and over, or are cut off.
    Tile,
    /// Each line gets thicker.
    Zoom,
    /// So many lines come over and over, and those before and after them stay as they are. The band
    /// begins at this many hundredths of the room that it has.
    Band { percent: usize, lines: usize },
}

impl Stretch {
    pub(crate) fn any(rng: &mut Rng) -> Self {
        match rng.pick(&[0, 1, 1, 1, 1, 2, 2, 3, 4, 4, 6]) {
            Some(lines @ 1..) => Self::Band { percent: rng.below(100), lines },
            _ if rng.chance(50) => Self::Tile,
            _ => Self::Zoom,
        }
    }

    /// The one of `old` lines that line `at` of `new` is a copy of.
    fn source(self, at: usize, old: usize, new: usize) -> usize {
        match self {
            Self::Band { percent, lines } if lines <= old && old <= new => {
                let first = (old - lines + 1) * percent / 100;
                match at {
                    _ if at < first => at,
                    _ if at >= first + lines + new - old => at - (new - old),
                    _ => first + (at - first) % lines,
                }
            }
            Self::Zoom => at * old / new,
            _ => at % old,
        }
    }
}

/// What each line of a new grid is a copy of, along each axis.
pub(crate) struct Sources {
    old: Shape,
    lines: [Vec<usize>; 3],
}

impl Sources {
    pub(crate) fn new(stretches: [Stretch; 3], old: Shape, new: Shape) -> Self {
        let along = |axis: usize| {
            let [old, new] = [old, new].map(|shape| shape.along(Axis::ALL[axis]));
            (0..new).map(|at| stretches[axis].source(at, old, new)).collect()
        };
        Self { old, lines: [0, 1, 2].map(along) }
    }

    /// The index of the old cell that `place` is a copy of.
    pub(crate) fn of(&self, Place { layer, row, col }: Place) -> usize {
        let [layers, rows, cols] = &self.lines;
        self.old.index(Place::new(layers[layer], rows[row], cols[col]))
    }

    /// The outermost copy of an old place, so that what lay far apart still does.
    pub(crate) fn image(&self, place: Place) -> Place {
        let [layer, row, col] = [0, 1, 2].map(|axis| {
            let (at, lines) = (place.along(Axis::ALL[axis]), &self.lines[axis]);
            let mut copies = (0..lines.len()).filter(|&line| lines[line] == at);
            let is_early = 2 * at < self.old.along(Axis::ALL[axis]);
            if is_early { copies.next() } else { copies.next_back() }.unwrap_or(at % lines.len())
        });
        Place::new(layer, row, col)
    }
}
