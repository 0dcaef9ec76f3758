//! Expands a file's own macros, so that `rep(i, 4)` parses as the loop that it is. Every line keeps
//! its number. A macro that is not understood stays, and the compiler expands it as usual.

use std::collections::HashMap;
use std::ops::Range;

use crate::words::TYPES_OF_MAIN;

/// Macros within macros.
const MAX_ROUNDS: usize = 8;

/// Text in which each byte remembers where it came from.
#[derive(Clone, Default)]
pub(super) struct Expanded {
    pub(super) text: String,
    pub(super) origins: Vec<usize>,
}

impl Expanded {
    pub(super) fn of(text: &str, span: Range<usize>) -> Self {
        Self { text: text[span.clone()].to_owned(), origins: span.collect() }
    }

    fn push(&mut self, from: &Self, span: Range<usize>) {
        self.text += &from.text[span.clone()];
        self.origins.extend(&from.origins[span]);
    }

    fn push_blank(&mut self, blank: char) {
        self.text.push(blank);
        self.origins.push(self.origins.last().copied().unwrap_or(0));
    }

    /// Appends `tokens` on one line, without comments.
    fn push_tokens(&mut self, from: &Self, tokens: &[Token<'_>]) {
        for token in tokens {
            if token.is_blank() { self.push_blank(' ') } else { self.push(from, token.span()) }
        }
    }
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    start: usize,
}

impl Token<'_> {
    fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn is_blank(self) -> bool {
        self.text.trim().is_empty()
            || ["//", "/*", "\\"].iter().any(|open| self.text.starts_with(open))
    }
}

/// Words, literals, comments, continued lines, and single characters.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n'),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map(|end| end + 4),
            '\\' if rest.starts_with("\\\n") => Some(2),
            '\\' if rest.starts_with("\\\r\n") => Some(3),
            '"' | '\'' => Some(literal_length(rest, first)),
            _ if in_word(first) => rest.find(|symbol| !in_word(symbol)),
            _ => Some(first.len_utf8()),
        };
        let length = length.unwrap_or(rest.len());
        found.push(Token { text: &rest[..length], start });
        start += length;
    }
    found
}

/// 1 if the quote is not closed on its line.
fn literal_length(text: &str, quote: char) -> usize {
    let mut symbols = text.char_indices().skip(1);
    while let Some((at, symbol)) = symbols.next().filter(|&(_, symbol)| symbol != '\n') {
        match symbol {
            '\\' => drop(symbols.next()),
            _ if symbol == quote => return at + 1,
            _ => {}
        }
    }
    1
}

struct Macro<'a> {
    parameters: Option<Vec<&'a str>>,
    body: &'a [Token<'a>],
}

/// Nothing if the text grows past `most_bytes`.
pub(super) fn expand(source: &Expanded, most_bytes: usize) -> Option<Expanded> {
    let mut current = source.clone();
    for _ in 0..MAX_ROUNDS {
        let next = expand_once(&current, most_bytes)?;
        if next.text == current.text {
            break;
        }
        current = next;
    }
    Some(with_a_type_for_main(current))
}

/// The grammars know no function without a type. `signed` is no macro's name, where `int` often is.
fn with_a_type_for_main(mut source: Expanded) -> Expanded {
    let words = Vec::from_iter(tokens(&source.text).into_iter().filter(|it| !it.is_blank()));
    let lacks_one = |it: &&[Token<'_>]| {
        [it[1].text, it[2].text] == ["main", "("]
            && source.text[..it[1].start].ends_with('\n')
            && !TYPES_OF_MAIN.contains(&it[0].text)
    };
    if let Some(at) = words.windows(3).find(lacks_one).map(|it| it[1].start) {
        const TYPE: &str = "signed ";
        source.text.insert_str(at, TYPE);
        source.origins.splice(at..at, [source.origins[at]; TYPE.len()]);
    }
    source
}

fn expand_once(source: &Expanded, most_bytes: usize) -> Option<Expanded> {
    let all = tokens(&source.text);
    let (mut macros, mut out) = (HashMap::<&str, Option<Macro<'_>>>::new(), Expanded::default());
    let (mut rest, mut open_conditionals) = (&all[..], 0_usize);
    while let Some(first) = rest.first() {
        let used = if first.text == "#" {
            let line =
                &rest[..rest.iter().position(|token| token.text == "\n").unwrap_or(rest.len())];
            let mut words = (1..line.len()).filter(|&at| !line[at].is_blank());
            match (words.next().map(|at| line[at].text), words.next()) {
                (Some("if" | "ifdef" | "ifndef"), _) => open_conditionals += 1,
                (Some("endif"), _) => open_conditionals = open_conditionals.saturating_sub(1),
                (Some(word @ ("define" | "undef")), Some(name)) => {
                    let is_certain = word == "define" && open_conditionals == 0;
                    macros
                        .insert(line[name].text, definition(&line[name..]).filter(|_| is_certain));
                }
                _ => {}
            }
            line.iter().for_each(|token| out.push(source, token.span()));
            line.len()
        } else {
            let known = macros.get(first.text).and_then(Option::as_ref);
            known.and_then(|known| substitute(known, rest, source, &mut out)).unwrap_or_else(|| {
                out.push(source, first.span());
                1
            })
        };
        rest = &rest[used..];
        if out.text.len() > most_bytes {
            return None;
        }
    }
    Some(out)
}

/// `line` begins with the macro's name.
fn definition<'a>(line: &'a [Token<'a>]) -> Option<Macro<'a>> {
    let (name, rest) = line.split_first()?;
    let (parameters, body) = if rest.first().is_some_and(|token| token.text == "(") {
        let close = rest.iter().position(|token| token.text == ")")?;
        let names = rest[1..close].iter().filter(|token| !token.is_blank() && token.text != ",");
        (Some(names.map(|token| token.text).collect::<Vec<_>>()), &rest[close + 1..])
    } else {
        (None, rest)
    };
    let is_variadic = parameters.iter().flatten().any(|&name| name == ".");
    let is_simple =
        !is_variadic && body.iter().all(|token| token.text != "#" && token.text != name.text);
    is_simple.then_some(Macro { parameters, body })
}

/// Writes the expansion of the use that `tokens` begin with, and says how many it took.
fn substitute(
    known: &Macro<'_>,
    tokens: &[Token<'_>],
    source: &Expanded,
    out: &mut Expanded,
) -> Option<usize> {
    let (arguments, used) = match &known.parameters {
        Some(names) => arguments(tokens).filter(|(found, _)| found.len() == names.len().max(1))?,
        None => (Vec::new(), 1),
    };
    // The blanks keep `-N` from becoming `--1`.
    out.push_blank(' ');
    for token in known.body {
        match known.parameters.iter().flatten().position(|&name| name == token.text) {
            Some(place) => {
                out.push_blank(' ');
                out.push_tokens(source, arguments[place]);
                out.push_blank(' ');
            }
            None => out.push_tokens(source, std::slice::from_ref(token)),
        }
    }
    out.push_blank(' ');
    let line_ends = tokens[..used].iter().flat_map(|token| token.text.matches('\n'));
    line_ends.for_each(|_| out.push_blank('\n'));
    Some(used)
}

fn arguments<'a>(tokens: &'a [Token<'a>]) -> Option<(Vec<&'a [Token<'a>]>, usize)> {
    let open = (1..tokens.len())
        .find(|&at| !tokens[at].is_blank())
        .filter(|&at| tokens[at].text == "(")?;
    let (mut found, mut start, mut depth) = (Vec::new(), open + 1, 0);
    for (at, token) in tokens.iter().enumerate().skip(start) {
        match (token.text, depth) {
            ("#", _) => return None,
            ("(", _) => depth += 1,
            (")" | ",", 0) => {
                found.push(&tokens[std::mem::replace(&mut start, at + 1)..at]);
                if token.text == ")" {
                    return Some((found, at + 1));
                }
            }
            (")", _) => depth -= 1,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_lines(text: &str) -> Option<String> {
        let expanded = expand(&Expanded::of(text, 0..text.len()), 2000)?;
        assert_eq!(expanded.text.lines().count(), text.lines().count());
        let code = expanded.text.lines().filter(|line| !line.starts_with('#'));
        Some(code.flat_map(str::split_whitespace).collect())
    }

    #[test]
    fn only_macros_that_are_certain_are_expanded() {
        for (text, expected) in [
            (
                "#define N 4\n#define rep(i,n) for(i=0;i<n;i++) // N\nrep(k,\nf(N,1)) x;",
                "for(k=0;k<f(4,1);k++)x;",
            ),
            ("#define N 4\n\"N\" 'N' /* N */ NN", "\"N\"'N'/*N*/NN"),
            ("#ifdef LOCAL\n#define N 4\n#endif\nN", "N"),
            ("#define N 4\n#undef N\nN", "N"),
            ("#define S(x) #x\n#define M M+1\nS(a) M", "S(a)M"),
            ("#define F(x) x\nF F(1,2) F(", "FF(1,2)F("),
        ] {
            assert_eq!(last_lines(text).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn an_expansion_that_explodes_is_refused() {
        assert_eq!(last_lines("#define A B B B B B B B B\n#define B A A A A A A A A\nA"), None);
    }
}
