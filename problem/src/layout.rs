//! What a judge's input looks like.

use mazeproof_schema::BlankLine;

use super::bounds::Span;
use super::place::Axis;
use super::rules::Amount;

/// The lines of a case, and what stands around the cases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The parts of one case, in order. Every size comes before the grid or the list of walls.
    pub lines: Vec<Line>,
    /// How a file says where its cases end.
    pub framing: Framing,
    /// The first coordinate, in the input and in a printed route: 0 or 1.
    pub base: usize,
    /// Where a blank line stands.
    pub blank_lines: Vec<BlankLine>,
    /// Cells that a spaced grid spells with several characters, such as `-1`, each with the symbol
    /// that stands for it everywhere else.
    pub words: Vec<(u8, String)>,
    /// The sizes that only the grid itself shows.
    pub measured: Vec<Axis>,
    pub(super) is_square: bool,
    /// The function that is called with each line of a case as an argument, if that is what people write.
    pub method: Option<String>,
    /// Whether a program may read a file, and not only standard input.
    pub may_be_a_file: bool,
}

impl Layout {
    /// Every single number of a case, in order.
    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        self.lines.iter().flat_map(Line::items).copied()
    }

    /// The numbers before the grid or the list of walls.
    pub(super) fn header(&self) -> impl Iterator<Item = Item> + '_ {
        self.lines.iter().map(Line::items).take_while(|items| !items.is_empty()).flatten().copied()
    }

    /// Whether the input shows the size along `axis`. If not, the limits fix it.
    pub fn gives_size(&self, axis: Axis) -> bool {
        self.measured.contains(&axis)
            || self
                .items()
                .any(|item| item == Item::Size(axis) || (item == Item::Side && axis != Axis::Layer))
    }

    /// Whether every legal grid is a square.
    pub fn is_square(&self) -> bool {
        self.is_square
    }

    /// Whether one number is both the height and the width.
    pub(super) fn has_side(&self) -> bool {
        self.items().any(|item| item == Item::Side)
    }

    /// How the input spells out every cell, if it does.
    pub fn notation(&self) -> Option<Notation> {
        self.lines.iter().find_map(|line| match line {
            Line::Grid(notation) => Some(*notation),
            _ => None,
        })
    }

    pub(super) fn has_field(&self, name: &str) -> bool {
        self.queries().flat_map(|queries| &queries.fields).any(|(own, _)| own == name)
    }

    /// Those of its parts that are queries.
    pub fn queries(&self) -> impl Iterator<Item = &Queries> {
        self.lines.iter().filter_map(|line| match line {
            Line::Queries(queries) => Some(queries),
            _ => None,
        })
    }

    /// Whether the input spells out every cell.
    pub fn has_grid(&self) -> bool {
        self.notation().is_some()
    }

    /// Whether the grid is an array, as a function gets it.
    pub fn has_array(&self) -> bool {
        self.notation().is_some_and(Notation::is_array)
    }

    /// The named number that counts the listed cells, if cells are listed.
    pub fn listed_count(&self) -> Option<usize> {
        self.lines.iter().find_map(|line| match line {
            Line::List { count, .. } => Some(*count),
            _ => None,
        })
    }

    /// Whether the listed cells are the floor, and all others walls.
    pub fn lists_floor(&self) -> bool {
        self.lines.iter().any(|line| matches!(line, Line::List { is_floor: true, .. }))
    }

    /// What messages call a listed cell.
    pub fn listed_noun(&self) -> &'static str {
        if self.lists_floor() { "floor cell" } else { "wall" }
    }

    /// Whether a blank line stands at `position`.
    pub fn has_blank(&self, position: BlankLine) -> bool {
        self.blank_lines.contains(&position)
    }

    /// The word for `symbol`, if the input does not show it as itself.
    pub fn word(&self, symbol: u8) -> Option<&str> {
        self.words.iter().find(|(other, _)| *other == symbol).map(|(_, word)| word.as_str())
    }

    /// How the input shows `symbol`.
    pub fn spelling(&self, symbol: u8) -> String {
        self.word(symbol).map_or_else(|| char::from(symbol).to_string(), str::to_owned)
    }
}

/// One part of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// One line of numbers.
    Numbers(Vec<Item>),
    /// Every cell.
    Grid(Notation),
    /// Words for a reference program.
    Queries(Queries),
    /// A line of coordinates for each wall, or for each cell that is none.
    List {
        /// Whether it lists the floor.
        is_floor: bool,
        /// The named number that says how many there are.
        count: usize,
        /// The order of the coordinates.
        axes: Vec<Axis>,
    },
}

impl Line {
    pub(super) fn items(&self) -> &[Item] {
        match self {
            Self::Numbers(items) => items,
            _ => &[],
        }
    }
}

/// How a grid is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A line for each row of each layer.
    Packed,
    /// The same, with a space between cells.
    Spaced,
    /// `[[0,1],[1,0]]`
    Integers,
    /// `[["0","1"],["1","0"]]`
    Characters,
    /// `["01","10"]`
    Strings,
}

impl Notation {
    /// Each with its word in a description.
    pub const ALL: [(&str, Self); 5] = [
        ("grid", Self::Packed),
        ("spaced-grid", Self::Spaced),
        ("int[][]", Self::Integers),
        ("char[][]", Self::Characters),
        ("string[]", Self::Strings),
    ];

    /// Whether it is one line of JSON.
    pub fn is_array(self) -> bool {
        !matches!(self, Self::Packed | Self::Spaced)
    }

    /// Whether a cell may have several characters.
    pub fn has_words(self) -> bool {
        matches!(self, Self::Spaced | Self::Integers)
    }
}

/// One number of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The number of layers, rows or columns.
    Size(Axis),
    /// The number of rows, which is also that of columns.
    Side,
    /// A coordinate of the start.
    Start(Axis),
    /// A coordinate of the door.
    Door(Axis),
    /// The named number at this position.
    Number(usize),
}

impl Item {
    pub(super) fn is_size(self) -> bool {
        matches!(self, Self::Size(_) | Self::Side)
    }
}

/// How a file says where its cases end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Framing {
    /// It holds one case.
    Single,
    /// It begins with the number of cases.
    Count,
    /// It ends with these numbers in place of a header.
    Terminator(Vec<i64>),
    /// Cases follow each other until the file ends.
    EndOfFile,
}

/// Records with the same fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queries {
    /// How many records there are.
    pub count: Amount,
    /// Whether they share one line. Otherwise each has its own.
    pub is_one_line: bool,
    /// What a record holds, each with its name.
    pub fields: Vec<(String, Field)>,
}

/// One word of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// Of one of the record's places, which are counted from 0.
    Coordinate(usize, Axis),
    /// A whole number within these limits.
    Number(Span),
    /// One of these words.
    Choice(Vec<String>),
    /// A word of these letters.
    Letters(Vec<u8>, Length),
}

/// How many letters a word has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Length {
    /// Any number within these limits.
    Within(Span),
    /// The named number at this position.
    Named(usize),
}
