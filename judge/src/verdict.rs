//! From how a run ended to a judge's verdict.

use serde::{Deserialize, Serialize};

use super::process::{Ending, Run};

/// What runtimes print when an allocation fails.
const ALLOCATION_FAILURES: [&str; 4] =
    ["std::bad_alloc", "OutOfMemoryError", "MemoryError", "memory allocation of"];

/// A program that times out after this many surplus lines was flooding, only slowly.
const LINES_OF_A_FLOOD: usize = 10_000;

/// What a judge says of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum JudgeVerdict {
    /// Accepted.
    Ac,
    /// Wrong answer.
    Wa,
    /// Time limit exceeded.
    Tle,
    /// Memory limit exceeded.
    Mle,
    /// Output limit exceeded.
    Ole,
    /// Runtime error.
    Re,
    /// Compile error.
    Ce,
}

impl JudgeVerdict {
    /// The usual cause of [`Self::Tle`], in words that follow "the program".
    pub const OUT_OF_TIME: &str = "exceeded the limit on CPU time";

    /// Whether the run was stopped for its time or its memory.
    pub fn is_an_overrun(self) -> bool {
        matches!(self, Self::Tle | Self::Mle)
    }
}

impl std::fmt::Display for JudgeVerdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&format!("{self:?}").to_uppercase())
    }
}

impl Run {
    /// Whether the program itself ended the run with `status`.
    pub fn has_exited_with(&self, status: i32) -> bool {
        self.ending == Ending::Exited(status)
    }

    /// The verdict on a run that did not end well, and what happened in words that follow "the
    /// program". Nothing if the verdict depends only on what was printed.
    pub fn mishap(&self, surplus_lines: usize) -> Option<(JudgeVerdict, String)> {
        use JudgeVerdict::{Mle, Ole, Re, Tle};
        let allocation_failed = ALLOCATION_FAILURES.iter().any(|words| self.stderr.contains(words));
        let (verdict, cause) = match &self.ending {
            Ending::Exited(0) => return None,
            Ending::TooMuchOutput => (Ole, "wrote too much"),
            Ending::OutOfTime if surplus_lines > LINES_OF_A_FLOOD => (Ole, "wrote too much"),
            Ending::OutOfTime => (Tle, JudgeVerdict::OUT_OF_TIME),
            Ending::Idle => (Tle, "slept or waited past the time limit"),
            Ending::OutOfMemory => (Mle, "exceeded the memory limit"),
            _ if allocation_failed => (Mle, "asked for more memory than it could have"),
            Ending::Exited(status) => return Some((Re, format!("exited with status {status}"))),
            Ending::Killed(signal) => return Some((Re, format!("was killed by {signal}"))),
        };
        Some((verdict, cause.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_answers_do_not_excuse_a_bad_ending() {
        let verdict = |ending, surplus_lines| {
            let (was_seen_reading, is_warm, cpu, idle, stdout, stderr) = Default::default();
            Run { ending, was_seen_reading, is_warm, cpu, idle, stdout, stderr }
                .mishap(surplus_lines)
                .map(|(verdict, _)| verdict)
        };
        assert_eq!(verdict(Ending::Exited(0), 0), None);
        assert_eq!(verdict(Ending::Exited(1), 0), Some(JudgeVerdict::Re));
        assert_eq!(verdict(Ending::Idle, 0), Some(JudgeVerdict::Tle));
        assert_eq!(verdict(Ending::OutOfTime, 19_998), Some(JudgeVerdict::Ole));
    }
}
