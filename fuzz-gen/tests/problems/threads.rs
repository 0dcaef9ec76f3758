//! Threads hand their results back in order.

use std::ops::ControlFlow;

use mazeproof_fuzz_gen::{in_order, map_in_order};

#[test]
fn results_keep_their_order() {
    assert_eq!(map_in_order(0..1000, 4, |n| n * 2), (0..1000).map(|n| n * 2).collect::<Vec<_>>());
}

#[test]
fn a_break_ends_an_endless_run() {
    let stop_at_500 = |n| if n >= 500 { ControlFlow::Break(n) } else { ControlFlow::Continue(()) };
    assert_eq!(in_order(0_u64.., 4, |n| n, stop_at_500), ControlFlow::Break(500));
}
