use anyhow::{Result, bail};

use crate::status::Status;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Result<Status> {
    bail!("stress is not built yet")
}
