//! The climb finds great answers under rules that it does not know.

use std::cell::Cell;

use mazeproof_hard_cases::greatest_answers;
use mazeproof_solver::problem::{Legality, Problem};

use crate::formats::{described, up_to};

/// The largest case of each winner. All the cases must be legal.
fn winners(answer: impl Fn(&Problem) -> u64) -> Vec<Problem> {
    let format = described(
        r#"name = "lake"
        input = "rows cols / grid"
        cells = { floor = ".", wall = "X", other = "L" }
        counts = { L = 2 }
        ask = "reference"
        limits = { rows = [1, 200], cols = [1, 200] }"#,
    );
    let steps = Cell::new(0);
    let goes_on = || steps.replace(steps.get() + 1) < 1200;
    let found = greatest_answers(&format, 1, |it| Some(answer(it)), goes_on);
    found.iter().flatten().for_each(|it| assert_eq!(format.violation(it), None));
    found.into_iter().filter_map(|mut it| it.pop()).collect()
}

#[test]
fn two_scarce_symbols_get_all_the_ice_of_the_largest_grid_between_them() {
    let ice_between = |problem: &Problem| {
        let places = || problem.shape().places().zip(problem.cells());
        let swans = Vec::from_iter(places().filter(|it| *it.1 == b'L').map(|it| it.0));
        let is_within =
            |at, one: usize, other: usize| (one.min(other)..=one.max(other)).contains(&at);
        let way = places().filter(|(at, _)| {
            (at.row == swans[0].row && is_within(at.col, swans[0].col, swans[1].col))
                || (at.col == swans[1].col && is_within(at.row, swans[0].row, swans[1].row))
        });
        way.filter(|it| *it.1 == b'X').count() as u64
    };
    let best = ice_between(&winners(ice_between)[0]);
    assert!(best >= 390, "{best} of 397");
}

#[test]
fn an_answer_that_explodes_is_not_drawn_past_32_bits() {
    let winners = winners(|it| (it.shape().rows as u64).saturating_pow(it.shape().rows as u32 / 7));
    assert!(!winners.is_empty());
    assert!(winners.iter().all(|it| it.shape().rows < 50));
}

#[test]
fn the_cases_are_legal_in_every_format() {
    let mut count = 0;
    for format in up_to(14).filter(|it| !it.rules().ask.is_about_paths()) {
        let steps = Cell::new(0);
        let goes_on = || steps.replace(steps.get() + 1) < 150;
        let found = greatest_answers(&format, 1, |_| Some(2), goes_on).concat();
        found.iter().for_each(|it| assert_eq!(format.violation(it), None, "{}", format.name()));
        count += found.len();
    }
    assert!(count > 100, "{count}");
}
