//! Puts the case under each name that a program may open. Nothing is made outside the folders that
//! are lent to us, or through a link to one of the user's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use anyhow::{Context, Result};

use super::examples;
use super::names::{self, USUAL_NAME};
use crate::access::{Access, PrivateCopy, tidied};
use crate::process::platform::conventions;
use crate::process::{STDIN, is_a_link_to_stdin};

const MAX_NAMES: usize = 64;
const MAX_LEVELS_UP: usize = 6;

/// Empty for a program that is given only standard input.
#[derive(Default)]
pub(crate) struct InputFiles {
    /// Relative. A file in a folder comes before a file with that folder's name.
    names: Vec<PathBuf>,
    /// Those of the names that hold the user's example, and not the case.
    examples: BTreeMap<PathBuf, Vec<u8>>,
    /// Whether the program's own text names a file.
    pub(crate) are_named: bool,
    /// Runs share the copies beside the source, and so must take turns.
    turn: Mutex<()>,
}

impl InputFiles {
    /// Only on Linux does each opening of `/dev/stdin` start from the beginning. Elsewhere the files
    /// are copies, which are written for each run.
    pub(crate) const ARE_LINKS: bool = cfg!(target_os = "linux");

    /// For a program with this text, if it has a source.
    pub(crate) fn of_a_source(text: &str, path: &Path, symbols: &[u8], access: &Access) -> Self {
        let (named, others) = names::examples_and_others(text, path);
        let mut found = names::in_source(text, path);
        let mut examples = BTreeMap::new();
        // An example may be the only input. That shows only where reading leaves a trace.
        for name in
            named.into_iter().take(MAX_NAMES).filter(|_| Self::ARE_LINKS || !others.is_empty())
        {
            if let Some(bytes) = examples::read(&name, path, symbols, access) {
                examples.insert(plain(name.clone().into()), bytes);
                found.insert(name);
            }
        }
        Self { examples, ..Self::named(found) }
    }

    /// The same files, but all with the case. Nothing if they are so already.
    pub(crate) fn without_the_examples(&self) -> Option<Self> {
        (!self.examples.is_empty()).then(|| Self::of_paths(self.names.iter().cloned(), true))
    }

    /// For the files that a command names, and those that its scripts do.
    pub(crate) fn of_a_command<'a>(words: impl Iterator<Item = &'a Path>) -> Self {
        let mut found = BTreeSet::new();
        for word in words {
            let name = word.to_string_lossy();
            if names::has_a_data_extension(&name) {
                found.insert(name.into_owned());
            } else if crate::Language::of(word).is_some() && word.is_file() {
                let text = fs::read(word).unwrap_or_default();
                let own = names::in_source(&String::from_utf8_lossy(&text), word);
                for name in own.into_iter().chain([USUAL_NAME.to_owned()]) {
                    found.extend([word.with_file_name(&name).to_string_lossy().into_owned(), name]);
                }
            }
        }
        Self::named(found)
    }

    fn named(found: BTreeSet<String>) -> Self {
        let are_named = !found.is_empty();
        let all = found.iter().map(String::as_str).take(MAX_NAMES).chain([USUAL_NAME, "input"]);
        Self::of_paths(all.map(PathBuf::from), are_named)
    }

    fn of_paths(paths: impl Iterator<Item = PathBuf>, are_named: bool) -> Self {
        let is_usable = |it: &PathBuf| !it.has_root() && levels_up(it) <= MAX_LEVELS_UP;
        let names: BTreeSet<PathBuf> = paths.filter(is_usable).map(plain).collect();
        Self { names: names.into_iter().rev().collect(), are_named, ..Self::default() }
    }

    /// These files, and those that a run in `folder` has `opened` in vain. Nothing if none may be its input.
    pub(crate) fn with_the_missing(
        &self,
        opened: impl Iterator<Item = PathBuf>,
        source: &str,
        folder: &Path,
        copy: Option<&PrivateCopy>,
    ) -> Option<Self> {
        let starts: Vec<&Path> =
            [folder].into_iter().chain(copy.into_iter().flat_map(folders_of)).collect();
        let name = |path: PathBuf| {
            let name = starts.iter().find_map(|start| path.strip_prefix(start).ok())?;
            (!path.exists() && names::may_be_the_input(name, source)).then(|| name.to_owned())
        };
        let mut missing = opened.filter_map(name).take(MAX_NAMES).peekable();
        missing.peek()?;
        let all = Self::of_paths(missing.chain(self.names.iter().cloned()), true);
        Some(Self { examples: self.examples.clone(), ..all })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// A folder for the runs, so deep in `top` that no `..` of a name leads out.
    pub(crate) fn home_in(&self, top: &Path) -> Result<PathBuf> {
        let home = (0..self.levels_up()).fold(top.to_owned(), |path, _| path.join("runs"));
        fs::create_dir_all(&home).with_context(|| format!("cannot make {}", home.display()))?;
        Ok(home)
    }

    /// For paths that start from the source, as with `__file__`. A compiler finds them empty.
    pub(crate) fn put_beside(&self, copy: &PrivateCopy, input: &[u8]) {
        for folder in folders_of(copy) {
            self.put_in(folder, &copy.root, input);
        }
    }

    /// For one run in `folder`, which lies in a [home](Self::home_in). The result is held until
    /// the run has ended.
    pub(crate) fn supply(
        &self,
        folder: &Path,
        copy: Option<&PrivateCopy>,
        input: &[u8],
    ) -> Option<MutexGuard<'_, ()>> {
        let turn = (!Self::ARE_LINKS && !self.is_empty())
            .then(|| self.turn.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(copy) = copy.filter(|_| turn.is_some()) {
            self.put_beside(copy, input);
        }
        self.put_in(folder, folder.ancestors().nth(self.levels_up()).unwrap_or(folder), input);
        turn
    }

    fn levels_up(&self) -> usize {
        self.names.iter().map(|name| levels_up(name)).max().unwrap_or(0)
    }

    fn put_in(&self, folder: &Path, top: &Path, input: &[u8]) {
        for name in &self.names {
            if let Ok(rest) = tidied(&folder.join(name)).strip_prefix(top) {
                // The names are guesses. If a needed one fails, the program is seen to read nothing.
                let example = self.examples.get(name).map(Vec::as_slice);
                let _ = put(top, rest, example.or((!Self::ARE_LINKS).then_some(input)));
            }
        }
    }
}

/// A path may start from the source's folder, or from one of the two above it.
fn folders_of(copy: &PrivateCopy) -> impl Iterator<Item = &Path> {
    copy.main.ancestors().skip(1).take(3)
}

fn plain(name: PathBuf) -> PathBuf {
    name.components().filter(|&it| it != Component::CurDir).collect()
}

fn levels_up(name: &Path) -> usize {
    name.components().filter(|&part| part == Component::ParentDir).count()
}

/// Without `bytes` it is a link to standard input.
fn put(top: &Path, rest: &Path, bytes: Option<&[u8]>) -> io::Result<()> {
    let mut path = top.to_owned();
    for part in rest {
        make_our_own(&path)?;
        path.push(part);
    }
    match path.symlink_metadata() {
        // It would hide the module from `require("./input")`.
        _ if path.extension().is_none() && path.with_extension("js").exists() => return Ok(()),
        Ok(_) if (bytes.is_none() && is_a_link_to_stdin(&path)) || path.is_dir() => return Ok(()),
        // It is a copy of the user's own input, or a link to it.
        Ok(_) => fs::remove_file(&path)?,
        Err(_) => {}
    }
    match bytes {
        None => conventions::link(Path::new(STDIN), &path),
        Some(bytes) => fs::write(&path, bytes),
    }
}

/// Makes `folder`. A link to a folder of the user's gives way to a folder of links to its entries.
fn make_our_own(folder: &Path) -> io::Result<()> {
    // We took this name for a file's.
    if is_a_link_to_stdin(folder) {
        fs::remove_file(folder)?;
    }
    if !folder.is_symlink() {
        return fs::create_dir_all(folder);
    }
    let original = dunce::canonicalize(folder)?;
    let entries = fs::read_dir(&original)?;
    fs::remove_file(folder).or_else(|_| fs::remove_dir(folder))?;
    fs::create_dir(folder)?;
    entries.flatten().try_for_each(|it| conventions::link(&it.path(), &folder.join(it.file_name())))
}
