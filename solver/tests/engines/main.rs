//! Every engine and stage against plain enumeration, on extreme inputs, and under budgets.

mod agreement;
mod budgets;
mod depth_first;
mod enumeration;
mod extremes;
mod mazes;
