//! Builds C and C++, with GCC or Clang.

use std::process::Command;

use anyhow::Result;

use super::driver;
use super::recipe::Recipe;
use super::workshop::{Compiled, Variant, Words, Workshop};
use crate::language::Language;
use crate::process::platform::conventions;

const SANITIZERS: &str = "-fsanitize=address,undefined";

/// They end the run on a bad index or an overflow. They need no library, so warm runs still work.
const CHEAP_CHECKS: [&str; 4] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-fsanitize=bounds,signed-integer-overflow",
    "-fsanitize-undefined-trap-on-error",
];

/// As on its author's terminal, so that a puzzle's answer shows though the program then crashes or hangs.
const LINE_BUFFERING: &str = "#include <stdio.h>\n\
    __attribute__((constructor)) static void by_line(void) { setvbuf(stdout, 0, _IOLBF, BUFSIZ); }\n";

pub(super) fn build(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let mut compiler = compiler(workshop, recipe)?;
    compiler.args(match workshop.variant {
        Variant::AsOnAJudge => &[][..],
        Variant::Sanitized => &["-g", SANITIZERS, "-fno-sanitize-recover=all"],
        Variant::Unoptimised => &["-O0"],
        Variant::Traced => {
            &["-O0", "-g", SANITIZERS, "-fsanitize-recover=address", "-D_GLIBCXX_ASSERTIONS"]
        }
    });
    let is_plain = matches!(workshop.variant, Variant::AsOnAJudge | Variant::Unoptimised);
    compiler.args(CHEAP_CHECKS.iter().filter(|_| is_plain && recipe.checks_bounds));
    compiler.args(workshop.copy.companions.iter().filter(|_| recipe.has_companions));
    if recipe.has_input_files {
        let extension = if recipe.language == Language::C { "c" } else { "cpp" };
        compiler.arg(workshop.save(format!("mazeproof-lines.{extension}"), LINE_BUFFERING)?);
    }
    // A warning could pass for the cause of an error. With -Werror the user wants just that.
    if !recipe.user_flags.iter().any(|flag| flag.starts_with("-W") || flag.contains("pedantic")) {
        compiler.arg("-w");
    }
    compiler.args(conventions::C_LIBRARIES).args(conventions::stack_flag(workshop.stack));
    compiler.arg("-o").arg(workshop.executable());
    workshop.link(compiler)
}

/// What the compiler says when it is asked for its warnings.
pub(crate) fn warnings(workshop: &Workshop<'_>, recipe: &Recipe) -> Result<String> {
    let mut compiler = compiler(workshop, recipe)?;
    compiler.args(["-Wall", "-c", "-o"]).arg(workshop.folder().join("program.o"));
    Ok(workshop.compile(compiler)?.map_or_else(|message| message, |[said, _]| said))
}

fn compiler(workshop: &Workshop<'_>, recipe: &Recipe) -> Result<Command> {
    let mut compiler = recipe.tool();
    compiler.args(recipe.flags()).arg("-iquote").arg(workshop.headers());
    compiler.args(workshop.copy.folders.iter().flat_map(|it| ["-iquote".as_ref(), it.as_os_str()]));
    compiler.arg("-idirafter").arg(workshop.folder().join("include"));
    // `scanf_s` is built on what `%I64d` redefines, and that always comes first in the list.
    for (number, stand_in) in recipe.stand_ins.iter().enumerate() {
        for header in stand_in.headers() {
            workshop.save(format!("include/{header}"), stand_in.text)?;
        }
        if stand_in.headers().is_empty() {
            let prelude = workshop.save(format!("stand-in-{number}.h"), stand_in.text)?;
            compiler.arg("-include").arg(prelude);
        }
    }
    let language = if recipe.language == Language::C { "c" } else { "c++" };
    let source = match &recipe.function {
        Some(signature) => {
            workshop.save("mazeproof-driver.cpp", driver::translation_unit(workshop, signature))?
        }
        None => workshop.source.clone(),
    };
    compiler.args(["-x", language]).arg(source).args(["-x", "none"]);
    // After the source, where a library has its effect.
    workshop.add_user_flags(&mut compiler, &recipe.user_flags);
    Ok(compiler)
}
