//! Builds and runs programs as a judge would.
