//! A program that is ready to run, with its limits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::limits::{ProgramLimits, Workplace};
use super::process::{self, Allowance, Run};
use super::toolchain::{Language, Workshop};
use super::{JudgeVerdict, command, traps};

/// Sanitizers slow a program down and pad its memory, which should not count against it.
const SANITIZER_COST: u32 = 5;

/// Leaks are no fault on a judge, and freed memory that is held back would count as used.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16";

/// Judges that allow a compiled program 32 MB allow others more, or do not offer them.
const LEAST_MEGABYTES_FOR_A_RUNTIME: u32 = 256;

/// Every thread reserves as much as the main stack may have.
const LARGEST_STACK: u64 = 1 << 30;

/// What became of a source file.
pub enum Build {
    /// It can be run.
    Ready(Program),
    /// The verdict is CE.
    Failed {
        /// What the compiler printed.
        message: String,
        /// The usual traps that the message shows.
        hints: Vec<String>,
    },
}

/// A program that can be run any number of times, from any thread.
#[derive(Clone)]
pub struct Program {
    words: Vec<OsString>,
    language: Option<Language>,
    /// Python, a script, or a command, which may be either.
    is_interpreted: bool,
    limits: ProgramLimits,
    source: String,
    /// The user's source file, and its bytes.
    file: Option<(PathBuf, Vec<u8>)>,
    /// Added to the environment of each run.
    variables: Vec<(&'static str, OsString)>,
    /// Linked into each scratch folder, so that a command's relative paths work.
    neighbours: Vec<PathBuf>,
    /// Holds what was built, and each run's scratch folder.
    home: PathBuf,
    stop: &'static AtomicBool,
}

impl Program {
    /// Builds the source file at `path`. An executable file of no known language is run as it is.
    pub fn build(path: &Path, limits: ProgramLimits, place: Workplace<'_>) -> Result<Build> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let path = std::path::absolute(path)?;
        let Some(language) = Language::of(&path) else {
            ensure!(
                which::which(&path).is_ok(),
                "cannot tell the language of {}: name it .c, .cpp, .rs, .java or .py, or use --cmd",
                path.display()
            );
            let program = Self::new(vec![path.into()], None, limits, place)?;
            return Ok(Build::Ready(Self { is_interpreted: bytes.starts_with(b"#!"), ..program }));
        };
        let mut program = Self::new(Vec::new(), Some(language), limits, place)?;
        program.source = String::from_utf8_lossy(&bytes).into_owned();
        program.file = Some((path.clone(), bytes.clone()));
        program.built_from(&path, &bytes, place)
    }

    /// The language and the bytes of the source file, if there is one.
    pub fn source(&self) -> Option<(Language, &[u8])> {
        Some((self.language?, &self.file.as_ref()?.1))
    }

    /// Builds `bytes`, an edited copy of the source, in the way that this program was built.
    pub fn copy(&self, bytes: &[u8], place: Workplace<'_>) -> Result<Build> {
        let name = self.file.as_ref().and_then(|(path, _)| path.file_name());
        let folder = place.folder.join("copy");
        let path = folder.join(name.context("only a source file can be copied")?);
        std::fs::create_dir_all(&folder)
            .and_then(|()| std::fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
        self.built_from(&path, bytes, place)
    }

    fn built_from(&self, path: &Path, bytes: &[u8], place: Workplace<'_>) -> Result<Build> {
        let (language, (original, _)) =
            self.language.zip(self.file.as_ref()).context("there is no source file")?;
        let workshop = Workshop {
            source: path,
            bytes,
            headers: original.parent().unwrap_or(original),
            place,
            sanitize: self.limits.sanitize,
            megabytes: self.megabytes(),
        };
        Ok(match workshop.build(language)? {
            Ok(words) => {
                Build::Ready(Self { words, home: place.folder.to_owned(), ..self.clone() })
            }
            Err(message) => Build::Failed { hints: traps::in_build(&message), message },
        })
    }

    /// The same program, with one more variable in its environment.
    #[must_use]
    pub fn with_variable(&self, name: &'static str, value: impl Into<OsString>) -> Self {
        let mut program = self.clone();
        program.variables.push((name, value.into()));
        program
    }

    /// A command line, split into words as a shell would. No shell runs it.
    pub fn from_command(line: &str, limits: ProgramLimits, place: Workplace<'_>) -> Result<Self> {
        let (words, neighbours) = command::parse(line)?;
        Ok(Self { neighbours, ..Self::new(words, None, limits, place)? })
    }

    fn new(
        words: Vec<OsString>,
        language: Option<Language>,
        limits: ProgramLimits,
        place: Workplace<'_>,
    ) -> Result<Self> {
        ensure!(
            !limits.sanitize || matches!(language, Some(Language::C | Language::Cpp)),
            "--sanitize needs a C or C++ source file"
        );
        let (home, stop) = (place.folder.to_owned(), place.stop);
        Ok(Self {
            words,
            language,
            is_interpreted: matches!(language, None | Some(Language::Python)),
            limits,
            source: String::new(),
            file: None,
            variables: Vec::new(),
            neighbours: Vec::new(),
            home,
            stop,
        })
    }

    /// CPU time for one case.
    pub fn time_limit(&self) -> Duration {
        let factor = match self.language {
            Some(Language::Java) => 2,
            Some(Language::Python) => 5,
            _ if self.limits.sanitize => SANITIZER_COST,
            _ => 1,
        };
        self.limits.time.unwrap_or(self.limits.stated_time.saturating_mul(factor))
    }

    /// Whether [`Self::time_limit`] is only our guess at what a judge allows an interpreter.
    pub fn has_a_guessed_time_limit(&self) -> bool {
        self.limits.time.is_none() && self.is_interpreted
    }

    fn megabytes(&self) -> u32 {
        let has_a_runtime = self.is_interpreted || self.language == Some(Language::Java);
        let least = if has_a_runtime { LEAST_MEGABYTES_FOR_A_RUNTIME } else { 0 };
        self.limits.megabytes.unwrap_or(self.limits.stated_megabytes.max(least))
    }

    /// The usual traps that the program has fallen into, as far as one run shows.
    pub fn hints(&self, verdict: JudgeVerdict, stdout: &str, stderr: &str) -> Vec<String> {
        traps::in_run(&self.source, verdict, stdout, stderr)
    }

    /// Runs it on `input`, for at most `cpu` of time and `output` bytes of output.
    pub fn run(&self, input: &[u8], cpu: Duration, output: usize) -> Result<Run> {
        let scratch = tempfile::tempdir_in(&self.home)
            .with_context(|| format!("cannot make a folder in {}", self.home.display()))?;
        command::link(&self.neighbours, scratch.path())?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("PYTHONDONTWRITEBYTECODE", "1");
        command.envs(self.variables.iter().cloned());
        if self.limits.sanitize {
            command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        }
        let asked = u64::from(self.megabytes()) << 20;
        let memory = match self.language {
            // The JVM limits its heap and its stack itself, and needs room beside them.
            Some(Language::Java) => 3 * asked + (256 << 20),
            _ if self.limits.sanitize => u64::from(SANITIZER_COST) * asked,
            _ => asked,
        };
        // A little under the memory limit, so that endless recursion always gets the same verdict.
        let stack = (asked - asked / 8).min(LARGEST_STACK);
        let place = Workplace { folder: scratch.path(), stop: self.stop };
        process::run(command, place, input, Allowance { cpu, memory, stack, output })
    }
}
