//! How a case gives its start and its door: by a symbol, by coordinates, or by a key.

use mazeproof_schema::version2::{Keys, given};
use toml::Spanned;

use super::input::are_complete;
use super::mistake::{Mistake, mistake, only_if};
use crate::{Bounds, Corner, End, Item, Kind, Layout, Promise, SymbolCount, Tile};

/// The start or the door, as `kind` says. A symbol together with a corner is a promise.
pub(super) fn end(
    kind: Kind,
    keys: &Keys,
    tiles: &[Tile],
    layout: &Layout,
    bounds: &Bounds,
) -> Result<(End, Option<Promise>), Mistake> {
    let is_start = kind == Kind::Start;
    let (name, key, inset) = if is_start {
        ("start", &keys.start, &keys.start_inset)
    } else {
        ("door", &keys.door, &keys.door_inset)
    };
    let is_a_corner = given(key).is_some_and(|it| it.contains('-'));
    only_if(inset, is_a_corner, format_args!("an inset needs a corner as the `{name}`"))?;
    let inset = given(inset).copied().unwrap_or_default();
    let symbols: Vec<u8> =
        tiles.iter().filter(|tile| tile.kind == kind).map(|tile| tile.symbol).collect();
    let axes = layout.items().filter_map(|item| match (item, is_start) {
        (Item::Start(axis), true) | (Item::Door(axis), false) => Some(axis),
        _ => None,
    });
    let axes: Vec<_> = axes.collect();
    let twice = format!("the {name} is given in two ways");
    if !axes.is_empty() {
        only_if(key.as_ref().unwrap_or(&keys.input), key.is_none() && symbols.is_empty(), twice)?;
        let cause = format_args!(
            "the input needs `{name}-row`, `{name}-col` and, with layers, `{name}-layer`"
        );
        only_if(&keys.input, are_complete(axes, bounds.has_layers()), cause)?;
        return Ok((End::Coordinates, None));
    }
    let Some(key) = key else { return Ok((by_symbols(&symbols, &bounds.counts), None)) };
    match (position(key, is_start, inset, bounds.has_layers())?, symbols.is_empty()) {
        (end, true) => Ok((end, None)),
        (End::Corner(corner), false) => {
            let promise = if is_start { Promise::StartAt(corner) } else { Promise::DoorAt(corner) };
            Ok((End::ONE_SYMBOL, Some(promise)))
        }
        (_, false) => mistake(key, twice),
    }
}

/// Exactly one if there are symbols for it, unless a count says otherwise.
fn by_symbols(symbols: &[u8], counts: &[SymbolCount]) -> End {
    let overlaps =
        |count: &&SymbolCount| count.symbols.iter().any(|symbol| symbols.contains(symbol));
    let is_within = |inner: &[u8], outer: &[u8]| inner.iter().all(|symbol| outer.contains(symbol));
    let mut counts = counts.iter().filter(overlaps);
    if counts.clone().next().is_none() {
        return if symbols.is_empty() { End::Absent } else { End::ONE_SYMBOL };
    }
    let required = counts
        .clone()
        .any(|count| is_within(&count.symbols, symbols) && count.span.low.constant() > Some(0));
    let single = counts
        .any(|count| is_within(symbols, &count.symbols) && count.span.high.constant() == Some(1));
    End::Symbols { required, several: !single }
}

fn position(
    key: &Spanned<String>,
    is_start: bool,
    inset: [u8; 2],
    has_layers: bool,
) -> Result<End, Mistake> {
    let words: Vec<&str> = key.get_ref().split('-').collect();
    match words[..] {
        ["border"] if !is_start => Ok(End::Border),
        ["anywhere"] if !is_start => Ok(End::Anywhere),
        ["outside"] if !is_start => Ok(End::Outside),
        [ref layer @ .., row @ ("top" | "bottom"), col @ ("left" | "right")] => {
            let fits = matches!((layer, has_layers), ([], false) | (["first" | "last"], _));
            let cause =
                "with layers, a corner is `first-top-left`, `last-bottom-right` or the like";
            only_if(key, fits, cause)?;
            let (last_layer, bottom, right) = (layer == ["last"], row == "bottom", col == "right");
            Ok(End::Corner(Corner { last_layer, bottom, right, inset }))
        }
        _ => mistake(
            key,
            "expected a corner such as `top-left`; a door may also be `border`, `outside` or `anywhere`",
        ),
    }
}
