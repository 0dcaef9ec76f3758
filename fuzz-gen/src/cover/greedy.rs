//! Picks, again and again, the candidate whose aspects are worth most given all earlier picks.

use std::collections::HashMap;

use super::aspect::{Aspect, Purpose};

/// The positions of at most `count` of `candidates`, each with the main reason why it was picked.
/// Of equals, the earlier one wins.
pub(super) fn pick(candidates: &[Vec<Aspect>], count: usize) -> Vec<(usize, Purpose)> {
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
        let Some(best) = (0..open.len()).rev().max_by_key(gain) else { break };
        let shown = std::mem::take(&mut open[best]);
        let Some(&reason) = shown.iter().max_by_key(|&&aspect| worth[aspect]) else { break };
        picks.push((best, aspects[reason].purpose()));
        shown.into_iter().for_each(|aspect| times[aspect] += 1);
    }
    picks
}
