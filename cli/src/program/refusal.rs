//! How a reference shows that its input breaks a promise of the statement which the format cannot state.

use mazeproof_judge::Run;
use mazeproof_problem::{Ask, Problem};

/// ICPC validators reject with the same.
const STATUS: i32 = 43;

pub(crate) const HOW_TO_REFUSE: &str = "If the statement rules this input out, add that limit or promise to the description, or let \
     the reference exit with status 43 on such input.";

/// What people write for infinity. A program may add a little to it.
const ODD_INFINITIES: [i64; 7] =
    [987_654_321, 0x3f3f_3f3f, 1 << 30, 0x7f7f_7f7f, 1 << 31, 0x3f3f_3f3f_3f3f_3f3f, i64::MAX];
const ROUND_INFINITIES: [i64; 4] = [100_000_000, 1_000_000_000, 2_000_000_000, 10_i64.pow(18)];

/// With a greater number in the input, an answer may well be as great as those.
const MAX_NUMBER: u64 = 10_000;

/// Of one answer in a sentence.
const MAX_WORDS: usize = 8;

/// Which outputs are taken for answers, beyond the plain ones.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Credit {
    Least,
    /// An infinity that a statement may well ask for. A suite must not lack such a case.
    RoundNumbers,
    Full,
}

/// Whether the reference says so itself.
pub(super) fn is_a_refusal(run: &Run) -> bool {
    run.has_exited_with(STATUS)
}

/// An accepted solution does not test the promises. Where it finds no answer, it mostly prints nothing or
/// its infinity. But a statement may ask for just that, so such a case can neither accuse nor clear a program.
pub(super) fn lacks_an_answer(output: &str, file: &[Problem], credit: Credit) -> bool {
    let must_answer =
        |it: &Problem| it.format().rules().ask == Ask::Reference && it.draft().queries.is_empty();
    if credit == Credit::Full || !file.iter().all(must_answer) {
        return false;
    }
    let lines = || output.lines().filter(|line| !line.trim().is_empty());
    if file.len() > 1 && lines().count() == file.len() {
        return lines().zip(file.chunks(1)).any(|(line, case)| lacks_an_answer(line, case, credit));
    }
    let is_silent = output.split_whitespace().take(file.len()).count() < file.len();
    let is_infinite = |word: &str| {
        let number = word.parse::<f64>().unwrap_or(0.0).abs();
        let round = ROUND_INFINITIES.iter().filter(|_| credit == Credit::Least);
        round.chain(&ODD_INFINITIES).any(|&it| (number - it as f64).abs() <= 2.0)
    };
    let has_small_numbers = |case: &Problem| {
        let heights = case.draft().heights(case.format().rules()).into_iter().map(u64::from);
        heights.chain(case.numbers().iter().copied()).all(|it| it <= MAX_NUMBER)
    };
    // Among many answers to one case, one may be for a cell that is not reached.
    let is_short = output.split_whitespace().nth(MAX_WORDS * file.len()).is_none();
    let has_an_infinity = is_short && output.split_whitespace().any(is_infinite);
    is_silent || (has_an_infinity && file.iter().any(has_small_numbers))
}

#[cfg(test)]
mod tests {
    use mazeproof_problem::{Format, Input};

    use super::*;

    #[test]
    fn silence_and_an_infinity_out_of_nowhere_are_no_answers() {
        let keys = "version = 2\nname = 'a'\ninput = 'side k / grid'\nframing = 'end-of-file'\nask = 'reference'
            cells = { floor = '0' }\nlimits = { side = [1, 9], k = [0, 1000000000] }";
        let format = Format::from_description(keys).unwrap();
        for (input, output, is_lacking) in [
            ("1 5\n0\n", "\n", true),
            ("1 5\n0\n", "-1\n", false),
            ("1 5\n0\n", "INF\n", false),
            ("1 5\n0\n", "Case 1: 2147483647\n", true),
            ("1 5\n0\n", "-2147483648\n", true),
            ("1 5\n0\n", "1000000000.0\n", true),
            ("1 5\n0\n", "1061109568\n", true),
            ("1 5\n0\n", "1000000006\n", false),
            ("1 5\n0\n", "0 1 2\n1 2 3\n2 3 2147483647\n", false),
            ("1 1000000000\n0\n", "1000000000\n", false),
            ("1 5\n0\n1 6\n0\n", "3 4\n", false),
            ("1 5\n0\n1 6\n0\n", "3\n", true),
            ("1 5\n0\n1 1000000000\n0\n", "3\n1000000000\n", false),
            ("1 5\n0\n1 1000000000\n0\n", "1000000000\n3\n", true),
        ] {
            let input = Input::new(input.into(), Some(&format)).unwrap();
            let file = Vec::from_iter(input.problems().map(Result::unwrap));
            let lacks = |credit| lacks_an_answer(output, &file, credit);
            assert_eq!(lacks(Credit::Least), is_lacking, "{output:?}");
            assert_eq!(
                lacks(Credit::RoundNumbers),
                is_lacking && !output.starts_with("1000000000")
            );
            assert!(!lacks(Credit::Full));
        }
    }
}
