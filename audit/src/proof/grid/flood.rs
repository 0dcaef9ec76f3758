//! The variables that need a search of the free cells: the distance, what is within reach, and what is
//! no dead end.

use mazeproof_checker::Lit;
use mazeproof_sat_encoder::OpenPath;
use mazeproof_solver::Cell;

use super::{Cells, Grid, each};
use crate::circuit::{Circuit, TRUE, Word};
use crate::rule_lang::Expression;
use crate::rule_lang::Variable::{self, *};

impl Grid {
    fn around(&self, at: usize, cells: &[Lit]) -> Cells {
        self.graph.neighbours(at as u32).map(|next| cells[next as usize]).collect()
    }

    /// No shortest way has more cells, nor has a row of dead ends: each skips a cell of every square
    /// of two by two.
    fn longest_way(&self) -> usize {
        self.cells.len() - self.size.0 / 2 * (self.size.1 / 2)
    }

    /// A breadth-first search. Each round enters cells of one colour, so from an odd cell the search
    /// begins a round late. Gives, for each round from 0, whether the door is still not reached.
    pub(super) fn add_flood(&mut self, circuit: &mut Circuit, rule: &Expression) -> Vec<Lit> {
        let (count, mut reached) = (self.cells.len(), self.head.clone());
        let mut is_on_the_way = vec![TRUE];
        // What lies behind the door does not change the distance to it.
        let stops_at_the_door =
            Variable::FLOODED.into_iter().any(|it| it != Distance && rule.names_any(&[it]));
        for round in 1..=self.longest_way() {
            let passed = match stops_at_the_door {
                true => each(count, |at| circuit.all([reached[at], !self.door[at]])),
                false => reached.clone(),
            };
            for at in (0..count).filter(|&at| self.colour(at) == round % 2) {
                reached[at] = self.is_entered(circuit, at, &passed);
            }
            is_on_the_way.push(!circuit.chosen(&self.door, &reached));
        }
        let kept = each(count, |at| circuit.all([reached[at], self.free[at]]));
        if rule.names_any(&[Reachable, ReachableSame, ReachableOther]) {
            self.add_colours(circuit, &kept, [ReachableSame, ReachableOther]);
        }
        if rule.names_any(&[PassableSame, PassableOther]) {
            self.add_passable(circuit, kept);
        }
        is_on_the_way
    }

    /// The moves that the search took to the door. If it never got there, more than `t` and any way.
    pub(super) fn distance(&self, circuit: &mut Circuit, is_on_the_way: &[Lit], t: &Word) -> Word {
        let is_odd = self.is_odd(circuit, &self.head);
        let is_farther: Vec<Lit> =
            is_on_the_way.windows(2).map(|it| circuit.choose(is_odd, it[1], it[0])).collect();
        let (moves, none) =
            (circuit.unary(&is_farther), t.plus(&Word::of(self.cells.len() as u64)));
        circuit.choose_word(!is_on_the_way[self.longest_way()], &moves, &none)
    }

    /// Whether `at` is the current cell, or is free and next to one that is `passed`. It is one variable
    /// and not three gates, since the solver spends most of its time in the flood.
    fn is_entered(&self, circuit: &mut Circuit, at: usize, passed: &[Lit]) -> Lit {
        let (entered, around) = (circuit.input(), self.around(at, passed));
        let (is_the_head, is_free) = (self.head[at], self.free[at]);
        around.iter().for_each(|&near| circuit.require([!near, !is_free, entered]));
        circuit.require([!is_the_head, entered]);
        circuit.require([!entered, is_the_head, is_free]);
        circuit.require([!entered, is_the_head].into_iter().chain(around));
        entered
    }

    fn add_passable(&mut self, circuit: &mut Circuit, mut kept: Cells) {
        let count = self.cells.len();
        let ways = |circuit: &mut Circuit, kept: &[Lit]| {
            each(count, |at| circuit.any([kept[at], self.head[at]]))
        };
        // Each round removes the dead ends of one colour.
        for round in 0..=self.longest_way() {
            let ways = ways(circuit, &kept);
            for at in (0..count).filter(|&at| self.colour(at) == round % 2) {
                let (stays, around) = (circuit.input(), self.around(at, &ways));
                circuit.require([!stays, kept[at]]);
                circuit.require([!kept[at], !self.door[at], stays]);
                for (place, &one) in around.iter().enumerate() {
                    around[..place]
                        .iter()
                        .for_each(|&other| circuit.require([!kept[at], !one, !other, stays]));
                }
                self.forbid_a_dead_end(circuit, (at, stays), &ways);
                kept[at] = stays;
            }
        }
        // None is left by now. The solver would take as long to see that as to prove the rule.
        let ways = ways(circuit, &kept);
        (0..count).for_each(|at| self.forbid_a_dead_end(circuit, (at, kept[at]), &ways));
        self.add_colours(circuit, &kept, [PassableSame, PassableOther]);
    }

    /// A cell that is kept is the door, or lies next to two of the `ways`.
    fn forbid_a_dead_end(&self, circuit: &mut Circuit, (at, is_kept): (usize, Lit), ways: &[Lit]) {
        let around = self.around(at, ways);
        for left_out in 0..around.len() {
            let others = around[..left_out].iter().chain(&around[left_out + 1..]);
            circuit.require(others.copied().chain([!is_kept, self.door[at]]));
        }
    }

    /// On a path, `distance` is also the length of a shortest way to the door. What such a way looks like
    /// settles most rules about long distances, far sooner than the search does.
    pub(super) fn add_shortest_way(
        &self,
        circuit: &mut Circuit,
        is_on_the_way: &[Lit],
    ) -> Option<Word> {
        let (way, ahead) = self.path_to(circuit, &self.door)?;
        ahead.iter().zip(&self.free).for_each(|(&ahead, &free)| circuit.require([!ahead, free]));
        self.go_straight_in_sight(circuit, &way);
        self.keep_to_the_top(circuit, &way);
        // Each move has an odd cell at one end, so those alone give the length, with a smaller count.
        let odd_cells = self.of_colour(&way.visits, 1);
        let count = circuit.with_cnf(|cnf| mazeproof_sat_encoder::count(cnf, &odd_cells))?;
        let ends = [&self.head, &self.door].map(|end| (self.is_odd(circuit, end), -1));
        let distance = Word::sum(ends).plus_times(2, &circuit.unary(&count));
        // The search takes two rounds for each of them.
        let searched = is_on_the_way.iter().step_by(2).copied().chain([!TRUE]);
        for (&counted, searched) in count.iter().zip(searched) {
            circuit.require([!counted, searched]);
            circuit.require([counted, !searched]);
        }
        Some(distance)
    }

    /// Between two of its cells in one row or column, with only free cells between, `way` goes straight.
    fn go_straight_in_sight(&self, circuit: &mut Circuit, way: &OpenPath) {
        // Along its row and along its column: whether a cell is on the way, or sees one that is.
        let mut sees: Vec<[Lit; 2]> = way.visits.iter().map(|&visit| [visit; 2]).collect();
        // The edges to a vertex come before those from it.
        for (&(a, b), &is_walked) in self.graph.edges().iter().zip(&way.edges) {
            let (a, b) = (a as usize, b as usize);
            let axis = usize::from(self.cells[a].col == self.cells[b].col);
            let (earlier, own) = (sees[a][axis], circuit.input());
            circuit.require([!earlier, !way.visits[b], is_walked]);
            circuit.require([!earlier, !self.free[b], own]);
            circuit.require([!way.visits[b], own]);
            sees[b][axis] = own;
        }
    }

    /// Where `way` turns in the lower row of a square, the fourth cell is not free. If it were, the way over
    /// that cell would be as short and lie higher. So the solver need not look at every shortest way.
    fn keep_to_the_top(&self, circuit: &mut Circuit, way: &OpenPath) {
        let at = |row, col| self.cells.iter().position(|&it| it == Cell::new(row, col));
        for &Cell { row, col } in &self.cells {
            for side in [col.wrapping_sub(1), col + 1] {
                let square = [at(row, col), at(row + 1, col), at(row + 1, side), at(row, side)];
                if let [Some(above), Some(turn), Some(beside), Some(fourth)] = square {
                    let turns = [above, turn, beside].map(|it| !way.visits[it]);
                    circuit.require(turns.into_iter().chain([!self.free[fourth]]));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use mazeproof_fuzz_gen::Rng;
    use mazeproof_solver::engines::dfs::inspect_path;
    use mazeproof_solver::problem::Format;
    use mazeproof_solver::{Budget, Path};

    use super::*;
    use crate::completable::{Route, RouteSampler};
    use crate::rule_lang::Values;
    use crate::scope::{Scope, Size};

    /// Corridors that are nearly as long as a way can be, from each end and as dead ends.
    fn corridors((rows, cols): Size) -> Vec<Route> {
        let is_open =
            |it: &Cell| it.row.is_multiple_of(2) || it.col == (it.row / 2 + 1) % 2 * (cols - 1);
        let snake = (0..rows * cols).map(|at| (at / cols, at % cols));
        let snake = snake.map(|(row, col)| Cell::new(row, [col, cols - 1 - col][row / 2 % 2]));
        let snake: Path = snake.filter(is_open).collect();
        let pieces = [&snake[..], &snake[1..], &snake[..2], &snake[1..3]];
        let route = |path: &[Cell]| Route::around((rows, cols), path.to_vec(), |it| !is_open(&it));
        pieces.map(|piece| route(piece).unwrap()).into()
    }

    #[test]
    fn the_flood_gives_the_values_of_the_evaluator() {
        compare("distance + reachable + passable_same + row", &Variable::FLOODED);
        compare("distance + row", &[Distance]);
    }

    fn compare(rule: &str, variables: &[Variable]) {
        let rule = Expression::parse(rule).unwrap();
        for size in [(1, 7), (7, 1), (2, 5), (3, 5), (5, 3), (5, 6), (7, 7)] {
            let scope = Scope::of(Format::bone(), 1..=7, 1..=7, 1).unwrap();
            let mut circuit = Circuit::new();
            let grid = Grid::new(&mut circuit, size, (&rule, true), &scope).unwrap();
            let mut decider = circuit.into_decider(usize::MAX, Budget::unlimited());
            let sampled = RouteSampler::new(size, Rng::new(1, 0)).take(30);
            for Route { maze, path } in sampled.chain(corridors(size)) {
                let values = inspect_path(&maze, &path, |at| Some(Values::of(at))).unwrap();
                let state = grid.cells.iter().enumerate().flat_map(|(at, &cell)| {
                    let (is_the_head, is_the_door) = (cell == maze.start(), cell == maze.door());
                    let truths = [is_the_head, is_the_door, maze.is_open(cell) && !is_the_head];
                    let literals = [grid.head[at], grid.door[at], grid.free[at]];
                    literals.into_iter().zip(truths).map(|(it, holds)| if holds { it } else { !it })
                });
                let wanted: Vec<Lit> = state.collect();
                let model = decider.find(&wanted).unwrap().ok().unwrap();
                for &variable in variables {
                    let found = grid.words[&variable].value(&model);
                    assert_eq!(found, values[variable].into(), "{variable:?} in {maze:?}");
                }
            }
        }
    }
}
