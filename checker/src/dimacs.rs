//! Writes DIMACS and textual DRAT.

use std::fmt::Write;

use crate::cnf::{Cnf, Lit};

/// Appends one line of DIMACS or DRAT.
pub fn write_clause(clause: &[Lit], text: &mut String) {
    for lit in clause {
        let sign = if lit.is_positive() { "" } else { "-" };
        // Writing to a string cannot fail.
        let _ = write!(text, "{sign}{} ", lit.variable() + 1);
    }
    text.push_str("0\n");
}

/// A whole DIMACS file, under one line of `comment`.
pub fn write_cnf(cnf: &Cnf, comment: &str) -> String {
    let mut text = format!("c {comment}\np cnf {} {}\n", cnf.variables(), cnf.clauses().len());
    for clause in cnf.clauses() {
        write_clause(clause, &mut text);
    }
    text
}
