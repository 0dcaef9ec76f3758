//! Parses `move_if` and `move_cost`.

use mazeproof_schema::version2::Key;

use super::amounts::Amounts;
use super::mistake::{Mistake, mistake, only_if};
use crate::bounds::{LARGEST_HEIGHT, LARGEST_NUMBER};
use crate::{Expression, Operand, Operator};

/// It also bounds the depth of the recursion.
const LONGEST: usize = 200;
/// Well within 128 bits.
const LARGEST_VALUE: f64 = 1e37;

/// From the loosest to the tightest. A sign comes before any that it begins with.
const LEVELS: [&[Operator]; 6] = {
    use Operator::*;
    [&[Or], &[And], &[Equal, Unequal], &[AtMost, AtLeast, Below, Above], &[Plus, Minus], &[Times]]
};

pub(super) fn expression(
    key: &Key<String>,
    amounts: &mut Amounts<'_>,
) -> Result<Option<Expression>, Mistake> {
    let Some(text) = key else { return Ok(None) };
    only_if(
        text,
        text.get_ref().len() <= LONGEST,
        format_args!("an expression has at most {LONGEST} characters"),
    )?;
    let mut parser = Parser { rest: text.get_ref(), amounts };
    let parsed = parser.level(0).and_then(|whole| match parser.rest.trim() {
        "" => Ok(whole),
        rest => Err(format!("expected one of + - * < <= > >= == != && ||, but found `{rest}`")),
    });
    let parsed = parsed.or_else(|cause| mistake(text, cause))?;
    only_if(
        text,
        magnitude(&parsed) <= LARGEST_VALUE,
        "this multiplies too much: it could overflow",
    )?;
    Ok(Some(parsed))
}

fn magnitude(expression: &Expression) -> f64 {
    match expression {
        Expression::Operand(Operand::Constant(constant)) => *constant as f64,
        Expression::Operand(Operand::Number(_)) => LARGEST_NUMBER as f64,
        Expression::Operand(_) => LARGEST_HEIGHT.into(),
        Expression::Abs(inner) => magnitude(inner),
        Expression::Binary(Operator::Times, both) => {
            both.iter().map(|it| magnitude(it).max(1.0)).product()
        }
        Expression::Binary(_, both) => both.iter().map(magnitude).sum(),
    }
}

struct Parser<'a, 'keys> {
    rest: &'a str,
    amounts: &'a mut Amounts<'keys>,
}

impl Parser<'_, '_> {
    fn takes(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: &str) -> Result<(), String> {
        self.takes(sign)
            .then_some(())
            .ok_or_else(|| format!("expected `{sign}` before `{}`", self.rest.trim()))
    }

    fn level(&mut self, level: usize) -> Result<Expression, String> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let (mut left, mut count) = (self.level(level + 1)?, 0);
        while let Some(&operator) = operators.iter().find(|it| self.takes(it.sign())) {
            count += 1;
            if count > 1
                && (operators.contains(&Operator::Equal) || operators.contains(&Operator::Below))
            {
                return Err("comparisons do not chain; join them with `&&`".to_owned());
            }
            left = Expression::binary(left, operator, self.level(level + 1)?);
        }
        Ok(left)
    }

    /// An expression, and the `sign` after it.
    fn up_to(&mut self, sign: &str) -> Result<Expression, String> {
        let inner = self.level(0)?;
        self.expect(sign).map(|()| inner)
    }

    fn operand(&mut self) -> Result<Expression, String> {
        for (sign, operator) in [("-", Operator::Minus), ("!", Operator::Equal)] {
            if self.takes(sign) {
                let zero = Expression::Operand(Operand::Constant(0));
                return Ok(Expression::binary(zero, operator, self.operand()?));
            }
        }
        if self.takes("(") {
            return self.up_to(")");
        }
        let text = self.rest.trim_start();
        let rest = text.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
        let word = &text[..text.len() - rest.len()];
        self.rest = rest;
        Ok(Expression::Operand(match word {
            "abs" => return self.expect("(").and_then(|()| Ok(Expression::Abs(self.up_to(")")?.into()))),
            "min" | "max" => {
                let operator = if word == "min" { Operator::Min } else { Operator::Max };
                self.expect("(")?;
                return Ok(Expression::binary(self.up_to(",")?, operator, self.up_to(")")?));
            }
            "from" => Operand::From,
            "to" => Operand::To,
            "down" => Operand::Down,
            "right" => Operand::Right,
            _ => word.parse().ok().map(Operand::Constant).or_else(|| self.amounts.operand(word)).ok_or_else(|| {
                format!("expected a whole number, `from`, `to`, `down`, `right` or a name from the input, but found `{text}`")
            })?,
        }))
    }
}
