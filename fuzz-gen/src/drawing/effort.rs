//! How hard a case is to answer, told without a clock, and how long its best walk is.

use mazeproof_solver::Budget;
use mazeproof_solver::problem::{
    Amount, Ask, End, Format, Kind, Problem, Promise, Rules, Shape, Value, solve_value,
};

/// No harder case is drawn. It is half of the engine's limit on states.
pub const MAX_EFFORT: u64 = 1 << 25;

/// About the states of a search, or the nodes of a count of paths.
pub fn effort(problem: &Problem) -> u64 {
    let (rules, cells) = (problem.format().rules(), problem.cells().len() as u64);
    match rules.ask {
        Ask::Reference => {
            return cells
                + problem.draft().queries.iter().flatten().map(|it| it.len() as u64).sum::<u64>();
        }
        Ask::Exactly(_) | Ask::Regions(_) => return cells,
        ask @ (Ask::Paths(_) | Ask::Longest) => {
            let length = if let Ask::Paths(length) = ask { length } else { None };
            let power = |base: u64, of: u64| base.saturating_pow(of.min(64) as u32);
            let by_length =
                length.map(|it| power(rules.moves.len() as u64, size(&it, problem.numbers())));
            let paths = power(2, loops(problem)).min(by_length.unwrap_or(u64::MAX));
            return paths.saturating_mul(cells).min(paths.saturating_mul(1000).max(cells));
        }
        _ => {}
    }
    let mut states = cells;
    if rules.has(Kind::Key) {
        let mut present = [false; 256];
        problem.cells().iter().for_each(|&cell| present[usize::from(cell)] = true);
        let is_present = |symbol: u8| present[usize::from(symbol)];
        let matters = |&key: &u8| {
            is_present(key)
                && (rules.visit.is_some() || rules.symbols(Kind::Lock { key }).any(is_present))
        };
        let keys = rules.symbols(Kind::Key).filter(matters).count();
        states = states.saturating_mul(2_u64.saturating_pow(keys as u32));
    }
    with_counters(states, rules, problem.shape(), problem.numbers())
}

/// The most cells of a grid that is not too hard with the lowest numbers and the fewest keys. Nothing if no grid of
/// `format` has more.
pub fn most_cells_to_search(format: &Format) -> Option<usize> {
    let (rules, bounds) = (format.rules(), format.bounds());
    if !rules.ask.is_about_walks() {
        return None;
    }
    let (shape, cells) = (bounds.largest(), bounds.most_cells() as u64);
    let lowest = Vec::from_iter(bounds.numbers.iter().map(|it| *it.span.at(shape).start()));
    let with_keys = cells.saturating_mul(2_u64.saturating_pow(fewest_keys(format)));
    let states = with_counters(with_keys, rules, shape, &lowest);
    (states > MAX_EFFORT).then(|| (MAX_EFFORT / states.div_ceil(cells)) as usize)
}

/// How many keys that matter the counts demand of the largest grid.
fn fewest_keys(format: &Format) -> u32 {
    let (rules, bounds) = (format.rules(), format.bounds());
    let fewest_of = |symbols: &[u8]| {
        let counts =
            bounds.counts.iter().filter(|it| it.symbols.iter().all(|it| symbols.contains(it)));
        counts.map(|it| *it.span.at(bounds.largest()).start()).max().unwrap_or(0)
    };
    let keys = Vec::from_iter(rules.symbols(Kind::Key));
    let is_in_order = format.promises().contains(&Promise::KeysInOrder);
    let matters = |key: u8| {
        is_in_order
            || rules.visit.is_some()
            || fewest_of(&Vec::from_iter(rules.symbols(Kind::Lock { key }))) > 0
    };
    let one_by_one = keys.iter().filter(|&&key| fewest_of(&[key]) > 0 && matters(key)).count();
    // Keys in order all differ.
    let together = if is_in_order { fewest_of(&keys).min(keys.len() as u64) } else { 0 };
    together.max(one_by_one as u64) as u32
}

/// `states`, times the values of the heading, the run, the fuse and the budgets.
fn with_counters(mut states: u64, rules: &Rules, shape: Shape, numbers: &[u64]) -> u64 {
    if rules.minds_turns() {
        let [fewest, most] = rules.straight.unwrap_or([0, 0]);
        let run = u64::from(if rules.limits_runs_in(shape) { most } else { fewest }) + 1;
        states = states.saturating_mul((rules.moves.len() as u64 + 1) * run);
    }
    // What no walk can use up needs no counter.
    let levels =
        rules.fuse.iter().chain(&rules.budgets).map(|it| size(it, numbers).saturating_add(1));
    for levels in levels {
        states = if levels / 4 > states { states } else { states.saturating_mul(levels) };
    }
    states
}

fn size(amount: &Amount, numbers: &[u64]) -> u64 {
    amount.of(numbers).max(0).unsigned_abs()
}

/// The independent cycles among the cells that the start can reach. There are at most 2 to that
/// power paths.
fn loops(problem: &Problem) -> u64 {
    let (rules, shape) = (problem.format().rules(), problem.shape());
    let is_open = |place| {
        problem.symbol(place).and_then(|it| rules.tile(it)).is_some_and(|it| it.kind != Kind::Wall)
    };
    let (mut seen, mut pending) = (vec![false; shape.cell_count()], problem.starts().to_vec());
    pending.iter().for_each(|&start| seen[shape.index(start)] = true);
    let (mut moves, mut cells) = (0_u64, 0);
    while let Some(place) = pending.pop() {
        cells += 1;
        let nexts = rules.moves.iter().filter_map(|step| shape.shifted(place, step.offset));
        for next in nexts.filter(|&next| is_open(next)) {
            moves += 1;
            if !std::mem::replace(&mut seen[shape.index(next)], true) {
                pending.push(next);
            }
        }
    }
    (moves / 2 + 1).saturating_sub(cells)
}

/// Measures how far the walker has to go, whatever the format asks: the least cost of a door, or
/// of the farthest cell where there is none.
#[derive(Clone)]
pub struct Gauge(pub(super) Rules);

impl Gauge {
    /// A deadline that the input gives is left out, since it can be aimed afterwards.
    pub fn new(rules: &Rules) -> Self {
        let mut rules = rules.clone();
        rules.ask = match (rules.ask, rules.door) {
            (Ask::Fill, _) => Ask::Fill,
            (_, End::Absent) => Ask::Farthest,
            _ => Ask::Least,
        };
        rules.add = 0;
        rules.deadline.take_if(|deadline| deadline.number.is_some());
        Self(rules)
    }

    /// Nothing if there is no walk, or too many states to look for one.
    pub fn cost(&self, problem: &Problem) -> Option<i64> {
        let counts_paths = problem.format().rules().ask.tries_every_path();
        if !counts_paths && effort(problem) > MAX_EFFORT {
            return None;
        }
        match solve_value(&self.0, problem, &Budget::unlimited()) {
            Ok(Value::Number(cost)) => Some(cost),
            _ => None,
        }
    }
}
