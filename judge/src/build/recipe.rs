//! All that decides how a source file is built.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::dialects::{self, Dialect};
use super::stand_ins::StandIn;
use super::toolchain::Toolchain;
use crate::access::{self, Access, Installation, OwnFiles};
use crate::interface::Signature;
use crate::language::Language;
use crate::limits::Workplace;
use crate::process::Policy;

/// Flags that a path may follow with nothing between.
const BEFORE_A_PATH: [&str; 10] =
    ["-I", "-L", "-B", "-Fu", "-Fi", "-Fl", "-isystem", "-iquote", "-idirafter", "-include"];

#[derive(Clone)]
pub(crate) struct Recipe {
    pub(crate) language: Language,
    /// As the user knows it.
    pub(super) tool: PathBuf,
    pub(crate) installation: Installation,
    /// Words that come straight after the tool.
    pub(super) tool_words: Vec<String>,
    pub(super) user_flags: Vec<String>,
    /// Nothing for the tool's own default.
    pub(super) dialect: Option<&'static Dialect>,
    pub(super) stand_ins: Vec<&'static StandIn>,
    /// Whether other sources are compiled beside the main one.
    pub(super) has_companions: bool,
    /// Whether C and C++ stop at a bad index or an overflow.
    pub(crate) checks_bounds: bool,
    /// Whether the program gets its input as a file too.
    pub(crate) has_input_files: bool,
    /// What a driver calls, if the source is not a whole program.
    pub(crate) function: Option<Signature>,
}

impl Recipe {
    /// As a judge would build, with nothing added.
    pub(crate) fn plain(
        language: Language,
        toolchain: &Toolchain,
        place: Workplace<'_>,
    ) -> Result<Self> {
        let ((tool, tool_words), user_flags) =
            (toolchain.tool(language)?, toolchain.user_flags(language)?);
        let mut installation = Installation::of(&tool, language, place)?;
        let helpers = if language == Language::Java { "java" } else { &tool_words.join(" ") };
        installation.add_those_named(helpers, &Access::default(), place)?;
        let (dialect, stand_ins, has_companions) = (None, Vec::new(), false);
        Ok(Self {
            language,
            tool,
            installation,
            tool_words,
            user_flags,
            dialect,
            stand_ins,
            has_companions,
            checks_bounds: false,
            has_input_files: false,
            function: None,
        })
    }

    /// For the compiler, which may read `own_files` where the user's flags lead it to them.
    pub(crate) fn policy_of_a_build(&self, access: &Access, own_files: &OwnFiles) -> Policy {
        let flags = self.tool_words.iter().chain(&self.user_flags);
        let named: Vec<_> = flags.flat_map(|it| paths_in(it)).chain(own_files.others()).collect();
        let mut policy = access::policy(access, &self.installation, &named);
        policy.writes.extend(self.installation.cache.clone());
        policy
    }

    /// For the program, which may have been linked with shared libraries of the user's.
    pub(crate) fn policy_of_a_run(&self, access: &Access) -> Policy {
        let flags = self.user_flags.iter().filter(|it| it.contains("rpath") || it.ends_with(".so"));
        let named: Vec<_> = flags.flat_map(|flag| paths_in(flag)).collect();
        access::policy(access, &self.installation, &named)
    }

    pub(crate) fn tool(&self) -> Command {
        let mut command = Command::new(&self.installation.executable);
        command.args(&self.tool_words);
        command
    }

    /// Ours, which come before the user's.
    pub(super) fn flags(&self) -> Vec<&'static str> {
        let has_a_version =
            self.dialect.is_some() || dialects::is_chosen_in(&self.user_flags, self.language);
        let usual: &[&str] = match self.language {
            Language::Cpp if self.function.is_some() && !has_a_version => {
                &["-O2", "-DONLINE_JUDGE", "-std=gnu++20"]
            }
            Language::C | Language::Cpp => &["-O2", "-DONLINE_JUDGE"],
            Language::Rust if has_a_version => &["-O"],
            Language::Rust => &["-O", "--edition=2021"],
            Language::Pascal => &["-O2", "-dONLINE_JUDGE"],
            Language::Go => &["build"],
            Language::Java | Language::Python | Language::JavaScript => &[],
        };
        [usual, self.dialect.map_or(&[], |dialect| dialect.flags)].concat()
    }

    pub(super) fn uses(&self, stand_in: &StandIn) -> bool {
        self.stand_ins.iter().any(|used| used.name == stand_in.name)
    }

    /// The tool with its flags, and the stand-ins.
    pub(crate) fn description(&self) -> String {
        let name = self.tool.file_name().unwrap_or_default().to_string_lossy();
        let words = [&*name].into_iter().chain(self.tool_words.iter().map(String::as_str));
        let words = words.chain(self.flags()).chain(self.user_flags.iter().map(String::as_str));
        let checks = if self.checks_bounds { " and checks of indexes and overflow" } else { "" };
        let command = words.collect::<Vec<_>>().join(" ") + checks;
        self.stand_ins_in_words().map_or(command.clone(), |ours| format!("{command}, and {ours}"))
    }

    /// What a judge must offer, if that is more than the tool does by itself.
    pub(crate) fn caveat(&self) -> Option<String> {
        let dialect = self.dialect.map(|dialect| format!("as {}", dialect.name));
        let ours = self.stand_ins_in_words().map(|ours| format!("with {ours}"));
        let needs =
            dialect.into_iter().chain(ours).reduce(|one, other| format!("{one}, {other}"))?;
        Some(format!("the program had to be built {needs}; the judge must offer the same"))
    }

    fn stand_ins_in_words(&self) -> Option<String> {
        let names: Vec<&str> = self.stand_ins.iter().map(|stand_in| stand_in.name).collect();
        Some(match names.split_last()? {
            (only, []) => format!("a stand-in for {only}"),
            (last, others) => format!("stand-ins for {} and {last}", others.join(", ")),
        })
    }
}

/// What may be paths in a flag such as `-Iinclude`, `--extern=a=liba.rlib` or `-Wl,-rpath,lib`.
fn paths_in(flag: &str) -> Vec<PathBuf> {
    let rest = BEFORE_A_PATH.iter().find_map(|start| flag.strip_prefix(start)).unwrap_or(flag);
    let parts = rest.split(['=', ',', ':', '@']).filter(|_| !flag.starts_with("-D"));
    parts.chain([rest]).map(PathBuf::from).collect()
}
