//! Puts each program together from constants and templates.

use mazeproof_problem::{Amount, Ask, Census, Format, Promise, Rules};

use super::input_constants::{input_constants, strict_constants};
use super::limits::limits_and_promises;
use super::rule_constants::rule_constants;
use super::wording_constants::wording_constants;

/// The text of these templates, with a blank line between them.
macro_rules! templates {
    ($first:literal $(, $others:literal)*) => {
        concat!(
            include_str!(concat!("../templates/", $first, ".cpp"))
            $(, "\n", include_str!(concat!("../templates/", $others, ".cpp")))*
        )
    };
}

/// A program that reads and writes as `format` says, and answers by `rules`.
pub(super) fn solution(format: &Format, rules: &Rules) -> String {
    [&answering(format, rules), templates!("writer", "solution_main")].join("\n")
}

/// The program that [`mazeproof_hard_cases::SlowProgram`] models. Nothing for regions, or where
/// the accepted program backtracks too.
pub(super) fn slow_solution(format: &Format) -> Option<String> {
    let search = match format.rules().ask {
        Ask::Exactly(_) => templates!("no_parity"),
        Ask::Paths(_) | Ask::Longest | Ask::Regions(_) => return None,
        Ask::Least | Ask::Reachable => {
            templates!("board", "clock", "space", "search_table", "every_walk", "cheapest_walk")
        }
        _ => templates!("board", "clock", "space", "search_table", "every_walk", "survey"),
    };
    let parts = [
        "// Right, but too slow on purpose: it backtracks.",
        &maze(format, &rules_of_the_search(format, format.rules())),
        search,
        &wording_constants(format.wording()),
        templates!("wording", "reader", "writer", "solution_main"),
    ];
    Some(parts.join("\n"))
}

/// Takes the largest budget out of the search's state, if it can. The answers stay the same.
pub(super) fn rules_of_the_search(format: &Format, rules: &Rules) -> Rules {
    let bounds = format.bounds();
    let highest = bounds.highest_numbers(bounds.largest());
    let lowest: Vec<u64> = (bounds.numbers.iter())
        .map(|number| number.span.low.constant().and_then(|low| low.try_into().ok()).unwrap_or(0))
        .collect();
    // A budget below 0 counts as 0, which a deadline does not.
    let is_never_negative = |(_, budget): &(usize, Amount)| budget.of(&lowest) >= 0;
    let budgets = rules.budgets.iter().copied().enumerate().filter(is_never_negative);
    let largest = budgets.max_by_key(|(_, budget)| budget.of(&highest));
    let lighter = largest.and_then(|(index, budget)| rules.with_budget_as_cost(index, budget));
    lighter.unwrap_or_else(|| rules.clone())
}

pub fn input_validator(format: &Format) -> String {
    let mut rules = format.rules().clone();
    let base = if format.promises().contains(&Promise::Solvable) {
        if rules.ask != Ask::Fill {
            rules.ask = Ask::Reachable;
        }
        solver(format, &rules)
    } else {
        maze(format, &rules)
    };
    let parts = [
        &base,
        templates!("strict_text", "maze_facts"),
        &strict_constants(format),
        &limits_and_promises(format),
        templates!("input_validator"),
    ];
    parts.join("\n")
}

pub fn answer_validator(format: &Format) -> String {
    let (base, main) = match route_judge(format) {
        Some(judge) => (judge, templates!("route_answer_validator")),
        None => (answering(format, format.rules()), templates!("writer", "answer_validator")),
    };
    [&base, main].join("\n")
}

/// For a problem package. Nothing if its default validator, which compares words, will do.
pub fn output_validator(format: &Format) -> Option<String> {
    route_judge(format).map(|judge| [&judge, templates!("output_validator")].join("\n"))
}

/// For a judge that otherwise compares lines. Nothing if that accepts every right output.
pub fn checker(format: &Format) -> Option<String> {
    let ignore_case = format.wording().ignore_case;
    // The entries of a table may be padded into columns.
    let compares_words = ignore_case
        || matches!(format.rules().ask, Ask::Distances { .. } | Ask::Regions(Census::Sizes));
    let word_judge = || {
        let constant = format!("constexpr bool IGNORE_CASE = {ignore_case};\n");
        [templates!("headers"), &constant, templates!("word_judge")].join("\n")
    };
    let judge = route_judge(format).or_else(|| compares_words.then(word_judge));
    judge.map(|judge| [&judge, templates!("checker")].join("\n"))
}

/// Nothing if no route is printed. A description allows none that jumps or leaves the grid.
fn route_judge(format: &Format) -> Option<String> {
    let judge =
        || [&answering(format, format.rules()), templates!("walk", "route_judge")].join("\n");
    format.wording().route.is_some().then(judge)
}

/// Defines `Maze`.
fn maze(format: &Format, rules: &Rules) -> String {
    let (input, rules) = (input_constants(format), rule_constants(rules, format.bounds()));
    [templates!("headers", "vocabulary"), &input, &rules, templates!("maze")].join("\n")
}

/// Defines `answer` too.
fn solver(format: &Format, rules: &Rules) -> String {
    let search = match rules.ask {
        Ask::Exactly(_) => templates!("profile"),
        Ask::Paths(_) | Ask::Longest => templates!("board", "path_count"),
        Ask::Regions(_) => templates!("board", "regions"),
        Ask::Least | Ask::Reachable => {
            templates!("board", "clock", "space", "search_table", "search", "cheapest_walk")
        }
        _ => templates!("board", "clock", "space", "search_table", "search", "survey"),
    };
    [&maze(format, &rules_of_the_search(format, rules)), search].join("\n")
}

/// Defines the reader and the wording too.
fn answering(format: &Format, rules: &Rules) -> String {
    let (solver, wording) = (solver(format, rules), wording_constants(format.wording()));
    [&solver, &wording, templates!("wording", "reader")].join("\n")
}
