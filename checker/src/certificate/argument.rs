//! What a certificate holds. Nothing here is trusted.

use crate::Vertex;

/// One move, in the units of prices and multipliers.
pub const MOVE: i64 = 1 << 16;

/// Why no path answers a query.
#[derive(Clone, Debug, PartialEq)]
pub struct Certificate {
    /// The check is refused once it takes more work than this, so a damaged certificate costs no
    /// more than the whole one would.
    pub work: u64,
    /// What is checked.
    pub argument: Argument,
}

/// All but the first are about an exact length.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// The goal is too far away, or out of reach.
    Distance,
    /// Every edge changes colour, and the goal has the wrong one.
    Parity,
    /// One colour has too few vertices.
    Colours,
    /// Paths exceed the shortest by multiples of a number, and the length does not.
    Stride,
    /// No lengths of these blocks, from the start to the goal, add up to the length.
    BlockSums(Vec<Block>),
    /// Every path is too short. The tree is listed in preorder, and may be a single leaf.
    Bound(Vec<TreeNode>),
}

/// A part of the graph that every path enters and leaves at the same two junctions.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Where paths leave it, and enter the next.
    pub exit: Vertex,
    /// Its junctions, in the order of the sweep.
    pub order: Vec<Vertex>,
}

/// One end of a corridor: a junction, and the next vertex along the corridor.
pub type Corridor = (Vertex, Vertex);

/// A node of a branch-and-bound tree.
#[derive(Clone, Debug, PartialEq)]
pub enum TreeNode {
    /// The subtree of the paths that use this corridor follows, and then that of the others.
    Branch(Corridor),
    /// Bounds the paths that the branches above it leave.
    Leaf(Leaf),
}

/// The multipliers of a Lagrangian bound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaf {
    /// What this end of a corridor gets above half of its length, and the other end below.
    pub prices: Vec<(Corridor, i64)>,
    /// Inequalities that tighten the bound.
    pub cuts: Vec<Cut>,
    /// All the junctions in the order of a sweep, or none if the bound is enough.
    pub order: Vec<Vertex>,
}

/// An inequality about how paths cross the border of a set of junctions.
#[derive(Clone, Debug, PartialEq)]
pub struct Cut {
    /// Which inequality.
    pub kind: CutKind,
    /// The junctions of the set.
    pub region: Vec<Vertex>,
    /// How much of the inequality is added to the bound.
    pub multiplier: u32,
}

/// A *gate* is a corridor that leaves the region, named by its end inside.
#[derive(Clone, Debug, PartialEq)]
pub enum CutKind {
    /// A path that visits this junction of a region without an end uses two gates.
    Entry(Vertex),
    /// No path uses exactly these gates, because their number has the wrong parity.
    Odd(Vec<Corridor>),
}
