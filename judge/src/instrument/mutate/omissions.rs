//! Statements that are left out, which are marks of cells, resets of variables and directions of a search.

use std::collections::BTreeSet;

use super::edit::{Edit, EditKind, Role, Unit};
use super::probes::{ADDERS, opened};
use super::scope::Scope;
use super::tables::Cell;
use super::units::LONGEST_UNIT;
use super::variables::Variables;
use crate::Language;
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node};
use crate::instrument::warnings::is_a_recursive_call;

/// For one place.
const MAX_STATEMENTS: usize = 16;

impl Source {
    /// For the statements that are wanted, each of those that may be missing just before it.
    pub(super) fn omissions<'a>(
        &'a self,
        variables: &Variables<'a>,
        is_wanted: impl Fn(Node<'_>) -> bool,
    ) -> Vec<Edit> {
        let mut edits = Vec::new();
        let is_a_statement =
            |it: &Node<'_>| it.parent().is_some_and(|block| block.is(&Kind::Block));
        for next in self.root().descendants().filter(is_a_statement).filter(|&it| is_wanted(it)) {
            let scope = Scope::at(next, variables);
            let statements = marks(next, &scope)
                .into_iter()
                .chain(self.resets(next, &scope))
                .map(|it| it + self.semicolon())
                .chain(opposite_move(next));
            let inserted = |statement: String| {
                let written = statement.clone() + &self.after(next);
                self.inserted(next, EditKind::AddStatement, (next.start(), written), statement)
            };
            edits.extend(statements.take(MAX_STATEMENTS).filter_map(inserted));
        }
        edits
    }

    /// Before a loop in a loop, gives a variable that it changes the value that it had before both.
    fn resets<'a>(&self, inner: Node<'a>, scope: &Scope<'a, '_>) -> Vec<String> {
        let outer = inner.enclosing().find(|it| it.is_loop()).filter(|_| inner.is_loop());
        let Some(outer) = outer else { return Vec::new() };
        let is_changed = |name: &Node<'_>| {
            name.is(&Kind::Name)
                && scope.declared(name.text()).is_some()
                && (name.is_written() || adder_of(*name).is_some())
        };
        let reset = |name: Node<'_>| {
            let mut writes =
                inner.function().writes(name.text()).filter(|it| it.end() <= inner.start());
            let last =
                writes.rfind(|it| it.assigned_value().is_some()).filter(|&it| !outer.holds(it))?;
            let value = last.assigned_value().filter(|&it| self.is_fresh(it))?;
            Some(format!("{} = {}", name.text(), value.text()))
        };
        let mut resets: Vec<String> =
            inner.descendants().filter(is_changed).filter_map(reset).collect();
        resets.sort();
        resets.dedup();
        resets
    }

    /// Whether `value` is a literal or a new container, and can be assigned.
    pub(super) fn is_fresh(&self, value: Node<'_>) -> bool {
        let makes = |it: Node<'_>| match it.kind() {
            Kind::Call(name) => ["set", "dict", "list", "deque", "range"].contains(&&name[..]),
            _ => true,
        };
        match self.language {
            Language::Python => value.descendants().all(makes),
            _ => value.truth().is_some() || value.text().starts_with("new "),
        }
    }

    /// An edit that blames `beside`. It adds `statement` at a place, where it is written with its spacing.
    pub(super) fn inserted(
        &self,
        beside: Node<'_>,
        kind: EditKind,
        (at, written): (usize, String),
        statement: String,
    ) -> Option<Edit> {
        let role = Role::Statement;
        let edit = self.edit_as(beside, role, kind, &vec![(at..at, written)], String::new())?;
        Some(Edit { variant: Some((Unit { span: at..at, role }, statement)), ..edit })
    }
}

/// Among statements that each look at one neighbour of a cell, the one for the neighbour across from that
/// of `next`, if it is missing.
fn opposite_move(next: Node<'_>) -> Option<String> {
    let shifts = |statement: Node<'_>| {
        let is_a_shift = |it: &Node<'_>| {
            it.is_operation(&["+", "-"])
                && it.child(0).is_some_and(|it| it.is(&Kind::Name))
                && it.child(1).is_some_and(|it| it.is(&Kind::Number(1)))
        };
        let shifts = statement.descendants().filter(is_a_shift).map(|it| it.text().to_owned());
        shifts
            .filter(|_| matches!(statement.kind(), Kind::If | Kind::Statement))
            .collect::<BTreeSet<_>>()
    };
    let own =
        Some(shifts(next)).filter(|it| !it.is_empty() && next.span().len() <= LONGEST_UNIT)?;
    let others: Vec<_> =
        next.parent()?.children().map(shifts).filter(|it| !it.is_empty()).collect();
    // One that others have too counts the steps.
    let shift =
        own.iter().find(|&shift| others.iter().filter(|it| it.contains(shift)).count() == 1)?;
    let opposite =
        if shift.contains('+') { shift.replace('+', "-") } else { shift.replace('-', "+") };
    let is_missing = others.len() >= 3 && !others.iter().any(|it| it.contains(&opposite));
    is_missing.then(|| next.text().replace(shift, &opposite))
}

/// The call that puts something into the container `name`.
pub(super) fn adder_of(name: Node<'_>) -> Option<Node<'_>> {
    name.ancestors().take(2).find(|&call| adds(call) && call.start() == name.start())
}

fn adds(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::Call(name) if ADDERS.contains(&&name[..]) || name == "deque")
}

/// The stores to tables that might belong before `next`, and that its block lacks.
fn marks<'a>(next: Node<'a>, scope: &Scope<'a, '_>) -> Vec<String> {
    let cells = cells_to_mark(next);
    let Some(block) = next.parent().filter(|_| !cells.is_empty()) else { return Vec::new() };
    let variables = scope.file;
    let mut marks: Vec<String> = Vec::new();
    for table in scope.tables() {
        let is_an_index = |it: &Node<'a>| {
            scope.is_number(*it)
                && !(variables.language == Language::Java && scope.has_a_long(it.text()))
        };
        let are_numbers = |cell: &&Cell<'a>| variables.is_dynamic || cell.iter().all(is_an_index);
        for element in cells.iter().filter(are_numbers).map(|&cell| table.at(cell)) {
            let is_set = block.descendants().any(|it| it.is_written() && it.text() == element);
            let new = table.values.iter().map(|value| format!("{element} = {value}"));
            marks.extend(new.filter(|it| !is_set && !marks.contains(it)).collect::<Vec<_>>());
        }
    }
    marks
}

/// The cell that `next` puts into a queue. If it goes on with a search instead, the cell that was queued,
/// taken out or tested just before, or that a recursive function was called with.
fn cells_to_mark(next: Node<'_>) -> Vec<Cell<'_>> {
    let recurs = |it: Node<'_>| it.descendants().any(is_a_recursive_call);
    let earlier = next.parent().into_iter().flat_map(Node::children).take_while(|&it| it != next);
    let is_the_first_to_recur =
        recurs(next) && !next.enclosing().any(Node::is_loop) && !earlier.clone().any(recurs);
    if !next.is_loop() && !is_the_first_to_recur {
        return queued(next);
    }
    let conditions = earlier.clone().filter(|it| it.is(&Kind::If)).filter_map(|it| it.child(0));
    let tested = conditions.flat_map(Node::descendants).filter_map(Node::as_a_cell);
    let parameters = next.function().parameters().filter(|_| is_the_first_to_recur);
    let given = pairs(parameters.filter_map(|it| it.child(0)).collect());
    let plain = earlier.clone().filter(|it| matches!(it.kind(), Kind::Statement | Kind::Other));
    let tuples =
        plain.flat_map(Node::descendants).filter(|it| it.is(&Kind::Group) && it.is_written());
    let taken =
        tuples.filter(|it| it.enclosing().any(Node::is_loop)).flat_map(|it| pairs(opened(it)));
    earlier.flat_map(queued).chain(taken).chain(tested).chain(given).collect()
}

fn queued(statement: Node<'_>) -> Vec<Cell<'_>> {
    let call =
        statement.descendants().find(|&it| adds(it)).filter(|_| statement.is(&Kind::Statement));
    let parts = call.into_iter().flat_map(|call| call.children().skip(1)).flat_map(opened);
    pairs(parts.filter(|it| it.is_pure()).collect())
}

fn pairs(parts: Vec<Node<'_>>) -> Vec<Cell<'_>> {
    parts.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}
