//! Cases whose answer is yes, and whose path a DFS finds late, yet well within the time limit. A
//! program that gives up after a million calls says no.

use std::ops::RangeInclusive;

use mazeproof_solver::{Budget, Case};

use super::backtracking::{MoveOrder, Pruning};
use super::search::{answer, climb};
use crate::dice::Dice;
use crate::plain::Plain;

/// Turning and reflecting a maze makes each order of moves into one of these.
const KINDS_OF_ORDER: [MoveOrder; 3] = [[0, 1, 2, 3], [0, 2, 1, 3], [0, 2, 3, 1]];

const LATE: u64 = 1_100_000;
const NODES_TO_FIND_ONE: u64 = 60_000_000;
const CLIMBS: usize = 60;
const PROBES: u64 = 200;

/// A larger open maze has more paths than any file may.
const LONGEST_SIDE: usize = 6;

const STREAM: u64 = (1 << 63) + 3;

/// One for each kind of order, with a whole search tree of about `most_nodes` or fewer.
pub(crate) fn late_paths(plain: &Plain, seed: u64, most_nodes: u64, budget: &Budget) -> Vec<Case> {
    let mut limits = plain.limits.clone();
    let shortened = |sides: &RangeInclusive<usize>| {
        *sides.start()..=LONGEST_SIDE.clamp(*sides.start(), *sides.end())
    };
    (limits.rows, limits.cols) = (shortened(&limits.rows), shortened(&limits.cols));
    let mut dice = Dice::new(seed, STREAM);
    let latest = |order: MoveOrder| {
        // A tree that is too large scores below this, and the better the smaller it is.
        const FITS: u64 = 1 << 20;
        let (mut nodes_left, mut best) = (NODES_TO_FIND_ONE, None::<(u64, Case)>);
        for _ in 0..CLIMBS {
            let found = climb(&limits, &mut dice, budget, |case, to_beat| {
                if nodes_left == 0 || to_beat >= FITS + LATE || answer(case) != Some(true) {
                    return None;
                }
                let probes = &mut Dice::new(seed, STREAM + 1);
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
        best.filter(|&(score, _)| score > FITS + LATE / 20).map(|(_, case)| case)
    };
    KINDS_OF_ORDER.into_iter().filter_map(latest).collect()
}
