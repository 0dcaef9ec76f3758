//! What the jobs need to know of a format, beyond what it says itself.

use anyhow::{Result, ensure};
use mazeproof_fuzz_gen::Generator;
use mazeproof_fuzz_gen::drawing::most_cells_to_search;
use mazeproof_problem::{Ask, Format};

use crate::text::counted;

pub fn is_built_in(format: &Format) -> bool {
    let names = format.aliases().iter().map(String::as_str).chain([format.name()]);
    names.filter_map(Format::named).any(|own| own.description() == format.description())
}

/// Whether even its largest cases are quickly drawn and answered, in any language.
pub fn is_quick_at_any_size(format: &Format) -> bool {
    let most_cells = if matches!(format.rules().ask, Ask::Exactly(_)) { 64 } else { 4096 };
    format.rules().plain_question().is_some()
        && format.bounds().largest().cell_count() <= most_cells
}

/// What to tell the user when `generator` gives no case.
pub fn no_legal_case(generator: &Generator) -> String {
    let reason = generator.usual_flaw().map(|flaw| format!("; the usual reason is that {flaw}"));
    let name = generator.format().name();
    format!("no legal case of {name} was found with these settings{}", reason.unwrap_or_default())
}

/// What to tell the user if the largest grids of `format` are never generated.
pub fn past_the_search(format: &Format) -> Option<String> {
    let cells = counted(most_cells_to_search(format)? as u64, "cell");
    Some(format!(
        "No case has more than {cells}, since a larger grid has too many states under these rules. Lower the \
         limits in the description, or write `ask = \"reference\"` and give a program that you trust."
    ))
}

/// Refuses a format whose answers only the user's reference program knows.
pub fn ensure_answerable(format: &Format) -> Result<()> {
    ensure!(
        format.rules().ask != Ask::Reference,
        "{} has a rule of its own, so only `--reference PROGRAM`, with `stress`, `grade` or `suite`, can answer it",
        format.name()
    );
    Ok(())
}
