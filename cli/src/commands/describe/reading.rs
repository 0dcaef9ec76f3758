//! Every way in which some samples can be read: lines of numbers, a grid, more lines, and records.

use mazeproof_problem::{Framing, Notation};

const MAX_LINES_OF_NUMBERS: usize = 3;
const MAX_NUMBERS: usize = 9;
/// No sample has a longer side.
const LONGEST_SIDE: usize = 4000;

/// An input, as the words of its lines that have any.
pub(super) struct Sample<'a> {
    pub(super) text: &'a str,
    lines: Vec<Vec<&'a str>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Size {
    /// The number at this position in the case.
    Given(usize),
    Measured,
    Fixed(usize),
}

#[derive(Clone, PartialEq)]
pub(super) struct Reading {
    pub(super) framing: Framing,
    /// The words of each line before the grid, and after it.
    pub(super) header: Vec<usize>,
    pub(super) footer: Vec<usize>,
    pub(super) notation: Option<Notation>,
    /// Layers, rows and columns.
    pub(super) sizes: [Size; 3],
    /// The position of the number that counts the records, and the words of each.
    pub(super) records: Option<(usize, usize)>,
}

/// One case under some reading.
pub(super) struct Case<'a> {
    /// Those of the header, then those of the footer.
    pub(super) words: Vec<&'a str>,
    pub(super) shape: [usize; 3],
    rows: &'a [Vec<&'a str>],
    pub(super) records: &'a [Vec<&'a str>],
}

/// The number, if `word` is the usual way to write one.
pub(super) fn number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|it: &u64| it.to_string() == word && *it <= 10_u64.pow(18))
}

impl<'a> Sample<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let is_an_array = |line| {
            Notation::ALL
                .iter()
                .any(|(_, it)| it.is_array() && it.rows_of(line).is_some_and(|it| !it.is_empty()))
        };
        let words = |line: &'a str| {
            if is_an_array(line) { vec![line] } else { line.split_whitespace().collect() }
        };
        Self { text, lines: text.lines().map(words).filter(|it| !it.is_empty()).collect() }
    }
}

impl Case<'_> {
    pub(super) fn cells(&self, notation: Notation) -> Vec<String> {
        let words = self.rows.iter().flatten();
        match notation {
            Notation::Packed => words.flat_map(|row| row.chars().map(String::from)).collect(),
            Notation::Spaced => words.map(|&word| word.to_owned()).collect(),
            _ => words
                .filter_map(|text| notation.rows_of(text))
                .flatten()
                .flatten()
                .map(str::to_owned)
                .collect(),
        }
    }
}

/// The cells of a line, if it can be a row.
fn width(line: &[&str], notation: Notation) -> Option<usize> {
    let is_a_cell = |word: &&str| {
        word.len() == 1 || word.parse::<i32>().is_ok_and(|it| it.to_string() == *word)
    };
    match (notation, line) {
        (Notation::Packed, [row]) => {
            (row.is_ascii() && !row.starts_with("[[")).then_some(row.len())
        }
        (Notation::Spaced, _) => line.iter().all(is_a_cell).then_some(line.len()),
        _ => None,
    }
}

impl Reading {
    /// Nothing unless it accounts for every line.
    pub(super) fn cases<'a>(&self, sample: &'a Sample<'a>) -> Option<Vec<Case<'a>>> {
        let (mut rest, mut cases) = (&sample.lines[..], Vec::new());
        let count = match &self.framing {
            Framing::Single => Some(1),
            Framing::Count => Some(number(rest.split_off_first().filter(|it| it.len() == 1)?[0])?),
            Framing::EndOfFile => None,
            Framing::Terminator(end) => {
                let last = rest.split_off_last()?.iter().map(|word| word.parse().ok());
                last.eq(end.iter().copied().map(Some)).then_some(None)?
            }
        };
        while !rest.is_empty() && count != Some(cases.len() as u64) {
            cases.push(self.case(&mut rest)?);
        }
        (rest.is_empty() && !cases.is_empty() && count.is_none_or(|it| it == cases.len() as u64))
            .then_some(cases)
    }

    fn case<'a>(&self, rest: &mut &'a [Vec<&'a str>]) -> Option<Case<'a>> {
        let take = |rest: &mut &'a [Vec<&'a str>], widths: &[usize]| {
            rest.split_off(..widths.len())
                .filter(|it| it.iter().map(Vec::len).eq(widths.iter().copied()))
                .map(<[_]>::concat)
        };
        let mut words =
            take(rest, &self.header).filter(|it| it.iter().all(|word| number(word).is_some()))?;
        let array = match self.notation {
            Some(notation) if notation.is_array() => Some(notation.rows_of(rest.first()?[0])?),
            _ => None,
        };
        let mut shape = [1; 3];
        for (axis, size) in self.sizes.into_iter().enumerate() {
            shape[axis] = match (size, &array) {
                (Size::Given(at), _) => number(words[at])?.try_into().ok()?,
                (Size::Fixed(size), _) => size,
                (Size::Measured, Some(rows)) if axis == 1 => rows.len(),
                (Size::Measured, Some(rows)) => rows.first()?.len(),
                (Size::Measured, None) if axis == 1 => rest.len(),
                (Size::Measured, None) => width(rest.first()?, self.notation?)?,
            };
            (1..=LONGEST_SIDE).contains(&shape[axis]).then_some(())?;
        }
        let rows = match (self.notation, array) {
            (_, Some(rows)) => rest
                .split_off(..1)
                .filter(|_| rows.len() == shape[1] && rows.iter().all(|it| it.len() == shape[2]))?,
            (Some(notation), _) => rest
                .split_off(..shape[0] * shape[1])
                .filter(|it| it.iter().all(|row| width(row, notation) == Some(shape[2])))?,
            (None, _) => &[],
        };
        words.extend(take(rest, &self.footer)?);
        let records = match self.records {
            Some((at, width)) => rest
                .split_off(..number(words[at])?.try_into().ok()?)
                .filter(|it| it.iter().all(|record| record.len() == width))?,
            None => &[],
        };
        Some(Case { words, shape, rows, records })
    }

    /// The ways to end its first case, which begins with `lines`.
    fn endings<'a>(&self, mut lines: &'a [Vec<&'a str>]) -> Vec<Self> {
        let mut all = Vec::new();
        if self.case(&mut lines).is_none() {
            return all;
        }
        let most = if self.notation.is_some() { MAX_LINES_OF_NUMBERS.min(lines.len()) } else { 0 };
        for (footer, after) in (0..=most).map(|count| lines.split_at(count)) {
            let plain = Self { footer: footer.iter().map(Vec::len).collect(), ..self.clone() };
            let counts = (0..plain.header.iter().chain(&plain.footer).sum::<usize>())
                .filter(|&at| !self.sizes.contains(&Size::Given(at)));
            all.extend(counts.take(2 * MAX_NUMBERS).filter_map(|at| {
                Some(Self { records: Some((at, after.first()?.len())), ..plain.clone() })
            }));
            all.push(plain);
        }
        all
    }
}

/// The choices of sizes among the first `count` numbers.
fn sizes(count: usize, notation: Option<Notation>) -> Vec<[Size; 3]> {
    let given = || (0..count).map(Size::Given);
    let sides = || given().chain(notation.map(|_| Size::Measured));
    let stacks =
        given().chain([Size::Fixed(2)]).filter(|_| notation.is_some_and(|it| !it.is_array()));
    let mut all = Vec::new();
    for layers in [Size::Fixed(1)].into_iter().chain(stacks) {
        all.extend(sides().flat_map(|rows| sides().map(move |cols| [layers, rows, cols])));
    }
    all.retain(|&[layers, rows, cols]| {
        layers == Size::Fixed(1)
            || ![rows, cols].iter().any(|&it| it == layers || it == Size::Measured)
    });
    all
}

/// Those that fit all of `samples`.
pub(super) fn readings(samples: &[Sample<'_>]) -> Vec<Reading> {
    let (lines, mut all) = (&samples[0].lines[..], Vec::new());
    let last: Option<Vec<i64>> = lines
        .last()
        .and_then(|it| it.iter().map(|word| word.parse().ok().filter(|&it| it <= 0)).collect());
    let notations = Notation::ALL.map(|(_, notation)| Some(notation));
    for framing in [Framing::Single, Framing::Count, Framing::EndOfFile]
        .into_iter()
        .chain(last.map(Framing::Terminator))
    {
        let lines = lines.get(usize::from(framing == Framing::Count)..).unwrap_or_default();
        for header in (0..=MAX_LINES_OF_NUMBERS.min(lines.len()))
            .map(|count| Vec::from_iter(lines[..count].iter().map(Vec::len)))
        {
            let count = header.iter().sum();
            for notation in notations.into_iter().chain([None]).filter(|_| count <= MAX_NUMBERS) {
                for sizes in sizes(count, notation) {
                    let bare = Reading {
                        framing: framing.clone(),
                        header: header.clone(),
                        footer: Vec::new(),
                        notation,
                        sizes,
                        records: None,
                    };
                    all.extend(
                        bare.endings(lines)
                            .into_iter()
                            .filter(|it| samples.iter().all(|sample| it.cases(sample).is_some())),
                    );
                }
            }
        }
    }
    all
}
