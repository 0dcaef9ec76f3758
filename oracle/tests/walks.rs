//! Costs past 32 bits, and routes in cases with too many states to list.

use mazeproof_checker::{Label, LeastCosts};
use mazeproof_oracle::{
    UnknownReason, Verdict, Walks, check_solution, decide_one, limits, route_cost,
};
use mazeproof_problem::{Budget, Format, Input, Place, Problem, Solution, Value};

/// A row of `cells`, with one named number. `keys` are separated by semicolons.
fn row(keys: &str, number: u64, cells: &str) -> Problem {
    let description = format!(
        "version = 2; name = 'row'; input = 'rows cols _k / grid'; start = 'top-left'; \
         limits = {{ rows = 1, cols = [1, 300000], _k = [0, 1000000000000000000] }}; \
         cells.floor = '.'; cells.wall = '#'; {keys}"
    );
    let format = Format::from_description(&description.replace("; ", "\n")).unwrap();
    let input = format!("1 {} {number}\n{cells}\n", cells.len()).into_bytes();
    Input::new(input, Some(&format)).unwrap().problems().next().unwrap().unwrap()
}

fn certified(problem: &Problem) -> Value {
    match decide_one(problem, &limits()) {
        Verdict::Certified(solution) => solution.value,
        other => panic!("{other:?}"),
    }
}

fn places(columns: impl IntoIterator<Item = usize>) -> Vec<Place> {
    columns.into_iter().map(|col| Place::new(0, 0, col)).collect()
}

const COSTLY: &str = "costs = { '.' = 10000 }; moves = [{ set = 'right', cost = 10000 }]";
const LEAST: &str = "ask = 'least'; door = 'top-right'; output.no = '-1'";
const CELLS: usize = 215_000;
const TOTAL: i64 = 4_299_980_000;

#[test]
fn every_question_gets_its_answer_past_32_bits() {
    let (floor, total) = (".".repeat(CELLS), TOTAL.unsigned_abs());
    let table = (0..CELLS as i64).map(|cell| 20_000 * cell + 1).collect();
    for (keys, number, value) in [
        (format!("{LEAST}; add = -1"), 0, Value::Number(TOTAL - 1)),
        (format!("{LEAST}; within = '_k'"), total, Value::Number(TOTAL)),
        (format!("{LEAST}; below = '_k'"), total, Value::No),
        ("ask = 'distances'; add = 1".to_owned(), 0, Value::Table(table)),
        ("ask = 'fill'; output.no = '-1'".to_owned(), 0, Value::Number(TOTAL)),
        ("ask = 'area'".to_owned(), 0, Value::Number(CELLS as i64)),
    ] {
        assert!(certified(&row(&format!("{COSTLY}; {keys}"), number, &floor)) == value, "{keys}");
    }
    let walled_fire =
        row(&format!("{COSTLY}; ask = 'farthest'; cells.fire = 'F'"), 0, &(floor + "#F"));
    assert_eq!(certified(&walled_fire), Value::Number(TOTAL));
}

#[test]
fn costs_that_end_where_32_bits_do_show_nothing() {
    let problem = row(&format!("{COSTLY}; {LEAST}"), 0, &".".repeat(CELLS));
    let labels = (0..).map(|node| Label { node, cost: 20_000 * u64::from(node) });
    let listed = labels.take_while(|label| label.cost <= u32::MAX.into()).collect();
    let walks = Walks::new(&problem, Budget::unlimited()).unwrap().unwrap();
    let shown = walks.value(&LeastCosts { listed, ceiling: None }).unwrap();
    assert!(shown.unwrap_err().contains("a move leads somewhere"));
    assert_eq!(route_cost(&problem, &places(0..CELLS)), Ok(TOTAL.unsigned_abs()));
}

#[test]
fn with_no_walk_the_farthest_is_0_whatever_is_added() {
    let keys = "ask = 'farthest'; add = 1; start_on_wall = 'fails'";
    assert_eq!(certified(&row(keys, 0, "#.")), Value::Number(0));
    assert_eq!(certified(&row(keys, 0, ".#")), Value::Number(1));
}

#[test]
fn a_route_is_walked_however_many_states_the_case_has() {
    let keys = format!(
        "{LEAST}; cells.breakable = '%'; breaks = 1; cells.refills = 'r'; fuse = '_k'; \
         turns = 4000000000; moves = [{{ set = 'left right', spends = '_k' }}]"
    );
    let problem = row(&keys, 10_u64.pow(18), ".%..");
    assert_eq!(decide_one(&problem, &limits()), Verdict::Unknown(UnknownReason::TooManyStates));
    let check = |cost, route: &[usize]| {
        check_solution(&problem, &Solution::new(Value::Number(cost), places(route.to_vec())))
    };
    assert_eq!(check(3, &[0, 1, 2, 3]), Ok(()));
    for (cost, route, complaint) in [
        (2, &[0, 1, 2, 3][..], "comes to 3"),
        (3, &[], "does not end"),
        (1, &[0, 3], "step 1"),
        (5, &[0, 1, 2, 1, 2, 3], "step 3"),
    ] {
        assert!(check(cost, route).unwrap_err().contains(complaint), "{route:?}");
    }
}

#[test]
fn a_route_may_spend_one_budget_three_times_in_a_move() {
    let keys = format!(
        "{LEAST}; cells.breakable = '%'; breaks = '_k'; turns = '_k'; \
         moves = [{{ set = 'left right', spends = '_k' }}]"
    );
    let zigzag = places([0, 1, 0, 1, 0, 1]);
    let costs = [13, 14, 18].map(|budget| route_cost(&row(&keys, budget, "%%"), &zigzag).ok());
    assert_eq!(costs, [None, Some(5), Some(5)]);
}

#[test]
fn a_run_may_cross_the_grid_just_if_it_is_not_too_long() {
    // Counting each length of a run in 9,000 cells would take more nodes than there may be.
    let floor = ".".repeat(9000);
    let outside = LEAST.replace("top-right", "outside") + "; moves = 'right'";
    for (keys, straight, expected) in [
        (LEAST, "[3, 8999]", Some(Value::Number(8999))),
        (LEAST, "[3, 8998]", None),
        (&outside, "[1, 9000]", Some(Value::Number(9000))),
        (&outside, "[1, 8999]", None),
    ] {
        let problem = row(&format!("{keys}; straight = {straight}"), 0, &floor);
        match expected {
            Some(value) => assert_eq!(certified(&problem), value),
            None => assert_eq!(
                decide_one(&problem, &limits()),
                Verdict::Unknown(UnknownReason::TooManyStates)
            ),
        }
    }
    let fenced =
        row(&format!("{LEAST}; straight = [3, 60000]"), 0, &floor.replacen("...", "..#", 1));
    assert_eq!(certified(&fenced), Value::No);
}
