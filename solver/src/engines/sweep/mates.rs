//! A frontier state: for each corridor across the cut, where the piece of path in it leads.

/// The most corridors that may cross a cut.
pub(super) const MAX_SLOTS: usize = 64;

/// One end of a piece of path: the number of a slot, or [`AN_END`].
pub(super) type Tip = u8;

/// In a slot: the path does not use this corridor.
pub(super) const UNUSED: Tip = 0;

/// The piece leads to the start or the door. Which of them never matters.
pub(super) const AN_END: Tip = 1;

/// The tip that lies in the first slot.
pub(super) const FIRST_SLOT: Tip = 2;

/// A byte a slot, holding the far tip of the slot's piece. Packed in words to hash and compare fast.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engines) struct Mates<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Mates<WORDS> {
    /// No piece of path crosses the cut.
    pub const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn locate(slot: Tip) -> (usize, usize) {
        let index = usize::from(slot - FIRST_SLOT);
        (index / 8 % WORDS, index % 8 * 8)
    }

    /// Empties `slot` and returns what it held.
    #[inline]
    pub(super) fn take(&mut self, slot: Tip) -> Tip {
        let (word, shift) = Self::locate(slot);
        let tip = (self.0[word] >> shift) as Tip;
        self.0[word] &= !(0xFF << shift);
        tip
    }

    /// The state in which one piece runs from `one` to `other`.
    #[inline]
    pub(super) fn joining(mut self, one: Tip, other: Tip) -> Self {
        for (near, far) in [(one, other), (other, one)] {
            if near != AN_END {
                let (word, shift) = Self::locate(near);
                self.0[word] = self.0[word] & !(0xFF << shift) | u64::from(far) << shift;
            }
        }
        self
    }

    /// How many corridors across the cut are used.
    #[inline]
    pub fn crossings(&self) -> u32 {
        const LOW: u64 = u64::MAX / 0xFF;
        // Tips are below 128, so adding 127 sets a byte's high bit exactly if it is used.
        let flags = self.0.iter().map(|word| (word + 0x7F * LOW) >> 7 & LOW).sum::<u64>();
        (flags.wrapping_mul(LOW) >> 56) as u32
    }

    /// A hash whose high bits are the good ones.
    #[inline]
    fn hash(&self) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let folded = (0..).zip(self.0).fold(0u64, |sum, (index, word): (u32, u64)| {
            sum.wrapping_add((word ^ word >> 29).wrapping_mul(ODD.rotate_left(index * 7) | 1))
        });
        (folded ^ folded >> 32).wrapping_mul(ODD)
    }
}

/// Room for so many is made at once. A sweep of a small maze would else spend a tenth of its time growing.
pub(in crate::engines) const USUAL_STATES: usize = 256;

/// The distinct states at one cut, numbered in the order of their arrival. It is an open-addressing
/// set that is sized once for each step, so it never rehashes.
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
        self.states.reserve(most.min(USUAL_STATES));
        self.table.clear();
        self.table.resize(size, 0);
        self.shift = u64::BITS - size.trailing_zeros();
    }

    /// The number of `state` if it is known. If not, it is added as the last.
    #[inline(always)]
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

/// Calls a function that is generic over the words of [`Mates`] with the fewest that fit a plan.
macro_rules! with_mates_for {
    ($plan:expr, $function:ident($($argument:expr),*)) => {
        match $plan.slots {
            0..=8 => $function::<1>($($argument),*),
            9..=16 => $function::<2>($($argument),*),
            17..=32 => $function::<4>($($argument),*),
            _ => $function::<8>($($argument),*),
        }
    };
}
pub(in crate::engines) use with_mates_for;
