//! A statement stub in LaTeX, for the setter to give a story.

use mazeproof_solver::QuestionKind;
use mazeproof_solver::format::{Field, Format, Framing};

pub(super) fn title(format: &Format) -> String {
    format!("Maze {}", format.name().replace(['_', '-'], " "))
}

pub(super) fn latex(format: &Format) -> String {
    let question = match format.question() {
        QuestionKind::Exactly => "in exactly $t$ moves, never standing on the same cell twice",
        QuestionKind::Within => "in at most $t$ moves",
        QuestionKind::AtAll => "in any number of moves",
    };
    let (limits, symbols) = (format.limits(), format.symbols());
    let framing = match format.framing() {
        Framing::Single => "The input holds one case.".to_owned(),
        Framing::Count => "The first line holds the number of cases.".to_owned(),
        Framing::Terminator(_) => format!(
            "The input holds one or more cases, and then the line {}.",
            code(format.closing().trim_end())
        ),
        _ => "The input holds one or more cases, up to the end of the file.".to_owned(),
    };
    let field = |field: &Field| {
        let (noun, letter, range) = match field {
            Field::Rows => ("rows", 'n', &limits.rows),
            Field::Cols => ("columns", 'm', &limits.cols),
            _ => ("moves", 't', &limits.steps),
        };
        format!(
            "the number of {noun} ${letter}$ (${} \\le {letter} \\le {}$)",
            range.start(),
            range.end()
        )
    };
    let [start, door, wall, floor] = [symbols.start, symbols.door, symbols.wall, symbols.floor]
        .map(|symbol| code(&symbol.to_string()));
    format!(
        "\\problemname{{{}}}

You stand on the start of a rectangular maze. A move takes you one cell up, down, left or right, but
never into a wall or out of the maze. Can you reach the door {question}?

\\section*{{Input}}

{framing}
A case begins with a line of integers: {}.
Then come $n$ lines of $m$ characters each: {start} is the start, {door} the door, {wall} a wall and
{floor} a free cell. There is exactly one start and exactly one door.

\\section*{{Output}}

For each case print one line: {} if you can, and {} if you cannot.
",
        title(format),
        format.header().iter().map(field).collect::<Vec<_>>().join(", "),
        code(format.verdict(true)),
        code(format.verdict(false)),
    )
}

fn code(text: &str) -> String {
    let escape = |symbol: char| {
        if "#$%&_{}~^\\".contains(symbol) {
            format!("\\symbol{{{}}}", u32::from(symbol))
        } else {
            symbol.to_string()
        }
    };
    format!("\\texttt{{{}}}", text.chars().map(escape).collect::<String>())
}
