//! Random heuristics against a plain search of every small maze.

use mazeproof_audit::heuristic::{Admissibility, Consistency, audit, names};
use mazeproof_audit::{Expression, Values};
use mazeproof_fuzz_gen::{Generator, Rng};
use mazeproof_solver::Budget;
use mazeproof_solver::problem::{Format, Offset, Place, Shape};
use mazeproof_solver::rules::BlindState;

fn term(rng: &mut Rng, depth: usize) -> String {
    let leaves = [
        "manhattan",
        "manhattan",
        "abs(row - door_row)",
        "abs(col - door_col)",
        "row",
        "cols",
        "0",
        "1",
        "2",
    ];
    if depth == 0 {
        return rng.pick(&leaves).unwrap().to_owned();
    }
    let (a, b) = (term(rng, depth - 1), term(rng, depth - 1));
    match rng.below(8) {
        0 => format!("({a} + {b})"),
        1 => format!("({a} - {b})"),
        2 => format!("min({a}, {b})"),
        3 => format!("max({a}, {b})"),
        4 => format!("({a} + {}) / {}", rng.below(3), 2 + rng.below(2)),
        5 => format!("({a} % 2 ? {b} : 0)"),
        6 => format!("({a} > 1 ? {b} : 0)"),
        _ => a,
    }
}

/// The moves from each cell to `door` among these walls, by plain relaxation until nothing changes.
fn distances(shape: Shape, walls: usize, door: Place, moves: &[Offset]) -> Vec<i64> {
    let mut distances = vec![i64::MAX / 2; shape.cell_count()];
    distances[shape.index(door)] = 0;
    for _ in 0..shape.cell_count() {
        for at in shape.places().filter(|&at| walls >> shape.index(at) & 1 == 0) {
            for next in moves.iter().filter_map(|&offset| shape.shifted(at, offset)) {
                distances[shape.index(at)] =
                    distances[shape.index(at)].min(distances[shape.index(next)] + 1);
            }
        }
    }
    distances
}

fn values(shape: Shape, at: Place, door: Place) -> Values {
    let [rows, cols, row, col, door_row, door_col] =
        [shape.rows, shape.cols, at.row, at.col, door.row, door.col].map(|it| it as i64);
    Values::blind(&BlindState { rows, cols, row, col, door_row, door_col, ..BlindState::default() })
}

/// For every maze of a format without portals: each cell that has a way to the door, and its cost.
fn true_costs(format: &Format) -> Vec<(Values, i64)> {
    let (bounds, rules, mut found) = (format.bounds(), format.rules(), Vec::new());
    let moves: Vec<Offset> = rules.moves.iter().map(|step| step.offset).collect();
    let shapes = bounds
        .rows
        .clone()
        .flat_map(|rows| bounds.cols.clone().map(move |cols| Shape::new(1, rows, cols)));
    for shape in shapes.filter(|shape| !format.layout().is_square() || shape.rows == shape.cols) {
        let is_in_a_corner = matches!(rules.door, mazeproof_solver::problem::End::Corner(_));
        for door in shape.places().skip(if is_in_a_corner { shape.cell_count() - 1 } else { 0 }) {
            let layouts = if rules.wall().is_some() { 1 << shape.cell_count() } else { 1 };
            for walls in (0..layouts).filter(|walls| walls >> shape.index(door) & 1 == 0) {
                let costs = shape.places().zip(distances(shape, walls, door, &moves));
                let costs = costs.filter(|&(_, cost)| cost < i64::MAX / 2);
                found.extend(costs.map(|(at, cost)| (values(shape, at, door), cost)));
            }
        }
    }
    found
}

#[test]
fn random_heuristics_get_the_verdict_of_plain_enumeration() {
    let (mut rng, mut verdicts) = (Rng::new(1, 0), [0; 2]);
    for (name, rows, cols) in [("boj-2178", 2..=3, 2..=4), ("poj-1915", 4..=5, 4..=5)] {
        let generator =
            Generator::new(Format::named(name).unwrap(), 1).with_sizes(rows, cols).unwrap();
        let costs = true_costs(generator.format());
        for round in 0..100 {
            let text = term(&mut rng, 1 + round % 3);
            let estimate =
                Expression::parse_with(&text, &names(generator.format(), false)).unwrap();
            let is_admissible =
                costs.iter().all(|(values, cost)| estimate.evaluate(values).unwrap() <= *cost);
            let audited = audit(&estimate, &generator, Budget::unlimited());
            match audited.verdict {
                Admissibility::Sound(_) => assert!(is_admissible, "{name}: {text}"),
                Admissibility::Unsound(found) => {
                    assert!(
                        !is_admissible && found.estimate > found.true_cost as i64,
                        "{name}: {text}"
                    );
                    assert!(!matches!(audited.consistency, Consistency::Proved), "{name}: {text}");
                }
                _ => panic!("{name}: {text} got no verdict"),
            }
            verdicts[usize::from(is_admissible)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 40), "{verdicts:?}");
}
