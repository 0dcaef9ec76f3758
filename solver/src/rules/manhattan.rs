use super::{BlindRule, BlindState};

/// A move brings the door at most one row or one column closer.
pub(super) struct Manhattan;

impl BlindRule for Manhattan {
    fn name(&self) -> &str {
        "manhattan"
    }

    #[inline]
    fn cuts(&self, state: &BlindState) -> bool {
        state.manhattan() > state.remaining()
    }
}
