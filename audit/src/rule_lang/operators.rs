//! How operations are written and turned round.

use super::syntax::Binary::{self, *};

/// The comparison that holds where this one does not.
pub(super) fn opposite(comparison: Binary) -> Binary {
    match comparison {
        Less => GreaterOrEqual,
        LessOrEqual => Greater,
        Greater => LessOrEqual,
        GreaterOrEqual => Less,
        Equal => NotEqual,
        _ => Equal,
    }
}

/// The same comparison, with its sides exchanged.
pub(super) fn mirrored(comparison: Binary) -> Binary {
    match comparison {
        Less => Greater,
        LessOrEqual => GreaterOrEqual,
        Greater => Less,
        GreaterOrEqual => LessOrEqual,
        other => other,
    }
}

pub(super) fn symbol(operation: Binary) -> &'static str {
    match operation {
        Multiply => "*",
        Divide => "/",
        Remainder | WatchedRemainder => "%",
        Add => "+",
        Subtract => "-",
        ShiftLeft => "<<",
        ShiftRight => ">>",
        Less => "<",
        LessOrEqual => "<=",
        Greater => ">",
        GreaterOrEqual => ">=",
        Equal => "==",
        NotEqual => "!=",
        BitAnd => "&",
        BitXor => "^",
        BitOr => "|",
        Min => "min",
        Max => "max",
    }
}
