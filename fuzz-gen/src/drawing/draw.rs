//! One legal case, from a family's walls.

use mazeproof_solver::format::Format;
use mazeproof_solver::problem::{
    Ask, End, Kind, Place, Problem, Promise, Shape, Value, solve_value,
};
use mazeproof_solver::{Budget, MAX_CELLS};

use super::canvas::Canvas;
use super::climb::{climb, spoil};
use super::counts::finish;
use super::effort::{MOST_EFFORT, effort};
use super::ends::margin;
use super::furnish::furnish;
use super::numbers::has_aim;
use super::palette::Palette;
use super::route::{dig, route};
use super::sizes::Sizes;
use crate::Family;
use crate::dice::Dice;

/// A description may allow hardly any case. The later attempts try smaller shapes.
const ATTEMPTS: usize = 40;
const ATTEMPTS_AT_FULL_SIZE: usize = 6;

/// If no attempt gave a legal case, the error says why the first drawing was rejected.
pub(crate) fn draw(
    palette: &Palette,
    sizes: &Sizes,
    family: Family,
    dice: &mut Dice,
) -> Result<Problem, Option<String>> {
    let (mut sizes, mut cells_drawn, mut first_flaw) = (sizes.clone(), 0, None);
    for attempt in 0..ATTEMPTS {
        let Some(shape) = sizes.pick(dice, family.is_oblong()) else { continue };
        let mut canvas = walls_and_ends(palette, shape, family, dice);
        if matches!(palette.rules().ask, Ask::Paths(_)) {
            // The last attempt may have had too many paths to count.
            add_walls(&mut canvas, dice, 2 * attempt);
        }
        let route = route(&canvas);
        let wants_a_way = attempt > 0 || dice.chance(55);
        if wants_a_way {
            dig(&mut canvas, &route);
        }
        furnish(&mut canvas, dice, &route);
        if wants_a_way && palette.rules().ask == Ask::Fill {
            wall_off_the_rest(&mut canvas);
        }
        match finish(&mut canvas, dice) {
            Ok(problem) => return Ok(refine(canvas, dice, problem)),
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
    dice: &mut Dice,
) -> Canvas<'a> {
    let rules = palette.rules();
    // With the border as the goal, a walk is long only behind a fence with few gaps.
    let is_fenced = matches!(rules.door, End::Border | End::Outside) && dice.chance(60);
    let inset = margin(&palette.statement).max(is_fenced.into());
    let inner = |size: usize| size.saturating_sub(2 * inset).max(1);
    let mut limits = Format::rescue().limits().clone();
    limits.rows = inner(shape.rows)..=inner(shape.rows);
    limits.cols = inner(shape.cols)..=inner(shape.cols);
    let mazes: Vec<_> = (0..shape.layers).map(|_| family.build(dice, &limits)).collect();
    // Where walls can be broken or jumped, a family's own are too thin to matter.
    let is_porous = rules.has(Kind::Breakable)
        || !palette.is_wall(palette.wall())
        || (rules.moves.len() > 4 && shape.layers == 1);
    let thicken =
        if dice.chance(if is_porous { 60 } else { 10 }) { dice.within(10..=60) } else { 0 };
    let (usual, mixing) = (dice.below(palette.obstacles.len()), dice.pick(&[0, 50, 100, 100]));
    let mut canvas = Canvas::new(palette, shape, |place| {
        let is_wall = (inset > 0 && shape.is_on_border(place))
            || !mazes[place.layer]
                .is_open(Place::new(0, place.row - inset, place.col - inset).cell())
            || (thicken > 0 && dice.chance(thicken));
        match palette.obstacles.len() {
            _ if !is_wall => palette.floor,
            count @ 2.. if dice.chance(mixing.unwrap_or(0)) => palette.obstacles[dice.below(count)],
            _ => palette.obstacles[usual],
        }
    });
    let [start, mut door] = [true, false].map(|is_start| {
        let layer = dice.below(shape.layers);
        let cell = if is_start { mazes[layer].start() } else { mazes[layer].door() };
        Place::new(layer, cell.row + inset, cell.col + inset)
    });
    if rules.door == End::Coordinates && dice.chance(3) {
        door = start;
    }
    canvas.put_ends(start, door);
    for _ in 0..if is_fenced { dice.below(3) } else { 0 } {
        canvas.put_ends(start, canvas.any_place(dice));
    }
    canvas
}

fn add_walls(canvas: &mut Canvas<'_>, dice: &mut Dice, percent: usize) {
    for cell in 0..canvas.draft.cells.len() {
        if canvas.is_spare(cell) && dice.chance(percent) {
            canvas.draft.cells[cell] = canvas.palette.wall();
        }
    }
}

/// Turns the cells that no walk reaches into walls.
fn wall_off_the_rest(canvas: &mut Canvas<'_>) {
    let mut rules = canvas.palette.rules().clone();
    rules.ask = Ask::Distances { unreachable: i64::MIN, wall: 0 };
    let problem = canvas.problem().filter(|problem| effort(problem) <= MOST_EFFORT);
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

/// Climbs, and then perhaps takes the last walk away or puts something under an end.
fn refine(mut canvas: Canvas<'_>, dice: &mut Dice, mut problem: Problem) -> Problem {
    let (palette, statement) = (canvas.palette, &canvas.palette.statement);
    let (rules, shape) = (statement.rules(), canvas.draft.shape);
    let wants_many_paths = matches!(rules.ask, Ask::Exactly(_) | Ask::Paths(_) | Ask::Area);
    let has_equal_ends = rules.door == End::Coordinates && canvas.draft.start == canvas.draft.door;
    if !has_equal_ends && dice.chance(if wants_many_paths { 20 } else { 70 }) {
        let steps = dice.pick(&[12, 30, 60, 120]).unwrap_or(0);
        climb(&mut canvas, dice, &mut problem, steps);
    }
    let may_fail = !statement.promises().contains(&Promise::Solvable);
    let percent_spoilt = if rules.ask == Ask::Reachable && !has_aim(rules) { 40 } else { 18 };
    if dice.chance(percent_spoilt) && may_fail {
        spoil(&canvas, dice, &mut problem);
    }
    for (end, place) in [(rules.start, problem.draft().start), (rules.door, problem.draft().door)] {
        let percent = if palette.features.is_empty() { 6 } else { 20 };
        if matches!(end, End::Coordinates | End::Corner(_)) && dice.chance(percent) {
            let mut canvas = Canvas::of(palette, &problem);
            let features = palette.features.iter().flat_map(|(_, symbols)| symbols);
            let symbols: Vec<u8> = features.chain(&palette.obstacles).copied().collect();
            canvas.draft.cells[shape.index(place)] = symbols[dice.below(symbols.len())];
            problem = finish(&mut canvas, dice).unwrap_or(problem);
        }
    }
    problem
}
