use super::{BlindRule, BlindState};

/// Every move changes the Manhattan distance to the door by exactly one, so the moves that are left
/// and that distance are both even or both odd.
pub(super) struct Parity;

impl BlindRule for Parity {
    fn name(&self) -> &str {
        "parity"
    }

    #[inline]
    fn cuts(&self, state: &BlindState) -> bool {
        (state.remaining() - state.manhattan()) % 2 != 0
    }
}
