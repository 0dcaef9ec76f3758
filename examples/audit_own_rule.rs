//! Audits pruning rules of your own from tests: `cargo test --example audit_own_rule`.
//! `cargo run --example audit_own_rule` shows what a refuted rule looks like.

use mazeproof::Cell;
use mazeproof::audit::{Audit, LayoutRule, LayoutState, Rule, Verdict};

/// Gives up when every cell beside the door is a wall or has been visited.
struct DoorSealed {
    /// Standing beside the door is the one case in which that is no reason to give up.
    spares_the_last_move: bool,
}

impl LayoutRule for DoorSealed {
    fn name(&self) -> &str {
        "door-sealed"
    }

    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        let (row, col) = (state.blind().door_row, state.blind().door_col);
        let is_free = |(row, col): (i64, i64)| {
            row >= 0 && col >= 0 && state.is_free(Cell::new(row as usize, col as usize))
        };
        let sealed = ![(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            .map(is_free)
            .contains(&true);
        sealed && !(self.spares_the_last_move && state.blind().remaining() == 1)
    }
}

fn main() {
    match Audit::new().run(Rule::Layout(&DoorSealed { spares_the_last_move: false })) {
        Verdict::Unsound(counterexample) => print!("{counterexample}"),
        other => println!("{other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use mazeproof::audit::{BlindRule, BlindState};

    use super::*;

    /// A path cannot enter more cells than are open and not yet visited.
    struct TooFewCells;

    impl BlindRule for TooFewCells {
        fn name(&self) -> &str {
            "too-few-cells"
        }

        fn cuts(&self, state: &BlindState) -> bool {
            state.open() - (state.step + 1) < state.remaining()
        }
    }

    #[test]
    fn a_rule_that_is_blind_to_walls_is_proved() {
        assert_eq!(Audit::new().run(Rule::Blind(&TooFewCells)), Verdict::Sound);
    }

    #[test]
    fn a_rule_that_sees_the_layout_is_tried_on_many_mazes() {
        let audit = Audit::new().with_sizes(2..=3, 2..=3).unwrap();
        let rule = DoorSealed { spares_the_last_move: true };
        assert_eq!(audit.run(Rule::Layout(&rule)), Verdict::NoCounterexample);
    }

    #[test]
    fn forgetting_the_last_move_is_refuted() {
        let rule = DoorSealed { spares_the_last_move: false };
        let Verdict::Unsound(found) = Audit::new().run(Rule::Layout(&rule)) else {
            panic!("the mistake was missed");
        };
        assert_eq!(found.step(), found.path().len() - 2);
    }
}
