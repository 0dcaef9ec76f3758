//! Collects a child's output.

use std::io;
use std::process::Command;

use super::platform::Pipes;

/// More than a pipe holds, in reads. It ends the wait for a writer that could not be killed.
const MOST_READS_AFTER_THE_END: usize = 64;

pub(super) struct Streams {
    pipes: Pipes,
    kept_errors: usize,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
}

impl Streams {
    /// `kept_errors` bytes are kept from each end of standard error.
    pub(super) fn attach(command: &mut Command, kept_errors: usize) -> io::Result<Self> {
        let ((stdout, into_stdout), (stderr, into_stderr)) = (io::pipe()?, io::pipe()?);
        command.stdout(into_stdout).stderr(into_stderr);
        let pipes = Pipes::new([stdout, stderr])?;
        Ok(Self { pipes, kept_errors, stdout: Vec::new(), stderr: Vec::new() })
    }

    pub(super) fn are_closed(&self) -> bool {
        self.pipes.are_closed()
    }

    /// Waits up to `milliseconds` for output, takes some, and says whether anything happened.
    pub(super) fn pump(&mut self, milliseconds: u16) -> io::Result<bool> {
        let happened = self.pipes.read(milliseconds, [&mut self.stdout, &mut self.stderr])?;
        if self.stderr.len() > 2 * self.kept_errors {
            self.stderr.drain(self.kept_errors..self.stderr.len() - self.kept_errors);
        }
        Ok(happened)
    }

    /// Takes what is left once the child is gone.
    pub(super) fn drain(&mut self) -> io::Result<()> {
        for _ in 0..MOST_READS_AFTER_THE_END {
            if !self.pump(Pipes::MILLISECONDS_TO_ARRIVE)? {
                break;
            }
        }
        Ok(())
    }
}
