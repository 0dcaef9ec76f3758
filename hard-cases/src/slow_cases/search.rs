//! Finds slow cases by hill climbing.

use std::cmp::Reverse;

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::board::MoveOrder;
use mazeproof_fuzz_gen::drawing::step_limits;
use mazeproof_solver::problem::{Format, Problem};
use mazeproof_solver::{Budget, Case, Cell, Engine, Maze, QuestionKind};

use super::backtracking::{Pruning, plain_dfs_nodes};
use super::{HOPELESS_SIDE, at_most, distinct, exact_shape, legal, turns};
use crate::extremes::sealed_problems;

/// Keeps these streams apart from those of the generator's mazes.
const STREAM: u64 = 1 << 63;

const CLIMBING_STEPS: usize = 60;
const PROBES: u64 = 200;
const WORK_TO_DECIDE: u64 = 200_000;

/// A YES has to be run to be measured, so its search is kept to this many nodes in all.
const NODES_TO_FIND_A_YES: u64 = 24_000_000;
const NODES_OF_A_SLOW_YES: u64 = 6_000_000;

/// Turning and reflecting a maze makes each order of moves into one of these.
const KINDS_OF_ORDER: [MoveOrder; 3] = [[0, 1, 2, 3], [0, 2, 1, 3], [0, 2, 3, 1]];

const LATE: u64 = 1_100_000;
const NODES_TO_FIND_ONE: u64 = 60_000_000;
const CLIMBS_FOR_A_LATE_PATH: usize = 60;

/// A larger open maze has more paths than any file may.
const SIDE_OF_A_LATE_PATH: usize = 6;

/// In a smaller one, even the whole search is short.
const MIN_CELLS_OF_A_LATE_PATH: usize = 21;

/// Up to `count` different cases whose answer is no, and on which backtracking tries nearly every
/// path, whatever its order of moves. The slowest come first. An interruption of `budget` ends the
/// search with what it has. There are none unless the format asks a yes or no about plain walls.
pub fn slow_cases(format: &Format, seed: u64, count: usize, budget: &Budget) -> Vec<Problem> {
    match format.rules().plain_question() {
        None => return Vec::new(),
        Some((QuestionKind::Exactly, _)) => {}
        Some(_) => return distinct(sealed_problems(format, seed), count),
    }
    let mut rng = Rng::new(seed, STREAM);
    // The same probes for every case, so that the climb compares mazes and not luck.
    let cost = |case: &Case, to_beat| {
        let nodes = Pruning::Textbook.estimated_tree(case, &mut Rng::new(seed, STREAM + 1), PROBES);
        Some(nodes).filter(|&nodes| nodes > to_beat && answer(case) == Some(false))
    };
    let mut found: Vec<_> = (0..2 * count + 4)
        .filter_map(|_| climb(format, HOPELESS_SIDE, &mut rng, budget, cost))
        .collect();
    let mut tree = |case: &Case| Pruning::Textbook.estimated_tree(case, &mut rng, 20 * PROBES);
    found.sort_by_cached_key(|(_, case)| Reverse((!budget.is_interrupted()).then(|| tree(case))));
    distinct(found.iter().filter_map(|(_, case)| legal(format, case)), count)
}

/// One case whose answer is yes, but whose paths a plain DFS finds late, in each of its turns and
/// reflections: some of them are slow for any order of moves. A program that gives up says no.
pub fn slow_yes_cases(format: &Format, seed: u64, budget: &Budget) -> Vec<Problem> {
    let (mut rng, mut nodes_left) = (Rng::new(seed, STREAM + 2), NODES_TO_FIND_A_YES);
    let mut cost = |case: &Case, to_beat| {
        if nodes_left == 0 || answer(case) != Some(true) {
            return None;
        }
        let nodes = plain_dfs_nodes(case, NODES_OF_A_SLOW_YES.min(nodes_left));
        nodes_left -= nodes;
        Some(nodes).filter(|&nodes| nodes > to_beat)
    };
    let climbs = (0..8).filter_map(|_| climb(format, HOPELESS_SIDE, &mut rng, budget, &mut cost));
    let slowest = climbs.max_by_key(|&(nodes, _)| nodes);
    let slowest = slowest.and_then(|(_, case)| legal(format, &case));
    distinct(slowest.iter().flat_map(turns), usize::MAX)
}

/// Cases whose path a DFS finds late, yet well within the time limit: a program that gives up after
/// a million calls says no. One for each kind of order, with a tree of about `most_nodes` or fewer.
pub(crate) fn late_paths(
    format: &Format,
    seed: u64,
    most_nodes: u64,
    budget: &Budget,
) -> Vec<Problem> {
    let shape = exact_shape(format, SIDE_OF_A_LATE_PATH);
    if shape.is_none_or(|shape| shape.cell_count() < MIN_CELLS_OF_A_LATE_PATH) {
        return Vec::new();
    }
    let mut rng = Rng::new(seed, STREAM + 3);
    let latest = |order: MoveOrder| {
        // A tree that is too large scores below this, and the better the smaller it is.
        const FITS: u64 = 1 << 20;
        let (mut nodes_left, mut best) = (NODES_TO_FIND_ONE, None::<(u64, Case)>);
        for _ in 0..CLIMBS_FOR_A_LATE_PATH {
            let found = climb(format, SIDE_OF_A_LATE_PATH, &mut rng, budget, |case, to_beat| {
                if nodes_left == 0 || to_beat >= FITS + LATE || answer(case) != Some(true) {
                    return None;
                }
                let probes = &mut Rng::new(seed, STREAM + 4);
                let tree = Pruning::Nothing.estimated_tree(case, probes, PROBES);
                if tree > most_nodes {
                    return Some(FITS * most_nodes / tree).filter(|&score| score > to_beat);
                }
                let nodes = Pruning::Textbook.nodes(case, order, LATE);
                nodes_left = nodes_left.saturating_sub(nodes);
                Some(FITS + nodes).filter(|&score| score > to_beat)
            });
            best = best.into_iter().chain(found).max_by_key(|&(score, _)| score);
            if nodes_left == 0 || best.as_ref().is_some_and(|&(score, _)| score >= FITS + LATE) {
                break;
            }
        }
        // An earlier path kills nothing that the other files do not.
        best.filter(|&(score, _)| score > FITS + LATE / 20)
            .and_then(|(_, case)| legal(format, &case))
    };
    KINDS_OF_ORDER.into_iter().filter_map(latest).collect()
}

fn answer(case: &Case) -> Option<bool> {
    Engine::Auto.solve(case, &Budget::unlimited().with_work_limit(WORK_TO_DECIDE)).decided()
}

/// The costliest legal case of one climb, with the longest path that the cell count and parity
/// allow. `cost` says nothing of a case that is not wanted, or does not pass the cost it is given.
fn climb(
    format: &Format,
    side: usize,
    rng: &mut Rng,
    budget: &Budget,
    mut cost: impl FnMut(&Case, u64) -> Option<u64>,
) -> Option<(u64, Case)> {
    let shape = exact_shape(format, side)?;
    let (longest, mut best) = (*step_limits(format, shape).end(), None::<(u64, Case)>);
    for _ in (0..CLIMBING_STEPS).take_while(|_| !budget.is_interrupted()) {
        let [here, there, wall] =
            [(); 3].map(|()| shape.place(rng.below(shape.cell_count())).cell());
        let maze = match &best {
            None => Maze::from_fn(shape.rows, shape.cols, here, there, |cell| cell == wall).ok(),
            Some((_, case)) => edited(&case.maze, rng.below(3), here),
        };
        let most = |maze: &Maze| longest.min(maze.open_count() - 1);
        if let Some(case) = maze.and_then(|maze| at_most(maze.clone(), most(&maze), true))
            && legal(format, &case).is_some()
            && let Some(nodes) = cost(&case, best.as_ref().map_or(0, |&(nodes, _)| nodes))
        {
            best = Some((nodes, case));
        }
    }
    best
}

/// Edit 0 moves the start to `cell`, 1 moves the door there, and any other opens or walls it up.
fn edited(maze: &Maze, edit: usize, cell: Cell) -> Option<Maze> {
    let (start, door, toggled) = match edit {
        0 => (cell, maze.door(), None),
        1 => (maze.start(), cell, None),
        _ => (maze.start(), maze.door(), Some(cell)),
    };
    let is_wall = |cell| maze.is_open(cell) == (Some(cell) == toggled);
    Maze::from_fn(maze.rows(), maze.cols(), start, door, is_wall).ok()
}

/// `problem` with an end moved, a cell opened or walled up, another time, or turned. Nothing if the
/// result is not legal, or the question is no yes or no about plain walls.
pub fn nudged(problem: &Problem, rng: &mut Rng) -> Option<Problem> {
    let (format, Case { maze, question }) = (problem.format(), problem.to_case()?);
    let (steps, longest) =
        (question.steps().unwrap_or(0), *step_limits(format, problem.shape()).end());
    // Backtracking is slowest with its ends near the corners.
    let mut along =
        |side: usize| if rng.chance(60) { rng.below(2) * (side - 1) } else { rng.below(side) };
    let place = Cell::new(along(maze.rows()), along(maze.cols()));
    let walls: Vec<Cell> = maze.cells().filter(|&cell| !maze.is_open(cell)).collect();
    let (changed, mut steps) = match rng.below(7) {
        edit @ 0..=2 => (edited(&maze, edit, place)?, steps),
        3 => (edited(&maze, 2, rng.pick(&walls)?)?, steps),
        4 => (maze.clone(), (steps + rng.below(5)).checked_sub(2)?),
        5 => (maze.clone(), steps + longest.saturating_sub(steps) / 2 * 2),
        _ => return turns(problem).nth(rng.below(8)),
    };
    // What makes the case slow may be its parity, so that is kept when an end moves.
    if changed.start().manhattan(changed.door()) % 2 != maze.start().manhattan(maze.door()) % 2 {
        steps = if steps < longest { steps + 1 } else { steps.saturating_sub(1) };
    }
    legal(format, &Case { maze: changed, question: question.kind().with_steps(steps) })
}
