//! Marks a cell first, and returns early without unmarking it. The variants differ in which early
//! returns forget: that at the door, that of the distance bound, or both.

use mazeproof_solver::{Case, Cell, QuestionKind, Steps};

use super::model::{Board, ORDERS, if_any_path};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "pruning-leaves-mark",
    about: "a pruning exit leaves its cell marked",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(3 * ORDERS, answer),
};

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (maze, steps, kind) = (&case.maze, case.question.steps()?, variant / ORDERS);
    let forgets = |cell| kind == 0 || (kind == 1) == (cell == maze.door());
    if_any_path(case, || walk(&mut Board::new(maze, variant), maze.start(), steps, &forgets))
}

fn walk(
    board: &mut Board<'_>,
    cell: Cell,
    remaining: Steps,
    forgets: &impl Fn(Cell) -> bool,
) -> Option<bool> {
    match board.settled(cell, remaining) {
        None => board.backtrack(cell, |board, next| walk(board, next, remaining - 1, forgets)),
        settled => {
            board.mark(cell, forgets(cell));
            settled
        }
    }
}
