//! Answers queries, and believes the solver only as far as its evidence checks out.

use std::mem::discriminant;

use mazeproof_checker::{Cnf, Model, check_path};

use crate::encode::{Encoding, length};
use crate::prover::{Outcome, Prover};
use crate::{EvidenceError, GaveUp, Graph, Limits, Query, Vertex, check_cut};

/// An answer whose evidence has been checked, or the reason why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Yes: this path was walked on the graph.
    Path(Vec<Vertex>),
    /// No: the solver's refutation passed the unit-propagation checker.
    Refuted,
    /// No: this set is closed under moves, and holds the start but not the goal.
    Cut(Vec<Vertex>),
    /// A limit was reached.
    Unknown(GaveUp),
    /// The solver answered, but its evidence failed. That is a bug in the solver or in this crate.
    Rejected(EvidenceError),
}

/// A verdict for each query, in order. Queries of one kind share a formula and what the solver
/// learns about it, so asking them together is several times cheaper.
pub fn decide(graph: &Graph, queries: &[Query], limits: &Limits) -> Vec<Verdict> {
    let mut sessions = Vec::new();
    let mut decide_one = |query: Query| {
        let kind = discriminant(&query);
        let position = sessions.iter().position(|(other, _)| *other == kind).unwrap_or_else(|| {
            let alike = queries.iter().copied().filter(|other| discriminant(other) == kind);
            sessions.push((kind, Session::new(graph, &alike.collect::<Vec<_>>(), limits)));
            sessions.len() - 1
        });
        match &mut sessions[position].1 {
            Ok(session) => session.decide(query),
            // The formula for the largest query did not fit, but this one's own may.
            Err(reason) if queries.len() == 1 => Err(*reason),
            Err(_) => {
                Session::new(graph, &[query], limits).and_then(|mut session| session.decide(query))
            }
        }
        .unwrap_or_else(Verdict::Unknown)
    };
    // The solver begins from its last model, so it meets the fewest conflicts in this order.
    let mut ascending: Vec<_> = queries.iter().copied().enumerate().collect();
    ascending.sort_by_key(|&(_, query)| length(query));
    let (mut verdicts, mut last_path) = (vec![None; queries.len()], None);
    for (place, query) in ascending {
        // A path that is in time for one deadline is often in time for the next.
        let is_in_time = |path: &&Vec<Vertex>| {
            matches!(query, Query::Within(_)) && check_path(graph, query, path).is_ok()
        };
        let reused = last_path.as_ref().filter(is_in_time).cloned();
        let verdict = reused.map_or_else(|| decide_one(query), Verdict::Path);
        if let (Query::Within(_), Verdict::Path(path)) = (query, &verdict) {
            last_path = Some(path.clone());
        }
        verdicts[place] = Some(verdict);
    }
    verdicts.into_iter().flatten().collect()
}

/// One formula, and what its variables mean.
struct Session<'a> {
    graph: &'a Graph,
    encoding: Encoding,
    prover: Prover,
    /// What unit propagation gives, for a formula that needs no search.
    propagated: Option<Model>,
}

impl<'a> Session<'a> {
    fn new(graph: &'a Graph, queries: &[Query], limits: &Limits) -> Result<Self, GaveUp> {
        limits.poll()?;
        let mut cnf = Cnf::new(limits.clauses);
        let encoding = Encoding::build_for_solving(&mut cnf, graph, queries)?;
        Ok(Self { graph, encoding, prover: Prover::new(cnf, limits.clone()), propagated: None })
    }

    /// Only an exact length takes a search. Unit propagation settles the other formulas, and loading
    /// them into the solver would take five times as long.
    fn decide(&mut self, query: Query) -> Result<Verdict, GaveUp> {
        let (graph, Self { encoding, prover, propagated, .. }) = (self.graph, self);
        let assumptions = encoding.assumptions(graph, query);
        let walked =
            |path: Vec<Vertex>| check_path(graph, query, &path).map(|()| Verdict::Path(path));
        let checked = match encoding {
            Encoding::Exact(_) if prover.has_refuted(&assumptions) => Ok(Verdict::Refuted),
            Encoding::Exact(exact) => match prover.solve(&assumptions)? {
                Outcome::Model(model) => walked(exact.path(graph, &model)),
                Outcome::Refuted(_) => Ok(Verdict::Refuted),
                Outcome::Rejected(error) => Err(error),
            },
            Encoding::Within(within) => match prover.checker().refutes(assumptions) {
                true => Ok(Verdict::Refuted),
                false => {
                    let model =
                        propagated.get_or_insert_with(|| prover.checker().least_assignment());
                    walked(within.path(graph, model))
                }
            },
            Encoding::Reach(reach) => match prover.checker().refutes(assumptions) {
                true => walked(reach.path(graph, prover.checker())),
                false => {
                    let cut = reach.cut(graph, &prover.checker().least_assignment());
                    check_cut(graph, &cut).map(|()| Verdict::Cut(cut))
                }
            },
        };
        Ok(checked.unwrap_or_else(Verdict::Rejected))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::Backend;
    use crate::encode::exact::{Brackets, Exact};

    fn cube() -> Graph {
        let edges = (0..8).flat_map(|a| [1, 2, 4].map(|bit| (a, a | bit))).filter(|(a, b)| a != b);
        Graph::new(8, edges.collect(), 0, 7).unwrap()
    }

    #[test]
    fn any_bracketing_of_the_sum_gives_the_same_answers() {
        let (graph, limits) = (cube(), Limits::default());
        for brackets in [
            Brackets::Flat,
            Brackets::ByVertex(vec![6, 0, 5, 3]),
            Brackets::ByVertex(vec![1, 7, 2, 4]),
        ] {
            let mut cnf = Cnf::new(limits.clauses);
            let encoding =
                Encoding::Exact(Exact::build(&mut cnf, &graph, 13, vec![brackets]).unwrap());
            let prover = Prover::new(cnf, limits.clone());
            let mut session = Session { graph: &graph, encoding, prover, propagated: None };
            for length in 0..=13 {
                match session.decide(Query::Exactly(length)).unwrap() {
                    Verdict::Path(_) => assert!([3, 5, 7].contains(&length)),
                    other => assert!(other == Verdict::Refuted && ![3, 5, 7].contains(&length)),
                }
            }
        }
    }

    #[test]
    fn a_solver_that_wrongly_says_no_is_not_believed() {
        let (graph, limits) = (cube(), Limits::default());
        let mut session = Session::new(&graph, &[Query::Exactly(5)], &limits).unwrap();
        let mut tampered = Cnf::new(limits.clauses);
        Encoding::build_for_solving(&mut tampered, &graph, &[Query::Exactly(5)]).unwrap();
        tampered.add([!session.encoding.assumptions(&graph, Query::Exactly(5))[0]]).unwrap();
        session.prover.backend = Some(Backend::load(&tampered, &limits).unwrap());
        assert!(matches!(session.decide(Query::Exactly(5)), Ok(Verdict::Rejected(_))));
    }
}
