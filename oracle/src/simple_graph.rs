//! The bridge for paths that repeat no cell. It says which open cells touch, and nothing else.

use mazeproof_checker::{Adjacency, EvidenceError, Graph, Query, Vertex, check_cut, check_path};
use mazeproof_problem::{Ask, Kind, Maze, Offset, Place, Problem, Question, QuestionKind, Shape};

/// Its numbering is part of the encoding: stored proofs depend on it.
pub struct SimpleGraph<'a> {
    problem: &'a Problem,
    pub graph: Graph,
    places: Vec<Place>,
    /// In reading order. Walls have a number past the last vertex.
    vertices: Vec<Vertex>,
}

/// The open cells of a problem with one start and one door, with no list of their edges.
pub(super) struct OpenCells<'a> {
    problem: &'a Problem,
    shape: Shape,
    symbols: &'a [u8],
    is_wall: [bool; 256],
    /// By [`slot`]. A search of the moves at each step would take most of the time of a path's check.
    is_short_move: [bool; 27],
    pub(super) start: Place,
    pub(super) door: Place,
}

impl<'a> OpenCells<'a> {
    /// Nothing if an end is missing or walled in, which rules out every path. A question about
    /// paths has no more than one start and one door.
    pub(super) fn of(problem: &'a Problem) -> Option<Self> {
        let (rules, mut is_wall) = (problem.format().rules(), [false; 256]);
        rules.symbols(Kind::Wall).for_each(|wall| is_wall[usize::from(wall)] = true);
        let (&start, &door) = problem.starts().first().zip(problem.doors().first())?;
        let mut is_short_move = [false; 27];
        for at in rules.moves.iter().filter_map(|step| slot(components(step.offset))) {
            is_short_move[at] = true;
        }
        let (shape, symbols) = (problem.shape(), problem.cells());
        let cells = Self { problem, shape, symbols, is_wall, is_short_move, start, door };
        let is_walled = cells.is_wall(door) || (cells.is_wall(start) && rules.walled_start_fails);
        (!is_walled).then_some(cells)
    }

    fn is_wall(&self, place: Place) -> bool {
        self.is_wall[usize::from(self.symbols[self.shape.index(place)])]
    }
}

fn components(Offset { layer, row, col }: Offset) -> [i64; 3] {
    [layer, row, col].map(i64::from)
}

/// A number of its own for each displacement within the cube of 3×3×3.
#[inline]
fn slot(displacement: [i64; 3]) -> Option<usize> {
    let [layer, row, col] = displacement.map(|along| (along + 1) as u64);
    (layer < 3 && row < 3 && col < 3).then(|| (layer * 9 + row * 3 + col) as usize)
}

impl Adjacency for OpenCells<'_> {
    type Vertex = Place;

    fn ends(&self) -> [Place; 2] {
        [self.start, self.door]
    }

    fn number_limit(&self) -> usize {
        self.symbols.len()
    }

    #[inline]
    fn number(&self, place: Place) -> Option<usize> {
        let is_open = self.shape.contains(place) && (!self.is_wall(place) || place == self.start);
        is_open.then(|| self.shape.index(place))
    }

    #[inline]
    fn are_adjacent(&self, from: Place, to: Place) -> bool {
        let along = |from: usize, to: usize| to as i64 - from as i64;
        let made = [along(from.layer, to.layer), along(from.row, to.row), along(from.col, to.col)];
        let moves = || self.problem.format().rules().moves.iter();
        match slot(made) {
            Some(at) => self.is_short_move[at],
            None => moves().any(|step| components(step.offset) == made),
        }
    }
}

/// Accepts `path` only if it repeats no cell, and shows that the answer to a plain question is yes.
pub fn check_plain_path(problem: &Problem, path: &[impl Copy + Into<Place>]) -> Result<(), String> {
    let any_length = (problem.format().rules().ask == Ask::Longest).then_some(Query::Reachable);
    let (cells, query) = OpenCells::of(problem)
        .zip(any_length.or(plain_query(problem)))
        .ok_or("no path has that length")?;
    check_path(&cells, query, path).map_err(|error| error.to_string())
}

/// The query for the SAT encoder, if `problem` asks a yes or no about one start, one door and plain
/// walls, in one layer.
pub(super) fn plain_query(problem: &Problem) -> Option<Query> {
    let (kind, steps) = problem.format().plain_question()?;
    let steps = steps.map_or(0, |steps| steps.of(problem.numbers()));
    let is_simple =
        problem.starts().len() == 1 && problem.doors().len() == 1 && problem.shape().layers == 1;
    let steps =
        usize::try_from(steps).ok().filter(|_| is_simple || kind == QuestionKind::Exactly)?;
    Some(match kind.with_steps(steps) {
        Question::Exactly(steps) => Query::Exactly(steps),
        Question::Within(steps) => Query::Within(steps),
        Question::AtAll => Query::Reachable,
    })
}

impl<'a> SimpleGraph<'a> {
    /// The moves must all be reversible. Nothing if the start is the door.
    pub(super) fn new(cells: &OpenCells<'a>) -> Option<Self> {
        let &OpenCells { problem, start, door, .. } = cells;
        if start == door {
            return None;
        }
        let (rules, shape) = (problem.format().rules(), problem.shape());
        let mut places: Vec<Place> =
            shape.places().filter(|&place| cells.number(place).is_some()).collect();
        // Numbering along the shorter side keeps the cycle clauses few.
        if shape.cols > shape.rows {
            places.sort_by_key(|place| place.col);
        }
        let mut vertices = vec![Vertex::MAX; shape.cell_count()];
        for (vertex, &place) in (0..).zip(&places) {
            vertices[shape.index(place)] = vertex;
        }
        let vertex = |place| vertices[shape.index(place)];
        let mut forward: Vec<Offset> = rules.moves.iter().map(|step| step.offset).collect();
        forward.retain(|&offset| offset > Offset::new(0, 0, 0));
        forward.sort_unstable();
        forward.dedup();
        let pairs = places.iter().flat_map(|&place| {
            forward.iter().filter_map(move |&offset| Some((place, shape.shifted(place, offset)?)))
        });
        let edges = pairs
            .map(|(place, next)| (vertex(place), vertex(next)))
            .filter(|&(_, next)| next != Vertex::MAX);
        let graph =
            Graph::new(places.len() as Vertex, edges.collect(), vertex(start), vertex(door));
        let graph = graph.expect("the ends differ, and each pair of neighbours is listed once");
        Some(Self { problem, graph, places, vertices })
    }

    pub fn places_of(&self, vertices: &[Vertex]) -> Vec<Place> {
        vertices.iter().map(|&vertex| self.places[vertex as usize]).collect()
    }

    /// A wall or a place outside the grid gets a number that no check accepts.
    pub fn vertex_of(&self, place: Place) -> Vertex {
        let shape = self.problem.shape();
        if shape.contains(place) { self.vertices[shape.index(place)] } else { Vertex::MAX }
    }

    pub fn vertices_of(&self, places: &[Place]) -> Vec<Vertex> {
        places.iter().map(|&place| self.vertex_of(place)).collect()
    }

    /// The open cells and the ends, for an engine. Nothing if there are several layers.
    pub fn maze(&self) -> Option<Maze> {
        let shape = Some(self.problem.shape()).filter(|shape| shape.layers == 1)?;
        let walls = self.vertices.iter().map(|&vertex| vertex == Vertex::MAX).collect();
        let [start, door] = [self.graph.start(), self.graph.goal()];
        let [start, door] = [start, door].map(|end| self.places[end as usize].cell());
        Maze::new(shape.rows, shape.cols, walls, start, door).ok()
    }

    /// The cells within reach of the start, in reading order, if they pass as a cut.
    pub fn sealed_region(&self) -> Option<Vec<Place>> {
        let (mut inside, mut waiting) = (vec![false; self.places.len()], vec![self.graph.start()]);
        while let Some(vertex) = waiting.pop() {
            if !std::mem::replace(&mut inside[vertex as usize], true) {
                waiting.extend(self.graph.neighbours(vertex));
            }
        }
        let members =
            self.places.iter().zip(inside).filter_map(|(&place, inside)| inside.then_some(place));
        let mut region: Vec<Place> = members.collect();
        region.sort_unstable();
        self.check_cut(&region).is_ok().then_some(region)
    }

    /// Accepts `cut` only if it shows that no path leads to the door.
    pub fn check_cut(&self, cut: &[Place]) -> Result<(), EvidenceError> {
        check_cut(&self.graph, &self.vertices_of(cut))
    }
}

#[cfg(test)]
mod tests {
    use mazeproof_problem::{Draft, Format};

    use super::*;

    #[test]
    fn cells_touch_only_by_a_move() {
        for (name, layers, moves) in
            [("bone", 1, 4), ("leetcode-1091", 1, 8), ("poj-1915", 1, 8), ("poj-2251", 5, 6)]
        {
            let (format, shape) = (Format::named(name).unwrap(), Shape::new(layers, 5, 5));
            let (rules, centre) = (format.rules(), Place::new(layers / 2, 2, 2));
            let mut draft = Draft::new(format, shape);
            for (at, (_, kind, _)) in rules.ends().into_iter().enumerate() {
                draft.cells[at] = rules.symbols(kind).next().unwrap_or(rules.floor());
            }
            let problem = Problem::new(format, draft).unwrap();
            let cells = OpenCells::of(&problem).unwrap();
            let next = Vec::from_iter(shape.places().filter(|&to| cells.are_adjacent(centre, to)));
            let leads_next = |offset| next.contains(&shape.shifted(centre, offset).unwrap());
            assert!(rules.moves.iter().all(|step| leads_next(step.offset)), "{name}");
            assert_eq!(next.len(), moves, "{name}");
        }
    }
}
