//! Lines of the source that a sanitizer, a runtime or the compiler points at.

mod backtrace;
mod clue;
mod inquiry;
mod sanitizers;
mod warnings;

pub use clue::Clue;
pub use inquiry::UndefinedBehaviour;
