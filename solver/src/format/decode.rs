//! Turns the bytes that editors and browsers produce into plain text. Line breaks are kept one for
//! one, so line numbers still hold.

const CTRL_Z: char = '\u{1a}';

pub(super) fn decode(bytes: Vec<u8>) -> String {
    let mut text = match wide_encoding(&bytes) {
        Some((width, big_endian)) => from_wide(&bytes, width, big_endian),
        None => String::from_utf8(bytes).unwrap_or_else(|error| from_mixed(error.as_bytes())),
    };
    if !text.is_ascii() {
        text = simplify(&text);
    }
    let end = text
        .trim_end_matches(|symbol: char| {
            symbol == CTRL_Z || symbol == '\0' || symbol.is_whitespace()
        })
        .len();
    text.truncate(end);
    text
}

/// Bytes per unit and byte order of UTF-16 or UTF-32, by a byte-order mark or by where the zeros are.
fn wide_encoding(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, _, 0, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => Some((4, true)),
        [0xff, 0xfe, ..] => Some((2, false)),
        [0xfe, 0xff, ..] => Some((2, true)),
        _ => {
            let units = || bytes.chunks_exact(2).take(4096);
            let mostly = |high: usize| {
                3 * units().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count()
                    > units().count()
            };
            [(1, false), (0, true)]
                .into_iter()
                .find(|&(high, _)| mostly(high))
                .map(|(_, big_endian)| (2, big_endian))
        }
    }
}

/// Surrogate pairs can only be part of a title, so each half just becomes a replacement character.
fn from_wide(bytes: &[u8], width: usize, big_endian: bool) -> String {
    let push = |code: u32, byte: &u8| code << 8 | u32::from(*byte);
    let code = |unit: &[u8]| {
        if big_endian { unit.iter().fold(0, push) } else { unit.iter().rev().fold(0, push) }
    };
    bytes
        .chunks(width)
        .map(|unit| char::from_u32(code(unit)).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Keeps the lines that are UTF-8. In the others only spaces and ellipses can matter, so those are
/// recognised in the usual legacy encodings and every other high byte is just "some text".
fn from_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for mut line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
        if let Ok(line) = str::from_utf8(line) {
            text.push_str(line);
            continue;
        }
        loop {
            let (symbol, rest) = match line {
                [] => break,
                // GBK and EUC, Shift JIS, Big5, Windows-1252.
                [0xa1, 0xa1, rest @ ..] | [0x81 | 0xa1, 0x40, rest @ ..] | [0xa0, rest @ ..] => {
                    (' ', rest)
                }
                [0xa1, 0xad | 0x4b, rest @ ..] | [0x81, 0x63, rest @ ..] | [0x85, rest @ ..] => {
                    ('…', rest)
                }
                [byte @ ..=0x7f, rest @ ..] => (char::from(*byte), rest),
                [_, rest @ ..] => (char::REPLACEMENT_CHARACTER, rest),
            };
            text.push(symbol);
            line = rest;
        }
    }
    text
}

/// Replaces typographic characters by the ASCII that they stand for.
fn simplify(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '\0'..='\x7f' => plain.push(symbol),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '…' => plain.push_str("..."),
            '\u{2212}' => plain.push('-'),
            '\u{ff01}'..='\u{ff5e}' => {
                plain.extend(char::from_u32(u32::from(symbol) - FULL_WIDTH_OFFSET))
            }
            _ if symbol.is_whitespace() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain
}
