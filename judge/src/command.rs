//! A user's command line. It runs in a scratch folder that holds links to the files of the caller's
//! folder: relative paths work, even inside a script, while new files land in the scratch folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::process::platform::conventions;

/// Each link is made again for each run.
const MOST_LINKS: usize = 200;

/// The words to run, and the files to link.
pub(super) fn parse(line: &str) -> Result<(Vec<OsString>, Vec<PathBuf>)> {
    let words = conventions::split_words(line).context("cannot split --cmd into words")?;
    ensure!(!words.is_empty(), "--cmd is empty");
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let anchored = |(place, word): (usize, String)| {
        if conventions::needs_an_anchor(&word, place == 0) {
            here.join(word).into()
        } else {
            OsString::from(word)
        }
    };
    let entries = std::fs::read_dir(&here).into_iter().flatten().flatten();
    let mut neighbours: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    let is_named =
        |path: &Path| path.file_stem().is_some_and(|stem| line.contains(&*stem.to_string_lossy()));
    neighbours.sort_by_cached_key(|path| (!is_named(path), path.clone()));
    neighbours.truncate(MOST_LINKS);
    Ok((words.into_iter().enumerate().map(anchored).collect(), neighbours))
}

pub(super) fn link(files: &[PathBuf], folder: &Path) -> Result<()> {
    for file in files {
        conventions::link(file, &folder.join(file.file_name().unwrap_or_default()))
            .with_context(|| format!("cannot link {} into a scratch folder", file.display()))?;
    }
    Ok(())
}
