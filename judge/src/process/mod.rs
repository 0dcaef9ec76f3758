//! The one module that starts processes. When [`run`] returns, none that it started is left.

mod input;
pub(crate) mod platform;
mod run;
mod streams;
mod watch;

pub(crate) use input::{run, run_on_a_pipe};
pub use run::Run;
pub(crate) use run::{Allowance, Ending};
