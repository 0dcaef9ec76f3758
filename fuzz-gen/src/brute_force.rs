//! Tries every path, with no pruning at all. For tiny mazes only.

use mazeproof_solver::{Case, Cell, Maze, Question};

/// The answer to `case`, from the lengths of all its paths. Takes exponential time.
pub fn brute_force(case: &Case) -> bool {
    let mut yes = false;
    for_each_path(&case.maze, |path| {
        yes |= match case.question {
            Question::Exactly(steps) => path.len() - 1 == steps,
            Question::Within(steps) => path.len() - 1 <= steps,
            Question::AtAll => true,
        };
    });
    yes
}

/// Shows `visit` every path from the start to the door that repeats no cell.
pub fn for_each_path(maze: &Maze, mut visit: impl FnMut(&[Cell])) {
    let mut path = Vec::new();
    let mut untried = vec![(maze.start(), 0)];
    while let Some((cell, step)) = untried.pop() {
        path.truncate(step);
        path.push(cell);
        if cell == maze.door() {
            visit(&path);
        } else {
            untried.extend(
                maze.neighbours(cell)
                    .filter(|next| !path.contains(next))
                    .map(|next| (next, step + 1)),
            );
        }
    }
}
