//! Reads two pipes without ever blocking on one.

use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, poll};

/// Each until it is closed.
pub(crate) struct Pipes([Option<PipeReader>; 2]);

impl Pipes {
    /// What a process that has ended wrote is in the pipes already.
    pub(crate) const MILLISECONDS_TO_ARRIVE: u16 = 0;

    pub(crate) fn new(pipes: [PipeReader; 2]) -> io::Result<Self> {
        Ok(Self(pipes.map(Some)))
    }

    pub(crate) fn are_closed(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Waits up to `milliseconds` for output, takes some, and says whether anything happened.
    pub(crate) fn read(&mut self, milliseconds: u16, into: [&mut Vec<u8>; 2]) -> io::Result<bool> {
        let open = self.0.iter().flatten();
        let mut polled: Vec<_> =
            open.map(|pipe| PollFd::new(pipe.as_fd(), PollFlags::POLLIN)).collect();
        match poll(&mut polled, milliseconds) {
            Err(Errno::EINTR) => return Ok(true),
            result => result?,
        };
        let ready: Vec<bool> = polled.iter().map(|pipe| pipe.any().unwrap_or(true)).collect();
        let open = self.0.iter_mut().zip(into).filter(|(slot, _)| slot.is_some());
        let mut buffer = [0; 1 << 16];
        for ((slot, taken), &ready) in open.zip(&ready) {
            match slot.as_mut().filter(|_| ready).map(|pipe| pipe.read(&mut buffer)).transpose()? {
                Some(0) => *slot = None,
                Some(length) => taken.extend_from_slice(&buffer[..length]),
                None => {}
            }
        }
        Ok(ready.contains(&true))
    }
}
