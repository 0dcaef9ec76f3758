//! The `stress` command.
