//! Formulas and refutations as text, for storing and for outside tools.

use mazeproof_checker::{Cnf, Lemmas, check_refutation, write_cnf};

use crate::backend::Backend;
use crate::encode::Encoding;
use crate::{EvidenceError, GaveUp, Graph, Limits, Query};

/// Builds the formula of one query, with its assumptions as unit clauses.
type Build = fn(&Graph, Query, &Limits) -> Result<Cnf, GaveUp>;

/// By version, from 1. A stored proof fits only the formula that it was made for, so a change to
/// any formula is a new entry here, and the old entries stay.
const ENCODERS: &[Build] = &[first_formula];

/// The version of the formulas that [`dimacs`] and [`drat`] write.
pub const ENCODING_VERSION: u32 = ENCODERS.len() as u32;

fn first_formula(graph: &Graph, query: Query, limits: &Limits) -> Result<Cnf, GaveUp> {
    let mut cnf = Cnf::new(limits.clauses);
    for lit in Encoding::build(&mut cnf, graph, query)?.assumptions(graph, query) {
        cnf.add([lit])?;
    }
    Ok(cnf)
}

/// The formulas of one version, for checking the proofs that name it.
#[derive(Clone, Copy)]
pub struct Encoder {
    version: u32,
    build: Build,
}

impl Encoder {
    const NEWEST: Self = Self { version: ENCODING_VERSION, build: ENCODERS[ENCODERS.len() - 1] };

    /// Every version from 1 to [`ENCODING_VERSION`] is available.
    pub fn of_version(version: u32) -> Option<Self> {
        Self::among(ENCODERS, version)
    }

    fn among(encoders: &[Build], version: u32) -> Option<Self> {
        Some(Self { version, build: *encoders.get(version.checked_sub(1)? as usize)? })
    }

    /// What [`dimacs`] wrote in this version.
    pub fn dimacs(self, graph: &Graph, query: Query, limits: &Limits) -> Result<String, GaveUp> {
        let meaning = match query {
            Query::Exactly(length) => format!("satisfiable if a path has exactly {length} edges"),
            Query::Within(length) => format!("satisfiable if a path has at most {length} edges"),
            Query::Reachable => "satisfiable if there is NO path".to_owned(),
        };
        let comment = format!("mazeproof encoding {}: {meaning}", self.version);
        Ok(write_cnf(&(self.build)(graph, query, limits)?, &comment))
    }

    /// [`check_drat`] against this version's formula.
    pub fn check_drat(
        self,
        graph: &Graph,
        query: Query,
        proof: &str,
        limits: &Limits,
    ) -> Result<Result<(), EvidenceError>, GaveUp> {
        let cnf = (self.build)(graph, query, limits)?;
        check_refutation(&cnf, proof.as_bytes(), Lemmas::Rup, || limits.poll())
    }

    /// The same for any solver's proof, which may be binary and have RAT steps and new variables.
    #[doc(hidden)]
    pub fn check_drat_bytes(
        self,
        graph: &Graph,
        query: Query,
        proof: &[u8],
        limits: &Limits,
    ) -> Result<Result<(), EvidenceError>, GaveUp> {
        check_refutation(&(self.build)(graph, query, limits)?, proof, Lemmas::Rat, || limits.poll())
    }
}

/// The formula of `query` in DIMACS. It is satisfiable exactly when the answer is yes, except for
/// [`Query::Reachable`], where a model is a cut and so means no.
pub fn dimacs(graph: &Graph, query: Query, limits: &Limits) -> Result<String, GaveUp> {
    Encoder::NEWEST.dimacs(graph, query, limits)
}

/// A DRAT refutation of what [`dimacs`] writes, or nothing if that is satisfiable.
/// The proof is the solver's word until [`check_drat`] has accepted it.
pub fn drat(graph: &Graph, query: Query, limits: &Limits) -> Result<Option<String>, GaveUp> {
    let mut backend = Backend::load(&(Encoder::NEWEST.build)(graph, query, limits)?, limits)?;
    Ok(backend.solve(&[])?.is_none().then(|| backend.refutation()))
}

/// Builds the formula of `query` anew, and accepts `proof` only if it reaches the empty clause
/// and each lemma up to there follows by unit propagation.
pub fn check_drat(
    graph: &Graph,
    query: Query,
    proof: &str,
    limits: &Limits,
) -> Result<Result<(), EvidenceError>, GaveUp> {
    Encoder::NEWEST.check_drat(graph, query, proof, limits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_is_checked_against_the_version_that_it_names() {
        let without_clauses: Build = |_, _, limits| Ok(Cnf::new(limits.clauses));
        let [first, second] = [1, 2]
            .map(|version| Encoder::among(&[first_formula, without_clauses], version).unwrap());
        let (graph, limits) = (Graph::new(2, Vec::new(), 0, 1).unwrap(), Limits::default());
        let accepts = |encoder: Encoder| {
            encoder.check_drat(&graph, Query::Exactly(1), "0\n", &limits).unwrap().is_ok()
        };
        assert_eq!([accepts(first), accepts(second)], [true, false]);
        let text = first.dimacs(&graph, Query::Exactly(1), &limits).unwrap();
        assert!(text.starts_with("c mazeproof encoding 1:"));
    }
}
