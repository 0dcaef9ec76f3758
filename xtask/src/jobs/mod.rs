//! The work behind each command. Jobs return values; `report` renders them.

pub(crate) mod audit;
pub(crate) mod proof;
pub(crate) mod solve;
pub(crate) mod stress;
pub(crate) mod suite;
pub(crate) mod verify;
