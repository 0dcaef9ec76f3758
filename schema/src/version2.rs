//! The keys of version 2, as they stand in the file.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::allowances::Allowances;
use crate::choices::{BlankLine, Promise, Total, Visit};
use crate::shorthand::{Term, TextOr};

pub type Key<T> = Option<Spanned<T>>;

/// The value of `key`, if it is there.
pub fn given<T>(key: &Key<T>) -> Option<&T> {
    key.as_ref().map(Spanned::get_ref)
}

/// A table whose keys are the user's own.
pub type Table<T> = BTreeMap<String, Spanned<T>>;

/// A string of one-character symbols, or a list of words.
pub type SymbolSet = TextOr<Vec<String>>;

/// `[lowest, highest]`, or one value for both.
pub type Limit = TextOr<Vec<Term>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keys {
    #[serde(rename = "version")]
    _version: i64,
    pub name: Spanned<String>,
    pub title: Key<String>,
    #[serde(default)]
    pub aliases: Vec<Spanned<String>>,
    pub time_limit: Key<f64>,
    pub memory_limit: Key<u32>,
    pub judge: Key<String>,
    #[serde(default)]
    pub allowances: Allowances,
    pub source: Option<String>,

    pub input: Spanned<String>,
    pub method: Key<String>,
    #[serde(default)]
    pub input_file: bool,
    pub framing: Key<FramingName>,
    pub terminator: Key<String>,
    pub base: Key<usize>,
    pub blank_lines: Key<Vec<BlankLine>>,

    pub start: Key<String>,
    pub door: Key<String>,
    pub start_inset: Key<[u8; 2]>,
    pub door_inset: Key<[u8; 2]>,
    pub visit: Key<Visit>,
    pub start_on_wall: Key<StartOnWall>,
    pub cells: Key<CellKeys>,
    pub costs: Key<Table<Term>>,
    pub words: Key<Table<SymbolSet>>,
    pub heights: Key<Table<Term>>,
    pub count_start: Key<bool>,
    pub moves: Key<TextOr<Vec<Spanned<TextOr<MoveKeys>>>>>,
    pub breaks: Key<Term>,
    pub turns: Key<Term>,
    pub turn_cost: Key<u16>,
    pub turn_back: Key<TurnBack>,
    pub heading: Key<String>,
    pub straight: Key<[u16; 2]>,
    pub move_if: Key<String>,
    pub move_cost: Key<String>,
    pub total: Key<Total>,
    pub jump_cost: Key<u16>,
    pub fuse: Key<Term>,
    pub fire: Key<FireKeys>,

    pub ask: Spanned<AskName>,
    pub within: Key<Term>,
    pub below: Key<Term>,
    pub length: Key<Term>,
    pub add: Key<i32>,
    pub output: Key<OutputKeys>,

    pub limits: Spanned<Table<Limit>>,
    pub counts: Key<Table<Limit>>,
    #[serde(default)]
    pub promise: Vec<Spanned<Promise>>,
}

impl Keys {
    pub fn parse(text: &str) -> Result<Self, toml::de::Error> {
        toml::from_str(text)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FramingName {
    Single,
    Count,
    Terminator,
    EndOfFile,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected `false`, or what turning back costs beyond a turn")]
pub enum TurnBack {
    IsAllowed(bool),
    Costs(u16),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StartOnWall {
    Leaves,
    Fails,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AskName {
    Least,
    Reachable,
    Exactly,
    Paths,
    Longest,
    Regions,
    LargestRegion,
    Area,
    Distances,
    Farthest,
    Fill,
    Reference,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CellKeys {
    pub floor: Key<SymbolSet>,
    pub numbers: Key<Limit>,
    pub wall: Key<SymbolSet>,
    pub start: Key<SymbolSet>,
    pub door: Key<SymbolSet>,
    pub breakable: Key<SymbolSet>,
    pub keys: Key<SymbolSet>,
    pub locks: Key<SymbolSet>,
    pub portals: Key<SymbolSet>,
    pub optional_portals: Key<SymbolSet>,
    pub lifts: Key<SymbolSet>,
    pub refills: Key<SymbolSet>,
    pub fire: Key<SymbolSet>,
    pub other: Key<SymbolSet>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveKeys {
    pub set: Key<String>,
    pub radius: Key<u8>,
    pub offsets: Key<Vec<Vec<i16>>>,
    pub cost: Key<u16>,
    pub spends: Key<Term>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FireKeys {
    pub spreads: Key<String>,
    #[serde(default)]
    pub delay: u16,
    #[serde(default)]
    pub spares_door: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutputKeys {
    pub yes: Key<String>,
    pub no: Key<String>,
    pub closing: Key<String>,
    #[serde(default)]
    pub blank_between: bool,
    #[serde(default)]
    pub ignore_case: bool,
    pub separator: Key<String>,
    pub part: Key<u8>,
    pub width: Key<u8>,
    pub unreachable: Key<i64>,
    pub wall: Key<i64>,
    pub route: Key<RouteKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RouteKeys {
    pub letters: Key<Table<char>>,
    pub step: Key<String>,
    pub wait: Key<String>,
    pub cell: Key<String>,
    #[serde(default)]
    pub any: bool,
}
