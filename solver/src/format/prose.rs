//! Tells titles and remarks, which may be skipped, from data, which must never be.

use super::scanner::Scanner;
use super::{Format, Symbols};

/// How many numbers `line` begins with, if it holds only numbers, or two or more and then cells.
pub(super) fn header_numbers(line: &str, formats: &[Format]) -> Option<usize> {
    let mut scanner = Scanner::new(line);
    let mut count = 0;
    while scanner.number().is_some() {
        count += 1;
        // A date is not three numbers.
        if scanner.peek() == Some(b'-') {
            break;
        }
    }
    let rest = scanner.rest();
    let then_cells =
        || count >= 2 && formats.iter().any(|format| is_mostly_cells(rest, format.symbols));
    (count > 0 && (rest.is_empty() || then_cells())).then_some(count)
}

/// Whether `line` could be a row, perhaps with a typing mistake.
pub(super) fn is_mostly_cells(line: &str, symbols: Symbols) -> bool {
    let visible = || line.chars().filter(|symbol| !symbol.is_whitespace());
    let cells = visible().filter(|&symbol| is_cell(symbol, symbols)).count();
    cells > 0 && 2 * cells >= visible().count()
}

/// Whether `line` holds a row with the start or the door. Skipping it would lose a maze.
pub(super) fn holds_an_end(line: &str, symbols: Symbols) -> bool {
    let is_row = |text: &str, shortest: usize| {
        let visible = || text.chars().filter(|symbol| !symbol.is_whitespace());
        visible().all(|symbol| is_cell(symbol, symbols))
            && visible().count() >= shortest
            && visible().any(|symbol| {
                [symbols.start, symbols.door].iter().any(|end| end.eq_ignore_ascii_case(&symbol))
            })
    };
    is_row(line, 2) || line.split_whitespace().any(|word| is_row(word, 4))
}

fn is_cell(symbol: char, symbols: Symbols) -> bool {
    symbols.all().iter().any(|cell| cell.eq_ignore_ascii_case(&symbol))
}
