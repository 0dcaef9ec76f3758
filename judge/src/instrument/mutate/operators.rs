//! The slips that people make within one statement, each undone.

use std::ops::Range;

use super::edit::EditKind::{self, *};
use super::edit::{Replacements, Role};
use super::literals::{self, Proposals};
use super::scope::Scope;
use super::statements::exit_from;
use super::variables::member;
use crate::Language;
use crate::instrument::syntax::{Kind, Node, Type};
use crate::instrument::warnings::{assigns_in_a_test, is_in_vain, repeats_one_row};

/// Each comparison, with the one that differs from it only at the boundary.
pub(super) const COMPARISONS: [(&str, &str); 8] = [
    ("==", "!="),
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("!=", "=="),
    ("===", "!=="),
    ("!==", "==="),
];
const OPPOSITES: [[&str; 2]; 18] = [
    ["+", "-"],
    ["+", "*"],
    ["/", "%"],
    ["+=", "-="],
    ["+=", "="],
    ["++", "--"],
    ["&&", "||"],
    ["and", "or"],
    ["min", "max"],
    ["any", "all"],
    ["floor", "ceil"],
    ["in", "not in"],
    ["&", "|"],
    ["|=", "="],
    ["^", "|"],
    ["front", "back"],
    ["pop", "shift"],
    ["push", "unshift"],
];
const IN_PYTHON: [[&str; 2]; 4] =
    [["/", "//"], ["//", "%"], ["pop", "popleft"], ["append", "appendleft"]];

/// Only a double-ended queue has these.
const OTHER_ENDS: [[&str; 2]; 11] = [
    ["push_back", "push_front"],
    ["emplace_back", "emplace_front"],
    ["pop_back", "pop_front"],
    ["add", "addFirst"],
    ["addLast", "addFirst"],
    ["offer", "offerFirst"],
    ["offerLast", "offerFirst"],
    ["poll", "pollLast"],
    ["pollFirst", "pollLast"],
    ["removeFirst", "removeLast"],
    ["push", "add"],
];

/// The variables that are tried in one place: the likeliest, and all.
pub(super) const STRANGERS: [usize; 2] = [3, 8];

pub(super) struct Operators<'a, 'b> {
    pub(super) scope: &'b Scope<'a, 'b>,
    pub(super) language: Language,
    pub(super) found: Vec<(EditKind, Replacements)>,
}

impl<'a, 'b> Operators<'a, 'b> {
    pub(super) fn propose(scope: &'b Scope<'a, 'b>, role: Role) -> Vec<(EditKind, Replacements)> {
        let (unit, mut this) =
            (scope.unit, Self { scope, language: scope.file.language, found: Vec::new() });
        for node in unit.descendants() {
            this.at(node);
            this.put_all(literals::for_a_modulus(node, scope));
            this.put_all(literals::for_a_digit(node, scope));
            this.adjust_a_value(node);
            this.exchange_neighbours(node);
            if node == unit
                || node.is_an_element()
                || matches!(node.kind(), Kind::Call(_) | Kind::Group)
            {
                this.exchange_partners(node);
            }
        }
        this.repeat_in_each_term();
        if unit.parent().is_some_and(|it| it.is(&Kind::If)) || unit.is(&Kind::Return) {
            this.complete_the_bounds();
        }
        if role == Role::Condition {
            this.add_the_bounds();
        }
        let not = if this.language == Language::Python { "not (" } else { "!(" };
        // A comparison among other terms is negated by its operator.
        let is_a_bare_term = |it: &Node<'a>| {
            matches!(it.kind(), Kind::Call(_) | Kind::Index | Kind::Name | Kind::Field)
                && it.parent().is_some_and(|above| matches!(above.kind(), Kind::And | Kind::Or))
        };
        let is_whole =
            role == Role::Condition && !matches!(unit.kind(), Kind::Not | Kind::And | Kind::Or);
        for term in unit.descendants().filter(is_a_bare_term).chain(is_whole.then_some(unit)) {
            this.wrap(Comparison, term, not, ")");
        }
        this.found
    }

    pub(super) fn put(&mut self, kind: EditKind, span: Range<usize>, text: impl Into<String>) {
        self.found.push((kind, vec![(span, text.into())]));
    }

    fn put_all(&mut self, proposals: Proposals) {
        proposals.into_iter().for_each(|(kind, span, text)| self.put(kind, span, text));
    }

    pub(super) fn wrap(&mut self, kind: EditKind, node: Node<'a>, before: &str, after: &str) {
        let ends = [(node.start(), before), (node.end(), after)];
        self.found.push((kind, ends.map(|(at, text)| (at..at, text.to_owned())).to_vec()));
    }

    pub(super) fn wrap_in_a_call(&mut self, node: Node<'a>, opening: &str) {
        if let Some(math) = self.scope.file.math {
            self.wrap(AddTerm, node, &format!("{math}{opening}"), ")");
        }
    }

    fn at(&mut self, node: Node<'a>) {
        let (sides, scope) = (node.child(0).zip(node.child(1)), self.scope);
        match (node.kind(), sides) {
            (Kind::Binary(..), _) if node.is_stream() => {}
            (Kind::Binary(symbol, span), _) if is_in_vain(node) => {
                self.put(Syntax, span.clone(), symbol.trim_end_matches('=').to_owned() + "=")
            }
            (Kind::Binary(..), Some((list, count))) if repeats_one_row(node) => {
                let (end, times) = (list.end() - 1, count.text());
                self.put(Syntax, end..node.end(), format!(" for _ in range({times})]"));
            }
            (Kind::Binary(symbol, span), Some((left, right))) => {
                // A pointer or a string takes `+` too.
                let is_of_numbers = match [left, right].map(|side| scope.is_number(side)) {
                    [left, right] if symbol == "+" && !scope.file.is_dynamic => left && right,
                    [left, right] => left || right,
                };
                self.operator(symbol, span, is_of_numbers);
                if symbol == "<<" && left.is(&Kind::Number(1)) && !scope.file.is_dynamic {
                    let suffix = if self.language == Language::Java { "L" } else { "LL" };
                    self.put(Widen, left.span(), format!("1{suffix}"));
                }
                if scope.is_number(node) {
                    self.arithmetic(node, symbol, [left, right]);
                }
            }
            (Kind::Chain(symbols), _) => {
                symbols.iter().for_each(|(symbol, span)| self.operator(symbol, span, true))
            }
            (Kind::And | Kind::Or | Kind::Assign(_), Some((left, right))) => {
                let gap = &node.text()[left.end() - node.start()..right.start() - node.start()];
                let start = left.end() + gap.len() - gap.trim_start().len();
                let span = start..start + gap.trim().len();
                match (node.kind(), gap.trim()) {
                    (_, "=") if assigns_in_a_test(node) => self.put(Syntax, span, "=="),
                    (_, "=") => self.accumulate(left, span, right),
                    // A string has no other such operator.
                    (_, "+=")
                        if !scope.file.is_dynamic
                            && scope
                                .declared(left.subscripts().0.text())
                                .is_some_and(|it| it.element == Type::Other) => {}
                    (Kind::Assign(_), symbol) => self.operator(symbol, &span, true),
                    (kind, symbol) => {
                        self.operator(symbol, &span, true);
                        self.put(DropTerm, left.end()..right.end(), "");
                        if left.kind() != kind {
                            self.put(DropTerm, left.start()..right.start(), "");
                        }
                    }
                }
            }
            (Kind::Not | Kind::Unary(_), _) => {
                let operand = node.child(0).unwrap_or(node);
                self.put(Operator, node.start()..operand.start(), "");
            }
            (Kind::Update, _) => {
                if let Some(at) = node.text().find("++").or(node.text().find("--")) {
                    self.operator(
                        &node.text()[at..at + 2],
                        &(node.start() + at..node.start() + at + 2),
                        true,
                    );
                }
            }
            // The 0 of `cin.tie(0)` is a pointer.
            (Kind::Number(_), _)
                if node.parent().is_some_and(|it| it.is(&Kind::Call("tie".to_owned()))) => {}
            (Kind::Number(number), _) => {
                self.put_all(literals::for_a_number(node, *number, self.language));
                if node.parent().is_some_and(Node::holds_a_name) {
                    for other in scope.numbers_like(node).into_iter().take(STRANGERS[0]) {
                        self.put(FarStranger, node.span(), other);
                    }
                }
            }
            (Kind::Boolean(truth), _) => self.put(Constant, node.span(), scope.file.truth(!truth)),
            (Kind::Name, _) => self.variable(node),
            (Kind::Field, _) => {
                let others = scope.other_fields(node);
                let kind = if others.len() <= 2 { Partner } else { Stranger };
                for other in others {
                    self.put(kind, member(node).1..node.end(), other);
                }
            }
            (Kind::Call(name), _) => self.call(node, name),
            (Kind::Group, _) if scope.file.is_dynamic && !node.is_written() => self.tuple(node),
            (Kind::Return | Kind::Break | Kind::Continue, _) => self.jump(node),
            _ => {
                self.put_all(literals::for_a_power_of_ten(node));
                let proposals =
                    node.quoted().map(|inside| literals::for_a_string(node, inside, scope));
                self.put_all(proposals.unwrap_or_default());
            }
        }
    }

    pub(super) fn operator(&mut self, symbol: &str, span: &Range<usize>, is_of_numbers: bool) {
        if let Some((_, nearest)) = COMPARISONS.iter().find(|(own, _)| *own == symbol) {
            self.put(Boundary, span.clone(), *nearest);
            let is_further = |other: &&str| {
                is_of_numbers && !nearest.starts_with(other) && other.len() < 3 && *other != symbol
            };
            let others = COMPARISONS.map(|(other, _)| other).into_iter().filter(is_further);
            others.for_each(|other| self.put(Comparison, span.clone(), other));
        }
        let more: &[[&str; 2]] = match self.language {
            Language::Python => &IN_PYTHON,
            _ if self.scope.file.has_a_deque => &OTHER_ENDS,
            _ => &[],
        };
        let is_javascript = self.language == Language::JavaScript;
        for pair in
            OPPOSITES.iter().chain(more).filter(|pair| is_javascript || !pair[1].ends_with("shift"))
        {
            if pair.contains(&symbol) && (is_of_numbers || !symbol.starts_with('+')) {
                self.put(Operator, span.clone(), pair[usize::from(pair[0] == symbol)]);
            }
        }
    }

    fn jump(&mut self, node: Node<'a>) {
        let is_in_a_branch =
            node.enclosing().take_while(|above| !above.is_loop()).any(|above| above.is(&Kind::If));
        if is_in_a_branch && node.enclosing().any(Node::is_loop) {
            let end = if self.language == Language::Python { "" } else { ";" };
            let other = if node.is(&Kind::Continue) { "break" } else { "continue" };
            self.put(Operator, node.span(), format!("{other}{end}"));
            if let Some(exit) = exit_from(node, self.language).filter(|_| node.is(&Kind::Break)) {
                self.put(Comparison, node.span(), format!("{exit}{end}"));
            }
        }
    }
}
