//! A depth-first search that visits each cell once, so the first way to a cell is the only one tried.

use mazeproof_solver::{Case, QuestionKind, Steps};

use super::model::{Board, ORDERS};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "never-unmarks",
    about: "cells stay marked when the search turns back",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(ORDERS, exactly),
};

pub(super) const ESCAPE: Fault = Fault {
    name: "dfs-for-shortest",
    about: "a depth-first search that never unmarks takes its first path for the shortest",
    question: QuestionKind::Within,
    behaviour: Behaviour::Varied(3 * ORDERS, within),
};

fn exactly(case: &Case, variant: usize) -> Option<bool> {
    let steps = case.question.steps()?;
    Some(Board::new(&case.maze, variant).dive(steps, |moves| moves == steps))
}

/// The variants look at the time before a move, after it, or only at the door.
fn within(case: &Case, variant: usize) -> Option<bool> {
    let steps = case.question.steps()?;
    let most = [steps, steps.saturating_add(1), Steps::MAX][variant / ORDERS];
    Some(Board::new(&case.maze, variant).dive(most, |moves| moves <= steps))
}
