//! No text is accepted as a refutation of a true claim, and none causes a panic.
#![no_main]

use mazeproof_sat_encoder::{Graph, Limits, Query, check_drat};

libfuzzer_sys::fuzz_target!(|proof: &str| {
    let ladder = vec![(0, 1), (2, 3), (4, 5), (0, 2), (2, 4), (1, 3), (3, 5)];
    let graph = Graph::new(6, ladder, 0, 5).unwrap();
    assert!(check_drat(&graph, Query::Exactly(3), proof, &Limits::default()).unwrap().is_err());
});
