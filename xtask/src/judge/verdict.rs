//! From how a run ended and what it printed to a judge's verdict.

use std::time::Duration;

use mazeproof_solver::format::Format;
use serde::{Deserialize, Serialize};

use super::process::{Ending, Run};

/// What runtimes print when an allocation fails.
const ALLOCATION_FAILURES: [&str; 4] =
    ["std::bad_alloc", "OutOfMemoryError", "MemoryError", "memory allocation of"];

/// A program that times out after this many surplus lines was flooding, only slowly.
const LINES_OF_A_FLOOD: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&format!("{self:?}").to_uppercase())
    }
}

/// One run of a program on one file.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    /// What happened, in words that follow "the program".
    pub(crate) cause: String,
    /// The first case, from 0, whose line is wrong or missing. Surplus lines count against the last.
    pub(crate) wrong_case: Option<usize>,
    /// What each case's line says, if it is there and is a verdict.
    pub(crate) answers: Vec<Option<bool>>,
    pub(crate) cpu: Duration,
    /// Time spent asleep.
    pub(crate) idle: Duration,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Judgement {
    pub(super) fn new(run: &Run, format: &Format, expected: &[bool]) -> Self {
        let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
        let lines: Vec<&str> = stdout.trim_end().lines().collect();
        let answers: Vec<_> =
            (0..expected.len()).map(|case| format.parse_verdict(lines.get(case)?)).collect();
        let surplus = lines.len().saturating_sub(expected.len());
        let wrong_case = (answers.iter().zip(expected))
            .position(|(&said, &yes)| said != Some(yes))
            .or((surplus > 0).then(|| expected.len().saturating_sub(1)));
        let (verdict, cause) = match (&run.ending, wrong_case) {
            (Ending::Exited(0), None) => (Verdict::Ac, "gave the right answers".to_owned()),
            (Ending::Exited(0), Some(case)) => {
                let cause = if lines.len() <= case {
                    "printed no line for this case"
                } else if answers.get(case).is_some_and(Option::is_none) {
                    "printed a line that is neither verdict"
                } else if surplus > 0 {
                    "printed more lines than there are cases"
                } else {
                    "gave the wrong answer"
                };
                (Verdict::Wa, cause.to_owned())
            }
            _ => mishap(run, surplus),
        };
        let (cpu, idle, stderr) = (run.cpu, run.idle, run.stderr.clone());
        Self { verdict, cause, wrong_case, answers, cpu, idle, stdout, stderr }
    }
}

fn mishap(run: &Run, surplus_lines: usize) -> (Verdict, String) {
    let allocation_failed = ALLOCATION_FAILURES.iter().any(|words| run.stderr.contains(words));
    let (verdict, cause) = match &run.ending {
        Ending::TooMuchOutput => (Verdict::Ole, "wrote too much"),
        Ending::OutOfTime if surplus_lines > LINES_OF_A_FLOOD => (Verdict::Ole, "wrote too much"),
        Ending::OutOfTime => (Verdict::Tle, "passed the limit on CPU time"),
        Ending::Idle => (Verdict::Tle, "slept or waited past the time limit"),
        Ending::OutOfMemory => (Verdict::Mle, "passed the memory limit"),
        _ if allocation_failed => (Verdict::Mle, "asked for more memory than it could have"),
        Ending::Exited(status) => return (Verdict::Re, format!("exited with status {status}")),
        Ending::Killed(signal) if signal == "SIGSEGV" => {
            (Verdict::Re, "was killed by SIGSEGV: a bad index or pointer, or endless recursion")
        }
        Ending::Killed(signal) => return (Verdict::Re, format!("was killed by {signal}")),
    };
    (verdict, cause.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(ending: Ending, stdout: &[u8]) -> (Verdict, Option<usize>) {
        let (cpu, idle) = Default::default();
        let run = Run { ending, cpu, idle, stdout: stdout.to_vec(), stderr: String::new() };
        let judgement = Judgement::new(&run, Format::bone(), &[true, false]);
        (judgement.verdict, judgement.wrong_case)
    }

    #[test]
    fn only_trailing_white_space_is_forgiven() {
        for (stdout, wrong_case) in [
            (&b"YES\nNO\n"[..], None),
            (b"YES \r\nNO", None),
            (b"YES\nNO\n\n \n", None),
            (b"YES\nYES\n", Some(1)),
            (b"YES\n", Some(1)),
            (b"YES\nNO\nNO\n", Some(1)),
            (b"YES\n\nNO\n", Some(1)),
            (b" YES\nNO\n", Some(0)),
            (b"yes\nno\n", Some(0)),
            (b"YES NO\n", Some(0)),
            (b"YES\nNO\xff\n", Some(1)),
            (b"", Some(0)),
        ] {
            let verdict = if wrong_case.is_some() { Verdict::Wa } else { Verdict::Ac };
            assert_eq!(judged(Ending::Exited(0), stdout), (verdict, wrong_case), "{stdout:?}");
        }
    }

    #[test]
    fn right_answers_do_not_excuse_a_bad_ending() {
        assert_eq!(judged(Ending::Exited(1), b"YES\nNO\n").0, Verdict::Re);
        assert_eq!(judged(Ending::Idle, b"YES\nNO\n").0, Verdict::Tle);
        assert_eq!(judged(Ending::OutOfTime, &b"NO\n".repeat(20_000)).0, Verdict::Ole);
    }
}
