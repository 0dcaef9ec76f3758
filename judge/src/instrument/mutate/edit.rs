//! One small change, and the user's source with it made.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use similar::TextDiff;

use crate::instrument::Source;
use crate::instrument::splice::replaced;

/// One change is made in no more places at once, and no more pairs of its places are looked at.
const MAX_TWINS: usize = 4;
const MAX_PAIRS: usize = 66;

/// The kinds of change, the likeliest to be what its writer meant first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EditKind {
    /// `=` for `==`, braces, a result that was dropped, or rows that are all one list.
    Syntax,
    /// One of the two usual moduli for another number.
    Modulus,
    /// A small number in a table, such as that of the moves.
    Table,
    /// `<` for `<=`, or `==` for `!=`.
    Boundary,
    /// A number, a truth value or a string.
    Constant,
    /// A variable for its partner, such as `x` for `y`, or the two exchanged.
    Partner,
    /// A visited mark is cleared.
    Unmark,
    /// A function that estimates something gives 0.
    Neutral,
    /// `+` for `-`, `&&` for `||`, the other end of a queue, one symbol of the grid for another, and the like.
    Operator,
    /// A number or a product gets more room.
    Widen,
    /// A value is reduced by the modulus.
    Reduce,
    /// A statement changes its place or its block.
    Move,
    /// An index gets its other bound.
    Bound,
    /// What an earlier case of the file left behind is cleared.
    Reset,
    /// One term of a condition is dropped.
    DropTerm,
    /// One is added or taken away.
    OffByOne,
    /// A whole guard is dropped.
    DropGuard,
    /// Any other comparison, or a negation.
    Comparison,
    /// A statement or an operand is dropped.
    DropStatement,
    /// A cell is marked, or a variable is set back.
    AddStatement,
    /// Another variable.
    Stranger,
    /// A condition gets another term, or a statement gets a guard.
    AddGuard,
    /// A value or a tuple gets another part.
    AddTerm,
    /// A variable that has little in common with it.
    FarStranger,
    /// No repair: on one of its runs, a condition goes the other way or a statement is skipped.
    Forced,
    /// No repair: the cells that a line stores or tests are logged.
    Watch,
}

pub(super) type Replacements = Vec<(Range<usize>, String)>;

/// A change to one place of a source.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The line that it changes, from 1. For a macro, that of its definition.
    pub line: usize,
    /// The line on which it takes effect.
    pub runs_on: usize,
    /// What it does.
    pub kind: EditKind,
    /// In order, in the original text.
    pub(super) replacements: Replacements,
    /// The part of the parsed text that it lies in, and what that becomes. Nothing if the compiler
    /// must know the value, so that no switch can choose it.
    pub(super) variant: Option<(Unit, String)>,
}

/// A statement or an expression that a switch can choose a variant of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Unit {
    pub(super) span: Range<usize>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Statement,
    Condition,
    Value,
}

impl Edit {
    /// Whether the switch can select it. The others need a build of their own.
    pub fn is_held(&self) -> bool {
        self.variant.is_some()
    }

    /// The same for all edits of a kind that put the same text on one line.
    pub fn likeness(&self) -> (usize, EditKind, Option<String>) {
        (self.runs_on, self.kind, self.replacements.last().map(|(_, text)| text.clone()))
    }

    /// Whether both can be made together.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let are_apart = |a: &Range<usize>, b: &Range<usize>| {
            a.start != b.start && (a.end <= b.start || b.end <= a.start)
        };
        let units = self.variant.as_ref().zip(other.variant.as_ref());
        units.is_some_and(|((a, _), (b, _))| are_apart(&a.span, &b.span))
            && self
                .replacements
                .iter()
                .all(|a| other.replacements.iter().all(|b| are_apart(&a.0, &b.0)))
    }
}

/// An edited copy.
pub struct Patched {
    /// Its source, in the encoding of the original.
    pub bytes: Vec<u8>,
    /// A unified diff. Nothing if that would need bytes that are not UTF-8.
    pub diff: Option<String>,
}

impl Source {
    /// The places in `edits` of those that make the same change, or exchange the same two things: each
    /// two that are near each other, and all of them if they are few.
    pub fn twins(&self, edits: &[Edit]) -> Vec<Vec<usize>> {
        use EditKind::*;
        let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        let may_repeat =
            |edit: &Edit| edit.is_held() && (edit.kind <= Stranger || edit.kind == AddTerm);
        for (place, edit) in edits.iter().enumerate().filter(|(_, edit)| may_repeat(edit)) {
            let texts = edit.replacements.iter().flat_map(|(span, new)| {
                let old = self.original.get(span.clone()).unwrap_or_default().trim();
                // Two statements that call the same function are alike enough to be dropped together.
                [
                    if edit.kind == DropStatement {
                        old.split('(').next().unwrap_or(old)
                    } else {
                        old
                    },
                    new,
                ]
            });
            alike.entry((edit.kind, texts.collect::<BTreeSet<&str>>())).or_default().push(place);
        }
        let mut twins = Vec::new();
        for mut all in alike.into_values() {
            all.sort_by_key(|&place| edits[place].line);
            let are_apart = |&[a, b]: &[usize; 2]| edits[a].is_apart_from(&edits[b]);
            let pairs = (0..all.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
            let pairs: Vec<_> = pairs.take(MAX_PAIRS).map(|pair| pair.map(|it| all[it])).collect();
            if (3..=MAX_TWINS).contains(&all.len()) && pairs.iter().all(are_apart) {
                twins.push(all.clone());
                // The last of several lines of output may be the answer.
                twins.extend(
                    (edits[all[0]].kind == DropStatement).then(|| all[..all.len() - 1].to_vec()),
                );
            }
            let is_near =
                |&[a, b]: &[usize; 2]| all.len() == 2 || edits[b].line <= edits[a].line + 1;
            twins
                .extend(pairs.into_iter().filter(|it| are_apart(it) && is_near(it)).map(Vec::from));
        }
        twins
    }

    /// The source with `edits` made. `name` is what the diff calls the file.
    pub fn patched(&self, edits: &[&Edit], name: &str) -> Option<Patched> {
        let mut replacements: Replacements =
            edits.iter().flat_map(|edit| edit.replacements.clone()).collect();
        replacements.sort_by_key(|(span, _)| span.start);
        let text = replaced(&self.original, 0, &replacements)?;
        // `patch` ends a name at a blank, unless a tab follows it.
        let name = if name.contains(' ') { format!("{name}\t") } else { name.to_owned() };
        let lines = |text| str::split_inclusive(text, '\n').collect::<Vec<_>>();
        let (old, new) = (lines(&self.original), lines(&text));
        let changes = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
        let body = |context| changes.unified_diff().context_radius(context).to_string();
        let body = [2, 0].into_iter().map(body).find(|body| self.is_utf8 || body.is_ascii());
        Some(Patched {
            diff: body.map(|body| format!("--- {name}\n+++ {name}\n{body}")),
            bytes: self.encode(&text),
        })
    }
}
