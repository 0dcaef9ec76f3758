//! Descriptions of problems, their cases, and reading and writing both. Rules are data here: nothing
//! in this crate knows how to solve a case. `docs/formats.md` defines every rule.

mod bounds;
pub mod budget;
mod case;
mod catalogue;
mod description;
mod draft;
mod drawing;
mod expression;
mod format;
mod heights;
mod input;
mod instance;
pub mod interrupt;
mod layout;
mod maze;
mod output;
mod place;
mod plain;
mod progress;
mod queries;
mod rules;
mod text;
mod violation;
mod wording;

pub use bounds::{Bounds, Formula, NamedNumber, Span, SymbolCount};
pub use budget::Budget;
pub use case::{Answer, Case, Question, QuestionKind, Solution, Steps, Value};
pub use catalogue::BuiltIn;
pub use description::DescriptionError;
pub use draft::Draft;
pub use drawing::{draw, landmark};
pub use expression::{Expression, Operand, Operator, Variables};
pub use format::Format;
pub use input::{Input, Problems, ReadError, Violation};
pub use instance::{Problem, ProblemError};
pub use layout::{Field, Framing, Item, Layout, Length, Line, Notation, Queries};
pub use maze::{Cell, MAX_CELLS, Maze, MazeError, Path};
pub use mazeproof_schema::{Allowance, BlankLine, Corner, Judge, Promise, Runtime, Total, Visit};
pub use output::{Flaw, Marking, Reply, Unworded};
pub use place::{Axis, Offset, Place, Shape};
pub use progress::{Progress, Silent};
pub use rules::{Amount, Ask, Census, End, Fire, Kind, Move, Rules, Tile};
pub use text::{decode_input, decode_text, encoding_trouble, indented, is_unsafe, printable};
pub use violation::Solver;
pub use wording::{Piece, RouteStyle, Template, Wording};
