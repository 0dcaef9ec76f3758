//! Guards that are missing, made from the conditions and the stores near by, and guards that are
//! too many.

use super::bounds::{connectives, is_unbounded};
use super::edit::{Edit, EditKind, Role};
use super::probes::ADDERS;
use super::scope::Scope;
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node};

/// For one place, the nearest first.
const MAX_TERMS: usize = 14;
const LONGEST_TERM: usize = 60;

/// In bytes. What stands farther off is seldom about the same thing.
const REACH: usize = 800;

impl Source {
    pub(super) fn guards(&self, scope: &Scope<'_, '_>, role: Role) -> Vec<Edit> {
        let unit = scope.unit;
        let is_tested = unit.parent().is_some_and(|it| it.is(&Kind::If));
        let edits: Vec<Option<Edit>> = match role {
            Role::Condition if is_tested => {
                let joined =
                    self.terms(scope).into_iter().flat_map(|term| self.joined(unit, &term));
                joined.chain([self.dropped(scope)]).collect()
            }
            Role::Statement if self.may_be_skipped(unit) && may_want_a_guard(unit) => {
                self.terms(scope).iter().map(|term| self.guarded(unit, term)).collect()
            }
            _ => Vec::new(),
        };
        edits.into_iter().flatten().collect()
    }

    /// The comparisons around and their opposites, and whether a store would change its element.
    fn terms(&self, scope: &Scope<'_, '_>) -> Vec<String> {
        let (unit, not) = (scope.unit, if self.is_python() { "not " } else { "!" });
        let gap = |node: &Node<'_>| node.start().abs_diff(unit.start());
        let is_fit =
            |it: &Node<'_>| it.is_pure() && it.span().len() <= LONGEST_TERM && scope.can_see(*it);
        let mut near: Vec<Node<'_>> =
            unit.function().descendants().filter(|it| gap(it) < REACH).collect();
        near.sort_by_key(gap);
        let mut terms: Vec<String> = Vec::new();
        for node in near {
            let is_a_term = node.parent().is_some_and(|it| {
                matches!(it.kind(), Kind::And | Kind::Or | Kind::Not)
                    || (it.is(&Kind::If) && it.child(0) == Some(node))
            });
            let made = match (node.kind(), node.child(0).zip(node.child(1))) {
                // Python takes -1 for the last place.
                _ if self.is_python()
                    && unit.is(&Kind::Statement)
                    && unit.holds(node)
                    && node.is_operation(&["-"])
                    && is_unbounded(node) =>
                {
                    vec![format!("{} >= 0", node.text())]
                }
                (Kind::Binary(..) | Kind::Chain(_) | Kind::Index | Kind::Name, _)
                    if is_a_term && is_fit(&node) =>
                {
                    vec![node.text().to_owned(), format!("{not}({})", node.text())]
                }
                (Kind::Assign(symbol), Some((target, value)))
                    if symbol == "="
                        && target.is_an_element()
                        && [target, value].iter().all(is_fit) =>
                {
                    let symbols: &[&str] =
                        if scope.is_number(value) { &["<", ">", "!="] } else { &["!=", "=="] };
                    let is_unset = scope
                        .file
                        .sentinels()
                        .filter(|_| scope.is_number(value))
                        .map(|it| format!("{} == {it}", target.text()));
                    symbols
                        .iter()
                        .map(|it| format!("{} {it} {}", target.text(), as_an_operand(value)))
                        .chain(is_unset)
                        .collect()
                }
                (Kind::Index, _)
                    if unit.holds(node)
                        && node.is_an_element()
                        && is_fit(&node)
                        && scope.is_number(node) =>
                {
                    scope.file.sentinels().map(|it| format!("{} != {it}", node.text())).collect()
                }
                _ => Vec::new(),
            };
            let is_new = |term: &String| !terms.contains(term) && !unit.text().contains(&term[..]);
            terms.extend(made.into_iter().filter(is_new).collect::<Vec<_>>());
        }
        terms.truncate(MAX_TERMS);
        let of_the_cell = scope.tests_of_the_cell(not).into_iter().filter(|it| !terms.contains(it));
        terms.extend(of_the_cell.take(MAX_TERMS).collect::<Vec<_>>());
        terms
    }

    /// `condition`, narrowed and widened by `term`.
    fn joined(&self, condition: Node<'_>, term: &str) -> [Option<Edit>; 2] {
        let (start, end) = (condition.start()..condition.start(), condition.end()..condition.end());
        let [and, or] = connectives(self.language);
        [and, or].map(|word| {
            let replacements = match matches!(condition.kind(), Kind::Or | Kind::Choice)
                && word == and
            {
                true => {
                    vec![(start.clone(), "(".to_owned()), (end.clone(), format!(") {word} {term}"))]
                }
                false => vec![(end.clone(), format!(" {word} {term}"))],
            };
            self.edit(condition, Role::Condition, EditKind::AddGuard, &replacements)
        })
    }

    /// If `statement` is all of an `else`, that gets the test.
    fn guarded(&self, statement: Node<'_>, term: &str) -> Option<Edit> {
        let (start, role, kind) = (statement.start(), Role::Statement, EditKind::AddGuard);
        let test = if self.is_python() { format!("if {term}: ") } else { format!("if ({term}) ") };
        let whole = statement
            .parent()
            .filter(|it| it.is(&Kind::Block) && it.children().len() == 1)
            .unwrap_or(statement);
        let choice = whole.parent().filter(|it| it.is(&Kind::If) && it.child(2) == Some(whole));
        let replacement = match choice.and_then(|it| it.child(1)) {
            Some(then) => {
                let word =
                    then.end() + self.tree.text.get(then.end()..whole.start())?.rfind("else")?;
                let new = if self.is_python() {
                    format!("elif {term}")
                } else {
                    format!("else if ({term})")
                };
                (word..word + "else".len(), new)
            }
            None if statement.indentation().is_some() && statement.parent()?.is(&Kind::Block) => {
                (start..start, test.clone())
            }
            None => return None,
        };
        self.edit_as(statement, role, kind, &vec![replacement], test + statement.text())
    }

    fn dropped(&self, scope: &Scope<'_, '_>) -> Option<Edit> {
        let condition = scope.unit;
        let statement = condition.parent()?;
        let then = statement.child(1)?;
        let gives_up = then.is_a_jump() || then.last_child().is_some_and(Node::is_a_jump);
        let value = scope.file.truth(!gives_up).to_owned();
        let whole =
            self.whole_lines(statement).filter(|_| gives_up && statement.child(2).is_none());
        let replacement =
            whole.map_or((condition.span(), value.clone()), |span| (span, String::new()));
        self.edit_as(condition, Role::Condition, EditKind::DropGuard, &vec![replacement], value)
    }
}

/// The text of `value`, in brackets if a comparison would bind tighter.
fn as_an_operand(value: Node<'_>) -> String {
    let is_loose = match value.kind() {
        Kind::Binary(..) => !value.is_arithmetic(),
        kind => matches!(kind, Kind::Choice | Kind::And | Kind::Or | Kind::Not | Kind::Chain(_)),
    };
    if is_loose { format!("({})", value.text()) } else { value.text().to_owned() }
}

/// Whether it changes something in a loop. The first statement of an `if` has its guard already.
fn may_want_a_guard(statement: Node<'_>) -> bool {
    let acts = statement.child(0).is_none_or(|action| match action.kind() {
        Kind::Call(name) => ADDERS.contains(&&name[..]),
        kind => matches!(kind, Kind::Assign(_) | Kind::Update),
    });
    let is_guarded = statement
        .enclosing()
        .take(2)
        .any(|it| it.is(&Kind::If) && it.child(1).is_some_and(|then| then.holds(statement)));
    acts && !is_guarded && statement.enclosing().any(Node::is_loop)
}
