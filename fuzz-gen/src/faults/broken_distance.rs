//! A breadth-first search that counts a move for each cell it takes from the queue, not for each level.

use mazeproof_solver::{Case, QuestionKind, Steps};

use super::model::{Board, ORDERS, in_time, right_answer};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "broken-distance",
    about: "a broken shortest-path check feeds the parity test",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(2 * ORDERS, exactly),
};

pub(super) const ESCAPE: Fault = Fault {
    name: "counts-queue-pops",
    about: "counts a second for each cell taken from the queue",
    question: QuestionKind::Within,
    behaviour: Behaviour::Varied(ORDERS, within),
};

fn distance(case: &Case, variant: usize) -> Option<Steps> {
    Board::new(&case.maze, variant).flood(Board::around).map(|way| way.cells_before)
}

/// The later variants use the distance for parity alone, and not as a bound too.
fn exactly(case: &Case, variant: usize) -> Option<bool> {
    let (steps, distance) = (case.question.steps()?, distance(case, variant));
    let passes = distance.is_some_and(|distance| distance % 2 == steps % 2)
        && (variant >= ORDERS || in_time(case, distance));
    if passes { right_answer(case) } else { Some(false) }
}

fn within(case: &Case, variant: usize) -> Option<bool> {
    Some(in_time(case, distance(case, variant)))
}
