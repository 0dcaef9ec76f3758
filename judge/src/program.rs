//! A program that is ready to run, with its limits.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::access::{self, Access, Installation, OwnFiles, PrivateCopy};
use super::build::{self, Recipe, Shape, Toolchain, Variant, Workshop};
use super::command::CommandLine;
use super::inputs::{InputFiles, away_from_home};
use super::interface::{Interface, LineEnds};
use super::language::Language;
use super::limits::{ProgramLimits, Workplace};
use super::process::{Policy, Sandbox, Tracing};
use super::scratch::Neighbour;
use super::warm::pool::Hosts;
use super::{JudgeVerdict, traps};

/// Sanitizers slow a program down and pad its memory, which should not count against it.
pub const SANITIZER_COST: u32 = 5;

/// Every thread reserves as much as the main stack may have.
const LARGEST_STACK: u64 = 1 << 30;

/// What became of a source file.
pub enum Build {
    /// It can be run.
    Ready(Program),
    /// It cannot.
    Failed(NotBuilt),
}

/// Why there is nothing to run.
#[derive(Default)]
pub struct NotBuilt {
    /// The compiler's first error.
    pub message: String,
    /// The usual traps that the message shows.
    pub hints: Vec<String>,
    /// What the compiler was denied, each with the flag that grants it.
    pub denials: Vec<String>,
    /// Why the program is not to blame. Without this, the verdict is CE.
    pub lack: Option<String>,
}

impl Build {
    /// For a program that has to build. The error calls it `name`.
    pub fn or_error(self, name: impl Display) -> Result<Program> {
        match self {
            Self::Ready(program) => Ok(program),
            Self::Failed(NotBuilt { lack: Some(lack), denials, .. }) => {
                bail!([vec![format!("{name}: {lack}")], denials].concat().join("\n"))
            }
            Self::Failed(NotBuilt { message, denials, .. }) => {
                bail!("{name} does not compile:\n{message}{}", denials.join("\n"))
            }
        }
    }
}

/// A program that can be run any number of times, from any thread.
#[derive(Clone)]
pub struct Program {
    pub(crate) words: Vec<OsString>,
    /// The user's file, also in a copy. Nothing for an executable or a command.
    pub(crate) source: Option<Arc<Source>>,
    pub(crate) limits: ProgramLimits,
    pub(crate) variant: Variant,
    pub(crate) line_ends: LineEnds,
    /// Whether standard error counts as output.
    pub(crate) answers_on_standard_error: bool,
    /// The labels under which it prints a puzzle's answer.
    pub answer_labels: Vec<String>,
    /// Whether it has been seen to run on past its limits after it had printed a puzzle's answer.
    pub runs_on: Arc<AtomicBool>,
    /// Added to the environment of each run.
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) access: Arc<Access>,
    /// For each run. No two programs share one.
    pub(crate) policy: Arc<Policy>,
    /// Nothing for a command.
    pub(crate) copy: Option<Arc<PrivateCopy>>,
    /// Put into each scratch folder, so that a command's relative paths work.
    pub(crate) neighbours: Arc<[Neighbour]>,
    /// The files that hold the case too.
    pub(crate) inputs: Arc<InputFiles>,
    /// The name of one of them, if the program reads nothing without it.
    pub(crate) argument: Option<&'static str>,
    pub(crate) first_input: Arc<OnceLock<Vec<u8>>>,
    /// Whether some run has been seen to take some of its input.
    pub(crate) has_read: Arc<AtomicBool>,
    /// Shared with the clones that differ only in their variables.
    pub(crate) hosts: Arc<Hosts>,
    /// Holds each run's scratch folder.
    pub(crate) home: PathBuf,
    pub(crate) stop: &'static AtomicBool,
}

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) bytes: Vec<u8>,
    pub(crate) text: String,
    pub(crate) files: Arc<OwnFiles>,
    pub(crate) recipe: Recipe,
}

impl Program {
    /// Builds the source file at `path`. An executable file of no known language is run as it is.
    pub fn build(
        path: &Path,
        toolchain: &Toolchain,
        limits: ProgramLimits,
        interface: &Interface,
        place: Workplace<'_>,
    ) -> Result<Build> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let (path, access) = (std::path::absolute(path)?, &toolchain.access);
        let inputs = |text: &str| match interface {
            Interface::StdinOrFile { symbols } => {
                InputFiles::of_a_source(text, &path, symbols, access)
            }
            _ => InputFiles::default(),
        };
        let Some(language) = Language::of(&path) else {
            ensure!(
                which::which(&path).is_ok(),
                "cannot tell the language of {}: name it {}, or use --cmd",
                path.display(),
                Language::EXTENSIONS
            );
            ensure!(toolchain.is_default(), "--compiler and --flags need a source file");
            let script = str::from_utf8(&bytes).unwrap_or_default();
            let program = Self::new(None, inputs(script), access, limits, place)?;
            return Ok(Build::Ready(program.of_an_executable(&path, &bytes, place)?));
        };
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let mut recipe = Recipe::plain(language, toolchain, place)?;
        recipe.checks_bounds = limits.checks_bounds && language.is_c_or_cpp();
        if let Interface::Function(signature) = interface {
            match build::shape(&text, language, signature) {
                Shape::Function => recipe.function = Some(signature.clone()),
                Shape::Program => {}
                Shape::Neither(message) => {
                    return Ok(Build::Failed(NotBuilt { message, ..NotBuilt::default() }));
                }
                Shape::Uncallable => {
                    let lack = Some(traps::UNCALLABLE.to_owned());
                    return Ok(Build::Failed(NotBuilt { lack, ..NotBuilt::default() }));
                }
            }
        }
        let inputs = inputs(&text);
        recipe.has_input_files = !inputs.is_empty();

        let files = Arc::new(OwnFiles::of(&path, &text, language, &recipe.installation, access)?);
        let source = Source { path, bytes, text, files, recipe };
        let program = Self::new(Some(source.clone()), inputs, access, limits, place)?;
        let workshop = program.workshop(&source, &source.bytes, place, Tracing::Off)?;
        let failure = match build::find_a_recipe(&workshop, &source.recipe) {
            Ok(Ok((recipe, words))) => {
                let program = program.built(words, &workshop, &recipe);
                let source = Some(Arc::new(Source { recipe, ..source }));
                return Ok(Build::Ready(
                    Self { source, ..program }.with_its_way_of_reading(place)?,
                ));
            }
            Ok(Err(message)) => Ok(message),
            Err(error) => Err(format!("{error:#}")),
        };
        let traced = program.workshop(&source, &source.bytes, place, Tracing::On)?;
        // Only what it tries matters now.
        let _ = build::follow(&traced, &source.recipe);
        let (Ok(message) | Err(message)) = &failure;
        let denials =
            access::denials(&traced.sandbox, Some(&traced.copy), &source.files.refused, message);
        match failure {
            Ok(message) => {
                if let lack @ Some(_) = program.lack_behind(JudgeVerdict::Ce, &message) {
                    return Ok(Build::Failed(NotBuilt {
                        hints: Vec::new(),
                        lack,
                        message,
                        denials,
                    }));
                }
                let mut hints = traps::in_build(&message);
                if matches!(interface, Interface::Function(_)) && source.recipe.function.is_none() {
                    hints.push(traps::NOT_CALLED.to_owned());
                }
                Ok(Build::Failed(NotBuilt { hints, lack: None, message, denials }))
            }
            Err(error) => bail!([vec![error], denials].concat().join("\n")),
        }
    }

    /// A command line, split into words as a shell would. No shell runs it.
    pub fn from_command(
        line: &str,
        access: &Arc<Access>,
        limits: ProgramLimits,
        interface: &Interface,
        place: Workplace<'_>,
    ) -> Result<Self> {
        let CommandLine { words, neighbours, policy } = CommandLine::parse(line, access, place)?;
        let inputs = match interface {
            Interface::StdinOrFile { .. } => InputFiles::of_a_command(words.iter().map(Path::new)),
            _ => InputFiles::default(),
        };
        let program = Self::new(None, inputs, access, limits, place)?;
        Self { words, neighbours: neighbours.into(), policy: Arc::new(policy), ..program }
            .with_its_way_of_reading(place)
    }

    fn of_an_executable(self, path: &Path, bytes: &[u8], place: Workplace<'_>) -> Result<Self> {
        let mut tools = Installation::default();
        tools.add_those_of_a_script(path, &self.access, self.home())?;
        let folder = build_folder(place)?;
        let copy = PrivateCopy::new(&OwnFiles::alone(path)?, bytes, &self.access, &folder)?;
        std::fs::set_permissions(&copy.main, path.metadata()?.permissions())?;
        self.inputs.put_beside(&copy, &[]);
        let mut policy = access::policy(&self.access, &tools, &[]);
        policy.reads.push(folder);
        let words = vec![copy.main.clone().into()];
        Self { words, policy: Arc::new(policy), copy: Some(Arc::new(copy)), ..self }
            .with_its_way_of_reading(place)
    }

    /// The same program, but started by `words`, from what was made in `workshop`.
    pub(crate) fn built(
        self,
        words: Vec<OsString>,
        workshop: &Workshop<'_>,
        recipe: &Recipe,
    ) -> Self {
        let mut policy = recipe.policy_of_a_run(&self.access);
        policy.reads.push(workshop.folder().to_owned());
        let (policy, copy) = (Arc::new(policy), Some(Arc::new(workshop.copy.clone())));
        Self { words, policy, copy, hosts: Arc::default(), ..self }
    }

    fn new(
        source: Option<Source>,
        inputs: InputFiles,
        access: &Arc<Access>,
        limits: ProgramLimits,
        place: Workplace<'_>,
    ) -> Result<Self> {
        let language = source.as_ref().map(|source| source.recipe.language);
        ensure!(
            !limits.sanitize || language.is_some_and(Language::is_c_or_cpp),
            "--sanitize needs a C or C++ source file"
        );
        Ok(Self {
            words: Vec::new(),
            source: source.map(Arc::new),
            limits,
            variant: if limits.sanitize { Variant::Sanitized } else { Variant::AsOnAJudge },
            variables: Vec::new(),
            access: Arc::clone(access),
            policy: Arc::default(),
            copy: None,
            neighbours: Arc::default(),
            first_input: Arc::default(),
            has_read: Arc::default(),
            line_ends: LineEnds::default(),
            answers_on_standard_error: false,
            answer_labels: Vec::new(),
            runs_on: Arc::default(),
            hosts: Arc::default(),
            home: inputs.home_in(place.folder)?,
            inputs: Arc::new(inputs),
            argument: None,
            stop: place.stop,
        })
    }

    /// For `bytes` in the place of `source`, beside its other files.
    pub(crate) fn workshop<'a>(
        &self,
        source: &Source,
        bytes: &'a [u8],
        place: Workplace<'_>,
        tracing: Tracing,
    ) -> Result<Workshop<'a>> {
        let folder = &build_folder(place)?;
        let moved = str::from_utf8(bytes).ok().map(|text| self.as_copied(text));
        let own = moved.as_ref().map_or(bytes, String::as_bytes);
        let copy = PrivateCopy::new(&source.files, own, &self.access, folder)?;
        self.inputs.put_beside(&copy, &[]);
        let policy = Arc::new(source.recipe.policy_of_a_build(&self.access, &source.files));
        Ok(Workshop {
            source: copy.main.clone(),
            bytes,
            copy,
            sandbox: Rc::new(Sandbox::new(policy, Workplace { folder, ..place }, tracing)?),
            variant: self.variant,
            megabytes: self.megabytes(),
            stack: self.stack(),
        })
    }

    /// `text` as our copy of the source has it. Each byte keeps its place, but for those of a path.
    pub fn as_copied(&self, text: &str) -> String {
        match self.source.as_ref().is_some_and(|source| source.recipe.has_input_files) {
            true => away_from_home(text, &Vec::from_iter(self.access.paths())),
            false => text.to_owned(),
        }
    }

    pub(crate) fn home(&self) -> Workplace<'_> {
        Workplace { folder: &self.home, stop: self.stop }
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.recipe.language)
    }

    /// The language and the bytes of the source file, if there is one.
    pub fn source(&self) -> Option<(Language, &[u8])> {
        self.source.as_ref().map(|source| (source.recipe.language, &source.bytes[..]))
    }

    /// The compiler, its flags and our stand-ins, if we built the program.
    pub fn built_with(&self) -> Option<String> {
        self.source.as_ref().map(|source| source.recipe.description())
    }

    /// A warning, if the build needed more than the compiler's default.
    pub fn caveat(&self) -> Option<String> {
        let of_the_build = self.source.as_ref().and_then(|source| source.recipe.caveat());
        of_the_build.into_iter().chain(self.line_ends.caveat()).reduce(|a, b| format!("{a}; {b}"))
    }

    /// CPU time for one file.
    pub fn time_limit(&self) -> Duration {
        self.limits.time
    }

    /// What it may use.
    pub fn limits(&self) -> ProgramLimits {
        self.limits
    }

    /// The same program with another memory limit. Java keeps the heap that it was built with.
    pub fn with_megabytes(&self, megabytes: u32) -> Self {
        Self { limits: ProgramLimits { megabytes, ..self.limits }, ..self.clone() }
    }

    pub(crate) fn megabytes(&self) -> u32 {
        self.limits.megabytes
    }

    /// In bytes. A little under the memory limit, so that endless recursion always gets the same
    /// verdict. A traced build has larger frames, which must not be what overflows it.
    pub(crate) fn stack(&self) -> u64 {
        let room = if self.variant == Variant::Traced { SANITIZER_COST - 1 } else { 1 };
        let asked = (u64::from(self.megabytes()) << 20) * u64::from(room);
        (asked - asked / 8).min(LARGEST_STACK)
    }

    /// The usual traps that the program has fallen into, as far as one run shows.
    pub fn hints(&self, verdict: JudgeVerdict, stdout: &str, stderr: &str) -> Vec<String> {
        // What a function prints or opens is beside the point.
        let whole = self.source.as_deref().filter(|it| it.recipe.function.is_none());
        traps::in_run(whole.map_or("", |it| &it.text), verdict, stdout, stderr)
    }
}

/// The compiler may write it and the program may read it. The runs' folders lie beside it.
fn build_folder(place: Workplace<'_>) -> Result<PathBuf> {
    let folder = dunce::canonicalize(place.folder)?.join("build");
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}
