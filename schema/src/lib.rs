//! The keys of a description and of the table of judges, as TOML has them.
//!
//! Serde writes twice as much code for them as all the rest of `mazeproof-problem` has. In a crate of their own
//! they need not be optimised, which spares the first `cargo xtask verify` an eighth of its build.
#![expect(missing_docs, reason = "docs/formats.md defines each key")]

mod allowances;
mod choices;
mod shorthand;
pub mod version1;
pub mod version2;

pub use allowances::{Allowance, Allowances, Judge, Runtime};
pub use choices::{BlankLine, Corner, Promise, Total, Visit};
use serde::Deserialize;
pub use shorthand::{Term, TextOr};
use toml::Spanned;

/// The version in which a description is written.
pub fn version(text: &str) -> Result<Spanned<i64>, toml::de::Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Spanned<i64>,
    }
    toml::from_str(text).map(|Versioned { version }| version)
}
