use super::{LayoutRule, LayoutState};

/// Each move that is left enters another unvisited cell, and reaches it without passing the door.
pub(super) struct Reachable;

impl LayoutRule for Reachable {
    fn name(&self) -> &str {
        "reachable"
    }

    #[inline]
    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        state.reachable() < state.blind().remaining()
    }
}
