//! Keeps the files that test answers quick for every right program. Only an exact length needs
//! this: there, the slowest right program backtracks with no pruning, in the worst order of moves.

use std::time::Duration;

use mazeproof_solver::problem::Problem;

use crate::slow_cases::worst_nodes;

/// What a file may cost that program, at a time limit of a second or more. Python visits half a
/// million to a million nodes in a second, and is allowed five. One late path must still fit.
const NODES_OF_A_FILE: u64 = 2_200_000;

/// An ordinary case may take this share of a file.
const CASES_OF_A_FILE: u64 = 9;

/// A path through most of a maze is worth a whole file. Measuring such cases ends after this many.
const LONG_PATHS_TRIED: usize = 24;
const LONG_PATHS: usize = 5;

pub(super) struct Fairness {
    pub(super) nodes_of_a_file: u64,
    tries_left: usize,
    long_paths_left: usize,
}

impl Fairness {
    pub(super) fn new(time_limit: Duration) -> Self {
        let nodes_of_a_file = (NODES_OF_A_FILE as f64 * time_limit.as_secs_f64().min(1.0)) as u64;
        Self { nodes_of_a_file, tries_left: LONG_PATHS_TRIED, long_paths_left: LONG_PATHS }
    }

    pub(super) fn is_light(&self, problem: &Problem) -> bool {
        worst_nodes(problem, self.nodes_of_a_file / CASES_OF_A_FILE).is_some()
    }

    /// Nothing if the case does not even fit in a file of its own.
    pub(super) fn cost(&self, problem: &Problem) -> Option<u64> {
        worst_nodes(problem, self.nodes_of_a_file)
    }

    /// The cost of a case that may be picked. `yes` is its answer.
    pub(super) fn admit(&mut self, problem: &Problem, yes: bool) -> Option<u64> {
        worst_nodes(problem, self.nodes_of_a_file / CASES_OF_A_FILE).or_else(|| {
            let case = problem.to_case().filter(|_| yes && self.long_paths_left > 0)?;
            if 4 * case.question.steps()? < 3 * case.maze.cell_count() {
                return None;
            }
            self.tries_left = self.tries_left.checked_sub(1)?;
            self.cost(problem).inspect(|_| self.long_paths_left -= 1)
        })
    }

    /// Files of about equal size and of at most `most` cases, in the order of the cases.
    pub(super) fn pack(&self, cases: Vec<(Problem, u64)>, most: usize) -> Vec<Vec<Problem>> {
        let size = cases.len().div_ceil(cases.len().div_ceil(most).max(1));
        let mut files: Vec<(Vec<Problem>, u64)> = Vec::new();
        for (problem, cost) in cases {
            let has_room = |(file, nodes): &&mut (Vec<Problem>, u64)| {
                file.len() < size && *nodes + cost <= self.nodes_of_a_file
            };
            match files.iter_mut().find(has_room) {
                Some((file, nodes)) => {
                    file.push(problem);
                    *nodes += cost;
                }
                None => files.push((vec![problem], cost)),
            }
        }
        files.into_iter().map(|(file, _)| file).collect()
    }
}
