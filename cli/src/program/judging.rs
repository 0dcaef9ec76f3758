//! A user's program on trial: the judge runs it, and its output is held against the answers.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use mazeproof_judge::{JudgeVerdict, Program, Run};
use mazeproof_problem::{Ask, Format, Problem, Value};

use super::marking::Marks;
use super::reference::{Reference, Reply};

/// Output may pass twice the longest right one by this many bytes.
const SPARE_OUTPUT: usize = 1 << 20;

/// Enough for a script to answer a small case. Each further wait is four times as long.
const FIRST_WAIT_FOR_AN_ANSWER: Duration = Duration::from_millis(50);

/// One program on trial under one format.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub(crate) program: &'a Program,
    pub(crate) format: &'a Format,
    /// The user's program whose output is taken for right.
    pub(crate) reference: Option<&'a Reference>,
}

/// How a run begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Fresh,
    /// Warm, and then afresh unless it passes with time to spare.
    Screened,
    /// For a run on which no verdict rests.
    Warm,
}

/// What a run's time says beyond its verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    #[default]
    Clear,
    /// It ended near the limit, on either side.
    Close,
    /// It passed the limit, but its language may be the only cause.
    InDoubt,
    /// It passed a limit on a large case, but its judge sets none.
    Untimed,
}

/// One run of a program on one file.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: JudgeVerdict,
    /// What happened, in words that follow "the program".
    pub(crate) cause: String,
    pub(crate) marks: Marks,
    pub(crate) speed: Speed,
    pub(crate) is_warm: bool,
    /// Whether it passed by its answer to a puzzle, and then crashed or overran a limit.
    pub(crate) has_failed_late: bool,
    pub(crate) cpu: Duration,
    /// Time spent asleep.
    pub(crate) idle: Duration,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// That of the reference, if there is one. Unless it is an output, the program was not run, and counts
    /// as passing.
    pub(crate) reply: Option<Reply>,
}

impl Judge<'_> {
    /// The CPU time allowed for a file of `cases` cases. If a run passes it, some case has passed
    /// the limit for one.
    pub(crate) fn time_for(self, cases: usize) -> Duration {
        self.program.time_limit().saturating_mul(u32::try_from(cases).unwrap_or(u32::MAX).max(1))
    }

    /// The format by which outputs are read.
    pub(crate) fn marking(self) -> Format {
        let of_the_reference = self.reference.map_or(&[][..], |it| &it.program.answer_labels);
        self.format
            .with_answer_labels(&self.program.answer_labels)
            .with_answer_labels(of_the_reference)
    }

    /// Runs the program on a strictly written file, and stops it after `time` of CPU. With a
    /// reference, `right` is not looked at.
    pub(crate) fn run(
        self,
        problems: &[Problem],
        right: &[Value],
        time: Duration,
    ) -> Result<Judgement> {
        self.run_text(Start::Fresh, &self.format.write(problems), problems, right, |_| time)
    }

    /// The same for any text of those cases. `time` is told how long the reference took.
    pub(crate) fn run_text(
        self,
        start: Start,
        input: &str,
        problems: &[Problem],
        right: &[Value],
        time: impl Fn(Duration) -> Duration,
    ) -> Result<Judgement> {
        let once = |starter| self.run_once(starter, input, (problems, right), &time);
        let first = once(if start == Start::Fresh { Program::run } else { Program::run_warm })?;
        // A file that was given less than its limit is split, and that is no verdict.
        let is_cut_short = first.verdict == JudgeVerdict::Tle
            && problems.len() > 1
            && time(first.reference_time()) < self.time_for(1);
        if start != Start::Screened
            || !first.is_warm
            || is_cut_short
            || first.passes_with_ease(self.program)
        {
            return Ok(first);
        }
        let fresh = once(Program::run)?;
        // A warm run is stopped early, which is no fault of its host if a fresh one is slow too.
        let is_slow = fresh.cost() > first.cost() / 4;
        let was_stopped = [JudgeVerdict::Ac, JudgeVerdict::Tle].contains(&first.verdict);
        if fresh.verdict == JudgeVerdict::Ac && !(was_stopped && is_slow) {
            self.program.note_a_spoilt_run();
        }
        if first.reference_mishap().is_some() && fresh.reference_mishap().is_none() {
            self.reference.inspect(|reference| reference.program.note_a_spoilt_run());
        }
        Ok(fresh)
    }

    fn run_once(
        self,
        starter: fn(&Program, &[u8], Duration, usize) -> Result<Run>,
        input: &str,
        (problems, right): (&[Problem], &[Value]),
        time: &dyn Fn(Duration) -> Duration,
    ) -> Result<Judgement> {
        let room = SPARE_OUTPUT
            + 2 * problems.iter().map(|problem| self.longest_answer(problem)).sum::<usize>();
        let Some(reference) = self.reference else {
            return self.judged(
                |time| starter(self.program, input.as_bytes(), time, room),
                time(Duration::ZERO),
                |text| Marks::against_values(&self.marking(), problems, right, text),
            );
        };
        let strict = self.format.write(problems);
        let (expected, its_time, was_warm) = match reference.remembered(&strict) {
            Some(Reply::Output(expected, its_time)) => (expected, its_time, false),
            _ => {
                let its_room = room.max(64 * strict.len());
                let model =
                    starter(&reference.program, strict.as_bytes(), reference.time, its_room)?;
                match reference.reply(&model, problems) {
                    Reply::Output(expected, its_time) => (expected, its_time, model.is_warm),
                    reply => return Ok(Judgement::without_an_answer(&model, reply)),
                }
            }
        };
        let judgement = self.judged(
            |time| starter(self.program, input.as_bytes(), time, room + 2 * expected.len()),
            time(its_time),
            |text| Marks::against_text(&self.marking(), problems, &expected, text),
        )?;
        let (reply, is_warm) =
            (Some(Reply::Output(expected, its_time)), judgement.is_warm || was_warm);
        Ok(Judgement { reply, is_warm, ..judgement })
    }

    /// A case keeps the promises of one part of a puzzle only, so the program may crash or hang in the other.
    /// One that is known to hang there gets ever more of its `time`, until it has answered.
    fn judged(
        self,
        run: impl Fn(Duration) -> Result<Run>,
        time: Duration,
        mark: impl Fn(&str) -> Marks,
    ) -> Result<Judgement> {
        let runs_on = &self.program.runs_on;
        let mut given =
            if runs_on.load(Relaxed) { time.min(FIRST_WAIT_FOR_AN_ANSWER) } else { time };
        loop {
            let judgement = Judgement::new(&run(given)?, &mark);
            let has_run_on = judgement.verdict.is_an_overrun() && self.program.limits().is_untimed;
            if (has_run_on || judgement.verdict == JudgeVerdict::Re)
                && judgement.marks.fault.is_none()
                && self.format.wording().part.is_some()
            {
                runs_on.fetch_or(has_run_on, Relaxed);
                return Ok(Judgement {
                    verdict: JudgeVerdict::Ac,
                    has_failed_late: true,
                    ..judgement
                });
            }
            if judgement.verdict != JudgeVerdict::Tle || given == time {
                return Ok(judgement);
            }
            given = time.min(given.saturating_mul(4));
        }
    }

    /// In bytes, and generous: a table may be padded, and a route may wait on each cell.
    fn longest_answer(self, problem: &Problem) -> usize {
        let (wording, rules) = (self.format.wording(), self.format.rules());
        let dearest = usize::from(rules.tiles.iter().map(|tile| tile.cost).max().unwrap_or(0));
        let for_each_cell = match (rules.ask, &wording.route) {
            (_, Some(_)) => 64 * (1 + dearest),
            (Ask::Distances { .. } | Ask::Regions(_), _) => 12,
            _ => 0,
        };
        100 + for_each_cell * problem.cells().len()
    }
}

impl Judgement {
    /// How long the run would take on an idle machine.
    pub(crate) fn cost(&self) -> Duration {
        self.cpu + self.idle
    }

    /// Whether it is right, and so quick that its exact time cannot matter.
    pub(crate) fn passes_with_ease(&self, program: &Program) -> bool {
        self.verdict == JudgeVerdict::Ac
            && self.reference_mishap().is_none()
            && self.cost() < program.time_limit() / 3
    }

    /// Empty without one.
    pub(crate) fn reference_output(&self) -> &str {
        if let Some(Reply::Output(output, _)) = &self.reply { output } else { "" }
    }

    pub(crate) fn reference_time(&self) -> Duration {
        if let Some(Reply::Output(_, time)) = self.reply { time } else { Duration::ZERO }
    }

    pub(crate) fn reference_mishap(&self) -> Option<JudgeVerdict> {
        if let Some(Reply::Mishap(verdict, _)) = self.reply { Some(verdict) } else { None }
    }

    /// `model` is the run of the reference that came to `reply`.
    fn without_an_answer(model: &Run, reply: Reply) -> Self {
        let mut unjudged = Self::new(model, |_| Marks::default());
        if reply.rejects_a_case() {
            (unjudged.cpu, unjudged.idle) = (Duration::ZERO, Duration::ZERO);
        }
        Self { verdict: JudgeVerdict::Ac, reply: Some(reply), ..unjudged }
    }

    fn new(run: &Run, mark: impl FnOnce(&str) -> Marks) -> Self {
        let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
        let marks = mark(&stdout);
        let (verdict, cause) =
            run.mishap(marks.surplus_lines).unwrap_or_else(|| match &marks.fault {
                None => (JudgeVerdict::Ac, "gave the right answers".to_owned()),
                Some(cause) => (JudgeVerdict::Wa, cause.clone()),
            });
        let (cpu, idle, stderr) = (run.cpu, run.idle, run.stderr.clone());
        Self {
            verdict,
            cause,
            marks,
            speed: Speed::Clear,
            is_warm: run.is_warm,
            has_failed_late: false,
            cpu,
            idle,
            stdout,
            stderr,
            reply: None,
        }
    }
}
