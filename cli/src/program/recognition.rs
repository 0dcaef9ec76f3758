//! Whether a program is for the default problem at all, when the user has named none.
//!
//! A verdict under the wrong problem accuses a right program, so it takes evidence. A program for
//! another problem may crash, hang, or print the same two words. But it does not know this
//! problem's symbols, or where its cases end. So any one of these will do:
//!
//! - Its source quotes both verdicts and the symbols, however badly it runs.
//! - It prints one verdict for each case of a file and nothing else, right or not.
//! - Its verdicts are mostly right, whatever else it prints and however it ends.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use mazeproof_fuzz_gen::{Generator, map_in_order};
use mazeproof_judge::{Build, JudgeVerdict, Language, Program, SourceFile, Toolchain};
use mazeproof_problem::{BuiltIn, Case, Format, Kind, Problem, Question, Steps, Value, interrupt};
use mazeproof_solver::problem::solve_value;

use super::building;
use super::judging::Judge;
use super::limits::{Limits, ProgramSource};

/// A time, a maze, and whether it has a path of that length.
type Probe = (Steps, &'static str, bool);

/// A search of these needs at most one move and meets no edge, so few faults keep it from ending.
const TRIVIAL: [Probe; 2] = [(2, ".X.../XSX.D/.X...", false), (1, "...../.SD../.....", true)];

/// A file has this many of one. No number of its header is the same, or could pass for a count.
const COPIES: usize = 4;

/// Each header comes with both answers, so only a program that reads the maze gets most right.
const TELLING: [Probe; 8] = [
    (1, "SD/..", true),
    (1, "S./.D", false),
    (2, "SD/..", false),
    (2, "S./.D", true),
    (3, "SD/..", true),
    (3, "SD/.X", false),
    (4, "SXD/.X.", false),
    (4, "SXD/...", true),
];
const RIGHT_FOR_EACH_WRONG: usize = 3;

/// A program gets this much CPU for a probe at most, and no more probes once it has hung this often.
const TIME_FOR_A_PROBE: Duration = Duration::from_secs(2);
const MAX_TIME_OUTS: usize = 3;

/// A program often hangs on the input of another problem, so a small case gets a quarter of the
/// time limit, within these bounds. That is enough for any runtime to start.
const TIME_FOR_A_SMALL_CASE: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(1)];

/// A problem's small cases are chosen for their different answers, among so many with short sides.
const SMALL_CASES: usize = 8;
const CANDIDATES: usize = 48;
const SMALL_SIDE: usize = 6;

/// So many programs stand for a class. It may have this many broken ones for each that is recognised.
const SAMPLE: usize = 9;
const BROKEN_FOR_EACH: usize = 2;

/// Enough for a program of any built-in problem.
const MEGABYTES: u32 = 1024;

/// So many of a class's programs are tried on the other problems, until one passes some.
const PROGRAMS_TO_TRY: usize = 3;

const OTHER_PROBLEMS: &str =
    "`mazeproof problems` lists them, and a description FILE.toml can give any other.";

/// Fails, with advice, unless `program` shows that it is for `format`, the default problem.
pub(crate) fn ensure_recognised(program: &Program, format: &Format, jobs: usize) -> Result<()> {
    let is_quoting = program.source().is_some_and(|(_, source)| quotes(source, format));
    if is_quoting || answers_like(program, format)? {
        return Ok(());
    }
    refuse("the program does", format, [("It".to_owned(), program)], jobs)
}

fn sample(paths: &[PathBuf]) -> impl ExactSizeIterator<Item = &PathBuf> {
    paths.iter().step_by(paths.len().div_ceil(SAMPLE).max(1))
}

/// Fails if most of `paths` are functions. Those do not even build for `format`, the default problem.
pub(crate) fn ensure_no_functions(paths: &[PathBuf], format: &Format) -> Result<()> {
    let advice = |path: &PathBuf| {
        let source = SourceFile::read(path).filter(SourceFile::reads_nothing)?;
        let mut formats = BuiltIn::all().iter().map(BuiltIn::format);
        let is_called =
            |it: &&Format| it.layout().method.as_ref().is_some_and(|it| source.names(it));
        match formats.find(is_called) {
            Some(it) => Some(format!(
                "{} is the function of {1}, so try `--format {1}`.",
                path.display(),
                it.name()
            )),
            None => source
                .names("Solution")
                .then(|| format!("No built-in problem calls it. {OTHER_PROBLEMS}")),
        }
    };
    match &Vec::from_iter(sample(paths).filter_map(advice))[..] {
        all @ [first, ..] if 2 * all.len() > sample(paths).len() => {
            Err(refusal("a function does", format, first, ""))
        }
        _ => Ok(()),
    }
}

/// [`ensure_recognised`] for programs that are to solve one problem. Those that cannot be built or run
/// have no say, and are left for the command to report. So is an interruption.
pub(crate) fn ensure_all_recognised(
    paths: &[PathBuf],
    toolchain: &Toolchain,
    format: &Format,
    jobs: usize,
) -> Result<()> {
    ensure_no_functions(paths, format)?;
    let is_quoting = |path: &&PathBuf| {
        Language::of(path).is_some() && std::fs::read(path).is_ok_and(|it| quotes(&it, format))
    };
    let (quoting, untried): (Vec<_>, Vec<_>) = sample(paths).partition(is_quoting);
    let (mut recognised, mut strangers) = (quoting.len(), Vec::new());
    let limits = Limits { megabytes: Some(MEGABYTES), ..Limits::of(format) };
    for (done, path) in untried.iter().enumerate() {
        if BROKEN_FOR_EACH * recognised >= strangers.len() + untried.len() - done {
            return Ok(());
        }
        let built = building::build(ProgramSource::File(path), toolchain, limits);
        let Ok((Build::Ready(program), folder)) = built else { continue };
        match answers_like(&program, format) {
            Ok(true) => recognised += 1,
            Ok(false) => strangers.push((path, program, folder)),
            Err(_) => {}
        }
    }
    if BROKEN_FOR_EACH * recognised >= strangers.len() {
        return Ok(());
    }
    let subject = match &strangers[..] {
        [(path, ..)] => format!("{} does", path.display()),
        _ => "most of the programs do".to_owned(),
    };
    let named = strangers.iter().map(|(path, program, _)| (path.display().to_string(), program));
    let refused = refuse(&subject, format, named.take(PROGRAMS_TO_TRY), jobs);
    if interrupt::requested() { Ok(()) } else { refused }
}

/// Always an error, which names the problems that the first of `programs` to pass any does pass.
fn refuse<'a>(
    subject: &str,
    format: &Format,
    programs: impl IntoIterator<Item = (String, &'a Program)>,
    jobs: usize,
) -> Result<()> {
    let mut denials = String::new();
    let passing = programs.into_iter().find_map(|(name, program)| {
        denials
            .extend(program.denials(None).into_iter().flatten().map(|it| format!("\nNote: {it}.")));
        let passed = problems_passed(program, format, jobs);
        let (first, all) = (passed.first()?, passed.join(", "));
        Some(format!("{name} passes the small cases of {all}, so try `--format {first}`."))
    });
    let no_other = format!("No built-in problem's small cases were passed. {OTHER_PROBLEMS}");
    Err(refusal(subject, format, &passing.unwrap_or(no_other), &denials))
}

fn refusal(subject: &str, format: &Format, advice: &str, notes: &str) -> anyhow::Error {
    let name = format.name();
    anyhow!(
        "name the problem with --format: {subject} not answer in the form of {name}, the default, \
         so nothing was judged.\n{advice}\nFor a verdict on {name} all the same, give \
         `--format {name}`.{notes}"
    )
}

/// The verdict that `word` spells in any letter case.
fn verdict(word: &str) -> Option<bool> {
    [true, false].into_iter().find(|&yes| word.eq_ignore_ascii_case(if yes { "yes" } else { "no" }))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic())
}

fn quotes(source: &[u8], format: &Format) -> bool {
    let source = String::from_utf8_lossy(source);
    let is_quoted =
        |text: &str| ['"', '\''].iter().any(|mark| source.contains(&format!("{mark}{text}{mark}")));
    let mut symbols = [Kind::Start, Kind::Door, Kind::Wall]
        .into_iter()
        .flat_map(|kind| format.rules().symbols(kind));
    let first_words = source.split(['"', '\'']).skip(1).filter_map(|text| words(text).next());
    let verdicts: Vec<bool> = first_words.filter_map(verdict).collect();
    symbols.all(|symbol| is_quoted(&char::from(symbol).to_string()))
        && [true, false].iter().all(|yes| verdicts.contains(yes))
}

fn answers_like(program: &Program, format: &Format) -> Result<bool> {
    let (judge, mut time_outs) = (Judge { program, format, reference: None }, 0);
    let mut output = |(steps, maze, yes): Probe, copies| -> Result<String> {
        if time_outs == MAX_TIME_OUTS {
            return Ok(String::new());
        }
        let case = Case { maze: maze.parse()?, question: Question::Exactly(steps) };
        let problem = Problem::from_case(format, &case).context("it asks no exact length")?;
        let right = vec![if yes { Value::Yes } else { Value::No }; copies];
        let time = program.time_limit().min(TIME_FOR_A_PROBE);
        let run = judge.run(&vec![problem; copies], &right, time)?;
        // One that answers before it hangs may yet be recognised.
        let is_silent = !words(&run.stdout).any(|word| verdict(word).is_some());
        time_outs += usize::from(run.verdict == JudgeVerdict::Tle && is_silent);
        Ok(run.stdout)
    };
    for probe in TRIVIAL {
        let printed = output(probe, COPIES)?;
        let verdicts: Option<Vec<bool>> = printed.split_whitespace().map(verdict).collect();
        if verdicts.is_some_and(|all| all.len() == COPIES) {
            return Ok(true);
        }
    }
    // How many it has right whose answer is no, and yes.
    let (mut right, mut wrong) = ([0, 0], 0);
    for probe @ (_, _, yes) in TELLING {
        match words(&output(probe, 1)?).find_map(verdict) {
            Some(said) if said == yes => right[usize::from(yes)] += 1,
            Some(_) => wrong += 1,
            None => {}
        }
        if (RIGHT_FOR_EACH_WRONG + 1) * wrong > TELLING.len() {
            return Ok(false);
        }
    }
    Ok(!right.contains(&0) && right[0] + right[1] >= RIGHT_FOR_EACH_WRONG * wrong.max(1))
}

/// The names of the built-in problems, other than `default`, whose small cases `program` passes.
fn problems_passed(program: &Program, default: &Format, jobs: usize) -> Vec<&'static str> {
    let [least, most] = TIME_FOR_A_SMALL_CASE;
    let time = (program.time_limit() / 4).clamp(least, most);
    let program = &program.with_megabytes(MEGABYTES);
    let others = BuiltIn::all().iter().filter(|other| other.name() != default.name());
    let passed = map_in_order(others, jobs, |other| {
        let judge = Judge { program, format: other.format(), reference: None };
        let (problems, right) = small_cases(judge.format);
        let in_a_file = judge.format.bounds().cases.max(1);
        let passes = |(file, right)| {
            judge.run(file, right, time).is_ok_and(|run| run.verdict == JudgeVerdict::Ac)
        };
        let mut files = problems.chunks(in_a_file).zip(right.chunks(in_a_file));
        (!problems.is_empty() && files.all(passes)).then(|| other.name())
    });
    passed.into_iter().flatten().collect()
}

fn small_cases(format: &Format) -> (Vec<Problem>, Vec<Value>) {
    let generator = Generator::new(format, 1).ladder([SMALL_SIDE].into_iter()).next();
    let mut seen: HashMap<Value, usize> = HashMap::new();
    let answered = |problem: Problem| {
        let value = solve_value(format.rules(), &problem, &interrupt::budget()).ok()?;
        let repeats = *seen.entry(value.clone()).and_modify(|count| *count += 1).or_default();
        Some((repeats, (problem, value)))
    };
    let candidates = generator.iter().flat_map(Generator::problems).take(CANDIDATES);
    let mut cases: Vec<_> = candidates.filter_map(answered).collect();
    cases.sort_by_key(|(repeats, _)| *repeats);
    cases.into_iter().take(SMALL_CASES).map(|(_, case)| case).unzip()
}
