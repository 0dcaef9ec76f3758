//! What the user adds to every program's rights, and whom a program must be kept from.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::process::{Gap, gaps};

/// One value of `--allow`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grant {
    /// `PATH`: a file, or a folder with all that it holds.
    Read(PathBuf),
    /// `write:PATH`.
    Write(PathBuf),
    /// `env:NAME`: one of the user's variables.
    Variable(String),
    /// `network`, with local sockets.
    Network,
    /// `all`: no confinement. The private copy and the clean environment remain.
    All,
}

impl FromStr for Grant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let existing = |path: &str| {
            dunce::canonicalize(path).map_err(|error| format!("cannot find {path}: {error}"))
        };
        match (text, text.split_once(':')) {
            ("network", _) => Ok(Self::Network),
            ("all", _) => Ok(Self::All),
            (_, Some(("env", name))) => Ok(Self::Variable(name.to_owned())),
            (_, Some(("write", path))) => existing(path).map(Self::Write),
            _ => existing(text).map(Self::Read),
        }
    }
}

/// The rights of the programs of one command.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub(super) grants: Vec<Grant>,
    /// Programs that must be kept from each other, sorted. Empty unless they are a class's.
    pub(crate) class: Vec<PathBuf>,
    /// What stays unreadable even inside a toolchain's folder.
    pub(super) hidden: Vec<PathBuf>,
}

impl Access {
    /// For programs that are the user's own.
    pub fn new(grants: Vec<Grant>) -> Self {
        Self { grants, ..Self::default() }
    }

    /// For a class, whose `programs` may read neither each other nor the `private` paths.
    pub fn for_a_class(grants: Vec<Grant>, programs: &[PathBuf], private: &[&Path]) -> Self {
        let mut class: Vec<PathBuf> = programs.iter().flat_map(dunce::canonicalize).collect();
        class.sort();
        let mut hidden: Vec<PathBuf> = private.iter().flat_map(dunce::canonicalize).collect();
        hidden.extend(class.iter().filter_map(|program| program.parent().map(Path::to_owned)));
        hidden.sort();
        hidden.dedup_by(|inner, outer| inner.starts_with(outer));
        Self { grants, class, hidden }
    }

    /// Whether the user has granted what `path` leads to.
    pub fn is_granted(&self, path: &Path) -> bool {
        dunce::canonicalize(path).is_ok_and(|real| self.paths().any(|root| real.starts_with(root)))
    }

    /// A warning, unless programs are wholly confined.
    pub fn what_is_missing(&self) -> Option<String> {
        let abilities = self.gaps().into_iter().map(|gap| match gap {
            Gap::Files => "read and write your files",
            Gap::Metadata => "change their modes and times",
            Gap::Network => "use the network",
            Gap::Signals => "signal your processes",
        });
        let abilities =
            abilities.map(str::to_owned).reduce(|all, next| format!("{all}, {next}"))?;
        let cause = match self.grants.contains(&Grant::All) {
            true => "`--allow all` is given",
            false => "that needs Linux 5.13 or later, with Landlock and seccomp",
        };
        Some(format!(
            "programs are not confined ({cause}). Each runs from a private copy with a clean \
             environment, but can still {abilities}"
        ))
    }

    fn gaps(&self) -> Vec<Gap> {
        if self.grants.contains(&Grant::All) { Gap::ALL.to_vec() } else { gaps() }
    }

    pub(crate) fn confines_files(&self) -> bool {
        !self.gaps().contains(&Gap::Files)
    }

    pub(crate) fn may_change_some_of(&self, path: &Path) -> bool {
        let overlaps = |root: &Path| path.starts_with(root) || root.starts_with(path);
        self.grants.iter().any(|grant| matches!(grant, Grant::Write(root) if overlaps(root)))
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.grants.iter().filter_map(|grant| match grant {
            Grant::Read(path) | Grant::Write(path) => Some(&**path),
            _ => None,
        })
    }
}
