//! What the commands do with a user's program: run it, hunt for a failure, and find the cause.

pub(crate) mod building;
mod conventions;
pub(crate) mod covering;
pub(crate) mod diagnosis;
pub(crate) mod flags;
pub(crate) mod greatest;
pub(crate) mod hunt;
pub(crate) mod judging;
pub(crate) mod limits;
pub(crate) mod marking;
pub(crate) mod recognition;
pub(crate) mod reference;
pub(crate) mod refusal;
pub(crate) mod suspect_line;
pub(crate) mod timing;
pub(crate) mod watching;
pub(crate) mod work;
