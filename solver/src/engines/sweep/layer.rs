//! The distinct states at one cut, numbered in the order of their arrival.

use super::Mates;

/// An open-addressing set that is sized once for each step, so it never rehashes.
#[derive(Default)]
pub(in crate::engines) struct Layer<const WORDS: usize> {
    pub states: Vec<Mates<WORDS>>,
    /// One more than a state's number; 0 where there is none.
    table: Vec<u32>,
    shift: u32,
}

impl<const WORDS: usize> Layer<WORDS> {
    /// An upper bound on the bytes that a state takes here, its share of the table included.
    pub const BYTES_PER_STATE: usize = 8 * WORDS + 16;

    /// Forgets all states, and makes room for at most `most` new ones.
    pub fn reset(&mut self, most: usize) {
        let size = (2 * most).next_power_of_two().max(2);
        self.states.clear();
        self.table.clear();
        self.table.resize(size, 0);
        self.shift = u64::BITS - size.trailing_zeros();
    }

    /// The number of `state` if it is known. If not, it is added as the last.
    #[inline]
    pub fn find_or_add(&mut self, state: Mates<WORDS>) -> Option<usize> {
        let mut probe = (state.hash() >> self.shift) as usize;
        while let Some(number) = (self.table[probe] as usize).checked_sub(1) {
            if self.states[number] == state {
                return Some(number);
            }
            probe = (probe + 1) & (self.table.len() - 1);
        }
        self.states.push(state);
        self.table[probe] = self.states.len() as u32;
        None
    }
}
