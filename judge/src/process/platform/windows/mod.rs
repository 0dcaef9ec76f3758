//! Job Objects, which hold a child together with all that it starts.
#![expect(unsafe_code, reason = "the standard library knows neither jobs nor a child's usage")]

mod child;
pub(crate) mod conventions;
mod job;
mod pipes;
mod scheduler;

pub(crate) use child::Child;
pub(crate) use pipes::Pipes;
