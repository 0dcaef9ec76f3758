//! Steers by feedback. A case is kept if either program gives a new output on it or runs its lines in
//! a new way, and the next cases are small changes of those that were kept.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::map_in_order;
use mazeproof_hard_cases::Mutator;
use mazeproof_judge::Program;
use mazeproof_problem::Problem;

use super::{Flow, Runner, or_stop};
use crate::program::covering::{Covering, Setting, run_briefly, source_of};
use crate::program::hunt::plan::is_quick;
use crate::program::hunt::trial::{Trial, estimate};
use crate::program::judging::Start;

const KIND: &str = "learnt";

const CASES_IN_A_GENERATION: usize = 32;
const MAX_CELLS: usize = 400;

/// Some programs print something new on nearly every case.
const MAX_OUTPUTS: usize = 100;

/// In the end so many of the cases are repeated up to the largest size, within this share of the work.
const MAX_TILED: usize = 8;
const SHARE_FOR_THE_TILED: f64 = 0.4;

/// What is known of how one program runs.
struct Observer<'a> {
    program: &'a Program,
    /// Without a source, only the outputs count.
    copy: Option<Covering>,
    outputs: HashSet<Vec<u8>>,
    /// Each line with how often it has run, as a power of two or 0.
    runs: HashSet<(usize, u64)>,
}

impl<'a> Observer<'a> {
    fn new(program: &'a Program) -> Result<Self> {
        let copy = source_of(program)
            .map(|source| Covering::build(program, &source, source.forcing_edits()));
        Ok(Self {
            program,
            copy: copy.transpose()?.flatten(),
            outputs: HashSet::new(),
            runs: HashSet::new(),
        })
    }

    fn is_new(&mut self, input: &str) -> Result<bool> {
        let known = self.outputs.len() + self.runs.len();
        let run = match &self.copy {
            Some(copy) => {
                let (run, coverage) = copy.cover(
                    Start::Warm,
                    Setting { fuel: u32::MAX.into(), ..Setting::default() },
                    input,
                )?;
                let count = |line| (line, coverage.lines.get(&line).copied().unwrap_or(0));
                self.runs.extend(copy.edits.iter().map(|edit| count(edit.runs_on)));
                run
            }
            None => run_briefly(self.program, Start::Warm, input)?,
        };
        self.outputs.extend((self.outputs.len() < MAX_OUTPUTS).then_some(run.stdout));
        Ok(self.outputs.len() + self.runs.len() > known)
    }
}

impl Runner<'_> {
    pub(in crate::program::hunt) fn learn(&mut self, work: Duration) -> Flow {
        if work.is_zero() {
            return Continue(());
        }
        let (judge, mutator) = (self.judge, Mutator::new(self.judge.format));
        let programs = [judge.program].into_iter().chain(judge.reference.map(|it| &it.program));
        let mut observers: Vec<Observer<'_>> =
            or_stop(map_in_order(programs, 2, Observer::new).into_iter().collect())?;
        let is_fit = |trial: &Trial| trial.cells() <= MAX_CELLS && is_quick(trial);
        let seeds = self.plan.families().take(CASES_IN_A_GENERATION).flat_map(|lot| lot().pop());
        let (mut generation, mut kept): (Vec<Trial>, Vec<Problem>) =
            (seeds.filter(is_fit).collect(), Vec::new());
        let mut left = work.mul_f64(1.0 - SHARE_FOR_THE_TILED);
        while !generation.is_empty() && !left.is_zero() {
            let runs = 2 * observers.len() as u32;
            left = left
                .saturating_sub(generation.chunks(1).map(|it| runs * estimate(judge, it)).sum());
            self.feed(&mut generation.clone(), true)?;
            let inputs: Vec<String> = generation
                .iter()
                .map(|it| judge.format.write(std::slice::from_ref(&it.problem)))
                .collect();
            let news = |observer: &mut Observer<'_>| {
                inputs.iter().map(|it| observer.is_new(it)).collect::<Result<Vec<bool>>>()
            };
            let news: Vec<Vec<bool>> =
                or_stop(map_in_order(observers.iter_mut(), 2, news).into_iter().collect())?;
            let new = generation
                .into_iter()
                .enumerate()
                .filter(|(place, _)| news.iter().any(|it| it[*place]));
            kept.extend(new.map(|(_, trial)| trial.problem));
            let children = (0..CASES_IN_A_GENERATION).filter_map(|_| {
                // The later a case was found, the rarer is what it shows.
                let parent =
                    kept.get(self.rng.below(kept.len()).max(self.rng.below(kept.len())))?;
                Trial::new(mutator.mutated(parent, &mut self.rng)?, KIND, judge.reference.is_some())
            });
            generation = children.filter(is_fit).collect();
        }
        self.try_tiled(&kept, &mutator, work.mul_f64(SHARE_FOR_THE_TILED))
    }

    /// A small pattern that fills the largest grid makes counts and sums far larger than a random maze does.
    fn try_tiled(&mut self, kept: &[Problem], mutator: &Mutator, mut left: Duration) -> Flow {
        let mut patterns: Vec<&Problem> = kept.iter().collect();
        self.rng.shuffle(&mut patterns);
        let changes =
            |it: &Problem| it.cells().windows(2).filter(|pair| pair[0] != pair[1]).count();
        patterns.sort_by_key(|it| std::cmp::Reverse(4 * changes(it) / it.cells().len()));
        for pattern in patterns.into_iter().take(MAX_TILED) {
            // The reference may have failed on the largest.
            let tiled = mutator.tiled(pattern, self.too_many_cells.isqrt() / 4 * 3, &mut self.rng);
            let trial = tiled.and_then(|it| Trial::new(it, KIND, self.judge.reference.is_some()));
            if let Some(trial) = trial.filter(|it| is_quick(it) && !left.is_zero()) {
                left = left.saturating_sub(trial.cost(self.judge));
                self.each_alone(&[trial])?;
            }
        }
        Continue(())
    }
}
