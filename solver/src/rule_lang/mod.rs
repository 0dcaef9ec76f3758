//! Rules written as C expressions.
