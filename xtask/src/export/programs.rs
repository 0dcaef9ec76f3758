//! The C++ programs of a problem package: the format as constants, then fixed text.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::format::{Field, Format, Framing};

const HEADERS: &str =
    "algorithm bitset climits cstdlib fstream iostream sstream string unordered_map vector";
const READER: &str = include_str!("templates/reader.cpp");
const BREADTH_FIRST: &str = include_str!("templates/breadth_first.cpp");

pub(super) fn accepted(format: &Format) -> String {
    solution(
        format,
        if format.question() == QuestionKind::Exactly {
            include_str!("templates/profile.cpp")
        } else {
            BREADTH_FIRST
        },
    )
}

/// Solutions that give wrong answers, with their file names.
pub(super) fn wrong(format: &Format) -> Vec<(&'static str, String)> {
    let mut programs =
        vec![("ignores_walls.cpp", solution(format, include_str!("templates/ignores_walls.cpp")))];
    if format.question() == QuestionKind::Exactly {
        programs.push(("arrives_early.cpp", solution(format, BREADTH_FIRST)));
    }
    programs
}

pub(super) fn input_validator(format: &Format) -> String {
    [&constants(format), include_str!("templates/input_validator.cpp")].join("\n")
}

pub(super) fn answer_validator(format: &Format) -> String {
    [&constants(format), READER, include_str!("templates/answer_validator.cpp")].join("\n")
}

fn solution(format: &Format, answer: &str) -> String {
    [&constants(format), READER, answer, include_str!("templates/solution_main.cpp")].join("\n")
}

fn constants(format: &Format) -> String {
    let (symbols, limits) = (format.symbols(), format.limits());
    let list = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(", ");
    let field = |field: &Field| format!("{field:?}").to_uppercase();
    let terminator =
        if let Framing::Terminator(numbers) = format.framing() { &numbers[..] } else { &[] };
    let ranges = [&limits.rows, &limits.cols, &limits.steps];
    let includes: String =
        HEADERS.split(' ').map(|header| format!("#include <{header}>\n")).collect();
    let [start, door, wall, floor] = [symbols.start, symbols.door, symbols.wall, symbols.floor]
        .map(|symbol| escaped(&symbol.to_string()));
    format!(
        "{includes}
enum Field {{ ROWS, COLS, STEPS }};
const std::vector<Field> HEADER = {{{}}};
const long long LOWEST[] = {{{}}}, HIGHEST[] = {{{}}};
const std::vector<long long> TERMINATOR = {{{}}};
const bool HAS_COUNT = {};
const long long MOST_CASES = {}, LONGEST_PATH = {};
const char START = '{start}', DOOR = '{door}', WALL = '{wall}', FLOOR = '{floor}';
const std::string YES = \"{}\", NO = \"{}\";
",
        list(&mut format.header().iter().map(field)),
        list(&mut ranges.iter().map(|range| range.start().to_string())),
        list(&mut ranges.iter().map(|range| range.end().to_string())),
        list(&mut terminator.iter().map(i64::to_string)),
        *format.framing() == Framing::Count,
        i64::try_from(limits.cases).map_or("LLONG_MAX".to_owned(), |cases| cases.to_string()),
        (limits.rows.end() * limits.cols.end()).min(*limits.steps.end()),
        escaped(format.verdict(true)),
        escaped(format.verdict(false)),
    )
}

/// The inside of a C++ literal. Verdicts and symbols hold no control characters.
fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|symbol| ["\\'\"?".contains(symbol).then_some('\\'), Some(symbol)])
        .flatten()
        .collect()
}
