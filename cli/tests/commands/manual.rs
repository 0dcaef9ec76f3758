//! Runs the `console` blocks of the README and the docs. In their output, a line `...` stands for
//! any lines and `[..]` for any text.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};

use crate::desk::{Desk, Ran, repository};
use crate::tools::lacks;

/// A block that mentions the first of a pair needs the second.
const TOOLS: &[(&str, &str)] =
    &[(".cpp", "g++"), (".java", "javac"), (".py", "python3"), ("$ parallel", "parallel")];

/// Runs a page's blocks in one folder, and says how many commands that was.
fn run_page(page: &Path) -> usize {
    let text = std::fs::read_to_string(page).unwrap();
    let desk = Desk::new();
    desk.copy("examples", "examples");
    let binaries = Path::new(env!("CARGO_BIN_EXE_mazeproof")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let commands = blocks
        .filter(|block| TOOLS.iter().all(|(mark, tool)| !block.contains(mark) || !lacks(&[tool])))
        .flat_map(|block| block.split("\n$ ").skip(1));
    let run = |shown: &str| {
        let shown = shown.replace("\\\n", "") + "\n";
        let (command, expected) = shown.split_once('\n').unwrap();
        let script = format!("exec 2>&1; {}", command.replace("cargo xtask", "mazeproof"));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script])
            .current_dir(desk.path(""))
            .env("PATH", &search_path)
            .env_remove("CARGO_PKG_NAME");
        let ran = Ran::from(shell.stdin(Stdio::null()).output().unwrap());
        assert!(
            matches!(ran.status, 0 | 1 | 3) || expected.contains("error"),
            "{command}: {ran:?}"
        );
        // Backslashes would be taken for path separators.
        let title = format!("{}: {command}\n", page.display()).replace('\\', "/");
        snapbox::assert_data_eq!(
            format!("{title}{}\n", ran.stdout.trim_end()),
            format!("{title}{}\n", expected.trim_end())
        );
    };
    commands.map(run).count()
}

#[test]
fn the_readmes_commands_print_what_is_shown() {
    assert!(run_page(&repository("README.md")) > 0);
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_manuals_commands_print_what_is_shown() {
    let docs = std::fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    assert!(pages.map(|page| run_page(&page)).sum::<usize>() > 10);
}

#[test]
fn every_command_has_its_summary_and_an_example_in_its_help() {
    let desk = Desk::new();
    let help = desk.run("--help").exits(0).stdout;
    let list = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands: Vec<(&str, &str)> = list
        .lines()
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.trim().split_once(' '))
        .collect();
    assert!(commands.len() > 10);
    for (name, summary) in commands.into_iter().filter(|&(name, _)| name != "help") {
        desk.run(&format!("{name} --help"))
            .exits(0)
            .says(summary.trim())
            .says("Example")
            .says(&format!("  mazeproof {name}"));
    }
    desk.run("--version").exits(0).says(env!("CARGO_PKG_VERSION"));
    desk.run("completions bash").exits(0).says("--exhaustive");
}
