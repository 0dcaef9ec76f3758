//! Budgets, fuses, deadlines and lengths: a constant, or a name with a constant added.

use mazeproof_schema::Term;
use mazeproof_schema::version2::{Key, Keys, given};
use toml::Spanned;

use super::limits::constant;
use super::mistake::{Mistake, mistake, only_if};
use crate::{Amount, Operand};

const LARGEST_COST: u16 = 10_000;

/// Resolves names, and notes which are used.
pub(super) struct Amounts<'a> {
    keys: &'a Keys,
    names: &'a [String],
    used: Vec<String>,
    /// Each budget, with its name if it has one. All that spend one name spend one budget.
    budgets: Vec<(Option<String>, Amount)>,
}

impl<'a> Amounts<'a> {
    pub(super) fn new(keys: &'a Keys, names: &'a [String]) -> Self {
        Self { keys, names, used: Vec::new(), budgets: Vec::new() }
    }

    pub(super) fn amount(&mut self, key: &Key<Term>) -> Result<Option<Amount>, Mistake> {
        key.as_ref().map(|term| self.resolve(term).map(|(_, amount)| amount)).transpose()
    }

    /// The position of the budget that `key` names.
    pub(super) fn budget(&mut self, key: &Key<Term>) -> Result<Option<usize>, Mistake> {
        let Some(term) = key else { return Ok(None) };
        let (name, amount) = self.resolve(term)?;
        match self.budgets.iter().position(|(other, _)| name.is_some() && *other == name) {
            Some(index) if self.budgets[index].1 == amount => Ok(Some(index)),
            Some(_) => mistake(term, "one name is one budget, so write it alike everywhere"),
            None => {
                self.budgets.push((name, amount));
                Ok(Some(self.budgets.len() - 1))
            }
        }
    }

    fn resolve(&mut self, term: &Spanned<Term>) -> Result<(Option<String>, Amount), Mistake> {
        let text = term.get_ref().0.replace(' ', "");
        if let Ok(plus) = text.parse::<u32>() {
            return Ok((None, Amount { number: None, plus: plus.into() }));
        }
        let (name, plus) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let plus = if plus.is_empty() { Ok(0) } else { plus.parse::<i32>() };
        let number = self.names.iter().position(|other| other == name);
        let fixed = if number.is_some() { Some(0) } else { constant(self.keys, name) };
        let (Some(fixed), Ok(plus)) = (fixed, plus) else {
            let cause = format!(
                "`{text}` is neither a whole number nor a name from the input, as in \"k\" or \"k-1\""
            );
            return mistake(term, cause);
        };
        self.used.push(name.to_owned());
        Ok((Some(name.to_owned()), Amount { number, plus: fixed.saturating_add(plus.into()) }))
    }

    pub(super) fn operand(&mut self, name: &str) -> Option<Operand> {
        self.used.push(name.to_owned());
        let number = self.names.iter().position(|other| other == name).map(Operand::Number);
        number.or_else(|| constant(self.keys, name).map(Operand::Constant))
    }

    pub(super) fn is_used(&self, name: &str) -> bool {
        self.used.iter().any(|used| used == name)
    }

    pub(super) fn budgets(&self) -> Vec<Amount> {
        self.budgets.iter().map(|&(_, amount)| amount).collect()
    }
}

pub(super) fn cost(key: &Key<u16>, default: u16) -> Result<u16, Mistake> {
    let cost = *given(key).unwrap_or(&default);
    only_if(key, cost <= LARGEST_COST, format_args!("a cost is at most {LARGEST_COST}"))?;
    Ok(cost)
}
