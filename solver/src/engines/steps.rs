//! What each stage does in one round.
//!
//! A step first does what it builds on. In the automatic engine that has been done already, and
//! costs nothing.

use super::StageResult;
use super::bounding::Using;
use super::effort::Effort;
use super::long_paths::LongPaths;
use crate::{Answer, Meter, Metered};

/// An answer, and whose it is.
pub(super) enum Credit {
    Own(Answer),
    /// Something that the stage builds on has decided.
    Earlier(Answer),
}

impl Credit {
    pub fn answer(self) -> Answer {
        let (Self::Own(answer) | Self::Earlier(answer)) = self;
        answer
    }
}

type Credited = Metered<Credit>;

pub(super) type Step = fn(&mut LongPaths<'_>, &Effort, &mut Meter) -> Credited;

pub fn face_flips(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    match paths.grow(meter)? {
        Answer::Unknown => paths.anneal(effort.annealing_passes, meter).map(Credit::Own),
        answer => Ok(Credit::Own(answer)),
    }
}

pub fn block_sums(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    paths.sum_blocks(effort.exact_work, meter).map(Credit::Own)
}

pub fn price_bound(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    bound(paths, effort.cuts_for_the_bound, meter).map(Credit::Own)
}

pub fn windows(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    unless_decided(bound(paths, 0, meter)?, || paths.reroute(effort.window_work, meter))
}

pub fn priced_sweep(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    unless_decided(bound(paths, 0, meter)?, || paths.sweep(Using::FirstPrices, effort.beam, meter))
}

pub fn sweep_with_cuts(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    let is_near = paths.is_bound_nearer();
    let stages = if is_near { effort.cuts_near_the_bound } else { effort.cuts_for_a_sweep };
    unless_decided(bound(paths, stages, meter)?, || paths.sweep(Using::Cuts, effort.beam, meter))
}

pub fn dives(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    let (stages, work) = effort.dives;
    let earlier = bound(paths, effort.cuts_for_the_bound, meter)?;
    unless_decided(earlier, || paths.dive(stages, work, meter))
}

pub fn branching(paths: &mut LongPaths<'_>, effort: &Effort, meter: &mut Meter) -> Credited {
    let earlier = bound(paths, 0, meter)?;
    Ok(match paths.branch(effort.tree_root, effort.tree, meter)? {
        Answer::Unknown => Credit::Earlier(earlier),
        answer => Credit::Own(answer),
    })
}

fn bound(paths: &mut LongPaths<'_>, cut_stages: usize, meter: &mut Meter) -> StageResult {
    match paths.price(meter)? {
        Answer::Unknown if cut_stages > 0 => paths.add_cuts(cut_stages, meter),
        answer => Ok(answer),
    }
}

fn unless_decided(earlier: Answer, search: impl FnOnce() -> StageResult) -> Credited {
    match earlier {
        Answer::Unknown => search().map(Credit::Own),
        answer => Ok(Credit::Earlier(answer)),
    }
}
