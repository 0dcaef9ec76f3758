//! Aims the named numbers at where the answer changes: exactly enough, and one short.

use std::ops::RangeInclusive;

use mazeproof_solver::Steps;
use mazeproof_solver::problem::{Amount, Ask, Format, Legality, Problem, Rules, Shape};

use super::effort::{Gauge, MAX_EFFORT, effort};
use super::lengths::{CASES_PER_MAZE, aim_lengths};
use crate::rng::Rng;

/// A budget is tried no higher than makes this many states, since each try is a search.
const EFFORT_OF_A_TRY: u64 = 1 << 21;

fn length_or_deadline(rules: &Rules) -> Option<Amount> {
    match rules.ask {
        Ask::Exactly(length) => Some(length),
        Ask::Paths(length) => length,
        _ => rules.deadline,
    }
}

/// The deadline or the length, if the input gives it.
pub fn time(rules: &Rules) -> Option<Amount> {
    length_or_deadline(rules).filter(|time| time.number.is_some())
}

/// The values that the deadline or the length may have in a grid of `shape`; 0 if there is none.
pub fn step_limits(format: &Format, shape: Shape) -> RangeInclusive<Steps> {
    let Some(Amount { number, plus }) = length_or_deadline(format.rules()) else { return 0..=0 };
    let span = number.map_or(0..=0, |index| format.bounds().numbers[index].span.at(shape));
    let steps = |end: &u64| Steps::try_from(end.saturating_add_signed(plus)).unwrap_or(Steps::MAX);
    steps(span.start())..=steps(span.end())
}

/// The named numbers that are a budget or the fuse.
pub fn allowances(rules: &Rules) -> Vec<usize> {
    rules.budgets.iter().chain(&rules.fuse).filter_map(|amount| amount.number).collect()
}

/// Whether some named number changes answers.
pub fn has_aim(rules: &Rules) -> bool {
    rules.ask != Ask::Reference && (time(rules).is_some() || !allowances(rules).is_empty())
}

fn span(problem: &Problem, index: usize) -> RangeInclusive<u64> {
    problem.format().bounds().numbers[index].span.at(problem.shape())
}

/// `problem` with number `index` as near to `value` as its limits allow.
pub fn renumbered(problem: &Problem, index: usize, value: u64) -> Problem {
    let span = span(problem, index);
    problem.with_number(index, value.min(*span.end()).max(*span.start()))
}

/// `problem` with its [`time`] as near to `cost` as the limits allow.
pub fn with_time(problem: &Problem, cost: i64) -> Problem {
    match time(problem.format().rules()) {
        Some(Amount { number: Some(index), plus }) => {
            renumbered(problem, index, cost.saturating_sub(plus).max(0).unsigned_abs())
        }
        _ => problem.clone(),
    }
}

/// [`CASES_PER_MAZE`] legal cases with the grid of `problem`, which must be legal itself.
pub fn aim_numbers(rng: &mut Rng, problem: &Problem) -> Vec<Problem> {
    let format = problem.format();
    let aimed = match format.rules().ask {
        Ask::Exactly(_) | Ask::Paths(_) => aim_length(rng, problem),
        _ => aim_limits(rng, problem),
    };
    let is_fit = |it: &Problem| effort(it) <= MAX_EFFORT && format.violation(it).is_none();
    aimed.into_iter().map(|it| if is_fit(&it) { it } else { problem.clone() }).collect()
}

fn aim_length(rng: &mut Rng, problem: &Problem) -> [Problem; CASES_PER_MAZE] {
    if let Some(case) = problem.to_case() {
        let allowed = step_limits(problem.format(), problem.shape());
        let lengths = aim_lengths(rng, &case.maze, &allowed);
        return lengths.map(|length| with_time(problem, length.try_into().unwrap_or(i64::MAX)));
    }
    let rules = problem.format().rules();
    let shortest = Gauge::new(rules).cost(problem).unwrap_or(1);
    let open = problem.cells().iter().filter(|&&cell| Some(cell) != rules.wall()).count();
    let pairs = open.saturating_sub(shortest as usize + 1) / 2;
    let mut detour = || 2 * rng.below(pairs + 1) as i64;
    let (first, second) = (detour(), detour().min(detour()));
    let last = rng.pick(&[-1, 1, first + 1, 2 * pairs as i64, i64::MAX / 2]).unwrap_or(0);
    [first, second.max(2), 0, last].map(|extra| with_time(problem, shortest + extra))
}

fn aim_limits(rng: &mut Rng, problem: &Problem) -> [Problem; CASES_PER_MAZE] {
    let rules = problem.format().rules();
    let (gauge, has_deadline) = (Gauge::new(rules), time(rules).is_some());
    let timed = |problem: &Problem, slack: i64| match has_deadline.then(|| gauge.cost(problem)) {
        Some(Some(cost)) => with_time(problem, cost.saturating_add(slack)),
        _ => with_time(problem, i64::MAX),
    };
    let some_slack = 1 + rng.below(problem.cells().len()) as i64;
    let slack = rng.pick(&[1, some_slack, i64::MAX, i64::MAX]).unwrap_or(0);
    let Some(index) = rng.pick(&allowances(rules)) else {
        let last = rng.pick(&[0, 1, -2, -some_slack, i64::MIN]).unwrap_or(0);
        // Without a walk, the times lie where one would be expected.
        let cost = gauge.cost(problem).unwrap_or(some_slack);
        return [0, -1, slack, last].map(|slack| with_time(problem, cost.saturating_add(slack)));
    };
    let for_any_walk = (rules.ask == Ask::Reachable && !has_deadline) || rng.chance(40);
    let enough = least_enough(&gauge, problem, index, for_any_walk);
    let with = |value| renumbered(problem, index, value);
    let other = rng.pick(&[0, enough + 1, u64::MAX, problem.numbers()[index]]).unwrap_or(0);
    let exact = timed(&with(enough), 0);
    let short = renumbered(&exact, index, enough.saturating_sub(1));
    let last = match has_deadline {
        true => timed(&exact, -1),
        false => with(rng.below(enough as usize + 2) as u64),
    };
    [exact, short, timed(&with(other), slack), last]
}

/// The least value of number `index` that allows some walk, or else the best walk.
fn least_enough(gauge: &Gauge, problem: &Problem, index: usize, for_any_walk: bool) -> u64 {
    let (mut low, most) = span(problem, index).into_inner();
    let mut high = most.min(low.saturating_add(2 * problem.cells().len() as u64));
    while high > low + 1 && effort(&renumbered(problem, index, high)) > EFFORT_OF_A_TRY {
        high = low + (high - low) / 2;
    }
    let cost = |value| gauge.cost(&renumbered(problem, index, value));
    let Some(best) = cost(high) else { return high };
    while low < high {
        let middle = low + (high - low) / 2;
        if cost(middle).is_some_and(|cost| for_any_walk || cost == best) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    high
}
