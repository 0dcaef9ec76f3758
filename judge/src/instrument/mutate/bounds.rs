//! An index that is tested against only one of its two bounds or against none, and bounds that are all
//! wrong in the same way.

use std::collections::BTreeMap;

use super::edit::EditKind::{Bound, Boundary, Constant};
use super::edit::Replacements;
use super::operators::{Operators, STRANGERS};
use crate::Language;
use crate::instrument::syntax::{Kind, Node};

const ORDERS: [&str; 4] = ["<", "<=", ">", ">="];

/// A comparison of an index with one bound.
struct Test<'a> {
    whole: Node<'a>,
    index: Node<'a>,
    is_upper: bool,
    /// Whether it holds within the bound.
    admits: bool,
}

impl<'a> Test<'a> {
    fn of(whole: Node<'a>) -> Option<Self> {
        let (left, right) = whole
            .child(0)
            .zip(whole.child(1))
            .filter(|_| whole.is_operation(&ORDERS) || whole.is_operation(&["==", "!="]))?;
        let (index, bound) =
            [(left, right), (right, left)].into_iter().find(|it| is_an_index(it.0))?;
        let is_upper = bound.holds_a_name();
        let is_below = whole.is_operation(&["<", "<="]) == (index == left);
        let admits = if whole.is_operation(&ORDERS) {
            is_below == is_upper
        } else {
            whole.is_operation(&["!="])
        };
        let is_alone = || {
            comparisons(index).all(|it| {
                it.children().any(|side| !side.holds_a_name()) != is_upper
                    && it.children().len() == 2
            })
        };
        is_alone().then_some(Self { whole, index, is_upper, admits })
    }
}

/// "And" and "or".
pub(super) fn connectives(language: Language) -> [&'static str; 2] {
    if language == Language::Python { ["and", "or"] } else { ["&&", "||"] }
}

fn is_like(one: Node<'_>, other: Node<'_>) -> bool {
    one.text()
        .split_whitespace()
        .flat_map(str::bytes)
        .eq(other.text().split_whitespace().flat_map(str::bytes))
}

/// Whether its function has it in square brackets.
fn is_an_index(node: Node<'_>) -> bool {
    let indexes = node.function().descendants().filter(|it| it.is(&Kind::Index));
    node.holds_a_name()
        && node.is_pure()
        && indexes.filter_map(|it| it.child(1)).any(|it| is_like(it, node))
}

/// The tests of order that its function has on `index`.
fn comparisons(index: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_an_order =
        |it: &Node<'_>| it.is_operation(&ORDERS) || matches!(it.kind(), Kind::Chain(_));
    let orders = index.function().descendants().filter(is_an_order);
    orders.filter(move |it| it.children().any(|side| is_like(side, index)))
}

/// Whether it is an index that steps aside, such as `row - 1`, and that no test around it bounds.
pub(super) fn is_unbounded(node: Node<'_>) -> bool {
    let is_a_subscript =
        node.parent().is_some_and(|it| it.is(&Kind::Index) && it.child(1) == Some(node));
    let is_around = |test: Node<'_>| {
        test.enclosing().find(|it| it.is(&Kind::If)).is_some_and(|it| it.holds(node))
    };
    is_a_subscript
        && node.is_operation(&["+", "-"])
        && node.is_pure()
        && comparisons(node).next().is_none()
        && !node.child(0).is_some_and(|base| comparisons(base).any(is_around))
}

impl<'a> Operators<'a, '_> {
    /// Who writes `row <= rows` also writes `col <= cols`. The switch chooses only one variant of a unit, so
    /// the two changes must be one edit. In chains such as `0 <= row <= rows`, every other one is changed.
    pub(super) fn repeat_in_each_term(&mut self) {
        let (unit, mut alike) = (self.scope.unit, BTreeMap::<_, Replacements>::new());
        for (kind, replacements) in &self.found {
            if let (Boundary | Constant, [(span, new)]) = (kind, &replacements[..]) {
                let [start, end] = [span.start, span.end].map(|it| it.wrapping_sub(unit.start()));
                let old = unit.text().get(start..end);
                alike.entry((*kind, old, new.clone())).or_default().extend(replacements.clone());
            }
        }
        for ((kind, ..), mut all) in alike {
            all.sort_by_key(|(span, _)| span.start);
            let every_other = |first| all.iter().skip(first).step_by(2).cloned().collect();
            let sets: [Replacements; 3] = [every_other(0), every_other(1), all];
            self.found.extend(sets.into_iter().filter(|it| it.len() > 1).map(|it| (kind, it)));
        }
    }

    /// Tests each unbounded index of a condition before the term that has it.
    pub(super) fn add_the_bounds(&mut self) {
        for index in self.scope.unit.descendants().filter(|&it| is_unbounded(it)) {
            let is_joined = |it: &Node<'a>| {
                *it == self.scope.unit
                    || it.parent().is_some_and(|it| matches!(it.kind(), Kind::And | Kind::Or))
            };
            let Some(term) = index.ancestors().find(is_joined) else { continue };
            let bounds = match index.is_operation(&["-"]) {
                true => vec![">= 0".to_owned()],
                false => self.sides(index).iter().map(|side| format!("< {side}")).collect(),
            };
            let [and, _] = connectives(self.language);
            for bound in bounds {
                self.put(
                    Bound,
                    term.start()..term.start(),
                    format!("{} {bound} {and} ", index.text()),
                );
            }
        }
    }

    /// Adds the other bound to each such test of the unit, and the lower one to all at once.
    pub(super) fn complete_the_bounds(&mut self) {
        let mut lower_bounds = Vec::new();
        for test in self.scope.unit.descendants().filter_map(Test::of) {
            let index = test.index.text();
            if test.is_upper {
                lower_bounds.push(self.with_a_term(
                    &test,
                    &format!("{index} {} 0", if test.admits { ">=" } else { "<" }),
                ));
                continue;
            }
            for side in self.sides(test.index) {
                let term = format!("{index} {} {side}", if test.admits { "<" } else { ">=" });
                self.found.push((Bound, self.with_a_term(&test, &term)));
            }
        }
        let all = lower_bounds.concat();
        let each_and_all = lower_bounds.into_iter().chain([all]).filter(|it| !it.is_empty());
        self.found.extend(each_and_all.map(|replacements| (Bound, replacements)));
    }

    /// What may bound `index` from above: the length of its array, or a variable.
    fn sides(&self, index: Node<'a>) -> Vec<String> {
        let mut elements = index.function().descendants().filter(|it| it.is(&Kind::Index));
        let array = elements
            .find(|it| it.child(1).is_some_and(|it| is_like(it, index)))
            .and_then(|it| it.child(0));
        let length =
            array.filter(|&it| self.scope.can_see(it)).and_then(|array| match self.language {
                Language::Python => Some(format!("len({})", array.text())),
                Language::Java | Language::JavaScript => Some(format!("{}.length", array.text())),
                _ => self
                    .scope
                    .declared(array.subscripts().0.text())
                    .filter(|it| it.depth == 0)
                    .map(|_| format!("(int) {}.size()", array.text())),
            });
        let variables = self.scope.numbers_like(index).into_iter().take(2 * STRANGERS[1]);
        variables.map(str::to_owned).chain(length).collect()
    }

    fn with_a_term(&self, test: &Test<'a>, term: &str) -> Replacements {
        let (word, whole) = (connectives(self.language)[usize::from(!test.admits)], test.whole);
        let binds_tighter = whole
            .parent()
            .is_some_and(|it| it.is(&Kind::Not) || (it.is(&Kind::And) && !test.admits));
        let [open, close] = if binds_tighter { ["(", ")"] } else { ["", ""] };
        vec![(whole.span(), format!("{open}{} {word} {term}{close}", whole.text()))]
    }
}
