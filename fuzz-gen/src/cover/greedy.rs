//! Picks, again and again, the candidate whose aspects are worth most given all earlier picks.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::aspect::{Aspect, Purpose};

/// The positions of at most `count` of `candidates`, each with the main reason why it was picked.
/// Of equals, the earlier one wins. `admits` may be costly, so it is asked only of each winner.
pub(super) fn pick(
    candidates: &[Vec<Aspect>],
    count: usize,
    mut admits: impl FnMut(usize) -> bool,
) -> Vec<(usize, Purpose)> {
    let (mut numbers, mut aspects) = (HashMap::new(), Vec::new());
    let mut number = |&aspect: &Aspect| {
        *numbers.entry(aspect).or_insert_with(|| {
            aspects.push(aspect);
            aspects.len() - 1
        })
    };
    let mut open: Vec<Vec<usize>> =
        candidates.iter().map(|shown| shown.iter().map(&mut number).collect()).collect();
    let mut times = vec![0; aspects.len()];
    let mut picks = Vec::new();
    while picks.len() < count {
        let worth: Vec<u64> =
            aspects.iter().zip(&times).map(|(aspect, &times)| aspect.worth(times)).collect();
        let gain = |index: &usize| open[*index].iter().map(|&aspect| worth[aspect]).sum::<u64>();
        let mut ranking: BinaryHeap<_> =
            (0..open.len()).map(|at| (gain(&at), Reverse(at))).collect();
        let mut winners = std::iter::from_fn(|| ranking.pop())
            .map(|(_, Reverse(at))| (at, std::mem::take(&mut open[at])));
        let Some((best, shown)) = winners.find(|(at, shown)| !shown.is_empty() && admits(*at))
        else {
            break;
        };
        let Some(&reason) = shown.iter().max_by_key(|&&aspect| worth[aspect]) else { break };
        picks.push((best, aspects[reason].purpose()));
        shown.into_iter().for_each(|aspect| times[aspect] += 1);
    }
    picks
}
