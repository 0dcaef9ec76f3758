//! Answers queries, and believes the solver only as far as its evidence checks out.

use std::mem::discriminant;

use mazeproof_checker::{Cnf, ProofChecker, check_path, check_refuted_assumptions};

use crate::backend::Backend;
use crate::encode::{Encoding, length};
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
            let largest = alike.max_by_key(|&other| length(other)).unwrap_or(query);
            sessions.push((kind, Session::new(graph, largest, limits)));
            sessions.len() - 1
        });
        match &mut sessions[position].1 {
            Ok(session) => session.decide(query),
            // The formula for the largest query did not fit, but this one's own may.
            Err(reason) if queries.len() == 1 => Err(*reason),
            Err(_) => {
                Session::new(graph, query, limits).and_then(|mut session| session.decide(query))
            }
        }
        .unwrap_or_else(Verdict::Unknown)
    };
    let (mut verdicts, mut last_path) = (Vec::new(), None);
    for &query in queries {
        // A path that is in time for one deadline is often in time for the next.
        let is_in_time = |path: &&Vec<Vertex>| {
            matches!(query, Query::Within(_)) && check_path(graph, query, path).is_ok()
        };
        let reused = last_path.as_ref().filter(is_in_time).cloned();
        let verdict = reused.map_or_else(|| decide_one(query), Verdict::Path);
        if let (Query::Within(_), Verdict::Path(path)) = (query, &verdict) {
            last_path = Some(path.clone());
        }
        verdicts.push(verdict);
    }
    verdicts
}

/// One formula, with the solver and the checker that work on it.
struct Session<'a> {
    graph: &'a Graph,
    limits: &'a Limits,
    cnf: Cnf,
    encoding: Encoding,
    backend: Option<Backend>,
    /// Built at the first refutation.
    checker: Option<ProofChecker>,
}

impl<'a> Session<'a> {
    fn new(graph: &'a Graph, largest: Query, limits: &'a Limits) -> Result<Self, GaveUp> {
        limits.poll()?;
        let mut cnf = Cnf::new(limits.clauses);
        let encoding = Encoding::build_for_solving(&mut cnf, graph, largest)?;
        Ok(Self { graph, limits, cnf, encoding, backend: None, checker: None })
    }

    fn decide(&mut self, query: Query) -> Result<Verdict, GaveUp> {
        let graph = self.graph;
        let assumptions = self.encoding.assumptions(graph, query);
        // A solver that gives up is not put back, so the next query starts afresh.
        let mut backend =
            self.backend.take().map_or_else(|| Backend::load(&self.cnf, self.limits), Ok)?;
        let walked =
            |path: Vec<Vertex>| check_path(graph, query, &path).map(|()| Verdict::Path(path));
        let checked = match (backend.solve(&assumptions)?, &self.encoding) {
            (Some(model), Encoding::Exact(exact)) => walked(exact.path(graph, &model)),
            (Some(model), Encoding::Within(within)) => walked(within.path(graph, &model)),
            (Some(model), Encoding::Reach(reach)) => {
                let cut = reach.cut(graph, &model);
                check_cut(graph, &cut).map(|()| Verdict::Cut(cut))
            }
            (None, Encoding::Reach(reach)) => {
                walked(reach.path(graph, &ProofChecker::new(&self.cnf)))
            }
            (None, _) => {
                let checker = self.checker.get_or_insert_with(|| ProofChecker::new(&self.cnf));
                let (proof, poll) = (|| backend.take_proof(), || self.limits.poll());
                check_refuted_assumptions(checker, &assumptions, proof, poll)?
                    .map(|()| Verdict::Refuted)
            }
        };
        self.backend = Some(backend);
        Ok(checked.unwrap_or_else(Verdict::Rejected))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
            let mut session = Session {
                graph: &graph,
                limits: &limits,
                cnf,
                encoding,
                backend: None,
                checker: None,
            };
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
        let mut session = Session::new(&graph, Query::Exactly(5), &limits).unwrap();
        let mut tampered = session.cnf.clone();
        tampered.add([!session.encoding.assumptions(&graph, Query::Exactly(5))[0]]).unwrap();
        session.backend = Some(Backend::load(&tampered, &limits).unwrap());
        assert!(matches!(session.decide(Query::Exactly(5)), Ok(Verdict::Rejected(_))));
    }
}
