//! The simpler neighbours of a case.

use std::collections::BTreeSet;

use mazeproof_solver::problem::{Ask, Draft, End, Kind, Problem};

use super::cuts::{cuts, without};
use super::queries::simpler_queries;
use crate::crop::Band;
use crate::drawing::{Canvas, Gauge, Palette, allowances, renumbered, tidy, time, with_time};

/// Past this many cells, only whole bands of rows and columns are tried, not single cells.
const MAX_CELLS_FOR_DETAIL: usize = 400;

/// Walls are cleared from halves, quarters and eighths of the rows before single ones are tried.
const MAX_BANDS_TO_CLEAR: usize = 14;

pub(super) struct Edits(pub(super) Palette);

impl Edits {
    /// Measures of a case, the most important first. Of two cases, the lighter is the simpler.
    pub(super) fn weight(&self, problem: &Problem) -> [u64; 9] {
        let (mut features, mut walls, mut symbols) = (0, 0, 0);
        for &symbol in problem.cells().iter().filter(|&&symbol| symbol != self.0.floor) {
            *(if symbol == self.0.wall() { &mut walls } else { &mut features }) += 1;
            symbols += u64::from(symbol);
        }
        let Draft { shape, cells, start, door, numbers, .. } = problem.draft();
        let numbers = numbers.iter().copied().fold(0, u64::saturating_add);
        let [start, door] = [start, door].map(|&end| shape.index(end) as u64);
        let heights = match self.0.format.bounds().heights {
            Some(_) => problem.draft().heights(self.0.rules()).into_iter().map(u64::from).sum(),
            None => 0,
        };
        let words =
            problem.draft().queries.iter().flatten().flat_map(|it| it.bytes()).map(u64::from).sum();
        [cells.len() as u64, heights, features, numbers, words, walls, symbols, start, door]
    }

    /// Neighbours of `problem`, the boldest first.
    pub(super) fn candidates<'a>(
        &'a self,
        problem: &'a Problem,
    ) -> impl Iterator<Item = Problem> + 'a {
        let cropped =
            cuts(&self.0, problem.shape()).filter_map(|cut| without(&self.0, problem, cut));
        let changed = cropped
            .chain(self.ranked(problem))
            .chain(self.in_bulk(problem))
            .chain(self.in_detail(problem));
        lower_numbers(problem)
            .chain(simpler_queries(&self.0, problem))
            .chain(self.retimed(problem, changed))
    }

    /// A changed maze seldom fails with the same numbers. So each also comes with its time as far
    /// from its least cost as before, with shorter lengths, and if it is smaller with a lower budget.
    fn retimed<'a>(
        &'a self,
        problem: &'a Problem,
        changed: impl Iterator<Item = Problem> + 'a,
    ) -> impl Iterator<Item = Problem> + 'a {
        let (rules, gauge) = (self.0.rules(), Gauge::new(self.0.rules()));
        let time = time(rules).map(|it| it.of(problem.numbers()));
        let slack = time.and_then(|time| Some(time - gauge.cost(problem)?));
        changed.flat_map(move |changed| {
            let mut times = Vec::new();
            times.extend(slack.and_then(|slack| Some(gauge.cost(&changed)? + slack)));
            if let Some(length) = time.filter(|_| self.asks_for_a_length()) {
                times.extend(self.shorter_lengths(length, problem, &changed));
            }
            let mut all = vec![changed.clone()];
            for retimed in times.into_iter().map(|time| with_time(&changed, time)) {
                all.extend((!all.contains(&retimed)).then_some(retimed));
            }
            for index in
                allowances(rules).into_iter().filter(|_| changed.shape() != problem.shape())
            {
                let lower = renumbered(&changed, index, changed.numbers()[index].saturating_sub(1));
                all.extend((lower != changed).then_some(lower));
            }
            all
        })
    }

    fn asks_for_a_length(&self) -> bool {
        matches!(self.0.rules().ask, Ask::Exactly(_) | Ask::Paths(Some(_)))
    }

    /// A little less than `length`. After a cut, also less by the cells that were lost, and the
    /// lengths of the straightest and the longest paths.
    fn shorter_lengths(&self, length: i64, before: &Problem, after: &Problem) -> Vec<i64> {
        let mut lengths = vec![length - 1, length - 2];
        if after.shape() != before.shape() {
            let open =
                |it: &Problem| it.cells().iter().filter(|&&it| !self.0.is_wall(it)).count() as i64;
            let straight = after.draft().start.cell().manhattan(after.draft().door.cell()) as i64;
            lengths.extend([3, 4, open(before) - open(after)].map(|less| length - less));
            lengths.extend([straight, straight + 2, open(after) - 1]);
        }
        lengths.retain(|shorter| (0..length).contains(shorter));
        lengths
    }

    /// `problem` with each cell's symbol put through `change`, if that changes any.
    fn repainted(&self, problem: &Problem, change: impl Fn(usize, u8) -> u8) -> Option<Problem> {
        let mut canvas = Canvas::of(&self.0, problem);
        let main_ends = [problem.starts().first(), problem.doors().first()];
        let main_ends = main_ends.map(|end| end.map(|&end| problem.shape().index(end)));
        for (index, &symbol) in problem.cells().iter().enumerate() {
            let changed = change(index, symbol);
            let is_end = matches!(self.0.kind(symbol), Kind::Start | Kind::Door);
            if changed != symbol && !(is_end && main_ends.contains(&Some(index))) {
                let is_wall = canvas.is_margin(index) && !self.0.is_wall(changed);
                canvas.draft.cells[index] = if is_wall { self.0.wall() } else { changed };
            }
        }
        tidy(&mut canvas);
        canvas.problem().filter(|changed| changed != problem)
    }

    /// Cells that are numbers, in the same order but smaller: with narrower gaps, or scaled down.
    fn ranked<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = Problem> + 'a {
        let span = self.0.format.bounds().heights.as_ref().map(|span| span.at(problem.shape()));
        span.into_iter().flat_map(move |span| {
            let (heights, low) = (problem.draft().heights(self.0.rules()), *span.start() as u32);
            let sorted = Vec::from_iter(BTreeSet::from_iter(heights.iter().copied()));
            let with_gaps = |widest: u32| {
                let gaps = sorted.windows(2).map(|pair| widest.min(pair[1] - pair[0]));
                let above = gaps.scan(low, |height, gap| {
                    *height += gap;
                    Some(*height)
                });
                Vec::from_iter([low].into_iter().chain(above))
            };
            let divided =
                |by: u32| Vec::from_iter(sorted.iter().map(|it| low + it.saturating_sub(low) / by));
            let lowered =
                [with_gaps(1), with_gaps(2), with_gaps(10), divided(1000), divided(10), divided(2)];
            lowered.into_iter().filter_map(move |lowered| {
                let lower = |height: &u32| lowered[sorted.partition_point(|it| it < height)];
                let mut canvas = Canvas::of(&self.0, problem);
                canvas
                    .draft
                    .set_heights(&self.0.format, &Vec::from_iter(heights.iter().map(lower)));
                tidy(&mut canvas);
                canvas.problem()
            })
        })
    }

    /// Clears one symbol or a band of rows, or renames a symbol to an earlier one of its kind.
    fn in_bulk<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = Problem> + 'a {
        let (palette, shape, mut present) = (&self.0, problem.shape(), [false; 256]);
        problem.cells().iter().for_each(|&cell| present[usize::from(cell)] = true);
        let used = palette.rules().tiles.iter().filter(move |it| present[usize::from(it.symbol)]);
        let mut renamings: Vec<Vec<(u8, u8)>> = Vec::new();
        for tile in used.filter(|tile| tile.symbol != palette.floor) {
            renamings.push(vec![(tile.symbol, palette.floor)]);
            let earlier = palette.rules().symbols(tile.kind).take_while(|&it| it != tile.symbol);
            for first in earlier.filter(|&first| first != palette.floor).take(3) {
                let locks = palette.locks(tile.symbol).into_iter().zip(palette.locks(first));
                renamings.push(locks.chain([(tile.symbol, first)]).collect());
            }
        }
        let renamed = renamings.into_iter().filter_map(move |pairs| {
            let new = |symbol| pairs.iter().find(|pair| pair.0 == symbol).map(|pair| pair.1);
            self.repainted(problem, |_, symbol| new(symbol).unwrap_or(symbol))
        });
        let bands = Band::all(shape.layers * shape.rows).take(MAX_BANDS_TO_CLEAR);
        renamed.chain(bands.filter_map(move |band| {
            let is_cleared = |index: usize| band.holds(index / shape.cols);
            self.repainted(problem, |index, it| if is_cleared(index) { palette.floor } else { it })
        }))
    }

    /// Makes one cell floor or wall, or moves one end. A new wall or a later end is simpler only
    /// with a shorter length.
    fn in_detail<'a>(&'a self, problem: &'a Problem) -> impl Iterator<Item = Problem> + 'a {
        let (palette, count) = (&self.0, problem.cells().len());
        let cells = 0..if count <= MAX_CELLS_FOR_DETAIL { count } else { 0 };
        let is_any = self.asks_for_a_length();
        let plainer =
            cells.clone().filter(move |&cell| is_any || problem.cells()[cell] != palette.floor);
        let plainer = plainer.flat_map(move |cell| {
            [palette.floor, palette.wall()].map(|plain| {
                self.repainted(problem, |index, symbol| if index == cell { plain } else { symbol })
            })
        });
        let rules = palette.rules();
        let moved = cells.flat_map(move |cell| {
            let (place, draft) = (problem.shape().place(cell), problem.draft());
            [(rules.start, place, draft.door), (rules.door, draft.start, place)].map(
                |(end, start, door)| {
                    let mut canvas = Canvas::of(palette, problem);
                    let can_move = matches!(end, End::Symbols { .. } | End::Coordinates)
                        && (is_any || (start, door) < (draft.start, draft.door));
                    can_move.then(|| canvas.lift_ends())?;
                    canvas.put_ends(start, door);
                    canvas.problem()
                },
            )
        });
        plainer.chain(moved).flatten()
    }
}

fn lower_numbers(problem: &Problem) -> impl Iterator<Item = Problem> + '_ {
    let cells = problem.cells().len() as u64;
    problem.numbers().iter().enumerate().flat_map(move |(index, &number)| {
        let mut lower = vec![0, 1, 2, 3, 4, 9, 2 * cells, number / 2, number / 2 + 1];
        lower.extend([4, 2, 1].map(|less| number.saturating_sub(less)));
        lower.retain(|&lower| lower < number);
        lower.sort_unstable();
        lower.dedup();
        lower.into_iter().map(move |lower| renumbered(problem, index, lower))
    })
}
