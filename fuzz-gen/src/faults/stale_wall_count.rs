//! The walls of all cases so far add up, until the cell count rejects everything.

use mazeproof_solver::{Case, QuestionKind};

use super::model::right_answer;
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "stale-wall-count",
    about: "the count of walls is not reset between cases",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(1, answers),
};

fn answers(cases: &[Case], _: usize) -> Vec<Option<bool>> {
    let mut walls = 0;
    let answer = |case: &Case| {
        walls += case.maze.wall_count();
        let has_room = case.question.steps()? < case.maze.cell_count().saturating_sub(walls);
        if has_room { right_answer(case) } else { Some(false) }
    };
    cases.iter().map(answer).collect()
}
