//! The flag is cleared just before the search, which an early rejection skips. The variants reject
//! by the cell count, by parity, or by both.

use mazeproof_solver::{Case, QuestionKind};

use super::model::right_answer;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "stale-success-flag",
    about: "the success flag of the previous case survives an early rejection",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(4, answers),
};

fn answers(cases: &[Case], variant: usize) -> Vec<Option<bool>> {
    let mut flag = Some(false);
    let answer = |case: &Case| {
        let (maze, steps) = (&case.maze, case.question.steps()?);
        let distance = maze.start().manhattan(maze.door());
        let (too_long, wrong_parity) = (steps >= maze.open_count(), steps % 2 != distance % 2);
        let rejections = [
            too_long,
            wrong_parity,
            too_long || wrong_parity,
            too_long || wrong_parity || steps < distance,
        ];
        if !rejections[variant] {
            flag = right_answer(case);
        }
        flag
    };
    cases.iter().map(answer).collect()
}
