//! A failure as it is saved and replayed.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazeproof_frontend::files::saved::Store;
use mazeproof_judge::JudgeVerdict;
use mazeproof_problem::{Format, Input, Problem};
use mazeproof_solver::problem::Legality;
use serde::{Deserialize, Serialize};

use super::Failure;
use super::trial::cells_of;

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    verdict: JudgeVerdict,
    input: String,
    expected: String,
}

/// Saves the input and the expected output, and says where the input is.
pub(crate) fn save(
    failure: &Failure,
    format: &Format,
    seed: u64,
    store: &Store,
) -> Result<PathBuf> {
    let saved = Saved {
        format: format.name().to_owned(),
        verdict: failure.judgement.verdict,
        input: format.write(&failure.problems),
        expected: failure.expected.clone(),
    };
    store.save(format.name(), (&saved.input, &[("ans", &saved.expected)]), seed, |_| &saved)
}

/// The saved inputs of `format`, smallest first, and a warning for each record that is of no use.
/// Their answers are worked out afresh, so an edited record cannot blame a right program.
pub(super) fn load(store: &Store, format: &Format) -> Result<(Vec<Vec<Problem>>, Vec<String>)> {
    let (mut files, warnings) = store.load(|saved| problems_in(saved, format))?;
    files.sort_by_key(|cases| cells_of(cases));
    Ok((files, warnings))
}

/// Nothing if the record is of another format.
fn problems_in(saved: Saved, format: &Format) -> Result<Option<Vec<Problem>>> {
    if saved.format != format.name() {
        return Ok(None);
    }
    let input = Input::new(saved.input.into_bytes(), Some(format))?;
    let problems: Vec<Problem> = input.problems().collect::<Result<_, _>>()?;
    let is_legal = |problem| format.violation(problem).is_none();
    ensure!(
        (1..=format.bounds().cases).contains(&problems.len()) && problems.iter().all(is_legal),
        "its input is outside the statement"
    );
    Ok(Some(problems))
}
