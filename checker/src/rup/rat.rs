//! Lemmas that need not follow from the formula, but keep it satisfiable.
//!
//! A lemma is a resolution asymmetric tautology (RAT) on its first literal, the pivot, if each of
//! its resolvents on the pivot follows by unit propagation. A model that falsifies the lemma then
//! stays a model when the pivot is flipped.

use super::ProofChecker;
use crate::cnf::{Lit, ProofStep};

impl ProofChecker {
    /// Makes room for so many variables in all.
    pub(crate) fn widen(&mut self, variables: usize) {
        self.watches.resize(2 * variables, Vec::new());
        self.is_true.resize(2 * variables, false);
        self.causes.resize(variables, None);
    }

    /// Like [`Self::apply`], but takes RAT steps too. Afterwards only the empty clause proves
    /// anything about the formula.
    pub(crate) fn apply_keeping_satisfiability(&mut self, step: ProofStep) -> bool {
        let ProofStep::Learn(lemma) = step else { return self.apply(step) };
        let is_redundant = self.refutes(lemma.iter().map(|&lit| !lit)) || self.is_rat(&lemma);
        if is_redundant {
            self.store_deletable(lemma);
        }
        is_redundant
    }

    fn is_rat(&mut self, lemma: &[Lit]) -> bool {
        // The trail stands for unit clauses, so a pivot that it has made false cannot be flipped.
        let Some(&pivot) = lemma.first().filter(|&&pivot| !self.is_false(pivot)) else {
            return false;
        };
        for number in std::mem::replace(&mut self.indexed, self.clauses.len())..self.clauses.len() {
            for &lit in &self.literals[self.clauses[number].clone()] {
                self.occurrences.entry(lit).or_default().push(number);
            }
        }
        let partners = self.occurrences.entry(!pivot).or_default();
        partners.retain(|&number| !self.clauses[number].is_empty());
        partners.clone().into_iter().all(|number| {
            let mut resolvent = self.literals[self.clauses[number].clone()].to_vec();
            resolvent.retain(|&lit| lit != !pivot);
            self.refutes(resolvent.iter().chain(lemma).map(|&lit| !lit))
        })
    }
}
