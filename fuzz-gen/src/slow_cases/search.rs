//! Legal cases that are slow for a plain DFS, found by hill climbing. Costs are counts of nodes and
//! never times, so a seed always gives the same cases.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use mazeproof_solver::format::Limits;
use mazeproof_solver::problem::{Problem, Statement};
use mazeproof_solver::{Budget, Case, Cell, Engine, Maze, Question, QuestionKind};

use super::backtracking::{Pruning, plain_dfs_nodes};
use crate::dice::Dice;
use crate::extremes::Frame;
use crate::plain::Plain;
use crate::symmetry::Symmetry;

/// A plain DFS never finishes an open maze of this side, so there is no need to search larger ones.
const HOPELESS_SIDE: usize = 8;

/// Keeps these streams apart from those of the generator's mazes.
const STREAM: u64 = 1 << 63;

const CLIMBING_STEPS: usize = 60;
const PROBES: u64 = 200;
const WORK_TO_DECIDE: u64 = 200_000;

/// A YES has to be run to be measured, so its search is kept to this many nodes in all.
const NODES_TO_FIND_A_YES: u64 = 24_000_000;
const NODES_OF_A_SLOW_YES: u64 = 6_000_000;

/// Up to `count` different cases whose answer is no, and on which backtracking tries nearly every
/// path, whatever its order of moves. The slowest come first. An interruption of `budget` ends the
/// search with what it has. There are none unless the statement asks a yes or no about plain walls.
pub fn slow_cases(statement: &Statement, seed: u64, count: usize, budget: &Budget) -> Vec<Problem> {
    Plain::near(statement).map_or(Vec::new(), |it| it.problems(&slow_no(&it, seed, count, budget)))
}

fn slow_no(plain: &Plain, seed: u64, count: usize, budget: &Budget) -> Vec<Case> {
    let (mut dice, limits) = (Dice::new(seed, STREAM), &plain.limits);
    if plain.question != QuestionKind::Exactly {
        return distinct(
            (0..4 * count)
                .take_while(|_| !budget.is_interrupted())
                .filter_map(|_| sealed_exit(plain, &mut dice)),
            count,
        );
    }
    // The same probes for every case, so that the climb compares mazes and not luck.
    let cost = |case: &Case, to_beat| {
        let nodes =
            Pruning::Textbook.estimated_tree(case, &mut Dice::new(seed, STREAM + 1), PROBES);
        Some(nodes).filter(|&nodes| nodes > to_beat && answer(case) == Some(false))
    };
    let mut found: Vec<_> =
        (0..2 * count + 4).filter_map(|_| climb(limits, &mut dice, budget, cost)).collect();
    found.sort_by_cached_key(|(_, case)| {
        Reverse(
            (!budget.is_interrupted())
                .then(|| Pruning::Textbook.estimated_tree(case, &mut dice, 20 * PROBES)),
        )
    });
    distinct(found.into_iter().map(|(_, case)| case), count)
}

/// One case whose answer is yes, but whose paths a plain DFS finds late, in each of its turns and
/// reflections: some of them are slow for any order of moves. A program that gives up says no.
pub fn slow_yes_cases(statement: &Statement, seed: u64, budget: &Budget) -> Vec<Problem> {
    Plain::near(statement).map_or(Vec::new(), |it| it.problems(&slow_yes(&it, seed, budget)))
}

fn slow_yes(plain: &Plain, seed: u64, budget: &Budget) -> Vec<Case> {
    if plain.question != QuestionKind::Exactly {
        return Vec::new();
    }
    let (mut dice, mut nodes_left) = (Dice::new(seed, STREAM + 2), NODES_TO_FIND_A_YES);
    let mut cost = |case: &Case, to_beat| {
        if nodes_left == 0 || answer(case) != Some(true) {
            return None;
        }
        let nodes = plain_dfs_nodes(case, NODES_OF_A_SLOW_YES.min(nodes_left));
        nodes_left -= nodes;
        Some(nodes).filter(|&nodes| nodes > to_beat)
    };
    let climbs = (0..8).filter_map(|_| climb(&plain.limits, &mut dice, budget, &mut cost));
    let slowest = climbs.max_by_key(|&(nodes, _)| nodes);
    let turned = slowest.iter().flat_map(|(_, case)| turns(case));
    distinct(turned.filter(|case| plain.limits.admit(case)), Symmetry::ALL.len())
}

/// The same case, turned and reflected in every way.
pub(crate) fn turns(Case { maze, question }: &Case) -> impl Iterator<Item = Case> {
    Symmetry::ALL.into_iter().filter_map(|symmetry| {
        let (rows, cols) = symmetry.size((maze.rows(), maze.cols()));
        let frame = Frame::new(rows, cols, symmetry);
        let maze = frame.maze(maze.start(), maze.door(), |cell| !maze.is_open(cell))?;
        Some(Case { maze, question: *question })
    })
}

pub(super) fn answer(case: &Case) -> Option<bool> {
    Engine::Auto.solve(case, &Budget::unlimited().with_work_limit(WORK_TO_DECIDE)).decided()
}

pub(super) fn distinct(cases: impl Iterator<Item = Case>, count: usize) -> Vec<Case> {
    let mut seen = std::collections::HashSet::new();
    cases.filter(|case| seen.insert(case.clone())).take(count).collect()
}

/// The costliest case of one climb. `cost` says nothing of a case that is not wanted, or that does
/// not pass the cost that it is given.
pub(super) fn climb(
    limits: &Limits,
    dice: &mut Dice,
    budget: &Budget,
    mut cost: impl FnMut(&Case, u64) -> Option<u64>,
) -> Option<(u64, Case)> {
    let [rows, cols] = [&limits.rows, &limits.cols].map(hopeless_side);
    let mut best: Option<(u64, Case)> = None;
    for _ in (0..CLIMBING_STEPS).take_while(|_| !budget.is_interrupted()) {
        let mut anywhere = || Cell::new(dice.below(rows), dice.below(cols));
        let (here, there, wall) = (anywhere(), anywhere(), anywhere());
        let maze = match best.as_ref().map(|(_, case)| &case.maze) {
            None => Maze::from_fn(rows, cols, here, there, |cell| cell == wall),
            Some(maze) => {
                let (start, door, toggled) = match dice.below(3) {
                    0 => (here, maze.door(), None),
                    1 => (maze.start(), here, None),
                    _ => (maze.start(), maze.door(), Some(wall)),
                };
                Maze::from_fn(rows, cols, start, door, |cell| {
                    maze.is_open(cell) == (Some(cell) == toggled)
                })
            }
        };
        let Some(case) = maze.ok().and_then(|maze| at_the_longest(maze, limits)) else { continue };
        if let Some(nodes) = cost(&case, best.as_ref().map_or(0, |&(nodes, _)| nodes)) {
            best = Some((nodes, case));
        }
    }
    best
}

pub(super) fn hopeless_side(sides: &RangeInclusive<usize>) -> usize {
    HOPELESS_SIDE.clamp(*sides.start(), *sides.end())
}

/// Asks for the longest path that the cell count and parity allow.
fn at_the_longest(maze: Maze, limits: &Limits) -> Option<Case> {
    let most = (maze.open_count() - 1).min(*limits.steps.end());
    let steps = most.checked_sub((most + maze.start().manhattan(maze.door())) % 2)?;
    Some(Case { maze, question: Question::Exactly(steps) }).filter(|case| limits.admit(case))
}

/// An open maze whose door has a wall on each side, with all the time there is.
fn sealed_exit(plain: &Plain, dice: &mut Dice) -> Option<Case> {
    let limits = &plain.limits;
    let [rows, cols] = [&limits.rows, &limits.cols].map(|sides| {
        if dice.chance(50) {
            *sides.end()
        } else {
            dice.within(hopeless_side(sides)..=*sides.end())
        }
    });
    let [start, door] = [(); 2].map(|()| Cell::new(dice.below(rows), dice.below(cols)));
    let maze = Maze::from_fn(rows, cols, start, door, |cell| cell.manhattan(door) == 1).ok()?;
    let question = plain.question.with_steps(*limits.steps.end());
    (start.manhattan(door) > 1).then_some(Case { maze, question })
}
