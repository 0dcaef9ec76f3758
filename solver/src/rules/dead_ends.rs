use super::{LayoutRule, LayoutState};

/// The path enters and leaves every cell before the door, so a cell with one way in is of no use,
/// and neither is a cell that only such cells kept open. The cells that remain must still pass the
/// colour count.
pub(super) struct DeadEnds;

impl LayoutRule for DeadEnds {
    fn name(&self) -> &str {
        "dead-ends"
    }

    #[inline]
    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        !state.survey().passable.suffices_for(state.blind().remaining())
    }
}
