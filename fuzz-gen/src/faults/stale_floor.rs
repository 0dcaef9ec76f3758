//! Enters only cells that hold floor or a door, but looks past the edge, where earlier cases still
//! lie. The variants differ in how far it looks, in whether an old door passes for floor, in
//! whether a path that is found stays marked, and in whether the cells are counted first.

use mazeproof_solver::{Case, Maze, QuestionKind};

use super::model::{Array, passes_cell_count, path_instead};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "stale-floor",
    about: "the bounds are one too wide, onto the previous case's floor",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(8 * SPARE.len(), answers),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-stale-floor", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-stale-floor", question: QuestionKind::AtAll, ..BONE };

/// Rows and columns past the edge. A program that reads whole rows ends each with a NUL, which
/// shuts the extra column; the last one has no bounds check at all.
const SPARE: [(usize, usize); 4] = [(1, 1), (1, 0), (0, 1), (5, 5)];

fn answers(cases: &[Case], variant: usize) -> Vec<Option<bool>> {
    let ((rows, cols), door_is_floor, leaves_marks) =
        (SPARE[variant / 8], variant & 1 != 0, variant & 2 != 0);
    let counts_cells = variant & 4 != 0;
    Array::through(cases, |is_floor, case| {
        let (maze, start, door) = (&case.maze, case.maze.start(), case.maze.door());
        is_floor.fill(maze, |cell| {
            maze.is_open(cell) && cell != start && (door_is_floor || cell != door)
        });
        let is_wall = |cell| !is_floor.get(cell);
        let seen = Maze::from_fn(maze.rows() + rows, maze.cols() + cols, start, door, is_wall);
        let path =
            path_instead(case, seen.ok().filter(|_| !counts_cells || passes_cell_count(case)))?;
        if leaves_marks {
            path.iter().flatten().for_each(|&cell| is_floor.set(cell, false));
        }
        Some(path.is_some())
    })
}
