//! Values that lack a part, have one too many, or outgrow their type.

use std::ops::Range;

use super::edit::EditKind::*;
use super::operators::{COMPARISONS, Operators, STRANGERS};
use crate::Language;
use crate::instrument::syntax::{Kind, Node};

impl<'a> Operators<'a, '_> {
    pub(super) fn arithmetic(
        &mut self,
        node: Node<'a>,
        symbol: &str,
        [left, right]: [Node<'a>; 2],
    ) {
        self.put(DropStatement, left.end()..right.end(), "");
        if symbol != "%" {
            self.put(DropStatement, left.start()..right.start(), "");
        }
        let modulus = node.parent().filter(|it| it.is_operation(&["%"])).and_then(|it| it.child(1));
        match (symbol, self.language) {
            ("-", _) => self.wrap_in_a_call(node, "abs("),
            ("*" | "+", Language::Python) => {}
            ("*", language) => {
                if language != Language::JavaScript
                    && !left.is_operation(&["*"])
                    && !node.enclosing().any(|it| it.is(&Kind::Index))
                {
                    self.put(
                        Widen,
                        node.start()..node.start(),
                        if language == Language::Java { "1L * " } else { "1LL * " },
                    );
                }
                if let Some(modulus) = modulus.filter(|&it| it != node) {
                    self.put(Widen, left.end()..left.end(), format!(" % {}", modulus.text()));
                    self.wrap(Widen, right, "(", &format!(" % {})", modulus.text()));
                }
            }
            _ => {}
        }
    }

    /// `target = value` may have been meant to add up, or to keep the best.
    pub(super) fn accumulate(&mut self, target: Node<'a>, sign: Range<usize>, value: Node<'a>) {
        let is_repeated = target.enclosing().any(Node::is_loop);
        if is_repeated && self.scope.is_number(target) && value.holds_a_name() && target.is_pure() {
            self.put(Comparison, sign, "+=");
            // C++ wants both of one type.
            let may_differ =
                self.scope.has_a_long(self.scope.unit.text()) || value.text().contains("()");
            let common =
                if may_differ && self.language == Language::Cpp { "<long long>" } else { "" };
            for best in ["min", "max"] {
                self.wrap_in_a_call(value, &format!("{best}{common}({}, ", target.text()));
            }
        }
    }

    /// A table may have an entry too many or lack the opposite of one, and a visited state a part too few.
    pub(super) fn tuple(&mut self, node: Node<'a>) {
        let parts: Vec<Node<'a>> = node.children().collect();
        if parts.len() > 2 && parts.iter().all(|part| part.is(&Kind::Group)) {
            parts
                .windows(2)
                .for_each(|pair| self.put(DropTerm, pair[0].start()..pair[1].start(), ""));
            self.put(DropTerm, parts[parts.len() - 2].end()..parts[parts.len() - 1].end(), "");
            let numbers = |part: &Node<'_>| -> Option<Vec<i8>> {
                part.children()
                    .map(|it| it.text().parse().ok().filter(|&it| it != i8::MIN))
                    .collect()
            };
            let (moves, last) =
                (Vec::from_iter(parts.iter().filter_map(numbers)), parts[parts.len() - 1]);
            for opposite in moves.iter().map(|it| Vec::from_iter(it.iter().map(|along| -along))) {
                let entry = format!("{opposite:?}");
                let entry = if last.text().starts_with('(') {
                    entry.replace('[', "(").replace(']', ")")
                } else {
                    entry
                };
                if !moves.contains(&opposite) {
                    self.put(Table, last.end()..last.end(), format!(", {entry}"));
                }
            }
        }
        let is_a_state = node.parent().is_some_and(|it| {
            it.is_operation(&["in", "not in"]) || it.is(&Kind::Call("add".to_owned()))
        });
        if let Some(&last) = parts.last().filter(|_| is_a_state) {
            for other in self.scope.numbers_like(last).into_iter().take(STRANGERS[1]) {
                self.put(AddTerm, last.end()..last.end(), format!(", {other}"));
            }
        }
    }

    /// Adds one or takes it away, adds a variable, or reduces by the file's modulus.
    pub(super) fn adjust_a_value(&mut self, node: Node<'a>) {
        let Some(parent) = node.parent() else { return };
        let blank = if self.scope.unit.text().contains(' ') { " " } else { "" };
        let by_one =
            |sign, node: Node<'_>| (node.end()..node.end(), format!("{blank}{sign}{blank}1"));
        // Who counts from the wrong number does so for the row and the column.
        if let Some(cell) = node.as_a_cell().filter(|it| it.iter().all(|it| it.is(&Kind::Name))) {
            let both = |sign| (OffByOne, cell.map(|it| by_one(sign, it)).to_vec());
            self.found.extend(["+", "-"].map(both));
        }
        let is_first = parent.child(0) == Some(node);
        let is_whole_value = match parent.kind() {
            Kind::Binary(symbol, _) => {
                !is_first && COMPARISONS.iter().any(|(own, _)| own == symbol)
                    || parent.is_stream() && symbol == "<<"
            }
            Kind::Index | Kind::Call(_) | Kind::Assign(_) | Kind::Declare(_) => !is_first,
            Kind::Chain(_) | Kind::Return | Kind::Group => true,
            _ => false,
        };
        if !is_whole_value
            || !node.holds_a_name()
            || node.is_written()
            || !self.scope.is_number(node)
        {
            return;
        }
        let end = node.end()..node.end();
        if !(node.is_operation(&["+", "-"])
            && node.child(1).is_some_and(|right| right.truth().is_some()))
        {
            self.found.extend(["+", "-"].map(|sign| (OffByOne, vec![by_one(sign, node)])));
        }
        if matches!(parent.kind(), Kind::Assign(_) | Kind::Declare(_) | Kind::Return) {
            for other in self.scope.numbers_like(node).into_iter().take(STRANGERS[0] + 2) {
                self.put(AddTerm, end.clone(), format!("{blank}+{blank}{other}"));
            }
        }
        let is_a_result = match parent.kind() {
            Kind::Call(name) => name.starts_with("print") || name == "log",
            kind => !matches!(kind, Kind::Index | Kind::Group) && !node.is_operation(&["%"]),
        };
        if let Some(modulus) = self.scope.modulus.filter(|it| is_a_result && *it != node.text()) {
            let [open, close] =
                if matches!(node.kind(), Kind::Binary(..)) { ["(", ")"] } else { ["", ""] };
            self.wrap(Reduce, node, open, &format!("{close} % {modulus}"));
        }
        if parent.is(&Kind::Return)
            && node.function().own_nodes().filter(|it| it.is(&Kind::Return)).count() == 1
        {
            self.put(Neutral, node.span(), "0");
        }
    }
}
