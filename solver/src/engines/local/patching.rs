//! Patches cycles into a path.
//!
//! If a face meets two pieces, each in a single run of corridors, then taking the rest of the face
//! instead of those runs makes one piece of them.

use super::Faces;
use crate::engines::graph::{Graph, Port, Route};
use crate::{Meter, Metered, Steps};

/// The most moves that a patch may lose, in each pass over the faces.
const LOSSES: [Steps; 5] = [0, 0, 2, 4, 16];

/// The path among `corridors`, with as many of their cycles as can be patched into it.
pub(super) fn patched_route(
    graph: &Graph,
    faces: &Faces,
    corridors: Route,
    meter: &mut Meter,
) -> Metered<Route> {
    meter.scan(8 * graph.len())?;
    let mut pieces = Pieces::new(graph, corridors);
    let has_cycles = pieces.lengths.iter().skip(1).any(|&moves| moves > 0);
    for most_lost in LOSSES.into_iter().filter(|_| has_cycles) {
        meter.scan(4 * graph.len())?;
        (0..faces.len()).for_each(|face| pieces.patch(faces.ports(face), most_lost));
    }
    let mut route = Route::empty(graph);
    pieces.corridors.walk(graph).for_each(|port| route.toggle(graph, port));
    Ok(route)
}

/// A path, and cycles that touch neither it nor each other.
struct Pieces<'a> {
    graph: &'a Graph,
    corridors: Route,
    /// By junction: the piece that it was first part of. An unused one is a piece of no moves.
    first_piece: Vec<usize>,
    /// By piece, the path first: the piece that it is now part of, as in union-find, and its moves.
    parents: Vec<usize>,
    lengths: Vec<Steps>,
}

impl<'a> Pieces<'a> {
    fn new(graph: &'a Graph, corridors: Route) -> Self {
        let (mut first_piece, mut lengths) = (vec![usize::MAX; graph.len()], Vec::new());
        for first in [graph.start].into_iter().chain(0..graph.len()) {
            let (mut pending, mut port_lengths) = (Some(first), 0);
            while let Some(junction) = pending.filter(|&it| first_piece[it] == usize::MAX) {
                first_piece[junction] = lengths.len();
                let used = || graph.ports(junction).filter(|&port| corridors.uses(port));
                port_lengths += used().map(|port| graph.length(port)).sum::<Steps>();
                let mut next = used().map(|port| graph.far_end(port).junction());
                pending = next.find(|&next| first_piece[next] == usize::MAX);
            }
            if pending != Some(first) {
                lengths.push(port_lengths / 2);
            }
        }
        Self { graph, corridors, first_piece, parents: (0..lengths.len()).collect(), lengths }
    }

    fn holds(&self, junction: usize) -> bool {
        self.corridors.exits(junction) != 0
    }

    fn piece_at(&mut self, junction: usize) -> usize {
        let mut piece = self.first_piece[junction];
        while self.parents[piece] != piece {
            self.parents[piece] = self.parents[self.parents[piece]];
            piece = self.parents[piece];
        }
        piece
    }

    /// Flips `face` if that joins two pieces, and loses no more than `most_lost` or than it saves.
    fn patch(&mut self, face: &[Port], most_lost: Steps) {
        let (mut run_starts, mut runs, mut moves) = ([0; 2], 0, [0; 2]);
        for (&port, &before) in face.iter().zip(face.last().into_iter().chain(face)) {
            let (goes_on, arrives) = (self.corridors.uses(port), self.corridors.uses(before));
            if self.holds(port.junction()) && !goes_on && !arrives {
                return;
            }
            if goes_on && !arrives {
                run_starts[runs % 2] = port.junction();
                runs += 1;
            }
            moves[usize::from(goes_on)] += self.graph.length(port);
        }
        let [one, other] = run_starts.map(|junction| self.piece_at(junction));
        let (kept, joined, [gained, lost]) = (one.min(other), one.max(other), moves);
        if runs != 2 || kept == joined || lost > gained + most_lost.min(self.lengths[joined]) {
            return;
        }
        for &port in face {
            self.corridors.toggle(self.graph, port);
            self.first_piece[port.junction()] = kept;
        }
        self.parents[joined] = kept;
        self.lengths[kept] = self.lengths[kept] + self.lengths[joined] + gained - lost;
    }
}
