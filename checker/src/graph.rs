//! An undirected graph with two marked vertices, and what can be asked of it.

/// A vertex, counted from 0.
pub type Vertex = u32;

/// A question about the ways from the start to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Is there a path of exactly this many edges that repeats no vertex?
    Exactly(usize),
    /// Is there a path of at most this many edges?
    Within(usize),
    /// Is there any path?
    Reachable,
}

/// Why some parts do not make a graph.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// The start and the goal are the same, or one of them does not exist.
    #[error("the start and the goal must be two different vertices of the graph")]
    BadEnds,
    /// An edge is a loop, or names a vertex that does not exist.
    #[error("the edge {0}-{1} does not join two different vertices of the graph")]
    BadEdge(Vertex, Vertex),
    /// Two edges join the same vertices.
    #[error("the edge {0}-{1} is given twice")]
    RepeatedEdge(Vertex, Vertex),
}

/// As much of a graph as it takes to walk a path. It need not be held as a list of edges.
pub trait Adjacency {
    /// How a path names a vertex.
    type Vertex: Copy + PartialEq;
    /// The start and the goal.
    fn ends(&self) -> [Self::Vertex; 2];
    /// Every vertex's number is below this.
    fn number_limit(&self) -> usize;
    /// A number that no other vertex has. Nothing if `vertex` is not in the graph.
    fn number(&self, vertex: Self::Vertex) -> Option<usize>;
    /// Whether an edge joins two vertices of the graph.
    fn are_adjacent(&self, from: Self::Vertex, to: Self::Vertex) -> bool;
}

/// A simple undirected graph with a start and a goal.
///
/// The exact encoding eliminates vertices in their order. Any order gives the same answers, but the
/// formula is smallest when neighbours have close numbers.
#[derive(Clone, Debug)]
pub struct Graph {
    edges: Vec<(Vertex, Vertex)>,
    /// Each edge from both sides, as (vertex, neighbour, edge), sorted.
    arcs: Vec<(Vertex, Vertex, usize)>,
    /// Where each vertex's arcs begin, and where the last one's end.
    first_arc: Vec<usize>,
    start: Vertex,
    goal: Vertex,
}

impl Graph {
    /// The graph on the vertices `0..vertices`.
    pub fn new(
        vertices: Vertex,
        edges: Vec<(Vertex, Vertex)>,
        start: Vertex,
        goal: Vertex,
    ) -> Result<Self, GraphError> {
        let is_bad = |a: Vertex, b: Vertex| a == b || a.max(b) >= vertices;
        if is_bad(start, goal) {
            return Err(GraphError::BadEnds);
        }
        if let Some(&(a, b)) = edges.iter().find(|&&(a, b)| is_bad(a, b)) {
            return Err(GraphError::BadEdge(a, b));
        }
        // A counting sort, by vertex: `first_arc` begins as the ends and is counted down.
        let mut first_arc = vec![0; vertices as usize + 1];
        edges.iter().flat_map(|&(a, b)| [a, b]).for_each(|end| first_arc[end as usize] += 1);
        (1..first_arc.len()).for_each(|vertex| first_arc[vertex] += first_arc[vertex - 1]);
        let mut arcs = vec![(0, 0, 0); 2 * edges.len()];
        for (edge, &(a, b)) in edges.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                first_arc[from as usize] -= 1;
                arcs[first_arc[from as usize]] = (from, to, edge);
            }
        }
        first_arc.windows(2).for_each(|span| arcs[span[0]..span[1]].sort_unstable());
        if let Some(pair) =
            arcs.windows(2).find(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1))
        {
            return Err(GraphError::RepeatedEdge(pair[0].0, pair[0].1));
        }
        Ok(Self { edges, arcs, first_arc, start, goal })
    }

    /// How many vertices there are.
    pub fn vertex_count(&self) -> usize {
        self.first_arc.len() - 1
    }

    /// Every vertex, in order.
    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.vertex_count() as Vertex
    }

    /// The edges, in the order given.
    pub fn edges(&self) -> &[(Vertex, Vertex)] {
        &self.edges
    }

    /// Where every path begins.
    pub fn start(&self) -> Vertex {
        self.start
    }

    /// Where every path ends.
    pub fn goal(&self) -> Vertex {
        self.goal
    }

    /// Whether it is the start or the goal.
    #[inline]
    pub fn is_end(&self, vertex: Vertex) -> bool {
        vertex == self.start || vertex == self.goal
    }

    /// Each neighbour of `vertex`, with the number of the edge that leads to it.
    pub fn around(&self, vertex: Vertex) -> impl Iterator<Item = (Vertex, usize)> + '_ {
        let at = vertex as usize;
        self.arcs[self.first_arc[at]..self.first_arc[at + 1]]
            .iter()
            .map(|&(_, next, edge)| (next, edge))
    }

    /// The vertices one edge from `vertex`, in order.
    pub fn neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> + '_ {
        self.around(vertex).map(|(next, _)| next)
    }
}

impl Adjacency for Graph {
    type Vertex = Vertex;

    fn ends(&self) -> [Vertex; 2] {
        [self.start, self.goal]
    }

    fn number_limit(&self) -> usize {
        self.vertex_count()
    }

    fn number(&self, vertex: Vertex) -> Option<usize> {
        self.vertices().contains(&vertex).then_some(vertex as usize)
    }

    fn are_adjacent(&self, from: Vertex, to: Vertex) -> bool {
        self.neighbours(from).any(|next| next == to)
    }
}
