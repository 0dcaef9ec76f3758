//! The cases at a statement's extremes.
