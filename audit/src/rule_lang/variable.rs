//! The names that a rule may use, and their values at one state.

use std::ops::{BitOr, Index};

use mazeproof_solver::Cell;
use mazeproof_solver::rules::{BlindState, LayoutState};

/// One name. Those up to `Walls` are the fields of [`BlindState`]; the rest are computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`BlindState` and `LayoutState` document each")]
pub enum Variable {
    Rows,
    Cols,
    T,
    Step,
    Row,
    Col,
    StartRow,
    StartCol,
    DoorRow,
    DoorCol,
    Walls,
    Remaining,
    Manhattan,
    Open,
    Distance,
    Reachable,
    FreeSame,
    FreeOther,
}

use Variable::*;

impl Variable {
    /// Every variable with its name, in the order of declaration.
    pub const NAMED: [(Self, &'static str); 18] = [
        (Rows, "rows"),
        (Cols, "cols"),
        (T, "t"),
        (Step, "step"),
        (Row, "row"),
        (Col, "col"),
        (StartRow, "start_row"),
        (StartCol, "start_col"),
        (DoorRow, "door_row"),
        (DoorCol, "door_col"),
        (Walls, "walls"),
        (Remaining, "remaining"),
        (Manhattan, "manhattan"),
        (Open, "open"),
        (Distance, "distance"),
        (Reachable, "reachable"),
        (FreeSame, "free_same"),
        (FreeOther, "free_other"),
    ];

    pub(super) const COORDINATES: [Self; 6] = [Row, Col, StartRow, StartCol, DoorRow, DoorCol];

    /// What a rule calls it.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }

    /// This variable and the fields that it is computed from. A proof varies only those, so a
    /// field that is missing here would make the proof wrong.
    pub(super) fn with_sources(self) -> Variables {
        let sources = match self {
            Remaining => Variables::of(&[T, Step]),
            Manhattan => Variables::of(&[Row, Col, DoorRow, DoorCol]),
            Open => Variables::of(&[Rows, Cols, Walls]),
            Distance | Reachable | FreeSame | FreeOther => Variables::FIELDS,
            Rows | Cols | T | Step | Row | Col | StartRow | StartCol | DoorRow | DoorCol
            | Walls => Variables::NONE,
        };
        sources | Variables::of(&[self])
    }
}

/// A set of variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variables(u32);

impl Variables {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// The fields of [`BlindState`].
    pub const FIELDS: Self = Self((2 << Walls as u32) - 1);

    /// The set of `variables`.
    pub fn of(variables: &[Variable]) -> Self {
        Self(variables.iter().fold(0, |set, &variable| set | 1 << variable as u32))
    }

    /// Whether any of `variables` is in the set.
    pub fn has_any(self, variables: &[Variable]) -> bool {
        self.0 & Self::of(variables).0 != 0
    }

    /// Whether a variable of the set depends on where the walls are.
    pub fn sees_layout(self) -> bool {
        self.has_any(&[Distance, Reachable, FreeSame, FreeOther])
    }
}

impl BitOr for Variables {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The value of every variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values([i64; Variable::NAMED.len()]);

impl Values {
    /// The values at `state`.
    pub fn of(state: &LayoutState<'_>) -> Self {
        Self::new(state.blind(), state.distance(), state.reachable()).with_free_cells(state)
    }

    /// The same, but with 0 for what is costly and not among `wanted`.
    pub(super) fn among(wanted: Variables, state: &LayoutState<'_>) -> Self {
        let values = if wanted.has_any(&[Distance, Reachable]) {
            Self::new(state.blind(), state.distance(), state.reachable())
        } else {
            Self::blind(state.blind())
        };
        if wanted.has_any(&[FreeSame, FreeOther]) { values.with_free_cells(state) } else { values }
    }

    pub(crate) fn with_free_cells(mut self, state: &LayoutState<'_>) -> Self {
        let BlindState { rows, cols, row, col, .. } = *state.blind();
        for (r, c) in (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c))) {
            let colour = if (r + c + row + col) % 2 == 0 { FreeSame } else { FreeOther };
            self.0[colour as usize] += i64::from(state.is_free(Cell::new(r as usize, c as usize)));
        }
        self
    }

    /// As a rule sees them that counts rows and columns from 1.
    pub(super) fn counted_from_one(mut self) -> Self {
        Variable::COORDINATES.into_iter().for_each(|variable| self.0[variable as usize] += 1);
        self
    }

    /// For a rule that does not see the layout.
    #[inline]
    pub fn blind(state: &BlindState) -> Self {
        Self::new(state, 0, 0)
    }

    /// The values at `state`, with two that depend on the layout given, and no free cell.
    #[inline]
    pub fn new(state: &BlindState, distance: i64, reachable: i64) -> Self {
        Self([
            state.rows,
            state.cols,
            state.t,
            state.step,
            state.row,
            state.col,
            state.start_row,
            state.start_col,
            state.door_row,
            state.door_col,
            state.walls,
            state.remaining(),
            state.manhattan(),
            state.open(),
            distance,
            reachable,
            0,
            0,
        ])
    }
}

impl Index<Variable> for Values {
    type Output = i64;

    #[inline]
    fn index(&self, variable: Variable) -> &i64 {
        &self.0[variable as usize]
    }
}
