//! The formats that are tested.

use mazeproof_hard_cases::Scalable;
use mazeproof_solver::problem::{BuiltIn, Format, Legality, Problem, Value, solve_value};
use mazeproof_solver::{Budget, Case, Engine};

/// Mixes of features that no built-in problem has.
const ODD: &[&str] = &[
    r##"name = "everything"
    input = "layers rows cols k f t / grid"
    framing = "count"
    cells = { floor = ".~", wall = "#", breakable = "%", start = "S", door = "E", keys = "a..b", locks = "A..B", portals = "1..2", refills = "+", fire = "F" }
    costs = { "~" = 2 }
    moves = "six"
    fire = { spreads = "six" }
    breaks = "k"
    fuse = "f"
    ask = "least"
    within = "t"
    output = { yes = "{n}", no = "-1" }
    limits = { layers = [1, 3], rows = [2, 9], cols = [2, 9], k = [0, 2], f = [2, 20], t = [0, 1000000000000] }
    counts = { S = [1, 3], E = [1, 2], F = [0, 2] }"##,
    r##"name = "ripening"
    input = "cols rows / spaced-grid"
    cells = { floor = ["0"], wall = ["-1"], start = ["1"] }
    ask = "fill"
    output = { yes = "{n}", no = "-1" }
    limits = { rows = [2, 40], cols = [2, 40] }
    counts = { 1 = [0, "cells"] }"##,
    r##"name = "to-the-border"
    input = "side / grid"
    door = "border"
    cells = { floor = ".", wall = "#", start = "S" }
    moves = "eight"
    turn_cost = 2
    ask = "least"
    output = { yes = "{n}", no = "-1" }
    limits = { side = [3, 30] }
    promise = ["start-inside"]"##,
    r##"name = "open-border"
    input = "rows cols / grid"
    door = "border"
    cells = { floor = ".~", wall = "#", start = "S" }
    costs = { "~" = 3 }
    ask = "least"
    output = { yes = "{n}", no = "-1" }
    limits = { rows = [3, 30], cols = [3, 30] }
    promise = ["door-plain", "ends-differ"]"##,
    r##"name = "long-and-thin"
    input = "rows cols / start-row start-col door-row door-col / grid"
    base = 0
    cells = { floor = "0..3", wall = "#" }
    costs = { "0..3" = "digit" }
    count_start = true
    ask = "least"
    output = { yes = "{n}", no = "-1" }
    limits = { rows = [1, 3000], cols = [1, 3000], cells = [2, 3000] }
    counts = { "#" = [1, "rows+cols"] }"##,
    r##"name = "exact-by-coordinates"
    input = "rows cols t / start-row start-col door-row door-col / grid"
    base = 1
    cells = { floor = ".", wall = "#" }
    ask = "exactly"
    length = "t"
    output = { yes = "YES", no = "NO" }
    limits = { rows = [1, 5], cols = [1, 5], t = [0, "cells"] }"##,
    r##"name = "leaps-in-runs"
    input = "layers rows cols t / grid"
    door = "border"
    cells = { floor = ".~", wall = "#", start = "S" }
    costs = { "~" = 2 }
    moves = "knight six"
    straight = [2, 3]
    heading = "left"
    turn_back = false
    ask = "least"
    within = "t"
    output = { yes = "{n}", no = "-1" }
    limits = { layers = [1, 2], rows = [1, 12], cols = [1, 12], t = [0, 40] }"##,
    r##"name = "many-paths"
    input = "rows cols / grid"
    cells = { floor = ".", wall = "#", start = "S", door = "E" }
    ask = "paths"
    limits = { rows = [2, 7], cols = [2, 7] }"##,
    r##"name = "own-rule"
    input = "rows cols n / grid"
    cells = { floor = ".", wall = "#", start = "S", other = "<>^v" }
    ask = "reference"
    limits = { rows = [1, 12], cols = [1, 12], n = [3, 1000] }"##,
    OWN_HILLS,
];

pub const OWN_HILLS: &str = r#"name = "own-hills"
    input = "rows cols / spaced-grid"
    cells = { numbers = [1, 10000] }
    ask = "reference"
    limits = { rows = [1, 100], cols = [1, 100] }"#;

const EXAMPLES: [&str; 3] = [
    include_str!("../../../examples/formats/aoc-2023-17-part2.toml"),
    include_str!("../../../examples/formats/aoc-2023-23-part2.toml"),
    include_str!("../../../examples/formats/leetcode-778.toml"),
];

pub fn described(keys: &str) -> Format {
    Format::from_description(&format!("version = 2\n{keys}"))
        .unwrap_or_else(|it| panic!("{it}: {keys}"))
}

pub fn first_three() -> [&'static Format; 3] {
    [Format::bone(), Format::escape(), Format::rescue()]
}

/// The built-in formats and the odd ones, with no side past `side`, if they have such mazes.
pub fn up_to(side: usize) -> impl Iterator<Item = Format> {
    let built_in = BuiltIn::all().iter().map(|built_in| built_in.format().clone());
    let examples = EXAMPLES.map(|text| Format::from_description(text).unwrap());
    built_in.chain(ODD.iter().map(|keys| described(keys))).chain(examples).filter_map(
        move |format| {
            let [rows, cols] = [&format.bounds().rows, &format.bounds().cols]
                .map(|sizes| *sizes.start()..=side.min(*sizes.end()));
            format.with_sizes(rows, cols)
        },
    )
}

/// One rung.
pub fn ladder(format: &Format, side: usize) -> Vec<Problem> {
    Scalable::all(format).into_iter().filter_map(|it| it.draw(format, 1, side)).collect()
}

pub fn cases(problems: &[Problem]) -> Vec<Case> {
    problems.iter().map(|problem| problem.to_case().unwrap()).collect()
}

pub fn is_yes(case: &Case) -> bool {
    Engine::Auto.solve(case, &Budget::unlimited()).decided().unwrap()
}

/// Nothing where only a reference program knows the answer.
pub fn value(problem: &Problem) -> Option<Value> {
    solve_value(problem.format().rules(), problem, &Budget::unlimited()).ok()
}

pub fn assert_legal(format: &Format, problems: &[Problem]) {
    for problem in problems {
        assert_eq!(format.violation(problem), None, "{problem:?}");
    }
}
