//! Variables that are declared `int`, and outgrow it.

use super::edit::{Edit, EditKind, Role};
use crate::Language;
use crate::instrument::Source;
use crate::instrument::syntax::{Kind, Node, Type};

/// No switch can choose a type, so each costs a build.
const MAX_DECLARATIONS: usize = 4;

impl Source {
    /// Sums first, then products and their factors, and among those the last declared first.
    pub(super) fn widening_edits(&self) -> Vec<Edit> {
        let is_narrow = |node: &Node<'_>| matches!(node.kind(), Kind::Declare(it) if it.element == Type::Integer && !it.is_wide);
        let declarations = self.root().descendants().filter(is_narrow).rev();
        let mut growing: Vec<_> = declarations.filter_map(|it| Some((growth(it)?, it))).collect();
        growing.sort_by_key(|&(growth, _)| growth);
        growing.into_iter().filter_map(|(_, it)| self.widened(it)).take(MAX_DECLARATIONS).collect()
    }

    /// The names that share its declaration are widened with it.
    fn widened(&self, declaration: Node<'_>) -> Option<Edit> {
        let wide = if self.language == Language::Java { "long" } else { "long long" };
        let own = self.word_before(declaration, "int")?;
        let of_the_array = declaration.text().find("new int[");
        let places =
            [own].into_iter().chain(of_the_array.map(|at| declaration.start() + at + "new ".len()));
        let replacements = places.map(|at| (at..at + "int".len(), wide.to_owned())).collect();
        let edit =
            self.edit_as(declaration, Role::Value, EditKind::Widen, &replacements, String::new())?;
        Some(Edit { variant: None, ..edit })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Growth {
    Sum,
    Product,
}

/// Nothing if the variable never grows, or is an index.
fn growth(declaration: Node<'_>) -> Option<Growth> {
    let (name, scope) = (declaration.child(0)?, declaration.function());
    let uses = scope.descendants().filter(|it| it.is(&Kind::Name) && it.text() == name.text());
    let is_an_index = |node: Node<'_>| {
        node.enclosing()
            .any(|it| it.is(&Kind::Index) && it.child(1).is_some_and(|it| it.holds(node)))
    };
    let growth = |node: Node<'_>| {
        let whole = node.enclosing().take_while(|it| it.is(&Kind::Index)).last().unwrap_or(node);
        let parent = whole.parent()?;
        let value = parent.child(1).filter(|_| parent.child(0) == Some(whole));
        let adds_to_itself = |it: Node<'_>| it.descendants().any(|it| it.text() == node.text());
        match (parent.kind(), value) {
            (Kind::Assign(sign), Some(value))
                if value.holds_a_name() && (sign != "=" || adds_to_itself(value)) =>
            {
                Some(Growth::Sum)
            }
            (Kind::Assign(_) | Kind::Declare(_), Some(value)) => {
                value.descendants().any(|it| it.is_operation(&["*"])).then_some(Growth::Product)
            }
            _ => parent.is_operation(&["*"]).then_some(Growth::Product),
        }
    };
    uses.clone().filter_map(growth).min().filter(|_| !uses.clone().any(is_an_index))
}
