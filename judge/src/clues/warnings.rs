//! Picks out the compiler's warnings that are about undefined behaviour, and not about style.

use super::clue::{Clue, Fault};
use crate::words::line_named;

/// The surest first.
const DANGERS: [(&str, Fault); 11] = [
    ("return-type", Fault::MissingReturn),
    ("uninitialized", Fault::Uninitialised),
    ("array-bounds", Fault::Other),
    ("aggressive-loop-optimizations", Fault::Other),
    ("stringop-overflow", Fault::Other),
    ("infinite-recursion", Fault::Other),
    ("div-by-zero", Fault::Other),
    ("division-by-zero", Fault::Other),
    ("return-local-addr", Fault::Other),
    ("sometimes-uninitialized", Fault::Uninitialised),
    ("maybe-uninitialized", Fault::Uninitialised),
];

pub(super) fn read(message: &str, file: &str) -> Vec<Clue> {
    let parse = |line: &str| {
        let (place, rest) = line.split_once(": warning: ")?;
        let (text, option) = rest.rsplit_once(" [-W")?;
        let kind = option.split(['=', ']']).next()?;
        let rank = DANGERS.iter().position(|&(danger, _)| danger == kind)?;
        let clue = Clue::new(line_named(place, file)?, format!("the compiler warns: {text}"));
        // `return-type` also warns of a `main` without a type, which is harmless.
        (!text.contains("forbids")).then_some((rank, Clue { fault: DANGERS[rank].1, ..clue }))
    };
    let mut found: Vec<_> = message.lines().filter_map(parse).collect();
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, clue)| clue).collect()
}
