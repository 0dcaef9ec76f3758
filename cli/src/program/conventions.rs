//! No judge tells a puzzle's program how to take its input or give its answer. A few small cases show
//! what it has chosen.

use std::time::Duration;

use anyhow::Result;
use mazeproof_fuzz_gen::Generator;
use mazeproof_judge::{JudgeVerdict, LineEnds, Program, Run};
use mazeproof_problem::{Format, Problem, Value, interrupt};
use mazeproof_solver::problem::solve_value;

use super::marking::Marks;

const PROBES: usize = 3;
const SIDE_OF_A_PROBE: usize = 8;
const TIME_FOR_A_PROBE: Duration = Duration::from_secs(1);

const BARE: LineEnds = LineEnds { are_crlf: false, lack_the_last: true };

pub(super) fn with_its_conventions(program: Program, format: &Format) -> Result<Program> {
    let probes = &probes(format);
    let Some((first, _)) = probes.first() else { return Ok(program) };
    let run = run_on(&program, first)?;
    let hangs = |run: &Run| {
        matches!(run.mishap(0), Some((JudgeVerdict::Tle, _))) && !may_have_answered(run, format)
    };
    // Each further probe would take as long, and show nothing.
    if hangs(&run) && hangs(&run_on(&program.with_line_ends(BARE), first)?) {
        return Ok(program);
    }
    let logs = format.wording().part.is_some() && has_answered_on_standard_error(&run);
    let program = if logs { program.answering_on_standard_error() } else { program };
    let mut program = with_its_line_ends(program, probes)?;
    program.answer_labels = answer_labels(&program, format, probes)?;
    Ok(program)
}

/// Small cases, each with its answer if we can give one.
fn probes(format: &Format) -> Vec<(Problem, Option<Value>)> {
    let generator = Generator::new(format, 1).ladder([SIDE_OF_A_PROBE].into_iter()).next();
    let answered = |problem: Problem| {
        let right = solve_value(format.rules(), &problem, &interrupt::budget()).ok();
        (problem, right)
    };
    generator.iter().flat_map(Generator::problems).take(PROBES).map(answered).collect()
}

fn run_on(program: &Program, problem: &Problem) -> Result<Run> {
    let input = problem.format().write(std::slice::from_ref(problem));
    program.run(input.as_bytes(), TIME_FOR_A_PROBE, 1 << 20)
}

fn has_a_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

fn may_have_answered(run: &Run, format: &Format) -> bool {
    has_a_digit(&run.stdout) && format.wording().part.is_some()
}

/// Nothing if it does not end well, unless that may have been only after its answer.
fn output_for(program: &Program, problem: &Problem) -> Result<Option<String>> {
    let run = run_on(program, problem)?;
    let is_late =
        |verdict| verdict != JudgeVerdict::Ole && may_have_answered(&run, problem.format());
    let is_fit = run.mishap(0).is_none_or(|(verdict, _)| is_late(verdict));
    Ok(is_fit.then(|| String::from_utf8_lossy(&run.stdout).into_owned()))
}

/// A person who reads a puzzle's answer sees both streams, and so may print it through a logger.
fn has_answered_on_standard_error(run: &Run) -> bool {
    run.mishap(0).is_none() && !has_a_digit(&run.stdout) && has_a_digit(run.stderr.as_bytes())
}

/// Someone who pastes a puzzle's input into a file often drops its final line break, or saves it with
/// carriage returns, and then writes a program that needs this. It gets its cases as it does best.
fn with_its_line_ends(program: Program, probes: &[(Problem, Option<Value>)]) -> Result<Program> {
    let merit = |program: &Program, (problem, right): &(Problem, Option<Value>)| {
        let is_right = |output: &str| {
            let (format, file) = (problem.format(), std::slice::from_ref(problem));
            right.is_none()
                || Marks::against_values(format, file, right.as_slice(), output).fault.is_none()
        };
        anyhow::Ok(output_for(program, problem)?.map_or(0, |it| 1 + u32::from(is_right(&it))))
    };
    if merit(&program, &probes[0])? == 2 {
        return Ok(program);
    }
    let total = |it: &Program| probes.iter().map(|probe| merit(it, probe)).sum::<Result<u32>>();
    // A wrong program may do better with carriage returns by chance.
    let may_want_crlf = program.source().is_none_or(|(_, it)| it.windows(2).any(|it| it == br"\r"));
    let crlf = [false, true].map(|lack_the_last| LineEnds { are_crlf: true, lack_the_last });
    let mut best = (total(&program)?, LineEnds::default());
    for ends in [BARE].into_iter().chain(crlf.into_iter().filter(|_| may_want_crlf)) {
        let own = total(&program.with_line_ends(ends))?;
        if own > best.0 {
            best = (own, ends);
        }
    }
    Ok(program.with_line_ends(best.1))
}

fn answer_labels(
    program: &Program,
    format: &Format,
    probes: &[(Problem, Option<Value>)],
) -> Result<Vec<String>> {
    let mut outputs = Vec::new();
    for (problem, right) in probes.iter().filter(|_| format.wording().part.is_some()) {
        let Some(pair) = output_for(program, problem)?.zip(right.clone()) else { break };
        outputs.push(pair);
    }
    Ok(format.answer_labels(&outputs))
}
