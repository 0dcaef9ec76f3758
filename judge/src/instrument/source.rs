//! A parsed source file.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::OnceLock;

use super::macros::{self, Expanded};
use super::syntax::{Kind, Node, Tree};
use crate::Language;

const MAX_BYTES: usize = 256 << 10;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Why a source file cannot be analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// There is no grammar for it.
    #[error("only C, C++, Java, Python and JavaScript can be read")]
    Language,
    /// Before or after its macros are expanded.
    #[error("the source is too long: the limit is {} KB", MAX_BYTES >> 10)]
    TooLong,
    /// The analyses recurse over the tree.
    #[error("the source is nested too deeply")]
    TooDeep,
}

/// The text of a program, and its syntax.
pub struct Source {
    pub(super) language: Language,
    /// As the user wrote it.
    pub(super) original: String,
    /// A file that is not UTF-8 is read as Latin-1, which keeps every byte.
    pub(super) is_utf8: bool,
    /// For each byte of the tree's text, the byte of the original that it comes from.
    origins: Vec<usize>,
    pub(super) tree: Tree,
    /// The spans of the definitions that no code in use names.
    pub(super) unused: OnceLock<Vec<Range<usize>>>,
}

impl Source {
    /// Parses `bytes`. Parts that the grammar does not know are left as they are.
    pub fn parse(language: Language, bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > MAX_BYTES {
            return Err(Unreadable::TooLong);
        }
        let utf8 = str::from_utf8(bytes).ok();
        let original =
            utf8.map_or_else(|| bytes.iter().copied().map(char::from).collect(), str::to_owned);
        let start = if original.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let mut plain = Expanded::of(&original, start..original.len());
        if matches!(language, Language::C | Language::Cpp) {
            plain = macros::expand(&plain, 4 * MAX_BYTES).ok_or(Unreadable::TooLong)?;
        }
        let tree = Tree::parse(language, plain.text)?;
        let (is_utf8, origins) = (utf8.is_some(), plain.origins);
        Ok(Self { language, original, is_utf8, origins, tree, unused: OnceLock::new() })
    }

    /// Whether its language has a copy that logs a search.
    pub fn can_be_traced(&self) -> bool {
        self.language != Language::JavaScript
    }

    /// The user's lines, without their line ends.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.original.trim_start_matches(BYTE_ORDER_MARK).lines()
    }

    /// Line `number`, counted from 1, without its indentation.
    pub fn line(&self, number: usize) -> &str {
        self.lines().nth(number.wrapping_sub(1)).unwrap_or_default().trim()
    }

    /// The other lines whose arithmetic gives a value that line `number` uses.
    pub fn origins_of_values(&self, number: usize) -> BTreeSet<usize> {
        let starts = std::iter::once(0).chain(self.tree.text.match_indices('\n').map(|it| it.0));
        let mut ends = starts.skip(number.saturating_sub(1));
        let span = ends.next().unwrap_or(usize::MAX)..ends.next().unwrap_or(usize::MAX);
        let is_used =
            |it: &Node<'_>| it.is(&Kind::Name) && span.contains(&it.start()) && !it.is_written();
        let values = self.root().descendants().filter(is_used).filter_map(Node::definition);
        let computed = values
            .filter(|it| it.descendants().any(|part| matches!(part.kind(), Kind::Binary(..))));
        computed.map(Node::line).filter(|&line| line != number).collect()
    }

    /// Where `span` of the tree's text stands in the original. Nothing if a macro is cut in two.
    pub(super) fn origin(&self, span: &Range<usize>) -> Option<Range<usize>> {
        if span.is_empty() {
            let end = self.origins.get(span.start.checked_sub(1)?)? + 1;
            return Some(end..end);
        }
        let origin = *self.origins.get(span.start)?..self.origins.get(span.end - 1)? + 1;
        let lines = |text: &str| text.matches('\n').count();
        let is_whole =
            lines(self.original.get(origin.clone())?) == lines(&self.tree.text[span.clone()]);
        is_whole.then_some(origin)
    }

    /// The line of the original's byte `offset`.
    pub(super) fn line_of_origin(&self, offset: usize) -> usize {
        1 + self.original.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// `text` in the encoding of the original.
    pub(super) fn encode(&self, text: &str) -> Vec<u8> {
        if self.is_utf8 { text.into() } else { text.chars().map(|symbol| symbol as u8).collect() }
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root()
    }
}
