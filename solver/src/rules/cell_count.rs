use super::{BlindRule, BlindState};

/// A path of `t` moves stands on `t + 1` different open cells.
pub(super) struct CellCount;

impl BlindRule for CellCount {
    fn name(&self) -> &str {
        "cell-count"
    }

    #[inline]
    fn cuts(&self, state: &BlindState) -> bool {
        state.open() <= state.t
    }
}
