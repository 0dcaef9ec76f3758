//! The `output` table and its templates.

use mazeproof_schema::version2::{Keys, OutputKeys, RouteKeys, given};
use toml::Spanned;

use super::mistake::{Mistake, mistake, only_if};
use super::moves::direction;
use super::values::{checked_verdict, verdicts_differ};
use crate::{
    Ask, Axis, Census, End, Move, Piece, Promise, RouteStyle, Rules, Template, Total, Wording,
};

type Placeholders<'a> = &'a [(&'a str, Piece)];

const CASE: (&str, Piece) = ("case", Piece::Case);

/// The first three serve a cell, the first four a wait, and all of them a step.
const OF_A_ROUTE: [(&str, Piece); 7] = [
    ("layer", Piece::At(Axis::Layer)),
    ("row", Piece::At(Axis::Row)),
    ("col", Piece::At(Axis::Col)),
    ("s", Piece::Second),
    ("from_layer", Piece::From(Axis::Layer)),
    ("from_row", Piece::From(Axis::Row)),
    ("from_col", Piece::From(Axis::Col)),
];

pub(super) fn wording(keys: &Keys, rules: &Rules, has_layers: bool) -> Result<Wording, Mistake> {
    let absent = Spanned::new(keys.ask.span(), OutputKeys::default());
    let table = keys.output.as_ref().unwrap_or(&absent);
    let (output, ask) = (table.get_ref(), rules.ask);
    for template in [&output.yes, &output.closing] {
        only_if(template, ask != Ask::Reference, "the reference program decides the output")?;
    }
    let may_fail =
        matches!(ask, Ask::Least | Ask::Reachable | Ask::Exactly(_) | Ask::Longest | Ask::Fill);
    only_if(&output.no, may_fail, "the answer to this question is never `no`")?;
    only_if(&output.route, ask == Ask::Least, "a route goes only with `ask = \"least\"`")?;
    let is_table = matches!(ask, Ask::Distances { .. });
    only_if(&output.width, is_table, "this goes only with `ask = \"distances\"`")?;
    let is_yes_or_no = matches!(ask, Ask::Reachable | Ask::Exactly(_));
    let is_solvable = keys.promise.iter().any(|promise| *promise.get_ref() == Promise::Solvable);
    let (has_yes, has_no) = (output.yes.is_some(), output.no.is_some());
    only_if(table, !is_yes_or_no || (has_yes && has_no), "the output needs `yes` and `no`")?;
    let cause = "the output needs `no`, unless the promises include `solvable`";
    only_if(table, !may_fail || has_no || is_solvable, cause)?;
    let route = output.route.as_ref().map(|route| style(route, rules, has_layers)).transpose()?;
    let mut wanted = match ask {
        _ if is_yes_or_no => vec![],
        Ask::Distances { .. } => vec![("table", Piece::Table)],
        Ask::Regions(Census::CountAndLargest) => {
            vec![("n", Piece::Number), ("largest", Piece::Largest)]
        }
        Ask::Regions(Census::Sizes) => vec![("n", Piece::Number), ("sizes", Piece::Sizes)],
        _ => vec![("n", Piece::Number)],
    };
    wanted.extend(route.as_ref().map(|_| ("route", Piece::Route)));
    let mut yes = match &output.yes {
        Some(text) => answer(text, &wanted, matches!(route, Some(RouteStyle::Letters(_))))?,
        None if ask == Ask::Reference => Vec::new(),
        None => wanted.into_iter().map(|(_, piece)| vec![piece]).collect(),
    };
    let mut pieces = yes.iter().flatten();
    let is_counted = pieces.any(|it| *it == Piece::Number)
        && (ask != Ask::Regions(Census::Sizes) || pieces.any(|it| *it == Piece::Sizes));
    only_if(
        &output.yes,
        is_counted || !matches!(ask, Ask::Regions(_)),
        "this needs `{n}`, before any `{sizes}`",
    )?;
    let separator = given(&output.separator).map_or("\n", String::as_str);
    only_if(
        &output.separator,
        ask == Ask::Regions(Census::Sizes) && [" ", "\n"].contains(&separator),
        "this goes only with `{sizes}`, and is a space or a line break",
    )?;
    let is_bare = yes == [[Piece::Number]] && output.no.is_none() && output.closing.is_none();
    only_if(
        &output.part,
        is_bare && matches!(given(&output.part), Some(1 | 2)),
        "`part` is 1 or 2, and goes only with an answer that is always one bare number",
    )?;
    let mut no = output.no.as_ref().map(|text| answer(text, &[], false)).transpose()?;
    if let (Some(yes), Some(no)) = (&output.yes, &output.no) {
        verdicts_differ(yes, no, output.ignore_case)?;
    }
    if let Some(closing) = &output.closing {
        let closing = template(closing, &[CASE])?;
        no.iter_mut().chain([&mut yes]).for_each(|lines| lines.extend(closing.clone()));
    }
    let any_route = output.route.as_ref().is_some_and(|route| route.get_ref().any);
    Ok(Wording {
        answer_labels: Vec::new(),
        yes,
        no,
        blank_between: output.blank_between,
        ignore_case: output.ignore_case,
        width: output.width.as_ref().map_or(0, |width| usize::from(*width.get_ref())),
        route,
        any_route,
        separator: if separator == " " { ' ' } else { '\n' },
        part: given(&output.part).copied(),
    })
}

/// A template that shows the last of `wanted`, and may show the others.
fn answer(
    text: &Spanned<String>,
    wanted: Placeholders<'_>,
    has_letters: bool,
) -> Result<Template, Mistake> {
    let lines = template(text, &[wanted, &[CASE]].concat())?;
    only_if(text, !lines.iter().all(Vec::is_empty), "an answer needs some text")?;
    let Some((name, piece)) = wanted.last() else { return Ok(lines) };
    let count = lines.iter().flatten().filter(|&other| other == piece).count();
    let is_number = matches!(piece, Piece::Number | Piece::Largest);
    let cause = format_args!("this needs `{{{name}}}`, once");
    only_if(text, count == 1 || (is_number && count > 1), cause)?;
    let is_placed = |line: &Vec<Piece>| {
        !line.contains(piece)
            || if has_letters { line.last() == Some(piece) } else { line.len() == 1 }
    };
    let position = if has_letters { "end its line" } else { "be alone on its line" };
    let cause = format_args!("`{{{name}}}` must {position}");
    only_if(text, is_number || lines.iter().all(is_placed), cause)?;
    Ok(lines)
}

fn template(text: &Spanned<String>, allowed: Placeholders<'_>) -> Result<Template, Mistake> {
    checked_verdict(text)?;
    let lines = text.get_ref().split('\n').map(|line| pieces(line, allowed));
    lines.collect::<Result<_, _>>().or_else(|cause| mistake(text, cause))
}

fn pieces(mut line: &str, allowed: Placeholders<'_>) -> Result<Vec<Piece>, String> {
    if line.trim_end() != line
        || line.contains(|symbol: char| symbol.is_control() && symbol != '\t')
    {
        return Err("a line of output has no control character, and no space at its end".to_owned());
    }
    let mut pieces = Vec::new();
    while let Some(first) = line.chars().next() {
        let is_escaped = line.starts_with("{{") || line.starts_with("}}");
        let follows_placeholder = !matches!(pieces.last(), None | Some(Piece::Text(_)));
        if follows_placeholder && (first.is_ascii_digit() || (first == '{' && !is_escaped)) {
            return Err("something other than a digit must follow a placeholder".to_owned());
        }
        if first == '{' && !is_escaped {
            let (name, rest) =
                line[1..].split_once('}').ok_or("a `{` is not closed; write `{{` for a brace")?;
            let Some((_, piece)) = allowed.iter().find(|(other, _)| *other == name) else {
                let names = Vec::from_iter(allowed.iter().map(|it| format!("`{{{}}}`", it.0)));
                let names = names.join(", ");
                return Err(format!("`{{{name}}}` has no meaning here; there is {names}"));
            };
            pieces.push(piece.clone());
            line = rest;
            continue;
        }
        match pieces.last_mut() {
            Some(Piece::Text(text)) => text.push(first),
            _ => pieces.push(Piece::Text(first.into())),
        }
        line = &line[first.len_utf8() + usize::from(is_escaped)..];
    }
    Ok(pieces)
}

fn style(
    table: &Spanned<RouteKeys>,
    rules: &Rules,
    has_layers: bool,
) -> Result<RouteStyle, Mistake> {
    let route = table.get_ref();
    let refuse =
        |what: &str| mistake(table, format!("this printed route cannot be combined with {what}"));
    let line = |text: &Spanned<String>, allowed: Placeholders<'_>, shows: &[fn(Axis) -> Piece]| {
        let line = pieces(text.get_ref(), allowed).or_else(|cause| mistake(text, cause))?;
        let axes = &Axis::ALL[usize::from(!has_layers)..];
        let is_whole =
            shows.iter().all(|piece| axes.iter().all(|&axis| line.contains(&piece(axis))));
        let cause = "this line needs every coordinate; with several starts, a step needs `{from_row}` and so on too";
        only_if(text, is_whole, cause).map(|()| line)
    };
    if rules.has_jumps() {
        return refuse("portals or lifts");
    }
    if rules.door == End::Outside {
        return refuse("leaving the grid; try `door = \"border\"`");
    }
    only_if(&route.wait, route.step.is_some(), "`wait` goes only with `step`")?;
    match (&route.letters, &route.step, &route.cell) {
        (Some(_), None, None) if !rules.start.is_single() => refuse("several starts"),
        (Some(names), None, None) => {
            let mut letters = Vec::new();
            for (name, letter) in names.get_ref() {
                let symbol = *letter.get_ref();
                let is_new = !letters.iter().any(|&(_, other)| other == symbol);
                let Some(offset) = direction(name).filter(|_| is_new && symbol.is_ascii_graphic())
                else {
                    let cause = "expected a direction and a letter of its own, as in `up = \"U\"`";
                    return mistake(letter, cause);
                };
                letters.push((offset, symbol));
            }
            let has_a_letter =
                |step: &Move| letters.iter().any(|&(offset, _)| offset == step.offset);
            only_if(names, rules.moves.iter().all(has_a_letter), "every move needs a letter")?;
            Ok(RouteStyle::Letters(letters))
        }
        (None, Some(step), None) => {
            let has_unit_moves = rules.moves.iter().all(|step| step.cost == 1);
            let has_other_costs =
                rules.turn_cost > 0 || rules.turn_back > Some(0) || rules.move_cost.is_some();
            if !has_unit_moves || has_other_costs || rules.count_start || rules.total != Total::Sum
            {
                return refuse("a cost of moves other than 1, of turns, or of the start");
            }
            let can_wait = route.wait.is_some() || rules.tiles.iter().all(|tile| tile.cost == 0);
            only_if(table, can_wait, "cells have costs, so the route needs a `wait` line")?;
            let shows: &[fn(Axis) -> Piece] =
                if rules.start.is_single() { &[Piece::At] } else { &[Piece::At, Piece::From] };
            let step = line(step, &OF_A_ROUTE, shows)?;
            let wait =
                route.wait.as_ref().map(|wait| line(wait, &OF_A_ROUTE[..4], &[])).transpose()?;
            let is_distinct = wait.iter().all(|wait| !wait.is_empty() && *wait != step);
            let cause = "`wait` needs some text, which differs from that of `step`";
            only_if(table, is_distinct, cause)?;
            Ok(RouteStyle::Seconds { step, wait })
        }
        (None, None, Some(cell)) => {
            line(cell, &OF_A_ROUTE[..3], &[Piece::At]).map(RouteStyle::Cells)
        }
        _ => mistake(table, "a route has one of `letters`, `step` and `cell`"),
    }
}
