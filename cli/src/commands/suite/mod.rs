//! Test suites: building one, and grading someone else's. Both try the same wrong programs.

mod accepted;
mod build;
mod capacity;
pub(super) mod command;
mod discover;
mod examine;
mod grade;
mod limits;
mod manifest;
mod notes_report;
mod program;
mod record;
mod report;
mod selection;
mod test;
mod trials;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use mazeproof_export::{Layout, Subtask};
use mazeproof_hard_cases::Tier;
use mazeproof_judge::Access;
use mazeproof_problem::{Format, interrupt};

use self::limits::ensure_feasible;
use self::test::Test;
use crate::program::limits::Limits;
use crate::program::reference::Reference;

pub(crate) use self::build::build;
pub(crate) use self::discover::{TestFiles, discover, test_files};
pub(crate) use self::examine::Complaint;
pub(crate) use self::grade::{Grade, grade};
pub(crate) use self::limits::resized;
pub(crate) use self::manifest::{SubtaskRecord, Suite, Terms};
pub(crate) use self::record::{Score, Survivor, TestRecord};
pub(crate) use self::trials::Rejection;

/// Each tier, with its name on the command line and in manifests.
pub(crate) const TIERS: [(&str, Tier); 3] =
    [("answers", Tier::Answers), ("judge", Tier::Judge), ("hard", Tier::Hard)];

/// The suite that is asked for.
pub(crate) struct Order {
    pub(crate) format: Format,
    pub(crate) seed: u64,
    pub(crate) layout: Layout,
    pub(crate) tier: (&'static str, Tier),
    /// It takes the place of the format's.
    pub(crate) time_limit: Duration,
    pub(crate) subtasks: Vec<Subtask>,
    pub(crate) reference: Option<Arc<Reference>>,
    pub(crate) accepted: Vec<PathBuf>,
    pub(crate) wrong: Vec<PathBuf>,
    pub(crate) access: Arc<Access>,
    /// Every file that the command reads.
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) out: PathBuf,
    pub(crate) jobs: usize,
}

impl Order {
    fn megabytes(&self) -> u32 {
        self.layout.megabytes(self.format.megabytes())
    }

    /// A problem package has the same limits for all languages.
    fn program_limits(&self) -> Limits<'_> {
        let form = self.layout.form();
        Limits {
            stated_time: self.time_limit,
            time: form.map(|_| self.time_limit),
            megabytes: form.map(|_| self.megabytes()),
            ..Limits::of(&self.format)
        }
    }
}

fn ensure_not_interrupted() -> Result<()> {
    ensure!(!interrupt::requested(), "interrupted");
    Ok(())
}
