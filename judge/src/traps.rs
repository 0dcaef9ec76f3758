//! Habits that work on the author's machine and fail on a judge. Each is explained only when its
//! symptom shows, so a `freopen` behind `#ifndef ONLINE_JUDGE` draws no remark.

use super::JudgeVerdict;
use super::packages;
use super::words::{bare_code, has};

/// Words of a compiler's error, any of which shows the trap, and the explanation.
const IN_A_BUILD: &[(&[&str], &str)] = &[
    (
        &["io.h", "strcpy_s", "itoa", "Sleep"],
        "the program uses a header or a name that only Windows compilers have",
    ),
    (
        &["MazeproofDriver", "the call of Solution"],
        "the method must be public, take the problem's parameters, and return its answer",
    ),
    (&["ambiguous"], "a global name may clash with one that `using namespace std` brings in"),
];

/// Calls that open a file by its name, in each language.
const OPENERS: [&str; 10] = [
    "freopen",
    "fopen",
    "ifstream",
    "open",
    "Open",
    "File",
    "FileReader",
    "FileInputStream",
    "readFileSync",
    "assign",
];

/// For a program that fails to build where the problem calls a function.
pub(super) const NOT_CALLED: &str = "it was built as a whole program that reads standard input: a \
    function is called only in C++, Java, Python and JavaScript, under the problem's name for it";

pub(super) const UNCALLABLE: &str = "the program is a function, which is called only in C++, Java, \
     Python and JavaScript, so it cannot be judged: give it a `main` that reads each argument from a \
     line of standard input, as JSON, and prints the answer";

pub(super) fn in_build(message: &str) -> Vec<String> {
    // The other lines quote the source.
    let errors = || message.lines().filter(|line| line.contains("error"));
    let shows = |words: &[&str]| errors().any(|line| words.iter().any(|word| has(line, word)));
    let traps = IN_A_BUILD.iter().filter(|(words, _)| shows(words));
    traps.map(|&(_, why)| why.to_owned()).chain(missing_package(message)).collect()
}

fn missing_package(message: &str) -> Option<String> {
    let (name, packages) = packages::missing(message).find(|it| !it.0.starts_with(['.', '/']))?;
    Some(format!("if `{name}` is spelt right and the judge has it, {}", packages.remedy))
}

pub(super) fn in_run(
    source: &str,
    verdict: JudgeVerdict,
    stdout: &str,
    stderr: &str,
) -> Vec<String> {
    let has_failed = verdict != JudgeVerdict::Ac;
    let pauses =
        || source.lines().any(|line| has(line, "system") && has(&line.to_lowercase(), "pause"));
    let redirects = || {
        active_lines(source).iter().any(|(_, code, _)| has(code, "freopen") && has(code, "stdout"))
    };
    [
        (
            has_failed && stdout.is_empty() && redirects(),
            "`freopen` may be the cause: a judge uses standard input and output, so remove it \
             or put it inside #ifndef ONLINE_JUDGE",
        ),
        (
            (has(&stderr.to_lowercase(), "pause") && stderr.contains("not found"))
                || (cfg!(windows) && has_failed && pauses()),
            "system(\"pause\") works only on Windows, where it prints a line, and judges may \
             forbid it: remove it",
        ),
        (
            has(stderr, "RecursionError"),
            "Python stops at a depth of 1000 calls unless sys.setrecursionlimit allows more",
        ),
        (
            stderr.contains("ENOENT") && source.contains("/dev/stdin"),
            "Windows has no /dev/stdin: readFileSync(0) works everywhere",
        ),
    ]
    .into_iter()
    .filter(|&(shows, _)| shows)
    .map(|(_, why)| why.to_owned())
    .chain(has_failed.then(|| missing_package(stderr)).flatten())
    .collect()
}

/// The first line, from 1, that seems to open a file for reading.
pub(super) fn line_that_opens_a_file(source: &str) -> Option<usize> {
    let opens = |code: &str, line: &str| {
        OPENERS.iter().any(|opener| has(code, opener))
            && (line.contains(['"', '\'']) || has(code, "freopen"))
            && (has(code, "stdin")
                || !["\"w\"", "'w'", "stdout", "output"].iter().any(|it| line.contains(it)))
            && !["/dev/stdin", "(0"].iter().any(|it| line.contains(it))
    };
    let lines = active_lines(source);
    lines.iter().find(|(_, code, line)| opens(code, line)).map(|&(number, ..)| number)
}

/// The lines that a judge compiles, as far as plain `#ifdef`s show: number, bare code and text.
fn active_lines(source: &str) -> Vec<(usize, String, &str)> {
    let (code, mut conditions, mut active) = (bare_code(source), Vec::new(), Vec::new());
    for ((code, line), number) in code.lines().zip(source.lines()).zip(1..) {
        match code.trim_start().strip_prefix('#').map(str::trim_start) {
            Some(test) if test.starts_with("if") => {
                let is_negated = test.starts_with("ifndef") || test.contains('!');
                conditions.push(has(test, "ONLINE_JUDGE") != is_negated);
            }
            Some(test) if test.starts_with("else") => {
                conditions.last_mut().into_iter().for_each(|holds| *holds = !*holds);
            }
            Some(test) if test.starts_with("endif") => drop(conditions.pop()),
            None if !conditions.contains(&false) => active.push((number, code.to_owned(), line)),
            _ => {}
        }
    }
    active
}

#[cfg(test)]
mod tests {
    use super::line_that_opens_a_file;

    #[test]
    fn only_a_line_that_a_judge_runs_can_open_a_file() {
        let call = r#"freopen("in.txt", "r", stdin);"#;
        for (source, line) in [
            (format!("int main() {{\n{call}"), Some(2)),
            (format!("// {call}\n/*\n{call} */"), None),
            (format!("#ifndef ONLINE_JUDGE\n{call}\n#endif"), None),
            (format!("#ifdef LOCAL\n{call}\n#else\n{call}\n#endif"), Some(4)),
            ("# open('old')\nsys.stdin = open('in.txt')".to_owned(), Some(2)),
            ("data = open(0).read().split('x')".to_owned(), None),
        ] {
            assert_eq!(line_that_opens_a_file(&source), line, "{source}");
        }
    }
}
