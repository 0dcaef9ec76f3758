//! A suite that was written, as its report and its manifest describe it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use mazeproof_export::Subtask;
use mazeproof_frontend::files::folder::{MANIFEST, Manifest};
use mazeproof_frontend::status::Status;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::Format;
use serde::{Deserialize, Serialize};

use super::trials::{Rejection, Tried};
use super::{Score, Survivor, TestRecord};

#[derive(Serialize)]
pub(crate) struct Suite {
    pub(crate) seed: u64,
    pub(crate) format: String,
    /// With `--rows` and `--cols` written in.
    pub(crate) description: String,
    pub(crate) layout: String,
    pub(crate) tier: &'static str,
    /// In seconds. It takes the place of the description's.
    pub(crate) time_limit: f64,
    /// In megabytes, as the layout has it.
    pub(crate) memory_limit: u32,
    #[serde(skip)]
    pub(crate) stated_memory_limit: u32,
    /// Tests that the layout's judge has no room for.
    pub(crate) trimmed: usize,
    pub(crate) subtasks: Vec<SubtaskRecord>,
    pub(crate) cases: usize,
    pub(crate) files: Vec<TestRecord>,
    #[serde(flatten)]
    pub(crate) score: Score,
    /// `--wrong` programs that pass.
    pub(crate) survivors: Vec<Survivor>,
    /// `--accepted` programs that do not.
    pub(crate) rejections: Vec<Rejection>,
    pub(crate) submissions: Vec<Tried>,
    /// They name the setter's paths, which do not belong in a suite.
    #[serde(skip)]
    pub(crate) denials: Vec<String>,
    /// Cases that were too slow for an accepted program.
    pub(crate) replaced: usize,
    /// Lowest and highest values that no case has.
    pub(crate) missing_limits: Vec<String>,
    /// Why the largest grids are missing, if they are.
    #[serde(skip)]
    pub(crate) past_the_search: Option<String>,
    /// For an exact length, whether some file is far too slow for a DFS without the parity test.
    pub(crate) demands_parity: Option<bool>,
    /// Whether the question is one for a search that never unmarks a cell, though people backtrack.
    #[serde(skip)]
    pub(crate) invites_backtracking: bool,
    /// Planted faults for which no failing input was found within the format's limits.
    pub(crate) inapplicable_faults: Vec<String>,
    /// Cases that were left out because no evidence for their answer was found.
    pub(crate) uncertified: usize,
    /// Whether the answers are a reference program's, and so not certified.
    pub(crate) by_reference: bool,
    /// Cases whose count of paths has no evidence, but was made twice.
    pub(crate) counted_twice: usize,
    /// Cases that were past the SAT solver's limits, and have other evidence.
    pub(crate) certified_without_sat: usize,
}

#[derive(Serialize)]
pub(crate) struct SubtaskRecord {
    pub(crate) points: u32,
    /// The lowest and the highest value of each limit that it narrows.
    pub(crate) limits: BTreeMap<String, [u64; 2]>,
}

impl From<&Subtask> for SubtaskRecord {
    fn from(Subtask { points, limits }: &Subtask) -> Self {
        let limits = limits.iter().map(|(name, it)| (name.clone(), [*it.start(), *it.end()]));
        Self { points: *points, limits: limits.collect() }
    }
}

impl Suite {
    /// A time-out may be the machine's doing, so it is no finding.
    pub(crate) fn status(&self) -> Status {
        let found = self.rejections.iter().any(|it| it.verdict != JudgeVerdict::Tle);
        Status::of(found, !self.survivors.is_empty() || !self.rejections.is_empty())
    }
}

#[derive(Deserialize)]
struct Stored {
    description: String,
    /// In seconds. Some manifests lack it.
    time_limit: Option<f64>,
}

/// What a suite of ours says of the way in which its tests are to be judged.
#[derive(Default)]
pub(crate) struct Terms {
    /// Nothing if it has to be told from the tests.
    pub(crate) format: Option<Format>,
    /// It takes the place of the format's.
    pub(crate) time_limit: Option<Duration>,
    /// The files that the suite wrote, by their names under its folder.
    pub(super) own_files: Vec<String>,
}

impl Terms {
    /// Empty unless `root` holds a suite of ours.
    pub(crate) fn of(root: &Path) -> Self {
        let Ok(Manifest { details, sha256, .. }) = Manifest::<Stored>::of(root, "manifest") else {
            return Self::default();
        };
        let seconds = details.time_limit.map(|seconds| seconds.clamp(0.01, 600.0));
        Self {
            time_limit: seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()),
            format: Format::from_description(&details.description).ok(),
            own_files: sha256.into_keys().chain([MANIFEST.to_owned()]).collect(),
        }
    }
}
