//! One small change.

use std::ops::Range;

/// The kinds of change, the likeliest to be what its writer meant first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    /// A small number in a table, such as that of the moves.
    Table,
    /// `<` for `<=`, or `==` for `!=`.
    Boundary,
    /// A number by one, or a truth value.
    Constant,
    /// A variable for its partner, such as `x` for `y`, or the two exchanged.
    Partner,
    /// `+` for `-`, `&&` for `||`, `continue` for `break`, one symbol of the grid for another, and the like.
    Operator,
    /// One term of a condition is dropped.
    DropTerm,
    /// One is added or taken away.
    OffByOne,
    /// A whole guard is dropped.
    DropGuard,
    /// Any other comparison, or a negation.
    Comparison,
    /// A statement is dropped.
    DropStatement,
    /// Any other variable.
    Stranger,
}

pub(super) type Replacements = Vec<(Range<usize>, String)>;

/// A change to one place of a source.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The line that it changes, from 1. For a macro, that of its definition.
    pub line: usize,
    /// The line on which it takes effect.
    pub runs_on: usize,
    /// What it does.
    pub kind: EditKind,
    /// In order, in the original text.
    pub(super) replacements: Replacements,
    /// The part of the parsed text that it lies in, and what that becomes. Nothing if the compiler
    /// must know the value, so that no switch can choose it.
    pub(super) variant: Option<(Unit, String)>,
}

/// A statement or an expression that a switch can choose a variant of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Unit {
    pub(super) span: Range<usize>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Statement,
    Condition,
    Value,
}
