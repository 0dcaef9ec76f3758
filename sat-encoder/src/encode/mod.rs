//! Graph and query to CNF. Nothing is trimmed by distance, parity or reachability: whatever a
//! search would reason out, the solver has to derive inside its proof.

mod cycles;
mod degrees;
pub(crate) mod exact;
mod reach;
mod within;

use crate::{GaveUp, Graph, Query};
use exact::Brackets;
pub(crate) use exact::Exact;
use mazeproof_checker::{Cnf, Lit};
pub(crate) use reach::Reach;
pub(crate) use within::Within;

/// Up to here loading a formula costs as much as solving it. Larger graphs keep the formula that
/// `dimacs` writes, so that both meet their limits at the same size.
const MAX_VERTICES_FOR_COMPACT: usize = 64;

/// The meaning of a formula's variables.
pub(crate) enum Encoding {
    Exact(Exact),
    Within(Within),
    Reach(Reach),
}

impl Encoding {
    /// Fills `cnf` with a formula that serves `largest` and every smaller query of its kind.
    pub(crate) fn build(cnf: &mut Cnf, graph: &Graph, largest: Query) -> Result<Self, GaveUp> {
        Ok(match largest {
            Query::Exactly(length) => {
                Self::Exact(Exact::build(cnf, graph, length, exact::brackets(graph))?)
            }
            Query::Within(length) => Self::Within(Within::build(cnf, graph, length)?),
            Query::Reachable => Self::Reach(Reach::build(cnf, graph)?),
        })
    }

    /// A formula for `queries`, which are of one kind. It is never written out, and so need not be the
    /// one of any version.
    pub(crate) fn build_for_solving(
        cnf: &mut Cnf,
        graph: &Graph,
        queries: &[Query],
    ) -> Result<Self, GaveUp> {
        let largest =
            queries.iter().copied().max_by_key(|&it| length(it)).unwrap_or(Query::Reachable);
        if let Query::Exactly(_) = largest
            && graph.vertex_count() <= MAX_VERTICES_FOR_COMPACT
            && let Ok([Brackets::ByVertex(one), Brackets::ByVertex(other)]) =
                <[_; 2]>::try_from(exact::brackets(graph))
        {
            let lengths: Vec<usize> = queries.iter().copied().map(length).collect();
            return Ok(Self::Exact(Exact::build_compact(cnf, graph, &lengths, [one, other])?));
        }
        Self::build(cnf, graph, largest)
    }

    /// The literals that turn the formula into `query`.
    pub(crate) fn assumptions(&self, graph: &Graph, query: Query) -> Vec<Lit> {
        match self {
            Self::Exact(exact) => exact.assumptions(length(query)),
            Self::Within(within) => vec![within.reached(graph.goal(), length(query))],
            Self::Reach(reach) => vec![!reach.inside(graph.goal())],
        }
    }
}

pub(crate) fn length(query: Query) -> usize {
    match query {
        Query::Exactly(length) | Query::Within(length) => length,
        Query::Reachable => usize::MAX,
    }
}
