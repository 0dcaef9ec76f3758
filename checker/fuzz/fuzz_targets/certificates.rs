//! No text is accepted as a certificate against a length that a path has, and none causes a panic.
#![no_main]

use mazeproof_checker::certificate::{check_certificate, read_certificate, write_certificate};
use mazeproof_checker::{Graph, Query};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(certificate) = read_certificate(text) else { return };
    assert_eq!(read_certificate(&write_certificate(&certificate)).as_ref(), Ok(&certificate));
    // A grid of three by three, and then a triangle. Its paths have 5 to 10 edges.
    let across = [0, 1, 3, 4, 6, 7].map(|at| (at, at + 1));
    let down = [0, 1, 2, 3, 4, 5].map(|at| (at, at + 3));
    let graph = Graph::new(11, [&across[..], &down, &[(8, 9), (9, 10), (8, 10)]].concat(), 0, 10);
    let graph = graph.unwrap();
    for length in [5, 8, 10, 11] {
        let checked = check_certificate(&graph, Query::Exactly(length), &certificate, &|| false);
        assert!(checked.is_err() || length == 11);
    }
});
