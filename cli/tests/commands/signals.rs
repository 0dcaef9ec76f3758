//! A signal at any moment ends a long command, and leaves the old output or the whole new one.
//! How soon it ends is measured by `benches/signals.py`; here a run need only not go on for long.
#![cfg(target_os = "linux")]

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use mazeproof::Format;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::desk::{Desk, Ran, texts};
use crate::tools::sample;

const SIGNALS: [Signal; 3] = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP];
const MOMENTS: [u64; 3] = [0, 60, 400];

/// Wrong parity, which the SAT solver cannot refute in minutes.
fn endless_case() -> String {
    format!("20 20 301\nS{}D\n", ".".repeat(398))
}

fn desk() -> Desk {
    let desk = Desk::with_tiny_format();
    desk.copy("examples/bone.in", "b.in");
    desk.write("endless.in", endless_case());
    desk.write(
        "wide.toml",
        Format::bone().description().replace("[2, 6]", "[2, 16]").replace("49]", "256]"),
    );
    desk.write("huge.toml", Format::rescue().description().replace("[1, 49]", "[4000, 4000]"));
    std::fs::create_dir(desk.path("temp")).unwrap();
    desk
}

fn has_a_handler(child: &Child, signal: Signal) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
    u64::from_str_radix(caught.trim(), 16).unwrap() >> (signal as u32 - 1) & 1 == 1
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
}

/// Starts `command`, and waits until it listens for `signal` or has ended.
fn start(mut command: Command, desk: &Desk, signal: Signal) -> (Child, bool) {
    command.env("TMPDIR", desk.path("temp")).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    while !has_a_handler(&child, signal) {
        if child.try_wait().unwrap().is_some() {
            return (child, false);
        }
        std::thread::yield_now();
    }
    (child, true)
}

fn signalled(desk: &Desk, line: &str, signal: Signal, milliseconds: u64) -> Ran {
    let mut command = Command::new("env");
    // The tests themselves may run under nohup.
    command.arg("--default-signal").arg(env!("CARGO_BIN_EXE_mazeproof"));
    command.args(shell_words::split(line).unwrap()).current_dir(desk.path("")).stdin(Stdio::null());
    let (child, is_running) = start(command, desk, signal);
    if is_running {
        sleep(Duration::from_millis(milliseconds));
        send(&child, signal);
    }
    child.wait_with_output().unwrap().into()
}

#[test]
fn each_signal_ends_each_long_command_and_leaves_the_old_output() {
    let desk = desk();
    for line in [
        "prove b.in --out proofs",
        "suite --format tiny.toml --out tests",
        "solve b.in --svg b.svg",
    ] {
        desk.run(line).exits(0);
    }
    desk.write("slow/a.in", endless_case());
    let before = desk.contents();
    let commands = [
        ("prove endless.in --out proofs", "othing was written"),
        ("solve endless.in --engine sat --svg b.svg", "interrupted"),
        ("suite --format wide.toml --out tests", "nothing was written"),
        ("suite --grade slow", "nothing was written"),
        ("verify --duration 600", "stopped early"),
        ("verify --format bone --rows 4000 --cols 4000 --json", "\"complete\":false"),
        ("audit --rows 10 --cols 10 --rule 'remaining > 85 && distance > 30'", "interrupted"),
        ("stress --cmd 'sleep 600' --time-limit 600 --json", "\"verdict\":\"UNKNOWN\""),
        (
            "stress --cmd 'sleep 600' --time-limit 600 --format huge.toml --json",
            "\"complete\":false",
        ),
    ];
    let pairs = SIGNALS.map(|signal| MOMENTS.map(|moment| (signal, moment))).concat();
    let runs = commands.iter().flat_map(|command| pairs.iter().map(move |&pair| (command, pair)));
    // The sample has each command, each with another signal or moment.
    for ((line, says), (signal, moment)) in sample(runs, pairs.len() + 1) {
        signalled(&desk, line, signal, moment).exits(3).says(says);
        assert!(desk.contents() == before, "{line}: {signal} after {moment} ms");
    }
}

#[test]
fn a_signal_that_comes_as_its_handler_is_installed_is_not_lost() {
    let desk = desk();
    for signal in SIGNALS.repeat(10) {
        signalled(&desk, "verify --duration 30", signal, 0).exits(3);
    }
}

#[test]
fn a_signal_near_the_end_of_prove_is_reported_truly() {
    let desk = desk();
    desk.copy("examples/escape.in", "old.in");
    for moment in 0..30 {
        desk.run("prove old.in --out proofs").exits(0);
        let ran =
            signalled(&desk, "prove b.in --out proofs", SIGNALS[moment % 3], moment as u64 / 2);
        let is_new =
            ran.stdout.contains("Written to proofs.") || ran.stderr.contains("after writing");
        assert!(ran.status == 3 || (ran.status == 0 && is_new), "{ran:?}");
        desk.run(if is_new { "check b.in proofs" } else { "check old.in proofs" }).exits(0);
    }
}

#[test]
fn an_interrupted_grade_keeps_the_programs_that_are_done() {
    let desk = desk();
    let started = desk.path("signs/started");
    std::fs::create_dir(desk.path("signs")).unwrap();
    for (name, body) in [
        ("a.sh", "echo NO".to_owned()),
        ("b.sh", format!("touch '{}'; sleep 600", started.display())),
    ] {
        desk.write(name, format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(desk.path(name), Permissions::from_mode(0o755)).unwrap();
    }
    desk.write("tests/1.in", "2 2 2\nSD\n..\n0 0 0\n");
    let line = "grade a.sh b.sh --tests tests --time-limit 600 --jobs 1 --csv marks.csv --json";
    let (child, _) =
        start(desk.command(&format!("{line} --allow write:signs")), &desk, Signal::SIGTERM);
    while !started.exists() {
        sleep(Duration::from_millis(5));
    }
    send(&child, Signal::SIGTERM);
    let report = Ran::from(child.wait_with_output().unwrap()).exits(3).json();
    assert_eq!(texts(&report["programs"], "verdict"), ["AC", "UNKNOWN"]);
    assert_eq!(report["complete"], false);
    assert!(desk.read("marks.csv").contains("a.sh,AC,100,"));
}

#[test]
fn a_command_that_waits_on_a_full_pipe_still_ends() {
    let desk = desk();
    desk.write("many.in", "2 2 3\nSD\n..\n".repeat(50_000));
    let (mut child, _) = start(desk.command("solve many.in --path"), &desk, Signal::SIGTERM);
    send(&child, Signal::SIGTERM);
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn nohup_still_keeps_a_run_alive() {
    let desk = desk();
    let mut command = Command::new("nohup");
    command
        .args([env!("CARGO_BIN_EXE_mazeproof"), "verify", "--duration", "1"])
        .current_dir(desk.path(""));
    let (child, _) = start(command, &desk, Signal::SIGTERM);
    sleep(Duration::from_millis(50));
    send(&child, Signal::SIGHUP);
    Ran::from(child.wait_with_output().unwrap()).exits(0);
}
