//! A maze with visited marks, and the three searches that people write on it.

use std::collections::VecDeque;

use mazeproof_solver::{Cell, Maze, Question, Steps};

use super::{Move, WORK_LIMIT, moved, order};

/// A model that recurses gives up at this depth, long before the stack ends.
const DEEPEST: usize = 1000;

pub(crate) struct Board<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) moves: [Move; 4],
    marked: Vec<bool>,
    /// Calls of [`Self::descend`] that are left before it gives up.
    pub(crate) nodes_left: u64,
    depth: usize,
}

/// How a search came to the door.
pub(crate) struct Way {
    pub(crate) moves: Steps,
    /// Cells that left the queue before the door did.
    pub(crate) cells_before: usize,
}

impl<'a> Board<'a> {
    /// For a program that tries its moves in order number `variant`.
    pub(crate) fn new(maze: &'a Maze, variant: usize) -> Self {
        let marked = vec![false; maze.cell_count()];
        Self { maze, moves: order(variant), marked, nodes_left: WORK_LIMIT, depth: 0 }
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.maze.is_open(cell) && !self.marked[cell.row * self.maze.cols() + cell.col]
    }

    /// `cell` must be one of the maze.
    pub(crate) fn mark(&mut self, cell: Cell, marked: bool) {
        self.marked[cell.row * self.maze.cols() + cell.col] = marked;
    }

    /// The four places next to `cell`, free or not.
    pub(crate) fn around(&self, cell: Cell) -> [Cell; 4] {
        self.moves.map(|way| moved(cell, way))
    }

    /// Whether the cell count and parity allow a path of exactly `steps` moves.
    pub(crate) fn is_plausible(&self, steps: Steps) -> bool {
        let maze = self.maze;
        steps < maze.open_count() && steps % 2 == maze.start().manhattan(maze.door()) % 2
    }

    /// Calls `walk` on each free cell next to `cell` until one says yes. Nothing if that takes too long.
    pub(crate) fn descend(
        &mut self,
        cell: Cell,
        mut walk: impl FnMut(&mut Self, Cell) -> Option<bool>,
    ) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if self.depth > DEEPEST {
            return None;
        }
        self.depth += 1;
        let mut found = false;
        for next in self.around(cell) {
            found = found || (self.is_free(next) && walk(self, next)?);
        }
        self.depth -= 1;
        Some(found)
    }

    /// The same with `cell` marked meanwhile, as backtracking has it.
    pub(crate) fn backtrack(
        &mut self,
        cell: Cell,
        walk: impl FnMut(&mut Self, Cell) -> Option<bool>,
    ) -> Option<bool> {
        self.mark(cell, true);
        let found = self.descend(cell, walk);
        self.mark(cell, false);
        found
    }

    /// The answer at `cell` if the textbook search needs no further move to know it.
    pub(crate) fn settled(&self, cell: Cell, remaining: Steps) -> Option<bool> {
        let distance = cell.manhattan(self.maze.door());
        (distance == 0 || distance > remaining).then_some(distance == 0 && remaining == 0)
    }

    /// The textbook search for a path of exactly `remaining` moves from `cell`.
    pub(crate) fn walk(&mut self, cell: Cell, remaining: Steps) -> Option<bool> {
        self.settled(cell, remaining)
            .or_else(|| self.backtrack(cell, |board, next| board.walk(next, remaining - 1)))
    }

    /// What the usual search for `question` says, given the board's moves and marks.
    pub(crate) fn answer(&mut self, question: Question) -> Option<bool> {
        let most = match question {
            Question::Exactly(steps) => return self.walk(self.maze.start(), steps),
            Question::Within(steps) => steps,
            Question::AtAll => Steps::MAX,
        };
        Some(self.flood(Self::around).is_some_and(|way| way.moves <= most))
    }

    /// Breadth-first search, with `next` for the cells one move away. Its marks stay.
    pub(crate) fn flood<I: IntoIterator<Item = Cell>>(
        &mut self,
        next: impl Fn(&Self, Cell) -> I,
    ) -> Option<Way> {
        let mut queue = VecDeque::from([(self.maze.start(), 0)]);
        self.mark(self.maze.start(), true);
        for cells_before in 0.. {
            let (cell, moves) = queue.pop_front()?;
            if cell == self.maze.door() {
                return Some(Way { moves, cells_before });
            }
            for beyond in next(self, cell) {
                if self.is_free(beyond) {
                    self.mark(beyond, true);
                    queue.push_back((beyond, moves + 1));
                }
            }
        }
        None
    }

    /// Depth-first search that never unmarks and makes at most `most` moves. Says whether it comes
    /// to the door after a number of moves that `fits`.
    pub(crate) fn dive(&mut self, most: Steps, fits: impl Fn(Steps) -> bool) -> bool {
        let mut untried = vec![(self.maze.start(), 0)];
        while let Some((cell, moves)) = untried.pop() {
            if cell == self.maze.door() {
                if fits(moves) {
                    return true;
                }
            } else if self.is_free(cell) && moves < most {
                self.mark(cell, true);
                untried.extend(self.around(cell).into_iter().rev().map(|next| (next, moves + 1)));
            }
        }
        false
    }
}
