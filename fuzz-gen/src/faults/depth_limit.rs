//! Takes some number for longer than any path, but a winding one is longer.

use mazeproof_solver::{Case, Question, QuestionKind};

use super::model::asked_instead;
use super::{Behaviour, Fault};

pub(super) const ESCAPE: Fault = Fault {
    name: "escape-depth-limit",
    about: "assumes that no shortest path is longer than rows + columns",
    question: QuestionKind::Within,
    behaviour: Behaviour::Alone(answer),
};

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-depth-limit", question: QuestionKind::AtAll, ..ESCAPE };

fn answer(case: &Case) -> Option<bool> {
    let longest = case.maze.rows() + case.maze.cols();
    asked_instead(case, Question::Within(case.question.steps().unwrap_or(longest).min(longest)))
}
