//! Local search that moves a route to the other side of one face at a time.
//!
//! If a route meets a cycle in a single run of corridors, taking the rest of the cycle instead
//! gives a simple path again. So every route here is valid, and only its length is in doubt.

use super::Faces;
use crate::engines::graph::{Graph, Port, Route};
use crate::engines::rng::Rng;
use crate::{Meter, Metered, Steps};

/// How strongly a flip away from the target is resisted, for each move it loses: at the start of
/// an annealing run, and at its end.
const RESISTANCE: [f64; 2] = [0.15, 2.4];

/// The temperatures that one annealing run passes through.
const PLATEAUS: usize = 16;

pub(in crate::engines) struct Flips<'a> {
    graph: &'a Graph,
    pub faces: Faces,
    target: Steps,
    random: Rng,
}

impl<'a> Flips<'a> {
    pub fn new(graph: &'a Graph, target: Steps, meter: &mut Meter) -> Metered<Self> {
        Ok(Self { graph, faces: Faces::new(graph, meter)?, target, random: Rng::default() })
    }

    pub fn begin_again(&mut self, target: Steps) {
        (self.target, self.random) = (target, Rng::default());
    }

    /// Makes flips that lengthen `route` without passing the target, in about linear time.
    pub fn grow(&self, route: &mut Route, meter: &mut Meter) -> Metered<()> {
        let graph = self.graph;
        let mut pending = Vec::new();
        for port in route.walk(graph) {
            meter.scan(1)?;
            pending.extend([port, graph.far_end(port)]);
        }
        // A long face beside much of the route would otherwise be measured again and again.
        let mut tries = vec![0u8; self.faces.len()];
        while let Some(port) = pending.pop().filter(|_| route.length() < self.target) {
            meter.scan(1)?;
            let Some(face) = self.faces.at(port).filter(|&face| tries[face] < 4) else { continue };
            tries[face] += 1;
            let ports = self.faces.ports(face);
            meter.scan(2 * ports.len())?;
            let gains = route.length() + 1..=self.target;
            if self.length_after(route, ports).is_some_and(|length| gains.contains(&length)) {
                self.flip(route, ports);
                let added = ports.iter().filter(|&&port| route.uses(port));
                pending.extend(added.map(|&port| graph.far_end(port)));
            }
        }
        Ok(())
    }

    /// Anneals `route` towards the target, with about `passes` tries at each face.
    pub fn anneal(&mut self, route: &mut Route, passes: usize, meter: &mut Meter) -> Metered<()> {
        let [first, last] = RESISTANCE;
        for plateau in 1..=PLATEAUS {
            let resistance = first + (last - first) * plateau as f64 / PLATEAUS as f64;
            // Lengths change by twos.
            let chance_per_pair = (-2.0 * resistance).exp();
            for _ in 0..self.faces.len().saturating_mul(passes).div_ceil(PLATEAUS) {
                let miss = route.length().abs_diff(self.target);
                if miss == 0 {
                    return Ok(());
                }
                let ports = self.faces.ports(self.random.below(self.faces.len()));
                meter.scan(2 + ports.len())?;
                let Some(length) = self.length_after(route, ports) else { continue };
                let pairs_lost = length.abs_diff(self.target).saturating_sub(miss) / 2;
                if (0..pairs_lost).all(|_| self.random.chance(chance_per_pair)) {
                    self.flip(route, ports);
                }
            }
        }
        Ok(())
    }

    /// The route's length after a flip of `face`, if it meets the face in a single run.
    #[inline(always)]
    fn length_after(&self, route: &Route, face: &[Port]) -> Option<Steps> {
        let (mut junctions, mut corridors) = (0, 0);
        for &port in face {
            junctions += usize::from(route.exits(port.junction()) != 0);
            corridors += usize::from(route.uses(port));
        }
        (corridors > 0 && junctions == corridors + 1).then(|| {
            face.iter().fold(route.length(), |length, &port| {
                let moves = self.graph.length(port);
                if route.uses(port) { length - moves } else { length + moves }
            })
        })
    }

    #[inline]
    fn flip(&self, route: &mut Route, face: &[Port]) {
        face.iter().for_each(|&port| route.toggle(self.graph, port));
    }
}
