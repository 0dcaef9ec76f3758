//! Builds Rust, Go and Pascal.

use std::ffi::{OsStr, OsString};

use super::recipe::Recipe;
use super::workshop::{Compiled, Words, Workshop};
use crate::process::platform::conventions;

/// These tools read meaning into a file's name, so they get a copy.
pub(super) const GO_FILE: &str = "program.go";
pub(super) const PASCAL_FILE: &str = "program.pas";

pub(super) fn rust(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let mut compiler = recipe.tool();
    // It is an error to ask for a level twice.
    let has_a_level = recipe.user_flags.iter().any(|it| it == "-O" || it.contains("opt-level"));
    compiler.args(recipe.flags().into_iter().filter(|&flag| flag != "-O" || !has_a_level));
    compiler.args(["--crate-name=program", "-Awarnings"]);
    compiler.args(conventions::stack_flag(workshop.stack).map(|flag| format!("-Clink-arg={flag}")));
    workshop.add_user_flags(&mut compiler, &recipe.user_flags);
    compiler.arg(workshop.source).arg("-o").arg(workshop.executable());
    workshop.link(compiler)
}

pub(super) fn go(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    workshop.save(GO_FILE, workshop.bytes)?;
    let mut compiler = recipe.tool();
    // As on a judge, there is only the standard library, and nothing is downloaded.
    compiler.env("GO111MODULE", "off").env("GOTOOLCHAIN", "local");
    compiler.args(recipe.flags()).args(&recipe.user_flags);
    compiler.arg("-o").arg(workshop.executable()).arg(GO_FILE);
    // A goroutine's stack is not the system's, and grows by itself.
    Ok(workshop.compile(compiler)?.map(|_| vec![workshop.executable().into()]))
}

pub(super) fn pascal(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let joined = |flag: &str, path: &OsStr| OsString::from_iter([flag.as_ref(), path]);
    let (copy, mut compiler) = (workshop.save(PASCAL_FILE, workshop.bytes)?, recipe.tool());
    compiler.args(recipe.flags()).args(["-l-", "-v0e", "-gl"]);
    compiler.args(["-Fu", "-Fi"].map(|flag| joined(flag, workshop.headers.as_os_str())));
    // What it makes of the user's own units would otherwise land beside them.
    compiler.arg(joined("-FU", workshop.place.folder.as_os_str()));
    compiler.args(
        conventions::stack_flag(workshop.stack)
            .map(|flag| format!("-k{}", flag.trim_start_matches("-Wl,").replace(',', " "))),
    );
    workshop.add_user_flags(&mut compiler, &recipe.user_flags);
    compiler.arg(joined("-o", workshop.executable().as_os_str())).arg(copy);
    workshop.link(compiler)
}
