//! The engine agrees with a naive search on random mixtures of features.

use std::collections::BTreeSet;

use mazeproof_solver::Budget;
use mazeproof_solver::problem::Legality;
use mazeproof_solver::problem::{
    Ask, Draft, Format, Kind, Place, Problem, Shape, StateSpace, Value, solve_value,
};
use proptest::prelude::Rng as _;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::naive::Naive;
use crate::samples::{described, description, read, solved};

pub struct Rng(TestRng);

impl Rng {
    pub fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::XorShift, &[seed; 16]))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

fn mixture(rng: &mut Rng) -> Format {
    let has_door = rng.below(4) > 0;
    let (start, door) = (rng.below(2), if has_door { rng.below(4) } else { 4 });
    let ask = match has_door {
        true => rng.pick(&[
            "'least'; add = 1; output.no = 'no'",
            "'reachable'; output = { yes = 'y', no = 'n' }",
        ]),
        false => rng.pick(&[
            "'area'",
            "'distances'; output.wall = -2",
            "'farthest'",
            "'fill'; output.no = 'no'",
        ]),
    };
    let mut keys = vec![
        format!(
            "input = 'rows cols k t{} / grid{}'; ask = {ask}",
            ["", " start-layer start-row start-col"][start],
            if door == 0 { " / door-col door-row door-layer" } else { "" }
        ),
        "limits = { layers = 2, rows = [1, 4], cols = [1, 4], k = [0, 3], t = [0, 9] }".to_owned(),
        "cells.floor = '.x'; cells.wall = '#'".to_owned(),
    ];
    let moves = rng.pick(&[
        "'six'",
        "'four'",
        "{ set = 'six', cost = 0 }",
        "'down right next-layer', { set = 'up left', cost = 3 }",
    ]);
    let extra = rng.pick(&[
        "{ set = 'knight', spends = 'k' }",
        "{ set = 'diagonal', spends = 'k', cost = 2 }",
        "{ offsets = [[1, 0, 5], [0, 0, 2]], spends = 'k' }",
    ]);
    keys.push(format!(
        "moves = [{moves}, {extra}, {{ set = 'previous-layer', spends = {} }}]",
        rng.below(2)
    ));
    let mut counts = Vec::new();
    let mut add = |text: &str| keys.push(text.to_owned());
    if start == 0 {
        add("cells.start = 'S'");
        counts.push("S = [1, 3]");
    } else {
        add(rng.pick(&["start_on_wall = 'leaves'", "start_on_wall = 'fails'"]));
    }
    if start == 1 || door == 0 {
        add("base = 1");
    }
    add(["", "cells.door = 'D'", "door = 'outside'", "door = 'border'", ""][door]);
    counts.extend((door == 1).then_some("D = [0, 2]"));
    add(&format!("counts = {{ {} }}", counts.join(", ")));
    add(rng.pick(&[
        "within = 't'",
        "below = 't'",
        "fuse = 't'; cells.refills = 'r'",
        "fuse = 't-1'",
        "turns = 't'",
    ]));
    for options in [
        &["cells.keys = 'ab'; cells.locks = 'AB'"][..],
        &["cells.breakable = '%'; breaks = 'k'", "cells.breakable = '%'; breaks = 1"],
        &["cells.portals = 'p'; costs.p = 1", "cells.portals = 'p'; jump_cost = 2"],
        &["cells.optional_portals = 'o'"],
        &["cells.lifts = 'L'", "cells.lifts = 'L'; costs.L = 1"],
        &[
            "cells.fire = 'F'; fire = { spreads = 'six', spares_door = true }",
            "cells.fire = 'F'; fire = { spreads = 'eight', delay = 2 }",
        ],
        &["costs.x = 2", "costs.x = 5; count_start = true"],
        &["turn_cost = 2"],
    ] {
        if rng.below(3) == 0 {
            add(rng.pick(options));
        }
    }
    // Some of these do not go with the rest.
    for options in [
        &["turn_back = false", "turn_back = 3"][..],
        &["straight = [1, 2]", "straight = [2, 3]", "straight = [2, 99]"],
        &["heading = 'right'"],
        &["visit = 'keys'"],
        &["total = 'max'"],
        &[
            "heights.x = 2; move_cost = '2 * (to - from) + down'",
            "heights.x = 1; move_if = 'to <= from || right > k'",
        ],
    ] {
        keys.push(rng.pick(options).to_owned());
        if rng.below(4) > 0 || Format::from_description(&description(&keys.join("; "))).is_err() {
            keys.pop();
        }
    }
    described(&keys.join("; "))
}

fn draw(format: &Format, shape: Shape, rng: &mut Rng) -> Option<Problem> {
    let (mut draft, rules) = (Draft::new(format, shape), format.rules());
    let size = shape.cell_count();
    for _ in 0..rng.below(size + 1) {
        let tile = rng.pick(&rules.tiles);
        if tile.kind != Kind::Portal {
            draft.cells[rng.below(size)] = tile.symbol;
        }
    }
    for kind in [Kind::Door, Kind::Start, Kind::Portal, Kind::Portal] {
        rules.symbols(kind).for_each(|symbol| draft.cells[rng.below(size)] = symbol);
    }
    (draft.start, draft.door) = (shape.place(rng.below(size)), shape.place(rng.below(size)));
    for (number, named) in draft.numbers.iter_mut().zip(&format.bounds().numbers) {
        *number = rng.below(1 + *named.span.at(shape).end() as usize) as u64;
    }
    Problem::new(format, draft).ok()
}

/// The least cost at which `route` can be walked to a goal.
fn walked(naive: &Naive<'_>, route: &[Place]) -> Option<i64> {
    let starts = naive.starts().into_iter().filter(|(walker, _)| walker.place == Some(route[0]));
    let mut queue: BTreeSet<_> = starts.map(|(walker, cost)| (cost, 1, walker)).collect();
    while let Some((cost, done, walker)) = queue.pop_first() {
        if done == route.len() && naive.is_goal(&walker) {
            return Some(cost);
        }
        let steps = naive
            .steps(&walker, cost)
            .into_iter()
            .filter(|(.., places)| route[done..].starts_with(places));
        queue.extend(steps.map(|(walker, cost, places)| (cost, done + places.len(), walker)));
    }
    None
}

fn least_by_successors(problem: &Problem) -> Option<i64> {
    let space = StateSpace::new(problem.format().rules(), problem).unwrap();
    let mut queue: BTreeSet<_> = space.starts().iter().map(|&(at, cost)| (cost, at)).collect();
    let mut seen = BTreeSet::new();
    while let Some((cost, at)) = queue.pop_first() {
        if space.is_goal(at) {
            return cost.try_into().ok();
        }
        if seen.insert(at) {
            queue.extend(space.successors(at, cost).into_iter().map(|(next, cost)| (cost, next)));
        }
    }
    None
}

#[test]
fn values_routes_and_successors_are_those_of_the_rules() {
    let (mut rng, mut routes, mut noes) = (Rng::new(1), 0, 0);
    for _ in 0..1000 {
        let format = mixture(&mut rng);
        for _ in 0..6 {
            let shape = Shape::new(2, 1 + rng.below(4), 1 + rng.below(4));
            let Some(problem) = draw(&format, shape, &mut rng) else { continue };
            let (naive, solution) = (Naive::new(&problem), solved(&problem));
            let context = format!("{problem:?}\n{}", format.description());
            assert_eq!(solution.value, naive.value(), "{context}");
            assert_eq!(
                solve_value(format.rules(), &problem, &Budget::unlimited()).unwrap(),
                solution.value
            );
            match (format.rules().ask, solution.value) {
                (Ask::Least, Value::Number(cost)) => {
                    assert_eq!(walked(&naive, &solution.route), Some(cost - 1), "{context}");
                    assert_eq!(least_by_successors(&problem), Some(cost - 1), "{context}");
                    routes += 1;
                }
                (_, Value::Yes) => assert!(walked(&naive, &solution.route).is_some(), "{context}"),
                (_, value) => noes += usize::from(value == Value::No),
            }
            let text = format.write(std::slice::from_ref(&problem));
            assert_eq!(
                format.validate(text.as_bytes()).is_empty(),
                format.violation(&problem).is_none()
            );
            assert_eq!(read(&format, text), Ok(vec![problem]));
        }
    }
    assert!(routes > 1000 && noes > 500, "{routes} routes, {noes} noes");
}

#[test]
fn paths_are_counted_and_found_as_by_plain_enumeration() {
    let mut rng = Rng::new(2);
    for (ask, moves, layers, side) in [
        ("'paths'", "four", 1, 5),
        ("'paths'; length = '_t-1'", "four", 1, 5),
        ("'paths'; length = '_t'", "eight", 1, 3),
        ("'paths'", "six", 2, 2),
        ("'paths'; visit = 'cells'", "four", 1, 4),
        ("'longest'; output.no = 'n'", "four", 1, 5),
        ("'exactly'; length = '_t-1'; output = { yes = 'y', no = 'n' }", "four", 1, 4),
    ] {
        let format = described(&format!(
            "input = 'rows cols _t start-layer start-row start-col door-layer door-row door-col / grid'; base = 0; \
             cells = {{ floor = '.,', wall = '#' }}; moves = '{moves}'; ask = {ask}; \
             limits = {{ layers = {layers}, rows = [1, 9], cols = [1, 9], _t = [0, 'cells'] }}"
        ));
        for _ in 0..300 {
            let shape = Shape::new(
                layers,
                side.min(1 + rng.below(2 * side)),
                side.min(1 + rng.below(2 * side)),
            );
            let problem = draw(&format, shape, &mut rng).unwrap();
            let lengths = Naive::new(&problem).path_lengths(&mut problem.starts().to_vec());
            let count = |wanted: i64| {
                lengths.iter().filter(|&&length| length as i64 == wanted).count() as i64
            };
            let expected = match format.rules().ask {
                Ask::Paths(Some(length)) => Value::Number(count(length.of(problem.numbers()))),
                Ask::Exactly(length) if count(length.of(problem.numbers())) > 0 => Value::Yes,
                Ask::Exactly(_) => Value::No,
                Ask::Longest => {
                    lengths.iter().max().map_or(Value::No, |&it| Value::Number(it as i64))
                }
                _ if format.rules().visit.is_some() => {
                    let is_open = |place: &Place| {
                        problem.symbol(*place) != Some(b'#') || problem.starts() == [*place]
                    };
                    Value::Number(count(shape.places().filter(is_open).count() as i64 - 1))
                }
                _ => Value::Number(lengths.len() as i64),
            };
            assert_eq!(solved(&problem).value, expected, "{ask}: {problem:?}");
        }
    }
}
