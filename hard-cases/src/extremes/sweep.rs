//! Every size with every time, for faults that show on just one.

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::drawing::{Canvas, Palette, step_limits, with_time};
use mazeproof_solver::problem::{Format, Legality, Problem, Shape};
use mazeproof_solver::{Cell, QuestionKind, Symmetry};

use super::frame::Frame;

/// A prime above any count of sizes or times, so that its multiples meet each combination once.
const STRIDE: u128 = (1 << 89) - 1;

/// Keeps these streams apart from those of the generator's mazes.
const FIRST_STREAM: u64 = 1 << 62;

/// Case number `index` of an endless series of rounds, each of which has every size with every
/// time. Even rounds lay a path of that length where one fits; odd rounds block it. Nothing
/// unless the format asks a yes or no about plain walls, and allows that case.
pub fn size_and_time(format: &Format, seed: u64, index: u64) -> Option<Problem> {
    let ((question, _), bounds) = (format.rules().plain_question()?, format.bounds());
    let times = Some(step_limits(format, bounds.largest())).filter(|it| !it.is_empty())?;
    let ranges = [&bounds.rows, &bounds.cols, &times];
    let spans = ranges.map(|range| (range.end() - range.start()) as u128 + 1);
    let round_length = spans.into_iter().fold(1, u128::saturating_mul).min(u64::MAX.into());
    let mut place = u128::from(index) * (STRIDE % round_length) % round_length;
    let [rows, cols, steps] = std::array::from_fn(|digit| {
        let value = ranges[digit].start() + (place % spans[digit]) as usize;
        place /= spans[digit];
        value
    });
    if !bounds.cells.contains(&rows.saturating_mul(cols)) {
        return None;
    }
    let mut rng = Rng::new(seed, FIRST_STREAM.wrapping_add(index));
    let frame = Frame::new(rows, cols, Symmetry::ALL[rng.below(Symmetry::ALL.len())]);
    let (whole, moves, percent_walls): (Vec<Cell>, _, _) = match question {
        QuestionKind::Exactly => (frame.snake().collect(), steps, rng.within(40..=100)),
        QuestionKind::Within => (frame.corridor(1), steps, 100),
        QuestionKind::AtAll => (frame.corridor(1), usize::MAX, 100),
    };
    let moves = moves.max(1).min(whole.len() - 1);
    let mut path = whole[rng.below(whole.len() - moves)..][..=moves].to_vec();
    if (u128::from(index) / round_length) % 2 == 1 && moves > 1 {
        path.remove(rng.within(1..=moves - 1));
    }
    let (palette, shape) = (Palette::new(format), Shape::new(1, rows, cols));
    let any = |_| if rng.chance(percent_walls) { palette.wall() } else { palette.floor };
    let (mut canvas, at) = (Canvas::new(&palette, shape, any), |&cell| frame.place(cell).into());
    path.iter().for_each(|cell| canvas.draft.cells[shape.index(at(cell))] = palette.floor);
    canvas.put_ends(at(path.first()?), at(path.last()?));
    let problem = with_time(&canvas.problem()?, steps.try_into().ok()?);
    format.violation(&problem).is_none().then_some(problem)
}
