//! The host that keeps each language warm, and how it is built and started.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};

use crate::build::{JAVAC_FLAGS, Recipe, Toolchain, Variant};
use crate::language::Language;
use crate::limits::Workplace;
use crate::process::{self, Allowance, Sandbox, Tracing};
use crate::program::{Program, Source};

/// A host that has to be compiled.
struct Compiled {
    source: (&'static str, &'static str),
    flags: &'static [&'static str],
    product: &'static str,
}

const FORK_SERVER: Compiled = Compiled {
    source: ("host.c", include_str!("host.c")),
    flags: &["-shared", "-fPIC", "-w", "-o", "mazeproof-host.so", "-x", "c"],
    product: "mazeproof-host.so",
};

const CLASS_LOADER: Compiled = Compiled {
    source: ("MazeproofHost.java", include_str!("MazeproofHost.java")),
    flags: &JAVAC_FLAGS,
    product: "MazeproofHost.class",
};

/// What each compiler has made of its host, if anything.
static PRODUCTS: Mutex<BTreeMap<PathBuf, Option<Vec<u8>>>> = Mutex::new(BTreeMap::new());

/// Puts the host into the sandbox's folder, and says how it is started. Nothing if there is none.
pub(super) fn install(program: &Program, sandbox: &Sandbox) -> Result<Option<Command>> {
    let is_plain = cfg!(unix) && program.variant == Variant::AsOnAJudge;
    let Some(source) = program.source.as_ref().filter(|_| is_plain) else { return Ok(None) };
    let save = |name: &str, bytes: &[u8]| std::fs::write(sandbox.folder().join(name), bytes);
    let (mut words, last) = (program.words.clone(), program.words.len() - 1);
    match source.recipe.language {
        Language::C | Language::Cpp | Language::Rust if cfg!(target_os = "linux") => {
            save(FORK_SERVER.product, &FORK_SERVER.built(program, source)?)?;
            let mut command = program.command(&words, sandbox);
            // An absolute path might hold a space, at which the loader splits.
            command.env("LD_PRELOAD", format!("./{}", FORK_SERVER.product)).env("LD_BIND_NOW", "1");
            return Ok(Some(command));
        }
        Language::Python => {
            save("mazeproof-host.py", include_bytes!("host.py"))?;
            words.insert(last, "mazeproof-host.py".into());
        }
        Language::JavaScript if !words[last].as_encoded_bytes().ends_with(b".mjs") => {
            save("mazeproof-host.cjs", include_bytes!("host.js"))?;
            words.insert(last, "mazeproof-host.cjs".into());
        }
        Language::Java => {
            save(CLASS_LOADER.product, &CLASS_LOADER.built(program, source)?)?;
            // The words are `java -cp CLASSES`, flags, and then the class to start.
            let is_a_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
            let start = words.iter().rposition(is_a_flag).unwrap_or(0) + 1;
            let classes = std::mem::replace(&mut words[2], ".".into());
            // Each run loads the program anew, so the slower compiler would never pay off, and its
            // classes would be verified again and again. A small nursery stays in the cache.
            let host = [
                "-XX:MaxNewSize=16m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "MazeproofHost",
            ];
            words.splice(start..start, host.map(OsString::from).into_iter().chain([classes]));
        }
        _ => return Ok(None),
    }
    Ok(Some(program.command(&words, sandbox)))
}

impl Compiled {
    fn built(&self, program: &Program, source: &Source) -> Result<Vec<u8>> {
        let mut products = PRODUCTS.lock().unwrap_or_else(PoisonError::into_inner);
        let product = products.entry(source.recipe.installation.executable.clone());
        let product = product.or_insert_with(|| self.build(program, source).ok());
        product.clone().context("the host does not build")
    }

    fn build(&self, program: &Program, source: &Source) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir_in(dunce::canonicalize(&program.home)?)?;
        let place = Workplace { folder: folder.path(), ..program.home() };
        // Rust links with a C compiler, so there is one.
        let recipe = match source.recipe.language {
            Language::Rust => &Recipe::plain(Language::C, &Toolchain::default(), place)?,
            _ => &source.recipe,
        };
        let policy = recipe.policy_of_a_build(&program.access, &source.files);
        let sandbox = Sandbox::new(Arc::new(policy), place, Tracing::Off)?;
        std::fs::write(folder.path().join(self.source.0), self.source.1)?;
        let mut compiler = recipe.tool();
        compiler.args(self.flags).arg(self.source.0);
        process::run(compiler, &sandbox, &[], Allowance::FOR_A_COMPILER)?;
        Ok(std::fs::read(folder.path().join(self.product))?)
    }
}
