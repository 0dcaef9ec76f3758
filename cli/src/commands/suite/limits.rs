//! A format with other limits. They are written into its description, which is then read anew, so
//! that they get the same checks as any, and a suite's manifest holds the description that it obeys.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use mazeproof_export::Subtask;
use mazeproof_frontend::sizes::Sizes;
use mazeproof_problem::{Ask, Axis, Format};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

const MAX_SUBTASKS: usize = 20;

type Limit = (String, RangeInclusive<u64>);

#[derive(Deserialize)]
struct Description {
    limits: BTreeMap<String, Spanned<IgnoredAny>>,
}

/// With `--rows` and `--cols`. Every other limit stays.
pub(crate) fn resized(format: &Format, sizes: &Sizes) -> Result<Format> {
    let limit = |(name, sides): (&str, &Option<RangeInclusive<usize>>)| {
        sides.as_ref().map(|it| (name.to_owned(), *it.start() as u64..=*it.end() as u64))
    };
    let limits = [("rows", &sizes.rows), ("cols", &sizes.cols)].into_iter().filter_map(limit);
    with_limits(format, &limits.collect::<Vec<_>>()).context("bad --rows or --cols")
}

/// The format of each subtask. Without subtasks, `whole` is the only one.
pub(super) fn parts(whole: &Format, subtasks: &[Subtask]) -> Result<Vec<Format>> {
    ensure!(subtasks.len() <= MAX_SUBTASKS, "a suite has at most {MAX_SUBTASKS} subtasks");
    if subtasks.is_empty() {
        return Ok(vec![whole.clone()]);
    }
    let part = |(index, subtask): (usize, &Subtask)| {
        narrowed(whole, &subtask.limits)
            .with_context(|| format!("bad --subtask number {}", index + 1))
    };
    subtasks.iter().enumerate().map(part).collect()
}

fn narrowed(whole: &Format, limits: &[Limit]) -> Result<Format> {
    let part = with_limits(whole, limits)?;
    let (outer, inner) = (whole.bounds(), part.bounds());
    let wide = |it: &RangeInclusive<usize>| *it.start() as u64..=*it.end() as u64;
    let sizes =
        Axis::ALL.map(|axis| (axis.size_name(), wide(outer.along(axis)), wide(inner.along(axis))));
    let counts = [
        ("cells", wide(&outer.cells), wide(&inner.cells)),
        ("cases", wide(&(1..=outer.cases)), wide(&(1..=inner.cases))),
    ];
    let numbers = outer.numbers.iter().zip(&inner.numbers).map(|(whole, part)| {
        (whole.name.as_str(), whole.span.at(inner.largest()), part.span.at(inner.largest()))
    });
    for (name, allowed, asked) in sizes.into_iter().chain(counts).chain(numbers) {
        ensure!(
            allowed.start() <= asked.start() && asked.end() <= allowed.end(),
            "the problem allows {name} only within {}..{}",
            allowed.start(),
            allowed.end()
        );
    }
    ensure!(part.rules() == whole.rules(), "it would change the problem's rules");
    Ok(part)
}

fn with_limits(format: &Format, limits: &[Limit]) -> Result<Format> {
    if limits.is_empty() {
        return Ok(format.clone());
    }
    let mut text = format.description().to_owned();
    let Description { limits: written } = toml::from_str(&text)?;
    let mut edits = BTreeMap::new();
    for (name, range) in limits {
        let is_side = format.layout().is_square() && ["rows", "cols"].contains(&name.as_str());
        let key = if is_side { "side" } else { name };
        let place = written.get(key).map(Spanned::span).with_context(|| {
            let known: Vec<&str> = written.keys().map(String::as_str).collect();
            format!("the problem has no limit `{name}`; it has {}", known.join(", "))
        })?;
        // A square's side gets what both its rows and its columns allow.
        let (_, low, high) = edits.entry(place.start).or_insert((place.end, 0, u64::MAX));
        (*low, *high) = (*range.start().max(low), *range.end().min(high));
        ensure!(low <= high, "no value of `{key}` is within all that is asked");
    }
    for (start, (end, low, high)) in edits.into_iter().rev() {
        let is_count = written.get("cases").is_some_and(|cases| cases.span().start == start);
        let value = if is_count { high.to_string() } else { format!("[{low}, {high}]") };
        text.replace_range(start..end, &value);
    }
    Format::from_description(&text).context("with these limits, the description is not valid")
}

/// Past these sizes the oracle spends minutes on each exact length, and the cases to choose from
/// fill the memory.
const MAX_CELLS_FOR_EXACT_LENGTHS: usize = 256;
const MAX_CELLS: usize = 4_000_000;

pub(super) fn ensure_feasible(format: &Format) -> Result<()> {
    let cells = format.bounds().most_cells();
    let (most, question) = match format.rules().ask {
        Ask::Exactly(_) => (MAX_CELLS_FOR_EXACT_LENGTHS, " for an exact length"),
        _ => (MAX_CELLS, ""),
    };
    ensure!(
        cells <= most,
        "{} has mazes of up to {cells} cells, and the limit of a suite{question} is {most} cells",
        format.name()
    );
    Ok(())
}
