//! The time and the memory of a user's program, for every command that runs one.

use std::path::Path;
use std::time::Duration;

use mazeproof_hard_cases::SLOWDOWN_OF_AN_INTERPRETER;
use mazeproof_judge::{Language, ProgramLimits, SANITIZER_COST, Toolchain};
use mazeproof_problem::{Format, Runtime};

/// How much garbage Node keeps depends on its version and on the machine's memory, so a program that
/// fits on its judge may need more here.
const SPARE_MEGABYTES_FOR_NODE: u32 = 128;

/// How many times as long a plain search takes as in compiled code.
const SLOWDOWN_OF_A_JIT: u32 = 5;

/// How the user names a program.
#[derive(Clone, Copy)]
pub(crate) enum ProgramSource<'a> {
    File(&'a Path),
    Command(&'a str),
}

/// What holds for all programs of one command.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    pub(crate) format: &'a Format,
    /// The format's or a suite's, to which the judge's allowance is applied.
    pub(crate) stated_time: Duration,
    /// For every language, with no allowance.
    pub(crate) time: Option<Duration>,
    pub(crate) megabytes: Option<u32>,
    pub(crate) sanitize: bool,
    /// Whether the limits hold on large cases too, though the judge sets none.
    pub(crate) must_finish: bool,
}

impl<'a> Limits<'a> {
    pub(crate) fn of(format: &'a Format) -> Self {
        let stated_time = format.time_limit();
        Self {
            format,
            stated_time,
            time: None,
            megabytes: None,
            sanitize: false,
            must_finish: false,
        }
    }

    pub(super) fn for_program(
        self,
        source: ProgramSource<'_>,
        toolchain: &Toolchain,
    ) -> ProgramLimits {
        let runtime = runtime(source, toolchain);
        let allowance = self.format.allowance(runtime);
        let stretch = if self.sanitize { SANITIZER_COST } else { 1 };
        let spare = if runtime == Runtime::JavaScript { SPARE_MEGABYTES_FOR_NODE } else { 0 };
        let megabytes = allowance.megabytes(self.format.megabytes()) + spare;
        let is_interpreted = matches!(runtime, Runtime::Python | Runtime::Command);
        let has_a_jit = matches!(runtime, Runtime::Java | Runtime::JavaScript | Runtime::PyPy);
        ProgramLimits {
            time: self.time.unwrap_or(allowance.time(self.stated_time) * stretch),
            is_time_guessed: self.time.is_none() && is_interpreted,
            is_untimed: self.time.is_none() && !self.must_finish && self.format.is_untimed(),
            slowdown: match (is_interpreted, has_a_jit) {
                (true, _) => SLOWDOWN_OF_AN_INTERPRETER,
                (_, true) => SLOWDOWN_OF_A_JIT,
                _ => 1,
            },
            megabytes: self.megabytes.unwrap_or(megabytes),
            sanitize: self.sanitize,
            checks_bounds: self.format.has_sanitizers(),
        }
    }
}

fn runtime(source: ProgramSource<'_>, toolchain: &Toolchain) -> Runtime {
    let ProgramSource::File(path) = source else { return Runtime::Command };
    let interpreter = toolchain.compiler.as_ref().and_then(|path| path.file_name()?.to_str());
    match Language::of(path) {
        Some(Language::C) => Runtime::C,
        Some(Language::Cpp) => Runtime::Cpp,
        Some(Language::Rust) => Runtime::Rust,
        Some(Language::Pascal) => Runtime::Pascal,
        Some(Language::Go) => Runtime::Go,
        Some(Language::Java) => Runtime::Java,
        Some(Language::Python) if interpreter.is_some_and(|it| it.starts_with("pypy")) => {
            Runtime::PyPy
        }
        Some(Language::Python) => Runtime::Python,
        Some(Language::JavaScript) => Runtime::JavaScript,
        None if std::fs::read(path).is_ok_and(|bytes| bytes.starts_with(b"#!")) => Runtime::Command,
        None => Runtime::Cpp,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_and_megabytes(limits: Limits<'_>, file: &str, compiler: Option<&str>) -> (f64, u32) {
        let toolchain = Toolchain { compiler: compiler.map(Into::into), ..Toolchain::default() };
        let limits = limits.for_program(ProgramSource::File(file.as_ref()), &toolchain);
        (limits.time.as_secs_f64(), limits.megabytes)
    }

    #[test]
    fn a_program_gets_what_its_judge_gives_its_language() {
        for (problem, file, compiler, expected) in [
            ("boj-2206", "a.cpp", None, (2.0, 192)),
            ("boj-2206", "a.java", None, (5.0, 400)),
            ("boj-2206", "a.js", None, (8.0, 384 + 128)),
            ("boj-2206", "a.py", None, (8.0, 416)),
            ("boj-2206", "a.py", Some("bin/pypy3"), (8.0, 512)),
            ("boj-1261", "a.py", None, (1.0, 288)),
            ("bone", "a.java", None, (2.0, 64)),
            ("hdu-2102", "a.java", None, (3.0, 32)),
            ("luogu-p1605", "a.py", None, (1.0, 125)),
            // HDU has no Node, whose start-up alone would not fit in 32 MB.
            ("bone", "a.js", None, (5.0, 320 + 128)),
            ("poj-1915", "a.cpp", None, (1.0, 30)),
            ("boj-7562", "a.cpp", None, (1.0, 256)),
            ("boj-7562", "a.js", None, (5.0, 512 + 128)),
        ] {
            let limits = Limits::of(Format::named(problem).unwrap());
            assert_eq!(seconds_and_megabytes(limits, file, compiler), expected, "{problem} {file}");
        }
    }

    #[test]
    fn a_flag_is_exact_and_a_suites_time_gets_the_allowance() {
        let (stated, time) =
            (Limits::of(Format::named("boj-2206").unwrap()), Duration::from_secs(3));
        let flags = Limits { time: Some(time), megabytes: Some(50), ..stated };
        assert_eq!(seconds_and_megabytes(flags, "a.py", None), (3.0, 50));
        let suite = Limits { stated_time: time, ..stated };
        assert_eq!(seconds_and_megabytes(suite, "a.py", None), (11.0, 416));
    }
}
