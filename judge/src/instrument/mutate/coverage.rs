//! What a copy with a switch logs of one run.

use std::collections::BTreeMap;

/// What one run of a copy did.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// The lines that ran, each with the highest power of two of times that it did.
    pub lines: BTreeMap<usize, u64>,
    /// Nothing if the run was warm, or did not end by itself.
    pub steps: Option<u64>,
    /// The fuel that it took, where that is not counted in steps.
    pub fuel: Option<u64>,
    /// What the edits of kind `Watch` saw, in order.
    pub sightings: Vec<Sighting>,
}

/// A line that has stored something about a cell, or has tested one.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// From 1.
    pub line: usize,
    /// Whether the line is a condition.
    pub is_a_test: bool,
    /// The indexes and the value stored, or the parts of what is put in a set or a queue.
    pub numbers: Vec<i64>,
}

impl Coverage {
    /// Reads the file that the copy wrote. That lists a line on its first run, and again whenever
    /// its runs have doubled.
    pub fn read(text: &str) -> Self {
        let mut coverage = Self::default();
        for entry in text.lines() {
            let (word, rest) = entry.split_once(' ').unwrap_or((entry, ""));
            let mut numbers = rest.split(' ').map_while(|it| it.parse::<i64>().ok());
            match (word, numbers.next()) {
                ("line", Some(line)) => {
                    let runs = coverage.lines.entry(line as usize).or_default();
                    *runs = runs.saturating_mul(2).max(1);
                }
                ("steps", steps) => coverage.steps = steps.map(i64::unsigned_abs),
                ("fuel", fuel) => coverage.fuel = fuel.map(i64::unsigned_abs),
                ("at", Some(line)) => coverage.sightings.push(Sighting {
                    line: line.unsigned_abs() as usize,
                    is_a_test: line < 0,
                    numbers: numbers.collect(),
                }),
                _ => {}
            }
        }
        coverage
    }
}
