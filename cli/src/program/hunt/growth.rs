//! Measures how a program's time grows with the size of one kind of maze.

use std::time::Duration;
use std::{fmt, slice};

use anyhow::Result;
use mazeproof_frontend::text::grouped;
use mazeproof_hard_cases::Scalable;

use super::Plan;
use super::trial::Trial;
use crate::program::judging::Judge;

/// From these powers of the number of cells on, time grows faster than a search does, and faster
/// than any repeated search.
pub(super) const SUPERLINEAR: f64 = 1.3;
pub(super) const EXPLOSIVE: f64 = 3.0;

/// A shorter time, or one under a quarter of the program's start, is lost in the noise.
const LEAST_NOISE: Duration = Duration::from_millis(3);

/// The quickest counts. One slow start on a small maze would hide the growth.
const RUNS_OF_A_POINT: usize = 3;

/// On a busy machine the same run takes up to so many times as long.
const JITTER: f64 = 1.5;

/// Only a run that is far longer than the program's start can show an explosion. So a run gets so
/// many starts, within these bounds, whatever the time limit is.
const STARTS_IN_A_RUN: u32 = 40;
const SHORTEST_LIMIT: Duration = Duration::from_secs(1);
const LONGEST_LIMIT: Duration = Duration::from_secs(3);

fn noise_of(start: Duration) -> Duration {
    LEAST_NOISE.max(start / 4)
}

#[derive(Clone, Copy)]
struct Point {
    cells: usize,
    time: Duration,
    is_finished: bool,
}

impl Point {
    /// A long run is not repeated, since its start is a small part of it. Nor is one that is already lost
    /// in the noise of `start`.
    fn measure(judge: Judge<'_>, trial: &Trial, start: Option<Duration>) -> Result<Self> {
        let limit =
            (STARTS_IN_A_RUN * start.unwrap_or_default()).clamp(SHORTEST_LIMIT, LONGEST_LIMIT);
        let mut point = Self { cells: trial.cells(), time: Duration::MAX, is_finished: true };
        for _ in 0..RUNS_OF_A_POINT {
            let run = judge.run(slice::from_ref(&trial.problem), trial.value.as_slice(), limit)?;
            point.time = point.time.min(run.cpu);
            point.is_finished = !run.verdict.is_an_overrun();
            let is_lost = start.is_some_and(|start| point.time < start + noise_of(start));
            if !point.is_finished || point.time > limit / 4 || is_lost {
                break;
            }
        }
        Ok(point)
    }
}

/// Two sizes, without the time that the program takes to start.
pub(super) struct Growth {
    smaller: Point,
    larger: Point,
    /// Whether the true growth is more than these points show.
    is_a_lower_bound: bool,
}

impl Growth {
    /// Tries ever larger mazes, up to `longest_side`. Nothing if none takes long enough to tell.
    pub(super) fn measure(
        judge: Judge<'_>,
        plan: &Plan<'_>,
        scalable: Scalable,
        longest_side: usize,
    ) -> Result<Option<Self>> {
        let smaller = |&side: &usize| (side > 2).then(|| (side * 5 / 7).min(side - 1));
        let sides: Vec<usize> = std::iter::successors(Some(longest_side), smaller).collect();
        let mut points: Vec<Point> = Vec::new();
        for trial in sides.into_iter().rev().filter_map(|side| plan.scale(scalable, side)) {
            if points.last().is_none_or(|last| last.cells < trial.cells()) {
                points.push(Point::measure(judge, &trial, points.first().map(|first| first.time))?);
            }
            if points.last().is_some_and(|last| !last.is_finished) {
                break;
            }
        }
        Ok(Self::among(points))
    }

    /// The steepest pair. Noise only adds time, so a small maze that was timed badly is passed over.
    fn among(mut points: Vec<Point>) -> Option<Self> {
        let start = points.iter().map(|point| point.time).min()?;
        let noise = noise_of(start);
        points.iter_mut().for_each(|point| point.time -= start);
        let pair = |smaller: Point, larger: Point| Self {
            is_a_lower_bound: !larger.is_finished || smaller.time < noise,
            smaller: Point { time: smaller.time.max(noise), ..smaller },
            larger,
        };
        let telling = points.iter().filter(|point| point.time >= 10 * noise);
        let pairs = telling.flat_map(|&larger| {
            let smaller = points.iter().filter(move |point| 5 * point.cells <= 3 * larger.cells);
            smaller.map(move |&smaller| pair(smaller, larger))
        });
        pairs.max_by(|one, other| one.exponent().total_cmp(&other.exponent()))
    }

    /// How many times the cells, and how many times the time.
    fn factors(&self) -> (f64, f64) {
        let Self { smaller, larger, .. } = self;
        (larger.cells as f64 / smaller.cells as f64, larger.time.div_duration_f64(smaller.time))
    }

    /// The power of the number of cells that the time follows at least.
    pub(super) fn exponent(&self) -> f64 {
        let (cells, time) = self.factors();
        (time / JITTER).log(cells)
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((cells, time), over) =
            (self.factors(), if self.is_a_lower_bound { "over " } else { "" });
        let [from, to] = [self.smaller, self.larger].map(|point| grouped(point.cells as u64));
        write!(
            f,
            "{cells:.1} times the cells took {over}{time:.0} times as long ({from} and {to} cells)"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measured(runs: &[(usize, u64)], is_last_finished: bool) -> Option<Growth> {
        let point = |(place, &(cells, milliseconds))| Point {
            cells,
            time: Duration::from_millis(milliseconds),
            is_finished: is_last_finished || place + 1 < runs.len(),
        };
        Growth::among(runs.iter().enumerate().map(point).collect())
    }

    fn growth(runs: &[(usize, u64)], is_last_finished: bool) -> Option<String> {
        measured(runs, is_last_finished).map(|it| it.to_string())
    }

    #[test]
    fn no_one_slow_run_changes_the_kind_of_growth() {
        let linear = [(4, 60), (5000, 110), (10_000, 160), (20_000, 260), (40_000, 460)];
        let square = [(4, 60), (225, 68), (484, 100), (961, 220), (1936, 700), (3969, 2400)];
        let explosion = [(4, 60), (9, 60), (25, 60), (64, 82), (144, 2400)];
        for (runs, is_finished, exponents) in [
            (&linear[..], true, 0.0..SUPERLINEAR),
            (&square[..], false, SUPERLINEAR..EXPLOSIVE),
            (&explosion[..], false, EXPLOSIVE..f64::MAX),
        ] {
            for place in 0..runs.len() - usize::from(!is_finished) {
                let mut runs = runs.to_vec();
                runs[place].1 += runs[place].1 * 2 / 5;
                let exponent = measured(&runs, is_finished).unwrap().exponent();
                assert!(exponents.contains(&exponent), "{exponent} for {runs:?}");
            }
        }
    }

    #[test]
    fn the_start_is_taken_off_and_a_bound_is_called_one() {
        let square = [(4, 20), (100, 30), (200, 60), (400, 180), (800, 300)];
        let expected = "4.0 times the cells took 16 times as long (100 and 400 cells)";
        assert_eq!(growth(&square, false).unwrap(), expected);
        let explosion = growth(&[(4, 20), (50, 21), (100, 520)], false).unwrap();
        assert!(explosion.starts_with("2.0 times the cells took over 100 times"), "{explosion}");
        assert_eq!(growth(&[(4, 20), (100, 25), (400, 40)], true), None);
    }
}
