//! The user's source with one edit made.

use similar::TextDiff;

use super::edit::Edit;
use crate::instrument::Source;
use crate::instrument::splice::replaced;

/// An edited copy.
pub struct Patched {
    /// Its source, in the encoding of the original.
    pub bytes: Vec<u8>,
    /// A unified diff. Nothing if that would need bytes that are not UTF-8.
    pub diff: Option<String>,
}

impl Source {
    /// `name` is what the diff calls the file.
    pub fn patched(&self, edit: &Edit, name: &str) -> Option<Patched> {
        let text = replaced(&self.original, 0, &edit.replacements)?;
        // `patch` ends a name at a blank, unless a tab follows it.
        let name = if name.contains(' ') { format!("{name}\t") } else { name.to_owned() };
        let lines = |text| str::split_inclusive(text, '\n').collect::<Vec<_>>();
        let (old, new) = (lines(&self.original), lines(&text));
        let changes = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
        let body = |context| changes.unified_diff().context_radius(context).to_string();
        let body = [2, 0].into_iter().map(body).find(|body| self.is_utf8 || body.is_ascii());
        Some(Patched {
            diff: body.map(|body| format!("--- {name}\n+++ {name}\n{body}")),
            bytes: self.encode(&text),
        })
    }
}
