//! Every state of a search in mazes of one size, as a circuit: the walls, the path so far, the rest
//! of the path, and each variable as the language defines it. Its models are just those states.

mod flood;

use std::cmp::Ordering::{Equal, Greater, Less};

use mazeproof_checker::{Graph, Lit, Model};
use mazeproof_sat_encoder::OpenPath;
use mazeproof_solver::{Cell, Maze, Path};

use crate::circuit::{Circuit, Word};
use crate::rule_lang::Variable::{self, *};
use crate::rule_lang::{Expression, Symbolic, Words, add_derived};
use crate::scope::{Scope, Size};

/// A literal for each cell.
type Cells = Vec<Lit>;

pub(super) struct Grid {
    size: Size,
    /// By vertex. Numbering along the shorter side keeps the clauses against cycles few.
    cells: Vec<Cell>,
    graph: Graph,
    head: Cells,
    start: Cells,
    door: Cells,
    free: Cells,
    past: Option<OpenPath>,
    future: Option<OpenPath>,
    words: Words,
}

/// One of `count` literals holds.
fn one_of(circuit: &mut Circuit, count: usize) -> Vec<Lit> {
    let choices: Vec<Lit> = (0..count).map(|_| circuit.input()).collect();
    circuit.require(choices.clone());
    for (place, &choice) in choices.iter().enumerate() {
        choices[..place].iter().for_each(|&earlier| circuit.require([!choice, !earlier]));
    }
    choices
}

fn each(count: usize, literal: impl FnMut(usize) -> Lit) -> Cells {
    (0..count).map(literal).collect()
}

impl Grid {
    /// It has the variables that `rule` names. If `is_completable`, only the states on a path count.
    pub(super) fn new(
        circuit: &mut Circuit,
        size @ (rows, cols): Size,
        (rule, is_completable): (&Expression, bool),
        scope: &Scope,
    ) -> Option<Self> {
        let mut cells: Vec<Cell> =
            (0..rows * cols).map(|at| Cell::new(at / cols, at % cols)).collect();
        cells.sort_by_key(|cell| if cols > rows { cell.col } else { cell.row });
        let (count, vertices) = (cells.len(), || (0..).zip(&cells));
        let pairs = vertices().flat_map(|a| vertices().map(move |b| (a, b)));
        let edges =
            pairs.filter(|(a, b)| a.0 < b.0 && a.1.manhattan(*b.1) == 1).map(|(a, b)| (a.0, b.0));
        let graph = Graph::new(count as u32, edges.collect(), 0, 1).ok()?;
        let words = Words::from([(Rows, Word::of(rows as u64)), (Cols, Word::of(cols as u64))]);
        let (head, start, door, past, future) = Default::default();
        let free = each(count, |_| circuit.input());
        let mut grid = Self { size, cells, graph, head, start, door, free, past, future, words };
        grid.head = grid.position(circuit, [Row, Col]);
        grid.door = grid.position(circuit, [DoorRow, DoorCol]);
        for at in 0..count {
            circuit.require([!grid.head[at], !grid.free[at]]);
            circuit.require([!grid.door[at], grid.free[at]]);
        }
        // Visited cells look like walls, so a rule that cannot tell need be asked only at the start.
        let recalls = rule.names_any(&[T, Step, StartRow, StartCol, Walls, Open]);
        if recalls || !is_completable || *scope.steps.start() > 1 {
            grid.add_past(circuit)?;
        } else {
            let [row, col] = [Row, Col].map(|variable| grid.words[&variable].clone());
            grid.words.extend([(StartRow, row), (StartCol, col), (Step, Word::default())]);
            grid.start = grid.head.clone();
        }
        let remaining = match is_completable {
            true => grid.add_future(circuit)?,
            false => circuit.number(1, *scope.steps.end()),
        };
        let t = grid.words[&Step].plus(&remaining);
        circuit.require_within(&t, *scope.steps.start(), *scope.steps.end());
        let mut free = grid.add_colours(circuit, &grid.free.clone(), [FreeSame, FreeOther]);
        if let Some(past) = grid.past.as_ref().filter(|_| rule.names_any(&[Walls, Open])) {
            free = grid.count_again(circuit, &free, past);
        }
        let open = free.plus(&grid.words[&Step]).plus(&Word::of(1));
        circuit.require_within(&open, 2, count);
        grid.words.extend([(Remaining, remaining), (Open, open)]);
        if rule.names_any(&Variable::FLOODED) {
            let is_on_the_way = grid.add_flood(circuit, rule);
            let distance = match is_completable && rule.names_any(&[Distance]) {
                true => grid.add_shortest_way(circuit, &is_on_the_way)?,
                false => grid.distance(circuit, &is_on_the_way, &t),
            };
            grid.words.insert(Distance, distance);
        }
        if !rule.tells_places_apart() {
            grid.break_symmetries(circuit);
        }
        add_derived(&mut grid.words, circuit);
        Some(grid)
    }

    fn position(&mut self, circuit: &mut Circuit, variables: [Variable; 2]) -> Cells {
        let lines = [self.size.0, self.size.1].map(|count| one_of(circuit, count));
        self.words
            .extend([0, 1].map(|axis| (variables[axis], circuit.position_among(&lines[axis]))));
        self.cells
            .iter()
            .map(|cell| circuit.all([lines[0][cell.row], lines[1][cell.col]]))
            .collect()
    }

    /// A path from the current cell to `end`, and the cells of it but the current one.
    fn path_to(&self, circuit: &mut Circuit, end: &[Lit]) -> Option<(OpenPath, Cells)> {
        let is_end = each(end.len(), |at| circuit.xor(self.head[at], end[at]));
        let path = circuit.with_cnf(|cnf| OpenPath::build(cnf, &self.graph, &is_end))?;
        let others = each(end.len(), |at| circuit.all([path.visits[at], !self.head[at]]));
        Some((path, others))
    }

    fn add_past(&mut self, circuit: &mut Circuit) -> Option<()> {
        self.start = self.position(circuit, [StartRow, StartCol]);
        let (past, left) = self.path_to(circuit, &self.start)?;
        left.iter().zip(&self.free).for_each(|(&left, &free)| circuit.require([!left, !free]));
        self.words.insert(Step, circuit.count(&left));
        self.past = Some(past);
        Some(())
    }

    /// Gives the moves of the rest of the path.
    fn add_future(&mut self, circuit: &mut Circuit) -> Option<Word> {
        let (future, ahead) = self.path_to(circuit, &self.door)?;
        ahead.iter().zip(&self.free).for_each(|(&ahead, &free)| circuit.require([!ahead, free]));
        self.future = Some(future);
        Some(circuit.count(&ahead))
    }

    /// Counts the `free` cells of both colours at once, and the walls too. Neither says anything new, but
    /// the solver is slow to see that with few walls most cells are free or visited.
    fn count_again(&self, circuit: &mut Circuit, free: &Word, past: &OpenPath) -> Word {
        let of_both = circuit.count(&self.free);

        let is_a_wall = |at: usize| circuit.all([!self.free[at], !self.head[at], !past.visits[at]]);
        let walls = each(self.cells.len(), is_a_wall);
        let others = circuit.count(&walls).plus(&of_both).plus(&self.words[&Step]);
        for agree in [circuit.equal(&of_both, free), circuit.is(&others, walls.len() as i128 - 1)] {
            circuit.require([agree]);
        }
        of_both
    }

    /// For a rule that cannot tell a state from its mirror images. The current cell is beyond no mirror,
    /// and the door is beyond none that the current cell lies on.
    fn break_symmetries(&self, circuit: &mut Circuit) {
        let (rows, cols) = self.size;
        let sides = |&Cell { row, col }: &Cell| {
            let of_the_diagonal = if rows == cols { row.cmp(&col) } else { Less };
            [(2 * row + 1).cmp(&rows), (2 * col + 1).cmp(&cols), of_the_diagonal]
        };
        let sides: Vec<_> = self.cells.iter().map(sides).collect();
        for (own, &is_the_head) in sides.iter().zip(&self.head) {
            if own.contains(&Greater) {
                circuit.require([!is_the_head]);
                continue;
            }
            for (other, &is_the_door) in sides.iter().zip(&self.door) {
                if own.iter().zip(other).any(|pair| pair == (&Equal, &Greater)) {
                    circuit.require([!is_the_head, !is_the_door]);
                }
            }
        }
    }

    /// Counts those of `cells` that have the current cell's colour, and the others. Gives their sum.
    fn add_colours(
        &mut self,
        circuit: &mut Circuit,
        cells: &[Lit],
        variables: [Variable; 2],
    ) -> Word {
        let is_odd = self.is_odd(circuit, &self.head);
        let [even, odd] = [0, 1].map(|colour| circuit.count(&self.of_colour(cells, colour)));
        let counts = [is_odd, !is_odd].map(|test| circuit.choose_word(test, &odd, &even));
        let sum = counts[0].plus(&counts[1]);
        self.words.extend(variables.into_iter().zip(counts));
        sum
    }

    fn colour(&self, at: usize) -> usize {
        (self.cells[at].row + self.cells[at].col) % 2
    }

    /// Whether the one of `cells` that holds has colour 1.
    fn is_odd(&self, circuit: &mut Circuit, cells: &[Lit]) -> Lit {
        circuit.any(self.of_colour(cells, 1))
    }

    fn of_colour(&self, cells: &[Lit], colour: usize) -> Cells {
        (0..cells.len()).filter(|&at| self.colour(at) == colour).map(|at| cells[at]).collect()
    }

    /// The maze, the path from its start to the current cell, and the rest of the path if there is one.
    pub(super) fn decode(&self, model: &Model) -> Option<(Maze, Path, Path)> {
        let chosen = |cells: &[Lit]| cells.iter().position(|&literal| model.holds(literal));
        let (head, start, door) = (chosen(&self.head)?, chosen(&self.start)?, chosen(&self.door)?);
        let walked = |path: &Option<OpenPath>, from: usize| -> Path {
            let vertices =
                path.as_ref().map(|path| path.walked_from(from as u32, &self.graph, model));
            let vertices = vertices.unwrap_or(vec![from as u32]);
            vertices.into_iter().map(|vertex| self.cells[vertex as usize]).collect()
        };
        let (past, future) = (walked(&self.past, start), walked(&self.future, head).split_off(1));
        let is_free = |cell| {
            self.cells.iter().zip(&self.free).any(|(&it, &free)| it == cell && model.holds(free))
        };
        let is_wall = |cell| !is_free(cell) && !past.contains(&cell);
        let maze =
            Maze::from_fn(self.size.0, self.size.1, self.cells[start], self.cells[door], is_wall);
        Some((maze.ok()?, past, future))
    }
}

impl Symbolic for Grid {
    fn words(&self) -> &Words {
        &self.words
    }

    fn is_free(&mut self, circuit: &mut Circuit, [row, col]: [Word; 2]) -> Lit {
        let rows = each(self.size.0, |line| circuit.is(&row, line as i128));
        let cols = each(self.size.1, |line| circuit.is(&col, line as i128));
        let is_it = |at: usize| {
            circuit.all([rows[self.cells[at].row], cols[self.cells[at].col], self.free[at]])
        };
        let choices = each(self.cells.len(), is_it);
        circuit.any(choices)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use mazeproof_solver::problem::Format;
    use mazeproof_solver::{Budget, Symmetry};

    use super::*;

    #[test]
    fn of_all_mirror_images_of_the_current_cell_and_the_door_just_one_is_left() {
        let rule = Expression::parse("remaining").unwrap();
        let scope = Scope::of(Format::bone(), 1..=5, 1..=5, 1).unwrap();
        for size in [(1, 5), (2, 3), (3, 3), (3, 4), (5, 3), (4, 4), (5, 5)] {
            let mut circuit = Circuit::new();
            let grid = Grid::new(&mut circuit, size, (&rule, true), &scope).unwrap();
            let mut decider = circuit.into_decider(usize::MAX, Budget::unlimited());
            let places = || 0..grid.cells.len();
            let pairs = || places().flat_map(|a| places().map(move |b| [a, b]));
            let left: HashSet<[Cell; 2]> = pairs()
                .filter(|&[head, door]| !decider.rules_out(&[grid.head[head], grid.door[door]]))
                .map(|pair| pair.map(|at| grid.cells[at]))
                .collect();
            for pair in pairs().filter(|[head, door]| head != door) {
                let own = Symmetry::ALL.into_iter().filter(|it| it.size(size) == size);
                let images = own.map(|it| pair.map(|at| it.image(grid.cells[at], size)));
                let images: HashSet<[Cell; 2]> = images.collect();
                assert_eq!(images.intersection(&left).count(), 1, "{images:?} in {size:?}");
            }
        }
    }
}
