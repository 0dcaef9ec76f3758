//! One legal case, from a family's walls.

use mazeproof_solver::problem::{
    Ask, End, Kind, Place, Problem, Promise, Shape, Value, Visit, solve_value,
};
use mazeproof_solver::{Budget, Cell, MAX_CELLS};

use super::canvas::Canvas;
use super::climb::{add_barrier, climb, spoil};
use super::counts::finish;
use super::effort::{MAX_EFFORT, effort};
use super::furnish::furnish;
use super::numbers::has_aim;
use super::palette::Palette;
use super::route::{dig, route, wander_to_the_door};
use super::sizes::Sizes;
use super::terrain::{lay_a_ramp, shape_the_land};
use super::trail::add_a_trail;
use crate::Family;
use crate::rng::Rng;

/// A description may allow hardly any case. The later attempts try smaller shapes.
const ATTEMPTS: usize = 40;
const ATTEMPTS_AT_FULL_SIZE: usize = 6;

/// If no attempt gave a legal case, the error says why the first drawing was rejected.
pub fn draw(
    palette: &Palette,
    sizes: &Sizes,
    family: Family,
    rng: &mut Rng,
) -> Result<Problem, Option<String>> {
    let (mut sizes, mut cells_drawn, mut first_flaw) = (sizes.clone(), 0, None);
    for attempt in 0..ATTEMPTS {
        let Some(shape) = sizes.pick(rng, family.is_oblong()) else { continue };
        let mut canvas = walls_and_ends(palette, shape, family, rng);
        if palette.rules().ask.tries_every_path() {
            // The last attempt may have had too many paths to count.
            add_walls(&mut canvas, rng, 2 * attempt);
        }
        let route = route(&canvas);
        let wants_a_way = attempt > 0 || rng.chance(55);
        if wants_a_way {
            dig(&mut canvas, &route);
        }
        furnish(&mut canvas, rng, &route);
        if palette.is_graded() {
            shape_the_land(&mut canvas, rng);
            if wants_a_way {
                let winds = rng.chance(60);
                lay_a_ramp(&mut canvas, rng, winds);
            }
        }
        if !palette.trails.is_empty() && rng.chance(40) {
            add_a_trail(&mut canvas, rng);
        }
        if wants_a_way && palette.rules().ask == Ask::Fill {
            wall_off_the_rest(&mut canvas);
        }
        if wants_a_way && palette.rules().visit == Some(Visit::Cells) {
            keep_one_path(&mut canvas, rng);
        }
        match finish(&mut canvas, rng) {
            Ok(problem) => return Ok(refine(canvas, rng, &route, problem)),
            Err(flaw) => first_flaw = first_flaw.or(Some(flaw)),
        }
        cells_drawn += shape.cell_count();
        if attempt >= ATTEMPTS_AT_FULL_SIZE {
            if cells_drawn > MAX_CELLS {
                break;
            }
            sizes = sizes.with_cells_up_to((shape.cell_count() / 2).max(36));
        }
    }
    Err(first_flaw)
}

fn walls_and_ends<'a>(
    palette: &'a Palette,
    shape: Shape,
    family: Family,
    rng: &mut Rng,
) -> Canvas<'a> {
    let rules = palette.rules();
    // With the border as the goal, a walk is long only behind a fence with few gaps.
    let is_fenced = palette.leaves_by_the_border() && rng.chance(60);
    let fence = if is_fenced { 1 + usize::from(palette.has_open_border) } else { 0 };
    let inset = palette.margin.max(fence);
    let inner = |size: usize| size.saturating_sub(2 * inset).max(1);
    let (sketches, ends): (Vec<_>, Vec<_>) =
        (0..shape.layers).map(|_| family.build(rng, inner(shape.rows), inner(shape.cols))).unzip();
    // Where walls can be broken or jumped, a family's own are too thin to matter.
    let is_porous = palette.has_regions()
        || rules.has(Kind::Breakable)
        || !palette.is_wall(palette.wall())
        || (rules.moves.len() > 4 && shape.layers == 1);
    let thicken = if rng.chance(if is_porous { 60 } else { 10 }) { rng.within(10..=60) } else { 0 };
    // Walls make regions of other shapes than the floor between them does.
    let is_inverted = palette.has_regions() && rng.chance(30);
    let (usual, mixing) = (rng.below(palette.obstacles.len()), rng.pick(&[0, 50, 100, 100]));
    let mut canvas = Canvas::new(palette, shape, |place| {
        let from_the_edge = |at: usize, size: usize| at.min(size - 1 - at);
        let depth = from_the_edge(place.row, shape.rows).min(from_the_edge(place.col, shape.cols));
        let is_wall = depth < inset
            || sketches[place.layer].is_wall(Cell::new(place.row - inset, place.col - inset))
            || (thicken > 0 && rng.chance(thicken));
        match palette.obstacles.len() {
            _ if is_wall == is_inverted => palette.floor,
            count @ 2.. if rng.chance(mixing.unwrap_or(0)) => palette.obstacles[rng.below(count)],
            _ => palette.obstacles[usual],
        }
    });
    let [start, mut door] = [0, 1].map(|end| {
        let layer = rng.below(shape.layers);
        Place::new(layer, ends[layer][end].row + inset, ends[layer][end].col + inset)
    });
    if rules.door == End::Coordinates && rng.chance(3) {
        door = start;
    }
    canvas.put_ends(start, door);
    for _ in 0..if is_fenced { rng.below(3) } else { 0 } {
        canvas.put_ends(start, canvas.any_place(rng));
    }
    canvas
}

fn add_walls(canvas: &mut Canvas<'_>, rng: &mut Rng, percent: usize) {
    for cell in 0..canvas.draft.cells.len() {
        if canvas.is_spare(cell) && rng.chance(percent) {
            canvas.draft.cells[cell] = canvas.palette.wall();
        }
    }
}

/// Leaves open only a random path to the door. Hardly any other grid has one through every cell.
fn keep_one_path(canvas: &mut Canvas<'_>, rng: &mut Rng) {
    let (palette, count) = (canvas.palette, canvas.draft.cells.len());
    let spare: Vec<usize> = (0..count).filter(|&cell| canvas.is_spare(cell)).collect();
    if rng.chance(70) {
        spare.iter().for_each(|&cell| canvas.draft.cells[cell] = palette.floor);
    }
    let way = wander_to_the_door(canvas, rng).unwrap_or_default();
    spare.iter().for_each(|&cell| canvas.draft.cells[cell] = palette.wall());
    dig(canvas, &way);
}

/// Turns the cells that no walk reaches into walls.
fn wall_off_the_rest(canvas: &mut Canvas<'_>) {
    let mut rules = canvas.palette.rules().clone();
    rules.ask = Ask::Distances { unreachable: i64::MIN, wall: 0 };
    let problem = canvas.problem().filter(|problem| effort(problem) <= MAX_EFFORT);
    if let Some(Ok(Value::Table(costs))) =
        problem.map(|it| solve_value(&rules, &it, &Budget::unlimited()))
    {
        for (cell, _) in costs.iter().enumerate().filter(|&(_, &cost)| cost == i64::MIN) {
            if canvas.is_spare(cell) {
                canvas.draft.cells[cell] = canvas.palette.wall();
            }
        }
    }
}

/// Brings the case near to where its answer changes, and perhaps puts something under an end.
fn refine(mut canvas: Canvas<'_>, rng: &mut Rng, route: &[usize], mut problem: Problem) -> Problem {
    let (palette, format) = (canvas.palette, &canvas.palette.format);
    let (rules, shape) = (format.rules(), canvas.draft.shape);
    if palette.has_regions() {
        return problem;
    }
    let may_fail = !format.promises().contains(&Promise::Solvable);
    let turns_on_walls = rules.ask == Ask::Reachable && !has_aim(rules);
    // A yes or no about bare walls has no mechanics for a climb to bring out.
    if rules.plain_question().is_none() {
        let wants_many_paths = rules.ask.tries_every_path() || rules.ask == Ask::Area;
        let has_equal_ends =
            rules.door == End::Coordinates && canvas.draft.start == canvas.draft.door;
        if !has_equal_ends
            && rules.visit != Some(Visit::Cells)
            && rng.chance(if wants_many_paths { 20 } else { 70 })
        {
            let steps = rng.pick(&[12, 30, 60, 120]).unwrap_or(0);
            climb(&mut canvas, rng, &mut problem, steps);
        }
        // Many moves leave many ways, so that spoiling often fails.
        if may_fail && rng.chance(if turns_on_walls || rules.moves.len() > 8 { 40 } else { 18 }) {
            spoil(&canvas, rng, &mut problem);
        }
    } else if may_fail && turns_on_walls && rng.chance(65) {
        add_barrier(&mut canvas, rng, route);
        problem = finish(&mut canvas, rng).unwrap_or(problem);
    }
    for (end, place) in [(rules.start, problem.draft().start), (rules.door, problem.draft().door)] {
        let percent = if palette.features.is_empty() { 6 } else { 20 };
        if matches!(end, End::Coordinates | End::Corner(_)) && rng.chance(percent) {
            let mut canvas = Canvas::of(palette, &problem);
            let features = palette.features.iter().flat_map(|(_, symbols)| symbols);
            let symbols: Vec<u8> = features.chain(&palette.obstacles).copied().collect();
            canvas.draft.cells[shape.index(place)] = symbols[rng.below(symbols.len())];
            problem = finish(&mut canvas, rng).unwrap_or(problem);
        }
    }
    problem
}
