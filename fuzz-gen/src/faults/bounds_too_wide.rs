//! Has `<=` for `<`, and takes whatever is not a wall for floor. The variants differ in the edges,
//! in whether the cells are counted first, and in what earlier cases have left out there: nothing,
//! their walls, or their paths too.

use mazeproof_solver::{Case, Maze, QuestionKind};

use super::model::{Array, passes_cell_count, path_instead};
use super::{Behaviour, Fault};

pub(super) const BONE: Fault = Fault {
    name: "bounds-too-wide",
    about: "the bounds are one too wide, so the path may go round outside the grid",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(6 * SPARE.len(), answers),
};

pub(super) const ESCAPE: Fault =
    Fault { name: "escape-bounds-too-wide", question: QuestionKind::Within, ..BONE };

pub(super) const RESCUE: Fault =
    Fault { name: "rescue-bounds-too-wide", question: QuestionKind::AtAll, ..BONE };

/// Whether one more row is let in, and one more column.
const SPARE: [(usize, usize); 3] = [(1, 1), (1, 0), (0, 1)];

fn answers(cases: &[Case], variant: usize) -> Vec<Option<bool>> {
    let ((row, col), is_cleared, leaves_marks) =
        (SPARE[variant / 6], variant.is_multiple_of(3), variant % 3 == 2);
    let counts_cells = variant % 6 >= 3;
    Array::through(cases, |is_wall, case| {
        let (maze, start, door) = (&case.maze, case.maze.start(), case.maze.door());
        if is_cleared {
            *is_wall = Array::default();
        }
        is_wall.fill(maze, |cell| !maze.is_open(cell) || cell == start);
        let (rows, cols) = (maze.rows() + row, maze.cols() + col);
        let seen = Maze::from_fn(rows, cols, start, door, |cell| is_wall.get(cell));
        let path =
            path_instead(case, seen.ok().filter(|_| !counts_cells || passes_cell_count(case)))?;
        path.iter().flatten().filter(|_| leaves_marks).for_each(|&cell| is_wall.set(cell, true));
        Some(path.is_some())
    })
}
