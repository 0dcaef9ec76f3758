use super::{LayoutRule, LayoutState};

/// On a chessboard the moves that are left enter the two colours in turn, the other colour first.
/// Each enters another cell within reach, so there must be enough of both.
pub(super) struct ColourCount;

impl LayoutRule for ColourCount {
    fn name(&self) -> &str {
        "colour-count"
    }

    #[inline]
    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        !state.survey().reachable.suffices_for(state.blind().remaining())
    }
}
