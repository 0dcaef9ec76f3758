use mazeproof_solver::{Case, Question, QuestionKind};

use super::{Behaviour, Fault, right_answer};

pub(super) const FAULT: Fault = Fault {
    name: "strict-deadline",
    about: "rejects a path that arrives in the last second",
    question: QuestionKind::Within,
    behaviour: Behaviour::Alone(answer),
};

fn answer(case: &Case) -> Option<bool> {
    right_answer(&Case {
        maze: case.maze.clone(),
        question: Question::Within(case.question.steps()?.saturating_sub(1)),
    })
}
