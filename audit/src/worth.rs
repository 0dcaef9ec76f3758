//! What each rule saves a depth-first search, in nodes, on one seeded workload.
//!
//! Every search has the same cap and the same order of moves, and a rule that cuts no path only
//! removes nodes, so the counts can be subtracted from each other.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use mazeproof_fuzz_gen::{CASES_PER_MAZE, in_order};
use mazeproof_solver::engines::dfs;
use mazeproof_solver::rules::{BUILT_IN, LayoutRule, LayoutState, Rule};
use mazeproof_solver::{Budget, Case};

use super::{Audit, AuditedRule, Subject, Workload, Worth};

/// Mazes in the workload. A range with larger mazes than 6 by 6 gets fewer, in proportion.
const MAX_MAZES: usize = 250;
const FEWEST_MAZES: usize = 3;

/// Without a cap, a few open mazes would be the whole workload.
const WORK_PER_SEARCH: u64 = 20_000;

/// Fills in the worth of each rule that stands. Nothing if none does, or after an interruption.
pub(crate) fn measure(
    audit: &Audit<'_>,
    subjects: &[Subject<'_>],
    outcomes: &mut [AuditedRule],
) -> Option<Workload> {
    let places: Vec<usize> =
        (0..outcomes.len()).filter(|&at| outcomes[at].verdict.stands()).collect();
    let rules: Vec<Rule<'_>> = places.iter().map(|&place| subjects[place].rule()).collect();
    if rules.is_empty() {
        return None;
    }
    let mazes = (MAX_MAZES * 36 / audit.scope.most_cells()).clamp(FEWEST_MAZES, MAX_MAZES);
    audit.progress.begin("cases measured", Some((mazes * CASES_PER_MAZE) as u64));
    let measure_case = |case: &Case| Tally::of_case(case, &rules, audit.scope.budget);
    let measure_maze = |number| audit.scope.generated(number).iter().map(measure_case).collect();
    let mut total = Tally::new(&rules);
    let numbers = (0..mazes as u64).take_while(|_| !audit.scope.budget.is_interrupted());
    let _: ControlFlow<()> = in_order(numbers, audit.jobs, measure_maze, |tallies: Vec<Tally>| {
        audit.progress.advance(tallies.len() as u64);
        tallies.iter().for_each(|tally| total.add(tally));
        ControlFlow::Continue(())
    });
    if audit.scope.budget.is_interrupted() {
        return None;
    }
    for (&place, mut worth) in places.iter().zip(total.worths) {
        worth.covered_by.iter_mut().for_each(|other| *other = places[*other]);
        outcomes[place].worth = Some(worth);
    }
    Some(total.workload)
}

struct Tally {
    workload: Workload,
    /// Here rules are numbered by their places among those measured.
    worths: Vec<Worth>,
}

impl Tally {
    fn new(rules: &[Rule<'_>]) -> Self {
        let others = |own| (0..rules.len()).filter(|&other| other != own).collect();
        let worth = |own| Worth { covered_by: others(own), ..Worth::default() };
        Self { workload: Workload::default(), worths: (0..rules.len()).map(worth).collect() }
    }

    fn of_case(Case { maze, question }: &Case, rules: &[Rule<'_>], budget: Budget) -> Self {
        let (steps, budget) =
            (question.steps().unwrap_or(0), budget.with_work_limit(WORK_PER_SEARCH));
        let watcher = Watcher { rules, seen: Mutex::new((Self::new(rules).worths, Vec::new())) };
        let plain = dfs::search(maze, steps, &[Rule::Layout(&watcher)], &budget);
        let (mut worths, _) = watcher.seen.into_inner().unwrap_or_else(PoisonError::into_inner);
        let nodes = |rules: &[Rule<'_>]| match rules {
            [] => plain.nodes,
            _ => dfs::search(maze, steps, rules, &budget).nodes,
        };
        let (with_all, with_built_in) = (nodes(rules), nodes(BUILT_IN));
        for (own, worth) in worths.iter_mut().enumerate() {
            let others = [&rules[..own], &rules[own + 1..]].concat();
            let alone = if others.is_empty() { with_all } else { nodes(&[rules[own]]) };
            worth.saves = plain.nodes.saturating_sub(alone);
            worth.adds = nodes(&others).saturating_sub(with_all);
            worth.adds_to_built_in =
                with_built_in.saturating_sub(nodes(&[BUILT_IN, &[rules[own]]].concat()));
        }
        let capped = plain.answer.decided().is_none().into();
        Self { workload: Workload { cases: 1, nodes: plain.nodes, capped }, worths }
    }

    fn add(&mut self, other: &Self) {
        self.workload.cases += other.workload.cases;
        self.workload.nodes += other.workload.nodes;
        self.workload.capped += other.workload.capped;
        for (sum, part) in self.worths.iter_mut().zip(&other.worths) {
            sum.fires += part.fires;
            sum.fires_alone += part.fires_alone;
            sum.saves += part.saves;
            sum.adds += part.adds;
            sum.adds_to_built_in += part.adds_to_built_in;
            sum.covered_by.retain(|rule| part.covered_by.contains(rule));
        }
    }
}

/// A rule that never cuts, and counts where the others would.
struct Watcher<'a> {
    rules: &'a [Rule<'a>],
    /// The counts, and room for the rules that fire at one state.
    seen: Mutex<(Vec<Worth>, Vec<usize>)>,
}

impl LayoutRule for Watcher<'_> {
    fn name(&self) -> &str {
        "watcher"
    }

    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        let (worths, firing) = &mut *self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        firing.clear();
        firing.extend((0..self.rules.len()).filter(|&number| self.rules[number].cuts(state)));
        for &number in firing.iter() {
            worths[number].fires += 1;
            worths[number].fires_alone += u64::from(firing.len() == 1);
            worths[number].covered_by.retain(|other| firing.contains(other));
        }
        false
    }
}
