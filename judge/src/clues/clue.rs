//! What a tool says of one line.

/// A line of the user's source file, and what is known against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// From 1.
    pub line: usize,
    /// A sentence without its full stop.
    pub why: String,
    pub(super) fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// Tools differ in which line of the function they name.
    MissingReturn,
    /// The sanitizers cannot see it.
    Uninitialised,
    Other,
}

impl Clue {
    pub(super) fn new(line: usize, why: String) -> Self {
        Self { line, why, fault: Fault::Other }
    }

    /// Whether both are about one fault.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.line == other.line || [self.fault, other.fault] == [Fault::MissingReturn; 2]
    }
}
