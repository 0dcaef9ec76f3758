//! Shortest paths, in time and memory linear in the cells.

use std::collections::VecDeque;

use super::grid::beside;
use crate::{Answer, Budget, Cell, Maze, Meter, Metered, Path, Steps};

/// A shortest path from the start to the door, if there is any path.
pub fn shortest_path(maze: &Maze) -> Option<Path> {
    match solve(maze, Steps::MAX, &mut Budget::unlimited().meter()) {
        Ok(Answer::Yes(path)) => Some(path),
        _ => None,
    }
}

/// The cells that can be reached from the start, row by row.
pub fn reachable_cells(maze: &Maze) -> Vec<Cell> {
    let (came_from, _) = flood(maze, None, &mut Budget::unlimited().meter()).unwrap_or_default();
    (0..).zip(came_from).filter(|it| it.1 != UNREACHED).map(|it| maze.cell(it.0)).collect()
}

/// A shortest path, if it has at most `most` moves.
pub(super) fn solve(maze: &Maze, most: Steps, meter: &mut Meter) -> Metered<Answer> {
    let (came_from, moves) = flood(maze, Some(maze.door()), meter)?;
    let mut cell = maze.door();
    if came_from[maze.index(cell)] == UNREACHED || moves > most {
        return Ok(Answer::No);
    }
    let mut path = Vec::with_capacity(moves + 1);
    path.push(cell);
    while path.len() <= moves {
        // Along a straight run, the next cell need not wait for the table.
        let way_back = came_from[maze.index(cell)];
        while path.len() <= moves && came_from[maze.index(cell)] == way_back {
            meter.scan(4)?;
            cell = beside(cell, way_back.into());
            path.push(cell);
        }
    }
    path.reverse();
    Ok(Answer::Yes(path))
}

/// No direction.
const UNREACHED: u8 = 4;

/// For each cell, the direction back to the start: one byte, where a parent's index would take four.
/// Also the distance of `until`, if it is reached.
fn flood(maze: &Maze, until: Option<Cell>, meter: &mut Meter) -> Metered<(Vec<u8>, Steps)> {
    let mut came_from = vec![UNREACHED; maze.cell_count()];
    came_from[maze.index(maze.start())] = 0;
    let mut queue = VecDeque::with_capacity(maze.rows() + maze.cols());
    queue.push_back(maze.start());
    let (mut distance, mut left_at_it) = (0, 1);
    while let Some(cell) = queue.pop_front().filter(|&cell| Some(cell) != until) {
        meter.scan(4)?;
        // Up, down, left and right. The order decides between shortest paths.
        for direction in [0, 2, 3, 1] {
            let next = beside(cell, direction);
            if maze.is_open(next) && came_from[maze.index(next)] == UNREACHED {
                came_from[maze.index(next)] = direction as u8 ^ 2;
                queue.push_back(next);
            }
        }
        left_at_it -= 1;
        if left_at_it == 0 {
            (distance, left_at_it) = (distance + 1, queue.len());
        }
    }
    Ok((came_from, distance))
}
