use mazeproof_solver::{Case, Engine, QuestionKind};

use super::{Behaviour, Fault, budget};

pub(super) const FAULT: Fault = Fault {
    name: "no-gaps",
    about: "assumes that the feasible lengths have no gaps",
    question: QuestionKind::Exactly,
    behaviour: Behaviour::Alone(answer),
};

fn answer(case: &Case) -> Option<bool> {
    let (steps, lengths) = (case.question.steps()?, Engine::Auto.lengths(&case.maze, &budget())?);
    let between =
        |(&shortest, &longest)| (shortest..=longest).contains(&steps) && steps % 2 == shortest % 2;
    Some(lengths.first().zip(lengths.last()).is_some_and(between))
}
