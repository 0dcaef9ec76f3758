//! Takes the plan's stages in turn: the floor, and then as much as the duration buys.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::in_order;
use mazeproof_hard_cases::Work;
use mazeproof_judge::Program;
use mazeproof_problem::Problem;

use super::demanding::{LEAST_WORK_OF_A_SLOW_CASE, with_its_search};
use super::plan::{Lot, Lots, Plan, is_quick};
use super::runner::{Flow, Runner};
use super::trial::Trial;
use super::{Coverage, DEFAULT_DURATION, HuntResult, Settings, TimeOuts};
use crate::program::judging::Judge;
use crate::program::work::COST_OF_A_RUN;

/// The floor has so many of the smallest cases and of the families, where a file holds many cases
/// and where it holds one.
const SMALLEST_IN_THE_FLOOR: [usize; 2] = [1500, 100];
const FAMILIES_IN_THE_FLOOR: [usize; 2] = [600, 100];

/// One case that only the cell count cuts, and one that only parity cuts.
const HOPELESS_IN_THE_FLOOR: usize = 2;

/// The share of the duration by which each stage ends. What one leaves goes to the next.
const FAMILIES_END: f64 = 0.45;
const COMBINATIONS_END: f64 = 0.60;
const SMALLEST_END: f64 = 0.68;
const EXTREMES_END: f64 = 0.80;
const SLOWEST_END: f64 = 0.92;

/// This comes on top.
const SHARE_TO_LEARN: f64 = 0.3;

/// A stage ends when so many of its cases have been too costly for what is left.
const MAX_MISFITS: usize = 8;

/// More threads would only prepare cases that the program never gets to.
const MAX_JOBS: usize = 4;

/// With another order of moves than the textbook's, an interpreter may need a whole search to find a
/// path. A case counts as slow if that would take longer than this.
const LONGEST_LATE_PATH: Duration = Duration::from_millis(200);

/// No more cases than this wait for the quick ones to be done.
const MAX_POSTPONED: usize = 20_000;

struct Hunt<'a> {
    runner: Runner<'a>,
    judge: Judge<'a>,
    plan: &'a Plan<'a>,
    /// The estimated cost of the cases beyond the floor.
    spent: Duration,
    /// Cases that are slow for a plain DFS. They would use up the share of their stage.
    postponed: Vec<Trial>,
}

pub(super) fn run(
    judge: Judge<'_>,
    plan: &Plan<'_>,
    replays: Vec<Vec<Problem>>,
    progress: &dyn Fn(&Coverage),
    result: &mut HuntResult,
) -> Result<()> {
    let runner = Runner::new(judge, plan, progress, result);
    let mut hunt = Hunt { runner, judge, plan, spent: Duration::ZERO, postponed: Vec::new() };
    let ended = hunt.all_stages(replays).break_value().unwrap_or(Ok(()));
    hunt.runner.finish();
    ended
}

/// The cases that are quick for `program`, and the others.
fn sorted(program: &Program, lot: Lot<'_>) -> (Vec<Trial>, Vec<Trial>) {
    let may_be_late = |trial: &Trial| {
        program.limits().is_time_guessed
            && Work::of_a_whole_tree(&trial.problem).time(program.limits().slowdown)
                > LONGEST_LATE_PATH
    };
    lot().into_iter().partition(|trial| is_quick(trial) && !may_be_late(trial))
}

impl Hunt<'_> {
    fn all_stages(&mut self, replays: Vec<Vec<Problem>>) -> Flow {
        let (judge, plan) = (self.judge, self.plan);
        self.runner.replay(replays.iter().filter_map(|problems| Trial::file(judge, problems)))?;
        let (mut smallest, mut families) = (plan.smallest(), plan.families());
        let kind = usize::from(plan.has_single_cases());

        self.first_of(&mut smallest, SMALLEST_IN_THE_FLOOR[kind])?;
        self.runner.feed(&mut plan.telling().to_vec(), true)?;
        self.runner.ladder()?;
        self.first_of(&mut families, FAMILIES_IN_THE_FLOOR[kind])?;
        let hopeless = plan.hopeless();
        let (hopeless, more_hopeless) =
            hopeless.split_at(HOPELESS_IN_THE_FLOOR.min(hopeless.len()));
        self.runner.each_alone(hopeless)?;
        self.runner.full_file()?;
        let (slowest, less_slow) = plan.slowest().split_at(plan.slowest().len().min(1));
        self.runner.each_alone(slowest)?;
        self.runner.each_alone(plan.greatest(judge))?;
        self.runner.leave_the_floor();

        self.runner.learn(self.work_to_learn())?;
        self.stage(Box::new(families.take(plan.family_lots())), FAMILIES_END)?;
        // Only native code gets through them all in a moment.
        let is_brief = plan.is_hurried && judge.program.limits().slowdown > 1;
        self.stage(plan.every_size_and_time(is_brief), COMBINATIONS_END)?;
        self.stage(smallest, SMALLEST_END)?;
        // The floor has had the like of the rest, which take seconds to draw or to find.
        if plan.is_hurried {
            return Continue(());
        }
        self.stage(plan.extremes(), EXTREMES_END)?;
        // Looking for these takes a while, which is wasted if not even one can be paid for.
        let cheapest = self.spent + LEAST_WORK_OF_A_SLOW_CASE.time(judge.program.limits().slowdown);
        let slow_yes = if cheapest <= plan.settings.duration { plan.slow_yes() } else { &[] };
        let slow = [slow_yes, more_hopeless, less_slow].concat();
        let slow = self.affordable(slow.into_iter(), SLOWEST_END, &mut 0);
        self.runner.each_alone(&slow)?;
        let postponed = std::mem::take(&mut self.postponed).into_iter().map(with_its_search);
        let mut postponed = self.affordable(postponed, 1.0, &mut 0);
        self.runner.feed(&mut postponed, true)?;
        self.runner.climb()
    }

    /// Feedback costs a build of each program. It pays at once where we know nothing of the rule, and
    /// otherwise only if the aimed cases get a whole default duration as well.
    fn work_to_learn(&self) -> Duration {
        let Settings { duration, time_outs, .. } = self.plan.settings;
        let for_the_aimed =
            if self.judge.reference.is_some() { Duration::ZERO } else { DEFAULT_DURATION };
        let share = if time_outs == TimeOuts::Shrunk { SHARE_TO_LEARN } else { 0.0 };
        duration.saturating_sub(for_the_aimed).mul_f64(share)
    }

    /// Runs lots until they have had `count` cases, whatever those cost.
    fn first_of(&mut self, lots: &mut Lots<'_>, count: usize) -> Flow {
        let (mut waiting, mut taken) = (Vec::new(), 0);
        for lot in lots.take(count) {
            let quick = self.postpone_the_slow(sorted(self.judge.program, lot));
            taken += quick.len();
            waiting.extend(quick);
            self.runner.feed(&mut waiting, false)?;
            if taken >= count {
                break;
            }
        }
        self.runner.feed(&mut waiting, true)
    }

    /// Runs lots until this share of the duration is spent.
    fn stage(&mut self, lots: Lots<'_>, end: f64) -> Flow {
        let (mut waiting, mut misfits) = (Vec::new(), 0);
        let program = self.judge.program;
        let make = |lot: Lot<'_>| sorted(program, lot);
        let stopped = in_order(lots, self.plan.settings.jobs.min(MAX_JOBS), make, |made| {
            let quick = self.postpone_the_slow(made);
            waiting.extend(self.affordable(quick.into_iter(), end, &mut misfits));
            match self.runner.feed(&mut waiting, false) {
                Continue(()) if misfits < MAX_MISFITS => Continue(()),
                flow => Break(flow),
            }
        });
        stopped.break_value().unwrap_or(Continue(()))?;
        self.runner.feed(&mut waiting, true)
    }

    fn postpone_the_slow(&mut self, (quick, slow): (Vec<Trial>, Vec<Trial>)) -> Vec<Trial> {
        let room = MAX_POSTPONED - self.postponed.len();
        self.postponed.extend(slow.into_iter().take(room));
        quick
    }

    /// Pays for those of `trials` that fit within this share of the duration.
    fn affordable(
        &mut self,
        mut trials: impl Iterator<Item = Trial>,
        end: f64,
        misfits: &mut usize,
    ) -> Vec<Trial> {
        let (end, mut taken) = (self.plan.settings.duration.mul_f64(end), Vec::new());
        let for_a_run = if self.runner.runs_each_case() { COST_OF_A_RUN } else { Duration::ZERO };
        while *misfits < MAX_MISFITS
            && let Some(trial) = trials.next()
        {
            let spent = self.spent + for_a_run + trial.cost(self.judge);
            if spent <= end {
                self.spent = spent;
                taken.push(trial);
            } else {
                *misfits += 1;
            }
        }
        taken
    }
}
