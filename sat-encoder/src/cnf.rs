//! Literals, clause lists and formulas. The solver and the proof checker share only these.

use std::ops::Not;

use crate::GaveUp;

/// Twice the variable, plus one if negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lit(u32);

impl Lit {
    pub(crate) fn new(variable: usize, positive: bool) -> Self {
        Self(2 * variable as u32 + u32::from(!positive))
    }

    pub(crate) fn variable(self) -> usize {
        self.code() / 2
    }

    pub(crate) fn is_positive(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub(crate) fn code(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Clauses, end to end in one allocation.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Clauses {
    literals: Vec<Lit>,
    ends: Vec<usize>,
}

impl Clauses {
    pub(crate) fn push(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.literals.extend(clause);
        self.ends.push(self.literals.len());
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[Lit]> {
        self.ends
            .iter()
            .scan(0, |from, &end| Some(&self.literals[std::mem::replace(from, end)..end]))
    }
}

/// One step of a clausal proof.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ProofStep {
    Learn(Vec<Lit>),
    Forget(Vec<Lit>),
}

/// A formula that refuses to grow past a number of clauses.
#[derive(Clone, Debug)]
pub(crate) struct Cnf {
    variables: usize,
    clauses: Clauses,
    limit: usize,
}

impl Cnf {
    pub(crate) fn new(limit: usize) -> Self {
        Self { variables: 0, clauses: Clauses::default(), limit }
    }

    pub(crate) fn variables(&self) -> usize {
        self.variables
    }

    pub(crate) fn clauses(&self) -> &Clauses {
        &self.clauses
    }

    pub(crate) fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::new(self.variables - 1, true)
    }

    pub(crate) fn fresh_many(&mut self, count: usize) -> Vec<Lit> {
        (0..count).map(|_| self.fresh()).collect()
    }

    pub(crate) fn add(&mut self, clause: impl IntoIterator<Item = Lit>) -> Result<(), GaveUp> {
        self.expect(1)?;
        self.clauses.push(clause);
        Ok(())
    }

    /// Fails early if `more` clauses will not fit.
    pub(crate) fn expect(&self, more: usize) -> Result<(), GaveUp> {
        if more > self.limit - self.clauses.len() {
            Err(GaveUp::TooLarge(self.limit))
        } else {
            Ok(())
        }
    }
}

/// A value for each variable.
pub(crate) struct Model(pub(crate) Vec<bool>);

impl Model {
    pub(crate) fn holds(&self, lit: Lit) -> bool {
        self.0[lit.variable()] == lit.is_positive()
    }
}
