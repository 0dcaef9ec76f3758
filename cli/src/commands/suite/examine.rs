//! Looks at one existing test: whether its input is legal, and whether its answers are right.

use std::sync::Arc;

use anyhow::Result;
use mazeproof_frontend::files;
use mazeproof_problem::{Flaw, Format, Input, Problem, Solution, Value};
use mazeproof_solver::problem::Legality;
use serde::Serialize;

use super::discover::TestFiles;
use super::test::{Answer, answers};
use super::{Test, TestRecord};
use crate::program::marking::{Marks, mark};
use crate::program::reference::Reference;

#[derive(Serialize)]
pub(crate) struct Complaint {
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) cause: String,
}

#[derive(Default)]
pub(super) struct Examined {
    pub(super) wrong_answers: Vec<Complaint>,
    pub(super) violations: Vec<Complaint>,
    pub(super) undecided: usize,
    /// Absent if the input cannot be read.
    pub(super) test: Option<(Format, Test, TestRecord)>,
}

pub(super) fn examine(
    found: &TestFiles,
    given: Option<&Format>,
    reference: Option<&Arc<Reference>>,
) -> Result<Examined> {
    let (name, bytes) = (&found.input.name, files::read(&found.input.path)?);
    let complain = |line, cause| Complaint { file: name.clone(), line, cause };
    let mut examined = Examined::default();
    let input = Input::new(bytes.clone(), given);
    if let Ok(input) = &input {
        let violations = input.format().validate(&bytes).into_iter();
        examined.violations.extend(violations.map(|it| complain(it.line, it.cause)));
    }
    let read = input.and_then(|input| {
        Ok((input.format().clone(), input.problems().collect::<Result<Vec<_>, _>>()?))
    });
    let (format, problems) = match read {
        Ok(read) => read,
        Err(error) => {
            let advice =
                if given.is_some() { "" } else { "; if it is of another problem, give --format" };
            let cause =
                format!("the file was not graded, because it cannot be read: {error}{advice}");
            examined.violations.push(complain(error.line(), cause));
            return Ok(examined);
        }
    };
    let answers = if reference.is_some() { Vec::new() } else { answers(&problems)? };
    let test = match reference {
        Some(_) => Test::answered(problems.clone(), reference)?,
        None => Test::of(problems.clone(), answers.clone()),
    };
    let mut key =
        AnswerKey { format: &format, problems: &problems, answers: &answers, earlier: None };
    for file in &found.answers {
        let text = files::read_text(&file.path)?;
        if reference.is_none() {
            examined.wrong_answers.extend(key.complaints(&file.name, &text));
        } else if let Some(expected) = test.reference_output()?
            && Marks::against_text(&format, &problems, &expected, &text).fault.is_some()
        {
            let (line, cause) = (
                format.first_difference(&expected, &text).unwrap_or(1),
                "the reference prints something else",
            );
            examined.wrong_answers.push(Complaint {
                file: file.name.clone(),
                line,
                cause: cause.to_owned(),
            });
        }
    }
    if found.answers.is_empty() {
        let stem = name.rsplit_once('.').map_or(&name[..], |(stem, _)| stem);
        examined.wrong_answers.push(complain(1, format!("there is no {stem}.ans or {stem}.out")));
    }
    let (cases, answer) = (problems.len(), found.answers.first().map(|file| file.name.clone()));

    let undecided = cases - test.problems.len();
    let record = TestRecord { input: name.clone(), answer, cases, ..test.record(&format) };
    Ok(Examined { test: Some((format, test, record)), undecided, ..examined })
}

/// What the answer files of one test must say.
struct AnswerKey<'a> {
    format: &'a Format,
    problems: &'a [Problem],
    answers: &'a [Option<Answer>],
    /// The first answer file, and what it says.
    earlier: Option<(String, Vec<Option<Value>>)>,
}

impl AnswerKey<'_> {
    /// Where `text` departs from the oracle's answers or, if it has none, from the first file's.
    fn complaints(&mut self, file: &str, text: &str) -> Vec<Complaint> {
        let value = |it: &Option<Answer>| it.as_ref().map_or(Value::No, |it| it.0.value.clone());
        let values: Vec<_> = self.answers.iter().map(value).collect();
        let marking = mark(self.format, self.problems, &values, text);
        let (lines, cases): (Vec<&str>, _) = (text.lines().collect(), self.problems.len());
        let flaws = marking.replies.iter().enumerate().filter_map(|(index, reply)| {
            let case = index + 1;
            let cause = match (&reply.flaw, &self.answers[index], &self.earlier) {
                (Some(Flaw::Missing), ..) => format!("{index} answers for {cases} cases"),
                (Some(Flaw::BadRoute(cause)), ..) => {
                    format!("case {case} has a wrong route: {cause}")
                }
                (Some(Flaw::WrongValue), Some((right, _)), _) => {
                    let difference = self.difference(index, right, &lines[reply.line - 1..]);
                    format!("case {case} has {difference}")
                }
                (Some(flaw @ Flaw::Unreadable { .. }), ..) => format!("case {case}: {flaw}"),
                (_, None, Some((other, said)))
                    if said.get(index).is_some_and(|said| *said != reply.value) =>
                {
                    format!("case {case} contradicts {other}")
                }
                _ => return None,
            };
            Some((reply.line, cause))
        });
        let surplus =
            marking.surplus_line.map(|line| (line, format!("more answers than the {cases} cases")));
        let complain = |(line, cause)| Complaint { file: file.to_owned(), line, cause };
        let complaints = flaws.chain(surplus).map(complain).collect();
        let said = marking.replies.into_iter().map(|reply| reply.value).collect();
        self.earlier.get_or_insert((file.to_owned(), said));
        complaints
    }

    /// The first line on which an answer that begins with `lines` differs from the right one.
    fn difference(&self, index: usize, right: &Solution, lines: &[&str]) -> String {
        let mut text = String::new();
        if self.format.write_answer(index, &self.problems[index], right, &mut text).is_err() {
            return "an answer, but the maze has no solution".to_owned();
        }
        let differs =
            |(found, right): &(&str, &str)| !found.split_whitespace().eq(right.split_whitespace());
        let pair =
            lines.iter().copied().zip(text.trim_start().lines()).find(differs).unwrap_or_default();
        let [found, right] = [pair.0, pair.1].map(|line| line.chars().take(80).collect::<String>());
        format!("the wrong answer {found:?}; the right one is {right:?}")
    }
}
