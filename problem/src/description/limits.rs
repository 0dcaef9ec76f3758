//! The `limits` table, and the formulas in it.

use std::ops::RangeInclusive;

use mazeproof_schema::TextOr;
use mazeproof_schema::version2::{Keys, Limit};
use toml::Spanned;

use super::mistake::{Mistake, mistake, only_if};
use super::values::{is_name, most_cases, range};
use crate::MAX_CELLS;
use crate::bounds::{LARGEST_HEIGHT, LARGEST_NUMBER};
use crate::{Axis, Bounds, Formula, Framing, Layout, NamedNumber, Shape, Span};

/// The bounds, as yet without the counts of symbols and the most cases.
pub(super) fn bounds(keys: &Keys, layout: &Layout, names: &[String]) -> Result<Bounds, Mistake> {
    let table = keys.limits.get_ref();
    let needed = |name: &str| match table.get(name) {
        Some(limit) => Ok(limit),
        None => mistake(&keys.limits, format!("the limits need `{name} = [lowest, highest]`")),
    };
    let size_name = |axis: Axis| {
        if layout.is_square() && axis != Axis::Layer { "side" } else { axis.size_name() }
    };
    let size = |axis: Axis| -> Result<_, Mistake> {
        let (name, is_given) = (size_name(axis), layout.gives_size(axis));
        if axis == Axis::Layer && !is_given && !table.contains_key(name) {
            return Ok(1..=1);
        }
        let sizes = constant_range(needed(name)?)?;
        let cause = format_args!("the input has no `{name}`, so this must be one number");
        only_if(table.get(name), is_given || sizes.start() == sizes.end(), cause)?;
        Ok(sizes)
    };
    let mut bounds = Bounds {
        layers: size(Axis::Layer)?,
        rows: size(Axis::Row)?,
        cols: size(Axis::Col)?,
        cells: table.get("cells").map_or(Ok(1..=MAX_CELLS), constant_range)?,
        numbers: Vec::new(),
        counts: Vec::new(),
        heights: None,
        cases: 1,
    };
    let (smallest, largest) = (bounds.smallest().cell_count(), bounds.largest().cell_count());
    let fits = table.get("cells").map_or(largest, |_| *bounds.cells.end()) <= MAX_CELLS;
    let cause = format_args!("the largest maze must have at most {MAX_CELLS} cells");
    only_if(&keys.limits, fits, cause)?;
    let overlaps = smallest <= *bounds.cells.end() && largest >= *bounds.cells.start();
    only_if(table.get("cells"), overlaps, "no size that is allowed has so many cells")?;
    if let Some(limit) = keys.cells.as_ref().and_then(|cells| cells.get_ref().numbers.as_ref()) {
        let span = span(limit, bounds.largest())?;
        let fits = *span.at(bounds.largest()).end() <= LARGEST_HEIGHT.into();
        only_if(limit, fits, format_args!("a cell is at most {LARGEST_HEIGHT}"))?;
        bounds.heights = Some(span);
    }
    for name in names {
        let span = span(needed(name)?, bounds.largest())?;
        bounds.numbers.push(NamedNumber { name: name.clone(), span });
    }
    for (name, limit) in table {
        let is_known = names.contains(name)
            || layout.has_field(name)
            || ["cells", "cases"].contains(&name.as_str())
            || Axis::ALL.into_iter().any(|axis| size_name(axis) == name);
        let cause = format_args!("`{name}` has a limit, but the input does not have it");
        only_if(limit, is_known || constant(keys, name).is_some(), cause)?;
    }
    Ok(bounds)
}

pub(super) fn cases(keys: &Keys, framing: &Framing) -> Result<usize, Mistake> {
    let limit = keys.limits.get_ref().get("cases");
    let most = limit.map(|limit| match ends(limit).map(|ends| ends.map(str::parse::<usize>)) {
        Some([Ok(low), Ok(high)]) if low == 1 || low == high => {
            Ok(Spanned::new(limit.span(), high))
        }
        _ => mistake(limit, "`cases` is one number: the most cases in a file"),
    });
    most_cases(most.transpose()?.as_ref(), framing)
}

/// The value of `name`, if the limits fix it.
pub(super) fn constant(keys: &Keys, name: &str) -> Option<i64> {
    let [low, high] = ends(keys.limits.get_ref().get(name)?)?;
    low.parse().ok().filter(|&value| value >= 0 && low == high && is_name(name))
}

pub(super) fn ends(limit: &Spanned<Limit>) -> Option<[&str; 2]> {
    match limit.get_ref() {
        TextOr::Text(both) => Some([both, both]),
        TextOr::Full(pair) => match &pair[..] {
            [low, high] => Some([&low.0, &high.0]),
            _ => None,
        },
    }
}

fn constant_range(limit: &Spanned<Limit>) -> Result<RangeInclusive<usize>, Mistake> {
    let pair = ends(limit).into_iter().flatten().filter_map(|end| end.parse().ok());
    range(&Spanned::new(limit.span(), pair.collect()), 1)
}

/// A limit that may depend on the size. It must allow something at the `largest`.
pub(super) fn span(limit: &Spanned<Limit>, largest: Shape) -> Result<Span, Mistake> {
    let Some([Some(low), Some(high)]) = ends(limit).map(|ends| ends.map(formula)) else {
        let cause =
            "a limit is [lowest, highest], of whole numbers or formulas such as \"rows*cols-1\"";
        return mistake(limit, cause);
    };
    let (least, most) = (low.at(largest), high.at(largest));
    let cause = format_args!(
        "a limit is [lowest, highest], with 0 <= lowest <= highest <= {LARGEST_NUMBER}"
    );
    only_if(limit, (0..=most).contains(&least) && most.unsigned_abs() <= LARGEST_NUMBER, cause)?;
    Ok(Span { low, high })
}

fn formula(text: &str) -> Option<Formula> {
    let term = |term: &str| {
        let (mut factor, product) = term.strip_prefix('-').map_or((1_i64, term), |rest| (-1, rest));
        let mut axes = Vec::new();
        for word in product.split('*').map(str::trim) {
            match word {
                "cells" => axes.extend(Axis::ALL),
                "layers" => axes.push(Axis::Layer),
                "rows" | "side" => axes.push(Axis::Row),
                "cols" => axes.push(Axis::Col),
                _ => factor = factor.checked_mul(word.parse().ok()?)?,
            }
        }
        Some((factor, axes))
    };
    Some(Formula { terms: text.replace('-', "+-").split('+').map(term).collect::<Option<_>>()? })
}
