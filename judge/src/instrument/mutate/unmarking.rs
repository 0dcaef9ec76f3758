//! A backtracking search that leaves a cell marked.

use super::edit::EditKind::Unmark;
use super::edit::{Edit, Role};
use super::scope::Scope;
use crate::Language;
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node};
use crate::instrument::warnings::is_a_recursive_call;

/// The calls that mark a cell in a set, each with the one that clears the mark.
const UNDOING: [(&str, &str); 4] =
    [("add", "remove"), ("add", "delete"), ("insert", "erase"), ("emplace", "erase")];

impl Source {
    /// If the unit marks a cell in a recursive search, clears that mark before each later `return`,
    /// and at the end of its block. A mark that is never cleared takes the blame itself.
    pub(super) fn unmarking(&self, scope: &Scope<'_, '_>) -> Vec<Edit> {
        let mark = scope.unit;
        let Some(block) = mark.parent().filter(|it| it.is(&Kind::Block)) else { return Vec::new() };
        let later = || block.descendants().filter(|it| it.start() >= mark.end());
        let mut undoings = self.undoings(scope);
        // If it is set again, that statement is the unmarking, and has the wrong value.
        undoings.retain(|_| {
            later().any(is_a_recursive_call) && later().all(|it| it.text() != mark.text())
        });
        let bare = |text: &str| text.replace([' ', ';'], "");
        let written =
            undoings.iter().find(|undo| later().any(|it| bare(it.text()) == bare(undo))).cloned();
        let mut edits = Vec::new();
        for undo in written.clone().map_or(undoings, |it| vec![it]) {
            let undo = undo + self.semicolon();
            let exits = later().filter(|it| matches!(it.kind(), Kind::Return | Kind::Continue));
            edits.extend(exits.filter_map(|exit| self.preceded(exit, &undo)));
            let last = block.last_child().filter(|it| written.is_none() && !it.is_a_jump());
            edits.extend(last.and_then(|last| {
                self.inserted(mark, Unmark, (last.end(), self.after(last) + &undo), undo.clone())
            }));
        }
        if written.is_none() {
            edits.iter_mut().for_each(|edit| edit.line = mark.line());
        }
        edits
    }

    /// The statements that might undo the unit, if it looks like a mark.
    fn undoings(&self, scope: &Scope<'_, '_>) -> Vec<String> {
        let Some(action) = scope.unit.child(0).filter(|_| scope.unit.is(&Kind::Statement)) else {
            return Vec::new();
        };
        match (action.kind(), action.child(0).zip(action.child(1))) {
            (Kind::Call(name), _) => {
                let is_known =
                    |clears| (clears == "delete") == (self.language == Language::JavaScript);
                let undoing =
                    UNDOING.iter().filter(|&&(marks, clears)| marks == name && is_known(clears));
                undoing
                    .map(|(_, clears)| {
                        action.text().replacen(&format!(".{name}("), &format!(".{clears}("), 1)
                    })
                    .collect()
            }
            (Kind::Assign(symbol), Some((target, value)))
                if symbol == "=" && target.is_an_element() =>
            {
                let others = match (value.kind(), value.quoted()) {
                    (Kind::Boolean(truth), _) => vec![scope.file.truth(!truth).to_owned()],
                    (&Kind::Number(number), _) => vec![i64::from(number == 0).to_string()],
                    (_, Some(own)) => {
                        let others = scope
                            .file
                            .vocabulary
                            .symbols
                            .iter()
                            .map(char::to_string)
                            .filter(|it| it != own);
                        others.map(|other| value.text().replace(own, &other)).collect()
                    }
                    _ => Vec::new(),
                };
                let before = &action.text()[..value.start() - action.start()];
                others.into_iter().map(|other| format!("{before}{other}")).collect()
            }
            _ => Vec::new(),
        }
    }

    fn preceded(&self, statement: Node<'_>, new: &str) -> Option<Edit> {
        let (start, end) = (statement.start()..statement.start(), statement.end()..statement.end());
        let replacements = match statement.parent()?.is(&Kind::Block) {
            true => vec![(start, format!("{new}{}", self.after(statement)))],
            false => vec![(start, format!("{{ {new} ")), (end, " }".to_owned())],
        };
        self.edit(statement, Role::Statement, Unmark, &replacements)
    }
}
