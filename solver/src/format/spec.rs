//! One judge's way of asking a question. The built-in formats are descriptions like any other.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::{Case, Cell, Maze, QuestionKind, Steps};

/// A judge's input layout, symbols, question, verdict words and limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Format {
    pub(super) name: String,
    pub(super) question: QuestionKind,
    pub(super) header: Vec<Field>,
    pub(super) framing: Framing,
    pub(super) symbols: Symbols,
    pub(super) yes: String,
    pub(super) no: String,
    pub(super) ignore_case: bool,
    pub(super) limits: Limits,
    pub(super) description: String,
}

/// One number of a case's header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Field {
    /// The maze's height.
    Rows,
    /// The maze's width.
    Cols,
    /// The number of moves.
    Steps,
}

impl Field {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Rows => "the number of rows",
            Self::Cols => "the number of columns",
            Self::Steps => "the time",
        }
    }
}

/// How a file says where its cases end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// The four characters of a grid, all printable ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbols {
    /// Where the path begins.
    pub start: char,
    /// Where it ends.
    pub door: char,
    /// A cell that cannot be entered.
    pub wall: char,
    /// Any other cell.
    pub floor: char,
}

impl Symbols {
    /// The character that stands for `cell` of `maze`.
    pub fn at(self, maze: &Maze, cell: Cell) -> char {
        if cell == maze.start() {
            self.start
        } else if cell == maze.door() {
            self.door
        } else if maze.is_open(cell) {
            self.floor
        } else {
            self.wall
        }
    }

    pub(super) fn all(self) -> [char; 4] {
        [self.start, self.door, self.wall, self.floor]
    }
}

/// What a statement promises about its inputs. Generators keep to this; readers and engines do not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Heights.
    pub rows: RangeInclusive<usize>,
    /// Widths.
    pub cols: RangeInclusive<usize>,
    /// Numbers of moves; `0..=0` if the question has none.
    pub steps: RangeInclusive<Steps>,
    /// The most cases in one file.
    pub cases: usize,
}

impl Limits {
    /// Whether `case` is within these limits.
    pub fn admit(&self, case: &Case) -> bool {
        self.rows.contains(&case.maze.rows())
            && self.cols.contains(&case.maze.cols())
            && case.question.steps().is_none_or(|steps| self.steps.contains(&steps))
    }

    pub(super) fn of(&self, field: Field) -> &RangeInclusive<usize> {
        match field {
            Field::Rows => &self.rows,
            Field::Cols => &self.cols,
            Field::Steps => &self.steps,
        }
    }
}

static BUILT_IN: LazyLock<[Format; 3]> = LazyLock::new(|| {
    [
        include_str!("../../formats/bone.toml"),
        include_str!("../../formats/escape.toml"),
        include_str!("../../formats/rescue.toml"),
    ]
    .map(|text| Format::from_description(text).expect("every test loads the built-in descriptions"))
});

impl Format {
    /// `bone`, `escape` and `rescue`.
    pub fn built_in() -> &'static [Self] {
        &*BUILT_IN
    }

    /// Exactly T moves, no cell twice.
    pub fn bone() -> &'static Self {
        &BUILT_IN[0]
    }

    /// At most t moves.
    pub fn escape() -> &'static Self {
        &BUILT_IN[1]
    }

    /// Any number of moves.
    pub fn rescue() -> &'static Self {
        &BUILT_IN[2]
    }

    /// Letters, digits, `-` and `_` only, so it is safe in a file name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What every case asks.
    pub fn question(&self) -> QuestionKind {
        self.question
    }

    /// The numbers before each grid, in order.
    pub fn header(&self) -> &[Field] {
        &self.header
    }

    /// How a file says where its cases end.
    pub fn framing(&self) -> &Framing {
        &self.framing
    }

    /// The characters of a grid.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// What the statement promises.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The TOML text that this format was made from.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The line that the judge expects for an answer.
    pub fn verdict(&self, yes: bool) -> &str {
        if yes { &self.yes } else { &self.no }
    }

    /// The answer that a line of output gives, if any. Trailing white space does not count.
    pub fn parse_verdict(&self, line: &str) -> Option<bool> {
        let line = line.trim_end();
        [true, false].into_iter().find(|&yes| {
            let word = self.verdict(yes);
            line == word || (self.ignore_case && line.eq_ignore_ascii_case(word))
        })
    }
}
