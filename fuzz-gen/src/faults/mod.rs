//! Planted faults: models of wrong programs, which show that the tests can fail.
//!
//! A fault is one file and one line of [`Fault::ALL`]. Programs with the same fault differ in
//! details, such as the order of their moves; a fault has a variant for each that matters.

mod at_most_t;
mod bound_ends_search;
mod bounds_swapped;
mod bounds_too_narrow;
mod bounds_too_wide;
mod broken_distance;
mod cell_count_off_by_one;
mod depth_limit;
mod diagonal_moves;
mod distance_bound_reversed;
mod door_row_for_column;
mod flag_never_reset;
mod ignores_deadline;
mod ignores_walls;
mod late_deadline;
mod manhattan_off_by_one;
mod memo_ignores_visited;
mod missing_direction;
mod model;
mod narrow_mask;
mod never_unmarks;
mod never_yes;
mod no_gaps;
mod node_budget;
mod pruning_leaves_mark;
mod revisits_allowed;
mod row_wrap;
mod rows_cols_swapped;
mod rows_squared;
mod shortest_only;
mod stale_door;
mod stale_floor;
mod stale_marks;
mod stale_success_flag;
mod stale_wall_count;
mod start_never_marked;
mod strict_deadline;
mod through_the_door;
mod time_off_by_one;
mod unreachable_in_time;

use mazeproof_solver::engines::dfs;
use mazeproof_solver::rules::{BUILT_IN, Rule};
use mazeproof_solver::{Case, QuestionKind};

use model::{budget, if_any_path};

/// One way to get a maze problem wrong.
#[derive(Clone, Copy)]
pub struct Fault {
    name: &'static str,
    about: &'static str,
    question: QuestionKind,
    behaviour: Behaviour,
}

#[derive(Clone, Copy)]
enum Behaviour {
    /// A right DFS with one more pruning rule, of which each variant has its own.
    Rules(&'static [Rule<'static>]),
    /// Each answer depends on its own case only.
    Alone(fn(&Case) -> Option<bool>),
    /// The same, in this many variants.
    Varied(usize, fn(&Case, usize) -> Option<bool>),
    /// State is carried from one case to the next, in this many variants.
    Sequence(usize, fn(&[Case], usize) -> Vec<Option<bool>>),
}

impl Fault {
    /// Every fault, for all three questions. Of two that answer alike, the plainer comes first.
    pub const ALL: &[Self] = &[
        never_yes::BONE,
        rows_squared::FAULT,
        cell_count_off_by_one::FAULT,
        manhattan_off_by_one::FAULT,
        door_row_for_column::FAULT,
        distance_bound_reversed::FAULT,
        at_most_t::FAULT,
        no_gaps::FAULT,
        start_never_marked::FAULT,
        through_the_door::FAULT,
        revisits_allowed::FAULT,
        shortest_only::BONE,
        never_unmarks::BONE,
        bound_ends_search::FAULT,
        pruning_leaves_mark::FAULT,
        broken_distance::BONE,
        time_off_by_one::FAULT,
        narrow_mask::FAULT,
        memo_ignores_visited::FAULT,
        node_budget::FAULT,
        ignores_walls::BONE,
        missing_direction::BONE,
        rows_cols_swapped::BONE,
        bounds_swapped::BONE,
        bounds_too_narrow::BONE,
        bounds_too_wide::BONE,
        stale_floor::BONE,
        stale_door::FAULT,
        stale_success_flag::FAULT,
        flag_never_reset::BONE,
        stale_wall_count::FAULT,
        stale_marks::BONE,
        never_yes::ESCAPE,
        shortest_only::ESCAPE,
        never_unmarks::ESCAPE,
        broken_distance::ESCAPE,
        strict_deadline::FAULT,
        late_deadline::FAULT,
        ignores_deadline::FAULT,
        unreachable_in_time::FAULT,
        ignores_walls::ESCAPE,
        diagonal_moves::ESCAPE,
        missing_direction::ESCAPE,
        row_wrap::ESCAPE,
        rows_cols_swapped::ESCAPE,
        bounds_swapped::ESCAPE,
        bounds_too_narrow::ESCAPE,
        bounds_too_wide::ESCAPE,
        stale_floor::ESCAPE,
        flag_never_reset::ESCAPE,
        stale_marks::ESCAPE,
        depth_limit::ESCAPE,
        never_yes::RESCUE,
        ignores_walls::RESCUE,
        diagonal_moves::RESCUE,
        missing_direction::RESCUE,
        row_wrap::RESCUE,
        rows_cols_swapped::RESCUE,
        bounds_swapped::RESCUE,
        bounds_too_narrow::RESCUE,
        bounds_too_wide::RESCUE,
        stale_floor::RESCUE,
        flag_never_reset::RESCUE,
        stale_marks::RESCUE,
        depth_limit::RESCUE,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What goes wrong, in a few words.
    pub fn about(self) -> &'static str {
        self.about
    }

    /// The question that the faulty program tries to answer.
    pub fn question(self) -> QuestionKind {
        self.question
    }

    /// The unsound pruning rule, if the fault is one.
    pub fn rule(self) -> Option<Rule<'static>> {
        match self.behaviour {
            Behaviour::Rules(rules) => rules.first().copied(),
            _ => None,
        }
    }

    /// What a fresh run of the faulty program prints for one file: an answer for each case, or
    /// nothing where it would take too long.
    pub fn answers(self, cases: &[Case]) -> Vec<Option<bool>> {
        self.answers_of_variant(0, cases)
    }

    /// How many ways of writing the faulty program are modelled.
    #[doc(hidden)]
    pub fn variants(self) -> usize {
        match self.behaviour {
            Behaviour::Rules(rules) => rules.len(),
            Behaviour::Alone(_) => 1,
            Behaviour::Varied(count, _) | Behaviour::Sequence(count, _) => count,
        }
    }

    /// Like [`Self::answers`], which is variant 0.
    #[doc(hidden)]
    pub fn answers_of_variant(self, variant: usize, cases: &[Case]) -> Vec<Option<bool>> {
        let variant = variant % self.variants();
        match self.behaviour {
            Behaviour::Rules(rules) => {
                let rules = [&[rules[variant]], BUILT_IN].concat();
                let search = |case: &Case| {
                    dfs::search(&case.maze, case.question.steps()?, &rules, &budget())
                        .answer
                        .decided()
                };
                cases.iter().map(|case| if_any_path(case, || search(case))).collect()
            }
            Behaviour::Alone(answer) => cases.iter().map(answer).collect(),
            Behaviour::Varied(_, answer) => {
                cases.iter().map(|case| answer(case, variant)).collect()
            }
            Behaviour::Sequence(_, answers) => answers(cases, variant),
        }
    }
}
