//! What cases cost a plain solution. Budgets are spent in these estimates and not by the clock, so
//! a program meets the same cases on any machine and under any load.

use std::cell::Cell;
use std::time::Duration;

use mazeproof_fuzz_gen::{effort, plain_dfs_nodes};
use mazeproof_judge::Program;
use mazeproof_problem::{Ask, Case, Problem};

/// For trying one move from one state, in compiled code.
const NANOSECONDS_FOR_A_MOVE: u64 = 5;

/// Reading and answering a case costs a program as much as this many moves.
const MOVES_FOR_A_CASE: u64 = 100;

/// What a run costs us.
pub(crate) const COST_OF_A_RUN: Duration = Duration::from_millis(2);

/// The search for an exact length is followed for this many nodes. An interpreter needs more than
/// any usual limit for them.
const MAX_NODES: u64 = 10_000_000;

/// Each open cell multiplies the paths of a nearly open maze by about this much.
const PATHS_FOR_A_CELL: f64 = 1.6;

/// A search for a path that is there takes, on average, the whole search divided by this.
const RARITY_OF_A_LATE_PATH: u64 = 100;

/// A program may take this many times its estimate before a budget ends by its CPU time.
pub(crate) const MAX_UNDERESTIMATE: u32 = 5;

/// The moves that a plain solution tries.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Work(u64);

impl Work {
    /// Backtracking for an exact length is left out.
    fn of(problem: &Problem) -> Self {
        let rules = problem.format().rules();
        let moves = if rules.ask.tries_every_path() { 1 } else { rules.moves.len().max(4) };
        Self(effort(problem).saturating_mul(moves as u64).saturating_add(MOVES_FOR_A_CASE))
    }

    /// For a case that the textbook's backtracking is soon done with. Another order of moves may
    /// find a long path late.
    pub(crate) fn of_a_quick_one(problem: &Problem) -> Self {
        Self::with_nodes(problem, |case| whole_tree(case) / RARITY_OF_A_LATE_PATH)
    }

    /// With the textbook's backtracking, which has to be run to be counted.
    pub(crate) fn with_backtracking(problem: &Problem) -> Self {
        Self::with_nodes(problem, |case| plain_dfs_nodes(case, MAX_NODES))
    }

    /// For a plain solution with the worst order of moves, and without the count of the cells, which
    /// many accepted ones lack.
    pub(crate) fn at_worst(problem: &Problem) -> Self {
        Self::with_nodes(problem, |case| match whole_tree(case) {
            MAX_NODES => MAX_NODES,
            nodes => nodes.max(plain_dfs_nodes(case, MAX_NODES)),
        })
    }

    /// For a search for an exact length that finds nothing. It is none for any other question.
    pub(crate) fn of_a_whole_tree(problem: &Problem) -> Self {
        Self::of_nodes(exact_case(problem).as_ref().map_or(0, whole_tree))
    }

    fn with_nodes(problem: &Problem, nodes: impl Fn(&Case) -> u64) -> Self {
        Self::of(problem).max(Self::of_nodes(exact_case(problem).as_ref().map_or(0, nodes)))
    }

    pub(crate) const fn of_nodes(nodes: u64) -> Self {
        Self(4 * nodes)
    }

    /// How long a plain solution takes in the language of `program`.
    pub(crate) fn time(self, program: &Program) -> Duration {
        self.time_at(program.limits().slowdown)
    }

    pub(crate) fn time_at(self, slowdown: u32) -> Duration {
        Duration::from_nanos(self.0.saturating_mul(NANOSECONDS_FOR_A_MOVE * u64::from(slowdown)))
    }
}

fn exact_case(problem: &Problem) -> Option<Case> {
    matches!(problem.format().rules().ask, Ask::Exactly(_)).then(|| problem.to_case())?
}

/// About the nodes of a search that tests only parity and distance, and finds nothing.
fn whole_tree(Case { maze, question }: &Case) -> u64 {
    let distance = maze.start().manhattan(maze.door());
    let steps = question.steps().filter(|&steps| steps % 2 == distance % 2 && steps >= distance);
    // A path has a few more cells to choose from than it takes.
    let cells = steps.map_or(0, |steps| maze.open_count().min(steps.saturating_add(4)));
    (PATHS_FOR_A_CELL.powf(cells as f64) as u64).min(MAX_NODES)
}

impl std::iter::Sum for Work {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.fold(0, |sum, work| sum.saturating_add(work.0)))
    }
}

/// A limit on the runs of one search. The program's real time counts only if it is far over the
/// estimates.
pub(crate) struct WorkBudget {
    estimated: Cell<Duration>,
    measured: Cell<Duration>,
}

impl WorkBudget {
    pub(crate) fn new(time: Duration) -> Self {
        Self { estimated: time.into(), measured: (time * MAX_UNDERESTIMATE).into() }
    }

    pub(crate) fn spend(&self, estimated: Duration, measured: Duration) {
        self.estimated.set(self.estimated.get().saturating_sub(estimated));
        self.measured.set(self.measured.get().saturating_sub(measured));
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.estimated.get().is_zero() || self.measured.get().is_zero()
    }
}
