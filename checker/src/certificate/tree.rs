//! Walks a branch-and-bound tree. Every path obeys the branches above exactly one leaf, so if each
//! leaf bounds its own paths, all are bounded.

use super::argument::{Leaf, MOVE, TreeNode};
use super::bound::Bound;
use super::junctions::Junctions;
use super::meter::{Meter, Refusal, invalid};
use super::priced_sweep;
use crate::evidence::require;

/// Accepts only if every path has fewer than `length` edges, and gives the most that one may have.
pub(super) fn check(
    junctions: &Junctions,
    nodes: &[TreeNode],
    length: usize,
    meter: &mut Meter<'_>,
) -> Result<usize, Refusal> {
    // From the root down: a port, and whether this side of its branch uses it.
    let (mut branches, mut most, mut nodes) = (Vec::new(), 0, nodes.iter());
    while let Some(node) = nodes.next() {
        match node {
            TreeNode::Branch(corridor) => branches.push((junctions.port(*corridor)?, true)),
            TreeNode::Leaf(leaf) => {
                most = most.max(check_leaf(junctions, leaf, &branches, length, meter)?);
                let Some(open) = branches.iter().rposition(|&(_, is_used)| is_used) else {
                    require(nodes.next().is_none(), "the tree goes on after its last leaf")?;
                    return Ok(most);
                };
                branches.truncate(open + 1);
                branches[open].1 = false;
            }
        }
    }
    Err(invalid("the tree lacks a leaf"))
}

fn check_leaf(
    junctions: &Junctions,
    leaf: &Leaf,
    branches: &[(usize, bool)],
    length: usize,
    meter: &mut Meter<'_>,
) -> Result<usize, Refusal> {
    let Some(bound) = Bound::new(junctions, leaf, branches, meter)? else { return Ok(0) };
    let headroom = bound.total - length as i128 * i128::from(MOVE);
    if headroom < 0 {
        return Ok(usize::try_from(bound.total / i128::from(MOVE)).unwrap_or(0));
    }
    require(!leaf.order.is_empty(), "the bound is not below the length")?;
    priced_sweep::check(junctions, &leaf.order, (&bound, headroom), length, meter)?;
    // The length is at least the distance between two different vertices.
    Ok(length - 1)
}
