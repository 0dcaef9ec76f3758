//! What a careful reader would question without running the program. Each of these also occurs in
//! right programs, so it counts only beside a failure.

use super::syntax::{Kind, Node};
use super::{Source, Vocabulary};
use crate::words::has;

impl Source {
    /// Lines, each with what is odd about it.
    pub fn warnings(&self, vocabulary: &Vocabulary) -> Vec<(usize, String)> {
        let warning = |node: Node<'_>| {
            let why = match stray_statements(node).first() {
                Some(stray) => {
                    format!("it has no braces, so line {} is not a part of it", stray.line())
                }
                None if is_in_vain(node) => {
                    let deed = if node.is_operation(&["==", "==="]) {
                        "compares with `==`"
                    } else {
                        "computes a value"
                    };
                    format!("it {deed}, and drops the result")
                }
                None if repeats_one_row(node) => {
                    "`*` repeats the one list, so all rows change together".to_owned()
                }
                None if assigns_in_a_test(node) => {
                    "it assigns with `=` where a test belongs".to_owned()
                }
                None if stray_counter(node).is_some() => {
                    "the loop steps another variable than the one that it tests".to_owned()
                }
                None if drops_its_result(node) => {
                    "the result of the recursive call is dropped".to_owned()
                }
                None => match repeated_part(node) {
                    Some(part) => format!("it has `{part}` twice"),
                    None => format!("no cell is ever {}", self.unknown_symbol(node, vocabulary)?),
                },
            };
            Some((node.line(), why))
        };
        self.root().descendants().filter_map(warning).collect()
    }

    /// A symbol that a cell is compared with, although neither the input nor the program puts it there.
    fn unknown_symbol<'a>(&self, node: Node<'a>, vocabulary: &Vocabulary) -> Option<&'a str> {
        let (cell, symbol) = node
            .child(0)
            .zip(node.child(1))
            .filter(|_| node.is_operation(&["==", "!=", "===", "!=="]))?;
        let [letter] = *symbol.quoted()?.as_bytes() else { return None };
        let is_compared = |it: Node<'_>| {
            it.parent().is_some_and(|above| above.is_operation(&["==", "!=", "===", "!=="]))
        };
        let is_unknown = cell.subscripts().1.len() == 2
            && letter.is_ascii_graphic()
            && !vocabulary.symbols.contains(&letter.into())
            && self
                .root()
                .descendants()
                .all(|it| it.quoted() != symbol.quoted() || is_compared(it));
        is_unknown.then(|| symbol.text())
    }
}

/// The statements after an `if` or a loop without braces that are indented like its body.
pub(super) fn stray_statements(compound: Node<'_>) -> Vec<Node<'_>> {
    let body = compound
        .last_child()
        .filter(|it| matches!(compound.kind(), Kind::If | Kind::Loop(_)) && !it.is(&Kind::Block));
    let depth = body
        .and_then(Node::indentation)
        .filter(|&it| compound.indentation().is_some_and(|own| own.len() < it.len()));
    let later = std::iter::successors(compound.next(), |it| it.next());
    later.take_while(|it| depth.is_some() && it.indentation() == depth).collect()
}

/// In `for (int j = 0; j < m; i++)`, the `i` and the `j`.
pub(super) fn stray_counter<'a>(repeated: Node<'a>) -> Option<(Node<'a>, &'a str)> {
    let parts: Vec<_> = repeated.children().collect();
    let (Kind::Loop(Some(1)), &[first, test, step, body]) = (repeated.kind(), &parts[..]) else {
        return None;
    };
    let written =
        |part: Node<'a>| part.descendants().find(|it| it.is(&Kind::Name) && it.is_written());
    let (own, stepped) = (written(first)?.text(), written(step)?);
    let stands_still = [step, body].iter().all(|it| it.writes(own).next().is_none());
    (stands_still && has(test.text(), own) && !has(test.text(), stepped.text()))
        .then_some((stepped, own))
}

/// Whether it is a whole statement, and lacks the `=` that would make it do something.
pub(super) fn is_in_vain(node: Node<'_>) -> bool {
    node.is_operation(&["==", "===", "+", "-", "*", "%"])
        && node.parent().is_some_and(|it| it.is(&Kind::Statement))
}

/// Python's `[[0] * cols] * rows`.
pub(super) fn repeats_one_row(node: Node<'_>) -> bool {
    let is_a_list = |it: &Node<'_>| it.text().starts_with('[') && !it.is(&Kind::Index);
    let list = node
        .child(0)
        .filter(|it| node.is_operation(&["*"]) && it.is(&Kind::Group) && is_a_list(it));
    list.is_some_and(|it| it.children().len() == 1 && it.children().all(|row| is_a_list(&row)))
}

pub(super) fn assigns_in_a_test(node: Node<'_>) -> bool {
    let is_tested =
        node.parent().is_some_and(|it| matches!(it.kind(), Kind::If | Kind::And | Kind::Or));
    is_tested && node.is(&Kind::Assign("=".to_owned())) && node.child(1).is_some_and(Node::is_pure)
}

pub(super) fn is_a_recursive_call(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::Call(name) if node.function().is(&Kind::Function(Some(name.clone()))))
}

/// Whether it only calls its own function, which returns different values.
pub(super) fn drops_its_result(statement: Node<'_>) -> bool {
    if !statement.is(&Kind::Statement) || !statement.child(0).is_some_and(is_a_recursive_call) {
        return false;
    }
    let returns = statement.function().own_nodes().filter(|it| it.is(&Kind::Return));
    let values: Vec<&str> = returns.filter_map(|it| Some(it.child(0)?.text())).collect();
    values.windows(2).any(|pair| pair[0] != pair[1])
}

/// A side of a comparison, a term of a condition or an entry of a table of moves that comes twice.
fn repeated_part(node: Node<'_>) -> Option<&str> {
    let parts: Vec<Node<'_>> = match node.kind() {
        Kind::And | Kind::Or if node.parent()?.kind() != node.kind() => {
            let is_a_term = |it: &Node<'_>| {
                it.kind() != node.kind()
                    && it
                        .ancestors()
                        .take_while(|&above| above != node)
                        .all(|above| above.kind() == node.kind())
            };
            node.descendants().filter(is_a_term).collect()
        }
        Kind::Group if (4..=8).contains(&node.children().len()) => {
            node.children().filter(|it| it.is(&Kind::Group) && it.children().len() == 2).collect()
        }
        _ if node.is_operation(&["==", "!=", "<", "<=", ">", ">=", "-"]) => {
            node.children().filter(|it| it.holds_a_name()).collect()
        }
        _ => return None,
    };
    let comes_again = |&(place, part): &(usize, &Node<'_>)| {
        part.is_pure() && parts[..place].iter().any(|it| it.text() == part.text())
    };
    parts.iter().enumerate().find(comes_again).map(|(_, part)| part.text())
}
