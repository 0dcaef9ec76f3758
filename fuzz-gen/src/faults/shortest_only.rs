//! Compares the shortest way with the time, by `==`.

use mazeproof_solver::engines::shortest_path;
use mazeproof_solver::{Case, QuestionKind};

use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "shortest-only",
    about: "breadth-first marks are used for an exact length, so only a shortest path counts",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

pub(super) const ESCAPE: Fault = Fault {
    name: "exact-deadline",
    about: "rejects a path that arrives early",
    question: QuestionKind::Within,
    ..BONE
};

fn answer(case: &Case) -> Option<bool> {
    Some(shortest_path(&case.maze).map(|path| path.len() - 1) == case.question.steps())
}
