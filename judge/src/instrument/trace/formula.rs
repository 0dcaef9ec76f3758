//! Rewrites a condition over values that can be logged safely at one place, the probe.
//!
//! Temporaries, constants and small functions are inlined. The text alone cannot show that this is
//! right, so whoever uses a formula must hold it against the logged outcomes.

use super::calls::Calls;
use crate::Language;
use crate::instrument::syntax::{Kind, Node};

/// Nodes for one formula: inlining may double it at each step.
const MOST_NODES: usize = 400;
const MOST_VALUES: usize = 40;

/// Operators that mean the same in all four languages and in C, on the numbers of a maze.
const AS_IN_C: [&str; 14] =
    ["+", "-", "*", "<", "<=", ">", ">=", "==", "!=", "&", "|", "^", "<<", ">>"];

/// The values that one probe logs.
pub(super) struct Values<'a> {
    /// The probe comes just before this test.
    pub(super) test: Node<'a>,
    /// Expressions in the user's language.
    pub(super) texts: Vec<String>,
    /// So many of the first are the arguments of a call.
    pub(super) arguments: usize,
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_whitespace()).collect()
}

impl<'a> Values<'a> {
    pub(super) fn new(test: Node<'a>, call: Option<Node<'a>>) -> Self {
        let mut values = Self { test, texts: Vec::new(), arguments: 0 };
        call.into_iter()
            .flat_map(|call| call.children().skip(1))
            .for_each(|argument| values.add_argument(argument));
        values.texts.truncate(MOST_VALUES / 2);
        Self { arguments: values.texts.len(), ..values }
    }

    fn add_argument(&mut self, argument: Node<'a>) {
        let is_built_later = argument.is(&Kind::Name) && !self.is_steady(argument);
        let argument = argument.definition().filter(|_| is_built_later).unwrap_or(argument);
        match argument.kind() {
            Kind::Group => argument.children().for_each(|part| self.add_argument(part)),
            // A constructor, or `make_pair`.
            Kind::Call(_) if argument.children().len() > 2 => {
                argument.children().skip(1).for_each(|part| self.add_argument(part))
            }
            _ => self.texts.extend(self.pure_text(argument, 0)),
        }
    }

    /// Whether `name` has the same value at the probe as where it stands.
    fn is_steady(&self, name: Node<'a>) -> bool {
        let (here, there) = (name.start(), self.test.start());
        // The element of a comprehension is written before its clauses, but worked out after them.
        let is_element =
            name.enclosing().any(|above| above.is(&Kind::Comprehension) && above.holds(self.test));
        is_element
            || name.function() != self.test.function()
            || !name.is_written_within(here.min(there)..here.max(there))
    }

    /// `node` in the user's language, if the probe can work it out without changing anything.
    fn pure_text(&self, node: Node<'a>, depth: usize) -> Option<String> {
        let (mut text, mut done) = (String::new(), node.start());
        for part in node.descendants() {
            match part.kind() {
                Kind::Name if !self.is_steady(part) => {
                    let value =
                        part.definition().filter(|value| depth < 4 && !value.is(&Kind::Group))?;
                    text += &node.text()[done - node.start()..part.start() - node.start()];
                    text += &format!("({})", self.pure_text(value, depth + 1)?);
                    done = part.end();
                }
                Kind::Binary(symbol, _) if !AS_IN_C.contains(&&symbol[..]) => return None,
                Kind::Name
                | Kind::Number(_)
                | Kind::Binary(..)
                | Kind::Unary(_)
                | Kind::Parentheses
                | Kind::Index
                | Kind::Field => {}
                _ => return None,
            }
        }
        Some(text + &node.text()[done - node.start()..])
            .filter(|text| !text.contains(['\n', '#']) && !text.contains("//"))
    }

    fn logged(&mut self, text: &str) -> Option<String> {
        let known = self.texts.iter().position(|other| squeezed(other) == squeezed(text));
        if known.is_none() && self.texts.len() < MOST_VALUES {
            self.texts.push(text.to_owned());
            return self.logged(text);
        }
        known.map(|place| format!("v{place}"))
    }

    /// `test` as a C expression that is true where `test` has the value `wanted`.
    pub(super) fn formula(
        &mut self,
        (test, wanted): (Node<'a>, bool),
        language: Language,
        calls: &Calls<'a>,
    ) -> Option<String> {
        let known = self.texts.len();
        let formula =
            Inliner { values: self, language, calls, bound: Vec::new(), nodes: 0 }.rewrite(test);
        if formula.is_none() {
            self.texts.truncate(known);
        }
        formula.map(|formula| if wanted { formula } else { format!("!{formula}") })
    }
}

struct Inliner<'a, 'b> {
    values: &'b mut Values<'a>,
    language: Language,
    calls: &'b Calls<'a>,
    /// The parameters of the functions being inlined, with their values.
    bound: Vec<(Node<'a>, String)>,
    nodes: usize,
}

impl<'a> Inliner<'a, '_> {
    /// The result needs no parentheses around it.
    fn rewrite(&mut self, node: Node<'a>) -> Option<String> {
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            return None;
        }
        let is_argument = |text: &String| squeezed(text) == squeezed(node.text());
        let has_a_table = node.descendants().any(|part| part.is(&Kind::Index));
        if has_a_table
            && self.values.texts[..self.values.arguments].iter().any(is_argument)
            && node.function() == self.values.test.function()
        {
            return self.values.logged(node.text());
        }
        match node.kind() {
            Kind::Number(number) => Some(format!("({number})")),
            Kind::Boolean(truth) => Some(u8::from(*truth).to_string()),
            Kind::Name => self.name(node),
            Kind::Field | Kind::Index => self.part_of_a_variable(node),
            Kind::Call(name) => self.call(node, name),
            Kind::Block | Kind::If | Kind::Return => self.result_of(&[node]),
            kind => {
                let parts: Vec<String> =
                    node.children().map(|part| self.rewrite(part)).collect::<Option<_>>()?;
                self.operation(kind, &parts)
            }
        }
    }

    fn operation(&self, kind: &Kind, parts: &[String]) -> Option<String> {
        let is_python = self.language == Language::Python;
        Some(match (kind, parts) {
            (Kind::Parentheses, [inner]) => inner.clone(),
            (Kind::Not, [inner]) => format!("(!{inner})"),
            (Kind::Unary(symbol), [inner]) if ["-", "+", "~"].contains(&&symbol[..]) => {
                format!("({symbol}{inner})")
            }
            (Kind::And, [a, b]) => format!("({a} && {b})"),
            (Kind::Or, [a, b]) => format!("({a} || {b})"),
            (Kind::Choice, [test, a, b]) => format!("({test} ? {a} : {b})"),
            (Kind::Binary(symbol, _), [a, b]) => match (&symbol[..], is_python) {
                ("%", true) => floor_remainder(a, b),
                ("//", true) => format!("(({a} - {}) / {b})", floor_remainder(a, b)),
                ("%" | "/", false) => format!("({a} {symbol} {b})"),
                _ => AS_IN_C.contains(&&symbol[..]).then(|| format!("({a} {symbol} {b})"))?,
            },
            (Kind::Chain(symbols), _) => {
                let links = symbols.iter().zip(parts.windows(2)).map(|((symbol, span), pair)| {
                    self.operation(&Kind::Binary(symbol.clone(), span.clone()), pair)
                });
                format!("({})", links.collect::<Option<Vec<_>>>()?.join(" && "))
            }
            _ => return None,
        })
        .filter(|text| text.len() <= 20 * MOST_NODES)
    }

    fn name(&mut self, name: Node<'a>) -> Option<String> {
        let is_parameter = |(declared, _): &&(Node<'a>, String)| {
            declared.text() == name.text() && declared.function() == name.function()
        };
        let is_inlined = name.function() != self.values.test.function();
        if let Some((_, value)) = self.bound.iter().rev().find(is_parameter) {
            return (name.function().writes(name.text()).count() == 1).then(|| value.clone());
        }
        // A variable that begins as a number is a counter, or is read in later.
        let varies = |value: &Node<'a>| value.descendants().any(|part| part.is(&Kind::Name));
        let known = self.values.texts.len();
        let inlined = name
            .definition()
            .filter(varies)
            .or_else(|| self.constant(name))
            .and_then(|value| self.rewrite(value));
        inlined.or_else(|| {
            self.values.texts.truncate(known);
            let is_out_of_sight =
                is_inlined && name.function().writes(name.text()).next().is_some();
            (self.values.is_steady(name) && !is_out_of_sight)
                .then(|| self.values.logged(name.text()))?
        })
    }

    /// The value of a name that is given one literal value, once and for all.
    fn constant(&self, name: Node<'a>) -> Option<Node<'a>> {
        let [only] = name.ancestors().last()?.writes(name.text()).collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_fixed = self.language == Language::Python
            || matches!(only.parent()?.kind(), Kind::Declare(declared) if declared.is_constant);
        only.assigned_value()
            .filter(|value| is_fixed && value.descendants().all(|part| !part.is(&Kind::Name)))
    }

    /// `door.row` or `door[0]`. Any other index may be out of range at the probe.
    fn part_of_a_variable(&mut self, node: Node<'a>) -> Option<String> {
        let is_fixed = |part: Node<'a>| {
            !part.is(&Kind::Index)
                || part.child(1).is_some_and(|index| matches!(index.kind(), Kind::Number(_)))
        };
        let is_local_elsewhere = |part: Node<'a>| {
            part.is(&Kind::Name)
                && part.function() != self.values.test.function()
                && !["self", "this"].contains(&part.text())
                && part.function().writes(part.text()).next().is_some()
        };
        let is_safe = node.descendants().all(|part| is_fixed(part) && !is_local_elsewhere(part));
        let text = self.values.pure_text(node, 0).filter(|_| is_safe)?;
        self.values.logged(&text)
    }

    fn call(&mut self, call: Node<'a>, name: &str) -> Option<String> {
        let arguments: Vec<String> = call
            .children()
            .skip(1)
            .map(|argument| self.rewrite(argument))
            .collect::<Option<_>>()?;
        let Some(callee) = self.calls.callee(call).filter(|_| !call.text().starts_with("Math."))
        else {
            return match (name, &arguments[..]) {
                ("abs" | "labs" | "llabs" | "fabs", [a]) => Some(format!("abs({a})")),
                ("min" | "max", [a, b]) => Some(format!("{name}({a}, {b})")),
                ("floorMod", [a, b]) => Some(floor_remainder(a, b)),
                ("int", [a]) => Some(a.clone()),
                _ => None,
            };
        };
        let names: Vec<_> = callee
            .parameters()
            .filter_map(|parameter| parameter.child(0))
            .filter(|name| name.text() != "self")
            .collect();
        let outer = self.bound.len();
        (names.len() == arguments.len())
            .then(|| self.bound.extend(names.into_iter().zip(arguments)))?;
        let result = callee.last_child().and_then(|body| self.rewrite(body));
        self.bound.truncate(outer);
        result
    }

    /// What running `statements` returns, if they only define temporaries and choose.
    fn result_of(&mut self, statements: &[Node<'a>]) -> Option<String> {
        let (first, rest) = statements.split_first()?;
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            return None;
        }
        let mut followed = |inner: Vec<Node<'a>>| self.result_of(&[&inner, rest].concat());
        match first.kind() {
            Kind::Block => followed(first.children().collect()),
            Kind::If => {
                let (then, otherwise) = (
                    followed(vec![first.child(1)?])?,
                    followed(first.child(2).into_iter().collect())?,
                );
                Some(format!("({} ? {then} : {otherwise})", self.rewrite(first.child(0)?)?))
            }
            Kind::Return => self.rewrite(first.child(0)?),
            Kind::Statement | Kind::Other => followed(Vec::new()),
            _ => None,
        }
    }
}

/// Python's `%`, which takes the sign of the divisor.
fn floor_remainder(a: &str, b: &str) -> String {
    match b.trim_matches(['(', ')']).parse::<u32>() {
        Ok(power) if power.is_power_of_two() => format!("({a} & {})", power - 1),
        _ => format!("(({a} % {b} + {b}) % {b})"),
    }
}
