//! The strict twin of the reader: a valid file is, byte for byte, one that the writer could write
//! within the statement's limits.

use std::fmt;

use super::{Field, Format, Framing};

/// A broken file could otherwise give a violation for each of its bytes.
const MOST_VIOLATIONS: usize = 1000;

/// One way in which a file departs from the statement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Format {
    /// The violations of the statement in `bytes`, by line; about a thousand at most. Checking ends
    /// at a header that cannot be understood, because the lines after it have no certain meaning.
    pub fn validate(&self, bytes: &[u8]) -> Vec<Violation> {
        let text = String::from_utf8_lossy(bytes);
        let mut validator =
            Validator { format: self, rest: &text, line: 0, violations: Vec::new() };
        validator.file();
        validator.violations.sort_by_key(|violation| violation.line);
        validator.violations
    }
}

struct Validator<'a> {
    format: &'a Format,
    rest: &'a str,
    /// The line last taken.
    line: usize,
    violations: Vec<Violation>,
}

impl<'a> Validator<'a> {
    fn report(&mut self, line: usize, cause: impl Into<String>) {
        self.violations.push(Violation { line, cause: cause.into() });
    }

    /// The next line that has text, without the white space around it, which is reported.
    fn next_line(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() && self.violations.len() < MOST_VIOLATIONS {
            self.line += 1;
            let (line, rest) =
                self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
            let ending = ["\n", "\r\n", "\r"]
                .into_iter()
                .find(|ending| rest.starts_with(ending))
                .unwrap_or("");
            self.rest = &rest[ending.len()..];
            let unmarked = line.trim_start_matches('\u{feff}');
            let text = unmarked.trim();
            for (broken, cause) in [
                (unmarked != line, "a byte-order mark"),
                (text.is_empty(), "a blank line"),
                (
                    !text.is_empty() && unmarked.starts_with(char::is_whitespace),
                    "white space at the start of the line",
                ),
                (
                    !text.is_empty() && unmarked.ends_with(char::is_whitespace),
                    "trailing white space",
                ),
                (
                    ending.starts_with('\r'),
                    "a carriage return (CR or CRLF); lines must end with LF",
                ),
                (ending.is_empty(), "no final newline"),
            ] {
                if broken {
                    self.report(self.line, cause);
                }
            }
            if !text.is_empty() {
                return Some(text);
            }
        }
        None
    }

    /// The numbers of `line`, if it holds nothing else.
    fn numbers(&mut self, line: &str) -> Option<Vec<i128>> {
        let numbers: Vec<i128> =
            line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        if numbers.iter().map(i128::to_string).collect::<Vec<_>>().join(" ") != line {
            self.report(
                self.line,
                "numbers must be separated by one space, with no plus sign or leading zero",
            );
        }
        Some(numbers)
    }

    fn file(&mut self) -> Option<()> {
        let format = self.format;
        let promised = if format.framing == Framing::Count { Some(self.count()?) } else { None };
        let (mut cases, mut terminated) = (0, false);
        while let Some(line) = self.next_line() {
            let numbers = self.numbers(line).unwrap_or_default();
            if matches!(&format.framing, Framing::Terminator(end) if end.iter().map(|&number| i128::from(number)).eq(numbers.iter().copied()))
            {
                terminated = true;
                if self.next_line().is_some() {
                    self.report(self.line, "text after the terminator");
                }
                break;
            }
            if cases == format.limits.cases {
                self.report(self.line, format!("too many cases: the limit is {cases}"));
            }
            cases += 1;
            self.case(&numbers)?;
        }
        if self.violations.len() >= MOST_VIOLATIONS {
            return None;
        }
        if !terminated && matches!(format.framing, Framing::Terminator(_)) {
            self.report(
                self.line + 1,
                format!("the terminator `{}` is missing", format.closing().trim_end()),
            );
        }
        match promised {
            Some(count) if count != cases as i128 => {
                self.report(1, format!("the count says {count} cases, but the file has {cases}"))
            }
            _ if cases == 0 => self.report(1, "the file has no case"),
            _ => {}
        }
        Some(())
    }

    fn count(&mut self) -> Option<i128> {
        let numbers = self.next_line().and_then(|line| self.numbers(line));
        if let Some(&[count]) = numbers.as_deref() {
            return Some(count);
        }
        self.report(self.line.max(1), "expected the number of cases, alone on its line");
        None
    }

    fn case(&mut self, header: &[i128]) -> Option<()> {
        let (format, header_line) = (self.format, self.line);
        if header.len() != format.header.len() {
            self.report(
                header_line,
                format!("expected a header of {} whole numbers", format.header.len()),
            );
            return None;
        }
        let (mut rows, mut cols) = (0, 0);
        for (&field, &number) in format.header.iter().zip(header) {
            let limit = format.limits.of(field);
            if !usize::try_from(number).is_ok_and(|number| limit.contains(&number)) {
                self.report(
                    header_line,
                    format!(
                        "{} is {number}, outside the limits {}..{}",
                        field.noun(),
                        limit.start(),
                        limit.end()
                    ),
                );
            }
            match field {
                Field::Rows => rows = number,
                Field::Cols => cols = number,
                Field::Steps => {}
            }
        }
        let mut ends = [("start", format.symbols.start, 0), ("door", format.symbols.door, 0)];
        for row in 0..rows {
            let Some(line) = self.next_line() else {
                if self.rest.is_empty() {
                    self.report(self.line + 1, format!("the file ends after {row} of {rows} rows"));
                }
                return None;
            };
            self.row(line, cols);
            for (name, symbol, seen) in &mut ends {
                let here = line.matches(*symbol).count();
                *seen += here;
                if here > 0 && *seen > 1 {
                    self.report(self.line, format!("a second {name} `{symbol}`"));
                }
            }
        }
        for (name, symbol, _) in ends.into_iter().filter(|&(_, _, seen)| seen == 0) {
            self.report(header_line, format!("the maze has no {name} `{symbol}`"));
        }
        Some(())
    }

    fn row(&mut self, line: &str, cols: i128) {
        if let Some(symbol) =
            line.chars().find(|symbol| !self.format.symbols.all().contains(symbol))
        {
            self.report(self.line, format!("unknown symbol {symbol:?}"));
        }
        let width = line.chars().count();
        if width as i128 != cols {
            self.report(
                self.line,
                format!("the row has {width} characters, and the header says {cols} columns"),
            );
        }
    }
}
