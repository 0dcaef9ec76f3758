//! The C++ programs that are exported: the statement as constants, then fixed text from
//! `templates`. They are C++14, which is what Luogu compiles a checker as.

mod input_constants;
mod limits;
mod literal;
mod programs;
mod rule_constants;
mod wording_constants;

use mazeproof_fuzz_gen::Fault;
use mazeproof_hard_cases::SlowProgram;
use mazeproof_problem::{Budget, Format, Piece, Rules, Solution, Value};
use mazeproof_solver::problem::{solve, solve_value};

pub(crate) use self::programs::{answer_validator, checker, input_validator, output_validator};
use self::programs::{rules_of_the_search, slow_solution, solution};
use crate::filing::{Filing, Form};
use crate::package::{Package, Submission, Test};

/// Our own programs in a problem package: a right one, wrong ones, and one that is too slow. None is
/// run here, so each is included only if its verdict is beyond doubt.
pub(crate) fn submissions(package: &Package<'_>, form: Form) -> Vec<Submission> {
    let format = package.format;
    // With scores, a program that fails just one subtask has another verdict.
    let groups = match form {
        Form::Legacy if !package.subtasks.is_empty() => package.secret_groups(),
        _ => vec![package.tests.iter().collect()],
    };
    let submission = |stem: &str, source: String, folder| Submission {
        stem: stem.to_owned(),
        files: vec![(format!("{stem}.cpp"), source)],
        filing: Filing::plain(folder),
    };
    let mut all = vec![submission("reference", solution(format, format.rules()), "accepted")];
    // The accepted program under a planted fault's rules, if the engine then fails a test of each group.
    for fault in Fault::of(format) {
        let Some((stem, rules)) = fault.exported(format.rules()) else { continue };
        let is_failed = |test: &&Test| fails(format, &rules, test) == Some(true);
        if groups.iter().all(|tests| tests.iter().any(is_failed)) {
            let source =
                format!("// Wrong on purpose: {}.\n{}", fault.about(), solution(format, &rules));
            all.push(submission(stem, source, "wrong_answer"));
        }
    }
    if let Some(source) = slow_solution(format)
        && let Some(folder) = folder_of_the_slow_one(package, &groups)
    {
        all.push(submission("too_slow", source, folder));
    }
    all
}

fn folder_of_the_slow_one(package: &Package<'_>, groups: &[Vec<&Test>]) -> Option<&'static str> {
    let rules = rules_of_the_search(package.format, package.format.rules());
    let program = SlowProgram { rules: &rules, time_limit: package.time_limit };
    // The slow files come last.
    let (failed, others): (Vec<_>, Vec<_>) = groups
        .iter()
        .partition(|tests| tests.iter().rev().any(|test| program.times_out(&test.problems)));
    let is_clear = !failed.is_empty()
        && others.iter().copied().flatten().all(|test| program.is_quick(&test.problems));
    is_clear.then_some(if others.is_empty() { "time_limit_exceeded" } else { "partially_accepted" })
}

/// Whether even a lenient validator rejects the output under `rules`. Nothing if that is unknown.
fn fails(format: &Format, rules: &Rules, test: &Test) -> Option<bool> {
    let problems = &test.problems;
    let solutions = problems.iter().map(|problem| solve(rules, problem, &Budget::unlimited()));
    let solutions: Vec<Solution> = solutions.collect::<Result<_, _>>().ok()?;
    let output = format.write_answers(problems, &solutions).ok()?.to_lowercase();
    let differs = !output.split_whitespace().eq(test.answer.to_lowercase().split_whitespace());
    let wording = format.wording();
    if !differs || wording.route.is_none() {
        return Some(differs);
    }
    // The program may find another route than the engine does, and that one may be right.
    let must_be_best =
        !wording.any_route && wording.yes.iter().any(|line| line.contains(&Piece::Number));
    Some(problems.iter().zip(&solutions).any(|(problem, Solution { value, .. })| {
        solve_value(format.rules(), problem, &Budget::unlimited()).is_ok_and(|right| {
            right != *value && (must_be_best || right == Value::No || *value == Value::No)
        })
    }))
}
