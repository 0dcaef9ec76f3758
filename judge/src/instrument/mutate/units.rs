//! Cuts a source into the statements and expressions within which an edit may be made.

use std::collections::{HashMap, HashSet};

use super::edit::{Edit, EditKind, Replacements, Role, Unit};
use super::operators::Operators;
use super::scope::Scope;
use super::variables::{Variables, Vocabulary};
use crate::Language;
use crate::instrument::Source;
use crate::instrument::splice::replaced;
use crate::instrument::syntax::{Kind, Node, Type};

/// Each variant repeats its unit, so these bound the size of the copy.
pub(super) const LONGEST_UNIT: usize = 600;
const MAX_UNITS: usize = 600;

/// In a copy that must be compiled, and in Python's.
const MAX_EDITS: [usize; 2] = [2500, 5000];

/// A Java method has at most 64 KB of code. That holds about so many bytes of variants, where each
/// counts for some more than its text.
const ROOM_IN_A_METHOD: usize = 70_000;
const BYTES_TO_CHOOSE: usize = 24;

impl Source {
    /// The edits worth trying, the likeliest first, and then the probes. A copy has room for only so
    /// many, so they may be kept to some `lines`.
    pub fn edits(&self, vocabulary: &Vocabulary, lines: Option<&[usize]>) -> Vec<Edit> {
        let (variables, units) = (Variables::of(self, vocabulary), self.units());
        let mut edits = match lines {
            None if vocabulary.has_several_cases => {
                [self.widening_edits(), self.leftovers(&variables)].concat()
            }
            None => self.widening_edits(),
            Some(_) => Vec::new(),
        };
        for &(node, role) in
            units.iter().filter(|(node, _)| lines.is_none_or(|it| it.contains(&node.line())))
        {
            let scope = Scope::at(node, &variables);
            let proposals = Operators::propose(&scope, role).into_iter();
            let fitting = proposals.filter(|(_, replacements)| !scope.is_too_wide(replacements));
            edits.extend(
                fitting
                    .filter_map(|(kind, replacements)| self.edit(node, role, kind, &replacements)),
            );
            edits.extend(self.guards(&scope, role));
            edits.extend(self.statement_edits(&scope, role));
        }
        edits.extend([self.block_edits(), self.counter_edits()].concat());
        let is_wanted = |statement: Node<'_>| {
            units.iter().any(|&(unit, _)| statement.holds(unit))
                && lines.is_none_or(|it| it.contains(&statement.line()))
        };
        edits.extend(self.omissions(&variables, is_wanted));
        let mut seen = HashSet::new();
        edits.sort_by_key(|edit| edit.kind);
        edits.retain(|edit| seen.insert((edit.replacements.clone(), edit.runs_on)));
        edits.truncate(MAX_EDITS[usize::from(self.is_python())]);
        let probes = [self.forcing_edits(), self.watching_edits(&units)].concat();
        if self.language == Language::Java {
            self.fit_into_methods(&mut edits, &probes);
        }
        [edits, probes].concat()
    }

    pub(super) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub(super) fn units(&self) -> Vec<(Node<'_>, Role)> {
        let units = self.code_in_use().filter_map(|node| Some((node, self.role(node)?)));
        let units = units.filter(|&(node, _)| {
            node.span().len() <= LONGEST_UNIT
                && (self.is_python() || !node.descendants().any(Node::is_function))
        });
        units.take(MAX_UNITS).collect()
    }

    fn fit_into_methods(&self, edits: &mut Vec<Edit>, probes: &[Edit]) {
        let methods: Vec<Node<'_>> =
            self.root().descendants().filter(|it| it.is_function()).collect();
        let mut used: HashMap<_, usize> = HashMap::new();
        let mut fits = |edit: &Edit| {
            let Some((unit, text)) = &edit.variant else { return true };
            let method = methods.iter().rposition(|it| it.span().contains(&unit.span.start));
            let used = used.entry(method).or_default();
            *used += text.len() + BYTES_TO_CHOOSE;
            *used <= ROOM_IN_A_METHOD
        };
        for probe in probes {
            fits(probe);
        }
        edits.retain(fits);
    }

    fn role(&self, node: Node<'_>) -> Option<Role> {
        let parent = node.parent()?;
        let is_first = parent.child(0) == Some(node);
        let is_in_a_statement =
            || node.enclosing().any(|above| matches!(above.kind(), Kind::Statement | Kind::Return));
        // In these languages a choice between two values has the type of each.
        let takes_any_value = matches!(self.language, Language::Java | Language::JavaScript);
        match (node.kind(), parent.kind()) {
            (Kind::Statement | Kind::Return | Kind::Break | Kind::Continue, _) => {
                Some(Role::Statement)
            }
            (_, Kind::If) if is_first => Some(Role::Condition),
            (_, Kind::Loop(Some(place))) if parent.child(*place) == Some(node) => {
                node.truth().is_none().then_some(Role::Condition)
            }
            (_, Kind::Loop(None)) if self.is_python() && parent.child(1) == Some(node) => {
                Some(Role::Value)
            }
            // Only a call or a store may be without a value, in the body of a lambda.
            (Kind::Binary(..) | Kind::And | Kind::Or | Kind::Index, Kind::Function(_))
                if takes_any_value =>
            {
                Some(Role::Value)
            }
            (Kind::Group, _) if node.text().starts_with(['{', '(', '[']) => None,
            (_, Kind::Assign(_)) if !is_first && !is_in_a_statement() => Some(Role::Value),
            (_, Kind::Declare(declared)) if !is_first => {
                let is_plain = declared.dimensions() == 0
                    && matches!(declared.element, Type::Integer | Type::Boolean | Type::Inferred);
                let binds = parent.text().starts_with(['&', '[']);
                let is_opaque = node.is(&Kind::Other) && node.text().parse::<f64>().is_err();
                let suits = is_plain && !binds && !is_opaque && !node.is(&Kind::Group);
                (suits || (takes_any_value && !node.text().contains('<'))).then_some(Role::Value)
            }
            (
                Kind::Number(_) | Kind::Unary(_) | Kind::Binary(..) | Kind::Name | Kind::Call(_),
                Kind::Group,
            ) => {
                let holder = node.ancestors().find(|above| !above.is(&Kind::Group))?;
                let is_in_the_value = holder
                    .child(1)
                    .is_some_and(|value| value.holds(node) && self.role(value).is_none());
                (matches!(holder.kind(), Kind::Declare(_)) && is_in_the_value)
                    .then_some(Role::Value)
            }
            _ => None,
        }
    }

    /// `replacements` lie within `unit`.
    pub(super) fn edit(
        &self,
        unit: Node<'_>,
        role: Role,
        kind: EditKind,
        replacements: &Replacements,
    ) -> Option<Edit> {
        let variant = replaced(unit.text(), unit.start(), replacements)?;
        self.edit_as(unit, role, kind, replacements, variant)
    }

    /// `replacements` do what `variant` would in the place of `unit`.
    pub(super) fn edit_as(
        &self,
        unit: Node<'_>,
        role: Role,
        kind: EditKind,
        replacements: &Replacements,
        variant: String,
    ) -> Option<Edit> {
        let in_the_original = |(span, text): &(_, String)| Some((self.origin(span)?, text.clone()));
        let replacements: Replacements =
            replacements.iter().map(in_the_original).collect::<Option<_>>()?;
        let is_ordered = replacements.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start);
        let is_fixed = unit.enclosing().any(
            |above| matches!(above.kind(), Kind::Declare(declared) if declared.is_compile_time),
        );
        let variant = (!is_fixed).then(|| (Unit { span: unit.span(), role }, variant));
        let line = self.line_of_origin(replacements.first().filter(|_| is_ordered)?.0.start);
        Some(Edit { line, runs_on: unit.line(), kind, replacements, variant })
    }
}
