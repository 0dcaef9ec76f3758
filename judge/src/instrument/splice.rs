//! Puts text around parts of a source. The parts may nest, but not overlap.

use std::cmp::Reverse;
use std::ops::Range;

#[derive(Default)]
pub(super) struct Splices(Vec<(Range<usize>, String, String)>);

impl Splices {
    /// Of two wrappers around the same part, the earlier is the outer.
    pub(super) fn wrap(
        &mut self,
        span: Range<usize>,
        before: impl Into<String>,
        after: impl Into<String>,
    ) {
        self.0.push((span, before.into(), after.into()));
    }

    /// Goes before every wrapper that opens at the same place.
    pub(super) fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.wrap(at..at, text, "");
    }

    pub(super) fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(span, ..)| (span.start, !span.is_empty(), Reverse(span.end)));
        let (mut out, mut done) = (String::new(), 0);
        let mut open: Vec<(usize, String)> = Vec::new();
        let end = (text.len()..text.len(), String::new(), String::new());
        for (span, before, after) in self.0.into_iter().chain([end]) {
            let mut write = |at: usize, insertion: &str| {
                out += &text[done..at.max(done)];
                out += insertion;
                done = done.max(at);
            };
            while let Some((end, after)) = open.pop_if(|(end, _)| *end <= span.start) {
                write(end, &after);
            }
            write(span.start, &before);
            open.push((span.end, after));
        }
        out
    }
}

/// `text` with each span replaced. The spans are in order, and count from `base`.
pub(super) fn replaced(
    text: &str,
    base: usize,
    replacements: &[(Range<usize>, String)],
) -> Option<String> {
    let (mut out, mut done) = (String::new(), 0);
    for (span, replacement) in replacements {
        out += text.get(done..span.start.checked_sub(base)?)?;
        out += replacement;
        done = span.end - base;
    }
    Some(out + text.get(done..)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrappers_nest_whatever_their_order() {
        let mut splices = Splices::default();
        splices.wrap(0..1, "<", ">");
        splices.wrap(0..2, "(", ")");
        splices.wrap(0..2, "[", "]");
        splices.wrap(2..3, "{", "}");
        splices.insert(2, ";");
        assert_eq!(splices.apply("abc"), "([<a>b]);{c}");
    }
}
