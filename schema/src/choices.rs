//! The words that a key may take, where the rest of the product uses them as they are.

use serde::Deserialize;

/// A position at which the input has a blank line. No two of a layout's positions coincide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BlankLine {
    /// After each layer but the last.
    BetweenLayers,
    /// After each layer.
    AfterLayers,
    /// Before each case.
    BeforeCases,
    /// Before each case but the first.
    BetweenCases,
    /// After each case.
    AfterCases,
}

/// What a walk costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Total {
    /// What all its moves cost together.
    Sum,
    /// What its dearest move costs.
    Max,
}

/// What a walk must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Visit {
    /// Each key that the grid has.
    Keys,
    /// Each cell that is no wall.
    Cells,
}

/// Something that holds in every legal case. A promise about an end holds for each such end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Promise {
    /// The start is not on a wall, breakable or not.
    StartFree,
    /// The door is not on a wall, breakable or not.
    DoorFree,
    /// The start is on floor, or on its own symbol, with no extra cost.
    StartPlain,
    /// The door is on floor, or on its own symbol, with no extra cost.
    DoorPlain,
    /// No cell is both a start and a door.
    EndsDiffer,
    /// A cell that is both a start and a door is not a wall, breakable or not.
    EqualEndsFree,
    /// Some walk reaches a door, or every cell if that is the question.
    Solvable,
    /// The border is all wall, apart from the ends that are promised to be on it.
    WalledBorder,
    /// The start is in the first or last row or column.
    StartOnBorder,
    /// The door is in the first or last row or column.
    DoorOnBorder,
    /// The start is in the first column.
    StartOnLeft,
    /// The start is not on the border.
    StartInside,
    /// The door is not on the border.
    DoorInside,
    /// The start is in no corner of its layer.
    StartOffCorners,
    /// The door is in no corner of its layer.
    DoorOffCorners,
    /// No cell that a query names is a wall, breakable or not.
    QueriesFree,
    /// No two cells that are numbers are equal.
    NumbersDiffer,
    /// The keys are the first few of their symbols, and each occurs once, as does its lock.
    KeysInOrder,
    /// The start's symbol is in this corner.
    #[serde(skip)]
    StartAt(Corner),
    /// The door's symbol is in this corner.
    #[serde(skip)]
    DoorAt(Corner),
}

/// One of the eight corners of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corner {
    /// In the last layer, not the first.
    pub last_layer: bool,
    /// In the last row, not the first.
    pub bottom: bool,
    /// In the last column, not the first.
    pub right: bool,
    /// So many rows and columns further in, as far as the grid goes.
    pub inset: [u8; 2],
}
