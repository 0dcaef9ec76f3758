//! Who is checked against the oracle.

use std::vec::IntoIter;

use mazeproof_fuzz_gen::Fault;
use mazeproof_problem::{
    Answer, Ask, Budget, Case, Format, Maze, Place, Problem, Question, Solution, Steps, Value,
    interrupt,
};
use mazeproof_solver::Engine;
use mazeproof_solver::engines::Stage;
use mazeproof_solver::problem::{solve, solve_value};

/// Work limits are counts, not times, so a run gives the same figures on any machine.
const WORK_TO_DECIDE: u64 = 400_000_000;
const WORK_FOR_AN_OPINION: u64 = 2_000_000;
const WORK_FOR_A_STAGE: u64 = 200_000;

/// Every engine must decide mazes up to this size. Past it only `auto` must.
const CELLS_FOR_EVERY_ENGINE: usize = 49;

#[derive(Clone, Copy)]
pub enum Subject {
    Engine(Engine),
    Stage(Stage),
    /// Each format has its own fault of this name.
    Fault(&'static str),
}

/// What a subject said of one case.
pub(super) enum Claim {
    /// An engine's answer, whose route must bear it out.
    Shows(Solution),
    /// An answer that has no route.
    Says(Value),
    /// It was not asked, or it may give up on such a case.
    Abstains,
    /// It should have decided.
    GaveUp,
}

impl Claim {
    pub(super) fn value(&self) -> Option<&Value> {
        match self {
            Self::Shows(Solution { value, .. }) | Self::Says(value) => Some(value),
            Self::Abstains | Self::GaveUp => None,
        }
    }

    fn of(answer: Answer, must_decide: bool) -> Self {
        match answer {
            Answer::Yes(path) => {
                Self::Shows(Solution::new(Value::Yes, path.into_iter().map(Place::from).collect()))
            }
            Answer::No => Self::Shows(Value::No.into()),
            Answer::Unknown if must_decide => Self::GaveUp,
            Answer::Unknown => Self::Abstains,
        }
    }
}

impl Subject {
    /// Every engine, then every stage of `auto`.
    pub fn all() -> Vec<Self> {
        let stages = Stage::ALL.iter().copied().map(Self::Stage);
        Engine::ALL.iter().copied().map(Self::Engine).chain(stages).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Engine(engine) => engine.name(),
            Self::Stage(stage) => stage.name(),
            Self::Fault(name) => name,
        }
    }
}

pub(super) fn fault_named(name: &str, format: &Format) -> Option<Fault> {
    Fault::of(format).into_iter().find(|fault| fault.is_called(name))
}

/// The subjects of one run.
pub struct Panel(pub Vec<Subject>);

impl Panel {
    /// Whether it is a planted fault, whose answer may depend on the cases before it.
    pub(super) fn is_a_fault(&self) -> bool {
        matches!(self.0[..], [Subject::Fault(_)])
    }

    /// For each subject, what it says of each case of one file.
    /// Stages get the cases that the reductions settle only if one is asked for alone, or to be `thorough`.
    pub(super) fn claims(&self, problems: &[Problem], thorough: bool) -> Vec<Vec<Claim>> {
        let plain: Vec<Option<Case>> = problems.iter().map(Problem::to_case).collect();
        let stage_of = |subject: &Subject| match *subject {
            Subject::Stage(stage) => Some(stage),
            _ => None,
        };
        let stages: Vec<Stage> = self.0.iter().filter_map(stage_of).collect();
        let groups = Group::all(problems, &plain);
        let of_a_group = |group| of_stages(&stages, group, thorough || self.0.len() == 1);
        let mut by_stage: Vec<_> = groups.iter().flat_map(of_a_group).map(Vec::into_iter).collect();
        let of_next_stage = |answers: &mut IntoIter<Answer>| {
            answers.next().map_or(Claim::Abstains, |answer| Claim::of(answer, false))
        };
        let of_subject = |&subject: &Subject| match subject {
            Subject::Engine(engine) => {
                let leads = self.0.len() == 1 || engine == Engine::Auto;
                groups.iter().flat_map(|group| of_engine(engine, leads, group)).collect()
            }
            Subject::Stage(_) => by_stage.iter_mut().map(of_next_stage).collect(),
            Subject::Fault(name) => {
                let fault = problems.first().and_then(|first| fault_named(name, first.format()));
                let values = fault
                    .map_or_else(|| vec![None; problems.len()], |fault| fault.values(0, problems));
                values.into_iter().map(|value| value.map_or(Claim::GaveUp, Claim::Says)).collect()
            }
        };
        self.0.iter().map(of_subject).collect()
    }
}

fn budget(work: u64) -> Budget {
    interrupt::budget().with_work_limit(work)
}

/// Cases in a row that are asked together.
enum Group<'a> {
    Exact(&'a Maze, Vec<Steps>),
    /// Any other question about plain walls.
    Plain(&'a Case),
    General(&'a Problem),
}

impl<'a> Group<'a> {
    fn all(problems: &'a [Problem], plain: &'a [Option<Case>]) -> Vec<Self> {
        let mut groups = Vec::new();
        for (problem, case) in problems.iter().zip(plain) {
            match (case, groups.last_mut()) {
                (Some(Case { maze, question: Question::Exactly(steps) }), last) => match last {
                    Some(Self::Exact(same, lengths)) if *same == maze => lengths.push(*steps),
                    _ => groups.push(Self::Exact(maze, vec![*steps])),
                },
                (Some(case), _) => groups.push(Self::Plain(case)),
                (None, _) => groups.push(Self::General(problem)),
            }
        }
        groups
    }
}

fn of_engine(engine: Engine, leads: bool, group: &Group<'_>) -> Vec<Claim> {
    match group {
        Group::Exact(maze, lengths) => {
            let must_decide = leads || maze.cell_count() <= CELLS_FOR_EVERY_ENGINE;
            let work = if must_decide { WORK_TO_DECIDE } else { WORK_FOR_AN_OPINION };
            let answers = engine.solve_each(maze, lengths, &budget(work));
            answers.into_iter().map(|answer| Claim::of(answer, must_decide)).collect()
        }
        // All engines share one search for every question but an exact length.
        _ if !leads => vec![Claim::Abstains],
        Group::Plain(case) => vec![Claim::of(engine.solve(case, &budget(WORK_TO_DECIDE)), true)],
        Group::General(problem) => vec![of_the_general_engine(problem)],
    }
}

/// Without a route the engine takes short cuts. If those change its answer, that one is the claim.
fn of_the_general_engine(problem: &Problem) -> Claim {
    let (rules, budget) = (problem.format().rules(), budget(WORK_TO_DECIDE));
    let Ok(solution) = solve(rules, problem, &budget) else { return Claim::GaveUp };
    let has_short_cuts = matches!(rules.ask, Ask::Least | Ask::Reachable);
    match has_short_cuts.then(|| solve_value(rules, problem, &budget)) {
        Some(Ok(value)) if value != solution.value => Claim::Says(value),
        Some(Err(_)) => Claim::GaveUp,
        _ => Claim::Shows(solution),
    }
}

/// For each case of `group`, the answers of `stages`. Only exact lengths get any.
fn of_stages(stages: &[Stage], group: &Group<'_>, is_thorough: bool) -> Vec<Vec<Answer>> {
    match group {
        Group::Exact(_, lengths) if stages.is_empty() => vec![Vec::new(); lengths.len()],
        Group::Exact(maze, lengths) => {
            Stage::own_answers(stages, (maze, lengths), is_thorough, &budget(WORK_FOR_A_STAGE))
        }
        Group::Plain(_) | Group::General(_) => vec![Vec::new()],
    }
}
