//! The values that both versions of a description have.

use std::ops::RangeInclusive;

use mazeproof_schema::version2::FramingName;
use toml::Spanned;

use super::mistake::{Mistake, mistake, only_if};
use crate::{Framing, Item};

/// Keeps every sum of a limit and a cell count far from overflow.
const LARGEST_LIMIT: usize = 1_000_000_000;

pub(super) fn checked_name(name: &Spanned<String>) -> Result<String, Mistake> {
    let text = name.get_ref();
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    let is_name = (1..=64).contains(&text.len()) && text.bytes().all(is_allowed);
    only_if(name, is_name, "the name must be 1 to 64 letters, digits, `-` or `_`")?;
    Ok(text.clone())
}

pub(super) fn checked_verdict(verdict: &Spanned<String>) -> Result<(), Mistake> {
    let is_decoded = !verdict.get_ref().contains(char::REPLACEMENT_CHARACTER);
    only_if(verdict, is_decoded, "this verdict is in a legacy encoding; save it as UTF-8")?;
    let is_free = verdict.get_ref() != "UNKNOWN";
    only_if(verdict, is_free, "`UNKNOWN` is kept for a case that was not decided")
}

pub(super) fn verdicts_differ(
    yes: &Spanned<String>,
    no: &Spanned<String>,
    ignore_case: bool,
) -> Result<(), Mistake> {
    let are_alike = yes == no || (ignore_case && yes.get_ref().eq_ignore_ascii_case(no.get_ref()));
    only_if(no, !are_alike, "the two verdicts must differ")
}

/// `lowest` gives the least value that each number of `header` can have in a real case.
pub(super) fn framing(
    name: Option<&Spanned<FramingName>>,
    terminator: Option<&Spanned<String>>,
    header: &[Item],
    lowest: impl Fn(Item) -> i64,
) -> Result<Framing, Mistake> {
    let line = match (name.map(|name| (name, *name.get_ref())), terminator) {
        (Some((_, FramingName::Terminator)), Some(line)) => line,
        (Some((name, FramingName::Terminator)), None) => {
            return mistake(name, "this framing needs a line such as `terminator = \"0 0 0\"`");
        }
        (_, Some(line)) => {
            return mistake(line, "a terminator goes only with `framing = \"terminator\"`");
        }
        (None | Some((_, FramingName::Single)), None) => return Ok(Framing::Single),
        (Some((_, FramingName::Count)), None) => return Ok(Framing::Count),
        (Some((_, FramingName::EndOfFile)), None) => return Ok(Framing::EndOfFile),
    };
    let numbers = line.get_ref().split_whitespace().map(|word| word.parse::<i32>().map(i64::from));
    let numbers: Vec<i64> = numbers.collect::<Result<_, _>>().unwrap_or_default();
    let fits = (1..=header.len()).contains(&numbers.len());
    only_if(line, fits, "the terminator must be whole numbers, at most as many as the header has")?;
    let is_clear = header.iter().zip(&numbers).any(|(&item, &number)| number < lowest(item));
    let cause = "the terminator could begin a real header; give it a size of 0 or less";
    only_if(line, is_clear, cause)?;
    Ok(Framing::Terminator(numbers))
}

pub(super) fn most_cases(
    cases: Option<&Spanned<usize>>,
    framing: &Framing,
) -> Result<usize, Mistake> {
    let single = *framing == Framing::Single;
    let most = cases.map_or(if single { 1 } else { usize::MAX }, |cases| *cases.get_ref());
    only_if(cases, most > 0, "a file must be allowed one case at least")?;
    only_if(cases, !single || most == 1, "the framing `single` allows one case only")?;
    Ok(most)
}

pub(super) fn range(
    pair: &Spanned<Vec<usize>>,
    least: usize,
) -> Result<RangeInclusive<usize>, Mistake> {
    let cause = format_args!(
        "a limit is [lowest, highest], with {least} <= lowest <= highest <= {LARGEST_LIMIT}"
    );
    match pair.get_ref()[..] {
        [low, high] if least <= low && low <= high && high <= LARGEST_LIMIT => Ok(low..=high),
        _ => mistake(pair, cause),
    }
}

pub(super) fn is_name(word: &str) -> bool {
    const RESERVED: [&str; 7] = ["layers", "rows", "cols", "side", "cells", "cases", "grid"];
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !RESERVED.contains(&word)
}

/// The characters of `text`, in which `a..f` stands for `abcdef`.
pub(super) fn expanded(text: &str) -> Vec<char> {
    let characters: Vec<char> = text.chars().collect();
    let (mut rest, mut all) = (&characters[..], Vec::new());
    loop {
        rest = match rest {
            [low, '.', '.', high, rest @ ..]
                if low < high && (*low..=*high).all(|between| between.is_ascii_alphanumeric()) =>
            {
                all.extend(*low..=*high);
                rest
            }
            [one, rest @ ..] => {
                all.push(*one);
                rest
            }
            [] => return all,
        };
    }
}
