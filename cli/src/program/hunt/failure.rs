//! A failure that can be reported: shrunk, run again and certified.

use mazeproof_hard_cases::Scalable;
use mazeproof_judge::{Clue, JudgeVerdict};
use mazeproof_problem::{Problem, Solution, Value};

use super::obstacle::Obstacle;
use super::trial::Attempt;
use crate::program::judging::Judgement;

/// No search is slow in a smaller maze: a program that times out there is in an endless loop.
pub(super) const CELLS_TO_GET_LOST_IN: usize = 20;

/// A legal file that the program has been seen to fail.
pub(crate) struct Failure {
    pub(crate) problems: Vec<Problem>,
    /// A right output.
    pub(crate) expected: String,
    /// The answer to each case, unless a reference program gave them.
    pub(crate) answers: Vec<Explained>,
    pub(crate) judgement: Judgement,
    /// Nothing if that was not found out.
    pub(crate) fails_alone: Option<bool>,
    pub(crate) repeats: Repeats,
    /// Whether shrinking stopped short.
    pub(super) is_left_large: bool,
    /// The kind of maze, if it was found on the ladder.
    pub(super) scalable: Option<Scalable>,
    /// Whether its cases are too slow together.
    pub(super) is_a_full_file: bool,
    /// Whether the program took nothing from standard input. Then the file is beside the point.
    pub(crate) never_reads: bool,
    /// The line at which such a program opens a file instead.
    pub(crate) file_opened: Option<Clue>,
    /// Runs on other files, from while this one was shrunk.
    pub(super) evidence: Vec<Attempt>,
}

/// A right answer, with what shows it.
pub(crate) struct Explained {
    /// Its route has been walked.
    pub(crate) solution: Solution,
    pub(crate) obstacle: Option<Obstacle>,
    pub(crate) is_certified: bool,
}

/// Of `runs` further runs on one file, how many failed in the same way.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Repeats {
    pub(crate) failed: u32,
    pub(crate) runs: u32,
}

impl Repeats {
    pub(crate) fn come_and_go(self) -> bool {
        self.failed < self.runs
    }
}

impl Failure {
    /// The case to blame, from 0. A run that was cut short may have lost output, and so blames none
    /// of several.
    pub(crate) fn culprit(&self) -> Option<usize> {
        match self.judgement.verdict {
            JudgeVerdict::Wa => self.judgement.marks.wrong_case,
            _ => (self.problems.len() == 1).then_some(0),
        }
    }

    /// Whether the program printed a value for the culprit, and the wrong one.
    pub(crate) fn is_wrong_value(&self) -> bool {
        self.wrong_value().is_some()
    }

    /// The culprit, the value that the program printed for it, and the right one, if they differ.
    pub(crate) fn wrong_value(&self) -> Option<(&Problem, &Value, &Value)> {
        let at = self.culprit().filter(|_| self.judgement.verdict == JudgeVerdict::Wa)?;
        let said = self.judgement.marks.said.get(at)?.as_ref()?;
        let right = &self.answers.get(at)?.solution.value;
        (said != right).then_some((&self.problems[at], said, right))
    }

    /// Whether the time ran out in a maze so large that the program need not be in an endless loop.
    pub(crate) fn is_a_slow_search(&self) -> bool {
        self.judgement.verdict == JudgeVerdict::Tle
            && self.problems.iter().any(|it| it.cells().len() >= CELLS_TO_GET_LOST_IN)
    }

    /// False if the source shows that the program reads some other file. No input matters then.
    pub(crate) fn has_a_counterexample(&self) -> bool {
        self.file_opened.is_none()
    }

    /// Whether every expected answer has evidence that passed its check.
    pub(crate) fn is_certified(&self) -> bool {
        !self.answers.is_empty() && self.answers.iter().all(|answer| answer.is_certified)
    }
}
