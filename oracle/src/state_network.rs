//! The bridge for walks: a node for each spot and load, and an edge for each thing that the rules
//! allow. Nothing is left out for being useless. `docs/formats.md` gives the order of the effects.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use mazeproof_checker::{Cost, Edge, Network};
use mazeproof_problem::{
    End, Expression, Kind, Move, Offset, Place, Problem, Rules, Tile, Total, Visit,
};

use super::arithmetic::{Crossing, heights};
use super::fire::FireTimes;
use super::loads::{Load, Loads};

/// Where a walker can be. Spots are numbered in this order, which stored proofs depend on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spot {
    /// On the cell with this index.
    Cell(usize),
    /// On the portal or lift with this number, and about to be carried off.
    Carried(usize),
    /// In the middle of a jump between the optional portals with this number.
    Jumping(usize),
    Outside,
}

pub(super) type State<L> = (Spot, L);

pub(super) struct StateNetwork<'a, L> {
    pub(super) problem: &'a Problem,
    rules: &'a Rules,
    tiles: Vec<Option<Tile>>,
    /// Empty unless a rule has an expression.
    heights: Vec<i64>,
    pub(super) loads: Loads,
    /// Each cell that carries a walker off, ascending, and where to.
    pub(super) carriers: Vec<(usize, Option<usize>)>,
    /// The symbol and the cells of each optional portal.
    pub(super) hubs: Vec<(u8, Vec<usize>)>,
    fire_times: FireTimes,
    deadline: Option<i64>,
    load: PhantomData<L>,
}

impl<'a, L: Load> StateNetwork<'a, L> {
    /// With `max_moves`, it is right only for the walks that have no more.
    pub(super) fn new(
        problem: &'a Problem,
        fire_times: FireTimes,
        max_moves: Option<usize>,
    ) -> Self {
        let (rules, shape) = (problem.format().rules(), problem.shape());
        let tiles: Vec<Option<Tile>> =
            (0..=u8::MAX).map(|symbol| rules.tile(symbol).copied()).collect();
        let (mut occurs, mut special) = ([false; 256], BTreeMap::<u8, Vec<usize>>::new());
        let kind = |symbol: u8| tiles[usize::from(symbol)].map(|tile| tile.kind);
        for (cell, &symbol) in problem.cells().iter().enumerate() {
            occurs[usize::from(symbol)] = true;
            if matches!(kind(symbol), Some(Kind::Portal | Kind::Lift | Kind::OptionalPortal)) {
                special.entry(symbol).or_default().push(cell);
            }
        }
        let (mut carriers, mut hubs) = (Vec::new(), Vec::new());
        for (symbol, cells) in special {
            let twin = |cell| cells.iter().copied().find(|&other| other != cell);
            let across = |cell| Some((cell + shape.rows * shape.cols) % shape.cell_count());
            match kind(symbol) {
                Some(Kind::Portal) => carriers.extend(cells.iter().map(|&cell| (cell, twin(cell)))),
                Some(Kind::Lift) => carriers.extend(cells.iter().map(|&cell| (cell, across(cell)))),
                _ => hubs.push((symbol, cells)),
            }
        }
        carriers.sort_unstable();
        let deadline = rules.deadline.map(|deadline| deadline.of(problem.numbers()));
        let (loads, load) = (Loads::of(problem, &occurs, max_moves), PhantomData);
        let heights = if rules.has_expressions() { heights(problem) } else { Vec::new() };
        Self { problem, rules, tiles, heights, loads, carriers, hubs, fire_times, deadline, load }
    }

    pub(super) fn kind(&self, cell: usize) -> Kind {
        self.tile(cell).map_or(Kind::Wall, |tile| tile.kind)
    }

    fn tile(&self, cell: usize) -> Option<Tile> {
        self.tiles[usize::from(self.problem.cells()[cell])]
    }

    fn extra_cost(&self, cell: usize) -> Cost {
        self.tile(cell).map_or(0, |tile| tile.cost.into())
    }

    fn value(&self, expression: &Expression, cells: [usize; 2], offset: Offset) -> i128 {
        let [from, to] = cells.map(|cell| self.heights[cell].into());
        Crossing { from, to, offset, numbers: self.problem.numbers() }.value(expression)
    }

    fn is_allowed(&self, [from, to]: [usize; 2], offset: Offset) -> bool {
        let Some(condition) = &self.rules.move_if else { return true };
        let may_go_back = || self.value(condition, [to, from], offset.opposite()) != 0;
        self.value(condition, [from, to], offset) != 0 || (self.has_regions() && may_go_back())
    }

    /// One that is too large to hold makes the walk's cost overflow.
    fn move_cost(&self, cells: [usize; 2], offset: Offset) -> Cost {
        let cost = self.rules.move_cost.as_ref().map_or(0, |it| self.value(it, cells, offset));
        cost.max(0).try_into().unwrap_or(Cost::MAX)
    }

    /// Then a walk may begin on any open cell, at the cost of its index, and moves are free. So the
    /// least cost of a cell is the first cell of its region.
    fn has_regions(&self) -> bool {
        self.rules.ask.is_about_regions()
    }

    /// Whether the walker is not in the middle of a run that is still too short.
    fn may_turn_or_end(&self, load: &L) -> bool {
        let moves = self.loads.run.map_or(0, |run| load.get(run));
        moves == 0 || self.rules.straight.is_none_or(|[fewest, _]| moves >= fewest.into())
    }

    /// The heading's digit after a move by `offset`, if headings matter.
    fn heading(&self, offset: Offset) -> Option<u64> {
        self.loads.headings.binary_search(&offset).ok().map(|place| place as u64 + 1)
    }

    /// An edge to `spot`, which must be reached by the deadline and before the fire.
    fn edge(&self, spot: Spot, load: L, cost: Cost) -> Option<Edge<State<L>>> {
        let burns = self.cell_of(spot).and_then(|cell| *self.fire_times.get(cell)?);
        let before_fire = burns.map(|time| i64::from(time) + self.rules.fire.delay - 1);
        let earliest = self.deadline.into_iter().chain(before_fire).min();
        // No walk meets a deadline below 0.
        let deadline = earliest.map(Cost::try_from).transpose().ok()?;
        let (cost, release) = match self.rules.total {
            Total::Sum => (cost, 0),
            Total::Max => (0, cost),
        };
        Some(Edge { to: (spot, load), cost, release, deadline })
    }

    fn cell_of(&self, spot: Spot) -> Option<usize> {
        match spot {
            Spot::Cell(cell) => Some(cell),
            Spot::Carried(carrier) => Some(self.carriers[carrier].0),
            Spot::Jumping(_) | Spot::Outside => None,
        }
    }

    fn entry(&self, start: Place) -> Option<Edge<State<L>>> {
        let cell = self.problem.shape().index(start);
        let load = match self.kind(cell) {
            Kind::Fire => return None,
            Kind::Wall if self.rules.walled_start_fails => return None,
            Kind::Key => self.on_entering(cell, L::default())?,
            _ => L::default(),
        };
        let load = load.with(
            self.loads.heading,
            self.rules.heading.and_then(|it| self.heading(it)).unwrap_or(0),
        );
        let of_the_start = || {
            self.extra_cost(cell).saturating_add(self.move_cost([cell; 2], Offset::new(0, 0, 0)))
        };
        let cost = if self.rules.count_start { of_the_start() } else { 0 };
        self.edge(Spot::Cell(cell), load, cost)
    }

    /// The load after the effect of a cell that carries nobody off, if the walker may enter it.
    fn on_entering(&self, cell: usize, load: L) -> Option<L> {
        let key = |symbol: u8| self.loads.keys[usize::from(symbol)];
        match self.kind(cell) {
            Kind::Start | Kind::Door | Kind::Floor | Kind::OptionalPortal | Kind::Other => {
                Some(load)
            }
            Kind::Breakable => load.raised(self.loads.budgets[self.rules.breaks?]),
            Kind::Key => Some(load.with(key(self.problem.cells()[cell])?, 1)),
            Kind::Lock { key: symbol } => (load.get(key(symbol)?) == 1).then_some(load),
            Kind::Refill => Some(match self.loads.fuse {
                Some(fuse) => load.with(fuse, 0),
                None => load,
            }),
            _ => None,
        }
    }

    fn by_move(&self, from: Place, load: L, step: &Move) -> Option<Edge<State<L>>> {
        let (loads, shape) = (&self.loads, self.problem.shape());
        let budget = |index: Option<usize>| loads.budgets[index?];
        let mut load = load.raised(loads.fuse)?.raised(budget(step.spends))?;
        let mut cost = Cost::from(step.cost);
        if let Some(heading) = self.heading(step.offset) {
            let before = load.get(loads.heading);
            if ![0, heading].contains(&before) {
                if Some(before) == self.heading(step.offset.opposite()) {
                    cost += Cost::from(self.rules.turn_back?);
                }
                load = self
                    .may_turn_or_end(&load)
                    .then_some(load)?
                    .raised(budget(self.rules.turns))?;
                load = loads.run.into_iter().fold(load, |load, run| load.with(run, 0));
                cost += Cost::from(self.rules.turn_cost);
            }
            load = load.with(loads.heading, heading);
            if !(loads.run_saturates && loads.run.is_some_and(|run| load.is_full(run))) {
                load = load.raised(loads.run)?;
            }
        }
        let Some(cell) = shape.shifted(from, step.offset).map(|place| shape.index(place)) else {
            return self
                .edge(Spot::Outside, load, cost)
                .filter(|_| self.rules.door == End::Outside);
        };
        let cells =
            Some([shape.index(from), cell]).filter(|&it| self.is_allowed(it, step.offset))?;
        cost = (cost + self.extra_cost(cell)).saturating_add(self.move_cost(cells, step.offset));
        if self.has_regions() {
            cost = 0;
        }
        match self.carriers.binary_search_by_key(&cell, |&(carrier, _)| carrier) {
            Ok(carrier) => self.edge(Spot::Carried(carrier), load, cost),
            Err(_) => self.edge(Spot::Cell(cell), self.on_entering(cell, load)?, cost),
        }
    }

    fn by_carrier(&self, (from, to): (usize, Option<usize>), load: L) -> Option<Edge<State<L>>> {
        let (to, cost) = (to?, Cost::from(self.rules.jump_cost));
        if self.kind(from) == Kind::Portal {
            self.edge(Spot::Cell(to), load, cost)
        } else {
            self.edge(Spot::Cell(to), self.on_entering(to, load)?, cost + self.extra_cost(to))
        }
    }

    fn by_jump(&self, cell: usize, load: L) -> Option<Edge<State<L>>> {
        let hub = self.hubs.iter().position(|&(symbol, _)| symbol == self.problem.cells()[cell])?;
        self.edge(Spot::Jumping(hub), load.raised(self.loads.fuse)?, self.rules.jump_cost.into())
    }
}

impl<L: Load> Network for StateNetwork<'_, L> {
    type Node = State<L>;

    fn entries(&self, visit: impl FnMut(Edge<State<L>>)) {
        let open = (0..self.problem.cells().len())
            .take_while(|_| self.has_regions())
            .filter(|&cell| self.kind(cell) != Kind::Wall);
        let first = open.filter_map(|cell| self.edge(Spot::Cell(cell), L::default(), cell as Cost));
        self.problem
            .starts()
            .iter()
            .filter_map(|&start| self.entry(start))
            .chain(first)
            .for_each(visit);
    }

    fn edges(&self, (spot, load): &State<L>, visit: impl FnMut(Edge<State<L>>)) {
        match *spot {
            Spot::Cell(cell) => {
                let place = self.problem.shape().place(cell);
                let by_move = |step| self.by_move(place, load.clone(), step);
                let moves = self.rules.moves.iter().filter_map(by_move);
                moves.chain(self.by_jump(cell, load.clone())).for_each(visit);
            }
            Spot::Carried(carrier) => {
                self.by_carrier(self.carriers[carrier], load.clone()).into_iter().for_each(visit)
            }
            Spot::Jumping(hub) => {
                let landing = |&cell: &usize| self.edge(Spot::Cell(cell), load.clone(), 0);
                self.hubs[hub].1.iter().filter_map(landing).for_each(visit);
            }
            Spot::Outside => {}
        }
    }

    fn is_goal(&self, (spot, load): &State<L>) -> bool {
        match *spot {
            Spot::Cell(cell) => {
                let place = self.problem.shape().place(cell);
                let mut keys = self
                    .rules
                    .symbols(Kind::Key)
                    .filter_map(|key| self.loads.keys[usize::from(key)]);
                (self.rules.door == End::Anywhere
                    || self.problem.doors().binary_search(&place).is_ok())
                    && self.kind(cell) != Kind::Wall
                    && self.may_turn_or_end(load)
                    && (self.rules.visit != Some(Visit::Keys) || keys.all(|key| load.get(key) == 1))
            }
            Spot::Outside => true,
            Spot::Carried(_) | Spot::Jumping(_) => false,
        }
    }

    fn observation(&self, (spot, _): &State<L>) -> Option<usize> {
        self.cell_of(*spot)
    }
}
