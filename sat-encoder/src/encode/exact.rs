//! A path of exactly T edges: the right degrees, no cycle, and T edges in all.

use mazeproof_checker::{Cnf, Lit, Model};

use super::cycles::{forbid_cycles, forbid_cycles_among, with_literals};
use super::degrees::{corridor_literals, degree, exactly_one, none_or_two, pair_up, singly};
use crate::totalizer::{Counter, equals, sum, sum_for};
use crate::{GaveUp, Graph, Vertex};

/// A second sum of the edges shortens proofs, but up to here by less than it takes to load.
const MAX_VERTICES_FOR_ONE_SUM: usize = 36;

pub(crate) struct Exact {
    edges: Vec<Lit>,
    never: Lit,
    /// Counters of the edges in use, each over all of them.
    totals: Vec<Counter>,
}

/// A way to bracket the sum of all edges. It changes the length of proofs, never an answer.
pub(crate) enum Brackets {
    /// Vertex by vertex, over a set that holds one end of each edge.
    ByVertex(Vec<Vertex>),
    /// Edge by edge.
    Flat,
}

/// The two colour classes, or a flat sum if the graph has an odd cycle.
pub(crate) fn brackets(graph: &Graph) -> Vec<Brackets> {
    let (mut colours, mut unpainted) = (vec![None; graph.vertex_count()], Vec::new());
    for root in graph.vertices() {
        unpainted.push((root, colours[root as usize].unwrap_or(false)));
        while let Some((vertex, colour)) = unpainted.pop() {
            match colours[vertex as usize].replace(colour) {
                None => unpainted.extend(graph.neighbours(vertex).map(|next| (next, !colour))),
                Some(earlier) if earlier != colour => return vec![Brackets::Flat],
                Some(_) => {}
            }
        }
    }
    let class = |colour| {
        graph.vertices().filter(|&vertex| colours[vertex as usize] == Some(colour)).collect()
    };
    vec![Brackets::ByVertex(class(false)), Brackets::ByVertex(class(true))]
}

impl Exact {
    pub(crate) fn build(
        cnf: &mut Cnf,
        graph: &Graph,
        longest: usize,
        brackets: Vec<Brackets>,
    ) -> Result<Self, GaveUp> {
        let edges = cnf.fresh_many(graph.edges().len())?;
        let never = cnf.fresh()?;
        cnf.add([!never])?;
        let mut degrees = Vec::new();
        for vertex in graph.vertices() {
            let around: Vec<Lit> = graph.around(vertex).map(|(_, edge)| edges[edge]).collect();
            degrees.push(degree(cnf, &around, graph.is_end(vertex))?);
        }
        forbid_cycles(cnf, graph, &edges)?;
        let mut totals = Vec::new();
        for bracketing in brackets {
            let leaves: Vec<Counter> = match bracketing {
                Brackets::Flat => singly(&edges),
                Brackets::ByVertex(class) => {
                    assert_holds_each_edge_once(graph, &class);
                    class.iter().map(|&vertex| degrees[vertex as usize].clone()).collect()
                }
            };
            totals.push(sum(cnf, &leaves, longest.saturating_add(1))?);
        }
        Ok(Self { edges, never, totals })
    }

    /// The same paths of these `lengths` in half the clauses, for a small graph with two colour `classes`.
    /// A vertex that is no end has no edge or two, so one literal counts both.
    pub(crate) fn build_compact(
        cnf: &mut Cnf,
        graph: &Graph,
        lengths: &[usize],
        mut classes: [Vec<Vertex>; 2],
    ) -> Result<Self, GaveUp> {
        let never = cnf.fresh()?;
        cnf.add([!never])?;
        let edges = corridor_literals(cnf, graph, never)?;
        // Either class counts every edge, and the smaller one bounds the length more tightly.
        let most_edges = |&it: &Vertex| {
            usable(graph, (&edges, never), it).take(if graph.is_end(it) { 1 } else { 2 }).count()
        };
        classes.sort_by_key(|class| class.iter().map(most_edges).sum::<usize>());
        let sums = if graph.vertex_count() <= MAX_VERTICES_FOR_ONE_SUM { 1 } else { 2 };
        let mut totals = Vec::new();
        for (place, class) in classes.iter().enumerate() {
            let visits = class_degrees(cnf, graph, (&edges, never), class, place < sums)?;
            if place < sums {
                let ends = class.iter().filter(|&&vertex| graph.is_end(vertex)).count();
                let inner = lengths.iter().filter_map(|length| length.checked_sub(ends));
                let counts = inner.filter(|edges| edges % 2 == 0 && edges / 2 <= visits.len());
                let counts: Vec<usize> = counts.map(|edges| edges / 2).collect();
                let twice = sum_for(cnf, &visits, &counts)?.into_iter().flat_map(|it| [it, it]);
                totals.push(std::iter::repeat_n(!never, ends).chain(twice).collect());
            }
        }
        // The start and the goal have one edge each, and so lie on no cycle.
        let inner = with_literals(graph, &edges)
            .filter(|&((a, b), edge)| !graph.is_end(a) && !graph.is_end(b) && edge != never);
        forbid_cycles_among(cnf, graph.vertex_count(), inner)?;
        Ok(Self { edges, never, totals })
    }

    pub(crate) fn assumptions(&self, length: usize) -> Vec<Lit> {
        self.totals.iter().flat_map(|total| equals(total, length, self.never)).collect()
    }

    /// The clause that rules out `path`, and no other path.
    pub(crate) fn other_than(&self, graph: &Graph, path: &[Vertex]) -> Vec<Lit> {
        let edge = |pair: &[Vertex]| graph.around(pair[0]).find(|&(next, _)| next == pair[1]);
        path.windows(2).filter_map(edge).map(|(_, edge)| !self.edges[edge]).collect()
    }

    pub(crate) fn path(&self, graph: &Graph, model: &Model) -> Vec<Vertex> {
        follow(graph, &self.edges, graph.start(), model)
    }
}

fn usable<'a>(
    graph: &'a Graph,
    (edges, never): (&'a [Lit], Lit),
    vertex: Vertex,
) -> impl Iterator<Item = Lit> + 'a {
    graph.around(vertex).map(|(_, edge)| edges[edge]).filter(move |&edge| edge != never)
}

/// Gives each vertex of `class` its degree. If `is_counted`, there is a counter for each that a path may
/// pass through.
fn class_degrees(
    cnf: &mut Cnf,
    graph: &Graph,
    edges: (&[Lit], Lit),
    class: &[Vertex],
    is_counted: bool,
) -> Result<Vec<Counter>, GaveUp> {
    assert_holds_each_edge_once(graph, class);
    let (mut visits, mut own) = (Vec::new(), Vec::new());
    for &vertex in class {
        own.clear();
        own.extend(usable(graph, edges, vertex));
        match own[..] {
            _ if graph.is_end(vertex) => exactly_one(cnf, &own)?,
            [] => {}
            [one, other] if one == other => visits.push(vec![one]),
            _ if is_counted => visits.push(vec![none_or_two(cnf, &own)?]),
            _ => pair_up(cnf, &own, None)?,
        }
    }
    Ok(visits)
}

/// A path that repeats no vertex, whose ends the formula chooses.
pub struct OpenPath {
    /// For each edge of the graph, whether the path has it.
    pub edges: Vec<Lit>,
    /// For each vertex, whether the path has it.
    pub visits: Vec<Lit>,
}

impl OpenPath {
    /// `is_end` must hold for two vertices, or for none, and then the path is empty. The graph's own
    /// start and goal play no part.
    pub fn build(cnf: &mut Cnf, graph: &Graph, is_end: &[Lit]) -> Result<Self, GaveUp> {
        let edges = cnf.fresh_many(graph.edges().len())?;
        let visit = |(vertex, &is_end): (Vertex, &Lit)| {
            let around = graph.around(vertex).map(|(_, edge)| edges[edge]);
            none_or_two(cnf, &around.chain([is_end]).collect::<Vec<_>>())
        };
        let visits = graph.vertices().zip(is_end).map(visit).collect::<Result<_, _>>()?;
        forbid_cycles_among(cnf, graph.vertex_count(), with_literals(graph, &edges))?;
        Ok(Self { edges, visits })
    }

    /// Its vertices in `model`, from `end` on.
    pub fn walked_from(&self, end: Vertex, graph: &Graph, model: &Model) -> Vec<Vertex> {
        follow(graph, &self.edges, end, model)
    }
}

/// Follows the model's edges for as long as they lead on.
fn follow(graph: &Graph, edges: &[Lit], from: Vertex, model: &Model) -> Vec<Vertex> {
    let mut path = vec![from];
    let mut unwalked: Vec<bool> = edges.iter().map(|&edge| model.holds(edge)).collect();
    while let Some((next, edge)) =
        graph.around(path[path.len() - 1]).find(|&(_, edge)| unwalked[edge])
    {
        unwalked[edge] = false;
        path.push(next);
    }
    path
}

fn assert_holds_each_edge_once(graph: &Graph, class: &[Vertex]) {
    let mut times = vec![0u32; graph.edges().len()];
    class.iter().flat_map(|&vertex| graph.around(vertex)).for_each(|(_, edge)| times[edge] += 1);
    assert!(times.iter().all(|&times| times == 1), "a sum must hold every edge once");
}
