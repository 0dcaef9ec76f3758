//! What a search for a repair is given, and what it has found so far.

use std::time::Duration;

use mazeproof_judge::instrument::{Edit, EditKind, Source};

use super::race::{Candidate, Patch};
use super::survey::{Observed, Survey};
use crate::program::hunt::trial::Trial;
use crate::program::hunt::{Failure, Plan};
use crate::program::judging::Judge;
use crate::program::work::WorkBudget;

/// If the smallest failure is this large, a number has most likely outgrown its room.
pub(super) const MANY_CELLS: usize = 400;

/// For trying the edits on the failure, for trying them again on another failing case or beside
/// another edit, for the races, and for the perfect patches on many more cases.
pub(super) const WORK: [Duration; 4] = [
    Duration::from_secs(5),
    Duration::from_secs(2),
    Duration::from_secs(3),
    Duration::from_secs(2),
];

/// A patch that has passed a hunt.
pub(crate) struct Fix {
    pub(crate) diff: String,
    pub(crate) seed: u64,
    pub(crate) cases: u64,
    /// Whether the hunt had the largest and slowest cases too.
    pub(crate) is_whole: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Repair<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) source: &'a Source,
    pub(super) survey: &'a Survey,
    pub(super) failure: &'a Failure,
    /// Other files to try the edits on.
    pub(super) probes: &'a [Vec<Trial>],
    /// Of the file, for the diff. Without one, no edit is hunted.
    pub(super) name: Option<&'a str>,
    /// For the hunts.
    pub(super) plan: &'a Plan<'a>,
    /// The lines that other evidence points at, whose edits go first.
    pub(super) suspects: &'a [usize],
    pub(super) has_odd_moves: bool,
}

pub(super) struct Search<'a> {
    pub(super) repair: Repair<'a>,
    /// For the last resorts: the likelier edits that the copy holds, and those that need a build each.
    pub(super) likely: Vec<Patch>,
    pub(super) unbuilt: Vec<usize>,
    /// Files beyond the survey that a patch has failed. Their places follow those of its failing cases.
    pub(super) beyond: Vec<Observed>,
    pub(super) budgets: [WorkBudget; 4],
    /// Those that have fallen out of a race, and wait for the rest of its cases.
    pub(super) unranked: Vec<Candidate>,
    pub(super) imperfect: Vec<Candidate>,
    /// The likeliest first.
    pub(super) perfect: Vec<Candidate>,
    /// The cases beyond the survey that those have passed.
    pub(super) cases: usize,
    pub(super) builds: usize,
    pub(super) hunts: usize,
    /// The patch that has passed a hunt. Its diff is missing if it cannot be written as text.
    pub(super) fixed: Option<(Patch, Option<Fix>)>,
    pub(super) has_stopped_short: bool,
}

impl Repair<'_> {
    pub(super) fn edits(&self, patch: &[usize]) -> Vec<&Edit> {
        patch.iter().map(|&number| self.survey.edit(number)).collect()
    }

    pub(super) fn is_suspect(&self, edit: &Edit) -> bool {
        self.suspects.contains(&edit.line)
    }

    /// The order in which patches that do equally well are believed. Dropping a guard also hides a slip
    /// in what it tests, so that does not speak for a suspect line.
    pub(super) fn likelihood(&self, patch: &[usize]) -> impl Ord + use<> {
        let edit = self.survey.edit(patch[0]);
        let is_suspect = self.is_suspect(edit);
        let mends_a_suspect =
            is_suspect && edit.kind <= EditKind::OffByOne && edit.kind != EditKind::DropTerm;
        (patch.len(), !mends_a_suspect, edit.kind, !is_suspect, patch[0])
    }
}

impl Search<'_> {
    pub(super) fn is_over(&self) -> bool {
        self.fixed.is_some() || !self.perfect.is_empty()
    }
}
