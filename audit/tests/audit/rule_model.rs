//! Generated expressions against an independent model of C, and the shortcuts of a proof against
//! plain evaluation.

use mazeproof_audit::{Expression, StateBox, Values, Variable, Variables};
use mazeproof_solver::rules::BlindState;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// C's binary operators with their ranks in the standard's grammar: a lower one binds tighter.
#[rustfmt::skip]
const INFIX: [(&str, u8); 18] = [
    ("*", 3), ("/", 3), ("%", 3), ("+", 4), ("-", 4), ("<<", 5), (">>", 5), ("<", 6), ("<=", 6),
    (">", 6), (">=", 6), ("==", 7), ("!=", 7), ("&", 8), ("^", 9), ("|", 10), ("&&", 11), ("||", 12),
];

#[derive(Clone, Debug)]
enum Tree {
    Number(i64),
    Name(Variable),
    Prefix(&'static str, Box<Tree>),
    Infix((&'static str, u8), Box<(Tree, Tree)>),
    Call(&'static str, Box<(Tree, Tree)>),
    Choice(Box<(Tree, Tree, Tree)>),
}

impl Tree {
    /// With no more parentheses than C needs where at most rank `loosest` may stand.
    fn text(&self, loosest: u8) -> String {
        let (rank, text) = match self {
            Self::Number(number) => (0, number.to_string()),
            Self::Name(variable) => (0, variable.name().to_owned()),
            Self::Prefix("abs", a) => (0, format!("abs({})", a.text(13))),
            Self::Prefix(symbol, a) => (2, format!("{symbol} {}", a.text(2))),
            Self::Infix((symbol, rank), ab) => {
                (*rank, format!("{} {symbol} {}", ab.0.text(*rank), ab.1.text(rank - 1)))
            }
            Self::Call(name, ab) => (0, format!("{name}({},{})", ab.0.text(13), ab.1.text(13))),
            Self::Choice(abc) => {
                (13, format!("{}?{}:{}", abc.0.text(12), abc.1.text(13), abc.2.text(13)))
            }
        };
        if rank > loosest { format!("({text})") } else { text }
    }

    fn parsed(&self) -> Expression {
        Expression::parse(&self.text(13)).unwrap()
    }

    /// Exact arithmetic, with nothing where the result is undefined or leaves 64 bits.
    fn value(&self, values: &Values) -> Option<i128> {
        let of = |tree: &Self| tree.value(values);
        let exact = match self {
            Self::Number(number) => i128::from(*number),
            Self::Name(variable) => i128::from(values[*variable]),
            Self::Prefix("-", a) => -of(a)?,
            Self::Prefix("~", a) => -of(a)? - 1,
            Self::Prefix("!", a) => (of(a)? == 0).into(),
            Self::Prefix("abs", a) => of(a)?.abs(),
            Self::Prefix(_, a) => of(a)?,
            Self::Infix(("&&", _), ab) if of(&ab.0)? == 0 => 0,
            Self::Infix(("||", _), ab) if of(&ab.0)? != 0 => 1,
            Self::Infix((symbol, _), ab) | Self::Call(symbol, ab) => {
                combine(symbol, of(&ab.0)?, of(&ab.1)?)?
            }
            Self::Choice(abc) => of(if of(&abc.0)? != 0 { &abc.1 } else { &abc.2 })?,
        };
        fitting(exact)
    }
}

fn fitting(exact: i128) -> Option<i128> {
    i64::try_from(exact).ok().map(i128::from)
}

fn combine(symbol: &str, a: i128, b: i128) -> Option<i128> {
    let quotient = || fitting(a.abs().checked_div(b.abs())? * a.signum() * b.signum());
    let power = || (0..64).contains(&b).then(|| 2_i128.pow(b as u32));
    Some(match symbol {
        "*" => a * b,
        "/" => quotient()?,
        "%" => a - quotient()? * b,
        "+" => a + b,
        "-" => a - b,
        "<<" => a * power().filter(|_| a >= 0)?,
        ">>" => a.div_euclid(power()?),
        "&" => a & b,
        "^" => a ^ b,
        "|" => a | b,
        "&&" | "||" => (b != 0).into(),
        "min" => a.min(b),
        "max" => a.max(b),
        "!=" => (a != b).into(),
        _ => symbol.contains(['<', '=', '>'][(a.cmp(&b) as i8 + 1) as usize]).into(),
    })
}

fn blind_variables() -> Vec<Variable> {
    let all = Variable::NAMED.map(|(variable, _)| variable);
    all.into_iter().filter(|&variable| !Variables::of(&[variable]).sees_layout()).collect()
}

fn trees() -> impl Strategy<Value = Tree> {
    let leaf = prop_oneof![
        8 => select(blind_variables()).prop_map(Tree::Name),
        5 => (0..5_i64).prop_map(Tree::Number),
        1 => select(vec![62, 63, 64, 1 << 32, 1 << 62, i64::MAX]).prop_map(Tree::Number),
    ];
    leaf.prop_recursive(5, 24, 2, |tree| {
        let pair = (tree.clone(), tree.clone()).prop_map(Box::new);
        prop_oneof![
            12 => (select(&INFIX), pair.clone()).prop_map(|(infix, ab)| Tree::Infix(infix, ab)),
            3 => (select(&["+", "-", "!", "~", "abs"]), tree.clone())
                .prop_map(|(symbol, a)| Tree::Prefix(symbol, Box::new(a))),
            1 => (select(&["min", "max"]), pair).prop_map(|(name, ab)| Tree::Call(name, ab)),
            1 => (tree.clone(), tree.clone(), tree).prop_map(|abc| Tree::Choice(Box::new(abc))),
        ]
    })
}

/// The boxes from all states of a 4 by 5 maze down to a single state, choosing halves by `turns`.
fn descent(mut turns: u64) -> Vec<StateBox> {
    let halve = |states: &StateBox| {
        let mut halves = states.split(Variables::FIELDS)?;
        halves.rotate_left((turns & 1) as usize);
        turns >>= 1;
        halves.into_iter().flatten().next()
    };
    std::iter::successors(StateBox::whole(4, 5, 1..=49), halve).collect()
}

fn states() -> impl Strategy<Value = BlindState> {
    any::<u64>().prop_map(|turns| descent(turns).last().unwrap().lowest())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: 10_000,
        ..ProptestConfig::with_cases(10_000)
    })]

    #[test]
    fn no_text_makes_the_parser_panic(
        text in prop_oneof!["\\PC{0,20}", "(t|if|abs|min|free| and | not | else |int |0x|#|\\n|[0-9]|[-+*/%<>=!~&|^?:(),;{} é]){0,16}"]
    ) {
        let remarks = Expression::parse(&text).map_or_else(|mistake| vec![mistake], |rule| rule.traps());
        prop_assert!(remarks.into_iter().all(|remark| text.get(remark.span).is_some()));
    }

    #[test]
    fn values_agree_with_the_model_of_c(tree in trees(), state in states()) {
        let values = Values::blind(&state);
        let value = tree.parsed().evaluate(&values).ok().map(i128::from);
        prop_assert_eq!(value, tree.value(&values), "{}", tree.text(13));
    }

    #[test]
    fn simplifying_keeps_the_value(tree in trees(), state in states()) {
        let (rule, values) = (tree.parsed(), Values::blind(&state));
        // Collected sums may overflow where the original does not, and then there is no rule.
        let simplified = Expression::parse(&rule.simplified()).ok().and_then(|it| it.evaluate(&values).ok());
        if let Some((simplified, original)) = simplified.zip(rule.evaluate(&values).ok()) {
            prop_assert_eq!(simplified, original, "{} as {}", tree.text(13), rule.simplified());
        }
    }

    /// Dividing by the difference from its own value makes any expression fail at that state, so
    /// this also shows that every range holds every value.
    #[test]
    fn no_box_around_a_failing_state_is_cleared(tree in trees(), turns: u64) {
        let boxes = descent(turns);
        let last = boxes.last().unwrap();
        prop_assume!(last.split(Variables::FIELDS).is_none());
        let failing = match tree.value(&Values::blind(&last.lowest())) {
            Some(value @ 0..) => format!("1 / ({} != {value})", tree.text(7)),
            Some(value) => format!("1 / ({} != ~{})", tree.text(7), !value),
            None => tree.text(13),
        };
        let expression = Expression::parse(&failing).unwrap();
        prop_assert!(boxes.iter().all(|states| expression.risk(states).is_some()), "{failing}");
    }

    #[test]
    fn a_value_depends_only_on_the_fields_that_are_read(tree in trees(), a in states(), b in states()) {
        let expression = tree.parsed();
        let [rows, cols, t, step, row, col, start_row, start_col, door_row, door_col, walls] =
            std::array::from_fn(|index| {
                let field = Variable::NAMED[index].0;
                Values::blind(if expression.reads().has_any(&[field]) { &a } else { &b })[field]
            });
        let mixed =
            BlindState { rows, cols, t, step, row, col, start_row, start_col, door_row, door_col, walls };
        let [original, changed] = [a, mixed].map(|state| expression.evaluate(&Values::blind(&state)));
        prop_assert_eq!(original, changed);
    }

    #[test]
    fn a_over_wall_counts_cuts_where_the_rule_does(tree in trees(), other in trees(), runs in [states(), states()]) {
        let rule = format!("(walls & 1) ? {} : !({})", tree.text(13), other.text(13));
        let expression = Expression::parse(&rule).unwrap();
        let mut quick_test = expression.over_wall_counts().unwrap();
        for state in runs.iter().flat_map(|run| [2, 0, 1, 3].map(|walls| BlindState { walls, ..*run })) {
            prop_assert_eq!(quick_test(&state), expression.evaluate(&Values::blind(&state)) != Ok(0));
        }
    }
}
