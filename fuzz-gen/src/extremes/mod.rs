//! Cases at the edges of a statement, which random mazes seldom touch.

mod combinations;
mod frame;
mod limits;
mod mazes;
mod patterns;
mod problems;

pub use combinations::size_and_time;
pub(crate) use frame::Frame;
pub(crate) use limits::cases_at_limits;
pub use limits::missing_limits;
pub use problems::extreme_problems;
