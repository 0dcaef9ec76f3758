//! Finds the names by which a source may open its input, among its string literals.

use std::collections::BTreeSet;
use std::path::Path;

use crate::language::Language;
use crate::words::names;

/// Always supplied, and passed to a program that needs an argument.
pub(crate) const USUAL_NAME: &str = "input.txt";

const EXTENSIONS: [&str; 9] = ["txt", "in", "input", "inp", "dat", "data", "text", "aoc", "csv"];

/// A program that misses such a file lacks a module or its settings.
const NO_INPUTS: [&str; 7] = ["json", "toml", "yaml", "yml", "ini", "env", "log"];

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Parts of the names of calls. After one of these, any literal may be a file's name.
const READERS: [&str; 6] = ["open", "read", "file", "ifstream", "path", "include_"];
const WRITERS: [&str; 3] = ["ofstream", "write", "create"];
const MODES_THAT_WRITE: [&str; 6] = ["w", "wb", "wt", "w+", "a", "ab"];
const NO_NAMES: [&str; 8] = ["r", "rb", "rt", "fs", "path", "utf8", "utf-8", "ascii"];

/// A program may assert what its example gives, so such a file must not hold another case.
const EXAMPLES: [&str; 6] = ["example", "sample", "test", "demo", "small", "ex"];

/// The relative paths that `text`, the source at `path`, may read. Examples count only if it names
/// nothing else.
pub(super) fn in_source(text: &str, path: &Path) -> BTreeSet<String> {
    let (examples, others) = examples_and_others(text, path);
    if others.is_empty() { examples } else { others }
}

pub(super) fn examples_and_others(text: &str, path: &Path) -> (BTreeSet<String>, BTreeSet<String>) {
    let comment = if Language::of(path) == Some(Language::Python) { "#" } else { "//" };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let found = text.lines().flat_map(|line| in_line(&literals(line, comment), &stem));
    found.partition(|it| is_an_example(it))
}

/// The first line, from 1, that has the compiler read a file.
pub(crate) fn embedding_line(text: &str) -> Option<usize> {
    text.lines().position(|line| embedded(line).is_some()).map(|at| at + 1)
}

/// What follows the words by which `line` has the compiler read a file.
fn embedded(line: &str) -> Option<&str> {
    let code = line.split("//").next().unwrap_or_default();
    let in_rust = code.split_once("include_str!").or_else(|| code.split_once("include_bytes!"));
    embedded_in_go(line).or(in_rust.map(|(_, rest)| rest))
}

pub(crate) fn embedded_in_go(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix("//go:embed").map(str::trim)
}

/// Tells whether a line of `text` embeds the input. An example does only if the source names nothing else.
pub(crate) fn embeds_the_input(text: &str, path: &Path) -> impl Fn(&str) -> bool + use<> {
    let file = |line: &str| {
        let rest = embedded(line)?;
        let quoted = literals(rest, "//").into_iter().find(|(code, _)| !code.contains("env!"));
        let name = quoted.map_or(rest.trim(), |(_, name)| name);
        let name = name.rsplit(['/', '\\']).next()?;
        (has_a_data_extension(name) || !name.contains('.')).then(|| name.to_owned())
    };
    let names_another = !examples_and_others(text, path).1.is_empty()
        || text.lines().filter_map(file).any(|name| !is_an_example(&name));
    move |line| file(line).is_some_and(|name| !(names_another && is_an_example(&name)))
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, it)| it).to_lowercase()
}

pub(super) fn has_a_data_extension(name: &str) -> bool {
    EXTENSIONS.contains(&extension(name).as_str())
}

/// As in `day16.example` and `16.test2`. It counts only in a source: in a command, `prog.test` may be the
/// program itself.
fn has_an_examples_extension(name: &str) -> bool {
    EXAMPLES.contains(&extension(name).trim_end_matches(|it: char| it.is_ascii_digit()))
}

/// For a path that a run has tried to open. Runtimes try many, for their modules and settings, so an
/// unknown extension counts only if it ends a literal of the `source`.
pub(super) fn may_be_the_input(path: &Path, source: &str) -> bool {
    let name = path.to_string_lossy();
    let is_spelt_out = name.rsplit_once('.').is_some_and(|(_, it)| {
        !NO_INPUTS.contains(&it)
            && QUOTES.iter().any(|quote| source.contains(&format!(".{it}{quote}")))
    });
    let is_own = is_spelt_out && Language::of(path).is_none();
    let is_bare = path.extension().is_none() && name.contains(|it: char| it.is_ascii_digit());
    (has_a_data_extension(&name) || is_bare || is_own || name.to_lowercase().ends_with("input"))
        && !is_an_example(&name)
        && !is_an_output(&name)
}

pub(super) fn is_an_output(name: &str) -> bool {
    name.to_lowercase().contains("output")
}

fn is_an_example(name: &str) -> bool {
    let name = name.to_lowercase();
    let marks =
        |word: &str| EXAMPLES.iter().any(|it| word == *it || (it.len() > 2 && word.contains(it)));
    name.split(|symbol: char| !symbol.is_alphabetic()).any(marks)
}

/// Each literal, after the code that leads up to it.
fn literals<'a>(mut line: &'a str, comment: &str) -> Vec<(&'a str, &'a str)> {
    let mut found = Vec::new();
    while let Some(at) = line.find(QUOTES).filter(|&at| !line[..at].contains(comment)) {
        let Some((literal, rest)) = line[at + 1..].split_once(&line[at..=at]) else { break };
        found.push((&line[..at], literal));
        line = rest;
    }
    found
}

fn in_line(literals: &[(&str, &str)], stem: &str) -> Vec<String> {
    let (mut found, mut folder, mut may_read) = (Vec::new(), String::new(), false);
    for (at, (code, literal)) in literals.iter().enumerate() {
        let code = code.to_lowercase();
        let calls =
            |parts: &[&str]| names(&code).any(|it| parts.iter().any(|part| it.contains(part)));
        may_read |= calls(&READERS);
        let is_written = (calls(&WRITERS) && !code.contains("read"))
            || literals.get(at + 1).is_some_and(|(_, mode)| MODES_THAT_WRITE.contains(mode));
        let is_no_name = NO_NAMES.contains(literal) || MODES_THAT_WRITE.contains(literal);
        let Some(name) = as_a_path(literal).filter(|_| !is_written && !is_no_name) else {
            continue;
        };
        let last = name.rsplit('/').next().unwrap_or_default();
        let is_bare = !last.is_empty() && !last.contains('.') && !name.contains(' ');
        let is_data = has_a_data_extension(last) || has_an_examples_extension(last);
        if is_data || (is_bare && (may_read || name.contains("input"))) {
            // As in `with_suffix(".in")`.
            let name = if name == last && name.starts_with('.') {
                format!("{stem}{name}")
            } else {
                name.clone()
            };
            found.extend([format!("{folder}{name}"), name]);
        }
        // The parts of a path may be separate literals, as in `join("..", "inputs", "15.txt")`.
        if !is_data {
            folder += &format!("{}/", name.trim_end_matches('/'));
        }
    }
    found.retain(|name| !is_an_output(name));
    found
}

/// Without what stands for a folder at its start, as in `${__dirname}/input.txt`.
fn as_a_path(literal: &str) -> Option<String> {
    let rest = literal.split_once("}/").map_or(literal, |(_, rest)| rest);
    let name = rest.replace("\\\\", "/").replace('\\', "/").trim_start_matches('/').to_owned();
    let is_plain = name.chars().all(|it| it.is_alphanumeric() || "_-./ ".contains(it));
    let is_a_separator = literal.split('\\').all(|it| ["", "n", "r", "t"].contains(&it.trim()));
    (is_plain && !name.trim().is_empty() && name.len() < 200 && !is_a_separator).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_extension_needs_the_source_to_spell_it() {
        let source = "solve(f'day{day}.real'), load('a.json'), require('./grid.js'), x.cfg";
        let names = ["day16.real", "16.test.real", "a.json", "grid.js", "pyvenv.cfg"];
        let taken = names.map(|name| may_be_the_input(Path::new(name), source));
        assert_eq!(taken, [true, false, false, false, false]);
    }

    #[test]
    fn only_what_may_be_read_as_the_input_is_named() {
        for (text, expected) in [
            ("f = sys.argv[1] if len(sys.argv) > 1 else '15.in'", "15.in"),
            ("open('in', 'r').read().split('\\n')", "in"),
            ("read('sample.txt', '\\r\\n')", "sample.txt"),
            ("join(here, '..', 'day15.txt')", "../day15.txt day15.txt"),
            ("open(f'{here}/../a.txt')", "../a.txt"),
            ("Path(__file__).with_suffix('.in')", "day.in"),
            ("open(f'day{day}.txt'), open('log.txt', 'w'), print('#.')", ""),
            ("assert solve('test1.txt') == 40\nsolve('real.txt')", "real.txt"),
            ("solve('./16.sample2'), print('a.exe', 'b.tests')", "./16.sample2"),
            ("open('day16.example'), open('day16.input')", "day16.input"),
            ("solve('example.txt')  # solve('real.txt')", "example.txt"),
        ] {
            let found = Vec::from_iter(in_source(text, Path::new("day.py")));
            assert_eq!(found.join(" "), expected, "{text}");
        }
    }
}
