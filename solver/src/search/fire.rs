//! When each cell burns. The walker does not affect that.

use mazeproof_problem::{Kind, Rules};

use super::board::{Board, DOOR, MARGIN};
use super::labels::Cost;

/// The time of a cell that the fire does not reach.
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Fuel {
    None,
    Unlit,
    Burnt,
}

/// How a fire begins and spreads.
pub(super) struct Kindling {
    /// By the byte of a cell of the board.
    fuel: [Fuel; 256],
    deltas: Vec<u32>,
    delay: i64,
}

/// The fire at one time.
pub(super) struct Fire<'a> {
    /// By the cell of the board.
    fuel: Vec<Fuel>,
    deltas: &'a [u32],
    time: i64,
    /// The cells that catch fire at `time`, and room for the next.
    front: Vec<u32>,
    lit: Vec<u32>,
}

impl Kindling {
    pub(super) fn new(board: &Board, rules: &Rules) -> Self {
        let mut of_byte = [Fuel::Unlit; 256];
        of_byte[usize::from(MARGIN)] = Fuel::None;
        for tile in &rules.tiles {
            for byte in [tile.symbol, tile.symbol | DOOR] {
                of_byte[usize::from(byte)] = match tile.kind {
                    Kind::Fire => Fuel::Burnt,
                    Kind::Wall | Kind::Breakable => Fuel::None,
                    _ if rules.fire.spares_doors && byte & DOOR != 0 => Fuel::None,
                    _ => Fuel::Unlit,
                };
            }
        }
        let deltas = rules.fire.spread.iter().map(|&offset| board.delta(offset)).collect();
        Self { fuel: of_byte, deltas, delay: rules.fire.delay }
    }

    pub(super) fn kindled(&self, board: &Board) -> Fire<'_> {
        let fuel: Vec<Fuel> =
            board.cells.iter().map(|&byte| self.fuel[usize::from(byte)]).collect();
        let sources = (0..).zip(&fuel).filter(|&(_, &fuel)| fuel == Fuel::Burnt);
        let front = sources.map(|(cell, _)| cell).collect();
        Fire { fuel, deltas: &self.deltas, time: self.delay, front, lit: Vec::new() }
    }
}

impl Fire<'_> {
    fn spread(&mut self) {
        match *self.deltas {
            [a, b, c, d] => self.spread_by([a, b, c, d]),
            _ => self.spread_by(self.deltas),
        }
    }

    /// As in the breadth-first search, the loop is unrolled and has no branch.
    fn spread_by(&mut self, deltas: impl AsRef<[u32]>) {
        let (fuel, deltas, mut count) = (&mut self.fuel[..], deltas.as_ref(), 0);
        self.lit.resize((self.front.len() * deltas.len()).min(fuel.len()) + 1, 0);
        let lit = &mut self.lit[..];
        for &cell in &self.front {
            for &delta in deltas {
                let next = cell.wrapping_add(delta);
                let own = &mut fuel[next as usize];
                lit[count] = next;
                count += usize::from(*own == Fuel::Unlit);
                *own = std::hint::select_unpredictable(*own == Fuel::Unlit, Fuel::Burnt, *own);
            }
        }
        self.lit.truncate(count);
        std::mem::swap(&mut self.front, &mut self.lit);
        self.time = self.time.saturating_add(1);
    }

    pub(super) fn spread_until(&mut self, cost: Cost) {
        while !self.front.is_empty() && i128::from(self.time) < cost.into() {
            self.spread();
        }
    }

    #[inline(always)]
    pub(super) fn has_reached(&self, cell: u32) -> bool {
        self.fuel[cell as usize] == Fuel::Burnt
    }

    /// For each cell of the board, the first cost at which a walker may no longer be there.
    pub(super) fn burning_times(mut self) -> Vec<u32> {
        let mut times = vec![NEVER; self.fuel.len()];
        while !self.front.is_empty() {
            let time = self.time.clamp(0, NEVER.into()) as u32;
            self.front.iter().for_each(|&cell| times[cell as usize] = time);
            self.spread();
        }
        times
    }
}

/// Whether `cell` is not on fire yet at `cost`. `burning_times` are empty if nothing burns.
#[inline(always)]
pub(super) fn is_unburnt(burning_times: &[u32], cell: u32, cost: Cost) -> bool {
    burning_times.get(cell as usize).is_none_or(|&time| cost < time.into() || time == NEVER)
}
