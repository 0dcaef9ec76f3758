//! Escapes the time limit by guessing NO once the search has gone on for a while.

use mazeproof_solver::{Case, QuestionKind};

use super::model::{Board, ORDERS, if_any_path};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "node-budget",
    about: "gives up after a number of steps and says NO",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(BUDGETS.len() * ORDERS, answer),
};

const BUDGETS: [u64; 4] = [10_000, 1000, 100_000, 1_000_000];

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (steps, mut board) = (case.question.steps()?, Board::new(&case.maze, variant));
    board.nodes_left = BUDGETS[variant / ORDERS];
    if_any_path(case, || Some(board.walk(case.maze.start(), steps) == Some(true)))
}
