//! The visited array is never cleared. Backtracking clears it by itself, all but the start.

use mazeproof_solver::{Case, Question, QuestionKind};

use super::model::{Array, Board, if_any_path};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "stale-marks",
    about: "visited marks are left over from earlier cases",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(4, answers),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-stale-marks", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-stale-marks", question: QuestionKind::AtAll, ..BONE };

fn answers(cases: &[Case], variant: usize) -> Vec<Option<bool>> {
    Array::through(cases, |marked, case| {
        let (maze, mut board) = (&case.maze, Board::new(&case.maze, variant));
        maze.cells().for_each(|cell| board.mark(cell, marked.get(cell)));
        marked.set(maze.start(), true);
        if let Question::Exactly(_) = case.question {
            return if_any_path(case, || board.answer(case.question));
        }
        let answer = board.answer(case.question);
        let flooded = maze.cells().filter(|&cell| maze.is_open(cell) && !board.is_free(cell));
        flooded.for_each(|cell| marked.set(cell, true));
        answer
    })
}
