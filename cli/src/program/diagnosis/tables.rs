//! Holds the program's own distances, marks and queue against the true distance of each cell. Which
//! numbers of a store are a row, a column and a distance is learnt from many cases.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use mazeproof_judge::instrument::{EditKind, Sighting};
use mazeproof_problem::{Ask, Place, Problem, Value, interrupt};
use mazeproof_solver::problem::{solve, solve_value};

use super::survey::{Observed, Survey};
use crate::program::covering::Setting;
use crate::program::judging::Start;

/// Of each kind, failing and passing.
const CASES: usize = 10;
const MAX_CELLS: usize = 400;

/// A reading of a line must hold on so many cases. Its cells must also fit on this share of those that
/// run the line. Distances do not fit by chance, and a wrong program may seldom have them right.
const FEWEST_CASES: usize = 4;
const LEAST_SHARE: f64 = 0.6;

/// Where the program's search first parts from the truth, in the case that was reported.
pub(crate) struct Misstep {
    /// A sentence without its full stop.
    pub(crate) what: String,
    /// A best route, if it leads through `cell`.
    pub(crate) route: Vec<Place>,
    pub(crate) cell: Place,
    /// Nothing if no line has looked at the cell.
    pub(super) line: Option<usize>,
}

struct Watched<'a> {
    problem: &'a Problem,
    /// By cell. It is negative where no walk ends.
    distances: Vec<i64>,
    sightings: Vec<Sighting>,
}

/// How a line's numbers are read.
#[derive(Clone, Copy)]
struct Reading {
    /// The places of the row and the column, and the number of the first of each.
    cell: [usize; 2],
    base: i64,
    /// The place of the distance, and by how much the program's count exceeds ours.
    distance: Option<(usize, i64)>,
}

/// A line and its count of numbers.
type Site = (usize, usize);

impl Reading {
    fn place(self, numbers: &[i64], problem: &Problem) -> Option<Place> {
        let [row, col] =
            self.cell.map(|it| usize::try_from(numbers.get(it)?.checked_sub(self.base)?).ok());
        Some(Place::new(0, row?, col?)).filter(|&it| problem.shape().contains(it))
    }
}

impl<'a> Watched<'a> {
    /// Nothing unless the case is one small layer with a least cost for each cell.
    fn new(survey: &Survey, case: &'a Observed) -> Result<Option<Self>> {
        let [problem] = case.sample.problems() else { return Ok(None) };
        let mut rules = problem.format().rules().clone();
        let has_costs = rules.ask.is_about_walks();
        rules.ask = Ask::Distances { unreachable: -1, wall: -1 };
        let is_fit = has_costs && problem.shape().layers == 1 && problem.cells().len() <= MAX_CELLS;
        let Some(Ok(Value::Table(distances))) =
            is_fit.then(|| solve_value(&rules, problem, &interrupt::budget()))
        else {
            return Ok(None);
        };
        let patch = &survey.numbers(|kind| kind == EditKind::Watch);
        // Logging takes more fuel, but an endless loop shows its habits at once.
        let fuel = case.fuel() * if case.printed.is_some() { 10 } else { 2 };
        let setting = Setting { patch, due: 0, fuel };
        let sightings = survey.copy.cover(Start::Warm, setting, &case.sample.input)?.1.sightings;
        Ok(Some(Self { problem, distances, sightings }))
    }

    fn distance(&self, place: Place) -> Option<i64> {
        Some(self.distances[self.problem.shape().index(place)]).filter(|&it| it >= 0)
    }

    fn stores(&self, site: Site) -> impl Iterator<Item = &[i64]> {
        let stores = self
            .sightings
            .iter()
            .filter(move |it| !it.is_a_test && (it.line, it.numbers.len()) == site);
        stores.map(|it| &it.numbers[..])
    }

    /// Whether the line's cells are those of a search: one next to a start first, and only such as can
    /// be reached, each with its true distance in the end. Nothing if it has too few to tell.
    fn bears_out(&self, site: Site, reading: Reading) -> Option<bool> {
        self.stores(site).nth(1)?;
        let (shape, moves) = (self.problem.shape(), &self.problem.format().rules().moves);
        let mut least: BTreeMap<Place, i64> = BTreeMap::new();
        for numbers in self.stores(site) {
            let Some(place) =
                reading.place(numbers, self.problem).filter(|&it| self.distance(it).is_some())
            else {
                return Some(false);
            };
            let is_near = |&start: &Place| {
                start == place
                    || moves.iter().any(|it| shape.shifted(start, it.offset) == Some(place))
            };
            if least.is_empty() && !self.problem.starts().iter().any(is_near) {
                return Some(false);
            }
            let value =
                reading.distance.map_or(0, |(at, excess)| numbers[at].saturating_sub(excess));
            least.entry(place).and_modify(|it| *it = value.min(*it)).or_insert(value);
        }
        least.retain(|place, _| !self.problem.starts().contains(place));
        // A mark would pass for a distance where all distances are the same.
        let distances: BTreeSet<_> = least.keys().map(|&place| self.distance(place)).collect();
        let is_true = least.iter().all(|(&place, &value)| self.distance(place) == Some(value));
        if reading.distance.is_none() {
            Some(true)
        } else {
            (distances.len() > 1).then_some(is_true)
        }
    }
}

/// The reading that most cases bear out, if enough do.
fn best(
    cases: &[Watched<'_>],
    site: Site,
    readings: impl Iterator<Item = Reading>,
) -> Option<Reading> {
    let tally = |reading: Reading| {
        let verdicts: Vec<bool> =
            cases.iter().filter_map(|it| it.bears_out(site, reading)).collect();
        let count = verdicts.iter().filter(|&&it| it).count();
        let is_usual =
            reading.distance.is_some() || count as f64 >= LEAST_SHARE * verdicts.len() as f64;
        (count >= FEWEST_CASES && is_usual).then_some((count, reading))
    };
    readings
        .filter_map(tally)
        .min_by_key(|&(count, _)| std::cmp::Reverse(count))
        .map(|(_, reading)| reading)
}

fn learn(cases: &[Watched<'_>], site @ (_, count): Site) -> Option<Reading> {
    let cells = (1..count).flat_map(|second| [[second - 1, second], [second, second - 1]]);
    let marks = cells.flat_map(|cell| [0, 1].map(|base| Reading { cell, base, distance: None }));
    let mark = best(cases, site, marks)?;
    let others = (0..count).filter(|it| !mark.cell.contains(it));
    let distances = others
        .flat_map(|at| [0, 1, -1].map(|excess| Reading { distance: Some((at, excess)), ..mark }));
    best(cases, site, distances).or(Some(mark))
}

/// One cell that the program has reached.
struct Visit {
    /// Among all the sightings.
    time: usize,
    line: usize,
    place: Place,
    /// As the program counts it, and how much more that is than our count.
    distance: Option<(i64, i64)>,
}

pub(super) fn misstep(survey: &Survey) -> Result<Option<Misstep>> {
    let Some(failure) = Watched::new(survey, &survey.failing[0])? else { return Ok(None) };
    let mut cases = vec![failure];
    for case in survey.failing[1..].iter().take(CASES).chain(survey.passing.iter().take(CASES)) {
        cases.extend(Watched::new(survey, case)?);
    }
    let stores = cases.iter().flat_map(|it| &it.sightings).filter(|it| !it.is_a_test);
    let sites: BTreeSet<Site> = stores.map(|it| (it.line, it.numbers.len())).collect();
    let readings: BTreeMap<Site, Reading> =
        sites.into_iter().filter_map(|site| Some((site, learn(&cases, site)?))).collect();
    let said = survey.failing[0]
        .printed
        .as_deref()
        .and_then(|it| survey.failing[0].sample.marks(it).said.pop()?);
    Ok(first_misstep(&cases[0], &readings, said == Some(Value::No)))
}

fn first_misstep(
    case: &Watched<'_>,
    readings: &BTreeMap<Site, Reading>,
    says_no: bool,
) -> Option<Misstep> {
    let (problem, any) = (case.problem, readings.values().next()?);
    let visit = |(time, it): (usize, &Sighting)| {
        let reading = readings.get(&(it.line, it.numbers.len())).filter(|_| !it.is_a_test)?;
        let distance = reading.distance.map(|(at, excess)| (it.numbers[at], excess));
        Some(Visit { time, line: it.line, place: reading.place(&it.numbers, problem)?, distance })
    };
    let visits: Vec<Visit> = case.sightings.iter().enumerate().filter_map(visit).collect();
    let tested = Reading { cell: if any.cell[0] < any.cell[1] { [0, 1] } else { [1, 0] }, ..*any };
    let last_test = |place: Place, since: usize| {
        let is_of_it =
            |it: &&Sighting| it.is_a_test && tested.place(&it.numbers, problem) == Some(place);
        case.sightings[since..].iter().rfind(is_of_it).map(|it| it.line)
    };
    let name = |place: Place| place.cell().to_string();
    for &Visit { line, place: cell, distance, .. } in
        visits.iter().filter(|it| !problem.starts().contains(&it.place))
    {
        let what = match (case.distance(cell), distance) {
            (None, _) => {
                format!("cell {} is reached on line {line}, but no walk leads there", name(cell))
            }
            (Some(least), Some((own, excess))) if own < least + excess => {
                format!(
                    "cell {} gets distance {own} on line {line}, but no less than {} is possible",
                    name(cell),
                    least + excess
                )
            }
            _ => continue,
        };
        return Some(Misstep { what, route: Vec::new(), cell, line: Some(line) });
    }
    let route = solve(problem.format().rules(), problem, &interrupt::budget()).ok()?.route;
    let on_the_route = |pair: &[Place]| {
        let (cell, of_it) = (pair[1], || visits.iter().filter(|it| it.place == pair[1]));
        let nearest = of_it()
            .filter_map(|it| Some((it.distance?, it)))
            .min_by_key(|&((own, excess), _)| own - excess);
        let (what, line) = match nearest {
            Some(((own, excess), visit)) => {
                let least = Some(case.distance(cell)? + excess).filter(|&least| least < own)?;
                let what = format!(
                    "cell {} is reached at distance {own}, but {least} is possible",
                    name(cell)
                );
                (what, last_test(cell, visit.time).or(Some(visit.line)))
            }
            // Many programs stop at the sight of the door, and never store it.
            None if of_it().next().is_some()
                || problem.starts().contains(&cell)
                || (problem.doors().contains(&cell) && !says_no) =>
            {
                return None;
            }
            None => {
                let since = visits.iter().find(|it| it.place == pair[0]).map_or(0, |it| it.time);
                let line = last_test(cell, since);
                let fate = line.map_or("is never made".to_owned(), |line| {
                    format!("is refused on line {line}")
                });
                (format!("the move from {} to {} {fate}", name(pair[0]), name(cell)), line)
            }
        };
        Some(Misstep { what, route: route.clone(), cell, line })
    };
    route.windows(2).find_map(on_the_route)
}
