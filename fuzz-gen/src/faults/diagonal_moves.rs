use std::collections::HashSet;

use mazeproof_solver::{Case, Cell, QuestionKind};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "diagonal-moves",
    about: "moves diagonally too",
    question: QuestionKind::AtAll,
    behaviour: Behaviour::Alone(answer),
};

fn answer(Case { maze, .. }: &Case) -> Option<bool> {
    let (mut seen, mut waiting) = (HashSet::new(), vec![maze.start()]);
    while let Some(Cell { row, col }) = waiting.pop() {
        let block = (0..9).map(|place| {
            Cell::new((row + place / 3).wrapping_sub(1), (col + place % 3).wrapping_sub(1))
        });
        waiting.extend(block.filter(|&next| maze.is_open(next) && seen.insert(next)));
    }
    Some(seen.contains(&maze.door()))
}
