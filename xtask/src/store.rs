//! Files that we write for users. Each appears whole or not at all, and each JSON file has a version.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Writes `bytes` beside `path` and renames them into place, making the folder if need be.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref()).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a device, a pipe or a link instead of writing to it.
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut file = temporary(0o666).tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Temporary files are private by default, but ours become the user's results.
pub(crate) fn temporary(mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder.prefix(".mazeproof-");
    builder
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

/// Reads one of our JSON files, unless its `version` is later than `newest`.
pub(crate) fn read_json<T: DeserializeOwned>(path: &Path, what: &str, newest: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let bytes = read(path)?;
    let not_ours = || format!("{} is not a {what}", path.display());
    let Versioned { version } = serde_json::from_slice(&bytes).with_context(not_ours)?;
    if !(1..=newest).contains(&version) {
        bail!(
            "{} is a {what} of version {version}, and this mazeproof reads up to version {newest}",
            path.display()
        );
    }
    serde_json::from_slice(&bytes).with_context(not_ours)
}

/// The files `PREFIX*.json` in `folder`, by name. A folder that is not there has none.
pub(crate) fn json_files(folder: &Path, prefix: &str) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => {
            entries.with_context(|| format!("cannot read the folder {}", folder.display()))?
        }
    };
    let matches = |name: &str| name.starts_with(prefix) && name.ends_with(".json");
    let mut paths: Vec<_> = entries
        .flatten()
        .filter(|entry| entry.file_name().to_str().is_some_and(matches))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    Ok(paths)
}

/// SHA-256, in hexadecimal.
pub(crate) fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
