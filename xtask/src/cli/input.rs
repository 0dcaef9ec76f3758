//! A judge input named on the command line. It is read to its end before any work starts, so a
//! broken file gets an error and no answers.

use std::io::{IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use mazeproof_solver::Case;
use mazeproof_solver::format::{Document, Format};

use super::flags::FormatFlag;
use crate::{console, store};

pub(super) struct Input(Document);

/// The name and the bytes of a file, or of standard input for none or `-`.
pub(super) fn read_bytes(path: Option<&Path>) -> Result<(String, Vec<u8>)> {
    if let Some(path) = path.filter(|path| path.as_os_str() != "-") {
        return Ok((path.display().to_string(), store::read(path)?));
    }
    if std::io::stdin().is_terminal() {
        console::note("reading the cases from the terminal; end them with Ctrl-D");
    }
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
    Ok(("standard input".to_owned(), bytes))
}

impl Input {
    pub(super) fn read(path: Option<&Path>, flag: &FormatFlag) -> Result<Self> {
        let format = flag.given()?;
        let (name, bytes) = read_bytes(path)?;
        let document = Document::new(bytes, format.as_ref()).context(name.clone())?;
        let mut cases = document.cases();
        if let Some(error) = cases.find_map(Result::err) {
            return Err(error).context(format!("{name}, read as {}", document.format().name()));
        }
        if let Some(line) = cases.ignored_line() {
            console::warning(&format!(
                "{name}: line {line} and the rest come after the terminator, and were not read"
            ));
        }
        Ok(Self(document))
    }

    pub(super) fn format(&self) -> &Format {
        self.0.format()
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = Case> + Send {
        self.0.cases().map_while(Result::ok)
    }
}
