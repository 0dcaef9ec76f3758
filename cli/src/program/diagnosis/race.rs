//! Scores patches by the failing cases that they mend and the passing ones that they spoil. A patch
//! that mends only some still points at its line. The perfect ones run first, since one of them mostly
//! ends the search. The others are ranked later, and after each case the weakest drop out.

use std::collections::HashMap;

use anyhow::Result;

use super::ranking::{Evidence, weight};
use super::survey::{Observed, Survey};
use crate::program::covering::Setting;
use crate::program::work::WorkBudget;

/// The numbers of edits that are made together.
pub(super) type Patch = Vec<usize>;

/// Each has one failing case and two passing ones.
const ROUNDS: usize = 8;

/// The imperfect patches that go on after the first case, in all and for one line. Each further case
/// leaves two thirds of them, down to the second figure.
const RUNNERS: [usize; 2] = [90, 9];
const RUNNERS_OF_A_LINE: [usize; 2] = [9, 2];

/// Once the program is mended, the imperfect patches only choose the second and third lines. They get so
/// many cases, and are thinned as if they had had so many more.
const CASES_ONCE_MENDED: usize = 9;
const HEAD_START_OF_THINNING: i32 = 4;

/// Another wrong output is worth this much of a right one, and one with far fewer wrong words this much more.
const FOR_A_CHANGE: f64 = 0.25;
const FOR_COMING_NEAR: f64 = 0.6;

#[derive(Clone, Default)]
pub(super) struct Candidate {
    pub(super) patch: Patch,
    /// The failing cases that it was tried on, those that it mends, and those that it gets otherwise wrong.
    failing: usize,
    mended: usize,
    changed: usize,
    /// The sum over those of the share of wrong words that it puts right.
    nearer: f64,
    /// The passing cases that it was tried on, and those that it fails.
    passing: usize,
    spoilt: usize,
    /// The place of a failing case that it does not mend.
    pub(super) unmended: Option<usize>,
}

impl Candidate {
    pub(super) fn is_perfect(&self) -> bool {
        self.mended == self.failing && self.spoilt == 0
    }

    pub(super) fn cases(&self) -> usize {
        self.failing + self.passing
    }

    /// It has failed a case beyond the survey, which has this `place` if it is kept.
    pub(super) fn note_a_failure(&mut self, place: Option<usize>) {
        (self.failing, self.unmended) = (self.failing + 1, place);
    }

    /// From 0 to 1. Any edit changes something, so a change counts only as far as passing cases were spared.
    pub(super) fn score(&self) -> f64 {
        let spared = (self.passing - self.spoilt) as f64;
        let kept = (spared + 0.5) / (self.passing as f64 + 0.5);
        let changed =
            FOR_A_CHANGE * self.changed as f64 * (spared + 0.5) / (self.passing + 4) as f64;
        (self.mended as f64 + changed + FOR_COMING_NEAR * self.nearer) / (self.failing as f64 + 0.5)
            * kept.powi(2)
    }

    pub(super) fn evidence(&self, line: usize) -> Evidence {
        let Self { failing, mended, changed, passing, spoilt, .. } = self;
        let (does, count) =
            if *mended > 0 { ("mends", mended) } else { ("changes the output on", changed) };
        let why = format!(
            "an edit here {does} {count} of {failing} failing cases, and spoils {spoilt} of {passing} passing ones"
        );
        Evidence { line, weight: weight::PARTIAL_EDIT * self.score(), why }
    }
}

/// The cases that follow failing case `first`, each failing one with its place.
fn course(survey: &Survey, first: usize) -> impl Iterator<Item = (&Observed, Option<usize>)> {
    let mut others = (0..survey.failing.len()).filter(move |&place| place != first);
    let rounds = (0..ROUNDS).flat_map(move |round| {
        let passing = |place| survey.passing.get(place).map(|it| (it, None));
        let failing = others.next().map(|place| (&survey.failing[place], Some(place)));
        [passing(2 * round), failing, passing(2 * round + 1)]
    });
    rounds.flatten()
}

/// All `patches` are tried on `case`, whose place is `first`, which `budgets[0]` pays for. Each goes on
/// for as long as it is perfect.
pub(super) fn race(
    survey: &Survey,
    patches: Vec<Patch>,
    (case, first): (&Observed, usize),
    budgets: [&WorkBudget; 2],
) -> Result<Vec<Candidate>> {
    let mut runners: Vec<_> =
        patches.into_iter().map(|patch| Candidate { patch, ..Candidate::default() }).collect();
    try_on(survey, runners.iter_mut().collect(), case, Some(first), budgets[0])?;
    runners.retain(|it| it.mended + it.changed > 0);
    for (case, place) in course(survey, first) {
        let perfect = runners.iter_mut().filter(|it| it.is_perfect());
        try_on(survey, perfect.collect(), case, place, budgets[1])?;
    }
    Ok(runners)
}

/// Takes the best of the `runners` that fell out of such a race through the rest of it.
pub(super) fn rank(
    survey: &Survey,
    runners: &mut Vec<Candidate>,
    (first, is_mended): (usize, bool),
    budget: &WorkBudget,
) -> Result<()> {
    let (cases, head_start) =
        if is_mended { (CASES_ONCE_MENDED, HEAD_START_OF_THINNING) } else { (usize::MAX, 0) };
    for (done, (case, place)) in course(survey, first).take(cases).enumerate() {
        thin(survey, runners, done as i32 + head_start);
        let behind = runners.iter_mut().filter(|it| it.cases() <= 1 + done);
        try_on(survey, behind.collect(), case, place, budget)?;
    }
    Ok(())
}

/// `place` is that of a failing case.
fn try_on(
    survey: &Survey,
    runners: Vec<&mut Candidate>,
    case: &Observed,
    place: Option<usize>,
    budget: &WorkBudget,
) -> Result<()> {
    let matters =
        |it: &Candidate| it.patch.iter().any(|&number| case.runs(survey.edit(number).runs_on));
    let fuel = case.fuel();
    let settings: Vec<_> = runners
        .iter()
        .filter(|it| matters(it))
        .map(|it| Setting { patch: &it.patch, due: 0, fuel })
        .collect();
    let mut outputs = survey.outputs(&settings, &case.sample, budget)?.into_iter();
    for runner in runners {
        let output = if matters(runner) { outputs.next() } else { Some(case.printed.clone()) };
        let Some(output) = output else { break };
        let passes = case.sample.is_passed_by(output.as_deref());
        if place.is_some() {
            runner.failing += 1;
            runner.mended += usize::from(passes);
            if let Some(output) = output.filter(|it| !passes && case.differs_from(it)) {
                let before = case.printed.as_ref().map_or(1, |it| case.sample.wrong_words(it));
                runner.changed += 1;
                runner.nearer +=
                    before.saturating_sub(case.sample.wrong_words(&output)) as f64 / before as f64;
            }
            runner.unmended = runner.unmended.or(place.filter(|_| !passes));
        } else {
            runner.passing += 1;
            runner.spoilt += usize::from(!passes);
        }
    }
    Ok(())
}

fn thin(survey: &Survey, runners: &mut Vec<Candidate>, cases_done: i32) {
    let share = (2.0_f64 / 3.0).powi(cases_done);
    let [mut room, for_a_line] =
        [RUNNERS, RUNNERS_OF_A_LINE].map(|[most, least]| least.max((most as f64 * share) as usize));
    runners.sort_by(|a, b| b.score().total_cmp(&a.score()));
    let mut taken: HashMap<usize, usize> = HashMap::new();
    runners.retain(|runner| {
        let of_its_line = taken.entry(survey.edit(runner.patch[0]).line).or_default();
        let has_room = room > 0 && *of_its_line < for_a_line;
        *of_its_line += usize::from(has_room);
        room -= usize::from(has_room);
        has_room
    });
}
