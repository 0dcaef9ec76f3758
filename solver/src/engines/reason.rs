//! Why an engine said no, in terms of cells. It is a claim, for a checker to confirm.
//!
//! Junctions and corridors are those that remain after the distance band and the pockets.

use crate::Cell;

/// The argument of the stage that said no.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The door is too far away, or out of reach.
    Distance,
    /// The length has the wrong parity.
    Parity,
    /// One colour has too few cells.
    Colours,
    /// The stride does not divide what the length has above the shortest.
    Stride,
    /// For each block, its door and its junctions in the order of its sweep.
    BlockSums(Vec<(Cell, Vec<Cell>)>),
    /// A branch-and-bound tree in preorder, which may be a single leaf.
    Bound(Vec<TreeNode>),
}

/// One end of a corridor: a junction, and the next cell along the corridor.
pub type CorridorEnd = [Cell; 2];

/// A node of a branch-and-bound tree.
#[derive(Clone, Debug, PartialEq)]
pub enum TreeNode {
    /// First come the paths that use this corridor, then the others.
    Branch(CorridorEnd),
    /// The paths that the branches above it leave are too short.
    Leaf {
        /// In 65,536ths of a move, like the multipliers.
        prices: Vec<(CorridorEnd, i64)>,
        /// Those with a multiplier.
        cuts: Vec<PricedCut>,
        /// The junctions in the order of a priced sweep, or none if the bound is enough.
        order: Vec<Cell>,
    },
}

/// An inequality about the border of a region, with its multiplier.
#[derive(Clone, Debug, PartialEq)]
pub struct PricedCut {
    /// Its junctions.
    pub region: Vec<Cell>,
    /// The junction that an entry cut is about. A parity cut has none.
    pub anchor: Option<Cell>,
    /// The gates that a parity cut picks.
    pub picked: Vec<CorridorEnd>,
    /// Above 0.
    pub multiplier: u32,
}
