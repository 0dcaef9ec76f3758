//! Bounds and exhaustive sweeps against the frontier DP, under prices of any quality.

use super::*;
use crate::engines::frontier;
use crate::engines::graph::Graph;
use crate::engines::reduce::Core;
use crate::engines::rng::Rng;
use crate::engines::sweep::OrderSearch;
use crate::{Budget, Cell, Maze, Steps};

/// Calls `check` with random graphs, each with the length of its longest path.
fn for_random_graphs(mut check: impl FnMut(&Maze, &Graph, Steps)) {
    let mut random = Rng::default();
    let meter = &mut Budget::unlimited().meter();
    for _ in 0..300 {
        let (rows, cols, walls) = (3 + random.below(8), 3 + random.below(8), random.below(30));
        let [start, door] = [(); 2].map(|()| Cell::new(random.below(rows), random.below(cols)));
        if let Ok(maze) = Maze::from_fn(rows, cols, start, door, |_| random.below(100) < walls)
            && let Some(core) = Core::whole(&maze, meter).unwrap()
        {
            check(&maze, &core.graph, frontier::lengths(&maze, meter).unwrap().pop().unwrap());
        }
    }
}

fn prices_with_cuts(graph: &Graph) -> Prices {
    let meter = &mut Budget::unlimited().meter();
    let mut prices = Prices::even(graph);
    for cooling in [Cooling::FIRST, Cooling::with_cuts(8)] {
        Tuner::new(graph, meter).unwrap().cool(&mut prices, (cooling, None), meter).unwrap();
    }
    prices
}

/// The length that a sweep without a beam finds, if it looks for `least` moves or more.
fn longest_from(graph: &Graph, prices: &Prices, least: Steps) -> Option<Steps> {
    let meter = &mut Budget::unlimited().meter();
    let plan = OrderSearch::new().best_plan(graph, 4, meter).unwrap();
    let bound = prices.headroom(graph, 0, meter).unwrap();
    let costs = CutCosts::new(graph, &plan, (prices, bound), meter).unwrap();
    let pruning =
        Pruning { headroom: prices.headroom(graph, least, meter).unwrap(), beam: usize::MAX };
    let found = cheapest_route(graph, &plan, &costs, pruning, meter).unwrap();
    assert!(found.exhaustive);
    found.route.map(|route| route.length())
}

fn assert_finds_longest(maze: &Maze, graph: &Graph, prices: &Prices, longest: Steps) {
    for least in [longest.saturating_sub(2), longest, longest + 1] {
        let expected = (least <= longest).then_some(longest);
        assert_eq!(longest_from(graph, prices, least), expected, "{maze} from {least}");
    }
}

#[test]
fn a_sweep_under_tuned_prices_finds_the_longest_path() {
    let mut cuts = 0;
    for_random_graphs(|maze, graph, longest| {
        let prices = prices_with_cuts(graph);
        cuts += prices.cuts().len();
        assert_finds_longest(maze, graph, &prices, longest);
    });
    assert!(cuts > 300, "only {cuts} cuts were tested");
}

#[test]
fn a_sweep_under_spoiled_prices_finds_it_too() {
    let mut random = Rng::default();
    for_random_graphs(|maze, graph, longest| {
        let mut prices = prices_with_cuts(graph);
        let mut error = |size: Value| random.below(2 * size as usize) as Value - size;
        graph.corridors().for_each(|port| prices.shift(graph, port, error(MOVE / 8)));
        (0..prices.cuts().len()).for_each(|cut| prices.raise(cut, error(2 * MOVE)));
        assert_finds_longest(maze, graph, &prices, longest);
    });
}

#[test]
fn extreme_prices_neither_overflow_nor_undercut_the_longest_path() {
    let mut random = Rng::default();
    let meter = &mut Budget::unlimited().meter();
    for_random_graphs(|maze, graph, longest| {
        let mut prices = prices_with_cuts(graph);
        let mut extreme = || [Value::MIN, Value::MAX][random.below(2)];
        graph.corridors().for_each(|port| prices.shift(graph, port, extreme()));
        (0..prices.cuts().len()).for_each(|cut| prices.raise(cut, extreme()));
        let mut tuner = Tuner::new(graph, meter).unwrap();
        tuner.cool(&mut prices, (Cooling::with_cuts(2), None), meter).unwrap();
        assert!(prices.headroom(graph, longest, meter).unwrap() >= 0, "{maze}");
    });
}
