//! Users' text: decoded from the bytes that editors and browsers produce, and made safe for a
//! terminal. Line breaks are kept one for one, so line numbers still hold.

use std::borrow::Cow;

const CTRL_Z: char = '\u{1a}';

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. The result has LF alone, and no
/// byte-order mark or final Ctrl-Z. Other bytes become [`char::REPLACEMENT_CHARACTER`].
pub fn decode_text(bytes: Vec<u8>) -> String {
    let mut text = match encoding_rs::UTF_8.decode(&bytes).0 {
        Cow::Owned(text) => text,
        // It is UTF-8 already, and a copy would double the memory that a long file takes.
        Cow::Borrowed(_) => String::from_utf8(bytes).unwrap_or_default(),
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    let end = text.trim_end_matches(is_padding).len();
    if let Some(mark) = text[end..].find([CTRL_Z, '\0']) {
        text.truncate(end + mark);
    }
    if text.contains('\r') { with_line_feeds(text) } else { text }
}

/// Why `text` may not be what its writer meant, if its bytes could not all be decoded.
pub fn encoding_trouble(text: &str) -> Option<String> {
    let at = text.find(['\0', char::REPLACEMENT_CHARACTER])?;
    let line = 1 + text[..at].matches('\n').count();
    let cause = if text.contains('\0') {
        "the file has NUL bytes, as UTF-32 has, and UTF-16 without a byte-order mark".to_owned()
    } else {
        format!("line {line} is in another encoding than UTF-8")
    };
    Some(format!("{cause}; save the file as UTF-8"))
}

/// The same for a judge input, in which typographic characters stand for ASCII.
pub fn decode_input(bytes: Vec<u8>) -> String {
    let mut text = decode_text(bytes);
    if !text.is_ascii() {
        text = simplify(&text);
    }
    text.truncate(text.trim_end_matches(is_padding).len());
    text
}

fn is_padding(symbol: char) -> bool {
    symbol == CTRL_Z || symbol == '\0' || symbol.is_whitespace()
}

/// In place, so that a long file is never held twice.
fn with_line_feeds(text: String) -> String {
    let (mut bytes, mut after_return) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let is_second_half = std::mem::replace(&mut after_return, *byte == b'\r') && *byte == b'\n';
        if after_return {
            *byte = b'\n';
        }
        !is_second_half
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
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

/// `text` with everything that could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unsafe(symbol) {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// Whether a terminal might obey `symbol`.
pub fn is_unsafe(symbol: char) -> bool {
    let reorders_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders_text || (symbol.is_control() && !matches!(symbol, '\n' | '\t'))
}

/// Each line of `text`, made printable and moved in by four spaces.
pub fn indented(text: &str) -> String {
    printable(text)
        .lines()
        .map(|line| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::decode_text;

    #[test]
    fn a_file_in_utf8_is_not_copied() {
        let bytes = Vec::from("\u{feff}迷\r\n");
        let (place, text) = (bytes.as_ptr(), decode_text(bytes));
        assert_eq!((text.as_ptr(), text.as_str()), (place, "迷\n"));
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let text = "是：🙂\n\nNO\n";
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for bytes in [
            text.into(),
            format!("\u{feff}{text}").into(),
            text.replace('\n', "\r").into(),
            (text.replace('\n', "\r\n") + "\u{1a}").into(),
            utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
        ] {
            assert_eq!(decode_text(bytes), text);
        }
    }
}
