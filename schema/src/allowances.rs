//! What judges allow each language beyond a problem's own time and memory.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use serde::Deserialize;

/// What a program runs on, as far as judges tell the difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    C,
    Cpp,
    Rust,
    Pascal,
    Go,
    Java,
    Python,
    PyPy,
    JavaScript,
    /// A command or a script, which may be in any language.
    Command,
}

/// How a judge derives one language's limits from the problem's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    time: Option<Scale>,
    memory: Option<Scale>,
}

/// `times` a limit, `plus` seconds or megabytes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "ScaleKeys")]
struct Scale {
    times: f64,
    plus: f64,
}

// Its numbers are never NaN.
impl Eq for Scale {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScaleKeys {
    times: Option<f64>,
    plus: Option<f64>,
}

/// Allowances by language, or for `all` languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Allowances(BTreeMap<Languages, Allowance>);

/// The name of a runtime, or `all`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct Languages(String);

const ALL: &str = "all";

/// An online judge.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judge {
    /// Where its allowances come from.
    pub source: String,
    /// Whether it sets no limits, so that a slow program is as right as a quick one.
    #[serde(default)]
    pub is_untimed: bool,
    /// Whether it ends a C or C++ program that indexes out of bounds, or overflows a signed number.
    #[serde(default)]
    pub has_sanitizers: bool,
    #[serde(default)]
    allowances: Allowances,
}

#[derive(Deserialize)]
struct Judges {
    default: Allowances,
    judges: BTreeMap<String, Judge>,
}

const TABLE: &str = include_str!("../judges.toml");

static JUDGES: LazyLock<Judges> =
    LazyLock::new(|| toml::from_str(TABLE).expect("a test loads the judges"));

impl Runtime {
    /// Every one of them.
    pub const ALL: [Self; 10] = {
        use Runtime::*;
        [C, Cpp, Rust, Pascal, Go, Java, Python, PyPy, JavaScript, Command]
    };

    /// Its key under `allowances`.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Rust => "rust",
            Self::Pascal => "pascal",
            Self::Go => "go",
            Self::Java => "java",
            Self::Python => "python",
            Self::PyPy => "pypy",
            Self::JavaScript => "javascript",
            Self::Command => "command",
        }
    }
}

impl Judge {
    /// Their names, without parsing the table, which would be a sixth of the work on a small file.
    pub fn names() -> impl Iterator<Item = &'static str> {
        TABLE.lines().filter_map(|line| line.strip_prefix("[judges.")?.strip_suffix(']'))
    }

    /// By the names that descriptions give them.
    pub fn all() -> &'static BTreeMap<String, Self> {
        &JUDGES.judges
    }
}

impl Allowance {
    /// The CPU time, on a problem that states `time`.
    pub fn time(self, time: Duration) -> Duration {
        self.time.map_or(time, |it| time.mul_f64(it.times) + Duration::from_secs_f64(it.plus))
    }

    /// The memory, on a problem that states `megabytes`.
    pub fn megabytes(self, megabytes: u32) -> u32 {
        let scaled = |it: Scale| (f64::from(megabytes) * it.times + it.plus).ceil() as u32;
        self.memory.map_or(megabytes, scaled)
    }
}

impl Allowances {
    /// The time and the memory each come from the first to give them: these, the judge's, the default.
    pub fn resolve(&self, judge: Option<&Judge>, runtime: Runtime) -> Allowance {
        let tables = [Some(self), judge.map(|judge| &judge.allowances), Some(&JUDGES.default)];
        let entries = tables.into_iter().flatten().flat_map(|Self(table)| {
            [runtime.name(), ALL].into_iter().filter_map(|key| table.get(&Languages(key.into())))
        });
        entries.fold(Allowance::default(), |first, next| Allowance {
            time: first.time.or(next.time),
            memory: first.memory.or(next.memory),
        })
    }
}

impl TryFrom<ScaleKeys> for Scale {
    type Error = &'static str;

    fn try_from(keys: ScaleKeys) -> Result<Self, Self::Error> {
        let (times, plus) = (keys.times.unwrap_or(1.0), keys.plus.unwrap_or(0.0));
        let is_valid = (1.0..=100.0).contains(&times) && (0.0..=65_536.0).contains(&plus);
        is_valid.then_some(Self { times, plus }).ok_or("`times` is 1 to 100, and `plus` 0 to 65536")
    }
}

impl TryFrom<String> for Languages {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let known: Vec<_> = Runtime::ALL.map(Runtime::name).into_iter().chain([ALL]).collect();
        if !known.contains(&name.as_str()) {
            return Err(format!("`{name}` is no language; expected one of {}", known.join(", ")));
        }
        Ok(Self(name))
    }
}

#[cfg(test)]
mod tests {
    use super::Judge;

    #[test]
    fn the_names_are_those_of_the_table() {
        assert!(Judge::names().eq(Judge::all().keys()));
    }
}
