//! A program's global array. Each case overwrites its top left corner and leaves the rest.

use mazeproof_solver::{Case, Cell, Maze};

#[derive(Default)]
pub(crate) struct Array<T>(Vec<Vec<T>>);

impl<T: Copy + Default> Array<T> {
    pub(crate) fn get(&self, cell: Cell) -> T {
        self.0.get(cell.row).and_then(|row| row.get(cell.col)).copied().unwrap_or_default()
    }

    /// `cell` must be one of a maze.
    pub(crate) fn set(&mut self, cell: Cell, value: T) {
        self.0.resize_with(self.0.len().max(cell.row + 1), Vec::new);
        let row = &mut self.0[cell.row];
        row.resize(row.len().max(cell.col + 1), T::default());
        row[cell.col] = value;
    }

    /// Reads a maze in.
    pub(crate) fn fill(&mut self, maze: &Maze, value: impl Fn(Cell) -> T) {
        maze.cells().for_each(|cell| self.set(cell, value(cell)));
    }

    /// The answers of a program that keeps one array from case to case.
    pub(crate) fn through(
        cases: &[Case],
        mut answer: impl FnMut(&mut Self, &Case) -> Option<bool>,
    ) -> Vec<Option<bool>> {
        let mut array = Self(Vec::new());
        cases.iter().map(|case| answer(&mut array, case)).collect()
    }
}
