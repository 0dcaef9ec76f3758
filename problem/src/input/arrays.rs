//! A grid as a function gets it: one array, perhaps after the name of its parameter.

use super::scanner::{Broken, Scanner};
use crate::{Draft, Format, Notation, Shape};

/// Python prints its lists with single ones, and word processors curl them.
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Passes what a statement has before an argument, as in `Input: grid = [[0]], k = 1`.
pub(super) fn skip_label(scanner: &mut Scanner<'_>) {
    loop {
        scanner.skip_white_space();
        let rest = scanner.rest();
        let after_a_name =
            rest.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '_');
        let after = after_a_name.trim_start_matches(' ').strip_prefix('=');
        match after.or(rest.strip_prefix(',')).or(rest.strip_prefix("Input:")) {
            Some(after) => scanner.advance(rest.len() - after.len()),
            None => return,
        }
    }
}

/// Whether an array of rows begins on `line`.
pub(super) fn opens_an_array(line: &str) -> bool {
    let mut insides = line.split('[').skip(1).map(str::trim_start);
    insides.any(|inside| inside.is_empty() || inside.starts_with(QUOTES) || inside.starts_with(']'))
}

/// Fills the cells of `draft`, and gives their shape.
pub(super) fn read(
    scanner: &mut Scanner<'_>,
    format: &Format,
    notation: Notation,
    draft: &mut Draft,
) -> Result<Shape, Broken> {
    let by_byte: [Option<u8>; 256] = std::array::from_fn(|byte| {
        let character = Some(char::from(byte as u8)).filter(char::is_ascii_graphic)?;
        let is_fit = notation != Notation::Integers || character.is_ascii_digit();
        let (symbol, rise) = format.cell_of(character.encode_utf8(&mut [0]))?;
        (is_fit && rise == 0).then_some(symbol)
    });
    let mut shape = Shape::new(1, 0, 0);
    draft.cells.clear();
    draft.rises.clear();
    list(scanner, notation, |scanner| {
        let (before, line) = (draft.cells.len(), scanner.line());
        shape.rows += 1;
        let take = |word: &str, draft: &mut Draft| {
            let unknown = || {
                (line, format!("unknown symbol {:.24} in row {}", format!("{word:?}"), shape.rows))
            };
            let plain = word
                .bytes()
                .next()
                .filter(|_| word.len() == 1)
                .and_then(|it| by_byte[usize::from(it)]);
            plain
                .map(|symbol| (symbol, 0))
                .or_else(|| format.cell_of(word))
                .map(|cell| draft.push(cell))
                .ok_or_else(unknown)
        };
        if notation == Notation::Strings {
            let row = string(scanner).ok_or_else(|| unexpected(scanner, notation))?;
            row.split_inclusive(|_| true).try_for_each(|word| take(word, draft))?;
        } else {
            list(scanner, notation, |scanner| {
                let word = if notation == Notation::Integers {
                    take_plain(scanner, draft, |&[cell, comma]| {
                        by_byte[usize::from(cell)].filter(|_| comma == b',')
                    });
                    integer(scanner)
                } else {
                    take_plain(scanner, draft, |chunk| match *chunk {
                        [b'"', cell, b'"', b','] => by_byte[usize::from(cell)],
                        _ => None,
                    });
                    string(scanner)
                };
                take(word.ok_or_else(|| unexpected(scanner, notation))?, draft)
            })?;
        }
        let width = draft.cells.len() - before;
        if shape.rows > 1 && width != shape.cols {
            return Err((
                line,
                format!("row {} has {width} cells, and the first has {}", shape.rows, shape.cols),
            ));
        }
        shape.cols = width;
        Ok(())
    })?;
    Ok(shape)
}

impl Notation {
    /// The words of each row, if `line` is one such array, perhaps with a label.
    pub fn rows_of(self, line: &str) -> Option<Vec<Vec<&str>>> {
        let (mut scanner, mut rows) = (Scanner::new(line), Vec::new());
        skip_label(&mut scanner);
        let read = list(&mut scanner, self, |scanner| {
            let mut row = Vec::new();
            if self == Self::Strings {
                let text = string(scanner).ok_or_else(|| unexpected(scanner, self))?;
                row.extend(text.split_inclusive(|_| true));
            } else {
                list(scanner, self, |scanner| {
                    let word =
                        if self == Self::Integers { integer(scanner) } else { string(scanner) };
                    word.map(|word| row.push(word)).ok_or_else(|| unexpected(scanner, self))
                })?;
            }
            rows.push(row);
            Ok(())
        });
        (read.is_ok() && scanner.rest().trim().is_empty()).then_some(rows)
    }
}

/// Takes the cells ahead that are one character and a comma, as nearly all are, but for the last of them.
fn take_plain<const WIDTH: usize>(
    scanner: &mut Scanner<'_>,
    draft: &mut Draft,
    symbol: impl Fn(&[u8; WIDTH]) -> Option<u8>,
) {
    let (chunks, before) = (scanner.rest().as_bytes().as_chunks().0, draft.cells.len());
    if draft.rises.is_empty() {
        draft.cells.extend(chunks.iter().map_while(symbol));
        draft.cells.truncate((draft.cells.len().saturating_sub(1)).max(before));
        scanner.advance(WIDTH * (draft.cells.len() - before));
    }
}

/// Passes brackets, and has `item` read what stands between their commas. The last may have one too.
#[inline]
fn list<'a>(
    scanner: &mut Scanner<'a>,
    notation: Notation,
    mut item: impl FnMut(&mut Scanner<'a>) -> Result<(), Broken>,
) -> Result<(), Broken> {
    let (mut may_go_on, is_open) = (true, passes(scanner, b'['));
    while !(is_open && passes(scanner, b']')) {
        if !(is_open && may_go_on) {
            return Err(unexpected(scanner, notation));
        }
        item(scanner)?;
        may_go_on = passes(scanner, b',');
    }
    Ok(())
}

#[inline(always)]
fn passes(scanner: &mut Scanner<'_>, sign: u8) -> bool {
    if scanner.peek() <= Some(b' ') {
        scanner.skip_white_space();
    }
    (scanner.peek() == Some(sign)).then(|| scanner.advance(1)).is_some()
}

#[inline(always)]
fn integer<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let rest = scanner.rest();
    let length = rest.bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b'-').count();
    scanner.advance(length);
    (length > 0).then(|| &rest[..length])
}

#[inline(always)]
fn string<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let rest = scanner.rest();
    if let [b'"', b'#'..=b'~', b'"', ..] = rest.as_bytes() {
        scanner.advance(3);
        return Some(&rest[1..2]);
    }
    let inside = rest.strip_prefix(QUOTES)?;
    // Between plain double quotes, a single one is a symbol.
    let ends = |it| QUOTES.contains(&it) && !(it == '\'' && rest.starts_with('"'));
    let (text, after) = inside.split_at(inside.find(|it| ends(it) || it == '\n')?);
    scanner.advance(rest.len() - after.strip_prefix(QUOTES)?.len());
    Some(text)
}

#[cold]
fn unexpected(scanner: &Scanner<'_>, notation: Notation) -> Broken {
    let example = match notation {
        Notation::Integers => "[[0,1],[1,0]]",
        Notation::Characters => r#"[["0","1"],["1","0"]]"#,
        _ => r#"["01","10"]"#,
    };
    (
        scanner.line(),
        format!("expected an array such as {example}, but it goes on with {}", scanner.excerpt()),
    )
}

/// As compact as the sites show it.
pub(super) fn write(format: &Format, draft: &Draft, notation: Notation, text: &mut String) {
    let (open, between, close) = match notation {
        Notation::Integers => ("[", ",", "]"),
        Notation::Characters => ("[\"", "\",\"", "\"]"),
        _ => ("\"", "", "\""),
    };
    for row in 0..draft.shape.rows {
        text.extend([if row == 0 { "[" } else { "," }, open]);
        draft.write_row(format, row, between, text);
        text.push_str(close);
    }
    text.push_str("]\n");
}
