//! Rulings that do not end where the SAT solver reaches its limit.

use mazeproof_solver::problem::{Ask, Problem, Solution, Value, solve};

use super::certificates::{PlainQuestion, Settled};
use super::limits::limits;
use super::ruling::{Abstention, Ruling};
use super::rulings::rule_on;
use super::simple_graph::SimpleGraph;
use super::walks::{self, check_solution};
use crate::interrupt;

const WORK_FOR_EVIDENCE: u64 = 1 << 28;

/// A ruling, and whether it is certified although the SAT solver has reached its limit.
pub(crate) struct Certification {
    pub(crate) ruling: Ruling,
    pub(crate) is_without_sat: bool,
}

/// A ruling for each case. Where the SAT solver reaches its limit, other evidence is sought: least
/// costs, or for an exact length the engine's path or certificate.
pub(crate) fn certify(problems: &[Problem]) -> Vec<Ruling> {
    certify_apart(problems).into_iter().map(|certification| certification.ruling).collect()
}

/// The same, for those who count the two kinds of evidence apart.
pub(crate) fn certify_apart(problems: &[Problem]) -> Vec<Certification> {
    let settle = |(problem, first): (&Problem, Ruling)| {
        if !matches!(first, Ruling::Unknown(Abstention::Sat(_))) || interrupt::requested() {
            return Certification { ruling: first, is_without_sat: false };
        }
        let ruling = match problem.statement().rules().ask {
            Ask::Exactly(_) => by_the_engine(problem).unwrap_or(first),
            _ => walks::rule_on(problem, &limits()),
        };
        Certification { is_without_sat: ruling.is_certified(), ruling }
    };
    problems.iter().zip(rule_on(problems, &limits())).map(settle).collect()
}

fn by_the_engine(problem: &Problem) -> Option<Ruling> {
    let budget = interrupt::budget().with_work_limit(WORK_FOR_EVIDENCE);
    if let Some(question) = PlainQuestion::of(problem) {
        return Some(Ruling::of(question.settle(&budget).ok()?.map(|settled| match settled {
            Settled::Yes(solution) => solution,
            Settled::No(..) => Solution::from(Value::No),
        })));
    }
    // With other moves than the four, the engine gives no reasons.
    let solution = solve(problem.statement().rules(), problem, &budget).ok()?;
    if solution.value == Value::No {
        SimpleGraph::new(problem).ok()?.sealed_region()?;
    }
    check_solution(problem, &solution).ok().map(|()| Ruling::Certified(solution))
}
