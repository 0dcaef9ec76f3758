//! A set of lengths that is not empty. Those above a limit may be forgotten.

const BITS: usize = u64::BITS as usize;

#[derive(Clone)]
pub(super) struct Lengths {
    least: usize,
    /// A bit for each length, from the least.
    words: Vec<u64>,
}

impl Lengths {
    pub(super) fn zero() -> Self {
        Self { least: 0, words: vec![1] }
    }

    /// Each length with `more` added, unless all would pass `limit`.
    pub(super) fn raised(&self, more: usize, limit: usize) -> Option<Self> {
        let least = self.least + more;
        let wanted = limit.checked_sub(least)? / BITS + 1;
        Some(Self { least, words: self.words[..wanted.min(self.words.len())].to_vec() })
    }

    pub(super) fn unite(&mut self, mut other: Self) {
        if other.least < self.least {
            std::mem::swap(self, &mut other);
        }
        let offset = other.least - self.least;
        self.words.resize(self.words.len().max(offset.div_ceil(BITS) + other.words.len()), 0);
        let mut carry = 0;
        let padded = other.words.iter().chain([&0]);
        for (target, &word) in self.words[offset / BITS..].iter_mut().zip(padded) {
            let shifted = u128::from(word) << (offset % BITS);
            *target |= shifted as u64 | carry;
            carry = (shifted >> BITS) as u64;
        }
        while self.words.last() == Some(&0) {
            self.words.pop();
        }
    }

    /// Ascending.
    pub(super) fn members(&self) -> impl Iterator<Item = usize> {
        let is_member = |bit: &usize| self.words[bit / BITS] >> (bit % BITS) & 1 == 1;
        (0..self.words.len() * BITS).filter(is_member).map(|bit| self.least + bit)
    }

    pub(super) fn word_count(&self) -> usize {
        self.words.len()
    }
}
