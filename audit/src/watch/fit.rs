//! Finds what a program's variable stands for: a quantity of the state, or the sum or difference
//! of two, give or take a constant.

use mazeproof_solver::rules::BlindState;

use super::position::Width;
use crate::rule_lang::{Expression, Values};

/// Those that stay the same throughout a case come first: before the search, `row` is `start_row`.
const QUANTITIES: [&str; 20] = [
    "rows",
    "cols",
    "t",
    "start_row",
    "start_col",
    "door_row",
    "door_col",
    "walls",
    "open",
    "rows * cols",
    "abs(start_row - door_row)",
    "abs(start_col - door_col)",
    "abs(start_row - door_row) + abs(start_col - door_col)",
    "step",
    "remaining",
    "row",
    "col",
    "manhattan",
    "abs(row - door_row)",
    "abs(col - door_col)",
];

/// Fewer could match by chance.
const FEWEST_SAMPLES: usize = 10;

/// The value of each quantity at each of some states.
pub(super) struct Basis(Vec<(String, Vec<i64>)>);

impl Basis {
    /// A program that counts cells with one index keeps its ends like that too.
    pub(super) fn new(states: &[BlindState], width: Option<Width>) -> Self {
        let width = match width {
            Some(Width::Fixed(width)) => width.to_string(),
            Some(Width::ColsPlus(more)) => format!("(cols + {more})"),
            None => "cols".to_owned(),
        };
        let indexes = ["start_", "door_", ""].map(|end| format!("{end}row * {width} + {end}col"));
        let column = |text: String| {
            let quantity = Expression::parse(&text).ok()?;
            let values: Option<_> =
                states.iter().map(|state| quantity.evaluate(&Values::blind(state)).ok()).collect();
            Some((text, values?))
        };
        Self(QUANTITIES.map(str::to_owned).into_iter().chain(indexes).filter_map(column).collect())
    }

    /// An expression that has `values` at the states.
    pub(super) fn fit(&self, values: &[i64]) -> Option<String> {
        let first = *values.first().filter(|_| values.len() >= FEWEST_SAMPLES)?;
        // A flag or a counter that happens not to change is no constant. A fixed size is.
        if values.iter().all(|&value| value == first) {
            let mut sizes =
                self.0.iter().take(2).filter(|(_, column)| first > 1 && column[..] == *values);
            return sizes.next().map(|(size, _)| size.clone());
        }
        let terms =
            || self.0.iter().flat_map(|(text, column)| [(1, text, column), (-1, text, column)]);
        let singles = terms().map(|term| vec![term]);
        let pairs = terms()
            .enumerate()
            .flat_map(|(place, one)| terms().skip(place).map(move |other| vec![one, other]));
        singles.chain(pairs).find_map(|sum| {
            let rest = |at: usize| {
                values[at] - sum.iter().map(|(sign, _, column)| sign * column[at]).sum::<i64>()
            };
            (1..values.len()).all(|at| rest(at) == rest(0)).then(|| {
                let terms = sum.iter().map(|(sign, text, _)| {
                    format!(" {} ({text})", if *sign > 0 { '+' } else { '-' })
                });
                format!("({}){}", rest(0), terms.collect::<String>())
            })
        })
    }
}
