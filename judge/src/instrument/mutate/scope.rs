//! The variables that one place can see, and which of them could stand for one another.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::variables::{Variables, member};
use crate::Language;
use crate::instrument::syntax::{Declared, Kind, Node, Type};
use crate::words::has;

/// In bytes, either way.
const NEAR: usize = 160;

/// The variables that one unit can see.
pub(super) struct Scope<'a, 'b> {
    pub(super) unit: Node<'a>,
    pub(super) file: &'b Variables<'a>,
    visible: Vec<(Node<'a>, Declared)>,
    /// The names that stand near it.
    near: HashSet<&'a str>,
    /// The file's, unless it belongs to another class or function.
    pub(super) modulus: Option<&'a str>,
}

impl<'a, 'b> Scope<'a, 'b> {
    pub(super) fn at(unit: Node<'a>, file: &'b Variables<'a>) -> Self {
        let mut visible = unit.visible(file.language == Language::Python);
        for (name, declared) in &mut visible {
            if declared.element == Type::Inferred && file.seems_a_number(name.text()) {
                declared.element = Type::Integer;
            }
        }
        visible.sort_by_key(|(name, _)| name.start());
        let is_near = |it: &Node<'a>| {
            it.is(&Kind::Name) && it.start() + NEAR > unit.start() && it.end() < unit.end() + NEAR
        };
        let near = unit.function().descendants().filter(is_near).map(Node::text).collect();
        let modulus = file.modulus.filter(|name| {
            let is_earlier = |root: Node<'a>| root.writes(name).any(|it| it.end() <= unit.start());
            file.is_dynamic
                || visible.iter().any(|(it, _)| it.text() == *name)
                || !unit.ancestors().last().is_some_and(is_earlier)
        });
        Self { unit, file, visible, near, modulus }
    }

    /// Whether each variable of `expression` is one that the unit could name.
    pub(super) fn can_see(&self, expression: Node<'_>) -> bool {
        let mut used = expression.descendants().filter(|it| it.is(&Kind::Name));
        used.all(|it| {
            self.place(it.text()).is_some()
                || self.unit.function().writes(it.text()).next().is_none()
        })
    }

    /// Each visible variable's declaration.
    pub(super) fn variables(&self) -> impl Iterator<Item = (Node<'a>, Declared)> {
        self.visible.iter().copied()
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.visible.iter().position(|(other, _)| other.text() == name)
    }

    pub(super) fn declared(&self, name: &str) -> Option<Declared> {
        self.place(name).map(|at| self.visible[at].1)
    }

    /// Whether a compiler would take a variable that is declared as `other` in the place of `own`.
    fn may_replace(&self, own: Declared, other: Declared, is_written: bool) -> bool {
        let is_of_one_type = match own.element {
            Type::Function => false,
            Type::Inferred | Type::Boolean => true,
            Type::Integer if own.dimensions() == 0 => {
                !is_written || other.is_wide == own.is_wide || self.file.language != Language::Java
            }
            _ => other.spelling == own.spelling,
        };
        let shape = |it: Declared| (it.element, it.depth, it.containers);
        is_of_one_type
            && shape(other) == shape(own)
            && (!is_written || other.is_constant == own.is_constant)
    }

    pub(super) fn is_number(&self, node: Node<'a>) -> bool {
        match node.kind() {
            Kind::Number(_) => true,
            Kind::Binary(..) => {
                node.is_arithmetic()
                    && node.children().any(|side| self.is_number(side))
                    && !is_joined_text(node)
            }
            Kind::Parentheses | Kind::Unary(_) => {
                node.children().all(|inner| self.is_number(inner))
            }
            // With one argument, they may give anything that a collection holds.
            Kind::Call(name) if ["min", "max"].contains(&&name[..]) => {
                self.file.is_dynamic || node.children().len() > 2
            }
            Kind::Call(name) => ["abs", "len", "length", "size", "pow"].contains(&&name[..]),
            Kind::Field => self.file.seems_a_number(member(node).0),
            // An element that is compared with a symbol is the only one that is seldom a number.
            Kind::Index if self.file.is_dynamic => {
                node.is_an_element()
                    && !node
                        .parent()
                        .is_some_and(|it| it.children().any(|side| side.quoted().is_some()))
            }
            Kind::Name | Kind::Index => {
                let (array, indexes) = node.subscripts();
                self.declared(array.text()).is_some_and(|it| {
                    it.element == Type::Integer && it.dimensions() == indexes.len()
                })
            }
            _ => false,
        }
    }

    /// The other numbers that are taken of the same object.
    pub(super) fn other_fields(&self, field: Node<'a>) -> Vec<&'a str> {
        let (file, object) = (self.file, field.child(0).map_or("", Node::text));
        let own = member(field).0;
        // Each class has a `this` of its own.
        let is_there = |it: &str| object != "this" || file.is_dynamic || self.place(it).is_some();
        let is_alike = |it: &&str| {
            *it != own && file.seems_a_number(it) && file.seems_a_number(own) && is_there(it)
        };
        file.fields.get(object).into_iter().flatten().copied().filter(is_alike).collect()
    }

    /// The variables of the same type that are declared just before and after `name`.
    pub(super) fn partners(&self, name: &str) -> Vec<&'a str> {
        let Some(place) = self.place(name) else { return Vec::new() };
        let (own, declared) = self.visible[place];
        let is_partner = |(other, its): &&(Node<'a>, Declared)| {
            let is_alike = self.may_replace(declared, *its, true);
            let is_near =
                other.function() == own.function() && other.line().abs_diff(own.line()) <= 1;
            is_alike && is_near && other.text().len().abs_diff(name.len()) <= 1
        };
        let neighbours =
            [place.wrapping_sub(1), place + 1].into_iter().filter_map(|at| self.visible.get(at));
        neighbours.filter(is_partner).map(|(other, _)| other.text()).collect()
    }

    /// The other variables that could stand where `name` does, the likeliest first.
    pub(super) fn strangers(&self, name: Node<'a>) -> Vec<&'a str> {
        let Some(own) = self.declared(name.text()) else { return Vec::new() };
        let is_compound = |it: &str| self.file.compound.contains(it);
        self.likeliest(name, |other, its| match self.file.is_dynamic {
            true => is_compound(other) == is_compound(name.text()),
            false => self.may_replace(own, its, name.is_written()),
        })
    }

    /// The numbers that `node` does not name, the likeliest to belong with it first.
    pub(super) fn numbers_like(&self, node: Node<'a>) -> Vec<&'a str> {
        self.likeliest(node, |other, its| {
            its.element == Type::Integer && its.dimensions() == 0 && !has(node.text(), other)
        })
    }

    /// A variable is likelier if it stands near by, is spelt alike, was declared beside `node`, or has no other use.
    fn likeliest(&self, node: Node<'a>, suits: impl Fn(&str, Declared) -> bool) -> Vec<&'a str> {
        let (own, declared) = (node.text(), self.place(node.text()).map(|at| self.visible[at].0));
        let has_an_end = |long: &str, short: &str| long.starts_with(short) || long.ends_with(short);
        let likeness = |other: Node<'a>| {
            let name = other.text();
            let is_spelt_alike = name.chars().next() == own.chars().next()
                || name.chars().last() == own.chars().last();
            let is_within = has_an_end(name, own) || has_an_end(own, name);
            let is_beside =
                declared.is_some_and(|it| it.start().abs_diff(other.start()) < NEAR / 4);
            let is_unused = !self.file.read.contains(name);
            2 * u8::from(self.near.contains(name))
                + u8::from(is_spelt_alike)
                + u8::from(is_within)
                + u8::from(is_beside)
                + 4 * u8::from(is_unused)
        };
        let others = self
            .visible
            .iter()
            .filter(|(it, its)| it.text() != own && it.text() != "_" && suits(it.text(), *its));
        let mut others: Vec<Node<'a>> = others.map(|&(name, _)| name).collect();
        others.sort_by_cached_key(|&other| {
            (Reverse(likeness(other)), other.start().abs_diff(self.unit.start()))
        });
        others.into_iter().map(Node::text).collect()
    }
}

/// A sum with a string in it.
fn is_joined_text(node: Node<'_>) -> bool {
    node.text().starts_with('"') && node.quoted().is_some()
        || (node.is_operation(&["+"]) && node.children().any(is_joined_text))
}
