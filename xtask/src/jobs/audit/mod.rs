//! The `audit` command.
