//! Breadth-first search over (cell, time), or a search with no visited set: a walk can always waste
//! two moves. The variants differ in whether it may waste them on the door, and in the cell count.

use mazeproof_solver::engines::shortest_path;
use mazeproof_solver::{Case, QuestionKind, Steps};

use super::{Behaviour, Fault};

pub(super) const FAULT: Fault = Fault {
    name: "revisits-allowed",
    about: "cells may be visited again, as with breadth-first marks or no visited set",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Varied(4, answer),
};

fn answer(case: &Case, variant: usize) -> Option<bool> {
    let (maze, steps) = (&case.maze, case.question.steps()?);
    let (crosses_the_door, counts_cells) = (variant & 1 == 0, variant & 2 != 0);
    let can_dawdle = crosses_the_door || maze.neighbours(maze.start()).any(|to| to != maze.door());
    let fits = |shortest: Steps| {
        shortest == steps || (can_dawdle && shortest < steps && shortest % 2 == steps % 2)
    };
    let passes_count = !counts_cells || steps < maze.open_count();
    Some(passes_count && shortest_path(maze).is_some_and(|path| fits(path.len() - 1)))
}
