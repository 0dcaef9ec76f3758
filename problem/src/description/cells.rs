//! The `cells`, `costs` and `counts` tables.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use mazeproof_schema::TextOr;
use mazeproof_schema::version2::{Key, Keys, SymbolSet};
use toml::Spanned;

use super::amounts::cost;
use super::limits::span;
use super::mistake::{Mistake, mistake, only_if};
use super::values::expanded;
use crate::bounds::LARGEST_HEIGHT;
use crate::{Bounds, Kind, Layout, Notation, Shape, Span, SymbolCount, Tile};

/// What each symbol is. Notes in `layout` the symbols that stand for longer words.
pub(super) fn tiles(
    keys: &Keys,
    layout: &mut Layout,
    bounds: &Bounds,
) -> Result<Vec<Tile>, Mistake> {
    let tile = |symbol, kind| Tile { symbol, kind, cost: 0, height: 0 };
    only_if(&keys.cells, layout.has_grid(), "the input has no grid, so it has no `cells`")?;
    let Some(table) = &keys.cells else {
        let advice = "a grid needs `cells = { floor = \".\", wall = \"#\" }` or the like";
        only_if(&keys.input, !layout.has_grid(), advice)?;
        let kind = if keys.breaks.is_some() { Kind::Breakable } else { Kind::Wall };
        let wall = layout.listed_count().map(|_| tile(b'#', kind));
        return Ok(wall.into_iter().chain([tile(b'.', Kind::Floor)]).collect());
    };
    let cells = table.get_ref();
    let lock = Kind::Lock { key: 0 };
    let floor = match cells.numbers.as_ref().zip(bounds.heights.as_ref()) {
        Some((key, span)) => {
            only_if(
                &cells.floor,
                false,
                "the `numbers` are the floor, so give only one of the two",
            )?;
            let is_spaced = layout.notation().is_some_and(Notation::has_words);
            only_if(key, is_spaced, "`numbers` need a `spaced-grid` or an `int[][]`")?;
            &Some(Spanned::new(key.span(), TextOr::Full(landmarks(span.at(bounds.largest())))))
        }
        None => &cells.floor,
    };
    let sets = [
        (&cells.start, Kind::Start),
        (&cells.door, Kind::Door),
        (&cells.wall, Kind::Wall),
        (floor, Kind::Floor),
        (&cells.breakable, Kind::Breakable),
        (&cells.keys, Kind::Key),
        (&cells.locks, lock),
        (&cells.portals, Kind::Portal),
        (&cells.optional_portals, Kind::OptionalPortal),
        (&cells.lifts, Kind::Lift),
        (&cells.refills, Kind::Refill),
        (&cells.fire, Kind::Fire),
        (&cells.other, Kind::Other),
    ];
    let spelled = spellings(&sets, layout.notation().is_some_and(Notation::has_words))?;
    for (word, kind) in &spelled {
        let number = word.parse::<i32>().ok().filter(|it| it.to_string() == *word);
        let fits = match layout.notation() {
            Some(Notation::Integers) => number.is_some(),
            Some(Notation::Characters | Notation::Strings) => !word.contains(['"', '\\']),
            _ => true,
        };
        only_if(table, fits, format_args!("an array of this type cannot hold `{word}`"))?;
        let among =
            |span: &Span| span.at(bounds.largest()).contains(&word.parse().unwrap_or(u64::MAX));
        let is_clear = *kind == Kind::Floor || !bounds.heights.as_ref().is_some_and(among);
        only_if(table, is_clear, format_args!("`{word}` is one of the `numbers` too"))?;
    }
    let is_free =
        |&byte: &u8| !spelled.iter().any(|(word, _)| word.as_bytes().eq_ignore_ascii_case(&[byte]));
    let mut stand_ins = (b'#'..=b'~').filter(|byte| !byte.is_ascii_lowercase()).filter(is_free);
    let mut tiles = Vec::new();
    for (word, kind) in &spelled {
        let symbol = if let [symbol] = *word.as_bytes() { Some(symbol) } else { stand_ins.next() };
        let Some(symbol) = symbol else { return mistake(table, "there are too many symbols") };
        layout.words.extend((word.len() > 1).then(|| (symbol, word.clone())));
        let height = word.parse().ok().filter(|&it| it <= LARGEST_HEIGHT).unwrap_or(0);
        tiles.push(Tile { height, ..tile(symbol, *kind) });
    }
    let key_symbols: Vec<u8> =
        tiles.iter().filter(|tile| tile.kind == Kind::Key).map(|tile| tile.symbol).collect();
    let locks: Vec<&mut Tile> = tiles.iter_mut().filter(|tile| tile.kind == lock).collect();
    let are_paired = locks.len() == key_symbols.len();
    only_if(table, are_paired, "`keys` and `locks` must have the same number of symbols")?;
    locks.into_iter().zip(key_symbols).for_each(|(lock, key)| lock.kind = Kind::Lock { key });
    only_if(table, floor.is_some(), "the cells need a `floor`")?;
    Ok(tiles)
}

/// The numbers that get a symbol: the lowest few, one in the middle, and the highest two.
fn landmarks(numbers: RangeInclusive<u64>) -> Vec<String> {
    let (low, high) = numbers.clone().into_inner();
    let chosen = (low..low + 8).chain([low.midpoint(high), high.saturating_sub(1), high]);
    let chosen: BTreeSet<u64> = chosen.filter(|it| numbers.contains(it)).collect();
    chosen.iter().map(u64::to_string).collect()
}

fn spellings(
    sets: &[(&Key<SymbolSet>, Kind)],
    spaced: bool,
) -> Result<Vec<(String, Kind)>, Mistake> {
    let mut spelled: Vec<(String, Kind)> = Vec::new();
    for (set, kind) in sets.iter().filter_map(|(set, kind)| Some((set.as_ref()?, *kind))) {
        let words = match set.get_ref() {
            TextOr::Text(text) if spaced && text.parse::<i32>().is_ok_and(|number| number < 0) => {
                let cause = format!("write [\"{text}\"] for a cell of several characters");
                return mistake(set, cause);
            }
            TextOr::Text(text) => expanded(text).into_iter().map(String::from).collect(),
            TextOr::Full(words) => words.clone(),
        };
        let is_printable =
            |word: &String| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic());
        let are_symbols = !words.is_empty() && words.iter().all(is_printable);
        let cause = "symbols are printable ASCII characters, with no space between them";
        only_if(set, are_symbols, cause)?;
        for word in words {
            let cause =
                format_args!("`{word}` has several characters, which needs a `spaced-grid`");
            only_if(set, word.len() == 1 || spaced, cause)?;
            let is_new = spelled.iter().all(|(other, _)| *other != word);
            only_if(set, is_new, format_args!("the symbol `{word}` is used twice"))?;
            spelled.push((word, kind));
        }
    }
    Ok(spelled)
}

/// The symbols that a key of `costs` or `counts` names.
fn named<V>(
    key: &str,
    value: &Spanned<V>,
    tiles: &[Tile],
    layout: &Layout,
) -> Result<Vec<u8>, Mistake> {
    let find = |word: &str| {
        tiles.iter().map(|tile| tile.symbol).find(|&symbol| layout.spelling(symbol) == word)
    };
    let each = || expanded(key).into_iter().map(|symbol| find(&symbol.to_string())).collect();
    match find(key).map(|symbol| vec![symbol]).or_else(each) {
        Some(symbols) if layout.has_grid() && !symbols.is_empty() => Ok(symbols),
        _ => mistake(value, format!("`{key}` must be symbols from `cells`")),
    }
}

pub(super) fn set_costs(keys: &Keys, tiles: &mut [Tile], layout: &Layout) -> Result<(), Mistake> {
    let mut priced = Vec::new();
    for (key, value) in keys.costs.iter().flat_map(|costs| costs.get_ref()) {
        let symbols = named(key, value, tiles, layout)?;
        for tile in tiles.iter_mut().filter(|tile| symbols.contains(&tile.symbol)) {
            let (word, text) = (layout.spelling(tile.symbol), &value.get_ref().0);
            let Ok(number) = if text == "digit" { &word } else { text }.parse() else {
                let cause =
                    "a cost is a small whole number, or \"digit\" for symbols that are digits";
                return mistake(value, cause);
            };
            let cause = format_args!("`{word}` is never entered, so it has no cost; make it floor");
            only_if(value, !matches!(tile.kind, Kind::Wall | Kind::Fire), cause)?;
            only_if(value, !priced.contains(&tile.symbol), format_args!("`{word}` has two costs"))?;
            priced.push(tile.symbol);
            tile.cost = cost(&Some(Spanned::new(value.span(), number)), 0)?;
        }
    }
    Ok(())
}

pub(super) fn set_heights(keys: &Keys, tiles: &mut [Tile], layout: &Layout) -> Result<(), Mistake> {
    for (key, value) in keys.heights.iter().flat_map(|heights| heights.get_ref()) {
        let text = &value.get_ref().0;
        for (rank, symbol) in (0..).zip(named(key, value, tiles, layout)?) {
            let height = match text.as_str() {
                "rank" => Some(rank),
                "digit" => layout.spelling(symbol).parse().ok(),
                _ => text.parse().ok(),
            };
            let Some(height) = height.filter(|&it| it <= LARGEST_HEIGHT) else {
                let others = "\"rank\", or \"digit\" for symbols that are digits";
                return mistake(value, format!("a height is 0 to {LARGEST_HEIGHT}, {others}"));
            };
            tiles
                .iter_mut()
                .filter(|tile| tile.symbol == symbol)
                .for_each(|tile| tile.height = height);
        }
    }
    Ok(())
}

pub(super) fn counts(
    keys: &Keys,
    tiles: &[Tile],
    layout: &Layout,
    largest: Shape,
) -> Result<Vec<SymbolCount>, Mistake> {
    let mut counts = Vec::new();
    for (key, limit) in keys.counts.iter().flat_map(|counts| counts.get_ref()) {
        let symbols = named(key, limit, tiles, layout)?;
        counts.push(SymbolCount { symbols, span: span(limit, largest)? });
    }
    Ok(counts)
}
