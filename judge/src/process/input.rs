//! Gives a child its input, and notices whether it takes any.

use std::io::{Read, Seek, Write};
use std::process::Command;

use anyhow::{Context, Result};

use super::run::{Allowance, Run};
use super::watch::watch;
use crate::limits::Workplace;

/// Every system's pipe holds this much while nobody reads it.
const ROOM_IN_A_PIPE: usize = 2048;

/// Runs `command` with `input` in a file, as on a judge: nobody waits for a program that does not
/// read it.
pub(crate) fn run(
    mut command: Command,
    place: Workplace<'_>,
    input: &[u8],
    allowance: Allowance,
) -> Result<Run> {
    let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
    file.write_all(input).and_then(|()| file.rewind()).context("cannot write an input file")?;
    // Both handles share one position.
    command.stdin(file.try_clone()?);
    let run = watch(command, place, allowance)?;
    Ok(Run { was_seen_reading: file.stream_position()? > 0, ..run })
}

/// Runs `command` with the beginning of `input` in a pipe. A file can be read without a trace, by
/// opening `/dev/stdin` anew or by seeking back, and a pipe cannot.
pub(crate) fn run_on_a_pipe(
    mut command: Command,
    place: Workplace<'_>,
    input: &[u8],
    allowance: Allowance,
) -> Result<Run> {
    let offered = &input[..input.len().min(ROOM_IN_A_PIPE)];
    let (mut reader, mut writer) = std::io::pipe()?;
    writer.write_all(offered)?;
    drop(writer);
    command.stdin(reader.try_clone()?);
    let (run, mut left) = (watch(command, place, allowance)?, Vec::new());
    reader.read_to_end(&mut left)?;
    Ok(Run { was_seen_reading: left.len() < offered.len(), ..run })
}
