//! Measures how a program's time grows with the size of one kind of maze.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use mazeproof_frontend::text::grouped;
use mazeproof_fuzz_gen::Scalable;

use super::Plan;
use super::trial::Attempt;
use crate::program::judging::{Judge, Start};

/// A shorter time, or one under a quarter of the program's start, is lost in the noise.
const LEAST_NOISE: Duration = Duration::from_millis(3);

/// The quickest counts. One slow start on a small maze would hide the growth.
const RUNS_OF_A_POINT: usize = 3;

/// One size, without the time that the program takes to start.
#[derive(Clone, Copy)]
struct Point {
    cells: usize,
    time: Duration,
    is_finished: bool,
}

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
            let cells = trial.cells();
            if points.last().is_none_or(|last| last.cells < cells) {
                let start = points.first().map_or(Duration::ZERO, |first| first.time);
                let (file, limit) = ([trial], judge.time_for(1) / 3 + 4 * start);
                let run = || Attempt::within(judge, Start::Fresh, &file, limit);
                let first = run()?.judgement;
                let (mut time, is_finished) = (first.cpu, !first.verdict.is_an_overrun());
                for _ in (1..RUNS_OF_A_POINT).filter(|_| is_finished) {
                    time = time.min(run()?.judgement.cpu);
                }
                points.push(Point { cells, time, is_finished });
            }
            if points.last().is_some_and(|last| !last.is_finished) {
                break;
            }
        }
        Ok(Self::among(points))
    }

    fn among(mut points: Vec<Point>) -> Option<Self> {
        let start = points.iter().map(|point| point.time).min()?;
        let noise = LEAST_NOISE.max(start / 4);
        points.iter_mut().for_each(|point| point.time -= start);
        // A run that was stopped gives only a bound, so it serves only if no other does.
        let is_telling = |point: &&Point| point.time >= 10 * noise;
        let finished = points.iter().filter(is_telling).rfind(|point| point.is_finished);
        let larger = *finished.or(points.last().filter(is_telling))?;
        let below = |share: f64| {
            points.iter().rfind(|point| point.cells as f64 <= share * larger.cells as f64)
        };
        let smaller = *below(0.3).filter(|point| point.time >= noise).or(below(0.6))?;
        let is_a_lower_bound = !larger.is_finished || smaller.time < noise;
        let smaller = Point { time: smaller.time.max(noise), ..smaller };
        Some(Self { smaller, larger, is_a_lower_bound })
    }

    /// How many times the cells, and how many times the time.
    fn factors(&self) -> (f64, f64) {
        let Self { smaller, larger, .. } = self;
        (larger.cells as f64 / smaller.cells as f64, larger.time.div_duration_f64(smaller.time))
    }

    /// The power of the number of cells that the time follows.
    pub(super) fn exponent(&self) -> f64 {
        let (cells, time) = self.factors();
        time.log(cells)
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

    fn growth(runs: &[(usize, u64)], is_last_finished: bool) -> Option<String> {
        let point = |(place, &(cells, milliseconds))| Point {
            cells,
            time: Duration::from_millis(milliseconds),
            is_finished: is_last_finished || place + 1 < runs.len(),
        };
        Growth::among(runs.iter().enumerate().map(point).collect()).map(|it| it.to_string())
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
