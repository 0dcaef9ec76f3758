use mazeproof_solver::{Case, Question, QuestionKind};

use super::{Behaviour, Fault, right_answer};

pub(super) const FAULT: Fault = Fault {
    name: "at-most-t",
    about: "accepts a path that arrives early",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

fn answer(case: &Case) -> Option<bool> {
    right_answer(&Case {
        maze: case.maze.clone(),
        question: Question::Within(case.question.steps()?),
    })
}
