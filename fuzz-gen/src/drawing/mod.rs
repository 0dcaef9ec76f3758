//! Draws cases of any format. A family gives the walls, the format's features go on top,
//! a short climb makes them matter, and the named numbers are aimed at where the answer changes.
//!
//! Nothing here reads a clock, so a seed gives the same cases on every machine.

mod canvas;
mod climb;
mod counts;
mod draw;
mod effort;
mod furnish;
mod lengths;
mod numbers;
mod palette;
mod queries;
mod route;
mod sizes;
mod terrain;
mod tidy;
mod trail;

pub use canvas::Canvas;
pub use counts::{finish, keep_the_first_walls};
pub use draw::draw;
pub use effort::{Gauge, MAX_EFFORT, effort, most_cells_to_search};
pub use lengths::CASES_PER_MAZE;
pub use numbers::{aim_numbers, allowances, has_aim, renumbered, step_limits, time, with_time};
pub use palette::Palette;
pub use route::{dig, dig_route};
pub use sizes::Sizes;
pub use terrain::{fence, pave, set_levels};
pub(crate) use tidy::tidy;
pub use trail::Trail;
