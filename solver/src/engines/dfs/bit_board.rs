//! The free cells of a small maze in one word, so that a flood fill advances a whole front at once.

use super::Board;
use crate::rules::{ColourTally, Layout, Survey};
use crate::{Cell, Maze};

pub(super) struct BitBoard<'a> {
    maze: &'a Maze,
    free: u64,
    door: u64,
    first_col: u64,
    last_col: u64,
    odd_cells: u64,
}

impl<'a> BitBoard<'a> {
    /// Nothing if the maze does not fit.
    pub(super) fn new(maze: &'a Maze) -> Option<Self> {
        if maze.cell_count() > 64 || maze.cols() == 64 {
            return None;
        }
        let mask = |keep: &dyn Fn(Cell) -> bool| {
            maze.cells()
                .filter(|&cell| keep(cell))
                .fold(0, |mask, cell| mask | 1 << maze.index(cell))
        };
        Some(Self {
            maze,
            free: maze.walls().iter().rev().fold(0, |mask, &wall| mask << 1 | u64::from(!wall)),
            door: 1 << maze.index(maze.door()),
            first_col: mask(&|cell| cell.col == 0),
            last_col: mask(&|cell| cell.col + 1 == maze.cols()),
            odd_cells: mask(&|cell| (cell.row + cell.col) % 2 == 1),
        })
    }

    fn shifted(&self, cells: u64) -> [u64; 4] {
        let cols = self.maze.cols();
        [
            (cells & !self.last_col) << 1,
            (cells & !self.first_col) >> 1,
            cells << cols,
            cells >> cols,
        ]
    }
}

impl Layout for BitBoard<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        self.maze.is_open(cell) && self.free >> self.maze.index(cell) & 1 == 1
    }

    fn survey(&self, from: Cell) -> Survey {
        let head = 1 << self.maze.index(from);
        let (mut reached, mut front, mut depth, mut distance) = (0, head, 0, None);
        while front != 0 {
            let [a, b, c, d] = self.shifted(front & !self.door);
            front = (a | b | c | d) & self.free & !reached;
            reached |= front;
            depth += 1;
            if front & self.door != 0 {
                distance = Some(depth);
            }
        }
        let mut passable = reached;
        loop {
            let [a, b, c, d] = self.shifted(passable | head);
            let two_ways = (a & b) | (c & d) | ((a | b) & (c | d));
            let kept = passable & (two_ways | self.door);
            if std::mem::replace(&mut passable, kept) == kept {
                break;
            }
        }
        let same = if head & self.odd_cells == 0 { !self.odd_cells } else { self.odd_cells };
        let tally = |cells: u64| ColourTally {
            same: (cells & same).count_ones().into(),
            other: (cells & !same).count_ones().into(),
        };
        Survey { distance, reachable: tally(reached), passable: tally(passable) }
    }
}

impl Board for BitBoard<'_> {
    fn toggle(&mut self, cell: Cell) {
        self.free ^= 1 << self.maze.index(cell);
    }

    fn survey_cost(&self) -> u64 {
        1
    }
}
