//! Failures on disk: the input itself and not just its seed, so that any version can replay it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mazeproof_fuzz_gen::GENERATOR_VERSION;
use mazeproof_solver::Case;
use mazeproof_solver::format::{Document, Format};
use serde::{Deserialize, Serialize};

use super::Failure;
use crate::judge::Verdict;
use crate::store;

const VERSION: u32 = 1;
const PREFIX: &str = "stress-";

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    seed: u64,
    generator_version: u32,
    format: String,
    verdict: Verdict,
    input: String,
    expected: String,
}

/// Writes the input, the expected output and the record, and says where the input is. The record
/// comes last: it marks the rest as whole.
pub(crate) fn save(failure: &Failure, format: &Format, seed: u64, out: &Path) -> Result<PathBuf> {
    let saved = Saved {
        version: VERSION,
        seed,
        generator_version: GENERATOR_VERSION,
        format: format.name().to_owned(),
        verdict: failure.judgement.verdict,
        input: format.write(&failure.cases),
        expected: format.write_verdicts(failure.expected.iter().copied()),
    };
    let stem = out.join(format!("{PREFIX}{}-{}", saved.format, &store::digest(&saved.input)[..12]));
    store::write(&stem.with_extension("in"), &saved.input)?;
    store::write(&stem.with_extension("ans"), &saved.expected)?;
    store::write(&stem.with_extension("json"), store::to_json(&saved)?)?;
    Ok(stem.with_extension("in"))
}

/// The saved inputs of `format`, smallest first, and a warning for each record that is of no use.
/// Their answers are worked out afresh, so an edited record cannot blame a right program.
pub(super) fn load(out: &Path, format: &Format) -> Result<(Vec<Vec<Case>>, Vec<String>)> {
    let (mut files, mut warnings) = (Vec::new(), Vec::new());
    for path in store::json_files(out, PREFIX)? {
        match read(&path, format) {
            Ok(cases) => files.extend(cases),
            Err(error) => warnings.push(format!("{} was not replayed: {error:#}", path.display())),
        }
    }
    files.sort_by_key(|cases| cases.iter().map(|case| case.maze.cell_count()).sum::<usize>());
    Ok((files, warnings))
}

/// Nothing if the record is of another format.
fn read(path: &Path, format: &Format) -> Result<Option<Vec<Case>>> {
    let saved: Saved = store::read_json(path, "saved failure", VERSION)?;
    if saved.format != format.name() {
        return Ok(None);
    }
    let document = Document::new(saved.input.into_bytes(), Some(format))?;
    let cases: Vec<Case> = document.cases().collect::<Result<_, _>>()?;
    let limits = format.limits();
    ensure!(
        (1..=limits.cases).contains(&cases.len()) && cases.iter().all(|case| limits.admit(case)),
        "its input is outside the statement"
    );
    Ok(Some(cases))
}
