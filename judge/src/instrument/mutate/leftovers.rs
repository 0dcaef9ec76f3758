//! What one case of a file leaves behind for the next, set back at the top of the loop over the cases.

use super::edit::{Edit, EditKind};
use super::omissions::adder_of;
use super::scope::Scope;
use super::variables::Variables;
use crate::Language;
use crate::instrument::Source;
use crate::instrument::syntax::{Declared, Kind, Node, Type};
use crate::words::has;

/// For one loop.
const MAX_RESETS: usize = 60;

/// A source that has one of these can call `memset`.
const SIGNS_OF_MEMSET: [&str; 4] = ["string.h", "cstring", "stdc++.h", "memset"];

impl Source {
    /// Any outermost loop of the main function may be that over the cases.
    pub(super) fn leftovers<'a>(&'a self, variables: &Variables<'a>) -> Vec<Edit> {
        let is_in_main = |it: Node<'_>| match it.function().kind() {
            Kind::Function(name) => name.as_deref().is_some_and(|it| ["main", "run"].contains(&it)),
            _ => true,
        };
        let loops =
            self.code_in_use().filter(|&it| matches!(it.kind(), Kind::Loop(_)) && is_in_main(it));
        let outermost = loops.filter(|it| !it.enclosing().any(Node::is_loop));
        let mut edits = Vec::new();
        for body in outermost.filter_map(Node::last_child).filter(|it| it.is(&Kind::Block)) {
            let Some(first) = body.child(0) else { continue };
            let scope = Scope::at(first, variables);
            let mut resets =
                Vec::from_iter(scope.variables().flat_map(|it| self.resets_of(it, &scope)));
            // Setting one variable back is likelier than two.
            resets.sort_by_key(|it| it.matches(" = ").count() > 1);
            edits.extend(
                resets.into_iter().take(MAX_RESETS).filter_map(|it| self.reset_before(first, it)),
            );
        }
        edits
    }

    /// Statements that may give the variable declared as `name` the value that a first case finds.
    fn resets_of<'a>(
        &self,
        (name, declared): (Node<'a>, Declared),
        scope: &Scope<'a, '_>,
    ) -> Vec<String> {
        let (own, first) = (name.text(), name.assigned_value());
        let mut uses =
            self.root().descendants().filter(|it| it.is(&Kind::Name) && it.text() == own);
        let adder = uses.clone().find_map(adder_of);
        let is_plain = declared.containers == 0
            && matches!(declared.element, Type::Integer | Type::Boolean | Type::Scalar);
        let is_a_c_array = self.language.is_c_or_cpp() && is_plain && declared.depth > 0;
        if let Some(Kind::Call(adder)) = adder.filter(|_| declared.depth == 0).map(Node::kind) {
            return vec![match (self.language, &adder[..]) {
                (Language::Cpp, "push" | "emplace") => {
                    format!("while (!{own}.empty()) {own}.pop()")
                }
                (Language::JavaScript, "push" | "unshift") => format!("{own}.length = 0"),
                _ => format!("{own}.clear()"),
            }];
        }
        // A grid is filled by a call that does not show as a write.
        let is_changed =
            uses.any(|it| it != name && it.is_written()) || (is_a_c_array && first.is_none());
        match first {
            _ if declared.is_constant || !is_changed => Vec::new(),
            _ if is_a_c_array => {
                let symbols = scope.file.vocabulary.symbols.iter().map(|it| format!("'{it}'"));
                let bytes: Vec<String> = match declared.element {
                    Type::Scalar => symbols.filter(|it| self.tree.text.contains(it)).collect(),
                    Type::Integer => vec!["-1".into(), "0x3f".into()],
                    _ => vec!["1".into()],
                };
                let filled = |byte| format!("memset({own}, {byte}, sizeof {own})");
                ["0".to_owned()].into_iter().chain(bytes).map(filled).collect()
            }
            // In Python, that would make a global into a local.
            _ if self.is_python() && name.function() != scope.unit.function() => Vec::new(),
            Some(value) if self.is_fresh(value) => vec![format!("{own} = {}", value.text())],
            _ if declared.dimensions() > 0 => Vec::new(),
            _ if declared.element == Type::Boolean => {
                vec![format!("{own} = {}", scope.file.truth(false))]
            }
            _ if declared.element == Type::Integer => {
                let pairs = scope.partners(own).into_iter().map(|it| format!("{own} = {it} = 0"));
                [0, 1].map(|it| format!("{own} = {it}")).into_iter().chain(pairs).collect()
            }
            _ => Vec::new(),
        }
    }

    fn reset_before(&self, first: Node<'_>, reset: String) -> Option<Edit> {
        let statement = reset + self.semicolon();
        let written = (first.start(), statement.clone() + &self.after(first));
        let needs_no_header = statement.replace("memset(", "__builtin_memset(");
        let mut edit = self.inserted(first, EditKind::Reset, written, needs_no_header)?;
        if has(&statement, "memset") && !SIGNS_OF_MEMSET.iter().any(|it| self.original.contains(it))
        {
            let at = self.original.find("#include")?;
            let line = format!("#include <string.h>{}", self.line_end());
            edit.replacements.insert(0, (at..at, line));
        }
        Some(edit)
    }
}
