//! The one module that talks to varisat.
//!
//! varisat has no time-out, but it stops when its proof cannot be written. Its own proof format is
//! used because DRAT output panics on assumptions, and a proof processor would run a second checker.

mod hints;

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use mazeproof_checker::{Cnf, Lit, Model, ProofStep, write_clause};
use varisat::{ExtendFormula, ProofFormat, Solver};
use varisat_internal_proof::binary_format::Parser;
use varisat_internal_proof::{ClauseHash, DeleteClauseProof, ProofStep as NativeStep};

use self::hints::Hints;
use crate::{GaveUp, Limits};

const CLAUSES_BETWEEN_POLLS: usize = 1 << 14;

/// A unit clause makes varisat sift the whole formula, which for so few clauses takes longer than it
/// saves. Their units are assumed instead.
const MAX_CLAUSES_WITH_ASSUMED_UNITS: usize = 1000;

/// A proof with fewer bytes for each clause of the formula is checked before its hints could be found.
const BYTES_OF_A_CLAUSE_FOR_HINTS: usize = 16;

/// A solver that has loaded one formula. After it has given up it must be dropped.
pub(crate) struct Backend {
    solver: Solver<'static>,
    log: Rc<RefCell<Log>>,
    limits: Limits,
    variables: usize,
    units: Vec<Lit>,
}

/// The proof that has not been read yet, and how long it may grow.
struct Log {
    bytes: Vec<u8>,
    longest: usize,
}

struct LogWriter(Rc<RefCell<Log>>, Limits);

impl io::Write for LogWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut log = self.0.borrow_mut();
        if log.bytes.len() + bytes.len() > log.longest || self.1.poll().is_err() {
            return Err(io::Error::other("the search must stop"));
        }
        log.bytes.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn to_native(lit: &Lit) -> varisat::Lit {
    varisat::Lit::from_index(lit.variable(), lit.is_positive())
}

/// Proofs use varisat's global names, which equal ours because no variable is ever hidden.
fn from_native(clause: &[varisat::Lit]) -> Vec<Lit> {
    clause.iter().filter_map(|lit| Lit::new(lit.index(), lit.is_positive())).collect()
}

impl Backend {
    pub(crate) fn load(cnf: &Cnf, limits: &Limits) -> Result<Self, GaveUp> {
        let log = Rc::new(RefCell::new(Log { bytes: Vec::new(), longest: usize::MAX }));
        let mut solver = Solver::new();
        solver.write_proof(LogWriter(Rc::clone(&log), limits.clone()), ProofFormat::Varisat);
        let (mut native, mut units) = (Vec::new(), Vec::new());
        for (number, clause) in cnf.clauses().enumerate() {
            if number % CLAUSES_BETWEEN_POLLS == 0 {
                limits.poll()?;
            }
            if clause.len() == 1 && cnf.clauses().len() <= MAX_CLAUSES_WITH_ASSUMED_UNITS {
                units.extend(clause);
                continue;
            }
            native.clear();
            native.extend(clause.iter().map(to_native));
            solver.add_clause(&native);
        }
        Ok(Self { solver, log, limits: limits.clone(), variables: cnf.variables(), units })
    }

    /// Adds a clause to the formula that was loaded.
    pub(crate) fn add(&mut self, clause: &[Lit]) {
        self.solver.add_clause(&clause.iter().map(to_native).collect::<Vec<_>>());
    }

    /// The lemmas so far as a DRAT proof, once the formula has been found to have no model.
    pub(crate) fn refutation(mut self) -> String {
        let mut text = String::new();
        // Deletions are left out, because checkers disagree on what deleting a unit's reason means.
        for step in self.steps(None) {
            match step {
                ProofStep::Learn(lemma, _) if !lemma.is_empty() => write_clause(&lemma, &mut text),
                _ => {}
            }
        }
        write_clause(&[], &mut text);
        text
    }

    /// The bytes of the proof that have not been taken.
    pub(crate) fn unread_bytes(&self) -> usize {
        self.log.borrow().bytes.len()
    }

    /// A model under `assumptions`, or nothing if there is none.
    pub(crate) fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, GaveUp> {
        let written = self.unread_bytes();
        self.log.borrow_mut().longest = written.saturating_add(self.limits.proof_bytes);
        self.solver
            .assume(&self.units.iter().chain(assumptions).map(to_native).collect::<Vec<_>>());
        if self.solver.solve().is_err() {
            return Err(self.limits.poll().err().unwrap_or(GaveUp::OverBudget));
        }
        Ok(self.solver.model().map(|literals| {
            let mut values = vec![false; self.variables];
            for lit in literals {
                values[lit.index()] = lit.is_positive();
            }
            Model(values)
        }))
    }

    /// Those of `assumptions` that the last call found to contradict the formula.
    pub(crate) fn failed_assumptions(&self, assumptions: &[Lit]) -> Vec<Lit> {
        let has_failed =
            |lit: &Lit| self.solver.failed_core().is_none_or(|core| core.contains(&to_native(lit)));
        assumptions.iter().copied().filter(has_failed).collect()
    }

    /// The lemmas since the last call. They hold without any assumption. The first will have the number
    /// `next` in a checker of `cnf`.
    pub(crate) fn take_proof(
        &mut self,
        cnf: &Cnf,
        next: usize,
    ) -> impl Iterator<Item = ProofStep> + use<> {
        let is_long = self.unread_bytes() > BYTES_OF_A_CLAUSE_FOR_HINTS * cnf.clauses().len();
        let hints = is_long.then(|| Hints::new(cnf, &self.log.borrow().bytes, next)).flatten();
        self.steps(hints)
    }

    fn steps(&mut self, mut hints: Option<Hints>) -> impl Iterator<Item = ProofStep> + use<> {
        let mut bytes = io::Cursor::new(std::mem::take(&mut self.log.borrow_mut().bytes));
        let mut parser = Parser::default();
        let steps = std::iter::from_fn(move || {
            if bytes.position() == bytes.get_ref().len() as u64 {
                return None;
            }
            let mut learn = |clause: &[varisat::Lit], hashes: &[ClauseHash]| {
                let lemma = from_native(clause);
                let numbers = hints.as_mut().map(|hints| hints.of(&lemma, hashes));
                ProofStep::Learn(lemma, numbers.unwrap_or_default())
            };
            Some(match parser.parse_step(&mut bytes).ok()? {
                NativeStep::AtClause { clause, propagation_hashes, .. } => {
                    vec![learn(clause, propagation_hashes)]
                }
                NativeStep::UnitClauses { units } => {
                    units.iter().map(|&(unit, _)| learn(&[unit], &[])).collect()
                }
                NativeStep::DeleteClause { clause, proof: DeleteClauseProof::Redundant } => {
                    vec![ProofStep::Forget(from_native(clause))]
                }
                NativeStep::ChangeHashBits { bits } => {
                    hints.iter_mut().for_each(|hints| hints.shorten_to(bits));
                    Vec::new()
                }
                _ => Vec::new(),
            })
        });
        steps.flatten()
    }
}
