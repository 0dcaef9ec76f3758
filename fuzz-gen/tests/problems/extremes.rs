//! Extreme and slow cases are legal, and reach what random ones seldom do.

use std::collections::HashSet;

use mazeproof_fuzz_gen::Rng;
use mazeproof_fuzz_gen::drawing::{Gauge, most_cells_to_search};
use mazeproof_hard_cases::{
    Scalable, extreme_problems, hopeless_cases, nudged, plain_dfs_nodes, size_and_time, slow_cases,
    slow_yes_cases,
};
use mazeproof_solver::problem::{Ask, BuiltIn, Format, Input, Problem, Value, solve, solve_value};
use mazeproof_solver::{Budget, Case, Question};

use crate::formats::{assert_legal, cases, described, first_three, is_yes, up_to, value};

#[test]
fn extremes_are_legal_and_begin_with_the_largest_grid() {
    for format in up_to(24) {
        let problems: Vec<Problem> = extreme_problems(&format, 1).take(40).collect();
        assert_legal(&format, &problems);
        let largest = format.bounds().most_cells();
        assert_eq!(problems.first().map(|it| it.cells().len()), Some(largest), "{format:?}");
    }
}

#[test]
fn the_first_extremes_have_a_long_snake_and_a_crowd() {
    let first = |name| {
        let format = Format::named(name).unwrap().with_sizes(3..=60, 3..=60).unwrap();
        extreme_problems(&format, 1).take(8)
    };
    for name in ["boj-2178", "boj-2206", "luogu-p1825", "uva-11624"] {
        assert!(first(name).any(|it| matches!(value(&it), Some(Value::Number(1500..)))), "{name}");
    }
    for (name, symbol) in [("uva-11624", b'F'), ("hdu-1242", b'r'), ("atcoder-abc184-e", b'z')] {
        let crowd = |it: Problem| it.cells().iter().filter(|&&cell| cell == symbol).count();
        assert!(first(name).map(crowd).max() > Some(3000), "{name}");
    }
}

fn ladder(name: &str, side: usize) -> impl Iterator<Item = Problem> {
    crate::formats::ladder(Format::named(name).unwrap(), side).into_iter()
}

#[test]
fn the_ladder_has_a_corridor_that_costs_far_more_than_a_plain_one() {
    // A plain corridor of this side has 480 cells. It costs little where a step is free or a budget is high.
    for (name, least) in [
        ("hdu-1026", 4000),
        ("hdu-1242", 900),
        ("boj-1194", 2500),
        ("leetcode-864", 2000),
        ("atcoder-abc176-d", 140),
        ("boj-1600", 400),
        ("leetcode-1293", 350),
    ] {
        let is_dear =
            |it: Problem| matches!(value(&it), Some(Value::Number(cost)) if cost >= least);
        assert!(ladder(name, 30).any(is_dear), "{name}");
    }
}

/// The least cost through a grid of up to 200×200, with these further keys.
fn walled(keys: &str) -> Format {
    described(&format!(
        "name = 'a'\ninput = 'rows cols / grid'\nask = 'least'\noutput.no = '-1'\ncells.floor = '.'
        cells.wall = '#'\nlimits = {{ rows = [2, 200], cols = [2, 200] }}\n{keys}"
    ))
}

fn greatest_on_the_ladder(format: &Format, side: usize) -> i64 {
    let number = |it: &Problem| if let Some(Value::Number(cost)) = value(it) { cost } else { 0 };
    crate::formats::ladder(format, side).iter().map(number).max().unwrap()
}

#[test]
fn the_corridor_is_long_whatever_the_moves_are() {
    let ends = [
        "cells.start = 'S'\ncells.door = 'D'",
        "start = 'top-right'\ndoor = 'bottom-left'",
        "cells.start = 'S'\ndoor = 'border'",
        "cells.start = 'S'\ncells.door = 'D'\npromise = ['walled-border']",
    ];
    for (moves, least) in [
        ("straight = [1, 1]", 1500),
        ("straight = [1, 3]\nturn_back = false", 1200),
        ("straight = [4, 10]\nturn_back = false", 1000),
        ("straight = [3, 1000]", 1000),
        ("moves = 'knight'", 800),
        ("moves = 'four knight'", 800),
        ("moves = 'diagonal'", 800),
        ("moves = [{ set = 'square', radius = 2 }]", 500),
        ("moves = 'down left right'", 1500),
    ] {
        for ends in ends {
            let format = walled(&format!("{moves}\n{ends}"));
            let cost = Scalable::CORRIDOR.draw(&format, 1, 61).and_then(|it| value(&it));
            assert!(
                matches!(cost, Some(Value::Number(it)) if it > least),
                "{moves} {ends}: {cost:?}"
            );
        }
    }
}

#[test]
fn the_corridor_is_long_for_a_leap_off_the_grid_and_in_layers_that_only_lifts_join() {
    let knight = walled("cells.start = 'S'\ndoor = 'outside'\nmoves = 'knight'");
    let cost = Scalable::CORRIDOR.draw(&knight, 1, 61).and_then(|it| value(&it));
    assert!(matches!(cost, Some(Value::Number(800..))), "{cost:?}");
    let lifts = Format::named("hdu-2102").unwrap();
    let corridor = Scalable::CORRIDOR.draw(lifts, 1, 10).unwrap();
    assert!(Gauge::new(lifts.rules()).cost(&corridor) > Some(50));
}

#[test]
fn the_ladder_has_a_long_way_of_the_dearer_moves() {
    for (free, dear, least) in [
        ("left right", "up down", 1500),
        ("up down right", "left", 700),
        ("diagonal", "four", 1500),
        ("four", "knight", 600),
        ("knight", "four", 700),
    ] {
        let free = String::from_iter(
            free.split(' ').map(|set| format!(", {{ set = '{set}', cost = 0 }}")),
        );
        let moves = format!("moves = ['{dear}'{free}]");
        let format = walled(&format!("cells.start = 'S'\ncells.door = 'D'\n{moves}"));
        assert!(greatest_on_the_ladder(&format, 61) > least, "{moves}");
    }
}

#[test]
fn the_first_extremes_have_a_long_way_with_few_walls_few_refills_or_a_short_fuse() {
    for (keys, least) in [
        ("counts = { '#' = [0, 5000] }", 4500),
        ("cells.refills = '+'\nfuse = 100\ncounts = { '+' = [0, 500] }", 19_000),
        ("cells.refills = '+'\nfuse = 2", 19_000),
    ] {
        let format = walled(&format!("cells.start = 'S'\ncells.door = 'D'\n{keys}"));
        let is_long = |it: Problem| matches!(value(&it), Some(Value::Number(cost)) if cost > least);
        assert!(extreme_problems(&format, 1).take(10).any(is_long), "{keys}");
    }
}

#[test]
fn the_ladder_has_a_long_way_where_only_a_condition_keeps_the_walker_in() {
    for (cells, keys, least) in [
        ("floor = '01'", "move_if = 'to != from + k'", 1500),
        ("floor = '0..9'", "move_if = 'to <= from + 1 + k'\nmoves = 'knight'", 800),
        ("floor = '0..9'", "move_if = 'to <= from + k'\nstraight = [1, 3]", 1200),
        ("numbers = [1, 1000000]", "move_if = 'abs(to - from) <= k'", 1500),
    ] {
        let format = described(&format!(
            "name = 'a'\ninput = 'rows cols k / spaced-grid'\nask = 'least'\noutput.no = '-1'
            start = 'top-left'\ndoor = 'bottom-right'\ncells.{cells}\n{keys}
            limits = {{ rows = 61, cols = 61, k = [0, 1000000] }}"
        ));
        assert!(greatest_on_the_ladder(&format, 61) > least, "{keys}");
    }
}

#[test]
fn the_ladder_has_a_long_way_ahead_of_a_quicker_fire_and_between_corners_that_few_sizes_join() {
    let fire = "cells.start = 'S'\ncells.door = 'D'\ncells.fire = 'F'\ncounts = { F = 1 }";
    let leaps = "start = 'top-left'\ndoor = 'bottom-right'\nmoves = [{ offsets = [[0, 2], [2, 0], [0, -2], [-2, 0]] }]";
    for (keys, least) in [
        (format!("{fire}\nfire.spreads = 'eight'"), 1500),
        (format!("{fire}\nmoves = [{{ set = 'four', cost = 2 }}]"), 800),
        (leaps.to_owned(), 400),
    ] {
        assert!(greatest_on_the_ladder(&walled(&keys), 60) > least, "{keys}");
    }
}

#[test]
fn the_ladder_has_the_most_regions_that_the_moves_allow() {
    for (moves, most) in [
        ("'four'", 1800),
        ("'knight'", 1800),
        ("'eight'", 900),
        ("[{ set = 'square', radius = 2 }]", 400),
    ] {
        let format = described(&format!(
            "name = 'a'\ninput = 'rows cols / grid'\nask = 'regions'\nmoves = {moves}
            cells = {{ floor = '.', wall = '#' }}\nlimits = {{ rows = 60, cols = 60 }}"
        ));
        let has_the_most = |it: &Problem| value(it) == Some(Value::Number(most));
        assert!(crate::formats::ladder(&format, 60).iter().any(has_the_most), "{moves}");
    }
}

#[test]
fn a_rule_of_its_own_gets_a_long_way_that_turns_at_every_move() {
    let known = walled("cells.start = 'S'\ncells.door = 'D'\nstraight = [1, 1]");
    let own = described(
        "name = 'a'\ninput = 'rows cols / grid'\nask = 'reference'\nlimits = { rows = 60, cols = 60 }
        cells = { floor = '.', wall = '#', start = 'S', door = 'D' }",
    );
    let cost = |it: &Problem| solve_value(known.rules(), it, &Budget::default());
    let ladder = crate::formats::ladder(&own, 60);
    assert!(ladder.iter().any(|it| matches!(cost(it), Ok(Value::Number(1500..)))));
}

#[test]
fn where_the_largest_grid_has_too_many_states_the_extremes_have_the_largest_that_has_not() {
    let runs = "cells.start = 'S'\ncells.door = 'D'\nstraight = [3, 1000]";
    assert_eq!(most_cells_to_search(&walled(runs)), None);
    // A portal lets a run be of any length, so each cell has 5 × 1,001 states.
    let format = walled(&format!("{runs}\ncells.portals = '1'"));
    assert_eq!(most_cells_to_search(&format), Some(6704));
    let cells = extreme_problems(&format, 1).next().map(|it| it.cells().len());
    assert!(matches!(cells, Some(6500..=6704)), "{cells:?}");
    for (keys, most) in [
        ("", None),
        ("counts = { a = 1, b = 1 }", None),
        ("counts = { a = 1, A = 1, b = 1, B = 1 }", Some(32_768)),
        ("counts = { 'a..c' = [3, 3] }\npromise = ['keys-in-order']", Some(16_384)),
    ] {
        let cells =
            "cells.start = 'S'\ncells.door = 'D'\ncells.keys = 'a..c'\ncells.locks = 'A..C'";
        let format = walled(&format!("{cells}\ncells.refills = '+'\nfuse = 255\n{keys}"));
        assert_eq!(most_cells_to_search(&format), most, "{keys}");
    }
    assert!(BuiltIn::all().iter().all(|it| most_cells_to_search(it.format()).is_none()));
}

#[test]
fn the_ladder_has_a_long_flight_from_a_fire() {
    let is_a_flight = |it: Problem| {
        it.cells().contains(&b'F') && matches!(value(&it), Some(Value::Number(350..)))
    };
    assert!(ladder("uva-11624", 30).any(is_a_flight));
}

#[test]
fn the_ladder_has_a_long_race_that_a_far_fire_wins() {
    for (name, fire) in [("uva-11624", "F"), ("boj-3055", "*"), ("cses-1194", "M")] {
        let format = Format::named(name).unwrap();
        let is_lost_late = |problem: Problem| {
            let text = format.write(std::slice::from_ref(&problem));
            let cold = Input::new(text.replace(fire, ".").into(), Some(format)).unwrap();
            let cold = value(&cold.problems().next().unwrap().unwrap());
            (text.matches(fire).count(), value(&problem)) == (1, Some(Value::No))
                && matches!(cold, Some(Value::Number(200..)))
        };
        assert!(ladder(name, 30).any(is_lost_late), "{name}");
    }
}

#[test]
fn where_moves_have_prices_the_ladder_has_a_best_route_that_turns_all_the_time() {
    for name in ["boj-1261", "boj-4485", "leetcode-1631", "aoc-2024-16"] {
        let turns = |it: Problem| {
            let route = solve(it.format().rules(), &it, &Budget::default()).unwrap().route;
            route.windows(3).filter(|it| it[0].row != it[2].row && it[0].col != it[2].col).count()
        };
        assert!(ladder(name, 60).map(turns).max() > Some(700), "{name}");
    }
}

#[test]
fn the_ladder_is_slow_for_a_search_from_each_source_in_turn() {
    const SIDE: usize = 64;
    for (name, source) in [("boj-7576", b'1'), ("uva-11624", b'F'), ("cses-1194", b'M')] {
        let improvements = |problem: Problem| {
            let (shape, cells) = (problem.shape(), problem.cells());
            let sources = || shape.places().filter(|&it| cells[shape.index(it)] == source);
            let mut best: Vec<_> =
                cells.iter().map(|&it| if it == source { 0 } else { usize::MAX }).collect();
            let mut count = 0;
            for from in sources() {
                for (to, best) in shape.places().zip(&mut best) {
                    let distance = from.cell().manhattan(to.cell());
                    count += usize::from(distance < *best);
                    *best = distance.min(*best);
                }
            }
            count
        };
        assert!(ladder(name, SIDE).map(improvements).max() > Some(SIDE.pow(3) / 3), "{name}");
    }
}

#[test]
fn a_large_grid_has_a_way_that_takes_all_of_the_highest_time() {
    let format = Format::named("hdu-1253").unwrap();
    assert!(extreme_problems(format, 1).take(8).any(|it| value(&it) == Some(Value::Number(1000))));
}

#[test]
fn a_large_grid_has_a_way_that_takes_all_of_the_most_turns() {
    let format = Format::named("hdu-1728").unwrap();
    let needs_ten = |problem: Problem| {
        let with_nine = format.write(std::slice::from_ref(&problem)).replace("\n10 ", "\n9 ");
        let with_nine = Input::new(with_nine.into(), Some(format)).unwrap().problems().next();
        [value(&problem), value(&with_nine.unwrap().unwrap())] == [Value::Yes, Value::No].map(Some)
    };
    assert!(extreme_problems(format, 1).take(8).any(needs_ten));
}

#[test]
fn the_ladder_and_the_first_extremes_have_a_front_that_is_wider_than_the_border() {
    for name in ["boj-2178", "atc001-a"] {
        let widest_front = |problem: Problem| {
            let mut rules = problem.format().rules().clone();
            rules.ask = Ask::Distances { unreachable: -1, wall: -1 };
            let Ok(Value::Table(mut distances)) = solve_value(&rules, &problem, &Budget::default())
            else {
                panic!("{name}")
            };
            distances.retain(|&it| it >= 0);
            distances.sort_unstable();
            distances.chunk_by(|a, b| a == b).map(<[i64]>::len).max()
        };
        assert!(ladder(name, 100).filter_map(widest_front).max() > Some(400), "{name}");
        let format = Format::named(name).unwrap().with_sizes(100..=100, 100..=100).unwrap();
        let first = extreme_problems(&format, 1).take(8);
        assert!(first.filter_map(widest_front).max() > Some(400), "{name}");
    }
}

#[test]
fn the_best_route_through_a_corridor_of_cheap_floor_runs_far_backwards() {
    let format = Format::named("aoc-2021-15").unwrap();
    let corridor = Scalable::CORRIDOR.draw(format, 1, 100).unwrap();
    let route = solve(format.rules(), &corridor, &Budget::default()).unwrap().route;
    assert!(route.windows(2).filter(|it| it[1].col < it[0].col).count() > 90);
}

#[test]
fn extremes_reach_every_corner_of_the_largest_maze_and_the_highest_time() {
    let [bone, escape, _] = first_three().map(|format| {
        let problems: Vec<Problem> = extreme_problems(format, 0).collect();
        assert_legal(format, &problems);
        assert_eq!(problems.iter().collect::<HashSet<_>>().len(), problems.len());
        let (largest, cases) = (format.bounds().largest(), cases(&problems));
        let corners: HashSet<_> = (cases.iter().filter(|case| is_yes(case)))
            .filter(|case| case.maze.cell_count() == largest.cell_count())
            .map(|case| [case.maze.start(), case.maze.door()])
            .filter(|ends| {
                ends.iter().all(|it| it.row % (largest.rows - 1) + it.col % (largest.cols - 1) == 0)
            })
            .collect();
        assert_eq!(corners.len(), 12, "{format:?}");
        cases
    });
    assert!(bone.iter().any(|case| case.question == Question::Exactly(35) && is_yes(case)));
    let within =
        |case: &Case, steps| is_yes(&Case { question: Question::Within(steps), ..case.clone() });
    for steps in [100, 101] {
        assert!(escape.iter().any(|case| within(case, steps) && !within(case, steps - 1)));
    }
}

#[test]
fn a_round_of_the_sweep_has_every_size_and_time_with_a_path_where_one_fits() {
    let round: Vec<Case> = (0..25 * 49)
        .filter_map(|index| size_and_time(Format::bone(), 3, index)?.to_case())
        .collect();
    let shape = |case: &Case| (case.maze.rows(), case.maze.cols(), case.question);
    assert_eq!(round.iter().map(shape).collect::<HashSet<_>>().len(), 25 * 49);
    for case in &round {
        assert_eq!(is_yes(case), case.question.steps() < Some(case.maze.cell_count()), "{case:?}");
    }
}

#[test]
fn slow_cases_are_legal_repeatable_and_slow() {
    let [bone, ..] = first_three().map(|format| {
        let [slow, again] = [(); 2].map(|()| slow_cases(format, 5, 3, &Budget::unlimited()));
        assert_legal(format, &slow);
        assert!(slow.len() == 3 && slow == again && !cases(&slow).iter().any(is_yes));
        cases(&slow)
    });
    assert!(bone.iter().all(|case| plain_dfs_nodes(case, 3_500_000) == 3_500_000), "{bone:?}");
    let late = cases(&slow_yes_cases(Format::bone(), 5, &Budget::unlimited()));
    assert!(late.iter().all(is_yes));
    assert!(late.iter().any(|case| plain_dfs_nodes(case, 1_000_000) == 1_000_000), "{late:?}");
}

#[test]
fn hopeless_cases_have_both_parities_above_the_cell_count_and_the_wrong_one_below() {
    let figures = |Case { maze, question }: &Case| {
        (maze.open_count(), maze.start().manhattan(maze.door()), question.steps().unwrap())
    };
    assert_eq!(
        cases(&hopeless_cases(Format::bone())).iter().map(figures).collect::<Vec<_>>(),
        [(36, 10, 48), (36, 10, 35), (36, 10, 49), (36, 5, 49), (36, 5, 34), (36, 5, 48)]
    );
    assert!(hopeless_cases(Format::escape()).is_empty());
}

#[test]
fn a_walk_of_nudges_stays_legal_and_gets_around() {
    let (mut walk, mut rng) = (vec![hopeless_cases(Format::bone()).remove(0)], Rng::new(1, 0));
    for _ in 0..500 {
        walk.extend(nudged(&walk[walk.len() - 1], &mut rng));
    }
    assert_legal(Format::bone(), &walk);
    assert!(walk.iter().collect::<HashSet<_>>().len() > 100);
}
