//! The arguments that only count: colours and the stride.

use super::junctions::Junctions;
use super::reductions::Distances;
use crate::evidence::require;
use crate::{EvidenceError, Graph, Vertex};

/// Colours each vertex by the parity of its distance, and accepts only if every edge that a path
/// can use joins two colours.
pub(super) fn check_colouring(graph: &Graph, from_start: &Distances) -> Result<(), EvidenceError> {
    let changes_colour = |&(a, b): &(Vertex, Vertex)| {
        from_start.at(a).zip(from_start.at(b)).is_none_or(|(a, b)| a % 2 != b % 2)
    };
    require(graph.edges().iter().all(changes_colour), "the graph has no two-colouring")
}

/// A path takes the two colours in turn, the start's first. Gives how many usable vertices have
/// each, if those are too few.
pub(super) fn check_colours(
    graph: &Graph,
    from_start: &Distances,
    usable: &[Vertex],
    length: usize,
) -> Result<[usize; 2], EvidenceError> {
    check_colouring(graph, from_start)?;
    let mut counts = [0; 2];
    usable.iter().filter_map(|&vertex| from_start.at(vertex)).for_each(|way| counts[way % 2] += 1);
    let suffice = counts[0] > length / 2 && counts[1] >= length.div_ceil(2);
    require(!suffice, "both colours have enough vertices").map(|()| counts)
}

/// A number that divides what any path has above the shortest; 0 if no path has anything.
///
/// A corridor *wastes* its length less the distance to the goal that it gains. Along a path the
/// gains add up to the start's distance, so the wastes add up to the excess.
pub(super) fn stride(junctions: &Junctions, to_goal: &Distances) -> usize {
    let [start, goal] = junctions.ends;
    // Every usable vertex has a distance.
    let left = |junction: usize| to_goal.at(junctions.vertices[junction]).unwrap_or(0);
    let wastes = junctions.ports.iter().enumerate().filter_map(|(number, port)| {
        let next = junctions.beyond(number);
        let can_be_walked = port.junction != goal && next != start;
        can_be_walked.then(|| (port.length + left(next)).abs_diff(left(port.junction)))
    });
    wastes.fold(0, greatest_common_divisor)
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
