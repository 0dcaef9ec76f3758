//! No cycle among the edges in use, by vertex elimination.
//!
//! A fill edge is implied whenever used edges join its ends through eliminated vertices only.
//! A cycle shrinks with each vertex that goes, until it is a triangle, which is forbidden.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use mazeproof_checker::{Cnf, Lit};

use crate::{GaveUp, Graph, Vertex};

/// The vertices go in the order of their numbers.
pub(super) fn forbid_cycles(cnf: &mut Cnf, graph: &Graph, edges: &[Lit]) -> Result<(), GaveUp> {
    eliminate(cnf, graph.vertex_count(), with_literals(graph, edges))
}

pub(super) fn with_literals<'a>(
    graph: &'a Graph,
    edges: &'a [Lit],
) -> impl Iterator<Item = ((Vertex, Vertex), Lit)> + Clone + 'a {
    graph.edges().iter().copied().zip(edges.iter().copied())
}

/// The same where the formula is never written out, and edges that cannot lie on a cycle may be left out.
/// Up to 64 vertices go in the order of minimum degree, which halves the fill.
pub(super) fn forbid_cycles_among(
    cnf: &mut Cnf,
    vertices: usize,
    edges: impl Iterator<Item = ((Vertex, Vertex), Lit)> + Clone,
) -> Result<(), GaveUp> {
    if vertices > u64::BITS as usize {
        return eliminate(cnf, vertices, edges);
    }
    let mut around = vec![0u64; vertices];
    for ((a, b), _) in edges.clone() {
        around[a as usize] |= 1 << b;
        around[b as usize] |= 1 << a;
    }
    let mut left: Vec<usize> = (0..around.len()).collect();
    let mut ranks = vec![0; around.len()];
    while let Some(place) = (0..left.len()).min_by_key(|&place| around[left[place]].count_ones()) {
        let vertex = left.remove(place);
        ranks[vertex] = (around.len() - 1 - left.len()) as Vertex;
        let own = around[vertex];
        for &next in left.iter().filter(|&&next| own >> next & 1 == 1) {
            around[next] = (around[next] | own) & !(1 << next | 1 << vertex);
        }
    }
    let ranked = edges.map(|((a, b), edge)| ((ranks[a as usize], ranks[b as usize]), edge));
    eliminate(cnf, ranks.len(), ranked)
}

fn eliminate(
    cnf: &mut Cnf,
    vertices: usize,
    edges: impl Iterator<Item = ((Vertex, Vertex), Lit)>,
) -> Result<(), GaveUp> {
    // Each edge or fill edge is kept at its lower vertex, the one that goes first.
    let mut filled: Vec<BTreeMap<Vertex, Lit>> = vec![BTreeMap::new(); vertices];
    for ((a, b), edge) in edges {
        filled[a.min(b) as usize].insert(a.max(b), edge);
    }
    for vertex in 0..vertices {
        let own: Vec<(Vertex, Lit)> = std::mem::take(&mut filled[vertex]).into_iter().collect();
        for (i, &(b, q)) in own.iter().enumerate() {
            for &(a, p) in &own[..i] {
                // Two edges of one corridor are used together.
                if p == q
                    && let Entry::Vacant(fill) = filled[a as usize].entry(b)
                {
                    fill.insert(p);
                    continue;
                }
                let joined = cnf.fresh()?;
                cnf.add([!p, !q, joined])?;
                if let Some(old) = filled[a as usize].insert(b, joined) {
                    cnf.add([!p, !q, !old])?;
                    cnf.add([!old, joined])?;
                }
            }
        }
    }
    Ok(())
}
