//! Goes on when it comes to the door too soon, and does not mark it.

use mazeproof_solver::{Case, Cell, QuestionKind, Steps};

use super::model::{Board, if_no_path};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "through-the-door",
    about: "the path may cross the door early and come back to it",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

fn answer(case: &Case) -> Option<bool> {
    let (steps, mut board) = (case.question.steps()?, Board::new(&case.maze, 0));
    if !board.is_plausible(steps) {
        return Some(false);
    }
    if_no_path(case, || walk(&mut board, case.maze.start(), steps))
}

fn walk(board: &mut Board<'_>, cell: Cell, remaining: Steps) -> Option<bool> {
    let onward = |board: &mut Board<'_>, next| walk(board, next, remaining - 1);
    match board.settled(cell, remaining) {
        Some(false) if cell == board.maze.door() => board.descend(cell, onward),
        None => board.backtrack(cell, onward),
        settled => settled,
    }
}
