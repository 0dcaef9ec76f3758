//! The work behind each command. Jobs return values; `report` renders them.

pub(crate) mod solve;
pub(crate) mod verify;
