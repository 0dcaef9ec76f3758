//! Cuts: inequalities about how any path crosses the border of a set of junctions.
//!
//! A cut states `used(credits) - used(debits) + allowance >= 0`, where `used` counts the ports
//! that a path takes. Adding any multiple of that to a path's length cannot lower it, so a bound on
//! the sum is a bound on the length. The two constructors are the only sources of such facts.

use std::rc::Rc;

use crate::engines::graph::{Graph, Port};

#[derive(Clone)]
pub(in crate::engines) struct Cut {
    credits: Vec<Port>,
    debits: Vec<Port>,
    allowance: usize,
    /// What the inequality was derived from, for a certificate.
    members: Rc<[u32]>,
    anchor: Option<usize>,
}

/// A set of junctions, seen from its border.
pub(super) struct Region<'a> {
    graph: &'a Graph,
    members: &'a [usize],
    /// The ports by which corridors leave the set.
    pub gates: Vec<Port>,
    /// How many of the start and the door lie inside.
    pub ends: usize,
}

impl<'a> Region<'a> {
    /// `contains` must be true of `members`, which are distinct, and of nothing else.
    pub fn new(graph: &'a Graph, members: &'a [usize], contains: impl Fn(usize) -> bool) -> Self {
        let ports = members.iter().flat_map(|&member| graph.ports(member));
        let gates = ports.filter(|&port| !contains(graph.far_end(port).junction())).collect();
        let ends = usize::from(contains(graph.start)) + usize::from(contains(graph.door));
        Self { graph, members, gates, ends }
    }

    /// A path that visits a member of a set without an end must enter and leave the set, so it uses
    /// at least as many gates as ports of that member. A cycle inside the set does not.
    /// The member is the one with the most `usage`.
    pub fn entry_cut(&self, usage: impl Fn(Port) -> f64) -> Option<Cut> {
        let visits = |member: usize| self.graph.ports(member).map(&usage).sum::<f64>();
        let members = self.members.iter().map(|&member| (visits(member), member));
        let (_, anchor) = members.max_by(|one, other| one.0.total_cmp(&other.0))?;
        let debits = self.graph.ports(anchor).collect();
        (self.ends == 0).then(|| self.cut([self.gates.clone(), debits], 0, Some(anchor)))
    }

    /// A path uses an odd number of gates exactly when one end lies inside. So if `picked` gates
    /// have the other parity, the path leaves one of them out or uses one that is not picked.
    pub fn parity_cut(&self, picked: impl Fn(Port) -> bool) -> Option<Cut> {
        let (debits, credits): (Vec<_>, _) = self.gates.iter().partition(|&&gate| picked(gate));
        let allowance = debits.len().checked_sub(1)?;
        (debits.len() % 2 != self.ends % 2).then(|| self.cut([credits, debits], allowance, None))
    }

    /// Sorts the ports, so that equal inequalities look equal.
    fn cut(&self, mut ports: [Vec<Port>; 2], allowance: usize, anchor: Option<usize>) -> Cut {
        ports.iter_mut().for_each(|ports| ports.sort_unstable());
        let [credits, debits] = ports;
        let members = self.members.iter().map(|&member| member as u32).collect();
        Cut { credits, debits, allowance, members, anchor }
    }
}

impl Cut {
    pub fn members(&self) -> &[u32] {
        &self.members
    }

    /// Only an entry cut has one.
    pub fn anchor(&self) -> Option<usize> {
        self.anchor
    }

    pub fn credits(&self) -> &[Port] {
        &self.credits
    }

    pub fn debits(&self) -> &[Port] {
        &self.debits
    }

    pub fn allowance(&self) -> usize {
        self.allowance
    }

    /// By how much fractional `usage` breaks the cut's inequality.
    pub fn shortfall(&self, usage: impl Fn(Port) -> f64) -> f64 {
        let used = |ports: &[Port]| ports.iter().map(|&port| usage(port)).sum::<f64>();
        used(&self.debits) - used(&self.credits) - self.allowance as f64
    }
}
