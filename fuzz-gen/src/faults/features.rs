//! What a fault may need of a format before a legal case can show it.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::problem::{Ask, End, Format, Kind, Promise};

/// Whether the answer comes from a search of states, and not from regions or paths with no cell twice.
pub(super) fn searches(format: &Format) -> bool {
    format.rules().ask.is_about_walks()
}

/// The question, if each case is a plain maze: one layer of walls and floor, four moves, and a
/// symbol for its start and its door.
pub(super) fn maze_question(format: &Format) -> Option<QuestionKind> {
    let rules = format.rules();
    let is_maze = [rules.start, rules.door] == [End::ONE_SYMBOL; 2]
        && rules.has(Kind::Wall)
        && *format.bounds().layers.end() == 1;
    Some(rules.plain_question().filter(|_| is_maze)?.0)
}

/// `count` variants for plain mazes with this `question`, otherwise none.
pub(super) fn for_mazes(format: &Format, question: QuestionKind, count: usize) -> usize {
    variants_if(maze_question(format) == Some(question), count)
}

/// Whether a file can hold more than one case.
pub(super) fn has_sequences(format: &Format) -> bool {
    format.bounds().cases > 1
}

/// Whether the question is about reaching a door.
pub(super) fn has_goal(format: &Format) -> bool {
    format.rules().door != End::Absent
}

/// Whether a legal case may have no way.
pub(super) fn may_fail(format: &Format) -> bool {
    !promises(format, Promise::Solvable)
}

/// Whether finding more ways, or cheaper ones, can change an answer.
pub(super) fn shows_leniency(format: &Format) -> bool {
    may_fail(format) || !matches!(format.rules().ask, Ask::Reachable | Ask::Exactly(_))
}

/// Whether the cost of a walk can change an answer.
pub(super) fn shows_costs(format: &Format) -> bool {
    let rules = format.rules();
    let is_asked =
        matches!(rules.ask, Ask::Least | Ask::Distances { .. } | Ask::Farthest | Ask::Fill);
    is_asked || (searches(format) && (rules.deadline.is_some() || rules.has(Kind::Fire)))
}

pub(super) fn has_regions(format: &Format) -> bool {
    format.rules().ask.is_about_regions()
}

/// Whether the input can hold a wall.
pub(super) fn has_walls(format: &Format) -> bool {
    let layout = format.layout();
    format.rules().wall().is_some() && (layout.has_grid() || layout.listed_count().is_some())
}

pub(super) fn promises(format: &Format, promise: Promise) -> bool {
    format.promises().contains(&promise)
}

/// `count` variants if the fault `applies`, otherwise none.
pub(super) fn variants_if(applies: bool, count: usize) -> usize {
    if applies { count } else { 0 }
}
