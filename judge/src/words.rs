//! Looks for names in source code and in tools' messages, without parsing either.

fn is_in_a_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || "_$".contains(symbol)
}

/// The words that declare a type.
pub(crate) const JAVA_TYPES: [&str; 4] = ["class", "interface", "enum", "record"];

/// The types that `main` has in C and C++.
pub(crate) const TYPES_OF_MAIN: [&str; 4] = ["void", "int", "signed", "int32_t"];

/// Where `word` is in `text`, and not just as part of a longer name.
pub(crate) fn places<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    text.match_indices(word).map(|(at, _)| at).filter(|&at| {
        !text[..at].ends_with(is_in_a_name) && !text[at + word.len()..].starts_with(is_in_a_name)
    })
}

pub(crate) fn has(text: &str, word: &str) -> bool {
    places(text, word).next().is_some()
}

pub(crate) fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| !is_in_a_name(symbol)).filter(|word| !word.is_empty())
}

/// Source in the style of C or Java, with each byte of its comments and literals blanked out. Every
/// place and line number stays.
pub(crate) fn bare_code(source: &str) -> String {
    blanked(source, [("//", "\n"), ("/*", "*/")])
}

/// The same for Python.
pub(crate) fn bare_python(source: &str) -> String {
    blanked(source, [("#", "\n"), ("'''", "'''")])
}

/// `own` opens and closes what one language has besides the usual quotes.
fn blanked(source: &str, own: [(&str, &str); 2]) -> String {
    const QUOTES: [(&str, &str); 3] = [("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut code, mut rest) = (String::new(), source);
    while let Some(symbol) = rest.chars().next() {
        match own.iter().chain(&QUOTES).find(|(open, _)| rest.starts_with(open)) {
            Some((open, close)) => {
                let length = rest.len() - after(&rest[open.len()..], close).len();
                code.extend(
                    rest.bytes().take(length).map(|it| if it == b'\n' { '\n' } else { ' ' }),
                );
            }
            None => code.push(symbol),
        }
        rest = &source[code.len()..];
    }
    code
}

/// What follows the first `close` in `text`. A quote that is never closed ends with its line.
fn after<'a>(text: &'a str, close: &str) -> &'a str {
    let (mut symbols, is_literal) = (text.chars(), close.starts_with(['"', '\'']));
    loop {
        if let Some(rest) = symbols.as_str().strip_prefix(close) {
            return rest;
        }
        match symbols.next() {
            Some('\\') if is_literal => drop(symbols.next()),
            Some('\n') if close.len() == 1 => return symbols.as_str(),
            Some(_) => {}
            None => return "",
        }
    }
}

/// The line that a message names in `file`: `FILE:12`, Python's `FILE", line 12`, or Pascal's
/// `line 12 of FILE`.
pub(crate) fn line_named(message: &str, file: &str) -> Option<usize> {
    message.match_indices(file).find_map(|(at, _)| {
        let (before, after) = (&message[..at], &message[at + file.len()..]);
        if !before.is_empty() && !before.ends_with(['/', '\\', ' ', '(', '"']) {
            return None;
        }
        let number = (after.strip_prefix(':').or(after.strip_prefix("\", line ")))
            .or_else(|| before.split_once(" line ").map(|(_, number)| number))?;
        number.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_are_blanked_in_place() {
        let source = "a /* é\n */ \"b\\\"\" '\"' // c\nint n = 1'000;\nd";
        let code = bare_code(source);
        assert_eq!(names(&code).collect::<Vec<_>>(), ["a", "int", "n", "1", "d"]);
        assert_eq!((code.len(), code.lines().count()), (source.len(), 4));
    }

    #[test]
    fn python_has_its_own_comments_and_quotes() {
        let code = bare_python("a # '''\n\"\"\"'#' is a wall\"\"\" b // c '''\nit's''' d");
        assert_eq!(names(&code).collect::<Vec<_>>(), ["a", "b", "c", "d"]);
    }

    #[test]
    fn a_line_is_found_only_for_the_whole_name() {
        for (message, line) in [
            ("#1 0x55 in walk(int) /my files/a.c:12:7", Some(12)),
            (r"C:\code\a.c:3: runtime error", Some(3)),
            (r#"File "/x/a.c", line 40, in walk"#, Some(40)),
            ("  $0000401  WALK,  line 9 of a.c", Some(9)),
            ("#0 in free /lib/alloca.c:12", None),
            ("#0 in main /x/a.cpp:12", None),
        ] {
            assert_eq!(line_named(message, "a.c"), line, "{message}");
        }
    }
}
