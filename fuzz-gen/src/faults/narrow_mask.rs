//! Keeps the visited cells in 32 bits. The shift wraps around, so cells 32 apart share a bit. The
//! variants differ in the width of a row.

use mazeproof_solver::{Case, Cell, QuestionKind, Steps};

use super::model::{Board, if_any_path, right_answer};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "narrow-mask",
    about: "the visited mask has too few bits for the largest mazes",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(4, answer),
};

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (maze, steps) = (&case.maze, case.question.steps()?);
    let width = if variant == 0 { maze.cols() } else { maze.cols().max(5 + variant) };
    if maze.rows() * width <= 32 {
        return right_answer(case);
    }
    if steps >= 32 {
        return Some(false);
    }
    if_any_path(case, || walk(&mut Board::new(maze, 0), maze.start(), steps, 0, width))
}

fn walk(
    board: &mut Board<'_>,
    cell: Cell,
    remaining: Steps,
    mask: u32,
    width: usize,
) -> Option<bool> {
    let bit = 1 << ((cell.row * width + cell.col) % 32);
    if mask & bit != 0 {
        return Some(false);
    }
    board.settled(cell, remaining).or_else(|| {
        board.descend(cell, |board, next| walk(board, next, remaining - 1, mask | bit, width))
    })
}
