//! Searches that take states in the wrong order, or mark too little of them.

use mazeproof_solver::QuestionKind::Within;
use mazeproof_solver::problem::{Format, Kind, Operand, Value};

use super::Fault;
use super::features::{for_mazes, has_walls, searches, shows_costs, variants_if};
use super::run::Run;
use super::search::{Marks, Order, Search, Walker};
use crate::board;

/// Whether two walkers on one cell can have different futures.
fn has_state(format: &Format) -> bool {
    let rules = format.rules();
    let has_locks = rules.tiles.iter().any(|tile| matches!(tile.kind, Kind::Lock { .. }));
    has_locks
        || !rules.budgets.is_empty()
        || rules.has(Kind::Refill)
        || rules.minds_turns()
        || rules.visit.is_some()
}

/// Which of two equal walks comes first depends on the order of the moves, so each of these faults
/// has a variant for this many orders.
const ORDERS: usize = 4;

fn answer(run: Run<'_>, order: Order, marks: Marks) -> Option<Value> {
    let rules = run.altered(|rules| {
        if run.variant & 1 > 0 {
            rules.moves.reverse();
        }
        if run.variant & 2 > 0 {
            let half = rules.moves.len() / 2;
            rules.moves.rotate_left(half);
        }
    });
    Search { order, marks, ..Search::RIGHT }.answer(&rules, run.problem)
}

/// Where no cost matters, the state that has spent least may go first instead of the nearest.
pub(super) const MARKS_IGNORE_STATE: Fault = Fault::new(
    "marks-ignore-state",
    "the visited marks know the cell, but not the keys, budget, fuse or heading",
    |it| {
        let may_be_thrifty = it.rules().turns.is_some() && !shows_costs(it);
        variants_if(has_state(it), if may_be_thrifty { 2 * ORDERS } else { ORDERS })
    },
    |run| {
        answer(run, [Order::Cheapest, Order::Thriftiest][run.variant / ORDERS], Marks::Only(|_| 0))
    },
);

type Summary = fn(&Walker) -> u64;

/// Summaries of the state that lose something which this format needs.
fn blurs(format: &Format) -> Vec<Summary> {
    let (rules, bounds) = (format.rules(), format.bounds());
    let highest = bounds.highest_numbers(bounds.largest());
    let spends_twice = rules.budgets.iter().any(|budget| budget.of(&highest) > 1);
    let blurs: [(bool, Summary); 4] = [
        (rules.straight.is_some(), |walker| {
            walker.step.iter().fold(0, |all, &it| all << 20 ^ it as u64)
        }),
        (rules.symbols(Kind::Key).count() > 1, |walker| walker.keys.count_ones().into()),
        (spends_twice, |walker| (walker.spent > 0).into()),
        (rules.turns.is_some(), |walker| walker.spent.into()),
    ];
    blurs.into_iter().filter_map(|(applies, blur)| applies.then_some(blur)).collect()
}

pub(super) const MARKS_BLUR_STATE: Fault = Fault::new(
    "marks-blur-state",
    "the visited marks know how many keys but not which, or only part of what was spent",
    |format| variants_if(has_state(format), blurs(format).len()),
    |run| answer(run, Order::Cheapest, Marks::Only(*blurs(run.problem.format()).get(run.variant)?)),
);

/// Whether two steps into one state can differ in cost.
fn has_uneven_steps(format: &Format) -> bool {
    let rules = format.rules();
    let first = rules.moves.first().map(|step| step.cost);
    rules.moves.iter().any(|step| Some(step.cost) != first)
        || rules.turn_cost > 0
        || rules.move_cost.as_ref().is_some_and(|it| it.has(Operand::From))
        || (rules.has(Kind::OptionalPortal) && Some(rules.jump_cost) != first)
        || (rules.has(Kind::Lift) && rules.jump_cost > 0)
}

pub(super) const PLAIN_QUEUE: Fault = Fault::new(
    "plain-queue",
    "uses a first-in first-out queue although steps differ in cost",
    |it| {
        let has_cell_costs =
            it.rules().tiles.iter().any(|tile| tile.cost > 0) || it.rules().move_cost.is_some();
        variants_if(shows_costs(it) && (has_cell_costs || has_uneven_steps(it)), ORDERS)
    },
    |run| answer(run, Order::Oldest, Marks::State),
);

pub(super) const MARKS_ON_PUSH: Fault = Fault::new(
    "marks-on-push",
    "marks a state when it is queued, so a cheaper way to it is never taken",
    |format| (shows_costs(format) && has_uneven_steps(format)).into(),
    |run| answer(run, Order::CheapestMarkedOnPush, Marks::State),
);

pub(super) const DEPTH_FIRST: Fault = Fault::new(
    "depth-first",
    "keeps the first walk that it finds, not the cheapest",
    |it| (searches(it) && shows_costs(it) && (has_walls(it) || it.rules().moves.len() > 2)).into(),
    |run| answer(run, Order::Newest, Marks::State),
);

pub(super) const COUNTS_QUEUE_POPS: Fault = Fault::new(
    "counts-queue-pops",
    "counts a second for each cell taken from the queue",
    |format| for_mazes(format, Within, board::ORDERS),
    |run| {
        run.losing_paths(|board, _, time| Some(board.pops_to_door().is_some_and(|it| it <= time)))
    },
);
