//! All that differs between systems, and all `unsafe` code. Each system offers the same names.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::is_ignored;
#[cfg(unix)]
pub(crate) use unix::{Child, Pipes, conventions};
#[cfg(windows)]
pub(crate) use windows::{Child, Pipes, conventions};
