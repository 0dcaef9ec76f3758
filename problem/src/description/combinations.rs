//! Refuses keys that lack their partner, and features that the engine cannot combine. A key that
//! was silently ignored would give answers to another problem than the user meant.

use mazeproof_schema::version2::Keys;

use super::amounts::Amounts;
use super::input::are_complete;
use super::mistake::{Mistake, mistake, only_if};
use super::values::is_name;
use crate::format::Parts;
use crate::output::has_clear_end;
use crate::{
    Ask, Axis, End, Field, Framing, Kind, Line, Offset, Operand, Piece, Promise, RouteStyle, Rules,
    Total, Visit,
};

pub(super) fn check(keys: &Keys, parts: &Parts, amounts: &Amounts<'_>) -> Result<(), Mistake> {
    partners(keys, parts)?;
    walks(keys, parts)?;
    grid(keys, parts)?;
    coordinates(keys, parts)?;
    question(keys, parts)?;
    promises(keys, parts)?;
    let is_clear = has_clear_end(&parts.wording, parts.layout.framing != Framing::Single);
    let advice = "give it a `closing` line of another form, or `blank_between`";
    only_if(&keys.output, is_clear, format_args!("nothing shows where a route ends; {advice}"))?;
    let listed_count = parts.layout.listed_count().map(|index| &parts.bounds.numbers[index].name);
    for (name, limit) in keys.limits.get_ref().iter().filter(|(name, _)| is_name(name)) {
        let is_excused = name.starts_with('_') || parts.rules.ask == Ask::Reference;
        if Some(name) == listed_count {
            let cause = format_args!("`{name}` counts the listed cells, so no rule can use it");
            only_if(limit, !amounts.is_used(name), cause)?;
        } else {
            let cause = format_args!("no rule uses `{name}`; if none should, call it `_{name}`");
            only_if(limit, amounts.is_used(name) || is_excused, cause)?;
        }
    }
    Ok(())
}

fn partners(keys: &Keys, Parts { rules, bounds, .. }: &Parts) -> Result<(), Mistake> {
    let has_costs = rules.tiles.iter().any(|tile| tile.cost > 0) || rules.move_cost.is_some();
    let may_be_wall =
        rules.has(Kind::Wall) && matches!(rules.start, End::Coordinates | End::Corner(_));
    only_if(&keys.breaks, rules.has(Kind::Breakable), "`breaks` needs `breakable` cells")?;
    only_if(&keys.fire, rules.has(Kind::Fire), "this needs `fire` cells")?;
    only_if(&keys.jump_cost, rules.has_jumps(), "`jump_cost` needs portals or lifts")?;
    only_if(&keys.count_start, has_costs, "`count_start` needs `costs`")?;
    only_if(&keys.start_on_wall, may_be_wall, "this start is never on a wall")?;
    let needs = |kind, is_met, cause| only_if(&keys.cells, is_met || !rules.has(kind), cause);
    let cause = "`breakable` cells need a budget, as in `breaks = 1`";
    needs(Kind::Breakable, rules.breaks.is_some(), cause)?;
    needs(Kind::Refill, rules.fuse.is_some(), "`refills` need a `fuse`")?;
    needs(Kind::Lift, bounds.layers == (2..=2), "`lifts` need exactly two layers")?;
    needs(Kind::Other, rules.ask == Ask::Reference, "`other` symbols need `ask = \"reference\"`")
}

fn walks(keys: &Keys, Parts { rules, bounds, .. }: &Parts) -> Result<(), Mistake> {
    let (ask, is_a_reference) = (rules.ask, rules.ask == Ask::Reference);
    let has_a_goal = matches!(ask, Ask::Least | Ask::Reachable);
    let stays_inside = rules.door != End::Outside;
    let sees_heights = [&rules.move_if, &rules.move_cost]
        .into_iter()
        .flatten()
        .any(|it| it.has(Operand::From) || it.has(Operand::To));
    let cause = "heights need a `move_if` or a `move_cost` with `from` or `to` in it";
    only_if(&keys.heights, sees_heights, cause)?;
    only_if(&keys.cells, bounds.heights.is_none() || sees_heights || is_a_reference, cause)?;
    for table in [&keys.heights, &keys.costs] {
        only_if(
            table,
            bounds.heights.is_none(),
            "cells that are `numbers` are their own heights, and cost what `move_cost` says",
        )?;
    }
    for key in [&keys.move_if, &keys.move_cost] {
        only_if(key, stays_inside, "there is no height outside the grid; try `door = \"border\"`")?;
    }
    let is_timeless = !rules.has_jumps() && !rules.has(Kind::Fire);
    only_if(
        &keys.total,
        rules.total == Total::Sum || is_timeless,
        "`max` cannot be combined with portals, lifts or fire",
    )?;
    only_if(&keys.heading, rules.minds_turns(), "a `heading` needs a rule about turns")?;
    let [fewest, most] = rules.straight.unwrap_or([1, 1]);
    only_if(&keys.straight, (1..=most).contains(&fewest), "`straight` is [fewest, most], from 1")?;
    only_if(
        &keys.straight,
        fewest == 1 || (has_a_goal && stays_inside),
        "a least run needs `least` or `reachable`, and a goal inside the grid",
    )?;
    let is_met = match rules.visit {
        Some(Visit::Keys) => has_a_goal && stays_inside && rules.has(Kind::Key),
        _ => ask == Ask::Paths(None),
    };
    only_if(
        &keys.visit,
        is_met,
        "visiting `keys` needs keys, and `least` or `reachable` inside the grid; visiting `cells` needs `paths` with no `length`",
    )?;
    let has_an_end = rules.door != End::Anywhere || rules.visit == Some(Visit::Keys);
    only_if(&keys.door, has_an_end, "ending `anywhere` needs `visit = \"keys\"`")
}

fn grid(keys: &Keys, Parts { layout, bounds, wording, rules, .. }: &Parts) -> Result<(), Mistake> {
    let is_known = layout.queries().next().is_none() || rules.ask == Ask::Reference;
    only_if(&keys.input, is_known, "queries and words need `ask = \"reference\"`")?;
    let is_flat = !bounds.has_layers() || (layout.measured.is_empty() && !layout.has_array());
    only_if(
        &keys.input,
        is_flat,
        "with layers, the input must give each size, and cannot be an array",
    )?;
    let is_last =
        matches!(layout.lines.last(), Some(Line::Grid(_))) && layout.framing == Framing::Single;
    let has_an_end = !layout.measured.contains(&Axis::Row) || layout.has_array() || is_last;
    only_if(
        &keys.input,
        has_an_end,
        "the input has no `rows`, so its grid must end the file, or `rows` must be one number",
    )?;
    only_if(
        &keys.output,
        wording.part.is_none() || layout.framing == Framing::Single,
        "`part` needs one case in a file",
    )?;
    let Some(method) = &layout.method else { return Ok(()) };
    let is_a_name = is_name(method) || method == "grid";
    only_if(&keys.method, is_a_name, "a method's name has letters, digits and `_`")?;
    let has_arguments = layout.has_array()
        && layout.queries().next().is_none()
        && layout.lines.iter().all(|line| line.items().len() < 2);
    only_if(
        &keys.method,
        has_arguments,
        "each line of the input is an argument: one number, `int[][]`, `char[][]` or `string[]`",
    )?;
    let is_unframed =
        matches!(layout.framing, Framing::Single | Framing::EndOfFile) && !layout.may_be_a_file;
    only_if(
        &keys.method,
        is_unframed,
        "a method's cases have the framing `single` or `end-of-file`, and no `input_file`",
    )?;
    let is_one_value = wording.no.iter().chain([&wording.yes]).all(|it| {
        it.len() < 2
            && it
                .iter()
                .all(|line| line.len() == 1 && matches!(line[0], Piece::Number | Piece::Text(_)))
    });
    only_if(
        &keys.method,
        is_one_value && !wording.blank_between,
        "a method returns one number, `true` or `false`",
    )
}

fn coordinates(
    keys: &Keys,
    Parts { layout, rules, wording, bounds, .. }: &Parts,
) -> Result<(), Mistake> {
    for line in &layout.lines {
        if let Line::List { axes, is_floor, .. } = line {
            let cell = if *is_floor { "floor" } else { "wall" };
            let cause = format_args!(
                "a {} needs `{cell}-row`, `{cell}-col` and, with layers, `{cell}-layer`",
                layout.listed_noun()
            );
            only_if(&keys.input, are_complete(axes.clone(), bounds.has_layers()), cause)?;
        }
    }
    let has_coordinates = [rules.start, rules.door].contains(&End::Coordinates)
        || layout.listed_count().is_some()
        || layout
            .queries()
            .flat_map(|it| &it.fields)
            .any(|(_, it)| matches!(it, Field::Coordinate(..)))
        || matches!(wording.route, Some(RouteStyle::Seconds { .. } | RouteStyle::Cells(_)));
    let has_its_base = !has_coordinates || keys.base.is_some();
    only_if(&keys.input, has_its_base, "coordinates need `base = 0` or `base = 1`")?;
    only_if(&keys.base, layout.base <= 1, "the base is 0 or 1")?;
    only_if(&keys.base, has_coordinates, "neither the input nor the output has coordinates")
}

fn question(keys: &Keys, Parts { rules, bounds, .. }: &Parts) -> Result<(), Mistake> {
    if rules.ask == Ask::Reference {
        return Ok(());
    }
    let (has_start, has_door) = (rules.start != End::Absent, rules.door != End::Absent);
    let offsets = || rules.moves.iter().map(|step| step.offset);
    let are_two_way = offsets().all(|offset| offsets().any(|other| other == offset.opposite()));
    if let Ask::Regions(_) = rules.ask {
        only_if(&keys.ask, !has_start && !has_door, "regions have no start and no door")?;
        let other = Rules { move_if: None, ..rules.clone() }.beyond_plain_walls();
        let other = other.or((!are_two_way).then_some("one-way moves"));
        return other.map_or(Ok(()), |it| {
            mistake(&keys.ask, format!("regions cannot be combined with {it}"))
        });
    }
    let advice = "give it a symbol in `cells`, coordinates in `input`, or a corner";
    only_if(&keys.ask, has_start, format_args!("this question needs a start: {advice}"))?;
    if matches!(rules.ask, Ask::Area | Ask::Distances { .. } | Ask::Farthest | Ask::Fill) {
        let cause = "this question is about every cell, so it has no door";
        return only_if(&keys.ask, !has_door, cause);
    }
    only_if(&keys.ask, has_door, format_args!("this question needs a door: {advice}"))?;
    let is_unit = |offset: Offset| Axis::ALL.into_iter().all(|axis| offset.along(axis).abs() <= 1);
    let not_four = if bounds.has_layers() {
        Some("layers")
    } else {
        (!rules.has_four_moves()).then_some("moves other than `four`")
    };
    let (name, bad_moves) = match rules.ask {
        Ask::Exactly(_) => ("exactly", not_four),
        Ask::Longest => ("longest", not_four),
        Ask::Paths(_) if !offsets().all(is_unit) => {
            ("paths", Some("moves beyond a neighbouring cell"))
        }
        Ask::Paths(_) => ("paths", (!are_two_way).then_some("one-way moves")),
        _ => return Ok(()),
    };
    let several =
        (!rules.start.is_single() || !rules.door.is_single()).then_some("several starts or doors");
    match rules.beyond_plain_walls().or(bad_moves).or(several) {
        Some(feature) => mistake(&keys.ask, format!("`{name}` cannot be combined with {feature}")),
        None => Ok(()),
    }
}

fn promises(keys: &Keys, Parts { rules, bounds, layout, .. }: &Parts) -> Result<(), Mistake> {
    use Promise::*;

    let has_door_cell = !matches!(rules.door, End::Absent | End::Anywhere | End::Outside);
    for promise in &keys.promise {
        let is_meaningful = match promise.get_ref() {
            Solvable => {
                rules.ask == Ask::Fill || (rules.door != End::Absent && rules.ask != Ask::Reference)
            }
            QueriesFree => layout.queries().next().is_some(),
            NumbersDiffer => bounds.heights.is_some(),
            KeysInOrder => rules.has(Kind::Key),
            WalledBorder => rules.wall().is_some(),
            DoorFree | DoorPlain | DoorOnBorder | DoorInside | DoorOffCorners | EndsDiffer
            | EqualEndsFree => has_door_cell,
            _ => rules.start != End::Absent,
        };
        let cause = "this promise is about something that the problem does not have";
        only_if(promise, is_meaningful, cause)?;
    }
    Ok(())
}
