//! Reads a format's TOML description, and points at the line of each mistake.

mod amounts;
mod arithmetic;
mod cells;
mod combinations;
mod ends;
mod input;
mod limits;
mod mistake;
mod moves;
mod output;
mod queries;
mod values;
mod version1;
mod version2;

pub use self::mistake::DescriptionError;
use self::mistake::{Mistake, mistake};
use crate::format::{Format, Parts};

impl Format {
    /// Builds a format from its TOML description, of version 1 or 2; `docs/formats.md` lists
    /// the keys.
    pub fn from_description(text: &str) -> Result<Self, DescriptionError> {
        let text = text.trim_start_matches('\u{feff}');
        describe(text).map(Self::new).map_err(|mistake| mistake.in_text(text))
    }

    /// For a text that is known to be of version 2, which saves parsing it twice.
    pub(crate) fn from_version_2(text: &str) -> Result<Self, DescriptionError> {
        version2::describe(text).map(Self::new).map_err(|mistake| mistake.in_text(text))
    }
}

fn describe(text: &str) -> Result<Parts, Mistake> {
    let version = mazeproof_schema::version(text)?;
    match version.get_ref() {
        1 => version1::describe(text),
        2 => version2::describe(text),
        _ => mistake(
            &version,
            format!("version {version} is not known; this mazeproof reads versions 1 and 2"),
        ),
    }
}
