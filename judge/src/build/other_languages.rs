//! Builds Rust, Go and Pascal, and checks the syntax of Python and JavaScript, whose flags go to the
//! interpreter.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path};

use super::dialects::ES_MODULE;
use super::driver::scripts;
use super::embedded;
use super::recipe::Recipe;
use super::workshop::{Compiled, Words, Workshop};
use crate::inputs::embedded_in_go;
use crate::process::platform::conventions;

/// These tools read meaning into a file's name, so they get a copy.
pub(super) const GO_FILE: &str = "program.go";
const GO_READER: &str = "reader.go";
pub(super) const PASCAL_FILE: &str = "program.pas";
pub(super) const MODULE_FILE: &str = "mazeproof-program.mjs";

/// Checks the encoding and the syntax. `compile` alone does not decode comments.
const PYTHON_CHECK: &str = "import sys, tokenize
sys.tracebacklimit = 0
try:
    getattr(tokenize, 'open', open)(sys.argv[1]).read()
except (SyntaxError, UnicodeError) as cause:
    sys.exit('the file does not decode: save it as UTF-8, or name its encoding on the first line, '
             'as in `# coding: gbk`\\n%s' % cause)
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn rust(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let own = std::fs::read(&workshop.source)?;
    let text = str::from_utf8(&own).ok().filter(|_| recipe.has_input_files);
    if let Some(reading) = text.and_then(|text| embedded::in_rust(text, &workshop.source)) {
        workshop.save(&workshop.source, reading)?;
        let built = with_rustc(workshop, recipe)?;
        workshop.save(&workshop.source, own)?;
        // A program that computes a constant from its input builds only as it is.
        if built.is_ok() {
            return Ok(built);
        }
    }
    with_rustc(workshop, recipe)
}

fn with_rustc(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let mut compiler = recipe.tool();
    compiler.envs(recipe.has_input_files.then(|| ("CARGO_MANIFEST_DIR", workshop.headers())));

    // It is an error to ask for a level twice.
    let has_a_level = recipe.user_flags.iter().any(|it| it == "-O" || it.contains("opt-level"));
    compiler.args(recipe.flags().into_iter().filter(|&flag| flag != "-O" || !has_a_level));
    compiler.args(["--crate-name=program", "-Awarnings"]);
    compiler.args(conventions::stack_flag(workshop.stack).map(|flag| format!("-Clink-arg={flag}")));
    workshop.add_user_flags(&mut compiler, &recipe.user_flags);
    compiler.arg(&workshop.source).arg("-o").arg(workshop.executable());
    workshop.link(compiler)
}

pub(super) fn go(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let own = std::fs::read(&workshop.source)?;
    let text = str::from_utf8(&own).ok().filter(|_| recipe.has_input_files);
    let reading = text.and_then(|text| embedded::in_go(text, &workshop.source));
    workshop.save(GO_FILE, &own)?;
    for (name, text) in [GO_FILE, GO_READER].into_iter().zip(reading.iter().flatten()) {
        workshop.save(name, text)?;
    }
    // The copy holds no data, and builds with an empty file for whatever else it embeds.
    for name in String::from_utf8_lossy(workshop.bytes).lines().filter_map(embedded_in_go) {
        let mut parts = Path::new(name).components();
        let is_new = parts.clone().next().is_some_and(|it| !workshop.folder().join(it).exists());
        if is_new && parts.all(|it| matches!(it, Component::Normal(_))) {
            workshop.save(name, "")?;
        }
    }
    let mut compiler = recipe.tool();
    // As on a judge, there is only the standard library, and nothing is downloaded.
    compiler.env("GO111MODULE", "off").env("GOTOOLCHAIN", "local");
    compiler.envs(recipe.installation.cache.iter().map(|cache| ("GOCACHE", cache)));
    compiler.args(recipe.flags()).args(&recipe.user_flags);
    compiler.arg("-o").arg(workshop.executable()).arg(GO_FILE).args(reading.map(|_| GO_READER));
    // A goroutine's stack is not the system's, and grows by itself.
    Ok(workshop.compile(compiler)?.map(|_| vec![workshop.executable().into()]))
}

pub(super) fn pascal(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let joined = |flag: &str, path: &OsStr| OsString::from_iter([flag.as_ref(), path]);
    let (copy, mut compiler) = (workshop.save(PASCAL_FILE, workshop.bytes)?, recipe.tool());
    compiler.args(recipe.flags()).args(["-l-", "-v0e", "-gl"]);
    compiler.args(["-Fu", "-Fi"].map(|flag| joined(flag, workshop.headers().as_os_str())));
    // What it makes of the user's own units would otherwise land beside them.
    compiler.arg(joined("-FU", workshop.folder().as_os_str()));
    compiler.args(
        conventions::stack_flag(workshop.stack)
            .map(|flag| format!("-k{}", flag.trim_start_matches("-Wl,").replace(',', " "))),
    );
    workshop.add_user_flags(&mut compiler, &recipe.user_flags);
    compiler.arg(joined("-o", workshop.executable().as_os_str())).arg(copy);
    workshop.link(compiler)
}

pub(super) fn python(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let mut check = recipe.tool();
    check.args(&recipe.user_flags).args(["-c", PYTHON_CHECK]).arg(&workshop.source);
    let entry = scripts::entry(workshop, recipe, &workshop.source)?;
    Ok(workshop.compile(check)?.map(|_| {
        let mut words = vec![recipe.installation.executable.clone().into()];
        words.extend(recipe.user_flags.iter().map(OsString::from));
        words.push(entry.into());
        words
    }))
}

pub(super) fn javascript(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let file = match recipe.dialect {
        Some(&ES_MODULE) => workshop.save(workshop.headers().join(MODULE_FILE), workshop.bytes)?,
        _ => workshop.source.clone(),
    };
    let mut check = recipe.tool();
    check.args(&recipe.user_flags).arg("--check").arg(&file);
    let entry = scripts::entry(workshop, recipe, &file)?;
    // Node counts its stack itself, and must give up before the system's is full.
    let kilobytes = workshop.stack.min(conventions::LARGEST_STACK_OF_AN_INTERPRETER) >> 10;
    let stack = format!("--stack-size={}", kilobytes - kilobytes / 16);
    Ok(workshop.compile(check)?.map(|_| {
        let mut words = vec![recipe.installation.executable.clone().into(), stack.into()];
        words.extend(recipe.user_flags.iter().map(OsString::from));
        words.push(entry.into());
        words
    }))
}
