//! Finds the shortest and the longest path, and trusts parity for all that lies between.

use mazeproof_solver::engines::shortest_path;
use mazeproof_solver::{Case, Cell, Engine, QuestionKind};

use super::model::{budget, if_no_path};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "no-gaps",
    about: "assumes that the feasible lengths have no gaps",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

fn answer(case: &Case) -> Option<bool> {
    if_no_path(case, || {
        let (steps, shortest) = (case.question.steps()?, shortest_path(&case.maze));
        let is_shorter = |path: Vec<Cell>| path.len() <= steps && path.len() % 2 != steps % 2;
        if steps >= case.maze.open_count() || !shortest.is_some_and(is_shorter) {
            return Some(false);
        }
        Some(Engine::Auto.lengths(&case.maze, &budget())?.last() > Some(&steps))
    })
}
