//! What the keys of a description mean, on the smallest mazes that show it.

use mazeproof_solver::Budget;
use mazeproof_solver::problem::Legality;
use mazeproof_solver::problem::{
    Draft, Format, Kind, Place, Problem, Shape, Unsolved, Unworded, Value, solve, solve_value,
};

use crate::samples::{described, named, output, read, solved};

const SIZED: &str = "input = 'rows cols / grid'; limits = { rows = [1, 9], cols = [1, 9] }";
const LEAST: &str = "ask = 'least'; output.no = '-1'";
const CORNERS: &str = "start = 'top-left'; door = 'bottom-right'";

fn answer(format: &Format, maze: &str) -> String {
    let rows: Vec<_> = maze.split('/').collect();
    let input = format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
    output(format, &input).trim_end().replace('\n', "/")
}

#[test]
fn each_rule_of_movement() {
    let cells = "cells.floor = '.'; cells.wall = '#'; cells.start = 'S'; cells.door = 'D'";
    for (keys, mazes) in [
        ("moves = 'eight'", &[("S#/#D", "1")][..]),
        ("moves = 'diagonal'", &[("SD", "-1")]),
        ("moves = 'down right'", &[("S./.D", "2"), ("DS", "-1")]),
        ("moves = [{ offsets = [[0, 3]], cost = 5 }, 'left']", &[("S#D.", "6")]),
        ("moves = [{ offsets = [[0, 300]] }]", &[("S./D.", "-1")]),
        ("turn_cost = 10", &[("S./.D", "12"), ("S.D", "2")]),
        ("turns = 0", &[("S./.D", "-1")]),
        ("turn_cost = 10; heading = 'down'", &[("S.D", "12"), ("S/D", "1")]),
        ("turn_cost = 10; turn_back = 5; heading = 'left'", &[("SD", "16")]),
        ("straight = [1, 2]", &[("S..D", "5")]),
        ("straight = [1, 2]; turn_back = false", &[("S..D", "-1"), ("S..D/....", "5")]),
        ("straight = [2, 3]", &[("SD", "-1"), ("SD..", "5"), ("S../..D", "-1")]),
        ("straight = [2, 99]", &[("SD", "-1"), ("S.....D", "6"), ("S.../...D", "-1")]),
        ("straight = [1, 3]; cells.portals = 'P'; turn_back = false", &[("SP#P..D", "-1")]),
        ("heights = { '.' = 2, D = 1 }; move_if = 'to <= from + 1'", &[("S.D", "-1"), ("SD", "1")]),
        ("heights = { '.' = 5, D = 1 }; move_cost = 'abs(to - from)'", &[("S.D", "9")]),
        ("heights = { '.' = 5, D = 1 }; move_cost = 'to - from'", &[("S.D", "5")]),
        ("heights.'.' = 5; move_cost = 'max(to, 2)'; total = 'max'", &[("S..D", "5"), ("SD", "2")]),
        ("move_if = '!(down < 0) && (right != -1 || 0)'", &[("S./.D", "2"), ("DS", "-1")]),
        ("cells.keys = '12'; cells.locks = '!?'; visit = 'keys'", &[("1SD2", "5"), ("SD#1", "-1")]),
        ("within = 2", &[("S.D", "2"), ("S..D", "-1")]),
        ("below = 2", &[("SD", "1"), ("S.D", "-1")]),
        ("within = 2; add = 5", &[("S.D", "7")]),
        ("fuse = 3; cells.refills = 'r'", &[("S.r.D", "4"), ("S..rD", "-1"), ("S..D", "-1")]),
        ("cells.keys = '12'; cells.locks = '!?'", &[("1S!D", "4"), ("2S!D", "-1")]),
        (
            "cells.portals = 'p'; jump_cost = 3",
            &[("Sp#pD", "5"), ("SpD#p", "-1"), ("SpD#p.", "10")],
        ),
        ("cells.optional_portals = 'p'", &[("SpD#p", "2"), ("Sp#p#pD", "2")]),
        ("cells.breakable = 'b'; breaks = 1", &[("SbD", "2"), ("SbbD", "-1"), ("S#D", "-1")]),
        ("cells.fire = 'F'", &[("SD.F", "1"), ("SDF", "-1"), ("SD#F", "1")]),
        ("cells.fire = 'F'; fire.spares_door = true", &[("S.DF", "2")]),
        ("cells.fire = 'F'; fire.delay = 1", &[("SDF", "1"), ("S.DF", "-1")]),
        ("cells.fire = 'F'; fire.spreads = 'eight'", &[("SD#/##F", "-1")]),
        ("counts = { S = [1, 2], D = [0, 2] }", &[("D..S#S.D", "2"), ("S.", "-1")]),
    ] {
        let format = described(&format!("{SIZED}; {LEAST}; {cells}; {keys}"));
        for (maze, expected) in mazes {
            assert_eq!(answer(&format, maze), *expected, "{keys}: {maze}");
        }
    }
}

#[test]
fn each_question_and_kind_of_end() {
    let bare = "cells = { floor = '.', wall = '#' }";
    let digits =
        "cells.floor = '0..9'; costs = { '0..9' = 'digit' }; moves = [{ set = 'four', cost = 0 }]";
    let from = "cells = { floor = '.', wall = '#', start = 'S' }";
    for (keys, mazes) in [
        (
            format!("{LEAST}; {CORNERS}; {bare}"),
            &[("#.", "1"), (".#", "-1"), ("#", "-1"), (".", "0")][..],
        ),
        (format!("{LEAST}; {CORNERS}; {bare}; start_on_wall = 'fails'"), &[("#.", "-1")]),
        (format!("{LEAST}; {CORNERS}; {digits}; count_start = true"), &[("59/23", "10")]),
        (format!("{LEAST}; {from}; door = 'outside'"), &[("S", "1"), ("###/#S./###", "2")]),
        (format!("{LEAST}; {from}; door = 'border'"), &[("S", "0"), ("###/#S#/###", "-1")]),
        (format!("ask = 'area'; within = 1; {from}"), &[(".S..", "3")]),
        (format!("ask = 'farthest'; {from}"), &[("S..#.", "2")]),
(format!("ask = 'regions'; {bare}"), &[(".#/#.", "2"), ("#", "0")]),
(format!("ask = 'regions'; moves = 'eight'; {bare}"), &[(".#/#.", "1")]),
(format!("ask = 'largest-region'; {bare}"), &[(".#../#...", "5"), ("#", "0")]),
(format!("ask = 'regions'; output = {{ yes = \"{{n}}\\n{{sizes}}\", separator = ' ' }}; {bare}"), &[("..#.", "2/1 2")]),
("ask = 'regions'; cells.floor = '4..6'; heights.'4..6' = 'digit'; move_if = 'to + from == 10'".to_owned(), &[("46/55", "2")]),
("ask = 'regions'; cells.floor = 'a..c'; heights.'a..c' = 'rank'; move_if = 'to == from'".to_owned(), &[("aab/cab", "3")]),
(format!("ask = 'longest'; output.no = '-1'; {CORNERS}; {bare}"), &[(".../.../...", "8"), ("../..", "2"), (".#.", "-1")]),
(format!("ask = 'paths'; visit = 'cells'; {CORNERS}; {bare}"), &[(".../.../...", "2"), ("../..", "0")]),
        (format!("ask = 'fill'; output.no = 'no'; {from}"), &[("S..#.", "no"), ("S.#", "1")]),
        (
            format!("ask = 'distances'; output.wall = 0; {from}"),
            &[("S.#./.###", "0 1 0 -1/1 0 0 0")],
        ),
        (
            format!("ask = 'paths'; {CORNERS}; {bare}"),
            &[("...../...../...../...../.....", "8512"), (".", "1")],
        ),
        (format!("ask = 'paths'; moves = 'eight'; {CORNERS}; {bare}"), &[(".../.../...", "235")]),
        (format!("ask = 'paths'; length = 4; {CORNERS}; {bare}"), &[(".../.../...", "6")]),
        (
            format!(
                "ask = 'exactly'; length = 2; output = {{ yes = 'y', no = 'n' }}; {CORNERS}; {bare}"
            ),
            &[("#..", "y"), ("..#", "n"), (".", "n")],
        ),
    ] {
        let format = described(&format!("{SIZED}; {keys}"));
        for (maze, expected) in mazes {
            assert_eq!(answer(&format, maze), *expected, "{keys}: {maze}");
        }
    }
}

#[test]
fn layouts_that_no_built_in_problem_has() {
    for (keys, input, expected) in [
        (
            "input = 'cols rows / spaced-grid'; cells = { floor = '0', wall = ['-1'], start = '1' }; \
             counts = { 1 = [0, 'cells'] }; ask = 'fill'; output.no = '-1'; limits = { rows = [1, 9], cols = [1, 9] }",
            "3 2\n1 -1 0\n0 0 0\n",
            "4\n",
        ),
        (
            "input = 'spaced-grid'; base = 0; start = 'top-left'; door = 'bottom-right'; cells = { floor = '0', wall = '1' }; \
             ask = 'least'; output = { yes = '{route}', route.cell = '({row}, {col})' }; limits = { rows = 2, cols = 2 }; \
             promise = ['solvable']",
            "0 1\n0 0\n",
            "(0, 0)\n(1, 0)\n(1, 1)\n",
        ),
        (
            "input = 'grid'; framing = 'end-of-file'; blank_lines = ['after-cases']; cells = { floor = '.', start = 'S', wall = '#' }; \
             ask = 'area'; output = { yes = \"Case {case}:\\n{{{n}}}\", blank_between = true }; limits = { rows = 1, cols = 3 }",
            "S.#\n\n#S#\n\n",
            "Case 1:\n{2}\n\nCase 2:\n{1}\n",
        ),
        (
            "input = 'door-col door-layer door-row side / n / n * wall-col wall-row wall-layer / k'; framing = 'count'; \
             blank_lines = ['before-cases']; base = 1; start = 'last-top-left'; moves = 'six'; breaks = 'k'; ask = 'least'; \
             output = { no = 'no', closing = '' }; limits = { layers = 3, side = [1, 9], n = [0, 9], k = [0, 'side'] }",
            "2\n\n1 1 1 1\n1\n1 1 2\n1\n\n1 1 1 1\n1\n1 1 2\n0\n",
            "2\n\nno\n\n",
        ),
    ] {
        let format = described(keys);
        assert_eq!(format.validate(input.as_bytes()), []);
        assert_eq!(format.write(&read(&format, input).unwrap()), input);
        assert_eq!(output(&format, input), expected);
        let pasted = format!("Sample Input\n```\n{}\n```\n", input.replace('\n', " \r\n"));
        assert_eq!(output(&format, &pasted), expected);
    }
}

#[test]
fn a_route_shows_both_ends_of_a_forced_jump_and_stops_at_the_edge() {
    let route = |name, input: &str| solved(&read(named(name), input).unwrap()[0]).route;
    let along = |cols: &[usize]| cols.iter().map(|&col| Place::new(0, 0, col)).collect::<Vec<_>>();
    assert_eq!(route("luogu-p1825", "1 5\n@A#A=\n"), along(&[0, 1, 3, 4]));
    assert_eq!(route("uva-11624", "1\n1 1\nJ\n"), along(&[0]));
    assert_eq!(
        route("hdu-2102", "1\n1 2 1\nS#\n\n*P\n"),
        [Place::new(0, 0, 0), Place::new(0, 0, 1), Place::new(1, 0, 1)]
    );
}

#[test]
fn altered_rules_give_other_answers() {
    let problem = &read(named("hdu-1242"), "1 7\nr..#rxa\n").unwrap()[0];
    let mut rules = problem.format().rules().clone();
    let value = |rules: &_| solve_value(rules, problem, &Budget::unlimited()).unwrap();
    assert_eq!(value(&rules), Value::Number(3));
    rules.most_starts = Some(1);
    assert_eq!(value(&rules), Value::No);
    rules.tiles.iter_mut().for_each(|tile| tile.kind = Kind::Floor);
    assert_eq!(value(&rules), Value::Number(7));

    let problem = &read(named("bone"), "2 2 3\nSD\n..\n").unwrap()[0];
    let mut rules = problem.format().rules().clone();
    rules.moves.retain(|step| step.offset.col >= 0);
    assert_eq!(solve(&rules, problem, &Budget::unlimited()).unwrap().route.len(), 4);
    rules.moves.retain(|step| step.offset.row >= 0);
    assert_eq!(solve_value(&rules, problem, &Budget::unlimited()), Ok(Value::No));
}

#[test]
fn the_engine_says_why_it_gives_no_answer() {
    let attempt = |name, shape, numbers: &[u64], budget| {
        let mut draft = Draft::new(named(name), shape);
        (draft.numbers, draft.door) = (numbers.to_vec(), Place::new(0, 1, 1));
        solve_value(named(name).rules(), &Problem::new(named(name), draft).unwrap(), &budget)
    };
    let (large, brief) = (Shape::new(1, 500, 500), Budget::unlimited().with_work_limit(1000));
    assert_eq!(
        attempt("boj-1600", large, &[300], Budget::unlimited()),
        Err(Unsolved::TooManyStates)
    );
    assert_eq!(attempt("boj-1600", large, &[1 << 50], Budget::unlimited()), Ok(Value::Number(334)));
    assert_eq!(attempt("boj-1600", large, &[1], brief), Err(Unsolved::OutOfBudget));
    assert_eq!(attempt("luogu-p1605", large, &[0], brief), Err(Unsolved::OutOfBudget));

    let own =
        described(&format!("{SIZED}; cells = {{ floor = '.', other = '<>' }}; ask = 'reference'"));
    let problem = &read(&own, "1 2\n<>\n").unwrap()[0];
    assert_eq!(solve_value(own.rules(), problem, &brief), Err(Unsolved::NeedsReference));

    let closed = read(named("boj-2178"), "2 2\n10\n01\n").unwrap();
    assert_eq!(named("boj-2178").write_answers(&closed, &[solved(&closed[0])]), Err(Unworded::No));
}

#[test]
fn every_question_gets_its_answer_past_32_bits() {
    const CELLS: usize = 215_000;
    const TOTAL: i64 = 4_299_980_000;
    let least = format!("{LEAST}; door = 'top-right'");
    let table = (0..CELLS as i64).map(|cell| 20_000 * cell + 1).collect();
    for (keys, number, beyond, value) in [
        (format!("{least}; add = -1"), 0, "", Value::Number(TOTAL - 1)),
        (format!("{least}; within = '_k'"), TOTAL, "", Value::Number(TOTAL)),
        (format!("{least}; below = '_k'"), TOTAL, "", Value::No),
        ("ask = 'distances'; add = 1".to_owned(), 0, "", Value::Table(table)),
        ("ask = 'fill'; output.no = '-1'".to_owned(), 0, "", Value::Number(TOTAL)),
        ("ask = 'farthest'; cells.fire = 'F'".to_owned(), 0, "#F", Value::Number(TOTAL)),
    ] {
        let format = described(&format!(
            "input = 'rows cols _k / grid'; start = 'top-left'; costs = {{ '.' = 10000 }}; \
             limits = {{ rows = 1, cols = [1, 300000], _k = [0, 5000000000] }}; \
             moves = [{{ set = 'four', cost = 10000 }}]; cells.floor = '.'; cells.wall = '#'; {keys}"
        ));
        let input = format!("1 {} {number}\n{}{beyond}\n", CELLS + beyond.len(), ".".repeat(CELLS));
        let problem = &read(&format, input).unwrap()[0];
        // Enough for some work at each state, and far too little for any at each cost.
        let budget = Budget::unlimited().with_work_limit(2 * CELLS as u64);
        let solution = solve(format.rules(), problem, &budget).unwrap();
        assert!(solution.value == value, "{keys}");
        let has_route = keys.starts_with(LEAST) && value != Value::No;
        assert_eq!(solution.route.len(), if has_route { CELLS } else { 0 });
    }
}

#[test]
fn a_wide_front_keeps_its_costs_past_32_bits() {
    let format = described(&format!(
        "input = 'rows cols / grid'; limits = {{ rows = 8, cols = [1, 300000] }}; \
         moves = [{{ set = 'down right', cost = 10000 }}]; costs = {{ '.' = 10000 }}; \
         cells.floor = '.'; {CORNERS}; {LEAST}"
    ));
    let maze = vec![".".repeat(215_000); 8].join("/");
    assert_eq!(answer(&format, &maze), (20_000_i64 * (214_999 + 7)).to_string());
}

#[test]
fn with_no_walk_the_farthest_is_0_whatever_is_added() {
    let format = described(&format!(
        "{SIZED}; start = 'top-left'; start_on_wall = 'fails'; cells.floor = '.'; \
         cells.wall = '#'; ask = 'farthest'; add = 1"
    ));
    assert_eq!(["#.", ".#", ".."].map(|maze| answer(&format, maze)), ["0", "1", "2"]);
}
