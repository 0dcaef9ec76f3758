//! What is asked of a maze, and what can be answered.

use crate::{Maze, Path, Place};

/// A number of moves.
pub type Steps = usize;

/// What a judge asks about the way from the start to the door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// Is there a path of exactly this many moves that visits no cell twice?
    Exactly(Steps),
    /// Can the door be reached in at most this many moves?
    Within(Steps),
    /// Can the door be reached at all?
    AtAll,
}

/// A [`Question`] without its number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QuestionKind {
    /// See [`Question::Exactly`].
    Exactly,
    /// See [`Question::Within`].
    Within,
    /// See [`Question::AtAll`].
    AtAll,
}

impl Question {
    /// The number of moves, if the question has one.
    pub fn steps(self) -> Option<Steps> {
        match self {
            Self::Exactly(steps) | Self::Within(steps) => Some(steps),
            Self::AtAll => None,
        }
    }

    /// Which of the three questions this is.
    pub fn kind(self) -> QuestionKind {
        match self {
            Self::Exactly(_) => QuestionKind::Exactly,
            Self::Within(_) => QuestionKind::Within,
            Self::AtAll => QuestionKind::AtAll,
        }
    }
}

impl QuestionKind {
    /// The question of this kind for `steps` moves, which [`Self::AtAll`] ignores.
    pub fn with_steps(self, steps: Steps) -> Question {
        match self {
            Self::Exactly => Question::Exactly(steps),
            Self::Within => Question::Within(steps),
            Self::AtAll => Question::AtAll,
        }
    }
}

/// One maze with one question.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// Where to walk.
    pub maze: Maze,
    /// What is asked.
    pub question: Question,
}

/// What an engine says of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The door can be reached as asked, by this path.
    Yes(Path),
    /// It cannot.
    No,
    /// The engine gave up.
    Unknown,
}

impl Answer {
    /// True for yes, false for no, and nothing if the engine gave up.
    pub fn decided(&self) -> Option<bool> {
        match self {
            Self::Yes(_) => Some(true),
            Self::No => Some(false),
            Self::Unknown => None,
        }
    }
}

/// The answer to a case, as the judge wants it: with the format's constant added.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The door can be reached as asked.
    Yes,
    /// It cannot, so there is no least cost either.
    No,
    /// A cost or a count.
    Number(i64),
    /// Several numbers, such as those of a [`Census`](crate::Census).
    List(Vec<i64>),
    /// An entry for each cell, in reading order.
    Table(Vec<i64>),
}

/// A value, with a walk that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The answer.
    pub value: Value,
    /// For a yes or a least cost, the places from a start to a door; otherwise empty.
    ///
    /// A forced jump shows as two places: the portal or lift that is entered, and the landing. An
    /// optional jump shows as its landing. A walk that leaves the grid ends with its last place
    /// inside.
    pub route: Vec<Place>,
}

impl Solution {
    /// `value`, shown by `route`.
    pub fn new(value: Value, route: Vec<Place>) -> Self {
        Self { value, route }
    }
}

impl From<bool> for Solution {
    fn from(yes: bool) -> Self {
        if yes { Value::Yes } else { Value::No }.into()
    }
}

impl From<Value> for Solution {
    fn from(value: Value) -> Self {
        Self::new(value, Vec::new())
    }
}
