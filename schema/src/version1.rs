//! The keys of version 1, as they stand in the file.

use serde::Deserialize;
use toml::Spanned;

use crate::version2::FramingName;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    #[serde(rename = "version")]
    _version: i64,
    pub name: Spanned<String>,
    pub question: Question,
    pub header: Spanned<Vec<Field>>,
    pub framing: Spanned<FramingName>,
    pub terminator: Option<Spanned<String>>,
    pub symbols: SymbolTable,
    pub verdicts: VerdictTable,
    pub limits: Spanned<LimitTable>,
}

impl Description {
    pub fn parse(text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str(text)
    }

    pub fn has_steps(&self) -> bool {
        self.question != Question::AtAll
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Exactly,
    Within,
    AtAll,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    Rows,
    Cols,
    Steps,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SymbolTable {
    pub start: Spanned<String>,
    pub door: Spanned<String>,
    pub wall: Spanned<String>,
    pub floor: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VerdictTable {
    pub yes: Spanned<String>,
    pub no: Spanned<String>,
    #[serde(default)]
    pub ignore_case: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitTable {
    pub rows: Spanned<Vec<usize>>,
    pub cols: Spanned<Vec<usize>>,
    pub steps: Option<Spanned<Vec<usize>>>,
    pub cases: Option<Spanned<usize>>,
}
