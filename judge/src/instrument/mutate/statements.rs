//! Statements that are missing, too many, or in the wrong place.

use std::ops::Range;

use super::edit::EditKind::{self, *};
use super::edit::{Edit, Replacements, Role};
use super::scope::Scope;
use crate::Language;
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node};
use crate::instrument::warnings::{drops_its_result, stray_statements};

/// The statement that ends the work of the function that has `node`, if it needs no value.
pub(super) fn exit_from(node: Node<'_>, language: Language) -> Option<&'static str> {
    let function = node.function();
    match language {
        Language::Python => Some("exit()"),
        _ if language.is_c_or_cpp() && function.is(&Kind::Function(Some("main".to_owned()))) => {
            Some("return 0")
        }
        _ => function
            .own_nodes()
            .all(|it| !it.is(&Kind::Return) || it.child(0).is_none())
            .then_some("return"),
    }
}

impl Source {
    pub(super) fn statement_edits(&self, scope: &Scope<'_, '_>, role: Role) -> Vec<Edit> {
        if role != Role::Statement {
            return Vec::new();
        }
        let statement = scope.unit;
        let simple = [self.removal(statement), self.exchange(statement)];
        let in_a_loop =
            ["break", "continue"].into_iter().filter(|_| statement.enclosing().any(Node::is_loop));
        let prints =
            ["print", "puts", "cout", "console"].iter().any(|it| statement.text().contains(it));
        let jumps = in_a_loop.chain(exit_from(statement, self.language).filter(|_| prints));
        let jumps = jumps.map(|jump| self.with_a_jump(statement, jump));
        let others = [self.with_its_result(scope), self.unmarking(scope)].concat();
        simple.into_iter().chain(jumps).flatten().chain(others).collect()
    }

    /// Java refuses a program in which a variable might never be set, or a function might not return.
    pub(super) fn may_be_skipped(&self, statement: Node<'_>) -> bool {
        let sets_a_variable = statement.child(0).is_some_and(|action| {
            action.is(&Kind::Assign("=".to_owned()))
                && action.child(0).is_some_and(|it| it.is(&Kind::Name))
        });
        let is_needed = match statement.kind() {
            Kind::Return => statement.child(0).is_some(),
            _ => sets_a_variable && self.language == Language::Java,
        };
        !is_needed
    }

    fn removal(&self, statement: Node<'_>) -> Option<Edit> {
        let nothing = if self.is_python() { "pass" } else { ";" };
        let cut = self
            .whole_lines(statement)
            .map_or((statement.span(), nothing.to_owned()), |it| (it, String::new()));
        self.edit_as(statement, Role::Statement, DropStatement, &vec![cut], String::new())
            .filter(|_| self.may_be_skipped(statement))
    }

    /// What to cut to be rid of `statement`: with its lines, if it has them to itself.
    pub(super) fn whole_lines(&self, statement: Node<'_>) -> Option<Range<usize>> {
        let is_python = self.is_python();
        statement
            .parent()
            .filter(|block| block.is(&Kind::Block) && (!is_python || block.children().len() > 1))?;
        let rest =
            self.tree.text[statement.end()..].split_inclusive('\n').next().unwrap_or_default();
        match statement.indentation().filter(|_| rest.trim().is_empty()) {
            Some(indentation) => {
                Some(statement.start() - indentation.len()..statement.end() + rest.len())
            }
            None => (!is_python).then(|| statement.span()),
        }
    }

    /// Exchanges `first` with the next statement.
    fn exchange(&self, first: Node<'_>) -> Option<Edit> {
        let second =
            first.next().filter(|it| it.is(&Kind::Statement) && first.is(&Kind::Statement))?;
        first.parent().filter(|it| it.is(&Kind::Block))?;
        let texts = vec![
            (first.span(), second.text().to_owned()),
            (second.span(), first.text().to_owned()),
        ];
        let mut edit = self.edit_as(
            first,
            Role::Statement,
            Move,
            &texts,
            format!("{};{}", second.text(), first.text()),
        )?;
        edit.variant.as_mut()?.0.span.end = second.end();
        Some(edit)
    }

    /// Puts `jump` after the last statement of an `if`.
    fn with_a_jump(&self, statement: Node<'_>, jump: &str) -> Option<Edit> {
        let block = statement
            .parent()
            .filter(|it| it.is(&Kind::Block) && it.last_child() == Some(statement))?;
        let is_fit = statement.is(&Kind::Statement) && block.parent()?.is(&Kind::If);
        let jump = format!("{}{jump}{}", self.after(statement), self.semicolon());
        self.edit(
            statement,
            Role::Statement,
            AddGuard,
            &vec![(statement.end()..statement.end(), jump)],
        )
        .filter(|_| is_fit)
    }

    pub(super) fn semicolon(&self) -> &'static str {
        if self.is_python() { "" } else { ";" }
    }

    pub(super) fn line_end(&self) -> &'static str {
        if self.original.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// What parts `statement` from a new one beside it.
    pub(super) fn after(&self, statement: Node<'_>) -> String {
        match statement.indentation() {
            Some(indentation) => format!("{}{indentation}", self.line_end()),
            None if statement.text().ends_with([';', '}']) => " ".to_owned(),
            None => "; ".to_owned(),
        }
    }

    /// Passes on the result of a recursive call.
    fn with_its_result(&self, scope: &Scope<'_, '_>) -> Vec<Edit> {
        let statement = scope.unit;
        let Some(call) = statement.child(0).filter(|_| drops_its_result(statement)) else {
            return Vec::new();
        };
        let (text, yes) = (call.text(), scope.file.truth(true));
        let if_true = match (self.is_python(), statement.indentation()) {
            (true, Some(_)) => format!("if {text}: return {yes}"),
            (true, None) => format!("return {text}"),
            _ => format!("{{ if ({text}) return {yes}; }}"),
        };
        let with =
            |new| self.edit(statement, Role::Statement, Syntax, &vec![(statement.span(), new)]);
        [if_true, format!("return {text}{}", self.semicolon())]
            .into_iter()
            .filter_map(with)
            .collect()
    }

    /// Braces where the indentation promises them, and in Python one level more or less.
    pub(super) fn block_edits(&self) -> Vec<Edit> {
        let edit = |node: Node<'_>, kind: EditKind, replacements: Replacements| {
            let edit = self.edit_as(node, Role::Statement, kind, &replacements, String::new())?;
            Some(Edit { variant: edit.variant.filter(|_| self.is_python()), ..edit })
        };
        let braced = |node: Node<'_>| {
            let (body, last) = (node.last_child()?, *stray_statements(node).last()?);
            let opening = self.tree.text[..body.start()].trim_end().len();
            let closing = format!("{}}}", self.after(node));
            edit(
                node,
                Syntax,
                vec![(opening..opening, " {".to_owned()), (last.end()..last.end(), closing)],
            )
        };
        let shifted = |node: Node<'_>, to: Node<'_>| {
            let (from, to) = (node.indentation()?, to.indentation()?);
            let text = node.text().replace(&format!("\n{from}"), &format!("\n{to}"));
            let edit = edit(
                node,
                Move,
                vec![(node.start() - from.len()..node.end(), format!("{to}{text}"))],
            )?;
            Some(edit).filter(|_| from != to)
        };
        let compounds =
            self.code_in_use().filter(|it| matches!(it.kind(), Kind::If | Kind::Loop(_)));
        if !self.is_python() {
            return compounds.filter_map(braced).collect();
        }
        let moves = compounds.filter_map(|compound| {
            let block = compound.last_child().filter(|it| it.is(&Kind::Block))?;
            let last = block.last_child()?;
            let outward = shifted(last, compound).filter(|_| block.children().len() > 1);
            let inward =
                compound.next().filter(|it| !it.is_function()).and_then(|next| shifted(next, last));
            // The statement may never be reached where it stands.
            Some(
                [outward, inward]
                    .into_iter()
                    .flatten()
                    .map(move |edit| Edit { runs_on: compound.line(), ..edit }),
            )
        });
        moves.flatten().collect()
    }
}
