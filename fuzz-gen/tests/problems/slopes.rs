//! A grid of numbers has long ways that only fall or rise, which random numbers would not give.

use mazeproof_fuzz_gen::Generator;
use mazeproof_solver::problem::{Format, Place, Problem, Value};

use crate::formats::{OWN_HILLS, described, ladder, value};

/// The ways from the first cell that only fall, or only rise.
#[derive(Clone, Copy, Default)]
struct Ways {
    count: u128,
    most_cells: usize,
}

/// For each cell, those that end on it.
fn ways(problem: &Problem, falls: bool) -> Vec<Ways> {
    let (shape, text) = (problem.shape(), problem.format().write(std::slice::from_ref(problem)));
    let numbers = text.split_whitespace().skip(2).map(|it| it.parse::<i64>().unwrap());
    let levels = Vec::from_iter(numbers.map(|it| if falls { -it } else { it }));
    let mut places = Vec::from_iter(shape.places());
    places.sort_by_key(|&it| levels[shape.index(it)]);
    let mut ways = vec![Ways::default(); levels.len()];
    ways[0] = Ways { count: 1, most_cells: 1 };
    for place in places {
        let (Place { row, col, .. }, from) = (place, shape.index(place));
        let sides = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        for (row, col) in sides.into_iter().filter(|it| it.0 < shape.rows && it.1 < shape.cols) {
            let to = row * shape.cols + col;
            if levels[to] > levels[from] && ways[from].count > 0 {
                ways[to].count = ways[to].count.saturating_add(ways[from].count);
                ways[to].most_cells = ways[to].most_cells.max(ways[from].most_cells + 1);
            }
        }
    }
    ways
}

#[test]
fn the_ladder_has_a_long_way_from_corner_to_corner_and_countless_that_end_early() {
    let format = described(OWN_HILLS);
    for falls in [true, false] {
        let all = Vec::from_iter(ladder(&format, 60).iter().map(|it| ways(it, falls)));
        let whole = Vec::from_iter(all.iter().filter_map(|it| it.last()));
        assert!(whole.iter().any(|it| it.most_cells > 1700));
        assert!(all.iter().flatten().any(|it| it.count > 1 << 50));
        assert!(whole.iter().all(|it| it.count < 1 << 30));
    }
}

#[test]
fn small_cases_have_ways_from_corner_to_corner_that_turn_back() {
    let format = described(OWN_HILLS).with_sizes(3..=6, 3..=6).unwrap();
    let generator = Generator::new(&format, 1);
    let problems = Vec::from_iter((0..400).flat_map(|at| generator.maze(at)));
    for falls in [true, false] {
        let turns_back = |it: &&Problem| {
            ways(it, falls).last().unwrap().most_cells >= it.shape().rows + it.shape().cols
        };
        assert!(problems.iter().filter(turns_back).count() * 50 > problems.len());
    }
}

#[test]
fn the_ladder_has_a_long_walk_where_a_move_depends_on_the_heights() {
    let is_long = |it: &Problem| matches!(value(it), Some(Value::Number(400..)));
    assert!(ladder(Format::named("aoc-2022-12").unwrap(), 41).iter().any(is_long));
}

#[test]
fn the_ladder_has_a_corridor_of_ones_among_zeros() {
    let format = described(
        "name = 'own-digits'\ninput = 'side / grid'\ncells.floor = '0..9'\nask = 'reference'\nlimits.side = [1, 5]",
    );
    let is_it = |it: &Problem| it.cells() == b"1111100001111111000011111";
    assert!(ladder(&format, 5).iter().any(is_it));
}
