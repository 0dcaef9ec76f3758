//! Turns a wrong cut into a counterexample that can be shown: small, confirmed by checkers that
//! share nothing with the search that found it, and with its effect on the final answer.

use mazeproof_fuzz_gen::internal::Route;
use mazeproof_solver::engines::dfs;
use mazeproof_solver::rule_lang::Values;
use mazeproof_solver::rules::{BUILT_IN, Rule};
use mazeproof_solver::{Case, Steps, check_path};

use super::cut::first_firing;
use super::scope::{cells, has_table};
use super::shrink::shrink;
use super::{Breakdown, Cut, Doubt, Scope, Subject, Verdict, batch};
use crate::interrupt;
use crate::oracle::{self, Ruling};

/// For the counterexample's own answer, and for each other maze that is tried for a changed one.
const WORK_FOR_THE_ANSWER: u64 = 20_000_000;
const WORK_FOR_A_CANDIDATE: u64 = 20_000;
const MOST_CANDIDATES: usize = 500;

/// The oracle only seconds the path checker, so it gets little time. With its default limits it
/// can spend over 20 s on an open maze of 30 by 30.
const ORACLE_CLAUSES: usize = 300_000;
const ORACLE_PROOF_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Counterexample {
    pub(crate) route: Route,
    /// The rule fires at `route.path[step]`.
    pub(crate) step: Steps,
    pub(crate) values: Values,
    /// Whether it is certain that no maze of the range with fewer cells has a wrong cut.
    pub(crate) has_fewest_cells: bool,
    /// False if the oracle gave up. The path checker has always accepted the path.
    pub(crate) oracle_confirms: bool,
    /// Whether a search with the rule says no on this very maze. Nothing if it took too long.
    pub(crate) changes_answer: Option<bool>,
    /// A larger case on which it does, if it does not here.
    pub(crate) flipping_case: Option<Case>,
}

/// The verdict that `cut` supports.
pub(super) fn establish(subject: Subject<'_>, cut: Cut, scope: &Scope) -> Result<Verdict, Doubt> {
    let rule = subject.rule();
    let enumerated = subject.is_blind() && has_table(cut.route.size());
    let mut cut =
        if enumerated { cut } else { shrink(cut, rule, scope, |route| Cut::on(route, rule)) };
    let cell_count = cut.route.maze.cell_count();
    let mut flipping_case = None;
    match flipping_cut(&cut, rule, scope) {
        Some(other) if other.route.maze.cell_count() <= cell_count => cut = other,
        other => flipping_case = other.map(|other| other.route.case()),
    }
    let (case, fired) = (cut.route.case(), cut.inspect(|at| (rule.cuts(at), Values::of(at))));
    check_path(&case, &cut.route.path).map_err(|_| Doubt::Unconfirmed)?;
    let Some((true, values)) = fired else { return Err(Doubt::Unrepeatable) };
    let Cut { route, step } = cut;
    if let Some(expression) = subject.expression()
        && let Err(failure) = expression.evaluate(&values)
    {
        let walk = route.path[..=step].to_vec();
        return Ok(Verdict::Error(Box::new(Breakdown { failure, case, walk, values })));
    }
    let limits = oracle::limits().with_clauses(ORACLE_CLAUSES).with_proof_bytes(ORACLE_PROOF_BYTES);
    let oracle_confirms = match oracle::rule_on_one(&case, &limits) {
        Ruling::Yes(_) => true,
        Ruling::Unknown(_) => false,
        Ruling::No | Ruling::Rejected(_) => return Err(Doubt::Unconfirmed),
    };
    let has_fewest_cells = if subject.is_blind() {
        scope.sampled_sizes().iter().all(|&size| cells(size) >= cell_count)
    } else {
        cell_count <= batch::EXHAUSTIVE_CELLS
    };
    Ok(Verdict::Unsound(Box::new(Counterexample {
        has_fewest_cells,
        changes_answer: says_no(rule, &route, WORK_FOR_THE_ANSWER),
        route,
        step,
        values,
        oracle_confirms,
        flipping_case,
    })))
}

/// Whether a search with `rule` misses every path. The built-in rules only make it quicker.
fn says_no(rule: Rule<'_>, route: &Route, work: u64) -> Option<bool> {
    let (rules, budget) = ([&[rule], BUILT_IN].concat(), interrupt::budget().with_work_limit(work));
    dfs::search(&route.maze, route.steps(), &rules, &budget).answer.decided().map(|yes| !yes)
}

/// A cut that no other path survives: `cut` itself, its path with walls all around, or another.
fn flipping_cut(cut: &Cut, rule: Rule<'_>, scope: &Scope) -> Option<Cut> {
    let flipping = |route: Route| {
        let cut = Cut::on(route, rule)?;
        says_no(rule, &cut.route, WORK_FOR_A_CANDIDATE)?.then_some(cut)
    };
    let walled_in = Route::around(cut.route.size(), cut.route.path.clone(), |_| true);
    let others = batch::for_flips(scope, cut.route.maze.cell_count())
        .take_while(|_| !interrupt::requested())
        .flat_map(|batch| {
            let mut cut_routes = Vec::new();
            batch.for_each_path(scope, |maze, path| {
                if first_firing(&[rule], maze, path).is_some() {
                    cut_routes.push(Route { maze: maze.clone(), path: path.to_vec() });
                }
            });
            cut_routes
        });
    let candidates = [cut.route.clone()].into_iter().chain(walled_in).chain(others);
    let found = candidates.take(MOST_CANDIDATES).find_map(flipping)?;
    Some(if found.route == cut.route { found } else { shrink(found, rule, scope, flipping) })
}
