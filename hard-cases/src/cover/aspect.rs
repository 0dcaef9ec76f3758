//! What a test can be good for. A suite is chosen to show every aspect, and the important ones often.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use mazeproof_solver::Steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aspect {
    Kills(&'static str),
    /// Another way to write the same fault.
    KillsVariant(&'static str, usize),
    /// A fault's cousins often fail at other sizes only.
    KillsAtSize(&'static str, Scale),
    Family(&'static str, bool),
    /// Two measures of a case, by name, and whether there is a way.
    Trait(&'static str, [usize; 2], bool),
    /// The same for what lies at the format's limits.
    Extreme(&'static str, [usize; 2], bool),
    Boundary(Boundary, Scale),
}

/// A quarter of the pool's range of sizes, on a scale of side lengths.
pub(super) type Scale = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Boundary {
    Sealed,
    /// The time less the least cost.
    Slack(i64),
    Longest,
    AboveLongest(Steps),
    WrongParity,
    InGap,
    BesideGap,
}

/// Why a file is in a suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    Faults,
    Families,
    Boundaries,
    Gaps,
    Extremes,
}

impl Purpose {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Faults => "kills planted faults, at several sizes",
            Self::Families => "maze families and shapes, with both answers",
            Self::Boundaries => "times at and next to where the answer flips",
            Self::Gaps => "times in and beside gaps in the feasible lengths",
            Self::Extremes => "the statement's extremes: corners, sizes, times",
        }
    }
}

impl Aspect {
    /// What showing the aspect is worth once it has been shown `times` times.
    fn worth(self, times: u32) -> u64 {
        let (first, halvings): (u64, u32) = match self {
            Self::Kills(_) => (1 << 24, 2),
            Self::KillsVariant(..) => (1 << 22, 3),
            Self::KillsAtSize(..) => (1 << 19, 2),
            Self::Boundary(Boundary::InGap | Boundary::BesideGap, _) => (1 << 20, 1),
            Self::Extreme(..) | Self::Family(..) | Self::Boundary(..) => (1 << 20, 3),
            Self::Trait(..) => (1 << 19, 4),
        };
        first.checked_shr(halvings.saturating_mul(times)).unwrap_or(0)
    }

    fn purpose(self) -> Purpose {
        match self {
            Self::Kills(_) | Self::KillsVariant(..) | Self::KillsAtSize(..) => Purpose::Faults,
            Self::Family(..) | Self::Trait(..) => Purpose::Families,
            Self::Boundary(Boundary::InGap | Boundary::BesideGap, _) => Purpose::Gaps,
            Self::Boundary(..) => Purpose::Boundaries,
            Self::Extreme(..) => Purpose::Extremes,
        }
    }
}

/// Picks, again and again, the candidate whose aspects are worth most given all earlier picks.
///
/// The positions of at most `count` of `candidates`, each with the main reason why it was picked.
/// Of equals, the earlier one wins. `admits` may be costly, so it is asked only of each winner.
pub(super) fn pick_greedily(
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
