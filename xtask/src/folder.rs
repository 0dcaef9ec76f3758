//! Output folders. One is filled under a temporary name and then renamed, and it replaces an
//! existing folder only if that folder's manifest accounts for every file in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::store;

pub(crate) const MANIFEST: &str = "manifest.json";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    #[serde(rename = "mazeproof-proofs")]
    Proofs,
    #[serde(rename = "mazeproof-suite")]
    Suite,
}

/// A folder's manifest: what every kind has, and the `details` of its own.
#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest<T> {
    version: u32,
    pub(crate) kind: Kind,
    #[serde(flatten)]
    pub(crate) details: T,
    /// Of every other file in the folder, by its path with `/` between the parts.
    pub(crate) sha256: BTreeMap<String, String>,
}

pub(crate) const VERSION: u32 = 1;

/// A folder that is being written. Dropped unfinished, it leaves nothing behind.
pub(crate) struct NewFolder {
    kind: Kind,
    target: PathBuf,
    workshop: TempDir,
    sha256: BTreeMap<String, String>,
}

impl NewFolder {
    pub(crate) fn begin(target: &Path, kind: Kind) -> Result<Self> {
        ensure_replaceable(target, kind)?;
        let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
        let parent = store::folder_of(&target);
        let workshop =
            fs::create_dir_all(parent).and_then(|()| store::temporary(0o777).tempdir_in(parent));
        let workshop = workshop.with_context(|| format!("cannot write in {}", parent.display()))?;
        Ok(Self { kind, target, workshop, sha256: BTreeMap::new() })
    }

    pub(crate) fn add(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.sha256.insert(name.to_owned(), store::digest(&bytes));
        let path = self.workshop.path().join("new").join(name);
        let written =
            fs::create_dir_all(store::folder_of(&path)).and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", self.target.join(name).display()))
    }

    pub(crate) fn holds(&self, name: &str) -> bool {
        self.sha256.contains_key(name)
    }

    pub(crate) fn finish(mut self, details: impl Serialize) -> Result<()> {
        let manifest =
            Manifest { version: VERSION, kind: self.kind, details, sha256: self.sha256.clone() };
        self.add(MANIFEST, store::to_json(&manifest)?)?;
        ensure_replaceable(&self.target, self.kind)?;
        let [old, new] = ["old", "new"].map(|name| self.workshop.path().join(name));
        let failed = || format!("cannot write {}", self.target.display());
        if self.target.exists() {
            fs::rename(&self.target, &old).with_context(failed)?;
        }
        fs::rename(&new, &self.target)
            .inspect_err(|_| drop(fs::rename(&old, &self.target)))
            .with_context(failed)
    }
}

fn ensure_replaceable(target: &Path, kind: Kind) -> Result<()> {
    #[derive(Deserialize)]
    struct AnyDetails {}
    if fs::symlink_metadata(target).is_err() {
        return Ok(());
    }
    let refusal = |reason: &str| {
        format!("{} was left as it is: {reason}; choose another --out", target.display())
    };
    ensure!(target.is_dir(), refusal("it is not a folder"));
    ensure!(
        target.canonicalize().ok() != Path::new(".").canonicalize().ok(),
        refusal("it is the current folder")
    );
    let names = files_under(target)?;
    if names.is_empty() {
        return Ok(());
    }
    let manifest =
        store::read_json::<Manifest<AnyDetails>>(&target.join(MANIFEST), "manifest", VERSION);
    let Some(manifest) = manifest.ok().filter(|manifest| manifest.kind == kind) else {
        bail!(refusal("it is not empty, and this command did not write it"));
    };
    for name in names.iter().filter(|&name| name != MANIFEST) {
        let digest = manifest
            .sha256
            .get(name)
            .with_context(|| refusal(&format!("mazeproof did not write {name}")))?;
        // Setters edit a suite's statement and solutions; nobody's work is lost with a proof.
        let edited =
            kind == Kind::Suite && *digest != store::digest(store::read(&target.join(name))?);
        ensure!(!edited, refusal(&format!("{name} has been edited")));
    }
    Ok(())
}

/// Everything but folders under `root`, sorted, with `/` between the parts. Links are not followed.
pub(crate) fn files_under(root: &Path) -> Result<Vec<String>> {
    let (mut names, mut waiting) = (Vec::new(), vec![String::new()]);
    while let Some(prefix) = waiting.pop() {
        let folder = root.join(&prefix);
        for entry in fs::read_dir(&folder)
            .with_context(|| format!("cannot read the folder {}", folder.display()))?
        {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.file_type()?.is_dir() { waiting.push(name + "/") } else { names.push(name) }
        }
    }
    names.sort();
    Ok(names)
}
