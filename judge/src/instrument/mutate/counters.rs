//! Loops that count with the wrong variable.

use std::collections::BTreeSet;

use super::edit::{Edit, EditKind, Role};
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node};
use crate::instrument::warnings::stray_counter;
use crate::words::has;

/// Longer names are seldom counters.
const LONGEST_COUNTER: usize = 3;

impl Source {
    pub(super) fn counter_edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for repeated in self.code_in_use().filter(|it| it.is_loop()) {
            let renamed = |kind, (name, other): (Node<'_>, &str)| {
                let edit = self.edit(
                    repeated,
                    Role::Statement,
                    kind,
                    &vec![(name.span(), other.to_owned())],
                )?;
                // A switch cannot stand in the head of a loop.
                Some(Edit { variant: edit.variant.filter(|_| self.is_python()), ..edit })
            };
            edits.extend(stray_counter(repeated).and_then(|it| renamed(EditKind::Syntax, it)));
            let others = self.is_python().then(|| other_counters(repeated)).flatten();
            edits.extend(
                others.into_iter().flatten().filter_map(|it| renamed(EditKind::Partner, it)),
            );
        }
        edits
    }
}

/// The variable of a `for` that its body never names, or that a loop around it has too. With it comes each
/// name that the body reads, and that none of these loops sets.
fn other_counters(repeated: Node<'_>) -> Option<impl Iterator<Item = (Node<'_>, &str)>> {
    let own = repeated
        .child(0)
        .filter(|it| it.is(&Kind::Targets))?
        .child(0)
        .filter(|it| it.is(&Kind::Name))?;
    let body = repeated.last_child()?;
    let heads = || repeated.enclosing().filter(|it| it.is_loop()).filter_map(|it| it.child(0));
    let is_set_around = |name: &str| heads().any(|head| head.writes(name).next().is_some());
    if has(body.text(), own.text()) && !is_set_around(own.text()) {
        return None;
    }
    let mut names: BTreeSet<&str> =
        body.descendants().filter(|it| it.is(&Kind::Name)).map(Node::text).collect();
    names.retain(|name| {
        name.len() <= LONGEST_COUNTER
            && !is_set_around(name)
            && repeated.writes(name).next().is_none()
    });
    Some(names.into_iter().map(move |name| (own, name)))
}
