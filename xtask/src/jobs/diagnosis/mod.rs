//! From a failure to the lines that cause it, and to a fix.

use std::path::Path;

use anyhow::Result;

use super::judging::Judge;
use super::stress::{HuntResult, Settings};
use super::suspect_line::SuspectLine;

/// What is known of the cause of a failure.
#[derive(Default)]
pub(crate) struct Diagnosis {
    /// Best first.
    pub(crate) lines: Vec<SuspectLine>,
    /// A unified diff.
    pub(crate) patch: Option<String>,
}

impl Diagnosis {
    /// Only what the hunt itself found.
    pub(crate) fn of_the_hunt(outcome: &HuntResult) -> Self {
        Self { lines: outcome.lines.clone(), patch: None }
    }
}

/// `path` is the source file, as the user named it.
pub(crate) fn diagnose(
    _judge: Judge<'_>,
    _path: &Path,
    outcome: &HuntResult,
    _settings: Settings,
) -> Result<Diagnosis> {
    Ok(Diagnosis::of_the_hunt(outcome))
}
