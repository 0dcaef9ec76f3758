//! Gates, by the Tseitin transformation. Constants are folded, and no gate is built twice.

use std::collections::HashMap;

use mazeproof_checker::{Cnf, Lit, Model};
use mazeproof_sat_encoder::{GaveUp, Limits, Outcome, Prover};
use mazeproof_solver::Budget;

use super::word::{TRUE, Terms};

/// About 150 MB in the solver and the checker.
const MAX_CLAUSES: usize = 1_000_000;

#[derive(PartialEq, Eq, Hash)]
enum Gate {
    All(Vec<Lit>),
    Xor([Lit; 2]),
    Choice([Lit; 3]),
    Majority([Lit; 3]),
}

pub(crate) struct Circuit {
    cnf: Cnf,
    gates: HashMap<Gate, Lit>,
    /// The bits of each sum, above its least value.
    pub(super) sums: HashMap<Terms, Vec<Lit>>,
    /// Whether something is missing from it. Its literals then mean nothing, and it proves nothing.
    pub(crate) is_spoilt: bool,
}

impl Circuit {
    pub(crate) fn new() -> Self {
        let (gates, sums) = Default::default();
        let mut circuit = Self { cnf: Cnf::new(MAX_CLAUSES), gates, sums, is_spoilt: false };
        circuit.input();
        circuit.require([TRUE]);
        circuit
    }

    /// Lets `build` add clauses of its own.
    pub(crate) fn with_cnf<T>(
        &mut self,
        build: impl FnOnce(&mut Cnf) -> Result<T, GaveUp>,
    ) -> Option<T> {
        let built = if self.is_spoilt { None } else { build(&mut self.cnf).ok() };
        self.is_spoilt = built.is_none();
        built
    }

    pub(crate) fn input(&mut self) -> Lit {
        self.with_cnf(|cnf| Ok(cnf.fresh()?)).unwrap_or(TRUE)
    }

    /// One of `clause` must hold.
    pub(crate) fn require(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.with_cnf(|cnf| Ok(cnf.add(clause)?));
    }

    fn gate(&mut self, gate: Gate) -> Lit {
        if let Some(known) = self.gates.get(&gate).copied().or(self.is_spoilt.then_some(TRUE)) {
            return known;
        }
        let out = self.input();
        let mut require = |clauses: &[[Lit; 3]]| clauses.iter().for_each(|&it| self.require(it));
        match gate {
            Gate::All(ref inputs) => {
                inputs.iter().for_each(|&input| self.require([!out, input]));
                self.require(inputs.iter().map(|&input| !input).chain([out]));
            }
            Gate::Xor([a, b]) => {
                require(&[[!a, !b, !out], [a, b, !out], [a, !b, out], [!a, b, out]])
            }
            Gate::Choice([test, a, b]) => {
                require(&[[!test, !a, out], [test, !b, out], [!a, !b, out]]);
                require(&[[!test, a, !out], [test, b, !out], [a, b, !out]]);
            }
            Gate::Majority([a, b, c]) => {
                require(&[[!a, !b, out], [!a, !c, out], [!b, !c, out]]);
                require(&[[a, b, !out], [a, c, !out], [b, c, !out]]);
            }
        }
        self.gates.insert(gate, out);
        out
    }

    pub(crate) fn all(&mut self, inputs: impl IntoIterator<Item = Lit>) -> Lit {
        let mut inputs: Vec<Lit> = inputs.into_iter().filter(|&input| input != TRUE).collect();
        inputs.sort_unstable();
        inputs.dedup();
        match inputs[..] {
            [] => TRUE,
            [only] => only,
            [first, ..] if first == !TRUE || inputs.windows(2).any(|it| it[0] == !it[1]) => !TRUE,
            _ => self.gate(Gate::All(inputs)),
        }
    }

    pub(crate) fn any(&mut self, inputs: impl IntoIterator<Item = Lit>) -> Lit {
        !self.all(inputs.into_iter().map(|input| !input))
    }

    pub(crate) fn xor(&mut self, a: Lit, b: Lit) -> Lit {
        let positive = |lit: Lit| if lit.is_positive() { lit } else { !lit };
        let out = match [positive(a.min(b)), positive(a.max(b))] {
            [first, second] if first == second => !TRUE,
            [TRUE, second] => !second,
            pair => self.gate(Gate::Xor(pair)),
        };
        if a.is_positive() == b.is_positive() { out } else { !out }
    }

    /// `test ? a : b`
    pub(crate) fn choose(&mut self, test: Lit, a: Lit, b: Lit) -> Lit {
        if a == b {
            return a;
        }
        if [test, a, b].iter().any(|lit| lit.variable() == TRUE.variable()) {
            let both = [self.all([test, a]), self.all([!test, b])];
            return self.any(both);
        }
        self.gate(Gate::Choice(if test.is_positive() { [test, a, b] } else { [!test, b, a] }))
    }

    /// The one of `values` whose place is that of the one of `choices` that holds. Just one must.
    pub(crate) fn chosen(&mut self, choices: &[Lit], values: &[Lit]) -> Lit {
        let out = self.input();
        for (&choice, &value) in choices.iter().zip(values) {
            self.require([!choice, !value, out]);
            self.require([!choice, value, !out]);
        }
        out
    }

    /// The sum and the carry.
    pub(super) fn full_adder(&mut self, mut inputs: [Lit; 3]) -> (Lit, Lit) {
        inputs.sort_unstable();
        let [a, b, c] = inputs;
        let carry = match a {
            TRUE => self.any([b, c]),
            _ if a == !TRUE => self.all([b, c]),
            _ => self.gate(Gate::Majority(inputs)),
        };
        let half = self.xor(a, b);
        (self.xor(half, c), carry)
    }

    /// The solver may write `proof_bytes` for each question, which bounds its work on any machine.
    pub(crate) fn into_decider(self, proof_bytes: usize, budget: Budget) -> Decider {
        let limits = Limits::default().with_proof_bytes(proof_bytes);
        let limits = limits.with_interrupt(move || budget.is_interrupted());
        Decider((!self.is_spoilt).then(|| Prover::new(self.cnf, limits)))
    }
}

/// A finished circuit, of which questions can be asked.
pub(crate) struct Decider(Option<Prover>);

impl Decider {
    /// A model in which all of `wanted` hold, or else those of them that are proved never to hold
    /// together. Nothing if that was too hard, or if the checker refused the proof.
    pub(crate) fn find(&mut self, wanted: &[Lit]) -> Option<Result<Model, Vec<Lit>>> {
        let prover = self.0.as_mut()?;
        if wanted.contains(&!TRUE) {
            return Some(Err(vec![!TRUE]));
        }
        match prover.solve(wanted).ok()? {
            Outcome::Model(model) => Some(Ok(model)),
            Outcome::Refuted(core) => Some(Err(core)),
            Outcome::Rejected(_) => None,
        }
    }

    pub(crate) fn proof_bytes(&self) -> usize {
        self.0.as_ref().map_or(0, Prover::proof_bytes)
    }

    pub(crate) fn rules_out(&mut self, wanted: &[Lit]) -> bool {
        matches!(self.find(wanted), Some(Err(_)))
    }
}
