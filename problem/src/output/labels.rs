//! Finds the answer to one part of a puzzle, where a person reads the output and no judge does. It
//! may have labels, the other part, the answer to an example, and timings.

use std::collections::BTreeMap;

use crate::{Format, Value};

/// An answer is among the last things that a program prints.
const MAX_CANDIDATES: usize = 4;

/// A label that is right only once may be so by chance.
const FEWEST_HITS: usize = 2;

const WORDS_OF_A_PART: [&str; 8] =
    ["part", "pt", "p", "star", "task", "puzzle", "solution", "answer"];
const NAMES_OF_THE_PARTS: [[&str; 5]; 2] =
    [["1", "one", "a", "i", "first"], ["2", "two", "b", "ii", "second"]];
const WORDS_OF_AN_EXAMPLE: [&str; 3] = ["example", "sample", "test"];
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
    number: i64,
    /// The part that the label before it names.
    part: Option<u8>,
    is_an_example: bool,
    /// The words of its line and its place among the line's numbers. Nothing if the line has no word.
    label: Option<String>,
}

/// The numbers that may be the answer to `part`, each with its line, the likeliest first. Those with a
/// label among `asides` count only if there are no others.
pub(super) fn candidates(output: &str, part: u8, asides: &[String]) -> Vec<(usize, i64)> {
    let mut all = of_the_part(output, part);
    let is_an_aside = |it: &Found| it.label.as_ref().is_some_and(|label| asides.contains(label));
    if !all.iter().all(is_an_aside) {
        all.retain(|it| !is_an_aside(it));
    }
    all.iter().map(|it| (it.line, it.number)).collect()
}

impl Format {
    /// The labels under which one program prints something other than the answer, judged by some of its
    /// outputs, each with the right value. Such a number could hide a wrong answer by being the right one.
    pub fn asides(&self, outputs: &[(String, Value)]) -> Vec<String> {
        let Some(part) = self.wording().part else { return Vec::new() };
        let mut records: BTreeMap<Option<String>, Vec<bool>> = BTreeMap::new();
        for (output, right) in outputs {
            let mut hits: BTreeMap<_, bool> = BTreeMap::new();
            for Found { label, number, .. } in of_the_part(output, part) {
                *hits.entry(label).or_default() |= Value::Number(number) == *right;
            }
            hits.into_iter().for_each(|(label, hit)| records.entry(label).or_default().push(hit));
        }
        let hits = |record: &Vec<bool>| record.iter().filter(|&&hit| hit).count();
        let most = records.values().map(hits).max().filter(|&most| most >= FEWEST_HITS);
        records.retain(|_, it| it.contains(&false) && most.is_some_and(|most| hits(it) < most));
        records.into_keys().flatten().collect()
    }
}

fn of_the_part(output: &str, part: u8) -> Vec<Found> {
    let mut all = numbers(output);
    // People also call their only answer a test.
    if all.iter().any(|it| !it.is_an_example) {
        all.retain(|it| !it.is_an_example);
    }
    let is_labelled = all.iter().any(|it| it.part == Some(part));
    all.retain(|it| it.part == is_labelled.then_some(part));
    if all.len() == 2 && all.iter().all(|it| it.label.is_none()) && !is_labelled {
        all = vec![all.swap_remove(usize::from(part == 2))];
    }
    all.split_off(all.len().saturating_sub(MAX_CANDIDATES))
}

fn numbers(output: &str) -> Vec<Found> {
    let (mut all, mut heading) = (Vec::new(), None);
    for (line, text) in (1..).zip(output.lines()) {
        let text = without_colours(text).to_lowercase();
        let (words, before) = (words(&text), all.len());
        let is_an_example = words.iter().any(|it| WORDS_OF_AN_EXAMPLE.contains(it));
        let spelt = words.iter().filter(|it| it.starts_with(char::is_alphabetic));
        let spelt = spelt.copied().collect::<Vec<_>>().join(" ");
        let (mut part, mut rest) = (heading, &words[..]);
        while let [word, after @ ..] = rest {
            let next = after.first().copied().unwrap_or_default();
            let named =
                |name| (1..).zip(NAMES_OF_THE_PARTS).find(|(_, names)| names.contains(&name));
            // In "answer: 1", the number is no label.
            let may_be_a_label = ["part", "pt", "p"].contains(word) || after.len() > 1;
            rest = match (
                named(next).filter(|_| WORDS_OF_A_PART.contains(word) && may_be_a_label),
                whole_number(word),
            ) {
                (Some((number, _)), _) => {
                    part = Some(number);
                    &after[1..]
                }
                (_, Some(number)) if !UNITS_OF_TIME.contains(&next) => {
                    let place = all.len() - before;
                    let label = (!spelt.is_empty()).then(|| format!("{spelt:.200} {place}"));
                    all.push(Found { line, number, part, is_an_example, label });
                    after
                }
                _ if WORDS_OF_A_DATE.contains(word) && whole_number(next).is_some() => &after[1..],
                _ => after,
            };
        }
        // A label alone on its line is that of the next number.
        heading = part.filter(|_| all.len() == before);
    }
    all
}

/// Also one that was computed in floating point.
fn whole_number(word: &str) -> Option<i64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.replace('_', "").parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// Runs of letters, and numbers with their sign and their fraction.
fn words(mut text: &str) -> Vec<&str> {
    let (mut words, mut follows_a_word) = (Vec::new(), false);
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
        words.extend(follows_a_word.then(|| text[..text.len() - rest.len()].trim_end_matches('.')));
        text = rest;
    }
    words
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().into_iter();
    first
        .chain(parts.map(|it| it.split_once(char::is_alphabetic).map_or("", |(_, rest)| rest)))
        .collect()
}
