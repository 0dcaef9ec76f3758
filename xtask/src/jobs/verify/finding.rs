//! A disagreement, as it is reported, saved and replayed.

use std::path::Path;

use anyhow::Result;
use mazeproof_fuzz_gen::{Fault, GENERATOR_VERSION};
use mazeproof_solver::format::{Document, Format};
use mazeproof_solver::{Case, Cell};
use serde::{Deserialize, Serialize};

use super::compare::Dispute;
use crate::report::json::{Verdict, cell_pairs};
use crate::{console, store};

const VERSION: u32 = 1;
const PREFIX: &str = "verify-";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finding {
    /// The engine, stage or planted fault whose claim does not stand.
    pub(crate) engine: String,
    pub(crate) input: String,
    pub(crate) format: String,
    /// The description of a format that is not built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    /// Which case of `input`, from 1.
    pub(crate) case: usize,
    pub(crate) engine_said: Verdict,
    pub(crate) oracle_said: Verdict,
    pub(crate) evidence_supports: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    path: Option<Vec<[usize; 2]>>,
    /// Absent if the finding could not be saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) replay: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    seed: u64,
    generator_version: u32,
    #[serde(flatten)]
    finding: Finding,
}

impl Finding {
    pub(super) fn new(format: &Format, cases: &[Case], dispute: Dispute) -> Self {
        Self {
            engine: dispute.subject.to_owned(),
            input: format.write(cases),
            format: format.name().to_owned(),
            description: (!Format::built_in().contains(format))
                .then(|| format.description().to_owned()),
            case: dispute.index + 1,
            engine_said: dispute.said.into(),
            oracle_said: dispute.ruled.into(),
            evidence_supports: dispute.evidence,
            path: dispute.path.as_deref().map(cell_pairs),
            replay: None,
        }
    }

    pub(crate) fn path(&self) -> Vec<Cell> {
        self.path.iter().flatten().map(|&[row, col]| Cell::new(row, col)).collect()
    }

    /// The format and the cases of `input`.
    pub(crate) fn read(&self) -> Result<(Format, Vec<Case>)> {
        let described = self.description.as_deref().map(Format::from_description).transpose()?;
        let format = described
            .as_ref()
            .or_else(|| Format::built_in().iter().find(|format| format.name() == self.format));
        let document = Document::new(self.input.clone().into_bytes(), format)?;
        Ok((document.format().clone(), document.cases().collect::<Result<_, _>>()?))
    }

    /// Saves the input itself, not just its seed. The JSON file comes last: it marks the rest as whole.
    pub(super) fn save(&mut self, out: &Path, format: &Format, seed: u64) -> Result<()> {
        let stem = out.join(format!(
            "{PREFIX}{}-{}-{}",
            self.format,
            self.engine,
            &store::digest(&self.input)[..12]
        ));
        let [input, description, record] =
            ["in", "toml", "json"].map(|extension| stem.with_extension(extension));
        store::write(&input, &self.input)?;
        let names = [input.as_path(), &description, out].map(Path::to_string_lossy);
        let mut arguments = vec!["verify", &names[0]];
        if self.description.is_some() {
            store::write(&description, format.description())?;
            arguments.extend(["--format", &names[1]]);
        }
        if Fault::ALL.iter().any(|fault| fault.name() == self.engine) {
            arguments.extend(["--inject", &self.engine]);
        }
        arguments.extend(["--out", &names[2]]);
        let finding = Self { replay: Some(console::command_line(&arguments)), ..self.clone() };
        let saved = Saved { version: VERSION, seed, generator_version: GENERATOR_VERSION, finding };
        store::write(&record, store::to_json(&saved)?)?;
        *self = saved.finding;
        Ok(())
    }
}

/// The saved inputs in one of `formats`. A file that cannot be read is left
/// as it is, with a warning.
pub(super) fn load(out: &Path, formats: &[&Format]) -> Result<Vec<(Format, Vec<Case>)>> {
    let mut inputs = Vec::new();
    for path in store::json_files(out, PREFIX)? {
        match store::read_json::<Saved>(&path, "saved finding", VERSION)
            .and_then(|saved| saved.finding.read())
        {
            Ok(input) if formats.iter().any(|format| format.name() == input.0.name()) => {
                inputs.push(input)
            }
            Ok(_) => {}
            Err(error) => {
                console::warning(&format!("{} was not replayed: {error:#}", path.display()))
            }
        }
    }
    Ok(inputs)
}
