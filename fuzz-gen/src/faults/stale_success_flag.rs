use mazeproof_solver::{Case, QuestionKind};

use super::{Behaviour, Fault, right_answer};

pub(super) const FAULT: Fault = Fault {
    name: "stale-success-flag",
    about: "the success flag of the previous case survives an early rejection",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Sequence(answers),
};

/// The flag is cleared just before the search, which the cell count skips.
fn answers(cases: &[Case]) -> Vec<Option<bool>> {
    let mut flag = Some(false);
    let answer = |case: &Case| {
        if case.question.steps().is_some_and(|steps| steps < case.maze.open_count()) {
            flag = right_answer(case);
        }
        flag
    };
    cases.iter().map(answer).collect()
}
