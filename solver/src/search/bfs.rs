//! Breadth-first search with a byte for each cell, where a walker carries nothing and every move
//! costs 1. Many problems are like that, and this is quicker for them than the general search.

use mazeproof_problem::Place;

use super::labels::{Cost, Label};
use super::space::{Situation, StateSpace};
use super::terrain::{Effect, Terrain};
use crate::{Meter, Metered};

/// The mark of an open cell that has not been found. One that has holds the index of the move onto it.
const NEW: u8 = u8::MAX;

/// The moves, if this search suits `space`.
pub(super) fn deltas(space: &StateSpace) -> Option<&[u32]> {
    let is_plain = |terrain: &Terrain| {
        matches!(terrain.effect, Effect::Blocked | Effect::Nothing)
            && terrain.cost == 0
            && !terrain.offers_jump
    };
    match &space.steps[..] {
        [step]
            if step.cost == 1
                && step.deltas.len() < usize::from(NEW)
                && !space.counts_steps
                && space.moves_alike()
                && space.terrain.iter().all(is_plain) =>
        {
            Some(&step.deltas)
        }
        _ => None,
    }
}

/// The cheapest goal and its cost. Unless `labels` are empty, they get each cell's cost.
pub(super) fn run<L: Label>(
    space: &StateSpace,
    deltas: &[u32],
    labels: &mut [L],
    marks: &mut Vec<u8>,
    meter: &mut Meter,
) -> Metered<Option<(Situation, Cost)>> {
    // The loop over the moves is unrolled for the usual numbers of them.
    match *deltas {
        [a, b, c, d] => by_levels(space, [a, b, c, d], labels, marks, meter),
        [a, b, c, d, e, f] => by_levels(space, [a, b, c, d, e, f], labels, marks, meter),
        [a, b, c, d, e, f, g, h] => {
            by_levels(space, [a, b, c, d, e, f, g, h], labels, marks, meter)
        }
        _ => by_levels(space, deltas, labels, marks, meter),
    }
}

#[inline(never)]
fn by_levels<L: Label>(
    space: &StateSpace,
    deltas: impl AsRef<[u32]>,
    labels: &mut [L],
    marks: &mut Vec<u8>,
    meter: &mut Meter,
) -> Metered<Option<(Situation, Cost)>> {
    let (cells, deltas) = (&space.board.cells[..], deltas.as_ref());
    let mut fire = space.fire.as_ref().map(|it| it.kindled(&space.board));
    let mark_of = space.terrain.map(|it| if it.effect == Effect::Blocked { 0 } else { NEW });
    marks.extend(cells.iter().map(|&byte| mark_of[usize::from(byte)]));
    let mut due: Vec<u32> = space.starts().iter().map(|(start, _)| start.cell).collect();
    due.iter().for_each(|&cell| marks[cell as usize] = 0);
    let (mut next, mut count) = (Vec::new(), due.len());
    for cost in 0..=space.deadline {
        if count == 0 {
            break;
        }
        meter.scan(count * (1 + deltas.len()))?;
        let room = (count * deltas.len()).min(cells.len()) + 1;
        next.resize(room.max(next.len()), 0);
        fire.iter_mut().for_each(|fire| fire.spread_until(cost));
        let (marks, found) = (&mut marks[..], &mut next[..]);
        for &cell in &due[..std::mem::take(&mut count)] {
            if fire.as_ref().is_some_and(|fire| fire.has_reached(cell)) {
                continue;
            }
            if let Some(label) = labels.get_mut(cell as usize) {
                *label = L::of(cost);
            }
            if space.terrain[usize::from(cells[cell as usize])].is_goal {
                return Ok(Some((Situation { cell, state: 0 }, cost)));
            }
            // Written in any case and kept only if it is new, which needs no branch.
            for (index, &delta) in deltas.iter().enumerate() {
                let onto = cell.wrapping_add(delta);
                let mark = &mut marks[onto as usize];
                found[count] = onto;
                count += usize::from(*mark == NEW);
                *mark = std::hint::select_unpredictable(*mark == NEW, index as u8, *mark);
            }
        }
        std::mem::swap(&mut due, &mut next);
    }
    Ok(None)
}

/// The places on the way to `goal`.
pub(super) fn route(
    space: &StateSpace,
    deltas: &[u32],
    marks: &[u8],
    goal: u32,
    cost: Cost,
) -> Vec<Place> {
    let before =
        |&cell: &u32| Some(cell.wrapping_sub(*deltas.get(usize::from(marks[cell as usize]))?));
    let cells = std::iter::successors(Some(goal), before).take(cost as usize + 1);
    let mut route: Vec<Place> = cells.filter_map(|cell| space.board.place(cell)).collect();
    route.reverse();
    route
}
