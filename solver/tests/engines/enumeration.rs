//! The reference: walks every simple path, and prunes nothing.

use std::collections::BTreeSet;

use mazeproof_solver::{Cell, Maze, Steps};

/// Every length that a path can have, ascending.
pub fn lengths(maze: &Maze) -> Vec<Steps> {
    let mut found = BTreeSet::new();
    extend(maze, &mut vec![maze.start()], &mut found);
    found.into_iter().collect()
}

fn extend(maze: &Maze, path: &mut Vec<Cell>, found: &mut BTreeSet<Steps>) {
    for next in maze.neighbours(path[path.len() - 1]) {
        if next == maze.door() {
            found.insert(path.len());
        } else if !path.contains(&next) {
            path.push(next);
            extend(maze, path, found);
            path.pop();
        }
    }
}
