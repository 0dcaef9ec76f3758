//! A dead branch stops more than itself. The variants differ in what kills the branch, and in whether
//! only its siblings are skipped (`return` for `continue`) or everything is.

use mazeproof_solver::{Case, Cell, QuestionKind, Steps};

use super::model::{Board, ORDERS, if_any_path};
use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "bound-ends-search",
    about: "one branch's bound ends the whole search",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(4 * ORDERS, answer),
};

struct Search {
    only_siblings: bool,
    /// Whether coming to the door too soon ends it, as being too far from the door does.
    early_door_too: bool,
    ended: bool,
}

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (steps, kind) = (case.question.steps()?, variant / ORDERS);
    let mut search =
        Search { only_siblings: kind & 1 != 0, early_door_too: kind & 2 != 0, ended: false };
    if_any_path(case, || {
        search.walk(&mut Board::new(&case.maze, variant), case.maze.start(), steps)
    })
}

impl Search {
    fn walk(&mut self, board: &mut Board<'_>, cell: Cell, remaining: Steps) -> Option<bool> {
        if let Some(found) = board.settled(cell, remaining) {
            self.ended = self.early_door_too || cell != board.maze.door();
            return Some(found);
        }
        let found = board.backtrack(cell, |board, next| {
            if self.ended { Some(false) } else { self.walk(board, next, remaining - 1) }
        });
        self.ended &= !self.only_siblings;
        found
    }
}
