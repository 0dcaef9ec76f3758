//! Drops vertices that no path of some length can visit, in linear time.

use std::collections::VecDeque;

use crate::{Graph, Vertex};

/// Edges from one end to each vertex. No path goes on through the other end, so neither do these.
pub(super) struct Distances(Vec<Option<u32>>);

impl Distances {
    pub(super) fn new(graph: &Graph, end: Vertex, other_end: Vertex) -> Self {
        let mut distances = vec![None; graph.vertex_count()];
        distances[end as usize] = Some(0);
        let mut queue = VecDeque::from([(end, 0)]);
        while let Some((vertex, distance)) = queue.pop_front() {
            for next in graph.neighbours(vertex).filter(|_| vertex != other_end) {
                if distances[next as usize].is_none() {
                    distances[next as usize] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self(distances)
    }

    pub(super) fn at(&self, vertex: Vertex) -> Option<usize> {
        self.0[vertex as usize].map(|distance| distance as usize)
    }
}

/// The vertices that a path of at most `length` edges may visit, ascending. There must be such a path.
pub(super) fn usable_vertices(graph: &Graph, ends: [&Distances; 2], length: usize) -> Vec<Vertex> {
    // A path through a vertex is no shorter than its distances from the two ends together.
    let is_in_band = |vertex| {
        ends[0].at(vertex).zip(ends[1].at(vertex)).is_some_and(|(there, on)| there + on <= length)
    };
    let mut kept = without_pockets(graph, is_in_band);
    kept.sort_unstable();
    kept
}

/// A pocket is a set that one vertex cuts off from both ends: a path could enter it, but not leave.
///
/// This is Tarjan's depth-first search, begun with an imagined edge from the start to the goal. A
/// subtree is a pocket if it has no edge to a vertex that was numbered before its parent.
fn without_pockets(graph: &Graph, is_open: impl Fn(Vertex) -> bool) -> Vec<Vertex> {
    let mut numbers = vec![None; graph.vertex_count()];
    (numbers[graph.start() as usize], numbers[graph.goal() as usize]) = (Some(0), Some(1));
    let (mut kept, mut count) = (vec![graph.start(), graph.goal()], 2u32);
    // By depth: a vertex's number, its place in `kept`, and the neighbours that it has yet to try.
    let mut branch = vec![(1, 1, graph.neighbours(graph.goal()))];
    // By depth: the lowest number that the vertex's subtree has an edge to.
    let mut lows = vec![1];
    while let Some((_, place, untried)) = branch.last_mut() {
        let (place, depth) = (*place, lows.len() - 1);
        match untried.find(|&next| is_open(next)).map(|next| (next, numbers[next as usize])) {
            Some((_, Some(number))) => lows[depth] = number.min(lows[depth]),
            Some((next, None)) => {
                numbers[next as usize] = Some(count);
                branch.push((count, kept.len(), graph.neighbours(next)));
                lows.push(count);
                kept.push(next);
                count += 1;
            }
            None => {
                branch.pop();
                let (Some(low), Some(&(parent, ..))) = (lows.pop(), branch.last()) else { break };
                lows[depth - 1] = low.min(lows[depth - 1]);
                if low >= parent {
                    kept.truncate(place);
                }
            }
        }
    }
    kept
}
