//! The small cases that a program fails and passes, each with the lines that it runs. All edits are
//! judged on these.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::{Rng, map_in_order};
use mazeproof_hard_cases::Mutator;
use mazeproof_judge::instrument::{Coverage, Edit, EditKind, Source, Vocabulary};
use mazeproof_judge::{JudgeVerdict, Program, Run};

use super::sample::Sample;
use crate::program::covering::{Covering, Setting, TIME_FOR_A_RUN, printed};
use crate::program::hunt::trial::Trial;
use crate::program::hunt::{Failure, Settings, probes};
use crate::program::judging::{Judge, Start};
use crate::program::work::WorkBudget;

const WORK_TO_SURVEY: Duration = Duration::from_millis(300);
const WORTH_A_BUILD: usize = 20;

const MAX_TURNS: usize = 200;
const ENOUGH_FAILING: usize = 10;
const ENOUGH_PASSING: usize = 24;

/// A case may have this many cells, or twice those of the failure.
const FEW_CELLS: usize = 100;

/// Runs for each thread between two looks at the budget.
const RUNS_FOR_A_THREAD: usize = 16;

/// An edit may take this many times the steps that the original does, and some more.
const FUEL_FACTOR: u64 = 20;
const MAX_FUEL: u64 = 50_000_000;

/// What the unedited copy does on one file.
#[derive(Clone)]
pub(super) struct Observed {
    pub(super) sample: Sample,
    /// Nothing if it did not end well.
    pub(super) printed: Option<String>,
    pub(super) coverage: Coverage,
}

pub(super) struct Survey {
    pub(super) copy: Covering,
    /// The failure that was reported, and then the most telling.
    pub(super) failing: Vec<Observed>,
    /// The most telling first.
    pub(super) passing: Vec<Observed>,
    jobs: usize,
}

impl Observed {
    pub(super) fn differs_from(&self, output: &str) -> bool {
        self.printed.as_ref().is_none_or(|own| !self.sample.says_the_same(own, output))
    }

    pub(super) fn runs(&self, line: usize) -> bool {
        self.coverage.lines.contains_key(&line)
    }

    /// For an edited program.
    pub(super) fn fuel(&self) -> u64 {
        let steps =
            self.coverage.fuel.unwrap_or_else(|| 2 * self.coverage.lines.values().sum::<u64>());
        let steps = if self.printed.is_some() { steps } else { 0 };
        steps.saturating_mul(FUEL_FACTOR).saturating_add(self.sample.least_fuel()).min(MAX_FUEL)
    }
}

/// Each right answer comes once before any comes again, or an edit that prints one answer to everything
/// would look good. Among equals, the case that runs most lines goes first.
fn sort_by_variety(cases: &mut [Observed]) {
    cases.sort_by_key(|it| std::cmp::Reverse(it.coverage.lines.len()));
    let answers: Vec<String> = cases.iter().map(|it| it.sample.answer()).collect();
    let mut places = 0..;
    cases.sort_by_cached_key(|_| {
        let place = places.next().unwrap_or(0);
        answers[..place].iter().filter(|&answer| *answer == answers[place]).count()
    });
}

/// A loop that the fuel does not reach runs until it is stopped.
fn charge(budget: &WorkBudget, sample: &Sample, run: &Run) {
    let has_hung = matches!(run.mishap(0), Some((JudgeVerdict::Tle, _)));
    budget.spend(if has_hung { TIME_FOR_A_RUN / 2 } else { sample.estimate }, run.cpu + run.idle);
}

impl Survey {
    /// Nothing if no copy builds, or if the copy does not fail as the original does.
    pub(super) fn new(
        judge: Judge<'_>,
        (source, edits): (&Source, Vec<Edit>),
        (failure, probes): (&Failure, &[Vec<Trial>]),
        settings: Settings,
    ) -> Result<Option<Self>> {
        let copy = Covering::build(judge.program, source, edits)?;
        let Some((copy, sample)) = copy.zip(Sample::of_a_failure(judge, failure)?) else {
            return Ok(None);
        };
        let mut survey =
            Self { copy, failing: Vec::new(), passing: Vec::new(), jobs: settings.jobs };
        // An endless loop would use up any fuel.
        let hangs = failure.judgement.verdict.is_an_overrun();
        let fuel = if hangs { FUEL_FACTOR * sample.least_fuel() } else { MAX_FUEL };
        let setting = Setting { fuel, ..Setting::default() };
        let (fresh, coverage) = survey.copy.cover(Start::Fresh, setting, &sample.input)?;
        if printed(&fresh).is_some()
            && printed(&survey.copy.run(setting, &sample.input)?) != printed(&fresh)
        {
            survey.copy.keep_cold();
        }
        survey.add(Observed { sample, printed: printed(&fresh), coverage });
        if survey.failing.is_empty() {
            return Ok(None);
        }
        survey.gather(judge, probes, &mut Rng::new(settings.seed, 1))?;
        sort_by_variety(&mut survey.failing[1..]);
        sort_by_variety(&mut survey.passing);
        Ok(Some(survey))
    }

    /// Takes a probe and a neighbour of a failing case in turn. A fault may be rare among the probes.
    fn gather(&mut self, judge: Judge<'_>, probes: &[Vec<Trial>], rng: &mut Rng) -> Result<()> {
        let (budget, mutator) = (WorkBudget::new(WORK_TO_SURVEY), Mutator::new(judge.format));
        let (first, fuel) = (&self.failing[0].sample, self.failing[0].fuel());
        let (most_cells, mut seen) =
            (FEW_CELLS.max(2 * first.cells()), HashSet::from([first.input.clone()]));
        // A program that hangs on one case will hang on many.
        let factor = if self.failing[0].printed.is_some() { FUEL_FACTOR } else { 2 };
        let is_large = first.estimate > WORK_TO_SURVEY / 20;
        let mut probes = probes.iter().flatten().filter(|it| it.cells() <= FEW_CELLS);
        for _ in 0..MAX_TURNS {
            let has_enough =
                self.failing.len() >= ENOUGH_FAILING && self.passing.len() >= ENOUGH_PASSING;
            if has_enough || budget.is_spent() {
                break;
            }
            let parent = self.failing[rng.below(self.failing.len())].sample.problems();
            let neighbour =
                (!is_large).then(|| probes::neighbour(judge, parent, &mutator, rng)).flatten();
            for file in neighbour.into_iter().chain(probes.next().map(|it| vec![it.clone()])) {
                let sample = Sample::new(judge, file)?;
                if let Some(sample) =
                    sample.filter(|it| it.cells() <= most_cells && seen.insert(it.input.clone()))
                {
                    let fuel = factor * (fuel + sample.least_fuel());
                    self.add(self.observe(sample, fuel, &budget)?);
                }
            }
        }
        Ok(())
    }

    /// Runs the unedited copy.
    pub(super) fn observe(
        &self,
        sample: Sample,
        fuel: u64,
        budget: &WorkBudget,
    ) -> Result<Observed> {
        let (run, coverage) =
            self.copy.cover(Start::Warm, Setting { fuel, ..Setting::default() }, &sample.input)?;
        charge(budget, &sample, &run);
        Ok(Observed { sample, printed: printed(&run), coverage })
    }

    fn add(&mut self, observed: Observed) {
        let passes = observed.sample.is_passed_by(observed.printed.as_deref());
        if passes { &mut self.passing } else { &mut self.failing }.push(observed);
    }

    /// The same cases with another copy, which holds the edits of `lines` that this one had no room for.
    /// Nothing if there are few.
    pub(super) fn focused(
        &self,
        program: &Program,
        (source, vocabulary): (&Source, &Vocabulary),
        lines: &[usize],
    ) -> Result<Option<Self>> {
        let known: HashSet<_> = self.copy.edits.iter().map(Edit::likeness).collect();
        let mut edits = source.edits(vocabulary, Some(lines));
        edits.retain(|edit| !known.contains(&edit.likeness()));
        let copy = (edits.len() >= WORTH_A_BUILD).then(|| Covering::build(program, source, edits));
        let with_the_cases = |copy| {
            let (failing, passing) = (self.failing.clone(), self.passing.clone());
            Self { copy, failing, passing, jobs: self.jobs }
        };
        Ok(copy.transpose()?.flatten().map(with_the_cases))
    }

    pub(super) fn edit(&self, number: usize) -> &Edit {
        &self.copy.edits[number - 1]
    }

    /// The numbers of the edits whose kind `suits`.
    pub(super) fn numbers(&self, suits: impl Fn(EditKind) -> bool) -> Vec<usize> {
        (1..=self.copy.edits.len()).filter(|&number| suits(self.edit(number).kind)).collect()
    }

    /// What the copy prints for `sample` under each setting, as far as `budget` reaches.
    pub(super) fn outputs(
        &self,
        settings: &[Setting<'_>],
        sample: &Sample,
        budget: &WorkBudget,
    ) -> Result<Vec<Option<String>>> {
        let (mut outputs, run) =
            (Vec::new(), |&setting: &Setting<'_>| self.copy.run(setting, &sample.input));
        let for_a_thread =
            if sample.estimate > WORK_TO_SURVEY / 20 { 1 } else { RUNS_FOR_A_THREAD };
        for wave in settings.chunks(for_a_thread * self.jobs).take_while(|_| !budget.is_spent()) {
            // Counted one by one, so that the number of threads changes nothing.
            for run in map_in_order(wave.iter(), self.jobs, run)
                .into_iter()
                .take_while(|_| !budget.is_spent())
            {
                let run = run?;
                outputs.push(printed(&run));
                charge(budget, sample, &run);
            }
        }
        Ok(outputs)
    }
}
