//! Builds Java, whatever its file and its classes are called.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::driver;
use super::java_names::{self, IMPLICIT_IMPORTS};
use super::recipe::Recipe;
use super::stand_ins::{JAVA_25, NEW_MAIN};
use super::toolchain::{first_installed, locate};
use super::workshop::{Compiled, Words, Workshop};
use crate::words::has;

const LAUNCHER: &str = "MazeproofLauncher";

/// For a quick start of the compiler's JVM. Without UsePerfData one that is killed leaves no file behind.
pub(crate) const JAVAC_FLAGS: [&str; 6] = [
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:+UnlockDiagnosticVMOptions",
    "-J-XX:-BytecodeVerificationRemote",
    "-proc:none",
];

/// The name, without its extension, that the file needs.
pub(super) fn file_stem(source: &str) -> String {
    java_names::public_class(source).unwrap_or("Main".into())
}

/// Comments in a legacy encoding are common, and the compiler would refuse them.
fn read(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&std::fs::read(path)?).trim_start_matches('\u{feff}').to_owned())
}

pub(super) fn build(workshop: &Workshop<'_>, recipe: &Recipe) -> Compiled<Words> {
    let mut source = read(&workshop.source)?;
    let (stem, classes) = (file_stem(&source), workshop.folder().join("classes"));
    if recipe.uses(&JAVA_25) {
        source = source.replace(java_names::MODULE_IMPORT, IMPLICIT_IMPORTS);
        if java_names::is_compact(&source) {
            // On one line, so that the others keep their numbers.
            let opening = format!("{IMPLICIT_IMPORTS} class {stem} {{");
            source.insert_str(java_names::end_of_imports(&source), &opening);
            source += "\n}";
        }
        source = source + "\n" + JAVA_25.text;
    }
    if recipe.function.is_some() {
        driver::java::add_imports(&mut source);
    }
    std::fs::create_dir_all(&classes)?;
    let mut compiler = recipe.tool();
    compiler.args(JAVAC_FLAGS).arg("-J-Duser.language=en");
    // A copy drops the edits that are refused, and must hear of them all at once.
    compiler.args(["-Xmaxerrs", "1000"]);
    compiler.args(["-nowarn", "-encoding", "UTF-8", "-d"]).arg(&classes);
    // Or it would look for sources in the current folder.
    compiler.arg("-cp").arg(&classes);
    workshop.add_user_flags(&mut compiler, &recipe.user_flags);
    compiler.arg(workshop.save(format!("{stem}.java"), &source)?);
    for (number, path) in
        workshop.copy.companions.iter().filter(|_| recipe.has_companions).enumerate()
    {
        let source = read(path)?;
        compiler.arg(workshop.save(format!("part-{number}/{}.java", file_stem(&source)), source)?);
    }
    if let Some(signature) = &recipe.function {
        compiler.args(driver::java::save(workshop, &source, signature)?);
    }
    let is_launched = recipe.uses(&NEW_MAIN);
    if is_launched {
        compiler.arg(workshop.save(format!("{LAUNCHER}.java"), NEW_MAIN.text)?);
    }
    if let Err(message) = workshop.compile(compiler)? {
        return Ok(Err(message));
    }
    let mut mains = java_names::main_classes(&classes, &stem, !is_launched);
    mains.retain(|class| class != LAUNCHER);
    mains.retain(|class| recipe.function.is_none() || class.ends_with(driver::java::CLASS));
    // A companion may have a `main` of its own.
    mains.sort_by_key(|class| {
        !has(&source, &format!("class {}", class.rsplit('.').next().unwrap_or(class)))
    });
    if mains.is_empty() {
        return Ok(Err("no class has a main method".to_owned()));
    }
    // A runtime of another version than the compiler's may refuse the classes.
    let beside =
        locate(&dunce::canonicalize(&recipe.installation.executable)?.with_file_name("java"));
    let mut words = vec![beside.map_or_else(|| first_installed(&["java"]), Ok)?.into()];
    let (heap, stack) = (workshop.megabytes.max(8), (workshop.megabytes / 2).clamp(1, 1024));
    words.extend(["-cp".into(), classes.into()]);
    words.extend(["-XX:-UsePerfData", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true"].map(Into::into));
    words.extend([format!("-Xmx{heap}m"), format!("-Xss{stack}m")].map(OsString::from));
    words.extend(
        recipe.user_flags.iter().filter(|&flag| flag == "--enable-preview").map(Into::into),
    );
    if is_launched {
        words.push(LAUNCHER.into());
    } else {
        mains.truncate(1);
    }
    words.extend(mains.into_iter().map(OsString::from));
    Ok(Ok(words))
}
