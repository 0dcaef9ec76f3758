//! The command line. Each command turns its flags into settings, runs a job and prints a report.

mod audit;
mod encode;
mod faults;
mod flags;
mod generate;
mod input;
mod merge;
mod proof;
mod solve;
mod stress;
mod suite;
mod validate;
mod verify;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::console;
use crate::status::Status;

const AFTER_HELP: &str = "\
Example:
  mazeproof verify

Exit status: 0 nothing found, 1 a finding, 2 bad usage or input, 3 something stayed undecided.";

/// Makes maze search trustworthy
#[derive(Parser)]
#[command(name = "mazeproof", bin_name = "mazeproof", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Verify(verify::Args),
    Merge(merge::Args),
    Solve(solve::Args),
    Gen(generate::Args),
    Faults(faults::Args),
    Audit(audit::Args),
    Stress(stress::Args),
    Suite(suite::Args),
    Validate(validate::Args),
    Encode(encode::Args),
    Prove(proof::ProveArgs),
    Check(proof::CheckArgs),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  mazeproof completions bash > ~/.local/share/bash-completion/completions/mazeproof"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// The whole of the `mazeproof` binary.
pub fn run_command_line() -> ExitCode {
    let status = run(Cli::parse().command).unwrap_or_else(|error| {
        console::error(&format!("{error:#}"));
        Status::BadUsage
    });
    status.into()
}

fn run(command: Command) -> Result<Status> {
    match command {
        Command::Verify(args) => verify::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Faults(args) => faults::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Suite(args) => suite::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Encode(args) => encode::run(args),
        Command::Prove(args) => proof::prove(args),
        Command::Check(args) => proof::check(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazeproof", &mut script);
            console::print_data(&String::from_utf8_lossy(&script)).map(|()| Status::Clean)
        }
    }
}
