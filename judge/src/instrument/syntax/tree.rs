//! The tree, and ways to walk it.

use std::ops::Range;

/// What a node is. Its children are listed in brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `[parameters.., body]`. A lambda has the name that it is assigned to, if any.
    Function(Option<String>),
    Block,
    /// `[condition, then, otherwise?]`
    If,
    /// `[header.., body]`, with the place of its condition among them.
    Loop(Option<usize>),
    /// `[element, clauses..]`
    Comprehension,
    /// The `if` of a comprehension: `[condition]`.
    Filter,
    /// The variables of a `for … in`.
    Targets,
    Return,
    Break,
    Continue,
    /// A `goto`, or an exception.
    Escape,
    /// An expression as a statement.
    Statement,
    /// `[name, value?]`
    Declare(Declared),
    /// `[target, value]`, with the operator.
    Assign(String),
    /// `++`, `--`, or taking an address: what may change its operand.
    Update,
    And,
    Or,
    Not,
    /// `[left, right]`, with the operator and its place.
    Binary(String, Range<usize>),
    /// Python's `a < b <= c`: the operands, with the operators and their places.
    Chain(Vec<(String, Range<usize>)>),
    Unary(String),
    /// `[condition, then, otherwise]`
    Choice,
    /// Parentheses, or a cast that keeps a small integer as it is.
    Parentheses,
    /// `[callee, arguments..]`, with the last word of the callee.
    Call(String),
    /// `[array, index]`
    Index,
    /// `[object]`
    Field,
    /// A tuple, a list, braces, or a constructor's arguments.
    Group,
    Name,
    Number(i64),
    Boolean(bool),
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Declared {
    /// Of the elements, if it is an array.
    pub(crate) element: Type,
    /// Levels of arrays and pointers.
    pub(crate) depth: usize,
    /// Levels of C++'s `vector` and `array` within those.
    pub(crate) containers: usize,
    /// A hash of the name of its type.
    pub(crate) spelling: u64,
    /// Whether it is a `long`.
    pub(crate) is_wide: bool,
    pub(crate) is_constant: bool,
    pub(crate) is_static: bool,
    /// Whether the compiler must know its value.
    pub(crate) is_compile_time: bool,
}

impl Declared {
    /// How many indexes lead to an element.
    pub(crate) fn dimensions(self) -> usize {
        self.depth + self.containers
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Type {
    Integer,
    Boolean,
    /// A character, or a number that is not whole.
    Scalar,
    Struct,
    Function,
    /// `auto`, `var`, and everything in Python.
    Inferred,
    #[default]
    Other,
}

pub(super) struct Entry {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
    pub(super) parent: Option<usize>,
    pub(super) children: Vec<usize>,
    /// Its descendants are the entries between it and this one.
    pub(super) end: usize,
}

pub(crate) struct Tree {
    pub(crate) text: String,
    /// Each before its descendants. The first is the root.
    pub(super) entries: Vec<Entry>,
}

impl Tree {
    pub(crate) fn root(&self) -> Node<'_> {
        Node { tree: self, id: 0 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tree: &'a Tree,
    id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.id]
    }

    pub(crate) fn kind(self) -> &'a Kind {
        &self.entry().kind
    }

    pub(crate) fn is(self, kind: &Kind) -> bool {
        self.kind() == kind
    }

    pub(crate) fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub(crate) fn start(self) -> usize {
        self.entry().span.start
    }

    pub(crate) fn end(self) -> usize {
        self.entry().span.end
    }

    pub(crate) fn text(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    /// From 1.
    pub(crate) fn line(self) -> usize {
        1 + self.tree.text[..self.start()].matches('\n').count()
    }

    /// The blanks before it, if nothing else is on its line.
    pub(crate) fn indentation(self) -> Option<&'a str> {
        self.tree.text[..self.start()].rsplit('\n').next().filter(|before| before.trim().is_empty())
    }

    /// What stands before it in its statement, on its line.
    pub(super) fn lead(self) -> &'a str {
        self.tree.text[..self.start()].rsplit([';', '{', '}', '\n']).next().unwrap_or_default()
    }

    pub(crate) fn children(
        self,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone + use<'a> {
        self.entry().children.iter().map(move |&id| Self { id, ..self })
    }

    pub(crate) fn child(self, place: usize) -> Option<Self> {
        self.children().nth(place)
    }

    pub(crate) fn last_child(self) -> Option<Self> {
        self.children().next_back()
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| Self { id, ..self })
    }

    /// The nearest first.
    pub(crate) fn ancestors(self) -> impl Iterator<Item = Self> + use<'a> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Itself and all that it holds.
    pub(crate) fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + Clone + use<'a> {
        (self.id..self.entry().end).map(move |id| Self { id, ..self })
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    /// Whether it is a binary operation with one of `symbols`.
    pub(crate) fn is_operation(self, symbols: &[&str]) -> bool {
        matches!(self.kind(), Kind::Binary(symbol, _) if symbols.contains(&&symbol[..]))
    }

    pub(crate) fn is_a_remainder(self) -> bool {
        self.is_operation(&["%"]) || self.is(&Kind::Assign("%=".to_owned()))
    }

    pub(crate) fn holds_a_name(self) -> bool {
        self.descendants().any(|part| part.is(&Kind::Name))
    }

    pub(crate) fn is_function(self) -> bool {
        matches!(self.kind(), Kind::Function(_))
    }

    /// Whether it ends a function or a round of a loop.
    pub(crate) fn is_a_jump(self) -> bool {
        matches!(self.kind(), Kind::Return | Kind::Break | Kind::Continue)
    }

    /// The next child of its parent.
    pub(crate) fn next(self) -> Option<Self> {
        self.parent()?.children().skip_while(|&other| other != self).nth(1)
    }

    /// The array that it indexes, and the indexes in order. Any other node has no index.
    pub(crate) fn subscripts(self) -> (Self, Vec<Self>) {
        let Some((array, index)) =
            self.child(0).zip(self.child(1)).filter(|_| self.is(&Kind::Index))
        else {
            return (self, Vec::new());
        };
        let (array, earlier) = array.subscripts();
        (array, [earlier, vec![index]].concat())
    }

    pub(crate) fn is_arithmetic(self) -> bool {
        self.is_operation(&["+", "-", "*", "/", "//", "%", "**"])
    }

    /// Whether it is a constant with as many digits as a modulus has.
    pub(crate) fn is_a_long_constant(self) -> bool {
        self.text().len() > 4 && !self.holds_a_name()
    }

    /// Whether it is an element of an array, and is not indexed further.
    pub(crate) fn is_an_element(self) -> bool {
        let indexes_it = |above: Self| above.is(&Kind::Index) && above.child(0) == Some(self);
        self.is(&Kind::Index) && !self.parent().is_some_and(indexes_it)
    }

    /// The row and the column, if it is an element of a variable with two indexes.
    pub(crate) fn as_a_cell(self) -> Option<[Self; 2]> {
        let (array, indexes) = self.subscripts();
        indexes
            .try_into()
            .ok()
            .filter(|_| array.is(&Kind::Name) && self.is_an_element() && self.is_pure())
    }

    /// What it holds, if it is a string or a character in quotes.
    pub(crate) fn quoted(self) -> Option<&'a str> {
        let quote =
            self.text().chars().next().filter(|it| self.is(&Kind::Other) && "'\"".contains(*it))?;
        self.text()[1..].strip_suffix(quote).filter(|inside| !inside.contains(quote))
    }

    /// Whether computing it once more changes nothing.
    pub(crate) fn is_pure(self) -> bool {
        self.descendants().all(|part| match part.kind() {
            Kind::Call(name) => ["abs", "len", "min", "max", "charAt"].contains(&&name[..]),
            Kind::Assign(_) | Kind::Update | Kind::Function(_) | Kind::Comprehension => false,
            _ => !part.is_stream(),
        })
    }

    pub(crate) fn is_loop(self) -> bool {
        matches!(self.kind(), Kind::Loop(_) | Kind::Comprehension)
    }

    /// The function that it stands in, or else the whole file.
    pub(crate) fn function(self) -> Self {
        self.ancestors().find(|node| node.is_function()).unwrap_or(self.tree.root())
    }

    /// Its ancestors below [`Self::function`].
    pub(crate) fn enclosing(self) -> impl Iterator<Item = Self> + use<'a> {
        self.ancestors().take_while(|node| !node.is_function())
    }

    /// What stands in this function, and not in one nested in it.
    pub(crate) fn own_nodes(self) -> impl DoubleEndedIterator<Item = Self> + Clone + use<'a> {
        self.descendants().filter(move |node| *node != self && node.function() == self)
    }

    pub(crate) fn parameters(self) -> impl Iterator<Item = Self> + use<'a> {
        self.children()
            .filter(move |node| self.is_function() && matches!(node.kind(), Kind::Declare(_)))
    }

    pub(crate) fn without_parentheses(self) -> Self {
        self.child(0)
            .filter(|_| self.is(&Kind::Parentheses))
            .map_or(self, Self::without_parentheses)
    }

    /// Whether it is a literal that counts as true.
    pub(crate) fn truth(self) -> Option<bool> {
        match self.without_parentheses().kind() {
            Kind::Number(number) => Some(*number != 0),
            Kind::Boolean(truth) => Some(*truth),
            _ => None,
        }
    }
}
