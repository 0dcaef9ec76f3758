//! The one list of the automatic engine's stages. It runs them in rounds, and each can also run
//! alone, so that small mazes test it too.

use std::ops::RangeInclusive;

use super::StageResult;
use super::effort::{self, Effort};
use super::grid::Grid;
use super::local::add_detours;
use super::long_paths::LongPaths;
use super::reason::Reason;
use super::reduce::{Core, Reduced, reduce};
use super::steps::{self, Credit, Step};
use crate::{Answer, Budget, Exhausted, Maze, Meter, Metered, Steps};

/// One step of [`Engine::Auto`](super::Engine::Auto), with the steps that it builds on.
#[derive(Clone, Copy)]
pub struct Stage {
    name: &'static str,
    method: Method,
}

#[derive(Clone, Copy)]
enum Method {
    /// Runs once, outside the rounds.
    OnMaze(fn(&Maze, Steps, &mut Meter) -> StageResult),
    /// Works on what the reductions leave open, in the rounds of these efforts.
    InRounds { step: Step, efforts: &'static RangeInclusive<usize>, can_say_no: bool },
}

const fn finds(step: Step, efforts: &'static RangeInclusive<usize>) -> Method {
    Method::InRounds { step, efforts, can_say_no: false }
}

const fn decides(step: Step, efforts: &'static RangeInclusive<usize>) -> Method {
    Method::InRounds { step, efforts, can_say_no: true }
}

impl Stage {
    /// Every stage that is not an [`Engine`](super::Engine) of its own, in the order of a round.
    pub const ALL: &[Self] = &[
        Self { name: "reductions", method: Method::OnMaze(reductions) },
        Self { name: "detours", method: Method::OnMaze(add_detours) },
        Self { name: "face-flips", method: finds(steps::face_flips, &effort::EVERY_ROUND) },
        Self { name: "block-sums", method: decides(steps::block_sums, &effort::EVERY_ROUND) },
        Self { name: "price-bound", method: decides(steps::price_bound, &effort::EVERY_ROUND) },
        Self { name: "windows", method: finds(steps::windows, &effort::EVERY_ROUND) },
        Self { name: "priced-sweep", method: decides(steps::priced_sweep, &effort::BEFORE_CUTS) },
        Self { name: "tolled-sweep", method: decides(steps::sweep_with_cuts, &effort::WITH_CUTS) },
        Self { name: "dives", method: finds(steps::dives, &effort::WITH_DIVES) },
        Self { name: "branching", method: decides(steps::branching, &effort::WITH_BRANCHING) },
    ];

    /// What reports call the stage.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Looks for a path of exactly `steps` moves. A stage may say unknown at any budget.
    pub fn solve(self, maze: &Maze, steps: Steps, budget: &Budget) -> Answer {
        self.run(maze, steps, &mut budget.meter()).map_or(Answer::Unknown, Credit::answer)
    }

    /// For each of `lengths`, [`Self::solve`] for each of `stages`, but unknown unless that very stage
    /// decides. Each has the whole `budget`, and begins with a shortest route. They share the reductions
    /// and the prices, as do lengths that leave the same core. Small mazes seldom get past the
    /// reductions, so if it `is_thorough`, a stage that can say no also tries the cases that they
    /// settle. It then gets more effort too.
    pub fn own_answers(
        stages: &[Self],
        (maze, lengths): (&Maze, &[Steps]),
        is_thorough: bool,
        budget: &Budget,
    ) -> Vec<Vec<Answer>> {
        let effort = if is_thorough { Effort::alone(maze) } else { Effort::briefly_alone(maze) };
        let answers = |case: &Opening, mut paths: Option<&mut LongPaths<'_>>| {
            paths.iter_mut().for_each(|paths| paths.begin_again(case.steps));
            let own_answer = |stage: &Self| {
                stage.own_answer((maze, case), paths.as_deref_mut(), &effort, &mut budget.meter())
            };
            stages.iter().map(own_answer).collect()
        };
        let mut places: Vec<usize> = (0..lengths.len()).collect();
        places.sort_by_key(|&place| lengths[place]);
        let opened = |place: usize| (place, Opening::of(maze, lengths[place], is_thorough, budget));
        let (mut cases, mut all) =
            (places.into_iter().map(opened).peekable(), vec![Vec::new(); lengths.len()]);
        while let Some((place, first)) = cases.next() {
            let new = |core| LongPaths::new(core, first.steps, &mut budget.meter()).ok();
            let mut paths = first.core.as_ref().and_then(new);
            all[place] = answers(&first, paths.as_mut());
            while let Some((place, next)) =
                cases.next_if(|(_, it)| it.grid().is_none() || it.grid() == first.grid())
            {
                all[place] = answers(&next, paths.as_mut().filter(|_| next.core.is_some()));
            }
        }
        all
    }

    fn own_answer(
        self,
        (maze, Opening { steps, reduced, is_open, .. }): (&Maze, &Opening),
        paths: Option<&mut LongPaths<'_>>,
        effort: &Effort,
        meter: &mut Meter,
    ) -> Answer {
        let credit = match (self.method, paths) {
            _ if self.name == Self::ALL[0].name => return reduced.clone(),
            (Method::OnMaze(solve), _) => solve(maze, *steps, meter).map(Credit::Own),
            (Method::InRounds { step, can_say_no, .. }, Some(paths)) if *is_open || can_say_no => {
                paths.route = paths.core.shortest.clone();
                step(paths, effort, meter)
            }
            (Method::InRounds { .. }, _) => return Answer::Unknown,
        };
        // All stages start from the reductions' shortest path, so finding that is no feat of theirs.
        match credit {
            Ok(Credit::Own(Answer::Yes(_))) if matches!(reduced, Answer::Yes(_)) => Answer::Unknown,
            Ok(Credit::Own(answer)) => answer,
            Ok(Credit::Earlier(_)) | Err(Exhausted) => Answer::Unknown,
        }
    }

    /// The reason, if this stage says no to a case that the reductions leave open.
    pub fn reason(self, maze: &Maze, steps: Steps, budget: &Budget) -> Option<Reason> {
        let meter = &mut budget.meter();
        let (Method::InRounds { step, .. }, Reduced::Open(core)) =
            (self.method, reduce(maze, steps, meter).ok()?)
        else {
            return None;
        };
        let mut paths = LongPaths::new(&core, steps, meter).ok()?;
        step(&mut paths, &Effort::alone(maze), meter).ok()?;
        Some(paths.refutation?.reason(&core, |cell| cell))
    }

    /// Its part in the round of this `effort`, if it has one.
    pub(super) fn step_at(self, effort: usize) -> Option<Step> {
        match self.method {
            Method::InRounds { step, efforts, .. } if efforts.contains(&effort) => Some(step),
            _ => None,
        }
    }

    fn run(self, maze: &Maze, steps: Steps, meter: &mut Meter) -> Metered<Credit> {
        match self.method {
            Method::OnMaze(solve) => solve(maze, steps, meter).map(Credit::Own),
            Method::InRounds { step, .. } => match reduce(maze, steps, meter)? {
                Reduced::Found(answer) => Ok(Credit::Earlier(answer)),
                Reduced::Refuted(_) => Ok(Credit::Earlier(Answer::No)),
                Reduced::Open(core) => {
                    step(&mut LongPaths::new(&core, steps, meter)?, &Effort::alone(maze), meter)
                }
            },
        }
    }
}

/// What the reductions make of one length, and the core that the other stages get for it.
struct Opening {
    steps: Steps,
    reduced: Answer,
    is_open: bool,
    core: Option<Core>,
}

impl Opening {
    fn of(maze: &Maze, steps: Steps, is_thorough: bool, budget: &Budget) -> Self {
        let (core, reduced) = match reduce(maze, steps, &mut budget.meter()) {
            Ok(Reduced::Open(core)) => (Some(core), Answer::Unknown),
            Ok(Reduced::Found(answer)) => (None, answer),
            Ok(Reduced::Refuted(_)) => (None, Answer::No),
            Err(Exhausted) => (None, Answer::Unknown),
        };
        let is_open = core.is_some();
        let core = core.or_else(|| is_thorough.then(|| whole_core(maze, steps, budget))?);
        Self { steps, reduced, is_open, core }
    }

    fn grid(&self) -> Option<&Grid> {
        self.core.as_ref().map(|core| &core.grid)
    }
}

/// The whole maze, provided that `steps` is no less than the distance and has its parity, which every
/// search takes for granted.
fn whole_core(maze: &Maze, steps: Steps, budget: &Budget) -> Option<Core> {
    let fits = steps <= maze.cell_count() && steps % 2 == maze.start().manhattan(maze.door()) % 2;
    let core = fits.then(|| Core::whole(maze, &mut budget.meter()))?.ok()??;
    (steps >= core.shortest.length()).then_some(core)
}

fn reductions(maze: &Maze, steps: Steps, meter: &mut Meter) -> StageResult {
    Ok(match reduce(maze, steps, meter)? {
        Reduced::Found(answer) => answer,
        Reduced::Refuted(_) => Answer::No,
        Reduced::Open(_) => Answer::Unknown,
    })
}
