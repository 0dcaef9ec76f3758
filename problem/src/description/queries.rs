//! The lines of queries and words in `input`, and the `words` table.

use mazeproof_schema::TextOr;
use mazeproof_schema::version2::{Keys, given};

use super::input::{are_complete, axis_after};
use super::limits::{ends, span};
use super::mistake::{Mistake, mistake, only_if};
use super::values::{expanded, is_name};
use crate::queries::MAX_CHARACTERS;
use crate::{Amount, Bounds, Field, Layout, Length, Line, Queries, Span};

/// Gives each field its meaning, which needs the limits.
pub(super) fn resolve(keys: &Keys, layout: &mut Layout, bounds: &Bounds) -> Result<(), Mistake> {
    let (highest, mut characters) = (|span: &Span| *span.at(bounds.largest()).end() as f64, 0.0);
    let lowest = |index: usize| bounds.numbers[index].span.low.constant().unwrap_or(1);
    for line in &mut layout.lines {
        let Line::Queries(Queries { count, is_one_line, fields }) = line else { continue };
        let (mut places, mut width) = (Vec::new(), 0.0);
        for (name, field) in fields.iter_mut() {
            *field = meaning(keys, name, &mut places, bounds)?;
            width += match field {
                Field::Letters(_, Length::Within(span)) => highest(span),
                &mut Field::Letters(_, Length::Named(index)) => {
                    highest(&bounds.numbers[index].span)
                }
                _ => 1.0,
            };
            let may_vanish = match field {
                Field::Letters(_, Length::Within(span)) => span.low.constant() == Some(0),
                &mut Field::Letters(_, Length::Named(index)) => lowest(index) == 0,
                _ => *is_one_line && count.number.is_some_and(|index| lowest(index) == 0),
            };
            only_if(
                &keys.input,
                !may_vanish,
                format_args!("`{name}` could be empty; its length must be 1 or more"),
            )?;
        }
        for (place, prefix) in places.iter().enumerate() {
            let axes = fields.iter().filter_map(|(_, field)| match *field {
                Field::Coordinate(own, axis) if own == place => Some(axis),
                _ => None,
            });
            let cause = format_args!(
                "a query needs `{prefix}row`, `{prefix}col` and, with layers, `{prefix}layer`"
            );
            only_if(&keys.input, are_complete(axes.collect(), bounds.has_layers()), cause)?;
        }
        let Amount { number, plus } = *count;
        characters +=
            width * number.map_or(plus as f64, |index| highest(&bounds.numbers[index].span));
    }
    let cause =
        format_args!("the queries of a case may have {MAX_CHARACTERS} numbers and letters at most");
    only_if(&keys.limits, characters <= MAX_CHARACTERS as f64, cause)?;
    for (name, entry) in given(&keys.words).into_iter().flatten() {
        only_if(entry, layout.has_field(name), format_args!("the input has no `{name}`"))?;
    }
    Ok(())
}

/// `places` are the beginnings of the record's coordinates, such as `from-`.
fn meaning(
    keys: &Keys,
    name: &str,
    places: &mut Vec<String>,
    bounds: &Bounds,
) -> Result<Field, Mistake> {
    let prefix = &name[..name.rfind('-').map_or(0, |at| at + 1)];
    if let Some(axis) = axis_after(prefix, name) {
        places.extend((!places.iter().any(|it| it == prefix)).then(|| prefix.to_owned()));
        return Ok(Field::Coordinate(places.iter().position(|it| it == prefix).unwrap_or(0), axis));
    }
    let is_new = is_name(name) && bounds.numbers.iter().all(|it| it.name != name);
    let cause = format_args!(
        "`{name}` in a line of queries must be a new name, or a coordinate such as `a-row`"
    );
    only_if(&keys.input, is_new, cause)?;
    let limit = keys.limits.get_ref().get(name);
    let needed = || {
        limit.map_or_else(
            || mistake(&keys.limits, format!("the limits need `{name} = [lowest, highest]`")),
            Ok,
        )
    };
    let Some(entry) = given(&keys.words).and_then(|words| words.get(name)) else {
        return span(needed()?, bounds.largest()).map(Field::Number);
    };
    let is_printable =
        |word: &String| !word.is_empty() && word.bytes().all(|it| it.is_ascii_graphic());
    let cause = "words have printable ASCII characters, and no space";
    match entry.get_ref() {
        TextOr::Full(words) => {
            only_if(entry, !words.is_empty() && words.iter().all(is_printable), cause)?;
            only_if(limit, false, "a word from a list has no limit")?;
            Ok(Field::Choice(words.clone()))
        }
        TextOr::Text(letters) => {
            only_if(entry, is_printable(letters), cause)?;
            let named = bounds
                .numbers
                .iter()
                .position(|it| limit.and_then(ends) == Some([&it.name[..]; 2]));
            let length = named.map_or_else(
                || span(needed()?, bounds.largest()).map(Length::Within),
                |it| Ok(Length::Named(it)),
            )?;
            Ok(Field::Letters(String::from_iter(expanded(letters)).into_bytes(), length))
        }
    }
}
