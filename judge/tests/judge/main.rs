//! The crate as its callers see it.

mod instrument;
mod interfaces;
mod processes;
mod programs;
mod warm;
