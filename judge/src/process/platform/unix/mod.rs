//! Sessions, resource limits and signals. Linux and macOS differ in how a running process is measured.

mod child;
pub(crate) mod conventions;
mod family;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod pipes;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod unmeasured;

pub(crate) use child::Child;
pub use child::is_ignored;
pub(crate) use pipes::Pipes;
