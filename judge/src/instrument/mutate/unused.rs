//! The functions and classes that a program never uses. Contestants paste whole libraries.

use std::collections::HashMap;
use std::ops::Range;

use super::edit::{Edit, Replacements};
use crate::access::is_a_solution;
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node};
use crate::words::names;

/// A runtime calls these, so a source need not.
const CALLED_UNSEEN: [&str; 8] =
    ["main", "run", "compare", "compareTo", "equals", "hashCode", "toString", "constructor"];

/// With these, Python can use a definition and never spell its name.
const REFLECTION: [&str; 7] =
    ["globals", "locals", "vars", "eval", "exec", "modules", "__import__"];

impl Source {
    /// The nodes outside all definitions that are never used.
    pub(super) fn code_in_use(&self) -> impl Iterator<Item = Node<'_>> {
        let holds = |span: &Range<usize>, node: Node<'_>| {
            span.start <= node.start() && node.end() <= span.end
        };
        self.root()
            .descendants()
            .filter(move |&node| !self.unused().iter().any(|it| holds(it, node)))
    }

    fn unused(&self) -> &[Range<usize>] {
        self.unused.get_or_init(|| self.unused_definitions().into_iter().map(Node::span).collect())
    }

    fn unused_definitions(&self) -> Vec<Node<'_>> {
        // What a driver calls is named nowhere in the source.
        let text = &self.tree.text;
        if !is_a_solution(text, self.language) || text.contains("class Solution") {
            return Vec::new();
        }
        let mut mentions: HashMap<&str, usize> = HashMap::new();
        names(text).for_each(|name| *mentions.entry(name).or_default() += 1);
        let named = |node| Some((node, self.name_defined_by(node)?));
        let definitions: Vec<_> = self.root().descendants().filter_map(named).collect();
        let mut unused: Vec<Node<'_>> = Vec::new();
        // A function mostly stands before or after all of its callers. A class goes before its methods.
        let classes = definitions.iter().rev().filter(|it| !it.0.is_function());
        for &(definition, name) in classes.chain(definitions.iter().rev()).chain(&definitions) {
            let is_special =
                name.is_empty() || name.starts_with("__") || CALLED_UNSEEN.contains(&name);
            let own = names(definition.text()).filter(|&it| it == name).count().max(1);
            if !is_special
                && (self.is_python() || !definition.text().contains("operator"))
                && mentions.get(name).is_some_and(|&all| all <= own)
                && !unused.iter().any(|other| other.holds(definition) || definition.holds(*other))
            {
                for name in names(definition.text()) {
                    mentions.entry(name).and_modify(|all| *all = all.saturating_sub(1));
                }
                unused.push(definition);
            }
        }
        unused
    }

    fn name_defined_by<'a>(&'a self, node: Node<'a>) -> Option<&'a str> {
        match node.kind() {
            Kind::Function(name) => name.as_deref(),
            _ if self.is_python() && node.parent() == Some(self.root()) => {
                let name = names(node.text().strip_prefix("class ")?).next();
                // The body of a class is run where it stands.
                let mut calls = node.descendants().filter(|it| matches!(it.kind(), Kind::Call(_)));
                name.filter(|_| calls.all(|call| call.ancestors().any(Node::is_function)))
            }
            _ => None,
        }
    }

    /// Python compiles the whole source for each edit. This empties the lines that it cannot need, except
    /// where one of `edits` is. A method or a decorated function may be called by a library.
    pub(super) fn without_the_unused(&self, edits: &[Edit]) -> Replacements {
        if names(&self.tree.text).any(|name| REFLECTION.contains(&name)) {
            return Vec::new();
        }
        let emptied = |definition: Node<'_>| {
            let span = self.origin(&definition.span())?;
            let mut edited = edits.iter().flat_map(|edit| &edit.replacements);
            let is_apart = edited.all(|(it, _)| it.end < span.start || it.start > span.end);
            is_apart.then(|| (span, "\n".repeat(definition.text().matches('\n').count())))
        };
        self.root()
            .children()
            .filter(|it| self.unused().contains(&it.span()))
            .filter_map(emptied)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::Language;
    use crate::instrument::Source;
    use crate::instrument::splice::replaced;

    fn without_the_unused(text: &str) -> String {
        let source = Source::parse(Language::Python, text.as_bytes()).unwrap();
        let mut emptied = source.without_the_unused(&[]);
        emptied.sort_by_key(|(span, _)| span.start);
        replaced(text, 0, &emptied).unwrap()
    }

    #[test]
    fn a_pasted_library_leaves_only_empty_lines() {
        let library = "def gcd(a, b):\n    return a\nclass Tree:\n    def __init__(self):\n        gcd(1, 2)\n";
        let used = "def read():\n    return input()\nprint(read())\n";
        assert_eq!(without_the_unused(&format!("{library}{used}")), "\n".repeat(5) + used);
    }

    #[test]
    fn what_may_run_without_being_named_stays() {
        for text in [
            "@start\ndef solve():\n    print(input())\n",
            "class Main:\n    print(input())\n",
            "class Out:\n    def flush(self):\n        pass\nsys.stdout = Out()\ninput()\n",
            "def part1():\n    print(input())\nglobals()['part' + '1']()\n",
        ] {
            assert_eq!(without_the_unused(text), text);
        }
    }
}
