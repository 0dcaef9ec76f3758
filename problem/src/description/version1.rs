//! Version 1: a yes or no about one grid of four symbols. It is checked in its own terms and then
//! put into those of version 2, so no behaviour can depend on the version.

use mazeproof_schema::version1::{
    Description, Field, LimitTable, Question, SymbolTable, VerdictTable,
};

use super::mistake::{Mistake, mistake, only_if};
use super::values::{checked_name, checked_verdict, framing, most_cases, range, verdicts_differ};
use super::version2;
use crate::format::Parts;
use crate::{Axis, Framing, Item, MAX_CELLS};

pub(super) fn describe(text: &str) -> Result<Parts, Mistake> {
    let description = Description::parse(text)?;
    let name = checked_name(&description.name)?;
    let output = output(&description.verdicts)?;
    let (header, words): (Vec<Item>, Vec<&str>) = header(&description)?.into_iter().unzip();
    let (kind, terminator) = (Some(&description.framing), description.terminator.as_ref());
    let framing = framing(kind, terminator, &header, |item| i64::from(item.is_size()))?;
    let cells = cells(&description.symbols)?;
    let limits = limits(&description, &framing)?;
    let input = words.join(" ");
    let framing = match framing {
        Framing::Single => "'single'".to_owned(),
        Framing::Count => "'count'".to_owned(),
        Framing::EndOfFile => "'end-of-file'".to_owned(),
        Framing::Terminator(numbers) => {
            let numbers: Vec<String> = numbers.iter().map(i64::to_string).collect();
            format!("'terminator'\nterminator = '{}'", numbers.join(" "))
        }
    };
    let ask = match description.question {
        Question::Exactly => "'exactly'\nlength = 'steps'",
        Question::Within => "'reachable'\nwithin = 'steps'",
        Question::AtAll => "'reachable'",
    };
    let parts = version2::describe(&format!(
        "version = 2
        name = '{name}'
        input = '{input} / grid'
        framing = {framing}
        ask = {ask}
        cells = {{ {cells} }}
        output = {{ {output} }}
        limits = {{ {limits} }}"
    ))?;
    Ok(Parts { description: text.to_owned(), ..parts })
}

/// `text`, which has no control character, as a string in TOML.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Each number, with its word in version 2.
fn header(keys: &Description) -> Result<Vec<(Item, &'static str)>, Mistake> {
    let fields = keys.header.get_ref();
    let times = |field| fields.iter().filter(|&&other| other == field).count();
    let has_sizes = times(Field::Rows) == 1 && times(Field::Cols) == 1;
    only_if(&keys.header, has_sizes, "the header must name `rows` and `cols`, once each")?;
    let item = |field: &Field| match field {
        Field::Rows => (Item::Size(Axis::Row), "rows"),
        Field::Cols => (Item::Size(Axis::Col), "cols"),
        Field::Steps => (Item::Number(0), "steps"),
    };
    match (keys.has_steps(), times(Field::Steps)) {
        (true, 1) | (false, 0) => Ok(fields.iter().map(item).collect()),
        (true, _) => mistake(&keys.header, "this question needs `steps` in the header, once"),
        (false, _) => mistake(&keys.header, "the question `at-all` has no `steps`"),
    }
}

fn limits(keys: &Description, framing: &Framing) -> Result<String, Mistake> {
    let LimitTable { rows, cols, steps, cases } = keys.limits.get_ref();
    let cells = range(rows, 1)?.end().saturating_mul(*range(cols, 1)?.end());
    let cause = format_args!("the largest maze must have 2 to {MAX_CELLS} cells");
    only_if(cols, (2..=MAX_CELLS).contains(&cells), cause)?;
    only_if(steps, keys.has_steps(), "the question `at-all` has no `steps`")?;
    let mut limits = format!("rows = {:?}, cols = {:?}", rows.get_ref(), cols.get_ref());
    if let Some(steps) = steps {
        range(steps, 0)?;
        limits += &format!(", steps = {:?}", steps.get_ref());
    } else if keys.has_steps() {
        return mistake(&keys.limits, "the limits need `steps = [lowest, highest]`");
    }
    Ok(format!("{limits}, cases = '{}'", most_cases(cases.as_ref(), framing)?))
}

fn cells(keys: &SymbolTable) -> Result<String, Mistake> {
    let symbols = [&keys.start, &keys.door, &keys.wall, &keys.floor];
    for (index, &symbol) in symbols.iter().enumerate() {
        let is_one = matches!(symbol.get_ref().as_bytes(), [byte] if byte.is_ascii_graphic());
        only_if(symbol, is_one, "a symbol is one printable ASCII character, not a space")?;
        let is_new = symbols[..index].iter().all(|other| other.get_ref() != symbol.get_ref());
        only_if(symbol, is_new, format_args!("the symbol `{symbol}` is used twice"))?;
    }
    let [start, door, wall, floor] = symbols.map(|symbol| quoted(symbol.get_ref()));
    Ok(format!("start = {start}, door = {door}, wall = {wall}, floor = {floor}"))
}

fn output(keys: &VerdictTable) -> Result<String, Mistake> {
    let VerdictTable { yes, no, ignore_case } = keys;
    for verdict in [yes, no] {
        let word = verdict.get_ref();
        let is_line = !word.is_empty() && word.trim() == word && !word.contains(char::is_control);
        let cause = "a verdict is one line of text, with no space at either end";
        only_if(verdict, is_line, cause)?;
        checked_verdict(verdict)?;
    }
    verdicts_differ(yes, no, *ignore_case)?;
    // In a template, a single brace would begin a placeholder.
    let [yes, no] = [yes, no].map(|it| quoted(it.get_ref()).replace('{', "{{").replace('}', "}}"));
    Ok(format!("yes = {yes}, no = {no}, ignore_case = {ignore_case}"))
}
