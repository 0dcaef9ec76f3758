//! Every engine and stage against plain enumeration, on extreme inputs, and under budgets.

mod agreement;
mod enumeration;
mod mazes;
