//! Writes judge input strictly: single spaces, LF, a final newline.

use super::{Field, Format, Framing};
use crate::Case;

impl Format {
    /// A whole input file. A format that holds one case should be given one.
    pub fn write(&self, cases: &[Case]) -> String {
        let mut text = self.opening(cases.len());
        for case in cases {
            self.write_case(case, &mut text);
        }
        text + &self.closing()
    }

    /// What stands before the first of `count` cases.
    pub fn opening(&self, count: usize) -> String {
        if self.framing == Framing::Count { format!("{count}\n") } else { String::new() }
    }

    /// Appends one case's header and grid to `text`.
    pub fn write_case(&self, case: &Case, text: &mut String) {
        let maze = &case.maze;
        text.push_str(&line(self.header.iter().map(|field| match field {
            Field::Rows => maze.rows(),
            Field::Cols => maze.cols(),
            Field::Steps => case.question.steps().unwrap_or(0),
        })));
        for cell in maze.cells() {
            text.push(self.symbols.at(maze, cell));
            if cell.col + 1 == maze.cols() {
                text.push('\n');
            }
        }
    }

    /// What stands after the last case.
    pub fn closing(&self) -> String {
        match &self.framing {
            Framing::Terminator(numbers) => line(numbers.iter()),
            _ => String::new(),
        }
    }

    /// The output that the judge expects for these answers.
    pub fn write_verdicts(&self, answers: impl IntoIterator<Item = bool>) -> String {
        answers.into_iter().flat_map(|yes| [self.verdict(yes), "\n"]).collect()
    }
}

fn line(numbers: impl Iterator<Item = impl ToString>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}
