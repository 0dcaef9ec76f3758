//! How each language is built and started. File names go to tools as arguments, never to a shell.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::java;
use super::limits::Workplace;
use super::process::{self, Allowance, Ending};

const FOR_A_COMPILER: Allowance =
    Allowance { cpu: Duration::from_secs(60), memory: 4 << 30, stack: 64 << 20, output: 1 << 20 };

/// Checks the syntax, then names the real interpreter: a version manager's wrapper would add its
/// own start-up time to every run.
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
print(sys.executable)";

/// The language of a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }
}

/// What a step of a build gives, or the compiler's message.
type Compiled<T> = Result<Result<T, String>>;

/// One build: a source file, and a folder for what is made of it.
pub(super) struct Workshop<'a> {
    /// Absolute, so that no tool takes it for a flag.
    pub(super) source: &'a Path,
    pub(super) bytes: &'a [u8],
    /// Where the user's own headers are. A copy lies elsewhere.
    pub(super) headers: &'a Path,
    pub(super) place: Workplace<'a>,
    pub(super) sanitize: bool,
    pub(super) megabytes: u32,
}

impl Workshop<'_> {
    /// The words that start the program.
    pub(super) fn build(&self, language: Language) -> Compiled<Vec<OsString>> {
        let c_flags = |language| {
            let mut flags = vec!["-O2", "-DONLINE_JUDGE", "-pthread", "-x", language];
            if self.sanitize {
                flags.extend(["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]);
            }
            flags
        };
        match language {
            Language::C => self.native(&["gcc", "cc", "clang"], &c_flags("c"), &["-lm"]),
            Language::Cpp => self.native(&["g++", "c++", "clang++"], &c_flags("c++"), &[]),
            Language::Rust => {
                let flags = ["-O", "--edition=2021", "--crate-name=program", "-Awarnings"];
                self.native(&["rustc"], &flags, &[])
            }
            Language::Java => self.java(),
            Language::Python => self.python(),
        }
    }

    fn native(
        &self,
        tools: &[&str],
        flags: &[&str],
        libraries: &[&str],
    ) -> Compiled<Vec<OsString>> {
        let binary = self.place.folder.join("program");
        let mut compiler = Command::new(find(tools)?);
        if tools != ["rustc"] {
            compiler.arg("-iquote").arg(self.headers);
        }
        compiler.args(flags).arg(self.source).arg("-o").arg(&binary).args(libraries);
        Ok(self.compile(compiler)?.map(|_| vec![binary.into()]))
    }

    fn python(&self) -> Compiled<Vec<OsString>> {
        let python = find(&["python3", "python"])?;
        let mut check = Command::new(&python);
        check.args(["-c", PYTHON_CHECK]).arg(self.source);
        Ok(self.compile(check)?.map(|printed| {
            let real = Some(PathBuf::from(printed.trim_end())).filter(|path| path.is_file());
            vec![real.unwrap_or(python).into(), self.source.into()]
        }))
    }

    fn java(&self) -> Compiled<Vec<OsString>> {
        let (mut compiler, runtime) = (Command::new(find(&["javac"])?), find(&["java"])?);
        let bytes = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.bytes);
        // Comments in a legacy encoding are common, and every byte is valid in Latin-1.
        let encoding = if str::from_utf8(bytes).is_ok() { "UTF-8" } else { "ISO-8859-1" };
        let name = java::public_class(&String::from_utf8_lossy(bytes)).unwrap_or("Main".into());
        let (file, classes) = (format!("{name}.java"), self.place.folder.join("classes"));
        std::fs::write(self.place.folder.join(&file), bytes)
            .context("cannot copy the source file")?;
        std::fs::create_dir(&classes).context("cannot make a folder for the classes")?;
        // Without UsePerfData a JVM that is killed leaves no file behind.
        compiler.args(["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-nowarn"]);
        compiler.args(["-encoding", encoding, "-d", "classes", &file]);
        let megabytes = self.megabytes;
        Ok(self.compile(compiler)?.and_then(|_| {
            let main = java::main_class(&classes, &name).ok_or("no class has a main method")?;
            let (heap, stack) = (megabytes.max(8), (megabytes / 2).clamp(1, 1024));
            let mut words = vec![runtime.into(), "-cp".into(), classes.into()];
            words.extend(["-XX:-UsePerfData", "-XX:+UseSerialGC"].map(OsString::from));
            words.push("-DONLINE_JUDGE=true".into());
            words.extend([format!("-Xmx{heap}m"), format!("-Xss{stack}m"), main].map(Into::into));
            Ok(words)
        }))
    }

    /// What the tool printed.
    fn compile(&self, tool: Command) -> Compiled<String> {
        let name = tool.get_program().to_owned();
        let run = process::run(tool, self.place, &[], FOR_A_COMPILER)?;
        let printed = String::from_utf8_lossy(&run.stdout).into_owned();
        // A wrapper's way of saying that the real tool is missing.
        ensure!(run.ending != Ending::Exited(127), "cannot run {}: {}", name.display(), run.stderr);
        Ok(match run.ending {
            Ending::Exited(0) => Ok(printed),
            Ending::Exited(_) => Err(run.stderr + &printed),
            _ => Err(run.stderr + "the compiler crashed, or took too much time or memory"),
        })
    }
}

/// The first of `tools` that is installed.
fn find(tools: &[&str]) -> Result<PathBuf> {
    let found = tools.iter().find_map(|tool| which::which(tool).ok());
    let missing = || {
        format!("`{}` is not on the PATH: install it, or build the program and use --cmd", tools[0])
    };
    Ok(std::path::absolute(found.with_context(missing)?)?)
}
