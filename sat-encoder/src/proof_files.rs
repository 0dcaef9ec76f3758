//! Formulas and refutations as text, for storing and for outside tools.

use crate::backend::Backend;
use crate::cnf::{Cnf, ProofStep};
use crate::dimacs::{read_drat, write_clause, write_cnf};
use crate::encode::Encoding;
use crate::evidence::require;
use crate::rup::Checker;
use crate::{ENCODING_VERSION, EvidenceError, GaveUp, Graph, Limits, Query};

/// The formula of one query, with its assumptions as unit clauses.
fn formula(graph: &Graph, query: Query, limits: &Limits) -> Result<Cnf, GaveUp> {
    let mut cnf = Cnf::new(limits.clauses);
    for lit in Encoding::build(&mut cnf, graph, query)?.assumptions(graph, query) {
        cnf.add([lit])?;
    }
    Ok(cnf)
}

/// The formula of `query` in DIMACS. It is satisfiable exactly when the answer is yes, except for
/// [`Query::Reachable`], where a model is a cut and so means no.
pub fn dimacs(graph: &Graph, query: Query, limits: &Limits) -> Result<String, GaveUp> {
    let meaning = match query {
        Query::Exactly(length) => format!("satisfiable if a path has exactly {length} edges"),
        Query::Within(length) => format!("satisfiable if a path has at most {length} edges"),
        Query::Reachable => "satisfiable if there is NO path".to_owned(),
    };
    Ok(write_cnf(
        &formula(graph, query, limits)?,
        &format!("mazeproof encoding {ENCODING_VERSION}: {meaning}"),
    ))
}

/// A DRAT refutation of what [`dimacs`] writes, or nothing if that is satisfiable.
/// The proof is the solver's word until [`check_drat`] has accepted it.
pub fn drat(graph: &Graph, query: Query, limits: &Limits) -> Result<Option<String>, GaveUp> {
    let mut backend = Backend::load(&formula(graph, query, limits)?, limits)?;
    if backend.solve(&[])?.is_some() {
        return Ok(None);
    }
    let mut text = String::new();
    // Deletions are left out, because checkers disagree on what deleting a unit's reason means.
    for step in backend.take_proof() {
        match step {
            ProofStep::Learn(lemma) if !lemma.is_empty() => write_clause(&lemma, &mut text),
            _ => {}
        }
    }
    write_clause(&[], &mut text);
    Ok(Some(text))
}

/// Builds the formula of `query` anew, and accepts `proof` only if each of its lemmas follows by
/// unit propagation and the last one is the empty clause.
pub fn check_drat(
    graph: &Graph,
    query: Query,
    proof: &str,
    limits: &Limits,
) -> Result<Result<(), EvidenceError>, GaveUp> {
    let cnf = formula(graph, query, limits)?;
    let mut checker = Checker::new(&cnf);
    let mut finished = false;
    for step in read_drat(proof, cnf.variables()) {
        limits.poll()?;
        let (line, step) = match step {
            Ok(step) => step,
            Err(error) => return Ok(Err(error)),
        };
        finished = step == ProofStep::Learn(Vec::new());
        if !checker.apply(step) {
            return Ok(Err(EvidenceError(format!(
                "line {line} of the proof does not follow by unit propagation"
            ))));
        }
    }
    Ok(require(finished, "the proof does not end with the empty clause"))
}
