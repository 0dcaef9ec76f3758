//! Says what a program answered, case by case, and whether that is right.

use super::labels::candidates;
use super::matching::{Cursor, plain_number};
use super::printed_route::{PrintedRoute, from_cells, from_letters, from_seconds};
use crate::{Ask, Format, Piece, Place, Problem, RouteStyle, Template, Value};

/// A program's whole output, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// One for each case. They end early with a [`Flaw::Missing`] or a [`Flaw::Unreadable`],
    /// because nobody can tell which case the lines after it belong to.
    pub replies: Vec<Reply>,
    /// The first line of what follows the last answer, if anything does.
    pub surplus_line: Option<usize>,
}

impl Marking {
    /// Whether a judge would accept the output.
    pub fn is_right(&self) -> bool {
        self.surplus_line.is_none() && self.replies.iter().all(|reply| reply.flaw.is_none())
    }
}

/// What a program said to one case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The line on which the answer begins, counted from 1.
    pub line: usize,
    /// The value that it gives, if it can be read.
    pub value: Option<Value>,
    /// The route that it gives, if it has one that can be read.
    pub route: Vec<Place>,
    /// Why it is wrong.
    pub flaw: Option<Flaw>,
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The output ends before the answer.
    #[error("the output has no line for this case")]
    Missing,
    /// The text has none of the format's forms.
    #[error("line {line} of the output does not have the statement's form: {text:?}")]
    Unreadable {
        /// The first line that does not fit, counted from 1.
        line: usize,
        /// Its beginning.
        text: String,
    },
    /// The value is not the right one.
    #[error("the answer is wrong")]
    WrongValue,
    /// The route does not bear the value out.
    #[error("the route is wrong: {0}")]
    BadRoute(String),
}

fn labelled_reply(output: &str, found: &[(usize, i64)], right: &Value) -> Reply {
    let said = found.iter().find(|(_, number)| Value::Number(*number) == *right).or(found.first());
    let value = said.map(|&(_, number)| Value::Number(number));
    let flaw = match (&value, output.trim().lines().last()) {
        (Some(value), _) => (value != right).then_some(Flaw::WrongValue),
        (None, None) => Some(Flaw::Missing),
        (None, Some(text)) => Some(Flaw::Unreadable {
            line: output.trim_end().lines().count(),
            text: text.chars().take(80).collect(),
        }),
    };
    Reply { line: said.map_or(1, |&(line, _)| line), value, route: Vec::new(), flaw }
}

/// The parts of one answer.
#[derive(Default)]
struct Printed {
    value: Option<Value>,
    route: Option<PrintedRoute>,
}

impl Format {
    /// Judges `output` against the `right` value of each of `problems`. White space at the end of a
    /// line or of the output is forgiven, and a table is compared by its numbers.
    ///
    /// `walk` gets each printed route, with the index of its case. It gives the route's cost, without
    /// the format's constant, or says why it is no legal walk from a start to a door.
    pub fn judge(
        &self,
        problems: &[Problem],
        right: &[Value],
        output: &str,
        mut walk: impl FnMut(usize, &[Place]) -> Result<u64, String>,
    ) -> Marking {
        if let (Some(part), [right]) = (self.wording().part, right) {
            let found = candidates(output, part, &self.wording().answer_labels);
            return Marking {
                replies: vec![labelled_reply(output, &found, right)],
                surplus_line: None,
            };
        }
        let (mut cursor, mut replies) = (Cursor::new(output), Vec::new());
        for (index, (problem, right)) in problems.iter().zip(right).enumerate() {
            let reply = self.reply(index, problem, right, &mut cursor, |route| walk(index, route));
            let is_lost = matches!(reply.flaw, Some(Flaw::Missing | Flaw::Unreadable { .. }));
            replies.push(reply);
            if is_lost {
                return Marking { replies, surplus_line: None };
            }
        }
        Marking { replies, surplus_line: (!cursor.is_at_end()).then_some(cursor.line) }
    }

    /// The first line, counted from 1, on which `output` departs from that of a reference program.
    /// It forgives what [`Self::judge`] forgives on a line of text.
    pub fn first_difference(&self, reference: &str, output: &str) -> Option<usize> {
        let (mut reference, mut output) = (Cursor::new(reference), Cursor::new(output));
        while !(reference.is_at_end() && output.is_at_end()) {
            let (line, right, found) = (output.line, reference.take(), output.take());
            if right != found && !(self.wording().ignore_case && right.eq_ignore_ascii_case(found))
            {
                return Some(line);
            }
        }
        None
    }

    fn reply(
        &self,
        index: usize,
        problem: &Problem,
        right: &Value,
        cursor: &mut Cursor<'_>,
        walk: impl FnOnce(&[Place]) -> Result<u64, String>,
    ) -> Reply {
        let wording = self.wording();
        let line = cursor.line + usize::from(index > 0 && wording.blank_between);
        let lost = |flaw| Reply { line, value: None, route: Vec::new(), flaw: Some(flaw) };
        if cursor.is_at_end() && !wording.yes.iter().eq([&[Piece::Route]]) {
            return lost(Flaw::Missing);
        }
        let (mut after_yes, mut after_no) = (cursor.clone(), cursor.clone());
        let yes = self.parse(&wording.yes, index, problem, &mut after_yes);
        let no = wording.no.as_ref().and_then(|no| self.parse(no, index, problem, &mut after_no));
        // The text for no may also be a number, such as 0, or the beginning of a yes.
        let means_yes = |yes: &Printed| {
            let has_route = matches!(yes.route, Some(Ok(_))) && after_yes.line > after_no.line;
            let is_right = yes.value.as_ref().map_or(*right == Value::Yes, |value| value == right);
            is_right || (*right != Value::No && has_route)
        };
        let printed = match (yes, no) {
            (Some(yes), no) if no.is_none() || means_yes(&yes) => {
                *cursor = after_yes;
                yes
            }
            (_, Some(_)) => {
                *cursor = after_no;
                Printed { value: Some(Value::No), route: None }
            }
            _ => {
                let mut stuck = if after_yes.line > after_no.line { after_yes } else { after_no };
                let (line, text) = (stuck.line, stuck.take().chars().take(80).collect());
                return lost(Flaw::Unreadable { line, text });
            }
        };
        let (route, walked) = match printed.route {
            None => (Vec::new(), None),
            Some(Err(cause)) => (Vec::new(), Some(Err(cause))),
            Some(Ok(route)) => {
                let shown = walk(&route).map(|cost| self.rules().add.saturating_add_unsigned(cost));
                (route, Some(shown))
            }
        };
        let value = printed.value.or(match &walked {
            None => Some(Value::Yes),
            Some(shown) => shown.as_ref().ok().copied().map(Value::Number),
        });
        let is_free = wording.any_route && walked.is_some() && *right != Value::No;
        let flaw = match (&value, walked) {
            (Some(value), _) if value != right && !is_free => Some(Flaw::WrongValue),
            (_, Some(Err(cause))) => Some(Flaw::BadRoute(cause)),
            (Some(Value::Number(number)), Some(Ok(cost))) if *number != cost => {
                Some(Flaw::BadRoute(format!("it comes to {cost}, but the answer says {number}")))
            }
            _ => None,
        };
        Reply { line, value, route, flaw }
    }

    /// Reads one answer of the form `template`. If it fails, `cursor` is at the line that does not fit.
    fn parse(
        &self,
        template: &Template,
        index: usize,
        problem: &Problem,
        cursor: &mut Cursor<'_>,
    ) -> Option<Printed> {
        let (wording, mut printed, mut more) = (self.wording(), Printed::default(), None);
        if self.rules().ask == Ask::Reference {
            return None;
        }
        if index > 0 && wording.blank_between {
            cursor.take_match(&[], false)?;
        }
        for line in template {
            match (&line[..], &wording.route) {
                ([Piece::Table], _) => {
                    printed.value = Some(Value::Table(table(cursor, problem.cells().len())?))
                }
                ([Piece::Sizes], _) => {
                    let Some(Value::Number(count)) = printed.value else { return None };
                    if count == 0 && wording.separator != '\n' {
                        cursor.take_match(&[], false)?;
                    }
                    more = Some(table(cursor, count.try_into().ok()?)?);
                }
                ([Piece::Route], Some(RouteStyle::Cells(cell))) => {
                    printed.route = Some(from_cells(cursor, cell, problem));
                }
                ([Piece::Route], Some(RouteStyle::Seconds { step, wait })) => {
                    printed.route = Some(from_seconds(cursor, step, wait.as_deref(), problem));
                }
                (_, style) => {
                    let mut ahead = cursor.clone();
                    let found = ahead.take_match(line, wording.ignore_case)?;
                    let number = found.number.map(Value::Number);
                    let largest = found.largest.map(|it| vec![it]);
                    let contradicts =
                        (number.is_some() && printed.value.is_some() && number != printed.value)
                            || (largest.is_some() && more.is_some() && largest != more);
                    more = largest.or(more);
                    if contradicts || found.case.is_some_and(|case| case != index as i64 + 1) {
                        return None;
                    }
                    (*cursor, printed.value) = (ahead, number.or(printed.value));
                    if let (Some(text), Some(RouteStyle::Letters(letters))) = (found.letters, style)
                    {
                        printed.route = Some(from_letters(text, letters, problem));
                    }
                }
            }
        }
        if let (Some(Value::Number(count)), Some(more)) = (&printed.value, more) {
            printed.value = Some(Value::List([vec![*count], more].concat()));
        }
        Some(printed)
    }
}

fn table(cursor: &mut Cursor<'_>, size: usize) -> Option<Vec<i64>> {
    let mut entries = Vec::new();
    while entries.len() < size && !cursor.is_at_end() {
        let mut ahead = cursor.clone();
        for word in ahead.take().split_whitespace() {
            entries.push(plain_number(word).filter(|_| entries.len() < size)?);
        }
        *cursor = ahead;
    }
    (entries.len() == size).then_some(entries)
}
