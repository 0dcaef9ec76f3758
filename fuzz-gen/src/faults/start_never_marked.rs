use mazeproof_solver::{Case, Cell, QuestionKind, Steps};

use super::{Behaviour, Fault, WORK_LIMIT};

pub(super) const FAULT: Fault = Fault {
    name: "start-never-marked",
    about: "the start is never marked, so the path may return to it",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

fn answer(case: &Case) -> Option<bool> {
    let (maze, steps) = (&case.maze, case.question.steps()?);
    let mut path: Vec<Cell> = Vec::new();
    let mut untried: Vec<(Cell, Steps)> = vec![(maze.start(), 0)];
    for _ in 0..WORK_LIMIT {
        let Some((cell, step)) = untried.pop() else { return Some(false) };
        let (distance, remaining) = (cell.manhattan(maze.door()), steps - step);
        if distance == 0 && remaining == 0 {
            return Some(true);
        }
        if distance == 0 || distance > remaining || (remaining - distance) % 2 == 1 {
            continue;
        }
        path.truncate(step);
        path.push(cell);
        untried.extend(
            maze.neighbours(cell)
                .filter(|next| !path[1..].contains(next))
                .map(|next| (next, step + 1)),
        );
    }
    None
}
