//! What a judge's output looks like.

use super::place::{Axis, Offset};

/// Lines of output, each a row of pieces. An empty row is a blank line.
pub type Template = Vec<Vec<Piece>>;

/// How answers are printed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// For every value but no, with the closing line. Empty if a reference program answers.
    pub yes: Template,
    /// For no, with the closing line. Absent if no legal case has that answer.
    pub no: Option<Template>,
    /// Whether a blank line stands between two cases.
    pub blank_between: bool,
    /// Whether a program may print the text in any letter case.
    pub ignore_case: bool,
    /// How many characters an entry of a table is padded to. With 0, single spaces part them.
    pub width: usize,
    /// How [`Piece::Route`] is printed.
    pub route: Option<RouteStyle>,
    /// Whether any legal route is right, with its own cost as the number, and not only a best one.
    pub any_route: bool,
    /// What stands between two of [`Piece::Sizes`].
    pub separator: char,
    /// Which part of a puzzle is asked, if a program may label its answer and print the other part too.
    pub part: Option<u8>,
    /// The labels under which that answer is known to come. See [`crate::Format::answer_labels`].
    pub answer_labels: Vec<String>,
}

/// A part of a line of output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// These very characters.
    Text(String),
    /// The answer.
    Number,
    /// After the number of regions: the cells of the largest.
    Largest,
    /// Or the cells of each. It is alone on its line.
    Sizes,
    /// The number of the case, from 1.
    Case,
    /// The table, a line for each row. It is alone on its line.
    Table,
    /// The route. It is alone on its line, unless it is a string of letters.
    Route,
    /// In a route: the number of the second, from 1.
    Second,
    /// In a route: a coordinate of the cell.
    At(Axis),
    /// In a route: a coordinate of the cell that a move leaves.
    From(Axis),
}

/// How a route is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteStyle {
    /// A letter for each move.
    Letters(Vec<(Offset, char)>),
    /// A line for each second.
    Seconds {
        /// The line for a move.
        step: Vec<Piece>,
        /// The line for each unit of the extra cost of the cell just entered.
        wait: Option<Vec<Piece>>,
    },
    /// A line for each cell, both ends included.
    Cells(Vec<Piece>),
}
