//! Tests for the wall symbol of another problem, so every cell is floor.

use mazeproof_solver::{Case, Maze, QuestionKind};

use super::model::seen_instead;
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "ignores-walls",
    about: "walks through walls",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-ignores-walls", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-ignores-walls", question: QuestionKind::AtAll, ..BONE };

fn answer(case: &Case) -> Option<bool> {
    let maze = &case.maze;
    seen_instead(
        case,
        Maze::from_fn(maze.rows(), maze.cols(), maze.start(), maze.door(), |_| false).ok(),
    )
}
