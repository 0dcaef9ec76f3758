//! What comes of one run: it is counted, split, excused, or pursued as a failure.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use anyhow::anyhow;
use mazeproof_judge::JudgeVerdict;

use super::{Flow, Runner, or_stop};
use crate::program::hunt::confirm::{Confirmation, confirm};
use crate::program::hunt::demanding::is_a_full_file;
use crate::program::hunt::failure::Failure;
use crate::program::hunt::pace::FEW_CASES;
use crate::program::hunt::trial::{Attempt, Trial, in_one_line};
use crate::program::judging::{Judge, Judgement, Speed};
use crate::program::reference::Reply;
use crate::program::refusal::{Credit, HOW_TO_REFUSE};
use crate::program::work::COST_OF_A_RUN;

/// On a case with more cells, a reference may fail for its size alone.
const CELLS_FOR_ANY_REFERENCE: usize = 300;

/// On a case with no more, even a brute force that runs out of time must have hung.
const CELLS_FOR_A_BRUTE_FORCE: usize = 12;

/// A file that overran is run again in this many parts.
const PARTS: usize = 6;

/// The oracle takes long over a case that it cannot decide.
const MAX_UNDECIDED: usize = 3;

const LATE_FAILURE: &str = "the program crashed or did not finish on some cases after it had printed the right \
                            answer. That is no failure, since the cases need not suit the puzzle's other part";

impl Runner<'_> {
    /// Acts on one run, and says how long its cases took beyond the program's start.
    pub(super) fn weigh(&mut self, attempt: Attempt) -> Flow<Duration> {
        let (cost, Attempt { file, judgement }) = (attempt.cost(), &attempt);
        if let Some(reply) = judgement.reply.as_ref().filter(|it| it.rejects_a_case()) {
            return self.without_the_refused(file, reply);
        }
        let patience = self.pace.patience(file);
        self.used += cost + COST_OF_A_RUN;
        if let Some(fair) = self.fair_part(&attempt) {
            return self.try_whole(fair).map_continue(|()| cost);
        }
        self.result.speed.add(judgement.speed);
        if judgement.speed == Speed::Untimed {
            // Each that is nearly as large would take the whole limit too.
            self.leave_out(file.iter().map(Trial::cells).sum::<usize>() / 2);
            return Continue(cost);
        }
        let overran = judgement.verdict == JudgeVerdict::Mle
            || (judgement.verdict == JudgeVerdict::Tle && !is_a_full_file(file));
        if (overran || judgement.reference_mishap().is_some()) && file.len() > 1 {
            return self.try_in_parts(attempt, patience);
        }
        if let Some(Reply::Mishap(verdict, cause)) = &judgement.reply {
            return self.without_the_reference(&file[0], *verdict, cause).map_continue(|()| cost);
        }
        self.result.coverage.count(file);
        (self.progress)(&self.result.coverage);
        if judgement.verdict != JudgeVerdict::Ac {
            return self.pursue(attempt, patience).map_continue(|()| cost);
        }
        self.result.has_passed = true;
        self.replies.note(file, judgement.reference_output());
        self.note_traps(judgement);
        if judgement.has_failed_late {
            self.result.warn(LATE_FAILURE.to_owned());
        }
        self.pace.passed(&attempt);
        let is_slowest = self.slowest.as_ref().is_none_or(|slowest| cost > slowest.cost());
        if is_slowest && file.len() == 1 && !judgement.is_warm && !judgement.has_failed_late {
            self.slowest = Some(attempt);
        }
        Continue(cost.saturating_sub(self.pace.start_up()))
    }

    /// Nothing unless the program was slow on a full file that has more cases than are fair.
    fn fair_part<'t>(&self, Attempt { file, judgement }: &'t Attempt) -> Option<&'t [Trial]> {
        let is_slow = judgement.verdict == JudgeVerdict::Tle || judgement.speed == Speed::Close;
        if !is_slow || !is_a_full_file(file) {
            return None;
        }
        let fair = self.judge.fair_cases(file.len(), judgement.reference_time());
        (fair < file.len()).then(|| &file[..fair])
    }

    fn without_the_refused(&mut self, file: &[Trial], reply: &Reply) -> Flow<Duration> {
        let Some(reference) = self.judge.reference else { return Continue(Duration::ZERO) };
        if let [Trial { problem, scalable: Some(_), .. }] = file {
            self.replies.refused_on_the_ladder.insert(problem.clone());
        }
        // One difference is enough for a doubt, and a right program may hang on each such case.
        if matches!(reply, Reply::NoAnswer) && self.replies.doubt.is_none() {
            let judge =
                Judge { reference: Some(&reference.with_credit(Credit::Full)), ..self.judge };
            let credited = self.attempt(judge, file)?;
            match credited.judgement {
                // The second reply need not be like the first.
                Judgement { reply: Some(Reply::Refusal), .. } => {}
                Judgement { verdict: JudgeVerdict::Ac, .. } => return self.weigh(credited),
                _ if self.fair_part(&credited).is_some() => return self.weigh(credited),
                _ if file.len() > 1 && !is_a_full_file(file) => {
                    return self.try_in_halves(credited);
                }
                _ => self.replies.doubt = Some(credited),
            }
        }
        let kept = or_stop(reference.thinned(file, |trial| &trial.problem))?;
        self.replies.refused += (file.len() - kept.len()) as u64;
        if kept.is_empty() { Continue(Duration::ZERO) } else { self.try_file(&kept) }
    }

    /// For a file that the program fails, and in which some case has no answer.
    fn try_in_halves(&mut self, bad: Attempt) -> Flow<Duration> {
        let (first, second) = bad.file.split_at(bad.file.len() / 2);
        let spent = self.try_file(first)? + self.try_file(second)?;
        // Such a case may leave state behind that spoils the next.
        if bad.file.len() <= FEW_CASES && !bad.judgement.verdict.is_an_overrun() {
            self.replies.doubt.get_or_insert(bad);
        }
        Continue(spent)
    }

    /// Looks for the one case that made a file overrun.
    fn try_in_parts(&mut self, overran: Attempt, patience: Duration) -> Flow<Duration> {
        self.pace.overran();
        let mut spent = Duration::ZERO;
        for part in overran.file.chunks(overran.file.len().div_ceil(PARTS)) {
            self.cases_left()?;
            if part.iter().all(|trial| trial.cells() < self.too_many_cells) {
                spent += self.try_file(part)?;
            }
        }
        // If the parts do not add up to the whole, some case suffers from an earlier one.
        let is_judged = overran.judgement.reference_mishap().is_none();
        if is_judged
            && self.too_many_cells == usize::MAX
            && (overran.judgement.verdict == JudgeVerdict::Mle || spent < overran.cost() / 8)
        {
            self.pursue(overran, patience)?;
        }
        Continue(spent)
    }

    /// Ends the hunt if a bad run stands up as a failure.
    fn pursue(&mut self, bad: Attempt, patience: Duration) -> Flow {
        let cases = bad.file.len();
        match or_stop(confirm(self.judge, self.plan, bad, patience))? {
            Confirmation::Stands(failure) => {
                self.note_traps(&failure.judgement);
                self.note_the_part(&failure);
                // Smaller cases that came near the limit leave no doubt of a clear time-out.
                if failure.judgement.verdict == JudgeVerdict::Tle {
                    self.result.speed.is_close = failure.judgement.speed == Speed::Close;
                }
                self.result.failure = Some(*failure);
                return Break(Ok(()));
            }
            Confirmation::Excused(warning) => {
                self.pace.allow_at_most(if cases > 1 { cases / PARTS } else { usize::MAX });
                self.result.warn(warning);
            }
            Confirmation::Undecided(warning) => {
                self.result.undecided = true;
                self.result.warn(warning);
                self.undecided_cases += 1;
                if self.undecided_cases == MAX_UNDECIDED {
                    return Break(Ok(()));
                }
            }
        }
        Continue(())
    }

    /// A reference may be too slow for a large case. If it fails in any other way, none of its
    /// answers can be trusted.
    fn without_the_reference(&mut self, trial: &Trial, verdict: JudgeVerdict, cause: &str) -> Flow {
        let cells = trial.cells();
        let is_at_fault = match verdict.is_an_overrun() {
            true => cells <= CELLS_FOR_A_BRUTE_FORCE && !trial.may_be_counted_to(),
            false => cells <= CELLS_FOR_ANY_REFERENCE,
        };
        if is_at_fault {
            let case = in_one_line(&trial.problem);
            return Break(Err(anyhow!(
                "the reference {cause}, on this case: {case}\n{HOW_TO_REFUSE}"
            )));
        }
        if self.too_many_cells == usize::MAX {
            self.result.warn(format!(
                "the reference {cause} on a case of {cells} cells, so cases that large were left \
                 out. A quicker reference would reach further"
            ));
        }
        self.leave_out(cells);
        Continue(())
    }

    pub(super) fn leave_out(&mut self, cells: usize) {
        self.too_many_cells = self.too_many_cells.min(cells);
        self.result.coverage.left_out = true;
    }

    fn note_traps(&mut self, judgement: &Judgement) {
        for hint in
            self.judge.program.hints(judgement.verdict, &judgement.stdout, &judgement.stderr)
        {
            self.result.warn(hint);
        }
    }

    /// People often overwrite part 1 of a puzzle with part 2.
    fn note_the_part(&mut self, failure: &Failure) {
        let format = self.judge.format;
        if let Some(part) = format.wording().part
            && failure.judgement.verdict == JudgeVerdict::Wa
            && !failure.never_reads
            && format.names_no_answer_to_its_part(&failure.judgement.stdout)
        {
            self.result.warn(format!(
                "this problem is part {part} of its puzzle, and the output does not name that part"
            ));
        }
    }
}
