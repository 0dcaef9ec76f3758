//! Makes a sampled counterexample smaller. The path shrinks with its maze, so a candidate is
//! checked by walking it, with no search. Every candidate has fewer cells, or else fewer moves,
//! or else fewer walls.

use std::collections::HashSet;

use mazeproof_fuzz_gen::{Band, Crop};
use mazeproof_solver::engines::shortest_path;
use mazeproof_solver::rules::Rule;
use mazeproof_solver::{Cell, check_path};

use super::wrong_cut::MAX_FLOODED_CELLS;
use super::{Scope, WrongCut};
use crate::completable::Route;

/// Cells of all candidates together: about a second.
const EFFORT: usize = 50_000_000;
const MAX_CANDIDATES: usize = 5000;

/// Past this many cells, single moves and walls are not tried.
const MAX_CELLS_FOR_DETAIL: usize = 1024;

type Pass = for<'a> fn(&'a Route) -> Box<dyn Iterator<Item = Route> + 'a>;

const PASSES: [Pass; 5] =
    [without_ends, without_lines, with_a_short_cut, without_u_turns, without_walls];

/// The smallest cut found by way of routes that `still_cut` accepts.
pub(crate) fn shrink(
    mut cut: WrongCut,
    rule: Rule<'_>,
    scope: &Scope,
    still_cut: impl Fn(Route) -> Option<WrongCut>,
) -> WrongCut {
    let mut effort = EFFORT;
    loop {
        let mut affordable = |route: &Route| {
            let floods = if matches!(rule, Rule::Layout(_)) { route.steps() } else { 0 };
            let cells = route.maze.cell_count();
            let cost = cells + (cells * floods).min(MAX_FLOODED_CELLS);
            effort = effort.saturating_sub(cost.max(EFFORT / MAX_CANDIDATES));
            effort > 0 && !scope.budget.is_interrupted()
        };
        let smaller = candidates(&cut.route)
            .take_while(|route| affordable(route))
            .filter(|route| is_within(route, scope))
            .find_map(&still_cut);
        match smaller {
            Some(smaller) => cut = smaller,
            None => return cut,
        }
    }
}

/// Smaller routes, which must pass [`is_within`].
pub(crate) fn candidates(route: &Route) -> impl Iterator<Item = Route> {
    PASSES.iter().flat_map(move |pass| pass(route))
}

pub(crate) fn is_within(route: &Route, scope: &Scope) -> bool {
    scope.admits(route.size())
        && scope.steps.contains(&route.steps())
        && check_path(&route.case(), &route.path).is_ok()
}

fn with_path(route: &Route, path: Vec<Cell>) -> Option<Route> {
    Route::around(route.size(), path, |cell| !route.maze.is_open(cell))
}

/// To a rule that sees the layout, walls where the path began look the same as visited cells.
fn with_walls_for_the_beginning(route: &Route, count: usize) -> Option<Route> {
    let (beginning, rest) = route.path.split_at(count);
    let beginning: HashSet<&Cell> = beginning.iter().collect();
    Route::around(route.size(), rest.to_vec(), |cell| {
        !route.maze.is_open(cell) || beginning.contains(&cell)
    })
}

fn without_ends(route: &Route) -> Box<dyn Iterator<Item = Route> + '_> {
    let path = &route.path;
    let pieces =
        Band::widths(path.len()).flat_map(|count| [&path[count..], &path[..path.len() - count]]);
    let walled =
        Band::widths(path.len()).filter_map(|count| with_walls_for_the_beginning(route, count));
    Box::new(pieces.filter_map(|piece| with_path(route, piece.to_vec())).chain(walled))
}

/// Takes out a band of rows or columns, with the moves inside it, and closes the gap.
fn without_lines(route: &Route) -> Box<dyn Iterator<Item = Route> + '_> {
    let (rows, cols) = route.size();
    let bands = |lines: usize| {
        let places = move |width: usize| (0..=lines - width).step_by(width.max(lines / 32));
        Band::widths(lines)
            .flat_map(move |width| places(width).map(move |from| Band { from, width }))
    };
    let of_rows = bands(rows).map(|rows| Crop { rows, ..Crop::default() });
    let of_cols = bands(cols).map(|cols| Crop { cols, ..Crop::default() });
    Box::new(of_rows.chain(of_cols).filter_map(|crop| {
        let size = crop.size(route.size());
        let kept = route.path.iter().filter(|&&cell| crop.keeps(cell));
        let path = kept.map(|&cell| crop.moved(cell, size)).collect();
        Route::around(size, path, |cell| !route.maze.is_open(crop.old(cell)))
    }))
}

fn is_small(route: &Route) -> bool {
    route.maze.cell_count() <= MAX_CELLS_FOR_DETAIL
}

/// Keeps the beginning, and then takes a shortest way to the door.
fn with_a_short_cut(route: &Route) -> Box<dyn Iterator<Item = Route> + '_> {
    let kept = (0..route.steps()).filter(|_| is_small(route));
    Box::new(kept.filter_map(|count| {
        let rest = shortest_path(&with_walls_for_the_beginning(route, count)?.maze)?;
        let path = [&route.path[..count], &rest].concat();
        (path.len() < route.path.len()).then(|| with_path(route, path))?
    }))
}

fn without_u_turns(route: &Route) -> Box<dyn Iterator<Item = Route> + '_> {
    let path = &route.path;
    let turns =
        (3..path.len()).filter(|&end| is_small(route) && path[end - 3].manhattan(path[end]) == 1);
    Box::new(turns.filter_map(|end| with_path(route, [&path[..end - 2], &path[end..]].concat())))
}

/// All walls at once, then each alone.
fn without_walls(route: &Route) -> Box<dyn Iterator<Item = Route> + '_> {
    let Route { maze, path } = route;
    let all = (maze.wall_count() > 0).then(|| Route::around(route.size(), path.clone(), |_| false));
    let walls = maze.cells().filter(|&cell| is_small(route) && !maze.is_open(cell));
    let single = walls.map(move |opened| {
        Route::around(route.size(), path.clone(), |cell| cell != opened && !maze.is_open(cell))
    });
    Box::new(all.into_iter().chain(single).flatten())
}
