//! Builds a user's program as its problem wants it: to be called, or to read standard input or a file.

use anyhow::Result;
use mazeproof_frontend::files::Scratch;
use mazeproof_judge::{Build, Interface, Parameter, Program, Signature, Toolchain, Workplace};
use mazeproof_problem::{Format, Line, Notation, interrupt};

use super::conventions::with_its_conventions;
use super::limits::{Limits, ProgramSource};

/// The program can be run for as long as the folder is kept.
pub(crate) fn build(
    source: ProgramSource<'_>,
    toolchain: &Toolchain,
    limits: Limits<'_>,
) -> Result<(Build, Scratch)> {
    let scratch = Scratch::new()?;
    let (format, interface) = (limits.format, interface(limits.format));
    let (limits, place) = (limits.for_program(source, toolchain), workplace(&scratch));
    let build = match source {
        ProgramSource::File(path) => Program::build(path, toolchain, limits, &interface, place)?,
        ProgramSource::Command(line) => {
            Build::Ready(Program::from_command(line, &toolchain.access, limits, &interface, place)?)
        }
    };
    match build {
        Build::Ready(program) if format.layout().may_be_a_file => {
            Ok((Build::Ready(with_its_conventions(program, format)?), scratch))
        }
        other => Ok((other, scratch)),
    }
}

fn interface(format: &Format) -> Interface {
    let layout = format.layout();
    let parameter = |line: &Line| match line {
        Line::Grid(Notation::Integers) => Parameter::IntMatrix,
        Line::Grid(Notation::Characters) => Parameter::CharMatrix,
        Line::Grid(_) => Parameter::Strings,
        _ => Parameter::Int,
    };
    match layout.method.clone() {
        Some(method) => Interface::Function(Signature {
            method,
            parameters: layout.lines.iter().map(parameter).collect(),
        }),
        None if layout.may_be_a_file => Interface::StdinOrFile {
            symbols: format.rules().tiles.iter().map(|tile| tile.symbol).collect(),
        },
        None => Interface::Stdin,
    }
}

pub(crate) fn workplace(scratch: &Scratch) -> Workplace<'_> {
    Workplace { folder: scratch.path(), stop: &interrupt::STOP }
}
