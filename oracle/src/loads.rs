//! All that a walker can carry: keys, what is spent of each budget, the fuse and the heading.
//! The order of the digits is part of the encoding: stored proofs depend on it.

use std::rc::Rc;

use mazeproof_problem::{End, Kind, Offset, Problem};

use super::verdict::MAX_NODES;

/// The move, the turn and the broken wall may share one budget.
const MAX_SPENT_IN_A_MOVE: u64 = 3;

/// One place of a number in mixed radix.
#[derive(Clone, Copy)]
pub(super) struct Digit {
    position: usize,
    /// Its place value, which is right only if [`Loads::count`] is known.
    unit: u64,
    highest: u64,
}

/// A value for each digit. By default all are 0, as for a walker that has just begun.
pub(super) trait Load: Clone + Default + Ord {
    fn get(&self, digit: Digit) -> u64;

    fn with(self, digit: Digit, value: u64) -> Self;

    fn is_full(&self, digit: Digit) -> bool {
        self.get(digit) == digit.highest
    }

    /// The load with one more, unless that passes the digit's highest value. What has no digit
    /// has no limit.
    #[inline]
    fn raised(self, digit: Option<Digit>) -> Option<Self> {
        let Some(digit) = digit else { return Some(self) };
        let value = self.get(digit);
        (value < digit.highest).then(|| self.with(digit, value + 1))
    }
}

/// The digits as one number, below [`Loads::count`].
impl Load for u64 {
    #[inline]
    fn get(&self, digit: Digit) -> u64 {
        self / digit.unit % (digit.highest + 1)
    }

    #[inline]
    fn with(self, digit: Digit, value: u64) -> Self {
        self - self.get(digit) * digit.unit + value * digit.unit
    }
}

/// The digits one by one, which no number of loads can overflow.
pub(super) type DigitList = Rc<Vec<u64>>;

impl Load for DigitList {
    fn get(&self, digit: Digit) -> u64 {
        self.as_slice().get(digit.position).copied().unwrap_or(0)
    }

    fn with(mut self, digit: Digit, value: u64) -> Self {
        if self.get(digit) != value {
            let digits = Rc::make_mut(&mut self);
            digits.resize(digits.len().max(digit.position + 1), 0);
            digits[digit.position] = value;
        }
        self
    }
}

/// The digits of the loads of one case.
pub(super) struct Loads {
    /// How many loads there are, unless that overflows.
    pub(super) count: Option<u64>,
    /// By symbol, for each key that lies in the grid.
    pub(super) keys: Vec<Option<Digit>>,
    pub(super) budgets: Vec<Option<Digit>>,
    /// Moves since the fuse was full.
    pub(super) fuse: Option<Digit>,
    /// One more than the place of the last move in `headings`, or 0 before the first.
    pub(super) heading: Digit,
    /// Moves since the last turn.
    pub(super) run: Option<Digit>,
    /// Whether that digit stays at the fewest moves of a run, however long the run gets.
    pub(super) run_saturates: bool,
    /// Empty where turns are free.
    pub(super) headings: Vec<Offset>,
}

impl Loads {
    /// `occurs` says which symbols the grid has. A budget that `max_moves` cannot use up gets no
    /// digit.
    pub(super) fn of(problem: &Problem, occurs: &[bool; 256], max_moves: Option<usize>) -> Self {
        let (rules, mut count, mut digits) = (problem.format().rules(), Some(1_u64), 0);
        let mut digit = |highest: u64| {
            let digit = Digit { position: digits, unit: count.unwrap_or(0), highest };
            (count, digits) = (count.and_then(|count| count.checked_mul(highest + 1)), digits + 1);
            digit
        };
        let at_least_zero = |amount: i64| amount.max(0).unsigned_abs();
        let mut keys = vec![None; 256];
        for key in rules.symbols(Kind::Key).map(usize::from).filter(|&key| occurs[key]) {
            keys[key] = Some(digit(1));
        }
        let can_run_out =
            |size: &u64| max_moves.is_none_or(|moves| size / MAX_SPENT_IN_A_MOVE < moves as u64);
        let sizes = rules.budgets.iter().map(|budget| at_least_zero(budget.of(problem.numbers())));
        let budgets = sizes.map(|size| Some(size).filter(can_run_out).map(&mut digit)).collect();
        let full_fuse = rules.fuse.map(|fuse| at_least_zero(fuse.of(problem.numbers())));
        let fuse = full_fuse.map(|full| digit(full.saturating_sub(1)));
        let minds_turns = rules.minds_turns();
        let mut headings: Vec<Offset> =
            rules.moves.iter().map(|step| step.offset).filter(|_| minds_turns).collect();
        headings.sort_unstable();
        headings.dedup();
        let heading = digit(headings.len() as u64);
        // Stored proofs count whole runs, so runs saturate only where those would be too many to number.
        let (shape, spots) = (problem.shape(), problem.cells().len() as u64 + 1);
        let nodes_for_each_length =
            heading.unit.saturating_mul(heading.highest + 1).saturating_mul(spots);
        let run_saturates = rules.straight.is_some_and(|[_, most]| {
            // The cells of the shortest run that is too long. Its last move may leave the grid.
            let cells_on_it = usize::from(most) + if rules.door == End::Outside { 1 } else { 2 };
            let fits = [shape.layers, shape.rows, shape.cols].iter().any(|&it| cells_on_it <= it);
            let nodes = nodes_for_each_length.saturating_mul(u64::from(most) + 1);
            !fits && !rules.has_jumps() && nodes > MAX_NODES
        });
        let run = rules
            .straight
            .map(|[fewest, most]| digit(if run_saturates { fewest } else { most }.into()));
        Self { count, keys, budgets, fuse, heading, run, run_saturates, headings }
    }
}
