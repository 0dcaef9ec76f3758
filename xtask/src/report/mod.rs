//! Renders what jobs return, as text, JSON or HTML. Nothing here prints or decides.

pub(crate) mod drawing;
pub(crate) mod json;
pub(crate) mod page;
pub(crate) mod solve;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod verify;
