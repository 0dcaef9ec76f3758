//! Finds the answer to one part of a puzzle, where a person reads the output and no judge does. It
//! may have labels, the other part, the answer to an example, and timings.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use crate::{Format, Value};

/// An answer is among the last things that a program prints.
const MAX_CANDIDATES: usize = 4;

/// A label that is right only once may be so by chance.
const FEWEST_HITS: usize = 2;

const WORDS_OF_A_PART: [&str; 2] = ["part", "pt"];
const WORDS_THAT_MAY_MEAN_A_PART: [&str; 5] = ["star", "task", "puzzle", "solution", "answer"];
const NAMES_OF_THE_PARTS: [[&str; 5]; 2] =
    [["1", "one", "a", "i", "first"], ["2", "two", "b", "ii", "second"]];
const WORDS_OF_AN_EXAMPLE: [&str; 3] = ["example", "sample", "test"];
const WORDS_OF_NO_NUMBER: [&str; 7] =
    ["none", "null", "nil", "undefined", "nan", "inf", "infinity"];
const WORDS_OF_A_DATE: [&str; 4] = ["day", "aoc", "year", "code"];
const UNITS_OF_TIME: [&str; 13] = [
    "s",
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "seconds",
    "millis",
    "milliseconds",
    "microseconds",
    "nanoseconds",
];

/// A number of the output.
struct Found {
    line: usize,
    /// Nothing for a word such as `None` in a number's place.
    number: Option<i64>,
    /// The part that its own line names before it, and the one that a line above names.
    part: Option<u8>,
    heading: Option<u8>,
    is_an_example: bool,
    /// The words of its line, and its place among the line's numbers.
    words: Rc<str>,
    place: usize,
}

/// The numbers that may be the answer to `part`, each with its line. Each clue narrows them down,
/// unless it would leave none.
pub(super) fn candidates(output: &str, part: u8, known: &[String]) -> Vec<(usize, i64)> {
    let all = of_the_part(output, part);
    let is_known = labels(&all).map(|labels| labels.iter().any(|it| known.contains(it)));
    let mut all: Vec<(&Found, bool)> = all.iter().zip(is_known).collect();
    prefer(&mut all, |&(_, is_known)| is_known);
    prefer(&mut all, |(it, _)| it.heading == Some(part));
    prefer(&mut all, |(it, _)| it.heading.is_none());
    if all.len() == 2 && all.iter().all(|(it, _)| it.words.is_empty()) {
        all = vec![all[usize::from(part == 2)]];
    }
    let last = &all[all.len().saturating_sub(MAX_CANDIDATES)..];
    last.iter().filter_map(|(it, _)| Some((it.line, it.number?))).collect()
}

fn prefer<T>(all: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if all.iter().any(&is_preferred) {
        all.retain(is_preferred);
    }
}

impl Format {
    /// The labels under which one program prints its answer, judged by some of its outputs, each with the
    /// right value. Its other numbers could crowd the answer out, or hide a wrong one by being right.
    pub fn answer_labels(&self, outputs: &[(String, Value)]) -> Vec<String> {
        let Some(part) = self.wording().part else { return Vec::new() };
        let mut hits: BTreeMap<String, usize> = BTreeMap::new();
        for (output, right) in outputs {
            let all = of_the_part(output, part);
            let right = all
                .iter()
                .zip(labels(&all))
                .filter(|(it, _)| it.number.map(Value::Number).as_ref() == Some(right));
            let own: BTreeSet<String> = right.flat_map(|(_, labels)| labels).collect();
            own.into_iter().for_each(|label| *hits.entry(label).or_default() += 1);
        }
        let most = hits.values().copied().fold(FEWEST_HITS, usize::max);
        hits.into_iter().filter_map(|(label, count)| (count == most).then_some(label)).collect()
    }

    /// Whether `output` has numbers, and says of none that it is for this format's part.
    pub fn names_no_answer_to_its_part(&self, output: &str) -> bool {
        let (all, own) = (numbers(output), self.wording().part);
        !all.is_empty() && all.iter().all(|it| it.part.or(it.heading) != own)
    }
}

/// A label is a number's words and place, with its turn among the numbers that have the same. Each has
/// two, since the turn is counted both from the first and from the last.
fn labels(all: &[Found]) -> impl Iterator<Item = [String; 2]> {
    let mut counts: HashMap<(&str, usize), [usize; 2]> = HashMap::new();
    all.iter().for_each(|it| counts.entry((&it.words, it.place)).or_default()[1] += 1);
    all.iter().map(move |Found { words, place, .. }| {
        let [before, after] = counts.entry((words, *place)).or_default();
        (*before, *after) = (*before + 1, *after - 1);
        [format!("{words} {place} +{before}"), format!("{words} {place} -{after}")]
    })
}

/// What a number's own line says is believed, even if the number is wrong and another is right.
fn of_the_part(output: &str, part: u8) -> Vec<Found> {
    let mut all = numbers(output);
    // People also call their only answer a test.
    prefer(&mut all, |it| !it.is_an_example);
    all.retain(|it| it.part.is_none_or(|own| own == part));
    prefer(&mut all, |it| it.part.is_some());
    all
}

fn numbers(output: &str) -> Vec<Found> {
    let (mut all, mut heading) = (Vec::new(), None);
    for (line, text) in (1..).zip(output.lines()) {
        let text = without_colours(text).to_lowercase();
        let (tokens, before) = (tokens(&text), all.len());
        let is_an_example = tokens.iter().any(|it| WORDS_OF_AN_EXAMPLE.contains(it));
        let is_a_word =
            |it: &&str| it.starts_with(char::is_alphabetic) && !WORDS_OF_NO_NUMBER.contains(it);
        let spelt = tokens.iter().copied().filter(is_a_word);
        let spelt: Rc<str> = format!("{:.200}", spelt.collect::<Vec<_>>().join(" ")).into();
        let number_at = |at: usize| {
            let has_a_unit = tokens.get(at + 1).is_some_and(|it| UNITS_OF_TIME.contains(it));
            whole_number(tokens[at]).filter(|_| !has_a_unit)
        };
        let last_number = (0..tokens.len()).rfind(|&at| number_at(at).is_some());
        let (mut part, mut at) = (None, 0);
        while let Some(word) = tokens.get(at) {
            let (next, number) = (tokens.get(at + 1).copied().unwrap_or_default(), number_at(at));
            if let Some(named) = part_named(word, next, last_number > Some(at + 1)) {
                (part, at) = (Some(named), at + 1);
            } else if WORDS_OF_A_DATE.contains(word) && whole_number(next).is_some() {
                at += 1;
            } else if number.is_some() || WORDS_OF_NO_NUMBER.contains(word) {
                let (words, place) = (Rc::clone(&spelt), all.len() - before);
                all.push(Found { line, number, part, heading, is_an_example, words, place });
            }
            at += 1;
        }
        // A part that is named on a line with no number is that of the next line with one.
        heading = part.or(heading).filter(|_| all.len() == before);
    }
    all
}

/// In "answer 2" the number is the answer, unless another follows. A printed grid may hold "p a".
fn part_named(word: &str, next: &str, has_a_number_later: bool) -> Option<u8> {
    let (part, _) = (1..).zip(NAMES_OF_THE_PARTS).find(|(_, names)| names.contains(&next))?;
    let is_a_digit = whole_number(next).is_some();
    let is_a_name = WORDS_OF_A_PART.contains(&word)
        || (word == "p" && is_a_digit)
        || (WORDS_THAT_MAY_MEAN_A_PART.contains(&word) && (has_a_number_later || !is_a_digit));
    is_a_name.then_some(part)
}

/// Also one that was computed in floating point.
fn whole_number(word: &str) -> Option<i64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.replace('_', "").parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// Runs of letters, numbers with their sign and their fraction, and the marks that end a label.
fn tokens(mut text: &str) -> Vec<&str> {
    let (mut tokens, mut follows_a_word) = (Vec::new(), false);
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        let is_a_sign =
            first == '-' && !follows_a_word && rest.starts_with(|it: char| it.is_ascii_digit());
        let rest = match first {
            _ if first.is_alphabetic() => rest.trim_start_matches(char::is_alphabetic),
            _ if is_a_sign || first.is_ascii_digit() => {
                rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.')
            }
            _ => rest,
        };
        follows_a_word = is_a_sign || first.is_alphanumeric();
        let token = text[..text.len() - rest.len()].trim_end_matches('.');
        tokens.extend((follows_a_word || [':', '='].contains(&first)).then_some(token));
        text = rest;
    }
    tokens
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().into_iter();
    first
        .chain(parts.map(|it| it.split_once(char::is_alphabetic).map_or("", |(_, rest)| rest)))
        .collect()
}
