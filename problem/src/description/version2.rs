//! Version 2: puts a format together from its keys.

use std::time::Duration;

use mazeproof_schema::version2::{AskName, Keys, StartOnWall, given};

use super::amounts::{Amounts, cost};
use super::arithmetic::expression;
use super::mistake::{Mistake, mistake, only_if};
use super::values::{checked_name, framing};
use super::{cells, combinations, ends, input, limits, moves, output, queries};
use crate::format::Parts;
use crate::{
    Amount, Ask, Bounds, Census, Fire, Framing, Item, Judge, Kind, Layout, Offset, Promise, Rules,
    Total,
};

const DEFAULT_SECONDS: f64 = 1.0;
const DEFAULT_MEGABYTES: u32 = 256;

pub(super) fn describe(text: &str) -> Result<Parts, Mistake> {
    let keys = &Keys::parse(text)?;
    let name = checked_name(&keys.name)?;
    let (lines, names) = input::lines(keys).or_else(|cause| mistake(&keys.input, cause))?;
    let mut layout = Layout {
        blank_lines: input::blank_lines(keys, &lines)?,
        lines,
        framing: Framing::Single,
        base: *given(&keys.base).unwrap_or(&0),
        words: Vec::new(),
        measured: Vec::new(),
        is_square: false,
        method: given(&keys.method).cloned(),
        may_be_a_file: keys.input_file,
    };
    input::measure(keys, &mut layout);
    let mut bounds = limits::bounds(keys, &layout, &names)?;
    queries::resolve(keys, &mut layout, &bounds)?;
    let header: Vec<Item> = layout.header().collect();
    layout.framing =
        framing(keys.framing.as_ref(), keys.terminator.as_ref(), &header, |item| match item {
            Item::Size(_) | Item::Side => 1,
            Item::Start(_) | Item::Door(_) => i64::from(layout.base > 0),
            Item::Number(index) => bounds.numbers[index].span.low.constant().unwrap_or(0),
        })?;
    bounds.cases = limits::cases(keys, &layout.framing)?;
    let mut amounts = Amounts::new(keys, &names);
    let (rules, promises) = rules(keys, &mut layout, &mut bounds, &mut amounts)?;
    let title = given(&keys.title).cloned();
    let is_one_line = |title: &String| !title.is_empty() && !title.contains(char::is_control);
    only_if(&keys.title, title.iter().all(is_one_line), "a title is one line of text")?;
    let megabytes = *given(&keys.memory_limit).unwrap_or(&DEFAULT_MEGABYTES);
    let is_sane = (1..=65_536).contains(&megabytes);
    only_if(&keys.memory_limit, is_sane, "the memory limit is 1 to 65536 megabytes")?;
    let parts = Parts {
        name,
        title,
        aliases: keys.aliases.iter().map(checked_name).collect::<Result<_, _>>()?,
        wording: output::wording(keys, &rules, bounds.has_layers())?,
        layout,
        rules,
        bounds,
        promises,
        time_limit: time_limit(keys)?,
        megabytes,
        judge: judge(keys)?,
        allowances: keys.allowances.clone(),
        source: keys.source.clone(),
        description: text.to_owned(),
        dictionary: Vec::new(),
    };
    combinations::check(keys, &parts, &amounts)?;
    Ok(parts)
}

fn time_limit(keys: &Keys) -> Result<Duration, Mistake> {
    let seconds = *given(&keys.time_limit).unwrap_or(&DEFAULT_SECONDS);
    let is_sane = (0.01..=600.0).contains(&seconds);
    only_if(&keys.time_limit, is_sane, "the time limit is 0.01 to 600 seconds")?;
    Ok(Duration::from_secs_f64(seconds))
}

fn judge(keys: &Keys) -> Result<Option<String>, Mistake> {
    let Some(name) = &keys.judge else { return Ok(None) };
    if !Judge::names().any(|known| known == name.get_ref()) {
        let known = Vec::from_iter(Judge::names()).join(", ");
        let cause = format!("the judge is one of {known}; for another, give its `allowances`");
        return mistake(name, cause);
    }
    Ok(Some(name.get_ref().clone()))
}

fn rules(
    keys: &Keys,
    layout: &mut Layout,
    bounds: &mut Bounds,
    amounts: &mut Amounts<'_>,
) -> Result<(Rules, Vec<Promise>), Mistake> {
    let mut tiles = cells::tiles(keys, layout, bounds)?;
    cells::set_heights(keys, &mut tiles, layout)?;
    cells::set_costs(keys, &mut tiles, layout)?;
    bounds.counts = cells::counts(keys, &tiles, layout, bounds.largest())?;
    let (start, start_promise) = ends::end(Kind::Start, keys, &tiles, layout, bounds)?;
    let (door, door_promise) = ends::end(Kind::Door, keys, &tiles, layout, bounds)?;
    let moves = moves::moves(keys, amounts, bounds.has_layers())?;
    let rules = Rules {
        ask: ask(keys, amounts)?,
        add: given(&keys.add).map_or(0, |&add| add.into()),
        deadline: deadline(keys, amounts)?,
        heading: moves::heading(keys, &moves)?,
        moves,
        turn_back: moves::turn_back(keys)?,
        straight: given(&keys.straight).copied(),
        move_if: expression(&keys.move_if, amounts)?,
        move_cost: expression(&keys.move_cost, amounts)?,
        total: *given(&keys.total).unwrap_or(&Total::Sum),
        visit: given(&keys.visit).copied(),
        breaks: amounts.budget(&keys.breaks)?,
        turns: amounts.budget(&keys.turns)?,
        // After the three that name budgets.
        budgets: amounts.budgets(),
        fuse: amounts.amount(&keys.fuse)?,
        turn_cost: cost(&keys.turn_cost, 0)?,
        jump_cost: cost(&keys.jump_cost, 0)?,
        count_start: given(&keys.count_start) == Some(&true),
        walled_start_fails: given(&keys.start_on_wall) == Some(&StartOnWall::Fails),
        fire: fire(keys, bounds.has_layers() && tiles.iter().any(|tile| tile.kind == Kind::Fire))?,
        most_starts: None,
        start,
        door,
        tiles,
    };
    let promises = keys.promise.iter().map(|promise| *promise.get_ref());
    Ok((rules, promises.chain(start_promise).chain(door_promise).collect()))
}

fn fire(keys: &Keys, burns_in_layers: bool) -> Result<Fire, Mistake> {
    let fire = given(&keys.fire);
    let names = fire.and_then(|fire| fire.spreads.as_ref());
    let advice = "with layers, say `fire = { spreads = \"six\" }` or `\"four\"`";
    only_if(&keys.cells, names.is_some() || !burns_in_layers, advice)?;
    Ok(Fire {
        spread: names.map_or(Ok(Offset::FOUR.into()), |it| moves::sets(it.get_ref(), None, it))?,
        delay: fire.map_or(0, |fire| fire.delay.into()),
        spares_doors: fire.is_some_and(|fire| fire.spares_door),
    })
}

fn ask(keys: &Keys, amounts: &mut Amounts<'_>) -> Result<Ask, Mistake> {
    use AskName::*;

    let name = *keys.ask.get_ref();
    let is_simple = matches!(name, Exactly | Paths);
    only_if(&keys.length, is_simple, "a `length` goes only with `exactly` and `paths`")?;
    for deadline in [&keys.within, &keys.below] {
        only_if(deadline, !is_simple, "`exactly` and `paths` take a `length`, and no deadline")?;
        only_if(
            deadline,
            !matches!(name, Longest | Regions | LargestRegion),
            "this question has no deadline",
        )?;
    }
    let is_cost = matches!(name, Least | Longest | Distances | Farthest | Fill);
    only_if(&keys.add, is_cost, "`add` goes only with a question whose answer is a cost")?;
    let (unreachable, wall) =
        given(&keys.output).map_or((&None, &None), |it| (&it.unreachable, &it.wall));
    for entry in [unreachable, wall] {
        only_if(entry, name == Distances, "this goes only with `ask = \"distances\"`")?;
    }
    Ok(match (name, amounts.amount(&keys.length)?) {
        (Least, _) => Ask::Least,
        (Reachable, _) => Ask::Reachable,
        (Exactly, Some(length)) => Ask::Exactly(length),
        (Exactly, None) => return mistake(&keys.ask, "`exactly` needs a `length`"),
        (Paths, length) => Ask::Paths(length),
        (Longest, _) => Ask::Longest,
        (LargestRegion, _) => Ask::Regions(Census::Largest),
        (Regions, _) => {
            let yes = given(&keys.output).and_then(|output| given(&output.yes));
            let shows = |name| yes.is_some_and(|it| it.replace("{{", "").contains(name));
            Ask::Regions(match (shows("{sizes}"), shows("{largest}")) {
                (true, _) => Census::Sizes,
                (_, true) => Census::CountAndLargest,
                _ => Census::Count,
            })
        }
        (Area, _) => Ask::Area,
        (Distances, _) => {
            let unreachable = *given(unreachable).unwrap_or(&-1);
            Ask::Distances { unreachable, wall: *given(wall).unwrap_or(&unreachable) }
        }
        (Farthest, _) => Ask::Farthest,
        (Fill, _) => Ask::Fill,
        (Reference, _) => Ask::Reference,
    })
}

/// The greatest cost that is in time.
fn deadline(keys: &Keys, amounts: &mut Amounts<'_>) -> Result<Option<Amount>, Mistake> {
    only_if(&keys.below, keys.within.is_none(), "give `within` or `below`, not both")?;
    let strict = amounts.amount(&keys.below)?.map(|time| Amount { plus: time.plus - 1, ..time });
    Ok(amounts.amount(&keys.within)?.or(strict))
}
