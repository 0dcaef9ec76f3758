//! What the rule language accepts, refuses and warns of.

use mazeproof_audit::{Cause, Expression, MAX_BYTES, MAX_CHAIN, MAX_NESTING, Values};
use mazeproof_solver::rules::{BlindState, Rule};

const STATE: BlindState = BlindState {
    rows: 5,
    cols: 6,
    t: 17,
    step: 7,
    row: 1,
    col: 2,
    start_row: 3,
    start_col: 5,
    door_row: 4,
    door_col: 0,
    walls: 9,
};

fn value(rule: &str) -> Result<i64, Cause> {
    let expression = Expression::parse(rule).unwrap_or_else(|mistake| panic!("{rule}: {mistake}"));
    expression.evaluate(&Values::blind(&STATE)).map_err(|failure| failure.cause)
}

#[test]
fn python_and_pasted_declarations_mean_what_they_do_in_a_program() {
    for (rule, expected) in [
        ("not t == 17", 0),
        ("t > 1 and t < 4 or not walls", 0),
        ("not t == 3 && t > 1", 1),
        ("t & 3 == 1 and True", 1),
        ("t & 3 == 1", 0),
        ("20 > t > 10 and True", 1),
        ("(step - t) % 3 if True else 0", 2),
        ("(step - t) // 3 if True else 0", -4),
        ("(step - t - 1) % 4 if True else 0", 1),
        ("t % -5 if True else 0", -3),
        ("t > 1 // this and that", 1),
        ("d = t - step  # what is left\nif d % 2 == 0: return False", 1),
        ("const int a = t, b = a - step; bool far = b; if (far + b == 11) return;", 1),
        ("int t = step; t", 7),
        ("Math.abs(-t) + std::min(1, 2)", 18),
    ] {
        assert_eq!(value(rule), Ok(expected), "{rule}");
    }
    let doubling = "int a = t;".to_owned() + &"a = a + a;".repeat(40) + "a";
    assert!(Expression::parse(&doubling).unwrap_err().message.contains("the limit is"));
}

#[test]
fn each_name_has_its_own_value() {
    let names = "rows cols t step row col start_row start_col door_row door_col walls \
                 remaining manhattan open";
    let values: Vec<i64> = names.split_whitespace().map(|name| value(name).unwrap()).collect();
    assert_eq!(values, [5, 6, 17, 7, 1, 2, 3, 5, 4, 0, 9, 10, 5, 21]);
}

#[test]
fn pasted_c_is_understood() {
    for (rule, expected) in [
        ("-7 / 2", -3),
        ("-7 % 2", -1),
        ("7 % -2", 1),
        ("t & 1 == 0", 0),
        ("3 > 2 > 1", 0),
        ("0 ? 1 : 0 ? 2 : 3", 3),
        ("1 << 2 + 1", 8),
        ("-5 >> 1", -3),
        ("~t", -18),
        ("- -t", 17),
        ("true + true + false", 2),
        ("0x1F + 010 + 0b11 + 1LL + 0", 43),
        ("llabs(-4) + min(1, 2) + max(1, 2)", 7),
        ("t > 3;", 1),
        ("t /* moves */ - 1 // one less\n - 1", 15),
        ("if (t)", 17),
        ("if (t - 1) return;", 16),
        ("if ((t) - (1)) {\r\n\treturn false;\r\n}", 16),
        ("if(t)continue;", 17),
    ] {
        assert_eq!(value(rule), Ok(expected), "{rule}");
    }
}

#[test]
fn what_c_leaves_undefined_has_no_value_unless_it_is_skipped() {
    let least = "(-9223372036854775807 - 1)";
    for (rule, expected) in [
        ("1 / door_col".to_owned(), Err(Cause::DivisionByZero)),
        ("0 * (1 % 0)".to_owned(), Err(Cause::DivisionByZero)),
        ("0 & 1 / 0".to_owned(), Err(Cause::DivisionByZero)),
        ("9223372036854775807 + 1".to_owned(), Err(Cause::Overflow)),
        (format!("{least} / -1"), Err(Cause::Overflow)),
        (format!("{least} % -1"), Err(Cause::Overflow)),
        (format!("-{least}"), Err(Cause::Overflow)),
        (format!("abs{least}"), Err(Cause::Overflow)),
        ("1 << 63".to_owned(), Err(Cause::Overflow)),
        ("0 << 64".to_owned(), Err(Cause::UndefinedShift)),
        ("-1 << 1".to_owned(), Err(Cause::UndefinedShift)),
        ("1 >> -1".to_owned(), Err(Cause::UndefinedShift)),
        ("0 && 1 / 0".to_owned(), Ok(0)),
        ("2 || 1 / 0".to_owned(), Ok(1)),
        ("0 ? 1 / 0 : 4".to_owned(), Ok(4)),
    ] {
        assert_eq!(value(&rule), expected, "{rule}");
    }
}

#[test]
fn a_mistake_is_pointed_at_and_explained() {
    for (rule, marked, words) in [
        ("", "", "the rule ends"),
        ("t >", "", "the rule ends"),
        ("(t > 1", "", "expected `)`"),
        ("t > 1)", ")", "closes nothing"),
        ("t 1", "1", "expected an operator"),
        ("t = 1", "=", "`==`"),
        ("t--1", "--", "`- -`"),
        ("t > 1 and", "", "the rule ends"),
        ("1 if t", "if", "expected an operator"),
        ("if t > 1: return True", "True", "only gives up"),
        ("int d = 1;", "", "the rule ends"),
        ("int slack = 1; slak", "slak", "`slack`?"),
        ("free(1)", ")", "expected `,`"),
        ("t > 1.5", ".", "whole numbers"),
        ("t > 08", "08", "octal"),
        ("t > 1u", "1u", "unsigned"),
        ("t > 1e3", "1e3", "not a whole number"),
        ("t > 9223372036854775808", "9223372036854775808", "64 bits"),
        ("t ≥ 1", "≥", "cannot stand"),
        ("t /* 1", "/*", "never closed"),
        ("min(t)", ")", "expected `,`"),
        ("abs(t, 1)", ",", "expected `)`"),
        ("std::pow(t)", "::", "the only functions"),
        ("if (t) dfs();", "dfs", "only gives up"),
        ("if (t) return true;", "true", "only gives up"),
        ("t; 1", "1", "the end of the rule"),
        ("1 + manhatan", "manhatan", "`manhattan`?"),
        ("remain", "remain", "`remaining`?"),
        ("wall", "wall", "`walls`?"),
        ("T", "T", "`t`?"),
        ("n * m", "n", "`rows`?"),
        ("zzz", "zzz", "the variables are rows, cols"),
    ] {
        let mistake = Expression::parse(rule).unwrap_err();
        let said = format!("{mistake} {}", mistake.help.clone().unwrap_or_default());
        assert_eq!(&rule[mistake.span], marked, "{rule}");
        assert!(said.contains(words), "{rule}: {said}");
    }
}

#[test]
fn each_limit_is_met_exactly() {
    type Shape = fn(usize) -> String;
    let shapes: [(usize, Shape); 6] = [
        (MAX_BYTES, |length| " ".repeat(length - 1) + "t"),
        (MAX_NESTING, |depth| "(".repeat(depth) + "t" + &")".repeat(depth)),
        (MAX_NESTING, |depth| "abs(".repeat(depth) + "t" + &")".repeat(depth)),
        (MAX_NESTING, |depth| "~".repeat(depth) + "t"),
        (MAX_NESTING, |depth| "0?0:".repeat(depth) + "t"),
        (MAX_CHAIN, |length| "t".to_owned() + &"+0".repeat(length)),
    ];
    for (limit, shape) in shapes {
        assert_eq!(value(&shape(limit)), Ok(17));
        let refusal = Expression::parse(&shape(limit + 1)).unwrap_err().message;
        assert!(refusal.contains(&format!("the limit is {limit}")), "{refusal}");
    }
}

#[test]
fn traps_are_warned_of_and_plain_rules_are_not() {
    for (rule, marked) in [
        ("t & 1 == 0", Some("1 == 0")),
        ("0 < row < 3", Some("0 < row")),
        ("!t % 2", Some("!t")),
        ("t >> 1 + step", Some("1 + step")),
        ("remaining - manhattan % 2 == 1", Some("manhattan % 2")),
        ("t > 010", Some("010")),
        ("(t & 1) == 0", None),
        ("t > 1 & step > 1 | row == 0", None),
        ("row < 2 == col < 2", None),
        ("t % 2 + step % 2 == 1", None),
        ("!walls && t > 07", None),
    ] {
        let traps = Expression::parse(rule).unwrap().traps();
        let places: Vec<&str> = traps.into_iter().map(|trap| &rule[trap.span]).collect();
        assert_eq!(places, Vec::from_iter(marked), "{rule}");
    }
}

#[test]
fn a_probe_fails_only_where_a_negative_remainder_is_mistaken() {
    let probed = |rule| {
        let probe = Expression::parse(rule).unwrap().remainder_probe()?;
        Some(probe.evaluate(&Values::blind(&STATE)).map_err(|failure| failure.cause))
    };
    assert_eq!(probed("(manhattan - remaining) % 2 == 1"), Some(Err(Cause::NegativeRemainder)));
    assert_eq!(probed("(remaining - manhattan) % 2 == 1"), Some(Ok(1)));
    assert_eq!(probed("(manhattan - remaining) % 2 != 0"), None);
}

#[test]
fn naming_the_layout_anywhere_makes_a_layout_rule() {
    let is_blind = |rule| matches!(Expression::parse(rule).unwrap().rule(), Rule::Blind(_));
    assert!(is_blind("open > manhattan"));
    assert!(!is_blind("0 && distance") && !is_blind("1 ? 0 : abs(reachable)"));
}
