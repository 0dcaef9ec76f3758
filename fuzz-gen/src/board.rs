//! A plain maze with visited marks, and the searches that people write on it. A node is a cell that a
//! search moves on from.

use mazeproof_solver::{Cell, Maze, Steps};

/// A search that recurses gives up at this depth, long before the stack ends. The textbook search has
/// smaller frames than one that goes through closures.
const DEEPEST: usize = 1000;
const DEEPEST_WALK: usize = 2000;

/// The distance of a wall or a marked cell: too far for any time.
const BLOCKED: Steps = Steps::MAX;

/// The order in which a program tries its moves: 0 is right, 1 left, 2 down and 3 up.
pub type MoveOrder = [usize; 4];

/// Right, left, down and up.
pub const USUAL_ORDER: MoveOrder = [0, 1, 2, 3];
/// How many orders there are.
pub const ORDERS: usize = 24;

/// Order number `number % ORDERS`. Each four in a row begin with four different moves.
pub fn nth_order(mut number: usize) -> MoveOrder {
    let mut order = USUAL_ORDER;
    for place in 0..3 {
        order.swap(place, place + number % (4 - place));
        number /= 4 - place;
    }
    order
}

/// Its cells are indexes into a grid with a border of walls.
#[derive(Clone)]
pub struct Board {
    /// What the program knows of the way from each cell to the door.
    distances: Vec<Steps>,
    width: usize,
    moves: [isize; 4],
    /// The cell where a search begins.
    pub start: usize,
    pub(crate) door: usize,
    /// The search gives up when there are none.
    pub nodes_left: u64,
    depth: usize,
}

impl Board {
    /// For a program that knows the Manhattan distance to the door.
    pub fn new(maze: &Maze, order: MoveOrder, nodes_left: u64) -> Self {
        let width = maze.cols() + 2;
        let index = |cell: Cell| (cell.row + 1) * width + cell.col + 1;
        let mut distances = vec![BLOCKED; (maze.rows() + 2) * width];
        let open = maze.cells().filter(|&cell| maze.is_open(cell));
        open.for_each(|cell| distances[index(cell)] = cell.manhattan(maze.door()));
        let moves = order.map(|way| [1, -1, width as isize, -(width as isize)][way]);
        let (start, door) = (index(maze.start()), index(maze.door()));
        Self { distances, width, moves, start, door, nodes_left, depth: 0 }
    }

    /// For one that knows only whether it stands on the door.
    pub fn without_distances(mut self) -> Self {
        self.distances.iter_mut().filter(|it| **it != BLOCKED).for_each(|it| *it = 1.min(*it));
        self
    }

    pub(crate) fn place(&self, cell: usize) -> Cell {
        Cell::new(cell / self.width - 1, cell % self.width - 1)
    }

    pub(crate) fn is_free(&self, cell: usize) -> bool {
        self.distances[cell] != BLOCKED
    }

    /// Keeps every later search off `cell`.
    pub fn mark(&mut self, cell: usize) {
        self.distances[cell] = BLOCKED;
    }

    fn around(&self, cell: usize) -> [usize; 4] {
        self.moves.map(|step| cell.wrapping_add_signed(step))
    }

    /// The free cells next to `cell` that are not the door, and from which it may be reached in time.
    pub fn onward(&self, cell: usize, left: Steps) -> impl Iterator<Item = usize> + Clone {
        self.around(cell).into_iter().filter(move |&next| (1..left).contains(&self.distances[next]))
    }

    /// Calls `walk` on each free cell next to `cell` until one says yes. Nothing if that takes too long.
    pub(crate) fn descend(
        &mut self,
        cell: usize,
        mut walk: impl FnMut(&mut Self, usize) -> Option<bool>,
    ) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if self.depth > DEEPEST {
            return None;
        }
        self.depth += 1;
        let mut found = false;
        for next in self.around(cell) {
            found = found || (self.is_free(next) && walk(self, next)?);
        }
        self.depth -= 1;
        Some(found)
    }

    /// The same with `cell` marked meanwhile, as backtracking has it.
    pub(crate) fn backtrack(
        &mut self,
        cell: usize,
        walk: impl FnMut(&mut Self, usize) -> Option<bool>,
    ) -> Option<bool> {
        let distance = std::mem::replace(&mut self.distances[cell], BLOCKED);
        let found = self.descend(cell, walk);
        self.distances[cell] = distance;
        found
    }

    /// The answer at a free `cell` if the textbook search needs no further move to know it.
    pub(crate) fn settled(&self, cell: usize, left: Steps) -> Option<bool> {
        let distance = self.distances[cell];
        (distance == 0 || distance > left).then_some(distance == 0 && left == 0)
    }

    /// The textbook search for a path of exactly `left` moves from `cell`.
    pub fn walk(&mut self, cell: usize, left: Steps) -> Option<bool> {
        self.settled(cell, left).or_else(|| self.walk_on(cell, left, 0))
    }

    /// Most of a suite's time is spent here. One loop over the set bits mispredicts less than four tests.
    fn walk_on(&mut self, cell: usize, left: Steps, depth: usize) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| depth < DEEPEST_WALK)?;
        let mut ways = 0_u32;
        for way in 0..4 {
            let distance = self.distances[cell.wrapping_add_signed(self.moves[way])];
            if distance == 0 && left == 1 {
                return Some(true);
            }
            ways |= u32::from(distance.wrapping_sub(1) < left - 1) << way;
        }
        let (distance, mut found) = (std::mem::replace(&mut self.distances[cell], BLOCKED), false);
        while ways != 0 && !found {
            let next = cell.wrapping_add_signed(self.moves[ways.trailing_zeros() as usize]);
            found = self.walk_on(next, left - 1, depth + 1)?;
            ways &= ways - 1;
        }
        self.distances[cell] = distance;
        Some(found)
    }

    /// How many cells breadth-first search takes from its queue before the door.
    pub(crate) fn pops_to_door(&mut self) -> Option<usize> {
        let (mut queue, mut pops) = (vec![self.start], 0);
        self.mark(self.start);
        while *queue.get(pops)? != self.door {
            for next in self.around(queue[pops]) {
                if self.is_free(next) {
                    self.mark(next);
                    queue.push(next);
                }
            }
            pops += 1;
        }
        Some(pops)
    }

    /// Depth-first search that never unmarks and makes at most `most` moves. Says whether it comes
    /// to the door after a number of moves that `fits`.
    pub(crate) fn dive(&mut self, most: Steps, fits: impl Fn(Steps) -> bool) -> bool {
        let mut untried = vec![(self.start, 0)];
        while let Some((cell, moves)) = untried.pop() {
            if cell == self.door {
                if fits(moves) {
                    return true;
                }
            } else if self.is_free(cell) && moves < most {
                self.mark(cell);
                untried.extend(self.around(cell).into_iter().rev().map(|next| (next, moves + 1)));
            }
        }
        false
    }
}
