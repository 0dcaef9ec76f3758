//! Proves or refutes a rule for one size after another, smallest first, so that the first
//! counterexample has the fewest cells. The formula is exact, and the facts only shorten its proofs.

use mazeproof_checker::Model;

use super::grid::Grid;
use super::question::{Premises, ask, premises};
use crate::circuit::Circuit;
use crate::completable::Route;
use crate::failure::{Hunt, breakdown};
use crate::inquiry::Inquiry;
use crate::rule_lang::{Expression, Symbolic, Variable};
use crate::scope::{Scope, Size, cells, has_table};
use crate::wrong_cut::WrongCut;

/// A formula grows with the square of the cells. This is their sum over all sizes up to 12 by 12.
const EFFORT: usize = 425_000;
const MAX_CELLS: usize = 400;

/// The proof for one size may grow so long. A hard size must not delay a counterexample in the next, so
/// all get a moment first, and then some seconds.
const HASTY_BYTES: usize = 2 << 20;
const PATIENT_BYTES: usize = 48 << 20;

/// A proof that is given up must begin anew. So until one has been, the moment is longer.
const FIRST_HASTY_BYTES: usize = 3 * HASTY_BYTES;

/// Once so many have had too little with a moment, a larger size has little chance.
const MAX_HASTY_FAILURES: usize = 8;

/// For all sizes together: about twenty seconds.
const TOTAL_BYTES: usize = 80 << 20;

fn affordable_sizes(scope: &Scope) -> impl Iterator<Item = Size> {
    let mut spent = 0;
    scope.every_size_up_to(MAX_CELLS).into_iter().take_while(move |&size| {
        spent += cells(size).pow(2);
        spent <= EFFORT
    })
}

/// A state on a path at which `rule` fires, or else one that a search reaches at which it fails. The
/// proof may take `most` of the bytes that are `left`.
fn find(
    (rule, is_on_a_path): (&Expression, bool),
    size: Size,
    (most, left): (usize, &mut usize),
    scope: &Scope,
) -> Option<Result<(Grid, Model), Premises>> {
    let mut circuit = Circuit::new();
    let mut grid = Grid::new(&mut circuit, size, (rule, is_on_a_path), scope)?;
    let encoded = rule.encode(&mut circuit, &mut grid);
    let goal = if is_on_a_path { encoded.fires(&mut circuit) } else { encoded.fails };
    let premises = premises(&mut circuit, &mut grid, |fact| {
        !fact.expression.calls_free() && (is_on_a_path || fact.holds_everywhere)
    });
    // As an assumption, all that follows from it would lengthen each lemma.
    circuit.require([goal]);
    let mut decider = circuit.into_decider(most.min(*left), scope.budget);
    let found = ask(&mut decider, &[], &premises);
    *left = left.saturating_sub(decider.proof_bytes());
    Some(found?.map(|model| (grid, model)))
}

/// Whether each state on a path at size `other` has a twin at `size` that `rule` cannot tell from it:
/// the same maze turned over its diagonal, or with more walls below it and to its right.
fn covers(rule: &Expression, size: Size, other: Size) -> bool {
    let sees_the_sides = rule.names_any(&[Variable::Rows, Variable::Cols]);
    let may_be_padded = !sees_the_sides && !rule.names_any(&[Variable::Walls]);
    let fits = |it: Size| it == size || (may_be_padded && it.0 <= size.0 && it.1 <= size.1);
    fits(other) || (!sees_the_sides && !rule.tells_places_apart() && fits((other.1, other.0)))
}

/// What has been tried for one rule.
struct Attempts<'a> {
    rule: &'a Expression,
    scope: &'a Scope,
    sizes: &'a [Size],
    bytes_left: usize,
    /// Each size with the bytes that were too few.
    given_up: Vec<(Size, usize)>,
}

pub(crate) fn prove(inquiry: &mut Inquiry<'_>, scope: &Scope) {
    let Some(rule) = inquiry.subject.expression() else { return };
    let sizes = &affordable_sizes(scope).collect::<Vec<_>>();
    let mut attempts =
        Attempts { rule, scope, sizes, bytes_left: TOTAL_BYTES, given_up: Vec::new() };
    // A table is surer, where there is one.
    let is_blind = inquiry.subject.is_blind();
    let may_take_long = |size: &&Size| !is_blind || !has_table(**size);
    for size in sizes {
        // The last size delays no other, and its proof may cover those that were given up.
        let is_patient = sizes.last().filter(may_take_long) == Some(size);
        let bytes = match attempts.given_up.len() {
            MAX_HASTY_FAILURES.. => break,
            _ if is_patient => PATIENT_BYTES,
            0 => FIRST_HASTY_BYTES,
            _ => HASTY_BYTES,
        };
        attempts.make(inquiry, *size, bytes);
    }
    if inquiry.cut.is_none() {
        for &size in sizes.iter().filter(may_take_long) {
            attempts.make(inquiry, size, PATIENT_BYTES);
        }
    }
}

impl Attempts<'_> {
    fn make(&mut self, inquiry: &mut Inquiry<'_>, size: Size, bytes: usize) {
        let Self { rule, scope, sizes, .. } = *self;
        let is_a_twin = |other| covers(rule, size, other) && covers(rule, other, size);
        if !inquiry.is_open_at(size)
            || self.bytes_left < HASTY_BYTES
            || self.given_up.iter().any(|&(other, had)| had >= bytes && is_a_twin(other))
            || scope.budget.is_interrupted()
        {
            return;
        }
        match find((rule, true), size, (bytes, &mut self.bytes_left), scope) {
            Some(Ok((grid, model))) => {
                inquiry.cut = grid.decode(&model).map(|(maze, past, future)| WrongCut {
                    step: past.len() - 1,
                    route: Route { maze, path: [past, future].concat() },
                });
            }
            Some(Err(used)) => {
                let covered = sizes.iter().copied().filter(|&other| covers(rule, size, other));
                inquiry.proved.extend(covered);
                inquiry.coverage.rests_on.add(used.into_iter().map(|(place, _)| place));
            }
            None => self.given_up.push((size, bytes)),
        }
    }
}

/// Looks for a state that a search reaches, and at which `rule` has no value.
pub(crate) fn hunt(rule: &Expression, scope: &Scope) -> Hunt {
    let (mut cleared, mut bytes_left) = (0, TOTAL_BYTES);
    for size in affordable_sizes(scope) {
        match find((rule, false), size, (PATIENT_BYTES, &mut bytes_left), scope) {
            Some(Ok((grid, model))) => {
                let t = grid.words()[&Variable::T].value(&model) as i64;
                let found =
                    grid.decode(&model).and_then(|(maze, walk, _)| breakdown(rule, maze, walk, t));
                return found.map_or(Hunt::Unsettled, Hunt::Found);
            }
            Some(Err(_)) => cleared += 1,
            None => break,
        }
    }
    if cleared == scope.size_count() { Hunt::Absent } else { Hunt::Unsettled }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_covers_only_those_that_the_rule_cannot_tell_from_it() {
        // Whether 3 by 4 covers 4 by 3, 2 by 4 and 4 by 2.
        for (text, expected) in [
            ("distance + open > t", [true, true, true]),
            ("distance > walls", [true, false, false]),
            ("distance > door_col", [false, true, false]),
            ("free(3, 0)", [false, true, false]),
            ("distance > rows", [false, false, false]),
        ] {
            let rule = Expression::parse(text).unwrap();
            assert_eq!([(4, 3), (2, 4), (4, 2)].map(|it| covers(&rule, (3, 4), it)), expected);
            assert!(!covers(&rule, (3, 4), (4, 4)) && !covers(&rule, (3, 4), (1, 5)), "{text}");
        }
    }
}
