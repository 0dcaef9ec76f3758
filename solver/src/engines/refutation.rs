//! What the rounds keep when they say no. It is put in terms of cells only if someone asks.

use super::graph::{Graph, Port};
use super::priced::{Multipliers, Node};
use super::reason::{CorridorEnd, PricedCut, Reason, TreeNode};
use super::reduce::Core;
use super::sweep::Plan;
use crate::Cell;

pub(super) enum Refutation {
    BlockSums(Vec<(Graph, Plan)>),
    Tree(Vec<Node>),
    Sweep(Multipliers, Plan),
}

impl Refutation {
    /// `original` gives the name that a cell of `core` has in the maze that was asked about.
    pub fn reason(&self, core: &Core, original: impl Fn(Cell) -> Cell) -> Reason {
        let names = Names { core, original };
        match self {
            Self::BlockSums(blocks) => {
                let block = |(graph, plan): &(Graph, Plan)| {
                    (names.junction(graph, graph.door), names.order(graph, plan))
                };
                Reason::BlockSums(blocks.iter().map(block).collect())
            }
            Self::Tree(nodes) => {
                let node = |node: &Node| match node {
                    &Node::Branch(port) => TreeNode::Branch(names.corridor_end(port)),
                    Node::Leaf(multipliers) => names.leaf(multipliers, Vec::new()),
                };
                Reason::Bound(nodes.iter().map(node).collect())
            }
            Self::Sweep(multipliers, plan) => {
                Reason::Bound(vec![names.leaf(multipliers, names.order(&core.graph, plan))])
            }
        }
    }
}

struct Names<'a, F> {
    core: &'a Core,
    original: F,
}

impl<F: Fn(Cell) -> Cell> Names<'_, F> {
    fn junction(&self, graph: &Graph, junction: usize) -> Cell {
        (self.original)(graph.cell(junction))
    }

    fn order(&self, graph: &Graph, plan: &Plan) -> Vec<Cell> {
        plan.steps.iter().map(|step| self.junction(graph, step.junction)).collect()
    }

    fn corridor_end(&self, port: Port) -> CorridorEnd {
        let (grid, junction) = (&self.core.grid, self.core.graph.cell(port.junction()));
        let next = grid.cell(grid.around(grid.spot(junction))[port.direction()]);
        [junction, next].map(&self.original)
    }

    fn leaf(&self, multipliers: &Multipliers, order: Vec<Cell>) -> TreeNode {
        let graph = &self.core.graph;
        let prices = graph.corridors().zip(&multipliers.prices).filter(|&(_, &price)| price != 0);
        let cuts = multipliers.cuts.iter().map(|(cut, multiplier)| {
            let picked = cut.debits().iter().filter(|_| cut.anchor().is_none());
            PricedCut {
                region: cut.members().iter().map(|&it| self.junction(graph, it as usize)).collect(),
                anchor: cut.anchor().map(|anchor| self.junction(graph, anchor)),
                picked: picked.map(|&gate| self.corridor_end(gate)).collect(),
                multiplier: *multiplier,
            }
        });
        TreeNode::Leaf {
            prices: prices.map(|(port, &price)| (self.corridor_end(port), price.into())).collect(),
            cuts: cuts.collect(),
            order,
        }
    }
}
