//! Sets of small numbers as slices of words.

/// The words that hold every number up to `largest`.
pub(super) fn words_for(largest: usize) -> usize {
    largest / 64 + 1
}

#[inline]
pub(super) fn contains(set: &[u64], number: usize) -> bool {
    set.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
}

/// The least number in `set`, or 0.
#[inline]
pub(super) fn least(set: &[u64]) -> usize {
    set.iter()
        .position(|&word| word != 0)
        .map_or(0, |at| 64 * at + set[at].trailing_zeros() as usize)
}

/// The numbers in `set`, ascending.
#[inline]
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &word)| {
        let rest = |word: u64| Some(word).filter(|&word| word != 0);
        std::iter::successors(rest(word), move |&word| rest(word & (word - 1)))
            .map(move |word| index * 64 + word.trailing_zeros() as usize)
    })
}

/// Adds to `target` each number of `source` raised by `raise`, as far as `target` has room.
#[inline]
pub(super) fn add_raised(target: &mut [u64], source: &[u64], raise: usize) {
    if let ([into], [word], 0..64) = (&mut *target, source, raise) {
        *into |= word << raise;
        return;
    }
    let Some(target) = target.get_mut(raise / 64..) else { return };
    let mut carry = 0;
    for (into, &word) in target.iter_mut().zip(source) {
        let wide = u128::from(word) << (raise % 64);
        *into |= wide as u64 | carry;
        carry = (wide >> 64) as u64;
    }
    if let Some(into) = target.get_mut(source.len()) {
        *into |= carry;
    }
}
