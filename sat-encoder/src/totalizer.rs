//! Unary counters. Output `k`, counted from 1, is true exactly when at least `k` inputs are.

use mazeproof_checker::{Cnf, Lit};

use crate::GaveUp;

/// The outputs of a counter. Past the last one the count is false, unless the counter was cut off
/// at `cap`, and then nothing above `cap` is ever asked.
pub(crate) type Counter = Vec<Lit>;

/// For each `k` from 1, a literal that is true exactly when at least `k` of `inputs` are.
pub fn count(cnf: &mut Cnf, inputs: &[Lit]) -> Result<Vec<Lit>, GaveUp> {
    sum(cnf, &inputs.iter().map(|&input| vec![input]).collect::<Vec<_>>(), usize::MAX)
}

/// Adds `counters` up in a balanced tree, keeping at most `cap` outputs.
pub(crate) fn sum(cnf: &mut Cnf, counters: &[Counter], cap: usize) -> Result<Counter, GaveUp> {
    match counters {
        [] => Ok(Counter::new()),
        [only] => Ok(only.clone()),
        _ => {
            let [left, right] = halves(cnf, counters, cap)?;
            merge(cnf, [&left, &right], cap, None)
        }
    }
}

/// A sum that only tells whether it [`equals`] one of `counts`. For any other count it has too many models.
pub(crate) fn sum_for(
    cnf: &mut Cnf,
    counters: &[Counter],
    counts: &[usize],
) -> Result<Counter, GaveUp> {
    let cap = counts.iter().max().map_or(1, |most| most + 1);
    let [left, right] = halves(cnf, counters, cap)?;
    merge(cnf, [&left, &right], cap, Some(counts))
}

fn halves(cnf: &mut Cnf, counters: &[Counter], cap: usize) -> Result<[Counter; 2], GaveUp> {
    let (left, right) = counters.split_at(counters.len() / 2);
    Ok([sum(cnf, left, cap)?, sum(cnf, right, cap)?])
}

fn merge(
    cnf: &mut Cnf,
    [a, b]: [&[Lit]; 2],
    cap: usize,
    only_for: Option<&[usize]>,
) -> Result<Counter, GaveUp> {
    if a.is_empty() || b.is_empty() {
        return Ok([a, b].concat());
    }
    let total = cnf.fresh_many((a.len() + b.len()).min(cap))?;
    // "At least 0" is true and "more than all" is false, so both just drop out of their clauses.
    let at_least =
        |counter: &[Lit], k: usize| k.checked_sub(1).and_then(|index| counter.get(index).copied());
    let is_asked = |count| only_for.is_none_or(|counts| counts.contains(&count));
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            if let Some(reached) = at_least(&total, i + j)
                && is_asked(i + j - 1)
            {
                let parts = [at_least(a, i), at_least(b, j)].into_iter().flatten();
                cnf.add(parts.map(|lit| !lit).chain([reached]))?;
            }
            if let Some(passed) = at_least(&total, i + j + 1)
                && is_asked(i + j + 1)
            {
                let parts = [at_least(a, i + 1), at_least(b, j + 1)].into_iter().flatten();
                cnf.add(parts.chain([!passed]))?;
            }
        }
    }
    for pair in total.windows(2).filter(|_| only_for.is_none()) {
        cnf.add([!pair[1], pair[0]])?;
    }
    Ok(total)
}

/// The literals that make `counter` equal to `count`, which must be below its cap.
pub(crate) fn equals(counter: &[Lit], count: usize, never: Lit) -> impl Iterator<Item = Lit> {
    let reached = count.checked_sub(1).map(|index| counter.get(index).copied().unwrap_or(never));
    reached.into_iter().chain(counter.get(count).map(|&passed| !passed))
}
