//! Planted faults: models of wrong programs, which show that the tests can fail.

mod at_most_t;
mod cell_count_off_by_one;
mod diagonal_moves;
mod distance_bound_reversed;
mod door_row_for_column;
mod manhattan_off_by_one;
mod never_yes;
mod no_gaps;
mod rows_squared;
mod stale_success_flag;
mod start_never_marked;
mod strict_deadline;

use mazeproof_solver::engines::dfs;
use mazeproof_solver::rules::{BUILT_IN, Rule};
use mazeproof_solver::{Budget, Case, Engine, QuestionKind};

/// A fault gives no answer for a case that would take it longer than this.
const WORK_LIMIT: u64 = 2_000_000;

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
    /// A right DFS with one more pruning rule.
    Rule(Rule<'static>),
    /// Each answer depends on its own case only.
    Alone(fn(&Case) -> Option<bool>),
    /// State is carried from one case to the next.
    Sequence(fn(&[Case]) -> Vec<Option<bool>>),
}

impl Fault {
    /// Every fault, for all three questions.
    pub const ALL: &[Self] = &[
        rows_squared::FAULT,
        cell_count_off_by_one::FAULT,
        manhattan_off_by_one::FAULT,
        door_row_for_column::FAULT,
        distance_bound_reversed::FAULT,
        never_yes::FAULT,
        at_most_t::FAULT,
        no_gaps::FAULT,
        start_never_marked::FAULT,
        stale_success_flag::FAULT,
        strict_deadline::FAULT,
        diagonal_moves::FAULT,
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
            Behaviour::Rule(rule) => Some(rule),
            Behaviour::Alone(_) | Behaviour::Sequence(_) => None,
        }
    }

    /// What a fresh run of the faulty program prints for one file: an answer for each case, or
    /// nothing where it would take too long.
    pub fn answers(self, cases: &[Case]) -> Vec<Option<bool>> {
        match self.behaviour {
            Behaviour::Rule(rule) => {
                let rules = [&[rule], BUILT_IN].concat();
                let search = |case: &Case| {
                    dfs::search(&case.maze, case.question.steps()?, &rules, &budget())
                        .answer
                        .decided()
                };
                cases.iter().map(search).collect()
            }
            Behaviour::Alone(answer) => cases.iter().map(answer).collect(),
            Behaviour::Sequence(answers) => answers(cases),
        }
    }
}

fn budget() -> Budget {
    Budget::unlimited().with_work_limit(WORK_LIMIT)
}

fn right_answer(case: &Case) -> Option<bool> {
    Engine::Auto.solve(case, &budget()).decided()
}
