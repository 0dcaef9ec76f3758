use super::{LayoutRule, LayoutState};

/// The rest of the path is a way to the door through unvisited cells, so it is no shorter than the
/// shortest such way.
pub(super) struct TrueDistance;

impl LayoutRule for TrueDistance {
    fn name(&self) -> &str {
        "true-distance"
    }

    #[inline]
    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        state.distance() > state.blind().remaining()
    }
}
