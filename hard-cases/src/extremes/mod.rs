//! Cases at the edges of a format, which random mazes seldom touch.

mod corridors;
mod frame;
mod induced;
mod limits;
mod patterns;
mod scalable;
mod slopes;
mod sweep;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mazeproof_fuzz_gen::drawing::{
    Gauge, MAX_EFFORT, Palette, Sizes, aim_numbers, draw, effort, finish, has_aim, renumbered,
    time, with_time,
};
use mazeproof_fuzz_gen::{Family, Rng};
use mazeproof_solver::Symmetry;
use mazeproof_solver::problem::{Ask, End, Format, Kind, Legality, Operand, Problem, Shape};

use frame::View;
pub(crate) use limits::cases_at_limits;
pub use limits::missing_limits;
use patterns::Pattern;
pub use scalable::Scalable;
pub use sweep::size_and_time;

/// Up to this size a case costs so little that each pattern comes in every turn.
pub(crate) const MAX_CHEAP_CELLS: usize = 4096;

/// Keeps these streams apart from those of the generator's mazes.
const FIRST_STREAM: u64 = 1 << 61;

/// The largest, the thinnest and the smallest grids, with ends in every corner, the longest
/// corridors, as many of each symbol as fit, and the highest and lowest numbers. The most telling
/// come first, and no case comes twice.
pub fn extreme_problems(
    format: &Format,
    seed: u64,
) -> impl Iterator<Item = Problem> + Send + use<> {
    let problems = made(format, seed, recipes(&Palette::new(format), &Sizes::of(format)));
    let mut seen = HashSet::new();
    problems.filter(move |it| seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(it)))
}

/// The largest open grid with a wall around its door, which is in each corner in turn.
pub(crate) fn sealed_problems(format: &Format, seed: u64) -> impl Iterator<Item = Problem> {
    let largest = Sizes::of(format).nearest([usize::MAX; 3]).into_iter();
    let sealed = |shape| (0..4).map(move |turn| of(Pattern::Sealed, shape, turn, Numbers::Highest));
    made(format, seed, largest.flat_map(sealed).collect())
}

fn made(
    format: &Format,
    seed: u64,
    recipes: Vec<Recipe>,
) -> impl Iterator<Item = Problem> + Send + use<> {
    let (palette, sizes) = (Palette::new(format), Sizes::of(format));
    recipes.into_iter().zip(FIRST_STREAM..).filter_map(move |(recipe, stream)| {
        recipe.make(&palette, &sizes, &mut Rng::new(seed, stream))
    })
}

#[derive(Clone, Copy)]
enum Recipe {
    Pattern(Pattern, View, Numbers),
    Drawn(Family, Shape),
}

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Highest,
    Lowest,
    /// The highest, but the lowest of those that buy jumps or broken walls, or that `move_if` reads.
    NoShortCuts,
    /// The highest, but with a time that is this much more than the walk needs.
    Slack(i64),
    /// The highest, but with a length that is this much less than the number of cells.
    Filling(i64),
}

fn of(pattern: Pattern, shape: Shape, turn: usize, numbers: Numbers) -> Recipe {
    Recipe::Pattern(pattern, View { shape, symmetry: Symmetry::ALL[turn] }, numbers)
}

fn hardest(pattern: Pattern, shape: Shape) -> Recipe {
    let fears_short_cuts = matches!(pattern, Pattern::Dearest | Pattern::Incline { .. });
    of(pattern, shape, 0, if fears_short_cuts { Numbers::NoShortCuts } else { Numbers::Highest })
}

fn recipes(palette: &Palette, sizes: &Sizes) -> Vec<Recipe> {
    use Numbers::{Filling, Highest, Lowest, Slack};
    use Pattern::{Across, Beside, Central, Deadline, Gauntlet, Open, Ring, Sealed, Snake};

    const MOST: usize = usize::MAX;
    let Some(largest) = sizes.nearest([MOST; 3]) else { return Vec::new() };
    let Shape { layers, rows, cols } = largest;
    let thin = [[1, 1, MOST], [1, MOST, 1], [1; 3], [1, 1, 2], [1, 2, 1], [MOST, 1, 1]];
    let near = [[1, 2, MOST], [1, MOST, 2], [layers, rows - 1, cols], [layers, rows, cols - 1]];
    let [thin, near] = [&thin[..], &near].map(|all| -> Vec<Shape> {
        all.iter().filter_map(|&wanted| sizes.nearest(wanted)).collect()
    });
    let drawn = |family: usize| Recipe::Drawn(Family::ALL[family % Family::ALL.len()], largest);
    let crowds = crowds(palette);
    let mut recipes = vec![of(Open, largest, 0, Highest), of(Snake, largest, 0, Highest), drawn(0)];
    recipes.extend(of_its_own(palette).into_iter().map(|it| hardest(it, largest)));
    recipes.extend(palette.has_regions().then(|| of(Ring, largest, 0, Highest)));
    recipes.extend([Sealed, Gauntlet].map(|it| of(it, largest, 0, Highest)));

    let is_limited = time(palette.rules()).is_some() || palette.rules().turns.is_some();
    if is_limited && largest.cell_count() > MAX_CHEAP_CELLS {
        // One of these shapes has the parity of the highest time.
        let shapes = [&largest].into_iter().chain(near.last());
        recipes.extend(shapes.map(|&shape| of(Deadline(0), shape, 0, Highest)));
    }
    recipes.extend([of(Open, largest, 3, Slack(0)), of(Central, largest, 0, Highest), drawn(3)]);
    recipes.extend(thin.iter().map(|&shape| of(Open, shape, 0, Highest)));
    recipes.extend([of(Snake, largest, 4, Slack(0)), of(Open, largest, 0, Slack(-1)), drawn(10)]);
    for turn in 0..4 {
        for &shape in thin.iter().chain(&near).chain([&largest]) {
            let numbers = [Lowest, Slack(0), Slack(-1), Highest][turn];
            recipes.extend([of(Open, shape, turn, numbers), of(Snake, shape, 7 - turn, numbers)]);
            recipes.extend(crowds.get(turn).map(|&crowd| of(crowd, shape, turn, Highest)));
        }
        recipes.extend([of(Sealed, largest, 3 - turn, Lowest), drawn(2 + 2 * turn)]);
    }
    if largest.cell_count() <= MAX_CHEAP_CELLS {
        let mut numbers = vec![Slack(0), Slack(-1), Highest];
        if matches!(palette.rules().ask, Ask::Exactly(_)) {
            numbers.extend([Slack(2), Filling(1), Filling(2)]);
        }
        // One bit of answer hides many a fault, so a yes or no gets more shapes.
        let others =
            near.iter().chain(&thin).filter(|_| palette.rules().plain_question().is_some());
        for (&shape, turn) in
            [&largest].into_iter().chain(others).flat_map(|it| [it; 8].into_iter().zip(0..))
        {
            for pattern in [Open, Across, Beside, Snake, Ring] {
                recipes.extend(numbers.iter().map(|&it| of(pattern, shape, turn, it)));
            }
            recipes
                .extend([Deadline(0), Deadline(1), Sealed].map(|it| of(it, shape, turn, Highest)));
        }
    }
    recipes
}

/// The patterns that need some rule or symbol of the format.
fn of_its_own(palette: &Palette) -> Vec<Pattern> {
    let crowds = crowds(palette);
    let lines = crowds.iter().filter_map(|crowd| match *crowd {
        Pattern::Crowded {
            kind: kind @ (Kind::Start | Kind::Door | Kind::Fire),
            is_mixed: true,
        } => Some(Pattern::Lined(kind)),
        _ => None,
    });
    let has = |kind| palette.rules().has(kind);
    let is_unknown = palette.rules().ask == Ask::Reference;
    let may_compare = slopes::may_compare_cells(palette);
    let others = [
        palette.rules().wall().map(|_| Pattern::Branching),
        corridors::may_be_dearer(palette).then_some(Pattern::Dearest),
        (corridors::has_prices(palette) || is_unknown).then_some(Pattern::Zigzag),
        (has(Kind::Fire) && has(Kind::Wall)).then_some(Pattern::HeadOn),
        may_compare.then_some(Pattern::Ridge),
        (is_unknown && palette.rules().door == End::Absent).then_some(Pattern::Cave),
        (is_unknown && has(Kind::Wall)).then_some(Pattern::Staircase),
    ];
    let sloping = [true, false].into_iter().flat_map(|falls| {
        [
            may_compare.then_some(Pattern::Slope { falls }),
            (may_compare || palette.rules().move_if.is_some())
                .then_some(Pattern::Incline { falls }),
        ]
    });
    let others = others.into_iter().chain(sloping).flatten();
    // A rule that we do not know may be about regions too.
    let may_count_regions = palette.has_regions() || is_unknown;
    let others = others.chain(
        [Pattern::Islands, Pattern::Solid, Pattern::Basin]
            .into_iter()
            .filter(|_| may_count_regions),
    );
    let trails = (0..palette.trails.len()).map(Pattern::Trail);
    crowds.iter().copied().chain(lines).chain(others).chain(trails).collect()
}

fn crowds(palette: &Palette) -> Vec<Pattern> {
    let mut crowds = Vec::new();
    for (kind, symbols) in &palette.features {
        let has_one_way = symbols.len() == 1 || matches!(kind, Kind::Key | Kind::Portal);
        let ways = if has_one_way { &[true][..] } else { &[false, true] };
        crowds.extend(ways.iter().map(|&is_mixed| Pattern::Crowded { kind: *kind, is_mixed }));
    }
    let is_many = |&kind: &Kind| match kind {
        Kind::Breakable => palette.rules().has(kind),
        _ => matches!(palette.end(kind), End::Symbols { several: true, .. }),
    };
    let kinds = [Kind::Start, Kind::Door, Kind::Breakable].into_iter().filter(is_many);
    crowds.extend(kinds.map(|kind| Pattern::Crowded { kind, is_mixed: true }));
    crowds
}

/// `view`, or one with a few rows or columns less if odd moves cannot join its given corners.
fn with_a_way(palette: &Palette, sizes: &Sizes, view: View, rng: &mut Rng) -> View {
    let (rules, Shape { layers, rows, cols }) = (palette.rules(), view.shape);
    if !induced::has_odd_moves(rules)
        || !matches!([rules.start, rules.door], [End::Corner(_), End::Corner(_)])
    {
        return view;
    }
    let less =
        (0..4).flat_map(|most| (0..=most).flat_map(move |other| [[most, other], [other, most]]));
    let wanted = less.map(|[a, b]| [layers, rows.saturating_sub(a), cols.saturating_sub(b)]);
    let mut views = wanted.filter_map(|it| Some(View { shape: sizes.nearest(it)?, ..view }));
    let gauge = Gauge::new(rules);
    let has_a_way = |&view: &View| {
        Pattern::Open.draw(palette, view, rng).problem().is_some_and(|it| gauge.cost(&it).is_some())
    };
    views.find(has_a_way).unwrap_or(view)
}

impl Recipe {
    fn make(self, palette: &Palette, sizes: &Sizes, rng: &mut Rng) -> Option<Problem> {
        let (format, rules) = (&palette.format, palette.rules());
        let (pattern, view, numbers) = match self {
            Self::Pattern(pattern @ (Pattern::Snake | Pattern::Dearest), view, numbers) => {
                (pattern, with_a_way(palette, sizes, view, rng), numbers)
            }
            Self::Pattern(pattern, view, numbers) => (pattern, view, numbers),
            Self::Drawn(family, shape) => {
                // A large maze with no walk tells little, so a few are tried.
                let (gauge, sizes, mut last) = (Gauge::new(rules), sizes.only(shape), None);
                for _ in 0..4 {
                    let drawn = last.insert(draw(palette, &sizes, family, rng).ok()?);
                    if rules.ask == Ask::Reference || gauge.cost(drawn).is_some() {
                        break;
                    }
                }
                return match has_aim(rules) {
                    true => aim_numbers(rng, &last?).into_iter().next(),
                    false => last,
                };
            }
        };
        let mut canvas = pattern.draw(palette, view, rng);
        if numbers != Numbers::Lowest {
            let mut highest = format.bounds().highest_numbers(view.shape);
            let is_read =
                |&at: &usize| rules.move_if.as_ref().is_some_and(|it| it.has(Operand::Number(at)));
            let kept = corridors::short_cuts(rules).chain((0..highest.len()).filter(is_read));
            for index in kept.filter(|_| numbers == Numbers::NoShortCuts) {
                highest[index] = canvas.draft.numbers[index];
            }
            canvas.draft.numbers = highest;
        }
        // Budgets come down until a search can hold their states.
        for index in 0..canvas.draft.numbers.len() {
            while let Some(problem) = canvas.problem().filter(|it| effort(it) > MAX_EFFORT)
                && let halved = renumbered(&problem, index, problem.numbers()[index] / 2)
                && halved != problem
            {
                canvas.draft.numbers[index] = halved.numbers()[index];
            }
        }
        let problem = finish(&mut canvas, rng).ok()?;
        let cost = match (numbers, time(rules)) {
            (Numbers::Slack(slack), Some(_)) => Gauge::new(rules).cost(&problem)? + slack,
            (Numbers::Filling(less), Some(_)) => problem.cells().len() as i64 - less,
            _ => return Some(problem),
        };
        let timed = with_time(&problem, cost);
        (effort(&timed) <= MAX_EFFORT && format.violation(&timed).is_none()).then_some(timed)
    }
}
