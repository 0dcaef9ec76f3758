//! The tests that every program's score is counted on: ours, or the teacher's.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use mazeproof_frontend::files;
use mazeproof_frontend::formats::no_legal_case;
use mazeproof_fuzz_gen::Generator;
use mazeproof_hard_cases::Scalable;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::{Format, Input, Problem, Value, interrupt};
use mazeproof_solver::problem::{Legality, solve_value};

use crate::commands::suite::{Terms, TestFiles, discover};
use crate::program::hunt::Plan;
use crate::program::judging::{Judge, Speed, Start};
use crate::program::marking::Marks;
use crate::program::reference::{Reference, legal_part};
use crate::program::timing::SpeedNotes;

/// Small files of several cases, or else of one.
const FILES: [usize; 2] = [9, 19];
const CASES_IN_A_FILE: usize = 12;

/// The large tests are an open room and a corridor, from the top of the ladder and so far below it.
const RUNGS_DOWN: [usize; 2] = [2, 0];

/// A program that times out on the first so many tests hangs, and is not run on the rest.
const TIME_OUTS_OF_A_HANG: usize = 2;

const WORK_TO_ANSWER: u64 = 1 << 32;

pub(crate) struct Test {
    pub(crate) name: String,
    input: String,
    pub(super) problems: Vec<Problem>,
    values: Vec<Value>,
    start: Start,
}

pub(crate) struct Tests {
    pub(crate) all: Vec<Test>,
    /// Whether they are the user's. Then they alone decide the verdict.
    pub(crate) are_given: bool,
    /// That of a suite of ours, which may not be the format's.
    pub(crate) time_limit: Option<Duration>,
    pub(crate) warnings: Vec<String>,
}

impl Test {
    /// Nothing if the reference is too slow for it.
    fn new(
        name: String,
        input: String,
        problems: Vec<Problem>,
        reference: Option<&Reference>,
    ) -> Result<Option<Self>> {
        if let Some((reference, first)) = reference.zip(problems.first()) {
            let is_answered = reference.answer(&first.format().write(&problems))?.is_some();
            return Ok(is_answered.then_some(Self {
                name,
                input,
                problems,
                values: Vec::new(),
                start: Start::Fresh,
            }));
        }
        let budget = interrupt::budget().with_work_limit(WORK_TO_ANSWER);
        let values: Result<_, _> = problems
            .iter()
            .map(|problem| solve_value(problem.format().rules(), problem, &budget))
            .collect();
        let values = values.with_context(|| format!("cannot answer {name}"))?;
        Ok(Some(Self { values, name, input, problems, start: Start::Fresh }))
    }
}

impl Tests {
    /// Small cases that between them show every planted fault, and then large ones.
    pub(crate) fn generated(
        format: &Format,
        plan: &Plan<'_>,
        reference: Option<&Reference>,
    ) -> Result<Self> {
        let in_a_file = format.bounds().cases.clamp(1, CASES_IN_A_FILE);
        let telling = plan.telling().iter().take(in_a_file * FILES[usize::from(in_a_file == 1)]);
        let mut small: Vec<Problem> = telling.map(|trial| trial.problem.clone()).collect();
        small.sort_by_key(|problem| problem.cells().len());
        let rungs = RUNGS_DOWN.iter().filter_map(|&down| plan.rungs().nth_back(down));
        let kinds = [Scalable::OPEN_ROOM, Scalable::CORRIDOR].map(Some);
        let large = rungs.flatten().filter(|trial| kinds.contains(&trial.scalable));
        let large = large.map(|trial| (std::slice::from_ref(&trial.problem), Start::Fresh));
        let mut all = Vec::new();
        for (file, start) in
            small.chunks(in_a_file).map(|file| (file, Start::Screened)).chain(large)
        {
            let file = legal_part(file.to_vec(), reference)?;
            if file.is_empty() {
                continue;
            }
            let name = format!("test {}", all.len() + 1);
            let test = Test::new(name, format.write(&file), file, reference)?;
            all.extend(test.map(|test| Test { start, ..test }));
        }
        let generator = || Generator::new(format, plan.settings.seed);
        let warning = all.is_empty().then(|| no_legal_case(&generator()));
        Ok(Self { all, are_given: false, time_limit: None, warnings: Vec::from_iter(warning) })
    }

    /// That of the tests under `root`: `given`, or else that which a suite of ours names, or else what
    /// the first test seems to be.
    pub(crate) fn format(root: &Path, given: Option<Format>) -> Result<Format> {
        let first = discover(root)?.0.into_iter().next();
        let first = first.with_context(|| {
            format!("{} holds no test: a test is NAME.in, not in an archive", root.display())
        })?;
        let detected = || {
            let input = Input::new(files::read(&first.input.path)?, None);
            Ok(input.with_context(|| unreadable(&first.input.path))?.format().clone())
        };
        given.or(Terms::of(root).format).map_or_else(detected, Ok)
    }

    /// The tests under `root`. A wrong answer file would accuse right programs, so it is refused.
    pub(crate) fn read(
        root: &Path,
        format: &Format,
        reference: Option<&Reference>,
    ) -> Result<Self> {
        let time_limit = Terms::of(root).time_limit;
        let mut tests = Self { all: Vec::new(), are_given: true, time_limit, warnings: Vec::new() };
        for TestFiles { input, answers } in discover(root)?.0 {
            let (name, path) = (input.name, input.path);
            let (text, unreadable) = (files::read_text(&path)?, || unreadable(&path));
            let input =
                Input::new(text.clone().into_bytes(), Some(format)).with_context(unreadable)?;
            let violation = format.validate(text.as_bytes()).into_iter().next();
            tests.warnings.extend(violation.map(|it| {
                format!(
                    "{name} is outside the statement, so a right program may fail it: line {}: {}",
                    it.line, it.cause
                )
            }));
            let problems = input.problems().collect::<Result<_, _>>().with_context(unreadable)?;
            let test = Test::new(name, text, problems, reference)?;
            let test =
                test.with_context(|| format!("the reference is too slow for {}", path.display()))?;
            let expected =
                reference.map(|it| it.answer(&format.write(&test.problems))).transpose()?.flatten();
            for answer in answers {
                let stored = files::read_text(&answer.path)?;
                let marks = match &expected {
                    Some(expected) => {
                        Marks::against_text(format, &test.problems, expected, &stored)
                    }
                    None => Marks::against_values(format, &test.problems, &test.values, &stored),
                };
                ensure!(
                    marks.fault.is_none(),
                    "{} does not hold the right answers; `suite --grade` says where",
                    answer.path.display()
                );
            }
            tests.all.push(test);
        }
        Ok(tests)
    }

    /// The verdict on each. As on a judge, the time limit is for a whole file. Where there is no limit, a
    /// large test that is not finished has no verdict.
    pub(super) fn verdicts(
        &self,
        judge: Judge<'_>,
    ) -> Result<(Vec<Option<JudgeVerdict>>, SpeedNotes)> {
        let (mut verdicts, mut speed) = (Vec::new(), SpeedNotes::default());
        for Test { input, problems, values, start, .. } in &self.all {
            // The teacher's tests may begin with a large one.
            let enough = if self.are_given { TIME_OUTS_OF_A_HANG + 1 } else { TIME_OUTS_OF_A_HANG };
            let time_out = Some(JudgeVerdict::Tle);
            if verdicts.len() >= enough && verdicts.iter().all(|&it| it == time_out) {
                verdicts.resize(self.all.len(), time_out);
                break;
            }
            let run = judge.run_timed(*start, input, (problems, values), judge.time_for(1))?;
            verdicts.push((run.speed != Speed::Untimed).then_some(run.verdict));
            speed.add(run.speed);
        }
        Ok((verdicts, speed))
    }
}

fn unreadable(test: &Path) -> String {
    format!("cannot read the test {}; if it is of another problem, give --format", test.display())
}
