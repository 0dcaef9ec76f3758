//! Has a reference answer the cases of a climb towards its greatest answers.

use std::time::Duration;

use mazeproof_hard_cases::{Work, greatest_answers};
use mazeproof_problem::{Ask, Format, Problem, interrupt};

use super::covering::{printed, run_for};
use super::judging::Start;
use super::reference::{Reference, TIME_FOR_A_SAMPLE};
use super::work::{COST_OF_A_RUN, MAX_UNDERESTIMATE, WorkBudget};

pub(crate) const WORK_TO_CLIMB: Duration = Duration::from_secs(6);

/// Queries may make the input of a small grid long.
const COST_OF_A_BYTE: Duration = Duration::from_nanos(100);

const WORDS_FOR_YES: [&str; 3] = ["yes", "true", "possible"];

impl Reference {
    /// See [`greatest_answers`]. Nothing unless the rule is the reference's own.
    pub(crate) fn greatest_answers(
        &self,
        format: &Format,
        seed: u64,
        work: Duration,
    ) -> Vec<Vec<Problem>> {
        if format.rules().ask != Ask::Reference {
            return Vec::new();
        }
        let (budget, program) = (WorkBudget::new(work), self.program.for_experiments());
        let answer = |problem: &Problem| {
            let input = format.write(std::slice::from_ref(problem));
            let run = run_for(&program, Start::Warm, &input, TIME_FOR_A_SAMPLE).ok()?;
            let work = Work::of_a_quick_one(problem).time(program.limits().slowdown);
            // It may be a brute force, so its real time counts in full.
            budget
                .spend(work.max(COST_OF_A_BYTE * input.len() as u32), MAX_UNDERESTIMATE * run.cpu);
            printed(&run).as_deref().map(height)
        };
        let goes_on = || {
            budget.spend(COST_OF_A_RUN, Duration::ZERO);
            !budget.is_spent() && !interrupt::requested()
        };
        greatest_answers(format, seed, answer, goes_on)
    }
}

/// The greatest number in `output`. A negative one mostly means no. A yes ranks above that and above the
/// number of the case, since a large grid at random seldom has a way.
fn height(output: &str) -> u64 {
    let numbers = output.split(|it: char| !it.is_ascii_digit() && it != '-');
    let is_yes = |word: &str| WORDS_FOR_YES.iter().any(|it| word.eq_ignore_ascii_case(it));
    let yes = 2 * u64::from(output.split_whitespace().any(is_yes));
    numbers.filter_map(|it| it.parse().ok()).fold(yes, u64::max)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_no_is_lowest() {
        let outputs = ["-1\n", "Case #1: impossible\n", "Case #1: YES\n", "3 17 4\n"];
        assert_eq!(outputs.map(super::height), [0, 1, 2, 17]);
    }
}
