//! Every engine against the SAT oracle: generate, answer, compare, shrink, save.

mod compare;
mod finding;
mod merge;
mod source;
mod subject;
mod summary;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::console::Progress;
use crate::{interrupt, parallel};
use compare::Checked;
pub(crate) use finding::Finding;
pub(crate) use merge::merge;
use source::Batch;
pub(crate) use source::{Shard, Source};
pub(crate) use subject::{Panel, Subject};
pub(crate) use summary::{Counts, Settings, Summary};

/// An engine that is wrong this often needs fixing more than it needs further examples.
const MOST_FINDINGS: usize = 10;

pub(crate) struct Run {
    pub(crate) source: Source,
    pub(crate) panel: Panel,
    pub(crate) shard: Shard,
    pub(crate) duration: Option<Duration>,
    pub(crate) out: PathBuf,
    pub(crate) jobs: usize,
}

impl Run {
    /// Fills `summary`, and shows `announce` each finding once it is saved. After an error the
    /// summary still holds all that was found.
    pub(crate) fn execute(
        &self,
        summary: &mut Summary,
        progress: &Progress,
        mut announce: impl FnMut(&Finding) -> Result<()>,
    ) -> Result<()> {
        let deadline = self.duration.and_then(|duration| Instant::now().checked_add(duration));
        let in_time = |_: &Batch| deadline.is_none_or(|deadline| Instant::now() < deadline);
        let saved = finding::load(&self.out, &self.source.formats())?;
        let replays = saved.iter().map(|(format, cases)| Batch::replay(format, cases.clone()));
        let fresh = self.source.batches(self.shard, self.panel.carries_state()).take_while(in_time);
        let most_findings = if self.panel.injected().is_some() { 1 } else { MOST_FINDINGS };
        let take = |checked: Option<Checked<'_>>| {
            let Some(checked) = checked else { return ControlFlow::Break(Ok(())) };
            progress.advance(summary.count(&checked));
            for mut finding in checked.findings {
                if summary.findings.len() < most_findings && !summary.has(&finding) {
                    let saved = finding.save(&self.out, checked.batch.format, summary.seed);
                    let announced = announce(&finding);
                    summary.findings.push(finding);
                    if let Err(error) = saved.and(announced) {
                        return ControlFlow::Break(Err(error));
                    }
                }
            }
            if summary.findings.len() >= most_findings {
                ControlFlow::Break(Ok(()))
            } else {
                ControlFlow::Continue(())
            }
        };
        let check =
            |batch| Some(compare::check(batch, &self.panel)).filter(|_| !interrupt::requested());
        let ended = parallel::in_order(replays.chain(fresh), self.jobs, check, take);
        summary.complete = ended.is_continue();
        ended.break_value().unwrap_or(Ok(()))
    }
}
