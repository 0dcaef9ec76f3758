//! Runs the stages of a heuristic's audit: the proofs, the hunt for a counterexample, and its worth.

use mazeproof_fuzz_gen::{Generator, every_problem, shrink};
use mazeproof_solver::Budget;
use mazeproof_solver::problem::{Draft, End, Format, Kind, Legality, Place, Problem, Promise};
use serde::Serialize;

use super::proof::Formula;
use super::relaxation::{Relaxation, Suspect};
use super::trial::{Fall, NoEstimate, Overestimate, Trial};
use crate::rule_lang::{Expression, Names, Variable};

/// Generated mazes have sides up to each of these in turn.
const SIDES: [usize; 4] = [5, 10, 20, 40];
const MAZES_OF_A_SIDE: u64 = 30;

const SMALLEST_CASES: usize = 3000;
const SMALLEST_CELLS: usize = 12;

/// Cells of all the candidates of one shrinking together.
const EFFORT_TO_SHRINK: usize = 1_000_000;

/// Why an estimate is never above the true cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// It is at most 0 on a door, and no move lowers it by more than that move costs.
    Consistency,
    /// No walk for less can outrun the fastest move.
    Speed,
    /// It was held against the least costs on every cell of every size, without walls.
    OpenGrids,
}

/// Whether an estimate is ever above the true cost.
pub enum Admissibility {
    /// It is proved not to be.
    Sound(Ground),
    /// It was not seen to be.
    NoCounterexample {
        /// The cases that it was tried on.
        cases: u64,
        /// It is proved for all mazes of up to so many cells.
        proved_cells: usize,
    },
    /// It is.
    Unsound(Box<Overestimate>),
    /// It has no value.
    Error(Box<NoEstimate>),
}

/// Whether a move ever lowers an estimate by more than it costs.
pub enum Consistency {
    /// None does, and it is at most 0 on a door.
    Proved,
    /// This one does.
    Refuted(Box<Fall>),
    /// None was seen to.
    Unknown,
}

/// The states that are taken from the queue, on generated cases.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Savings {
    /// How many there are.
    pub cases: u64,
    /// By Dijkstra's algorithm.
    pub states: u64,
    /// By A* with the estimate.
    pub states_with_it: u64,
}

/// All that is found of one heuristic.
#[expect(missing_docs, reason = "the types say it")]
pub struct AuditedHeuristic {
    pub verdict: Admissibility,
    pub consistency: Consistency,
    /// Only for one that stands.
    pub savings: Option<Savings>,
}

/// What a heuristic for `format` may name.
pub fn names(format: &Format, is_one_based: bool) -> Names {
    use Variable::*;
    let (rules, has_layers) = (format.rules(), format.bounds().has_layers());
    let has_doors = ![End::Outside, End::Absent].contains(&rules.door);
    let groups = [
        (true, &[Rows, Cols, Row, Col][..]),
        (has_doors, &[Manhattan, DoorRow, DoorCol]),
        (rules.start.is_single(), &[StartRow, StartCol]),
        (has_layers, &[Layer]),
        (has_layers && has_doors, &[DoorLayer]),
    ];
    let variables =
        groups.into_iter().filter(|&(is_known, _)| is_known).flat_map(|(_, it)| it.to_vec());
    Names::with_only(variables.collect(), is_one_based)
}

/// Audits `estimate` on the cases of the generator's format. After an interruption only a
/// counterexample means anything.
pub fn audit(estimate: &Expression, generator: &Generator, budget: Budget) -> AuditedHeuristic {
    let (format, mut suspects) = (generator.format(), Vec::new());
    let relaxation = Relaxation::of(format);
    let mut formula = Formula::new(&relaxation, estimate, budget);
    let has_a_value = formula.rules_out(formula.fails, &mut suspects);
    let inconsistencies = formula.inconsistencies.clone();
    let is_consistent =
        has_a_value && inconsistencies.into_iter().all(|it| formula.rules_out(it, &mut suspects));
    let mut ground = is_consistent.then_some(Ground::Consistency).or_else(|| {
        (has_a_value && formula.rules_out(formula.is_above_the_bound, &mut suspects))
            .then_some(Ground::Speed)
    });
    let mut proved_cells = usize::MAX;
    if ground.is_none() {
        let survey = relaxation.survey(estimate);
        (proved_cells, suspects) = (survey.proved_cells, [survey.suspects, suspects].concat());
        ground = (proved_cells == usize::MAX).then_some(Ground::OpenGrids);
    }
    let rungs = generator.clone().ladder(SIDES.into_iter());
    let generated: Vec<Problem> = rungs
        .flat_map(|rung| (0..MAZES_OF_A_SIDE).filter_map(move |it| rung.maze(it).pop()))
        .collect();
    let smallest = every_problem(format, SMALLEST_CELLS).flatten().take(SMALLEST_CASES);
    let (near, far): (Vec<_>, Vec<_>) =
        suspects.into_iter().partition(|it| it.shape.cell_count() <= SIDES[3].pow(2));
    let around =
        |suspects: Vec<Suspect>| suspects.into_iter().flat_map(|it| cases_around(it, format));
    let cases = around(near).chain(smallest).chain(generated.iter().cloned()).chain(around(far));

    let hunt = Hunt { estimate, format, budget };
    let (mut tried, mut fall, mut verdict) = (0, None, ground.map(Admissibility::Sound));
    for problem in cases.take_while(|_| !is_consistent && !budget.is_interrupted()) {
        let Some(trial) = Trial::new(&problem, estimate, budget) else { continue };
        tried += 1;
        fall = fall.or_else(|| hunt.smallest(&trial, |it| it.fall(), &problem));
        verdict = verdict
            .or_else(|| {
                hunt.smallest(&trial, |it| it.no_estimate(), &problem).map(Admissibility::Error)
            })
            .or_else(|| {
                hunt.smallest(&trial, |it| it.overestimate(), &problem).map(Admissibility::Unsound)
            });
        if verdict
            .as_ref()
            .is_some_and(|it| fall.is_some() || !matches!(it, Admissibility::Sound(_)))
        {
            break;
        }
    }
    let verdict = verdict.unwrap_or(Admissibility::NoCounterexample { cases: tried, proved_cells });
    let stands =
        matches!(verdict, Admissibility::Sound(_) | Admissibility::NoCounterexample { .. });
    let consistency = if is_consistent {
        Consistency::Proved
    } else {
        fall.map_or(Consistency::Unknown, Consistency::Refuted)
    };
    AuditedHeuristic { verdict, consistency, savings: stands.then(|| hunt.savings(&generated)) }
}

struct Hunt<'a> {
    estimate: &'a Expression,
    format: &'a Format,
    budget: Budget,
}

impl Hunt<'_> {
    /// What `look` finds in `trial`, in the smallest legal case that is found to show it too.
    fn smallest<T>(
        &self,
        trial: &Trial<'_>,
        look: fn(&Trial<'_>) -> Option<T>,
        problem: &Problem,
    ) -> Option<Box<T>> {
        let (mut found, attempts) =
            (look(trial)?, (EFFORT_TO_SHRINK / problem.cells().len()).clamp(4, 2000));
        shrink(
            vec![problem.clone()],
            &|it| self.format.violation(it).is_none(),
            attempts,
            |cases| {
                let trial = cases.first().and_then(|it| Trial::new(it, self.estimate, self.budget));
                trial.and_then(|trial| look(&trial)).map(|smaller| found = smaller).is_some()
            },
        );
        Some(Box::new(found))
    }

    fn savings(&self, cases: &[Problem]) -> Savings {
        let taken = cases
            .iter()
            .filter_map(|it| Trial::new(it, self.estimate, self.budget)?.states_taken());
        taken.fold(Savings::default(), |sum, [without, with]| Savings {
            cases: sum.cases + 1,
            states: sum.states + without,
            states_with_it: sum.states_with_it + with,
        })
    }
}

/// Legal cases of open floor with the suspect's door. They begin at its start, on its cell, or a move
/// before that, and may have a pair of portals from its cell to the door.
fn cases_around(
    Suspect { shape, places: [at, start, door] }: Suspect,
    format: &Format,
) -> impl Iterator<Item = Problem> {
    let rules = format.rules();
    let near =
        move |place| rules.moves.iter().filter_map(move |step| shape.shifted(place, step.offset));
    let portal = rules.symbols(Kind::OptionalPortal).chain(rules.symbols(Kind::Portal)).next();
    let ways_in = [at].into_iter().chain(near(at)).filter(move |_| portal.is_some());
    let pairs = ways_in.flat_map(move |from| near(door).map(move |to| Some([from, to])));
    let case = move |start: Place, pair: Option<[Place; 2]>| {
        let mut draft = Draft::new(format, shape);
        let floors = rules.tiles.iter().filter(|tile| tile.kind == Kind::Floor);
        let (floor, has_a_fence) = (
            floors.min_by_key(|tile| tile.cost)?.symbol,
            format.promises().contains(&Promise::WalledBorder),
        );
        let symbol = |place| {
            rules.wall().filter(|_| has_a_fence && shape.is_on_border(place)).unwrap_or(floor)
        };
        (draft.cells, draft.start, draft.door) =
            (shape.places().map(symbol).collect(), start, door);
        draft.numbers = format.bounds().highest_numbers(shape);
        let ends = rules
            .ends()
            .into_iter()
            .zip([start, door])
            .filter(|((end, ..), _)| matches!(end, End::Symbols { .. }));
        let ends =
            ends.filter_map(|((_, kind, _), place)| Some((place, rules.symbols(kind).next()?)));
        for (place, symbol) in
            pair.into_iter().flatten().zip(portal.into_iter().cycle()).chain(ends)
        {
            draft.cells[shape.index(place)] = symbol;
        }
        Problem::new(format, draft).ok().filter(|problem| format.violation(problem).is_none())
    };
    let starts = move || [at, start].into_iter().chain(near(at).take(2));
    let plain = starts().filter_map(move |start| case(start, None)).take(2);
    plain.chain(
        pairs.flat_map(move |pair| starts().filter_map(move |start| case(start, pair))).take(2),
    )
}
