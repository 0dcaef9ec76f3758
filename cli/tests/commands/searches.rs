//! The programs of `tests/programs/searches`: right ones in many styles, and a table of faults that
//! each change one line of one.

use crate::desk::{Desk, repository};
use crate::tools::{lacks, sample};

const FOLDER: &str = "cli/tests/programs/searches";

pub fn lacks_a_language() -> bool {
    lacks(&["gcc", "g++", "javac", "python3"])
}

pub fn right_programs() -> Vec<String> {
    let names = std::fs::read_dir(repository(FOLDER))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    sample(std::collections::BTreeSet::from_iter(names.filter(|name| name != "faults.tsv")), 4)
        .collect()
}

pub fn source(name: &str) -> String {
    std::fs::read_to_string(repository(FOLDER).join(name)).unwrap()
}

/// A folder that holds the program with `right` changed to `wrong`, and the line of that change.
pub fn with_edit(name: &str, right: &str, wrong: &str) -> (Desk, u64) {
    let (desk, source) = (Desk::new(), source(name));
    desk.write(name, source.replacen(right, wrong, 1));
    (desk, 1 + source[..source.find(right).unwrap()].matches('\n').count() as u64)
}

/// The program, `guard` or `other`, the right text and the wrong one.
pub fn faults() -> Vec<[String; 4]> {
    let fields =
        |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>().try_into().unwrap();
    sample(source("faults.tsv").lines().skip(1), 17).map(fields).collect()
}
