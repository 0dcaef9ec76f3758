//! The oracle is worth something only while it shares no reasoning with what it audits.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use crate::desk::{Ran, repository};
use crate::imports::Imports;

#[test]
fn the_crates_depend_on_each_other_as_designed() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .current_dir(repository(""));
    let metadata = Ran::from(cargo.output().unwrap()).exits(0).json();
    let name = |item: &serde_json::Value| item["name"].as_str().unwrap().replace("mazeproof-", "");
    let needs_of = |package: &serde_json::Value| {
        let needs = package["dependencies"].as_array().unwrap().iter();
        (name(package), needs.filter(|it| it["kind"].is_null()).map(name).collect())
    };
    let graph: BTreeMap<String, Vec<String>> =
        metadata["packages"].as_array().unwrap().iter().map(needs_of).collect();
    for (package, unknown) in [
        ("checker", "problem solver sat-encoder varisat"),
        ("schema", "problem"),
        ("problem", "solver checker oracle rand"),
        ("solver", "checker sat-encoder varisat fuzz-gen rand"),
        ("sat-encoder", "problem solver"),
        ("oracle", "solver fuzz-gen rand"),
        ("fuzz-gen", "checker sat-encoder oracle judge"),
        ("hard-cases", "checker sat-encoder oracle judge"),
        ("audit", "judge frontend"),
        ("judge", "problem"),
        ("export", "frontend verify"),
        ("xtask", "judge audit export hard-cases zip tree-sitter"),
    ] {
        let mut known = graph[package].clone();
        while let Some(other) = known.pop() {
            assert!(!unknown.split(' ').any(|name| name == other), "{package} knows {other}");
            known.extend(graph.get(&other).into_iter().flatten().cloned());
        }
    }
    assert!(graph["oracle"].contains(&"checker".to_owned()));
}

/// The names of the source files under `path` that hold one of `words`.
fn files_that_mention(path: PathBuf, words: &[&str]) -> Vec<String> {
    match std::fs::read_dir(&path) {
        Ok(entries) => {
            entries.flat_map(|entry| files_that_mention(entry.unwrap().path(), words)).collect()
        }
        Err(_) => {
            let text = std::fs::read_to_string(&path).unwrap();
            let name = path.file_name().unwrap().to_string_lossy().into_owned();
            words.iter().any(|word| text.contains(word)).then_some(name).into_iter().collect()
        }
    }
}

#[test]
fn only_the_backend_imports_varisat() {
    for folder in ["sat-encoder/src", "sat-encoder/src/backend"] {
        let mut importers = files_that_mention(repository(folder), &["varisat::", "varisat_"]);
        importers.sort();
        assert_eq!(importers, ["hints.rs", "mod.rs"]);
    }
}

#[test]
fn the_libraries_keep_off_the_terminal_the_files_and_other_processes() {
    for library in
        "checker schema problem solver audit sat-encoder oracle fuzz-gen hard-cases".split(' ')
    {
        let offenders = files_that_mention(
            repository(library).join("src"),
            &["println!", "std::env", "std::fs", "std::process"],
        );
        assert_eq!(offenders, [""; 0]);
    }
}

#[test]
fn no_two_files_import_each_other() {
    let folders = "audit checker cli export frontend fuzz-gen hard-cases judge oracle problem sat-encoder schema solver verify";
    for folder in folders.split(' ') {
        let pairs = Imports::of_crate(&repository(folder).join("src")).pairs();
        assert!(pairs.len() > 3, "{folder}");
        let mutual: Vec<_> = pairs
            .iter()
            .filter(|(a, b)| a < b && pairs.contains(&(b.clone(), a.clone())))
            .collect();
        assert!(mutual.is_empty(), "{folder}: {mutual:?}");
    }
}

#[test]
fn commands_lead_to_the_work_on_programs_but_never_back() {
    let pairs = Imports::of_crate(&repository("cli/src")).pairs();
    let leads = |from: &str, to: &str| {
        pairs.iter().any(|pair| pair.0.starts_with(from) && pair.1.starts_with(to))
    };
    assert!(leads("commands", "program") && !leads("program", "commands"));
    let is_report = |module: &str| module.contains("report");
    // Only a command's own file, which has its flags, joins its job to its report.
    let is_command =
        |module: &str| module.ends_with("::command") || module.matches("::").count() < 2;
    let upward: Vec<_> = pairs
        .iter()
        .filter(|(from, to)| is_report(to) && !is_report(from) && !is_command(from))
        .collect();
    assert!(upward.is_empty(), "{upward:?}");
    assert_eq!(
        files_that_mention(repository("cli/src/commands"), &["engines::", "Engine::"])
            .iter()
            .find(|name| name.contains("report")),
        None
    );
}
