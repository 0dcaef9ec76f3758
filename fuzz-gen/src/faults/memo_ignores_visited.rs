//! Remembers that a cell failed at some time, though another way there leaves other cells free.

use std::collections::HashSet;

use mazeproof_solver::{Case, Cell, QuestionKind, Steps};

use super::model::{Board, ORDERS, if_any_path};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "memo-ignores-visited",
    about: "a memo of (cell, time) ignores which cells are visited",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(ORDERS, answer),
};

type Memo = HashSet<(Cell, Steps)>;

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (maze, steps) = (&case.maze, case.question.steps()?);
    if_any_path(case, || {
        walk(&mut Board::new(maze, variant), maze.start(), steps, &mut Memo::new())
    })
}

fn walk(board: &mut Board<'_>, cell: Cell, remaining: Steps, memo: &mut Memo) -> Option<bool> {
    board.settled(cell, remaining).or_else(|| {
        if !memo.insert((cell, remaining)) {
            return Some(false);
        }
        board.backtrack(cell, |board, next| walk(board, next, remaining - 1, memo))
    })
}
