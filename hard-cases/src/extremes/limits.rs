//! The very lowest and highest value of each size and number: which of them some cases lack, and
//! cases that have them.

use mazeproof_fuzz_gen::Generator;
use mazeproof_fuzz_gen::drawing::{MAX_EFFORT, Sizes, effort, renumbered};
use mazeproof_solver::problem::{Axis, Format, Legality, Problem, Shape};

use super::extreme_problems;

/// So many fresh cases are tried for a value that no case at hand can take.
const FRESH_CASES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Limit {
    Size(Axis, usize),
    Number(usize, u64),
}

impl Limit {
    /// A limit on the cells, or a promise, may leave fewer sizes than the ranges name.
    fn all(format: &Format) -> Vec<Self> {
        let (sizes, mut limits) = (Sizes::of(format), Vec::new());
        let mut shapes: Vec<Shape> = sizes.nearest([usize::MAX; 3]).into_iter().collect();
        for axis in Axis::ALL {
            for far in [1, usize::MAX] {
                let shape = sizes.nearest(Axis::ALL.map(|it| if it == axis { far } else { 1 }));
                shapes.extend(shape);
            }
        }
        for axis in Axis::ALL {
            let sides = shapes.iter().map(|shape| shape.along(axis));
            let ends = sides.clone().min().into_iter().chain(sides.max());
            limits.extend(ends.map(|side| Self::Size(axis, side)));
        }
        for (index, number) in format.bounds().numbers.iter().enumerate() {
            let spans =
                shapes.iter().map(|&shape| number.span.at(shape)).filter(|it| !it.is_empty());
            let (low, high) =
                (spans.clone().map(|it| *it.start()).min(), spans.map(|it| *it.end()).max());
            limits.extend(low.into_iter().chain(high).map(|value| Self::Number(index, value)));
        }
        limits.dedup();
        limits
    }

    fn is_met_by(self, problem: &Problem) -> bool {
        match self {
            Self::Size(axis, side) => problem.shape().along(axis) == side,
            Self::Number(index, value) => problem.numbers()[index] == value,
        }
    }

    /// Cases that may meet it, or be made to.
    fn fresh_cases(self, format: &Format, seed: u64) -> impl Iterator<Item = Problem> {
        let sides = |along: Axis| match self {
            Self::Size(axis, side) if axis == along => side..=side,
            _ => format.bounds().along(along).clone(),
        };
        let generator = Generator::new(format, seed);
        let generator = generator.with_sizes(sides(Axis::Row), sides(Axis::Col)).ok();
        let drawn = (0..FRESH_CASES as u64 / 10).flat_map(move |index| {
            generator.as_ref().map_or(Vec::new(), |generator| generator.maze(index))
        });
        let drawn = drawn.filter_map(|it| Problem::new(format, it.draft().clone()).ok());
        extreme_problems(format, seed).take(FRESH_CASES).chain(drawn)
    }
}

/// The limits of `format` that none of `present` reaches, such as `steps = 0`.
pub fn missing_limits(format: &Format, present: &[&Problem]) -> Vec<String> {
    let is_missing = |limit: &Limit| !present.iter().any(|it| limit.is_met_by(it));
    let words = |limit| match limit {
        Limit::Size(axis, side) => format!("{} = {side}", axis.size_name()),
        Limit::Number(index, value) => {
            format!("{} = {value}", format.bounds().numbers[index].name)
        }
    };
    Limit::all(format).into_iter().filter(is_missing).map(words).collect()
}

/// A small legal case for each of those limits, if one is found that `admits` takes.
pub(crate) fn cases_at_limits(
    format: &Format,
    seed: u64,
    present: &[&Problem],
    admits: impl Fn(&Problem) -> bool,
) -> Vec<Problem> {
    let (mut by_size, mut found) = (present.to_vec(), Vec::new());
    by_size.sort_by_key(|problem| problem.cells().len());
    for limit in Limit::all(format) {
        if present.iter().copied().chain(&found).any(|it| limit.is_met_by(it)) {
            continue;
        }
        let fitted = |problem: Problem| match limit {
            Limit::Number(index, value) => renumbered(&problem, index, value),
            Limit::Size(..) => problem,
        };
        let fresh = [limit].into_iter().flat_map(|it| it.fresh_cases(format, seed));
        found.extend(by_size.iter().copied().cloned().chain(fresh).map(fitted).find(|it| {
            limit.is_met_by(it)
                && effort(it) <= MAX_EFFORT
                && format.violation(it).is_none()
                && admits(it)
        }));
    }
    found
}
