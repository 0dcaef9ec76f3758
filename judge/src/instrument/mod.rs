//! Edited copies of a source file.
