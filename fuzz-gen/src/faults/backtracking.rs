//! Depth-first searches of a plain maze that keep their marks wrongly, or stop too soon.

use std::collections::HashSet;

use mazeproof_solver::QuestionKind::{Exactly, Within};
use mazeproof_solver::Steps;

use super::Fault;
use super::features::{for_mazes, may_fail};
use crate::board::{Board, ORDERS};

/// Half of the variants test the distance first, and so mark fewer cells.
pub(super) const NEVER_UNMARKS: Fault = Fault::new(
    "never-unmarks",
    "cells stay marked when the search turns back",
    |format| for_mazes(format, Exactly, 2 * ORDERS),
    |run| {
        run.losing_paths(|board, start, steps| match run.variant / ORDERS {
            0 => Some(board.dive(steps, |moves| moves == steps)),
            _ => keep_marks(board, start, steps),
        })
    },
);

fn keep_marks(board: &mut Board, cell: usize, remaining: Steps) -> Option<bool> {
    board.settled(cell, remaining).or_else(|| {
        board.mark(cell);
        board.descend(cell, |board, next| keep_marks(board, next, remaining - 1))
    })
}

/// The variants look at the time before a move, after it, or only at the door.
pub(super) const DFS_FOR_SHORTEST: Fault = Fault::new(
    "dfs-for-shortest",
    "a depth-first search that never unmarks takes its first path for the shortest",
    |format| for_mazes(format, Within, 3 * ORDERS),
    |run| {
        run.losing_paths(|board, _, time| {
            let most = [time, time.saturating_add(1), Steps::MAX][run.variant / ORDERS];
            Some(board.dive(most, |moves| moves <= time))
        })
    },
);

/// Goes on when it comes to the door too soon, and does not mark it.
pub(super) const THROUGH_THE_DOOR: Fault = Fault::new(
    "through-the-door",
    "the path may cross the door early and come back to it",
    |format| for_mazes(format, Exactly, may_fail(format).into()),
    |run| {
        run.adding_paths(|maze, steps| {
            let board = &mut run.board(maze);
            cross_the_door(board, board.start, steps)
        })
    },
);

fn cross_the_door(board: &mut Board, cell: usize, remaining: Steps) -> Option<bool> {
    let onward = |board: &mut Board, next| cross_the_door(board, next, remaining - 1);
    match board.settled(cell, remaining) {
        Some(false) if cell == board.door => board.descend(cell, onward),
        None => board.backtrack(cell, onward),
        settled => settled,
    }
}

/// A dead branch stops more than itself.
pub(super) const BOUND_ENDS_SEARCH: Fault = Fault::new(
    "bound-ends-search",
    "one branch's bound ends the whole search",
    |format| for_mazes(format, Exactly, 4 * ORDERS),
    |run| {
        let [only_siblings, early_door_too] = [1, 2].map(|bit| (run.variant / ORDERS) & bit != 0);
        let mut search = EndingSearch { only_siblings, early_door_too, ended: false };
        run.losing_paths(|board, start, steps| search.walk(board, start, steps))
    },
);

struct EndingSearch {
    /// Whether it has `return` for `continue`, and so skips only the dead branch's siblings.
    only_siblings: bool,
    /// Whether coming to the door too soon ends it, as being too far from the door does.
    early_door_too: bool,
    ended: bool,
}

impl EndingSearch {
    fn walk(&mut self, board: &mut Board, cell: usize, remaining: Steps) -> Option<bool> {
        if let Some(found) = board.settled(cell, remaining) {
            self.ended = self.early_door_too || cell != board.door;
            return Some(found);
        }
        let found = board.backtrack(cell, |board, next| {
            if self.ended { Some(false) } else { self.walk(board, next, remaining - 1) }
        });
        self.ended &= !self.only_siblings;
        found
    }
}

/// The variants differ in which early returns forget to unmark: both, that at the door, or that of
/// the distance bound.
pub(super) const PRUNING_LEAVES_MARK: Fault = Fault::new(
    "pruning-leaves-mark",
    "a pruning exit leaves its cell marked",
    |format| for_mazes(format, Exactly, 3 * ORDERS),
    |run| {
        run.losing_paths(|board, start, steps| {
            leave_marks(board, start, steps, run.variant / ORDERS)
        })
    },
);

fn leave_marks(board: &mut Board, cell: usize, remaining: Steps, which: usize) -> Option<bool> {
    // Nothing unmarks the door, so the rest of the search would be in vain.
    if !board.is_free(board.door) {
        return Some(false);
    }
    let Some(found) = board.settled(cell, remaining) else {
        return board.backtrack(cell, |board, next| leave_marks(board, next, remaining - 1, which));
    };
    if which == 0 || (which == 1) == (cell == board.door) {
        board.mark(cell);
    }
    Some(found)
}

/// Keeps the visited cells in 32 bits. The shift wraps around, so cells 32 apart share a bit. The
/// variants differ in the width of a row.
pub(super) const NARROW_MASK: Fault = Fault::new(
    "narrow-mask",
    "the visited mask has too few bits for the largest mazes",
    |format| for_mazes(format, Exactly, 4),
    |run| {
        let shape = run.problem.shape();
        let width = if run.variant == 0 { shape.cols } else { shape.cols.max(5 + run.variant) };
        if shape.rows * width <= 32 {
            return run.right();
        }
        run.losing_paths(|board, start, steps| {
            Some(steps < 32 && mask_walk(board, start, steps, 0, width)?)
        })
    },
);

fn mask_walk(board: &mut Board, cell: usize, left: Steps, mask: u32, width: usize) -> Option<bool> {
    let place = board.place(cell);
    let bit = 1 << ((place.row * width + place.col) % 32);
    if mask & bit != 0 {
        return Some(false);
    }
    board.settled(cell, left).or_else(|| {
        board.descend(cell, |board, next| mask_walk(board, next, left - 1, mask | bit, width))
    })
}

/// Remembers that a cell failed at some time, though another way there leaves other cells free.
pub(super) const MEMO_IGNORES_VISITED: Fault = Fault::new(
    "memo-ignores-visited",
    "a memo of (cell, time) ignores which cells are visited",
    |format| for_mazes(format, Exactly, ORDERS),
    |run| run.losing_paths(|board, start, steps| memo_walk(board, start, steps, &mut Memo::new())),
);

type Memo = HashSet<(usize, Steps)>;

fn memo_walk(board: &mut Board, cell: usize, remaining: Steps, memo: &mut Memo) -> Option<bool> {
    board.settled(cell, remaining).or_else(|| {
        if !memo.insert((cell, remaining)) {
            return Some(false);
        }
        board.backtrack(cell, |board, next| memo_walk(board, next, remaining - 1, memo))
    })
}

const NODE_BUDGETS: [u64; 4] = [10_000, 1000, 100_000, 1_000_000];

/// Escapes the time limit by guessing NO once the search has gone on for a while.
pub(super) const NODE_BUDGET: Fault = Fault::new(
    "node-budget",
    "gives up after a number of steps and says NO",
    |format| for_mazes(format, Exactly, NODE_BUDGETS.len() * ORDERS),
    |run| {
        run.losing_paths(|board, start, steps| {
            board.nodes_left = NODE_BUDGETS[run.variant / ORDERS];
            Some(board.walk(start, steps) == Some(true))
        })
    },
);
