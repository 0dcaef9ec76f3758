//! Depth-first search for a path of an exact length, under any set of pruning rules.
//!
//! The search itself knows only that a path ends at the door after the last move. Every other
//! reason to turn back is a [`Rule`], so an audit of the rules covers all of them.

mod bit_board;
mod wide_board;

use crate::budget::{Exhausted, Meter};
use crate::rules::{BlindState, Layout, LayoutState, Rule};
use crate::{Answer, Budget, Cell, Maze, Path, Steps};
use bit_board::BitBoard;
use wide_board::WideBoard;

/// An answer and what it cost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search {
    /// Right if all the rules are sound.
    pub answer: Answer,
    /// States before the door that the search entered, those that a rule cut included.
    pub nodes: u64,
}

/// Looks for a path of exactly `steps` moves, giving up on each state where one of `rules` fires.
pub fn search(maze: &Maze, steps: Steps, rules: &[Rule<'_>], budget: &Budget) -> Search {
    let mut walker = Walker { maze, steps, rules, meter: budget.meter(), nodes: 0 };
    let found = match BitBoard::new(maze) {
        Some(board) => walker.run(board),
        None => walker.run(WideBoard::new(maze)),
    };
    let answer = found.map_or(Answer::Unknown, |path| path.map_or(Answer::No, Answer::Yes));
    Search { answer, nodes: walker.nodes }
}

/// Shows `look` each state along `path` before its last cell, as a search for that path's length
/// would, until it returns something. Stops at a cell that is not free.
pub fn inspect_path<T>(
    maze: &Maze,
    path: &[Cell],
    look: impl FnMut(&LayoutState<'_>) -> Option<T>,
) -> Option<T> {
    match BitBoard::new(maze) {
        Some(board) => inspect_on(board, maze, path, look),
        None => inspect_on(WideBoard::new(maze), maze, path, look),
    }
}

fn inspect_on<T>(
    mut board: impl Board,
    maze: &Maze,
    path: &[Cell],
    mut look: impl FnMut(&LayoutState<'_>) -> Option<T>,
) -> Option<T> {
    let (_, before_door) = path.split_last()?;
    let first = BlindState::at_start(maze, before_door.len());
    for (step, &cell) in before_door.iter().enumerate() {
        if !board.is_free(cell) {
            break;
        }
        board.toggle(cell);
        if let Some(seen) = look(&LayoutState::new(first.moved_to(cell, step), &board)) {
            return Some(seen);
        }
    }
    None
}

/// The free cells, as the search changes them.
trait Board: Layout {
    /// Marks a free cell as visited, or frees a visited one.
    fn toggle(&mut self, cell: Cell);
    /// Units of work that one survey costs.
    fn survey_cost(&self) -> u64;
}

/// Above this cost, layout rules wait for the next fork: a survey at every cell of a long corridor
/// would take quadratic time.
const COSTLY_SURVEY: u64 = 1024;

struct Walker<'a> {
    maze: &'a Maze,
    steps: Steps,
    rules: &'a [Rule<'a>],
    meter: Meter,
    nodes: u64,
}

impl Walker<'_> {
    fn run(&mut self, mut board: impl Board) -> Result<Option<Path>, Exhausted> {
        let maze = self.maze;
        let first = BlindState::at_start(maze, self.steps);
        let mut path = Path::new();
        let mut untried = vec![(maze.start(), 0)];
        while let Some((cell, step)) = untried.pop() {
            if step == self.steps {
                break;
            }
            for left in path.drain(step..) {
                board.toggle(left);
            }
            board.toggle(cell);
            path.push(cell);
            self.nodes += 1;
            let exits = || maze.neighbours(cell).filter(|&next| board.is_free(next));
            let surveys = board.survey_cost() < COSTLY_SURVEY || exits().count() > 1;
            self.meter.spend(if surveys { board.survey_cost() } else { 1 })?;
            let state = LayoutState::new(first.moved_to(cell, step), &board);
            if self
                .rules
                .iter()
                .any(|rule| (surveys || matches!(rule, Rule::Blind(_))) && rule.cuts(&state))
            {
                continue;
            }
            if step + 1 == self.steps {
                if cell.manhattan(maze.door()) == 1 {
                    path.push(maze.door());
                    return Ok(Some(path));
                }
                continue;
            }
            // The cell with the fewest exits goes first, which keeps the free region in one piece.
            let base = untried.len();
            untried
                .extend(exits().filter(|&next| next != maze.door()).map(|next| (next, step + 1)));
            untried[base..].sort_unstable_by_key(|&(next, _)| {
                std::cmp::Reverse(
                    maze.neighbours(next).filter(|&beyond| board.is_free(beyond)).count(),
                )
            });
        }
        Ok(None)
    }
}
