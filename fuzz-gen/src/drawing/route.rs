//! Ways between a canvas's main ends: the one that crosses the fewest walls, and winding ones.

use std::collections::VecDeque;

use mazeproof_solver::problem::{Draft, End, Kind, Offset, Place, Rules};

use super::canvas::Canvas;
use crate::rng::Rng;

const UNREACHED: u32 = u32::MAX;

/// The cells between the start and the door. Only walls and the ordinary moves count.
pub(crate) fn route(canvas: &Canvas<'_>) -> Vec<usize> {
    let (draft, rules) = (&canvas.draft, canvas.palette.rules());
    if rules.start == End::Absent || rules.door == End::Absent {
        return Vec::new();
    }
    let (shape, offsets) = (draft.shape, ordinary_moves(rules));
    let (start, door) = (shape.index(draft.start), shape.index(draft.door));
    let mut parents = vec![UNREACHED; draft.cells.len()];
    parents[start] = start as u32;
    // Walls wait until all the floor before them is used up.
    let (mut open, mut walled) = (VecDeque::from([start]), VecDeque::new());
    while parents[door] == UNREACHED {
        if open.is_empty() {
            std::mem::swap(&mut open, &mut walled);
        }
        let Some(from) = open.pop_front() else { return Vec::new() };
        let place = shape.place(from);
        for next in offsets.iter().filter_map(|&offset| shape.shifted(place, offset)) {
            let next = shape.index(next);
            if parents[next] == UNREACHED && (next == door || !canvas.is_margin(next)) {
                parents[next] = from as u32;
                let is_wall = canvas.palette.obstacles.contains(&draft.cells[next]);
                if is_wall { &mut walled } else { &mut open }.push_back(next);
            }
        }
    }
    let back = std::iter::successors(Some(door), |&cell| Some(parents[cell] as usize));
    let mut cells: Vec<usize> = back.take_while(|&cell| cell != start).skip(1).collect();
    cells.reverse();
    cells
}

/// A long way from the start to the door, both included. The door moves to its end if it can.
pub(super) fn wander_to_the_door(canvas: &mut Canvas<'_>, rng: &mut Rng) -> Option<Vec<usize>> {
    let Draft { shape, start, door, .. } = canvas.draft;
    let goal = matches!(canvas.palette.rules().door, End::Corner(_)).then(|| shape.index(door));
    let way = winding_way(canvas, start, goal, rng);
    let last = shape.place(*way.last().filter(|_| way.len() > 1)?);
    if canvas.palette.legal_place(Kind::Door, shape, last) != last {
        return None;
    }
    canvas.lift_ends();
    canvas.put_ends(canvas.draft.start, last);
    Some(way)
}

/// A branch of a random depth-first search: that to `goal`, or else the deepest.
pub(super) fn winding_way(
    canvas: &Canvas<'_>,
    start: Place,
    goal: Option<usize>,
    rng: &mut Rng,
) -> Vec<usize> {
    let met = Vec::from_iter(depth_first(canvas, start, rng));
    let end = match goal {
        Some(goal) => met.iter().position(|&(cell, _)| cell == goal),
        None => (0..met.len()).max_by_key(|&at| met[at].1),
    };
    // A cell's parent is the last before it that is less deep.
    let parent = |&at: &usize| met[..at].iter().rposition(|&(_, depth)| depth < met[at].1);
    let mut way =
        Vec::from_iter(std::iter::successors(end.or(Some(0)), parent).map(|at| met[at].0));
    way.reverse();
    way
}

/// The open cells as a random depth-first search meets them, each with its depth.
pub(super) fn depth_first<'a>(
    canvas: &Canvas<'_>,
    start: Place,
    rng: &'a mut Rng,
) -> impl Iterator<Item = (usize, usize)> + use<'a> {
    let (shape, mut offsets) = (canvas.draft.shape, ordinary_moves(canvas.palette.rules()));
    let is_open = |&symbol: &u8| {
        matches!(canvas.palette.kind(symbol), Kind::Floor | Kind::Door | Kind::Other)
    };
    let mut is_new: Vec<bool> = canvas.draft.cells.iter().map(is_open).collect();
    is_new[shape.index(start)] = false;
    let mut branch = vec![start];
    let rest = std::iter::from_fn(move || {
        loop {
            let place = *branch.last()?;
            rng.shuffle(&mut offsets);
            let mut nexts = offsets.iter().filter_map(|&it| shape.shifted(place, it));
            if let Some(next) = nexts.find(|&it| is_new[shape.index(it)]) {
                is_new[shape.index(next)] = false;
                branch.push(next);
                return Some((shape.index(next), branch.len() - 1));
            }
            branch.pop();
        }
    });
    [(shape.index(start), 0)].into_iter().chain(rest)
}

/// Turns the walls among `cells` into floor.
pub fn dig(canvas: &mut Canvas<'_>, cells: &[usize]) {
    for &cell in cells {
        if canvas.palette.is_wall(canvas.draft.cells[cell]) {
            canvas.draft.cells[cell] = canvas.palette.floor;
        }
    }
}

/// Opens a route from the start to the door, and gives its cells.
pub fn dig_route(canvas: &mut Canvas<'_>) -> Vec<usize> {
    let route = route(canvas);
    dig(canvas, &route);
    route
}

/// The cheapest of the moves that spend nothing.
fn ordinary_moves(rules: &Rules) -> Vec<Offset> {
    let prices = rules.moves.iter().map(|step| (step.spends.is_some(), step.cost));
    let least = prices.clone().min();
    let cheapest = rules.moves.iter().zip(prices).filter(|&(_, price)| Some(price) == least);
    cheapest.map(|(step, _)| step.offset).collect()
}
