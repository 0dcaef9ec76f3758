//! The heights of cells and the values of expressions, worked out apart from the engines' code.

use mazeproof_problem::{Expression, Offset, Operand, Operator, Problem};

/// Each cell's height, in reading order.
pub(super) fn heights(problem: &Problem) -> Vec<i64> {
    let (rules, rises) = (problem.format().rules(), &problem.draft().rises);
    let height = |(index, &symbol): (usize, &u8)| {
        let base = rules.tile(symbol).map_or(0, |tile| tile.height);
        i64::from(base) + rises.get(index).map_or(0, |&rise| i64::from(rise))
    };
    problem.cells().iter().enumerate().map(height).collect()
}

/// All that an expression can ask of one move.
pub(super) struct Crossing<'a> {
    pub(super) from: i128,
    pub(super) to: i128,
    pub(super) offset: Offset,
    pub(super) numbers: &'a [u64],
}

impl Crossing<'_> {
    /// A description refuses any expression that could overflow.
    pub(super) fn value(&self, expression: &Expression) -> i128 {
        match expression {
            &Expression::Operand(operand) => match operand {
                Operand::Constant(constant) => constant.into(),
                Operand::From => self.from,
                Operand::To => self.to,
                Operand::Down => self.offset.row.into(),
                Operand::Right => self.offset.col.into(),
                Operand::Number(index) => self.numbers[index].into(),
            },
            Expression::Abs(inner) => self.value(inner).saturating_abs(),
            Expression::Binary(operator, operands) => {
                applied(*operator, self.value(&operands[0]), self.value(&operands[1]))
            }
        }
    }
}

fn applied(operator: Operator, left: i128, right: i128) -> i128 {
    let order = left.cmp(&right);
    let holds = match operator {
        Operator::Plus => return left.saturating_add(right),
        Operator::Minus => return left.saturating_sub(right),
        Operator::Times => return left.saturating_mul(right),
        Operator::Min => return if order.is_lt() { left } else { right },
        Operator::Max => return if order.is_lt() { right } else { left },
        Operator::Or => (left, right) != (0, 0),
        Operator::And => ![left, right].contains(&0),
        Operator::Equal => order.is_eq(),
        Operator::Unequal => order.is_ne(),
        Operator::AtMost => order.is_le(),
        Operator::AtLeast => order.is_ge(),
        Operator::Below => order.is_lt(),
        Operator::Above => order.is_gt(),
    };
    holds.into()
}
