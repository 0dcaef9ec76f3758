//! Solves any formula under assumptions, and believes "no model" only once the checker does.

use mazeproof_checker::{
    Cnf, Lit, Model, ProofChecker, check_refuted_assumptions, is_refuted_at_once,
};

use crate::backend::Backend;
use crate::{EvidenceError, GaveUp, Limits};

/// What became of one set of assumptions.
pub enum Outcome {
    /// The solver's word: the caller must check whatever it reads from it.
    Model(Model),
    /// No model makes these of the assumptions true, and the checker has accepted the refutation.
    Refuted(Vec<Lit>),
    /// The solver found no model, but its refutation failed.
    Rejected(EvidenceError),
}

/// One formula, with the solver and the checker that work on it. Each is loaded when it is needed.
pub struct Prover {
    cnf: Cnf,
    limits: Limits,
    pub(crate) backend: Option<Backend>,
    checker: Option<ProofChecker>,
    proof_bytes: usize,
}

impl Prover {
    /// `limits` hold for each call of [`Self::solve`].
    pub fn new(cnf: Cnf, limits: Limits) -> Self {
        Self { cnf, limits, backend: None, checker: None, proof_bytes: 0 }
    }

    /// What the solver learns stays with it for later calls.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Outcome, GaveUp> {
        // A solver that gives up is not put back, so the next call starts afresh.
        let mut backend =
            self.backend.take().map_or_else(|| Backend::load(&self.cnf, &self.limits), Ok)?;
        let (before, found) = (backend.unread_bytes(), backend.solve(assumptions));
        self.proof_bytes += backend.unread_bytes() - before;
        let outcome = match found? {
            Some(model) => Outcome::Model(model),
            None => {
                let core = backend.failed_assumptions(assumptions);
                let checker = self.checker.get_or_insert_with(|| ProofChecker::new(&self.cnf));
                let next = checker.next_number();
                let (proof, poll) = (|| backend.take_proof(&self.cnf, next), || self.limits.poll());
                check_refuted_assumptions(checker, &core, proof, poll)?
                    .map_or_else(Outcome::Rejected, |()| Outcome::Refuted(core))
            }
        };
        self.backend = Some(backend);
        Ok(outcome)
    }

    /// All that the solver has written so far. It measures its work on any machine.
    pub fn proof_bytes(&self) -> usize {
        self.proof_bytes
    }

    pub(crate) fn checker(&mut self) -> &mut ProofChecker {
        self.checker.get_or_insert_with(|| ProofChecker::new(&self.cnf))
    }

    /// Whether unit propagation refutes `assumptions`, with the lemmas so far. The formula is not
    /// loaded for that alone.
    pub(crate) fn has_refuted(&mut self, assumptions: &[Lit]) -> bool {
        match &mut self.checker {
            Some(checker) => checker.refutes(assumptions.iter().copied()),
            None => is_refuted_at_once(&self.cnf, assumptions),
        }
    }
}
