//! The `moves` key, and the named sets of offsets.

use mazeproof_schema::TextOr;
use mazeproof_schema::version2::{Keys, MoveKeys, TurnBack, given};
use toml::Spanned;

use super::amounts::{Amounts, cost};
use super::mistake::{Mistake, mistake, only_if};
use crate::{Move, Offset};

const LARGEST_RADIUS: u8 = 10;
const MAX_MOVES: usize = 1000;

const DIRECTIONS: [(&str, Offset); 10] = [
    ("up", Offset::new(0, -1, 0)),
    ("down", Offset::new(0, 1, 0)),
    ("left", Offset::new(0, 0, -1)),
    ("right", Offset::new(0, 0, 1)),
    ("up-left", Offset::new(0, -1, -1)),
    ("up-right", Offset::new(0, -1, 1)),
    ("down-left", Offset::new(0, 1, -1)),
    ("down-right", Offset::new(0, 1, 1)),
    ("previous-layer", Offset::new(-1, 0, 0)),
    ("next-layer", Offset::new(1, 0, 0)),
];

pub(super) fn direction(name: &str) -> Option<Offset> {
    DIRECTIONS.iter().find(|(other, _)| *other == name).map(|&(_, offset)| offset)
}

pub(super) fn moves(
    keys: &Keys,
    amounts: &mut Amounts<'_>,
    has_layers: bool,
) -> Result<Vec<Move>, Mistake> {
    // An expression takes the place of the usual cost.
    let usual = u16::from(keys.move_cost.is_none());
    let plain = |offset| Move { cost: usual, ..Move::new(offset) };
    let Some(key) = &keys.moves else {
        let advice = "with layers, say `moves = \"six\"` or `moves = \"four\"`";
        only_if(&keys.input, !has_layers, advice)?;
        return Ok(Offset::FOUR.map(plain).into());
    };
    let moves: Vec<Move> = match key.get_ref() {
        TextOr::Text(names) => sets(names, None, key)?.into_iter().map(plain).collect(),
        TextOr::Full(entries) => {
            let groups = entries.iter().map(|entry| group(entry, usual, amounts));
            groups.collect::<Result<Vec<_>, _>>()?.concat()
        }
    };
    let cause = format_args!("there must be 1 to {MAX_MOVES} moves");
    only_if(key, (1..=MAX_MOVES).contains(&moves.len()), cause)?;
    let fits = has_layers || moves.iter().all(|step| step.offset.layer == 0);
    only_if(key, fits, "these moves change the layer, but the maze has only one")?;
    Ok(moves)
}

/// The moves of one entry of the list.
fn group(
    entry: &Spanned<TextOr<MoveKeys>>,
    usual: u16,
    amounts: &mut Amounts<'_>,
) -> Result<Vec<Move>, Mistake> {
    let (cost, spends, offsets) = match entry.get_ref() {
        TextOr::Text(names) => (usual, None, sets(names, None, entry)?),
        TextOr::Full(table) => {
            (cost(&table.cost, usual)?, amounts.budget(&table.spends)?, offsets(table, entry)?)
        }
    };
    Ok(offsets.into_iter().map(|offset| Move { offset, cost, spends }).collect())
}

fn offsets<V>(table: &MoveKeys, entry: &Spanned<V>) -> Result<Vec<Offset>, Mistake> {
    let is_square = table.set.as_ref().is_some_and(|set| set.get_ref().contains("square"));
    only_if(&table.radius, is_square, "a radius goes only with `set = \"square\"`")?;
    match (&table.set, &table.offsets) {
        (Some(set), None) => sets(set.get_ref(), given(&table.radius).copied(), set),
        (None, Some(list)) => {
            let offset = |parts: &Vec<i16>| match parts[..] {
                [0, 0] | [0, 0, 0] => mistake(list, "a move must lead to another cell"),
                [row, col] => Ok(Offset::new(0, row.into(), col.into())),
                [layer, row, col] => Ok(Offset::new(layer.into(), row.into(), col.into())),
                _ => mistake(list, "an offset is [row, col] or [layer, row, col]"),
            };
            list.get_ref().iter().map(offset).collect()
        }
        _ => mistake(entry, "a move has either a `set` or `offsets`"),
    }
}

/// The offsets of some sets whose names are separated by spaces.
pub(super) fn sets<V>(
    names: &str,
    radius: Option<u8>,
    key: &Spanned<V>,
) -> Result<Vec<Offset>, Mistake> {
    let all = DIRECTIONS.map(|(_, offset)| offset);
    let square = |radius: i32| {
        let offsets = (-radius..=radius)
            .flat_map(move |row| (-radius..=radius).map(move |col| Offset::new(0, row, col)));
        offsets.filter(|offset| (offset.row, offset.col) != (0, 0))
    };
    let mut offsets = Vec::new();
    for name in names.split_whitespace() {
        match (name, radius, direction(name)) {
            (_, _, Some(offset)) => offsets.push(offset),
            ("four", ..) => offsets.extend(&all[..4]),
            ("six", ..) => offsets.extend(all[..4].iter().chain(&all[8..])),
            ("eight", ..) => offsets.extend(&all[..8]),
            ("diagonal", ..) => offsets.extend(&all[4..8]),
            ("knight", ..) => {
                offsets.extend(square(2).filter(|offset| (offset.row * offset.col).abs() == 2))
            }
            ("square", Some(radius @ 1..=LARGEST_RADIUS), _) => {
                offsets.extend(square(radius.into()))
            }
            ("square", ..) => {
                return mistake(key, format!("a square needs a `radius` of 1 to {LARGEST_RADIUS}"));
            }
            _ => {
                let directions = DIRECTIONS.map(|(name, _)| name).join(", ");
                let sets = "four, six, eight, diagonal, knight, square";
                let cause =
                    format!("unknown set of moves `{name}`, expected one of {sets}, {directions}");
                return mistake(key, cause);
            }
        }
    }
    only_if(key, !offsets.is_empty(), "name a set of moves, such as `four`")?;
    Ok(offsets)
}

pub(super) fn heading(keys: &Keys, moves: &[Move]) -> Result<Option<Offset>, Mistake> {
    let Some(name) = &keys.heading else { return Ok(None) };
    let offset = direction(name.get_ref()).filter(|&it| moves.iter().any(|step| step.offset == it));
    only_if(
        name,
        offset.is_some(),
        "the heading is the direction of one of the moves, such as `right`",
    )?;
    Ok(offset)
}

pub(super) fn turn_back(keys: &Keys) -> Result<Option<u16>, Mistake> {
    let Some(key) = &keys.turn_back else { return Ok(Some(0)) };
    match *key.get_ref() {
        TurnBack::IsAllowed(is_allowed) => Ok(is_allowed.then_some(0)),
        TurnBack::Costs(more) => cost(&Some(Spanned::new(key.span(), more)), 0).map(Some),
    }
}
