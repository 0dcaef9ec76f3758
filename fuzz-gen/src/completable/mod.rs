//! The states that some maze can complete.
