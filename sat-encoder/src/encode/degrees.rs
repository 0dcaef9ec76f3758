//! How many of a vertex's edges a path uses.

use mazeproof_checker::{Cnf, Lit};

use crate::totalizer::{Counter, count};
use crate::{GaveUp, Graph, Vertex};

pub(super) fn singly(edges: &[Lit]) -> Vec<Counter> {
    edges.iter().map(|&edge| vec![edge]).collect()
}

/// [`exactly_one`] for an end and [`none_or_two`] for any other vertex, with a counter of the edges.
///
/// The degree is said again on the counter's outputs, and those that are then false by a unit clause
/// are dropped. Without this, parity proofs take 100 times longer.
pub(super) fn degree(cnf: &mut Cnf, around: &[Lit], is_end: bool) -> Result<Counter, GaveUp> {
    if is_end {
        exactly_one(cnf, around)?;
    } else {
        none_or_two(cnf, around)?;
    }
    let mut counter = count(cnf, around)?;
    for excess in counter.split_off(counter.len().min(if is_end { 1 } else { 2 })) {
        cnf.add([!excess])?;
    }
    match counter[..] {
        [one] if is_end => cnf.add([one])?,
        [one, two] => cnf.add([!one, two])?,
        _ => {}
    }
    Ok(counter)
}

pub(super) fn exactly_one(cnf: &mut Cnf, around: &[Lit]) -> Result<(), GaveUp> {
    cnf.add(around.iter().copied())?;
    for (i, &a) in around.iter().enumerate() {
        for &b in &around[..i] {
            cnf.add([!a, !b])?;
        }
    }
    Ok(())
}

/// Gives a literal that is true if two are used.
pub(super) fn none_or_two(cnf: &mut Cnf, around: &[Lit]) -> Result<Lit, GaveUp> {
    let used = cnf.fresh()?;
    pair_up(cnf, around, Some(used))?;
    Ok(used)
}

/// The same, where that literal is given or is not wanted.
pub(super) fn pair_up(cnf: &mut Cnf, around: &[Lit], used: Option<Lit>) -> Result<(), GaveUp> {
    for (i, &a) in around.iter().enumerate() {
        if let Some(used) = used {
            cnf.add([!a, used])?;
        }
        cnf.add(around[..i].iter().chain(&around[i + 1..]).copied().chain([!used.unwrap_or(a)]))?;
        for (j, &b) in around[..i].iter().enumerate() {
            for &c in &around[..j] {
                cnf.add([!a, !b, !c])?;
            }
        }
    }
    Ok(())
}

/// A literal for each edge, with what [`none_or_two`] says of one edge or two put in already: a
/// vertex's only edge is `never` used, and its only two are used together.
pub(super) fn corridor_literals(
    cnf: &mut Cnf,
    graph: &Graph,
    never: Lit,
) -> Result<Vec<Lit>, GaveUp> {
    let mut literals: Vec<Option<Lit>> = vec![None; graph.edges().len()];
    // Gives `literal` to the last edge without one, at each vertex that has `usable` edges.
    let spread = |literals: &mut [Option<Lit>], mut from: Vertex, literal, usable| {
        while !graph.is_end(from) {
            let edges = || graph.around(from).filter(|&(_, edge)| literals[edge] != Some(never));
            let open = edges().find(|&(_, edge)| literals[edge].is_none());
            let Some((next, edge)) = open.filter(|_| edges().count() == usable) else { break };
            (literals[edge], from) = (Some(literal), next);
        }
    };
    graph.vertices().for_each(|vertex| spread(&mut literals, vertex, never, 1));
    for (edge, &(one, other)) in graph.edges().iter().enumerate() {
        if literals[edge].is_none() {
            let literal = *literals[edge].insert(cnf.fresh()?);
            spread(&mut literals, one, literal, 2);
            spread(&mut literals, other, literal, 2);
        }
    }
    Ok(literals.into_iter().flatten().collect())
}
