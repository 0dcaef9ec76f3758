//! One case as a faulty program meets it, and the ways in which such a program can differ.

use std::cell::RefCell;
use std::collections::BTreeSet;

use mazeproof_solver::problem::{Ask, Draft, Kind, Place, Problem, Rules, Value, solve_value};
use mazeproof_solver::{Budget, Maze, Steps};

use crate::board::{Board, nth_order};

/// A fault gives no answer past this much work, or this many cells.
const WORK_LIMIT: u64 = 200_000;
const WORK_FOR_AN_EXACT_LENGTH: u64 = 2_000_000;
pub(super) const MAX_CELLS: usize = 300_000;

#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub(super) problem: &'a Problem,
    /// The cases before it in the file.
    pub(super) earlier: &'a [Problem],
    pub(super) variant: usize,
    /// The right answer, if the caller has it. That saves a search where the fault plays no part.
    pub(super) known: Option<&'a Value>,
    pub(super) globals: &'a RefCell<Globals>,
}

/// What a program keeps from one case of a file to the next.
#[derive(Default)]
pub(super) struct Globals {
    pub(super) answer: Option<Value>,
    pub(super) marks: BTreeSet<Place>,
    pub(super) walls: usize,
}

/// Which of the usual tests rule out a path of an exact length before any search.
#[derive(Clone, Copy, Default)]
pub(super) struct Rejections {
    /// The moves asked for, beyond the most that the open cells have room for.
    pub(super) excess: usize,
    pub(super) parity: bool,
    pub(super) distance: bool,
}

pub(super) fn budget(rules: &Rules) -> Budget {
    let is_exact = matches!(rules.ask, Ask::Exactly(_));
    let work = if is_exact { WORK_FOR_AN_EXACT_LENGTH } else { WORK_LIMIT };
    Budget::unlimited().with_work_limit(work)
}

/// What a right program with `rules` answers, unless that takes too long.
pub(super) fn answer(rules: &Rules, problem: &Problem) -> Option<Value> {
    (problem.cells().len() <= MAX_CELLS)
        .then(|| solve_value(rules, problem, &budget(rules)).ok())?
}

pub(super) fn yes_if(found: bool) -> Value {
    if found { Value::Yes } else { Value::No }
}

impl<'a> Run<'a> {
    pub(super) fn rules(self) -> &'a Rules {
        self.problem.format().rules()
    }

    pub(super) fn kind(self, symbol: u8) -> Option<Kind> {
        self.rules().tile(symbol).map(|tile| tile.kind)
    }

    pub(super) fn right(self) -> Option<Value> {
        self.known.cloned().or_else(|| answer(self.rules(), self.problem))
    }

    /// The answer of a program that finds no way.
    pub(super) fn nothing(self) -> Option<Value> {
        Some(if matches!(self.rules().ask, Ask::Paths(_)) { Value::Number(0) } else { Value::No })
    }

    /// For a fault that can only lose ways: spares its search where there is none to find.
    pub(super) fn losing_ways(self, search: impl FnOnce() -> Option<Value>) -> Option<Value> {
        self.unless_rightly(Value::No, search)
    }

    /// For a fault that can only add ways: spares its search where there is one already.
    pub(super) fn adding_ways(self, search: impl FnOnce() -> Option<Value>) -> Option<Value> {
        self.unless_rightly(Value::Yes, search)
    }

    /// Only for an exact length is the engine so much quicker than a model that asking it pays.
    fn unless_rightly(self, value: Value, search: impl FnOnce() -> Option<Value>) -> Option<Value> {
        let is_settled = match self.rules().ask {
            Ask::Exactly(_) => self.right()? == value,
            _ => self.known == Some(&value),
        };
        if is_settled { Some(value) } else { search() }
    }

    /// The answer of a program for plain mazes, which is given the maze and its time.
    pub(super) fn on_maze(self, find: impl FnOnce(&Maze, Steps) -> Option<bool>) -> Option<Value> {
        let case = self.problem.to_case()?;
        find(&case.maze, case.question.steps()?).map(yes_if)
    }

    /// For a program that tries its moves in the variant's order.
    pub(super) fn board(self, maze: &Maze) -> Board {
        Board::new(maze, nth_order(self.variant), WORK_FOR_AN_EXACT_LENGTH)
    }

    /// The answer of a `search` that can only lose paths. It gets the start and the time.
    pub(super) fn losing_paths(
        self,
        search: impl FnOnce(&mut Board, usize, Steps) -> Option<bool>,
    ) -> Option<Value> {
        let on_board = |maze: &Maze, steps| {
            let board = &mut self.board(maze);
            search(board, board.start, steps)
        };
        self.losing_ways(|| self.on_maze(on_board))
    }

    /// The same for one that tests the cell count and parity first, and can only add paths.
    pub(super) fn adding_paths(
        self,
        find: impl FnOnce(&Maze, Steps) -> Option<bool>,
    ) -> Option<Value> {
        let Rejections { excess, parity, .. } = self.rejections();
        if excess > 0 || parity { self.nothing() } else { self.adding_ways(|| self.on_maze(find)) }
    }

    pub(super) fn wall_count(self) -> usize {
        let count = |wall| self.problem.cells().iter().filter(|&&cell| cell == wall).count();
        self.rules().symbols(Kind::Wall).map(count).sum()
    }

    /// None of them, unless an exact length is asked for.
    pub(super) fn rejections(self) -> Rejections {
        let Ask::Exactly(length) = self.rules().ask else { return Rejections::default() };
        let (draft, open) = (self.problem.draft(), self.problem.cells().len() - self.wall_count());
        let steps = usize::try_from(length.of(&draft.numbers)).unwrap_or(0);
        let distance = draft.start.cell().manhattan(draft.door.cell());
        Rejections {
            excess: steps.saturating_sub(open.saturating_sub(1)),
            parity: steps % 2 != distance % 2,
            distance: steps < distance,
        }
    }

    pub(super) fn altered(self, change: impl FnOnce(&mut Rules)) -> Rules {
        let mut rules = self.rules().clone();
        change(&mut rules);
        rules
    }

    /// The answer of a program that has a rule wrong.
    pub(super) fn under(self, change: impl FnOnce(&mut Rules)) -> Option<Value> {
        answer(&self.altered(change), self.problem)
    }

    /// The answer of a program that takes every symbol of one kind for another.
    pub(super) fn mistaking(self, is_mistaken: impl Fn(Kind) -> bool, kind: Kind) -> Option<Value> {
        self.under(|rules| {
            let mistaken = rules.tiles.iter_mut().filter(|tile| is_mistaken(tile.kind));
            mistaken.for_each(|tile| tile.kind = kind);
        })
    }

    /// The answer of a program that has the case wrong. If what it reads is no case at all, the
    /// model does not say what it does, and it is taken to be right.
    pub(super) fn misreading(self, change: impl FnOnce(&mut Draft)) -> Option<Value> {
        let mut draft = self.problem.draft().clone();
        change(&mut draft);
        let is_changed = draft != *self.problem.draft();
        match is_changed.then(|| Problem::new(self.problem.format(), draft).ok()).flatten() {
            Some(misread) => answer(self.rules(), &misread),
            None => self.right(),
        }
    }
}
