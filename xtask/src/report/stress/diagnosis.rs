//! The suspect lines and the fix.

use super::Report;
use crate::plain_text::printable;
use crate::report::page::Page;

impl Report<'_> {
    /// What follows [`Self::text`], once the diagnosis is done.
    pub(crate) fn diagnosis_text(&self) -> String {
        let lines = self.diagnosis.lines.iter();
        printable(
            &lines
                .map(|at| format!("line {}  {}\n    {}\n", at.line, at.text, at.why))
                .collect::<String>(),
        )
    }

    pub(super) fn add_diagnosis(&self, page: &mut Page) {
        page.code(&self.diagnosis_text());
    }
}
