//! Whether the replies of a reference were enough for a pass to mean something.

use std::collections::HashSet;

use mazeproof_frontend::text::counted;
use mazeproof_problem::{Ask, Format, Problem};

use crate::program::hunt::HuntResult;
use crate::program::hunt::pace::FEW_CASES;
use crate::program::hunt::trial::{Attempt, Trial, in_one_line};
use crate::program::refusal::HOW_TO_REFUSE;

/// If the reference refuses cases or is too slow for them, so many must be left.
const FEWEST_CASES: u64 = 100;

const ONE_ANSWER: &str = "the reference gave the same answer to every case, so a program that ignores its input \
                          would have passed. Smaller limits or fewer symbols in the format may bring other answers";

#[derive(Default)]
pub(super) struct Replies {
    /// Cases that are not legal.
    pub(super) refused: u64,
    /// The cases of the ladder that it refused, or for which it seems to have no answer.
    pub(super) refused_on_the_ladder: HashSet<Problem>,
    /// A file on which the program differs from an output that may be no answer.
    pub(super) doubt: Option<Attempt>,
    /// Of the largest case that the program passed.
    most_cells: usize,
    /// The output for the first case that was alone in its file.
    first: Option<String>,
    do_differ: bool,
}

impl Replies {
    /// Takes in the reference's `output` for `file`.
    pub(super) fn note(&mut self, file: &[Trial], output: &str) {
        self.most_cells = file.iter().map(Trial::cells).fold(self.most_cells, usize::max);
        if self.first.is_none() && file.len() == 1 {
            self.first = Some(output.to_owned());
        }
        let is_new = |first: &String| !repeats(first, file.len(), output);
        self.do_differ = self.do_differ || self.first.as_ref().is_some_and(is_new);
    }

    /// For a hunt that found no failure.
    pub(super) fn add_to(&self, result: &mut HuntResult, format: &Format) {
        let has_lost_cases = self.refused > 0 || result.coverage.left_out;
        result.undecided |= has_lost_cases && result.coverage.cases < FEWEST_CASES;
        if let Some(Attempt { file, judgement }) = &self.doubt {
            let output = judgement.reference_output().trim().lines().take(FEW_CASES);
            let output = Vec::from_iter(output).join("\n");
            result.undecided = true;
            result.warn(format!(
                "the program fails only where the reference seems to have no answer. That printed {output:?} \
                 for this input: {}. If that is the right answer, the program is wrong. {HOW_TO_REFUSE}",
                Vec::from_iter(file.iter().take(FEW_CASES).map(|it| in_one_line(&it.problem))).join(", then ")
            ));
        } else if self.refused > 0 {
            result.warn(format!(
                "the reference refused {} as not legal, and answered {} of up to {}",
                counted(self.refused, "case"),
                counted(result.coverage.cases, "case"),
                counted(self.most_cells as u64, "cell")
            ));
        }
        if format.rules().ask == Ask::Reference && !self.do_differ && !result.undecided {
            result.undecided = true;
            result.warn(ONE_ANSWER.to_owned());
        }
    }
}

/// Whether `output` says `first` for each of its `cases`. A 1 in that may be the number of the case.
fn repeats(first: &str, cases: usize, output: &str) -> bool {
    let (first, mut words) = (Vec::from_iter(first.split_whitespace()), output.split_whitespace());
    let is_labelled = first.len() > 1;
    let says_it = |case: usize| {
        let numbered = |word: &str| word.replacen('1', &case.to_string(), is_labelled.into());
        first.iter().all(|&word| words.next().is_some_and(|it| it == word || it == numbered(word)))
    };
    (1..=cases).all(says_it) && words.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_a_case_is_no_part_of_its_answer() {
        for (first, output, is_the_same) in [
            ("No\n", "No\nNo\n", true),
            ("No\n", "No\nYes\n", false),
            ("1\n", "1\n2\n", false),
            ("Case #1: -1\n", "Case #1: -1\nCase #2: -1\n", true),
            ("Case #1: -1\n", "Case #1: -1\nCase #2: 5\n", false),
            ("Maze 1\nNo way\n", "Maze 1\nNo way\n\nMaze 2\nNo way\n", true),
            ("0\n", "0\n0\n0\n", false),
        ] {
            assert_eq!(repeats(first, 2, output), is_the_same, "{output:?}");
        }
    }
}
