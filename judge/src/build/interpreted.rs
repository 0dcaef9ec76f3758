//! Checks the syntax of Python and JavaScript. The user's flags go to the interpreter.

use std::ffi::OsString;
use std::path::PathBuf;

use super::dialects::ES_MODULE;
use super::recipe::Recipe;
use super::workshop::{Compiled, Words, Workshop};
use crate::process::platform::conventions;

/// Checks the encoding and the syntax, then names the real interpreter: a version manager's wrapper
/// would add its own start-up time to every run. `compile` alone does not decode comments.
const PYTHON_CHECK: &str = "import sys, tokenize
sys.tracebacklimit = 0
try:
    getattr(tokenize, 'open', open)(sys.argv[1]).read()
except (SyntaxError, UnicodeError) as cause:
    sys.exit('the file does not decode: save it as UTF-8, or name its encoding on the first line, '
             'as in `# coding: gbk`\\n%s' % cause)
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
print(sys.executable)";

pub(super) const MODULE_FILE: &str = "program.mjs";

pub(super) fn python(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let mut check = recipe.tool();
    check.args(&recipe.user_flags).args(["-c", PYTHON_CHECK]).arg(workshop.source);
    Ok(workshop.compile(check)?.map(|[_, printed]| {
        let real = Some(PathBuf::from(printed.trim_end())).filter(|path| path.is_file());
        let mut words = vec![real.unwrap_or(recipe.tool.clone()).into()];
        words.extend(recipe.user_flags.iter().map(OsString::from));
        words.push(workshop.source.into());
        words
    }))
}

pub(super) fn javascript(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let file = match recipe.dialect {
        Some(&ES_MODULE) => workshop.save(MODULE_FILE, workshop.bytes)?,
        _ => workshop.source.to_owned(),
    };
    let mut check = recipe.tool();
    check.args(&recipe.user_flags).arg("--check").arg(&file);
    // Node counts its stack itself, and must give up before the system's is full.
    let kilobytes = workshop.stack.min(conventions::LARGEST_STACK_OF_AN_INTERPRETER) >> 10;
    let stack = format!("--stack-size={}", kilobytes - kilobytes / 16);
    Ok(workshop.compile(check)?.map(|_| {
        let mut words = vec![recipe.tool.clone().into(), stack.into()];
        words.extend(recipe.user_flags.iter().map(OsString::from));
        words.push(file.into());
        words
    }))
}
