//! Reads DRAT proofs, as text or in the binary form that most solvers write by default.

use std::collections::HashMap;

use crate::EvidenceError;
use crate::cnf::{Lit, ProofStep};

/// Whether `proof` is binary. Each binary step ends with a zero byte, which no text in UTF-8 has.
pub fn is_binary_drat(proof: &[u8]) -> bool {
    match proof {
        [b'a', ..] => true,
        // Text in UTF-16 has its first zero here.
        [b'd', second, rest @ ..] => *second != 0 && rest.contains(&0),
        _ => false,
    }
}

type Parsed<T> = Result<T, &'static str>;

/// The steps of a proof.
pub(crate) struct DratReader<'a> {
    rest: &'a [u8],
    is_binary: bool,
    /// Lines or steps read so far.
    count: usize,
    formula_variables: usize,
    /// Variables that the proof brings in are numbered as they come, so that a large name costs nothing.
    new_variables: HashMap<usize, usize>,
}

impl<'a> DratReader<'a> {
    pub(crate) fn new(proof: &'a [u8], formula_variables: usize) -> Self {
        let (is_binary, new_variables) = (is_binary_drat(proof), HashMap::new());
        Self { rest: proof, is_binary, count: 0, formula_variables, new_variables }
    }

    /// Those of the formula, and those of the steps so far.
    pub(crate) fn variables(&self) -> usize {
        self.formula_variables + self.new_variables.len()
    }

    /// An error about the latest step.
    pub(crate) fn error(&self, cause: &str) -> EvidenceError {
        let unit = if self.is_binary { "step" } else { "line" };
        EvidenceError(format!("{unit} {} of the proof {cause}", self.count))
    }

    pub(crate) fn next_step(&mut self) -> Result<Option<ProofStep>, EvidenceError> {
        while !self.rest.is_empty() {
            self.count += 1;
            let end = if self.is_binary { 0 } else { b'\n' };
            let (step, rest) = match self.rest.iter().position(|&byte| byte == end) {
                Some(at) => (&self.rest[..at], &self.rest[at + 1..]),
                None if self.is_binary => return Err(self.error("does not end with 0")),
                None => (self.rest, &[][..]),
            };
            self.rest = rest;
            let parsed = match (self.is_binary, step, step.trim_ascii()) {
                (true, [b'a', bytes @ ..], _) => self.binary_clause(bytes).map(ProofStep::Learn),
                (true, [b'd', bytes @ ..], _) => self.binary_clause(bytes).map(ProofStep::Forget),
                (true, ..) => Err("neither adds nor deletes"),
                (false, _, [] | [b'c', ..]) => continue,
                (false, _, [b'd', words @ ..]) => self.text_clause(words).map(ProofStep::Forget),
                (false, _, words) => self.text_clause(words).map(ProofStep::Learn),
            };
            return parsed.map(Some).map_err(|cause| self.error(cause));
        }
        Ok(None)
    }

    fn text_clause(&mut self, line: &[u8]) -> Parsed<Vec<Lit>> {
        let mut words = str::from_utf8(line).map_err(|_| "is not text")?.split_ascii_whitespace();
        if words.next_back() != Some("0") {
            return Err("does not end with 0");
        }
        let literal = |word: &str| {
            let digits = word.strip_prefix('-');
            self.literal(digits.unwrap_or(word).parse().ok(), digits.is_none())
        };
        words.map(literal).collect()
    }

    /// A literal is twice its variable, plus one if negated, in groups of seven bits from the
    /// lowest. The high bit of a byte says that another follows.
    fn binary_clause(&mut self, bytes: &[u8]) -> Parsed<Vec<Lit>> {
        let literal = |groups: &[u8]| {
            let is_whole = groups.len() <= 5 && groups.last().is_some_and(|&last| last < 128);
            let code = groups.iter().rev().fold(0u64, |high, &it| high << 7 | u64::from(it % 128));
            self.literal(u32::try_from(code / 2).ok().filter(|_| is_whole), code % 2 == 0)
        };
        bytes.split_inclusive(|&byte| byte < 128).map(literal).collect()
    }

    /// `name` counts from 1.
    fn literal(&mut self, name: Option<u32>, is_positive: bool) -> Parsed<Lit> {
        let name = name.and_then(|name| name.checked_sub(1));
        let mut variable = name.ok_or("has a word that is no literal")? as usize;
        if variable >= self.formula_variables {
            let next = self.variables();
            variable = *self.new_variables.entry(variable).or_insert(next);
        }
        Ok(Lit::new(variable, is_positive))
    }
}
