//! Tries the edits, the likeliest first, until one mends the program, and turns them into evidence.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;
use mazeproof_judge::instrument::{Edit, EditKind};

use super::race::{Candidate, Patch, race, rank};
use super::ranking::{Evidence, weight};
use super::sample::Sample;
use super::search::{Fix, MANY_CELLS, Repair, Search, WORK};
use crate::program::hunt::probes;
use crate::program::work::WorkBudget;

/// Of the edits that the switch cannot hold, and that no evidence speaks for.
const MAX_BLIND_BUILDS: usize = 2;

/// The lines of so many of the best patches have their less likely edits tried first.
const WARM_PATCHES: usize = 12;

const CASES_TO_SIFT_ON: usize = 600;
const MAX_FILES_TO_SIFT_ON: usize = 60;

/// Passing fewer cases than this is weak evidence for a line.
const FEWEST_CASES: usize = 30;

/// What the edits have shown.
#[derive(Default)]
pub(super) struct Repaired {
    pub(super) fix: Option<Fix>,
    pub(super) evidence: Vec<Evidence>,
    /// Whether some patch is right on all that it was tried on.
    pub(super) is_mended: bool,
    /// Whether some of the likelier edits were never tried.
    pub(super) has_stopped_short: bool,
}

impl Repaired {
    /// With what a search of the `focused` copy has shown. Each line keeps only its best patch.
    pub(super) fn with(self, focused: Self) -> Self {
        let mut evidence = focused.evidence;
        evidence.extend(self.evidence);
        evidence.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let mut seen = HashSet::new();
        evidence.retain(|it| seen.insert(it.line));
        let (fix, is_mended) = (self.fix.or(focused.fix), self.is_mended || focused.is_mended);
        Self { fix, evidence, is_mended, has_stopped_short: self.has_stopped_short && !is_mended }
    }
}

impl<'a> Repair<'a> {
    /// Tries each edit that the copy holds, and those others that some evidence speaks for.
    pub(super) fn search(self) -> Result<Search<'a>> {
        let (unranked, imperfect, perfect, cases, builds, hunts, fixed, has_stopped_short) =
            Default::default();
        let mut search = Search {
            repair: self,
            likely: Vec::new(),
            unbuilt: Vec::new(),
            beyond: Vec::new(),
            budgets: WORK.map(WorkBudget::new),
            unranked,
            imperfect,
            perfect,
            cases,
            builds,
            hunts,
            fixed,
            has_stopped_short,
        };
        search.run()?;
        Ok(search)
    }
}

impl Search<'_> {
    fn run(&mut self) -> Result<()> {
        let (repair, survey) = (self.repair, self.repair.survey);
        let repairs = survey.numbers(|kind| kind < EditKind::Forced);
        let (mut held, alone): (Vec<usize>, Vec<usize>) =
            repairs.into_iter().partition(|&it| survey.edit(it).is_held());
        // In C a table is out of the switch's reach, and each edit of it needs a build.
        let is_large = survey.failing[0].sample.cells() >= MANY_CELLS;
        let is_urgent = |edit: &Edit| match edit.kind {
            EditKind::Table => repair.has_odd_moves,
            EditKind::Widen | EditKind::Reduce => is_large,
            kind => kind == EditKind::Syntax,
        };
        let (urgent, alone): (Vec<usize>, Vec<usize>) =
            alone.into_iter().partition(|&it| is_urgent(survey.edit(it)));
        // A wider product is a smaller change than a wider variable, and needs no build.
        let (wider, urgent): (Vec<usize>, Vec<usize>) =
            urgent.into_iter().partition(|&it| survey.edit(it).kind == EditKind::Widen);
        self.build_each(&urgent)?;

        held.sort_by_key(|&it| (!is_urgent(survey.edit(it)), !repair.is_suspect(survey.edit(it))));
        let is_likely = |patch: &Patch| survey.edit(patch[0]).kind <= EditKind::DropGuard;
        let (likely, mut others): (Vec<Patch>, Vec<Patch>) =
            held.iter().map(|&it| vec![it]).partition(is_likely);
        self.round(likely.clone(), 0, 0)?;
        self.build_each(&wider)?;
        self.has_stopped_short = self.budgets[0].is_spent();
        let twins = repair.source.twins(&survey.copy.edits).into_iter();
        others.extend(
            twins.map(|places| places.into_iter().map(|place| place + 1).collect::<Patch>()),
        );
        // The budget may not reach them all, and the lines that edits have half mended are the best bet.
        let mut best: Vec<&Candidate> = self.imperfect.iter().chain(&self.unranked).collect();
        best.sort_by(|a, b| b.score().total_cmp(&a.score()));
        let warm: Vec<usize> =
            best.iter().take(WARM_PATCHES).map(|it| survey.edit(it.patch[0]).line).collect();
        others.sort_by_key(|patch| {
            let edit = survey.edit(patch[0]);
            (
                !repair.is_suspect(edit) && !warm.contains(&edit.line),
                edit.kind.max(EditKind::Stranger),
                patch.len(),
            )
        });
        self.round(others, 0, 0)?;
        (self.likely, self.unbuilt) = (likely, alone);
        self.rank(0)
    }

    /// What takes seconds and seldom helps.
    pub(super) fn try_the_last_resorts(&mut self) -> Result<()> {
        let (likely, unbuilt) =
            (std::mem::take(&mut self.likely), std::mem::take(&mut self.unbuilt));
        self.try_a_second_edit(likely)?;
        self.build_each(&unbuilt[..unbuilt.len().min(MAX_BLIND_BUILDS)])
    }

    /// With two faults, the best edit mends some cases, and another edit the rest. If none mends many,
    /// the failure may need both, and another failing case only one.
    fn try_a_second_edit(&mut self, likely: Vec<Patch>) -> Result<()> {
        let survey = self.repair.survey;
        let best = self
            .imperfect
            .iter()
            .max_by(|a, b| a.score().total_cmp(&b.score()).then(b.patch.cmp(&a.patch)));
        let start = best
            .filter(|it| it.score() >= 0.25)
            .and_then(|it| Some((it.patch.clone(), it.unmended?)));
        let smallest =
            (1..survey.failing.len()).min_by_key(|&place| survey.failing[place].sample.cells());
        let Some((first, place)) = start.or(smallest.map(|place| (Patch::new(), place))) else {
            return Ok(());
        };
        let fits = |second: &Patch| {
            first.iter().all(|&it| survey.edit(it).is_apart_from(survey.edit(second[0])))
        };
        let pairs = likely.into_iter().filter(fits).map(|second| [&first[..], &second].concat());
        self.round(pairs.collect(), place, 1)?;
        self.rank(place)
    }

    /// `first` is the failing case with which the races of the unranked patches began.
    fn rank(&mut self, first: usize) -> Result<()> {
        let how = (first, self.is_over());
        rank(self.repair.survey, &mut self.unranked, how, &self.budgets[2])?;
        self.imperfect.append(&mut self.unranked);
        Ok(())
    }

    /// Races `patches` from failing case number `first`, and follows up those that do perfectly.
    fn round(&mut self, patches: Vec<Patch>, first: usize, budget: usize) -> Result<()> {
        if self.is_over() {
            return Ok(());
        }
        let survey = self.repair.survey;
        let Some(case) = survey.failing.iter().chain(&self.beyond).nth(first) else {
            return Ok(());
        };
        let runners =
            race(survey, patches, (case, first), [&self.budgets[budget], &self.budgets[2]])?;
        let (perfect, imperfect): (Vec<_>, Vec<_>) =
            runners.into_iter().partition(Candidate::is_perfect);
        self.unranked.extend(imperfect);
        (self.perfect, self.cases) = (perfect, 0);
        self.perfect.sort_by_cached_key(|it| self.repair.likelihood(&it.patch));
        let files = probes::near(self.repair.failure).chain(self.repair.probes.iter().cloned());
        for file in files.take(MAX_FILES_TO_SIFT_ON) {
            if self.perfect.is_empty()
                || self.cases >= CASES_TO_SIFT_ON
                || self.budgets[3].is_spent()
            {
                break;
            }
            Sample::new(self.repair.judge, file)?
                .map_or(Ok(()), |sample| self.sift(sample, false))?;
        }
        self.see_through_disguised_drops()?;
        while !self.perfect.is_empty() {
            self.prefer_the_thrifty()?;
            let best = self.perfect[0].patch.clone();
            if self.try_out(&best)? {
                break;
            }
            if self.perfect.first().is_some_and(|it| it.patch == best) {
                self.demote(0, None);
            }
        }
        Ok(())
    }

    pub(super) fn outcome(self) -> Repaired {
        let (evidence, is_mended) = (self.evidence(), self.is_over());
        let fix = self.fixed.and_then(|(_, fix)| fix);
        Repaired {
            fix,
            evidence,
            is_mended,
            has_stopped_short: self.has_stopped_short && !is_mended,
        }
    }

    pub(super) fn evidence(&self) -> Vec<Evidence> {
        let repair = self.repair;
        let lines = |patch: &[usize]| {
            repair.edits(patch).into_iter().map(|edit| edit.line).collect::<Vec<_>>()
        };
        let edited = |patch: &[usize]| match lines(patch)[..] {
            [_] => "with one small edit here",
            _ => "with small edits here and elsewhere",
        };
        let mut evidence: Vec<Evidence> = Vec::new();
        // Each line has only its best patch.
        let mut add = |piece: Evidence| {
            evidence.extend((evidence.iter().all(|it| it.line != piece.line)).then_some(piece))
        };
        if let Some((patch, _)) = &self.fixed {
            let why = format!("{}, the program passes a fresh hunt", edited(patch));
            lines(patch)
                .into_iter()
                .for_each(|line| add(Evidence { line, weight: weight::FIX, why: why.clone() }));
        }
        for (rank, candidate) in self.perfect.iter().enumerate() {
            let cases = candidate.cases() + self.cases;
            let why = format!(
                "{}, the program is right on all {cases} cases tried",
                edited(&candidate.patch)
            );
            let weight = if rank == 0 && cases >= FEWEST_CASES {
                weight::BEST_EDIT
            } else {
                weight::PARTIAL_EDIT
            };
            lines(&candidate.patch)
                .into_iter()
                .for_each(|line| add(Evidence { line, weight, why: why.clone() }));
        }
        let mut partial: Vec<_> = self.imperfect.iter().filter(|it| it.patch.len() == 1).collect();
        partial.sort_by_cached_key(|it| {
            (Reverse((1e6 * it.score()) as u64), repair.likelihood(&it.patch))
        });
        for candidate in partial {
            add(candidate.evidence(lines(&candidate.patch)[0]));
        }
        evidence
    }
}
