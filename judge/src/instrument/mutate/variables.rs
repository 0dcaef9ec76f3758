//! What a whole file shows of its variables.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::Language;
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node};
use crate::words::has;

/// What a program for one problem may have to spell, and to read.
#[derive(Clone, Default)]
pub struct Vocabulary {
    /// The characters of a grid.
    pub symbols: Vec<char>,
    /// Short lines of right outputs.
    pub answers: Vec<String>,
    /// Whether a file may hold several cases.
    pub has_several_cases: bool,
}

const NOT_ARITHMETIC: [&str; 9] = ["==", "!=", "===", "!==", "in", "not in", "is", "is not", "|"];

/// What the whole file shows of its names.
pub(super) struct Variables<'a> {
    pub(super) language: Language,
    /// Whether variables have no types.
    pub(super) is_dynamic: bool,
    /// Names and fields that stand in arithmetic or as an index.
    counted_with: HashSet<&'a str>,
    /// Names that are indexed or called.
    pub(super) compound: HashSet<&'a str>,
    /// Names whose value is used.
    pub(super) read: HashSet<&'a str>,
    /// The fields that are taken of each object.
    pub(super) fields: BTreeMap<&'a str, BTreeSet<&'a str>>,
    /// Each element of an array with two indexes, with the array's name.
    pub(super) elements: Vec<(&'a str, Node<'a>)>,
    /// The names that a program gives to infinity and to its modulus.
    infinity: Option<&'a str>,
    pub(super) modulus: Option<&'a str>,
    pub(super) has_a_deque: bool,
    /// What stands before `abs`, `min` and `max`. Nothing if they may not be declared.
    pub(super) math: Option<&'static str>,
    pub(super) vocabulary: &'a Vocabulary,
}

/// The field's own name, and where it begins.
pub(super) fn member(field: Node<'_>) -> (&str, usize) {
    let name = field.text().rsplit(['.', '>', ' ']).next().unwrap_or_default();
    (name, field.end() - name.len())
}

fn is_arithmetic(node: Node<'_>) -> bool {
    let counts = matches!(node.kind(), Kind::Call(name) if ["len", "int", "min", "max", "sum"].contains(&&name[..]));
    counts || is_a_literal(node) || node.is_operation(&["-", "//", "%", "**"])
}

fn is_a_literal(node: Node<'_>) -> bool {
    node.descendants().all(|it| matches!(it.kind(), Kind::Number(_) | Kind::Unary(_)))
}

/// The divisor of a remainder, if it is the name of a constant with many digits.
fn as_a_modulus(remainder: Node<'_>) -> Option<&str> {
    let name = remainder.child(1).filter(|it| remainder.is_a_remainder() && it.is(&Kind::Name))?;
    let value = name.ancestors().last()?.writes(name.text()).next()?.assigned_value()?;
    value.is_a_long_constant().then(|| name.text())
}

impl<'a> Variables<'a> {
    pub(super) fn of(source: &'a Source, vocabulary: &'a Vocabulary) -> Self {
        let all = || source.root().descendants().filter(|it| it.is(&Kind::Name)).map(Node::text);
        let named = |word: &str| all().find(|name| name.eq_ignore_ascii_case(word));
        let is_a_cell = |it: &Node<'a>| it.as_a_cell().is_some();
        let mut known = Self {
            language: source.language,
            is_dynamic: matches!(source.language, Language::Python | Language::JavaScript),
            counted_with: HashSet::new(),
            compound: HashSet::new(),
            read: HashSet::new(),
            fields: BTreeMap::new(),
            elements: source
                .root()
                .descendants()
                .filter(is_a_cell)
                .map(|it| (it.subscripts().0.text(), it))
                .collect(),
            infinity: named("inf"),
            modulus: named("mod").or_else(|| source.root().descendants().find_map(as_a_modulus)),
            has_a_deque: ["deque", "Deque"].iter().any(|it| has(&source.tree.text, it)),
            math: match source.language {
                Language::Java | Language::JavaScript => Some("Math."),
                Language::Python => Some(""),
                _ => has(&source.tree.text, "namespace").then_some(""),
            },
            vocabulary,
        };
        for node in source.root().descendants() {
            let Some(parent) = node.parent() else { continue };
            let is_first = parent.child(0) == Some(node);
            let name = if node.is(&Kind::Field) { member(node).0 } else { node.text() };
            match parent.kind() {
                Kind::Index | Kind::Call(_) | Kind::Field if is_first => {
                    known.compound.extend([name])
                }
                _ if parent.is_stream() => {}
                _ if parent.is_operation(&NOT_ARITHMETIC)
                    && !parent.children().any(is_a_literal) => {}
                Kind::Index | Kind::Binary(..) | Kind::Chain(_) => {
                    known.counted_with.extend([name])
                }
                Kind::Call(callee)
                    if ["range", "min", "max", "abs", "pow"].contains(&&callee[..]) =>
                {
                    known.counted_with.extend([name])
                }
                Kind::Update => known.counted_with.extend([name]),
                Kind::Assign(symbol) if symbol != "=" => known.counted_with.extend([name]),
                Kind::Assign(_) | Kind::Declare(_)
                    if parent.child(1).is_some_and(is_arithmetic) =>
                {
                    known.counted_with.extend([name])
                }
                _ => {}
            }
            known.read.extend((node.is(&Kind::Name) && !node.is_written()).then_some(name));
            let is_called = is_first && matches!(parent.kind(), Kind::Call(_));
            if let Some(object) = node.child(0).filter(|_| node.is(&Kind::Field) && !is_called) {
                known.fields.entry(object.text()).or_default().insert(name);
            }
        }
        known
    }

    pub(super) fn truth(&self, truth: bool) -> &'static str {
        let words = match self.language {
            Language::C => ["0", "1"],
            Language::Python => ["False", "True"],
            _ => ["false", "true"],
        };
        words[usize::from(truth)]
    }

    /// What a table may hold for a cell that was never reached.
    pub(super) fn sentinels(&self) -> impl Iterator<Item = &'a str> {
        self.infinity.into_iter().chain(["-1", "0"])
    }

    pub(super) fn seems_a_number(&self, name: &str) -> bool {
        self.counted_with.contains(name) && !self.compound.contains(name)
    }
}
