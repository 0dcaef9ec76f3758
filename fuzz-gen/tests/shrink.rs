//! Shrinking keeps a file failing and legal, and makes it as small as its failure allows.

use mazeproof_fuzz_gen::{Generator, shrink};
use mazeproof_solver::Case;
use mazeproof_solver::format::Format;

fn shapes(cases: &[Case]) -> Vec<(usize, usize)> {
    cases.iter().map(|case| (case.maze.rows(), case.maze.cols())).collect()
}

/// Shrinks 200 generated cases, and checks every candidate on the way.
fn shrunk(format: &Format, seed: u64, fails: impl Fn(&[Case]) -> bool) -> Vec<Case> {
    let cases: Vec<Case> = Generator::new(format, seed).cases().step_by(4).take(200).collect();
    assert!(fails(&cases));
    let small = shrink(cases, format.limits(), 5000, |candidate| {
        assert!(!candidate.is_empty() && candidate.iter().all(|case| format.limits().admit(case)));
        fails(candidate)
    });
    assert!(fails(&small));
    small
}

#[test]
fn a_file_that_always_fails_becomes_the_smallest_case() {
    for (format, cells) in Format::built_in().iter().zip([4, 9, 2]) {
        for seed in 0..10 {
            let [Case { maze, .. }] = &shrunk(format, seed, |_| true)[..] else { panic!("{seed}") };
            assert_eq!((maze.cell_count(), maze.wall_count()), (cells, 0));
        }
    }
}

#[test]
fn an_earlier_case_is_kept_if_the_failure_needs_it() {
    let gets_lower = |cases: &[Case]| shapes(cases).windows(2).any(|pair| pair[0].0 > pair[1].0);
    for seed in 0..10 {
        assert_eq!(shapes(&shrunk(Format::bone(), seed, gets_lower)), [(3, 2), (2, 2)]);
    }
}

#[test]
fn cases_that_must_share_a_shape_shrink_together() {
    let repeats = |cases: &[Case]| shapes(cases).windows(2).any(|pair| pair[0] == pair[1]);
    for seed in 0..10 {
        assert_eq!(shapes(&shrunk(Format::bone(), seed, repeats)), [(2, 2), (2, 2)]);
    }
}

#[test]
fn no_more_candidates_are_tried_than_allowed() {
    let cases: Vec<Case> = Generator::new(Format::bone(), 1).cases().take(50).collect();
    let mut tried = 0;
    let kept = shrink(cases.clone(), Format::bone().limits(), 7, |_| {
        tried += 1;
        false
    });
    assert_eq!((tried, kept), (7, cases));
}
