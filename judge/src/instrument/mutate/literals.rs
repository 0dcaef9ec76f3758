//! Other numbers and strings for those that a statement has.

use std::ops::Range;

use super::edit::EditKind::{self, *};
use super::scope::Scope;
use super::variables::Vocabulary;
use crate::Language;
use crate::instrument::syntax::{Kind, Node};

/// A number from here on may be a limit or stand for infinity, and may be too small for that.
const LARGE: i64 = 50;

/// The primes by which contests ask for a remainder.
const MODULI: [i64; 2] = [998_244_353, 1_000_000_007];

pub(super) type Proposals = Vec<(EditKind, Range<usize>, String)>;

pub(super) fn for_a_number(node: Node<'_>, number: i64, language: Language) -> Proposals {
    let sign = node.parent().filter(|above| above.is(&Kind::Unary("-".to_owned())));
    let (node, number) = sign.map_or((node, number), |signed| (signed, number.saturating_neg()));
    let Some(parent) = node.parent() else { return Vec::new() };
    let is_second = parent.child(1) == Some(node);
    let is_added = is_second && parent.is_operation(&["+", "-"]);
    let is_a_move = parent.is(&Kind::Group) && number.abs() <= 2;
    // A loop that began at -1 might pass by reading outside an array.
    let around = node.enclosing().find(|above| above.is_loop() || above.is(&Kind::Block));
    let may_turn_negative =
        !is_added && (is_a_move || number < 0 || !around.is_some_and(Node::is_loop));
    let kind = if is_a_move { Table } else { Constant };
    let mut others = vec![(kind, number.checked_add(1)), (kind, number.checked_sub(1))];
    others.push((kind, is_a_move.then_some(-number)));
    match number {
        _ if is_second && parent.is_operation(&["**", "<<"]) => {
            others.push((Widen, number.checked_mul(2)))
        }
        // A cell has so many neighbours.
        4 | 8 => others.extend([number / 2, number * 2, 6].map(|it| (Constant, Some(it)))),
        LARGE.. => others.extend([10, 10_000].map(|factor| (Widen, number.checked_mul(factor)))),
        _ => {}
    }
    let is_a_value = matches!(parent.kind(), Kind::Assign(_) | Kind::Declare(_) | Kind::Group);
    if is_a_value {
        let may_be_infinite = !node.enclosing().any(Node::is_loop);
        others.extend(
            [Some(0), may_be_infinite.then_some(1_000_000_000)].map(|other| (Comparison, other)),
        );
    }
    let others = others.into_iter().filter_map(|(kind, other)| Some((kind, other?)));
    let others = others.filter(|&(_, other)| other != number && (other >= 0 || may_turn_negative));
    let proposal = |(kind, other): (_, i64)| match parent.child(0).filter(|_| is_added) {
        Some(left) if other == 0 => (Constant, left.end()..node.end(), String::new()),
        _ if node.text().ends_with(['L', 'l'])
            || (language == Language::Java && i32::try_from(other).is_err()) =>
        {
            (kind, node.span(), format!("{other}L"))
        }
        _ => (kind, node.span(), other.to_string()),
    };
    others.map(proposal).collect()
}

/// A cell that was read as a character never equals the number, nor the other way round.
pub(super) fn for_a_digit(node: Node<'_>, scope: &Scope<'_, '_>) -> Proposals {
    let digit = node.quoted().unwrap_or(node.text());
    let is_a_symbol = digit
        .parse::<char>()
        .is_ok_and(|it| it.is_ascii_digit() && scope.file.vocabulary.symbols.contains(&it));
    let meets_a_cell = node.parent().is_some_and(|it| {
        (it.is_operation(&["==", "!=", "===", "!=="]) || it.is(&Kind::Assign("=".to_owned())))
            && it.children().any(|side| side.is(&Kind::Index))
    });
    let other = || if digit == node.text() { format!("'{digit}'") } else { digit.to_owned() };
    Vec::from_iter((is_a_symbol && meets_a_cell).then(|| (Constant, node.span(), other())))
}

/// `1e9` and the like may be too small for a limit.
pub(super) fn for_a_power_of_ten(node: Node<'_>) -> Proposals {
    let parts = node.text().split_once(['e', 'E']).filter(|_| node.text().parse::<f64>().is_ok());
    let Some((factor, Ok(power @ 2..18))) =
        parts.map(|(factor, power)| (factor, power.parse::<u8>()))
    else {
        return Vec::new();
    };
    [power + 1, (2 * power).min(18)]
        .map(|power| (Widen, node.span(), format!("{factor}e{power}")))
        .into()
}

/// If `node` is all of a large constant that remainders are taken by, the usual ones.
pub(super) fn for_a_modulus(node: Node<'_>, scope: &Scope<'_, '_>) -> Proposals {
    let is_a_modulus = |parent: Node<'_>| match parent.kind() {
        _ if parent.is_a_remainder() => node.is_a_long_constant(),
        Kind::Assign(_) | Kind::Declare(_) => parent.child(0).map(Node::text) == scope.file.modulus,
        _ => false,
    };
    let is_it = node.parent().is_some_and(|it| it.child(1) == Some(node) && is_a_modulus(it));
    // In a sum such as `1e9 + 7`, the last term tells them apart.
    let is_new = |other: &i64| {
        let last = node.last_child().filter(|_| node.is_operation(&["+"]));
        !node.is(&Kind::Number(*other))
            && !last.is_some_and(|it| it.is(&Kind::Number(other % 1000)))
    };
    MODULI
        .into_iter()
        .filter(|it| is_it && is_new(it))
        .map(|it| (Modulus, node.span(), it.to_string()))
        .collect()
}

/// One symbol for another, a word as the answers spell it, or another answer.
pub(super) fn for_a_string(node: Node<'_>, inside: &str, scope: &Scope<'_, '_>) -> Proposals {
    let Vocabulary { symbols, answers, .. } = scope.file.vocabulary;
    let word = inside.strip_suffix("\\n").unwrap_or(inside);
    let span = node.start() + 1..node.start() + 1 + word.len();
    let mut others: Vec<(EditKind, String)> = Vec::new();
    if word.chars().count() == 1 && word != " " {
        others.extend(symbols.iter().map(|symbol| (Operator, symbol.to_string())));
    }
    let is_a_character = node.text().starts_with('\'') && !scope.file.is_dynamic;
    if !is_a_character && word.len() > 1 && !word.contains(['%', '{', '\\']) {
        let kind = |answer: &str| if answer.eq_ignore_ascii_case(word) { Syntax } else { Constant };
        others.extend(answers.iter().map(|answer| (kind(answer), answer.clone())));
    }
    others.retain(|(_, other)| {
        other != word && !other.contains(['\'', '"', '\\']) && other.is_ascii()
    });
    others.into_iter().map(|(kind, other)| (kind, span.clone(), other)).collect()
}
