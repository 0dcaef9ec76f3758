//! Limits and clean-up, on whichever system this runs. The program on trial is this executable.

use std::fs::File;
use std::hint::black_box;
use std::io::{Read, Write};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use mazeproof_judge::{Interface, JudgeVerdict, Program, Run, Workplace};
use tempfile::TempDir;

use crate::programs::{AMPLE_TIME, NEVER, exact};

const AS_THE_PROGRAM: [&str; 4] = ["processes::the_program", "--exact", "--ignored", "--nocapture"];
const LITTLE_TIME: Duration = Duration::from_millis(500);

#[test]
#[ignore = "it is what the other tests run"]
fn the_program() {
    let Ok(manner) = std::env::var("MANNER") else { return };
    let start = |manner| {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(AS_THE_PROGRAM).env("MANNER", manner).spawn().unwrap()
    };
    let lock = || File::create(std::env::var_os("LOCK").unwrap()).unwrap();
    match manner.as_str() {
        "echo" => {
            let mut input = Vec::new();
            std::io::stdin().read_to_end(&mut input).unwrap();
            std::io::stdout().write_all(&input).unwrap();
            eprint!("{}", std::env::var("ONLINE_JUDGE").unwrap());
        }
        "read-a-neighbour" => print!("{}", std::fs::read_to_string("Cargo.toml").unwrap()),
        "read-and-exit" => std::process::exit(std::io::stdin().lines().count() as i32),
        "exit" => std::process::exit(7),
        "crash" => std::process::abort(),
        "sleep" => std::thread::sleep(10 * AMPLE_TIME),
        "hang" => loop {
            black_box(());
        },
        "flood" => loop {
            println!("{}", "NO".repeat(100));
        },
        // It has a bound, so that a limit that fails does not take the machine's memory.
        "hog" => {
            let _held = black_box(vec![1_u8; 1 << 28]);
            std::thread::sleep(AMPLE_TIME);
        }
        "reserve" => drop(black_box(vec![0_u8; 1 << 29])),
        "hang-in-a-child" => drop(start("hang").wait()),
        "hog-in-a-child" => drop(start("hog").wait()),
        "hold-the-lock" => {
            let file = lock();
            file.lock().unwrap();
            File::create("locked").unwrap();
            std::thread::sleep(10 * AMPLE_TIME);
        }
        "leave-a-child" => {
            std::mem::forget(start("hold-the-lock"));
            while !std::fs::exists("locked").unwrap() {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        other => panic!("no such manner: {other}"),
    }
}

fn program(manner: &str, stop: &'static AtomicBool) -> (Program, TempDir) {
    let (folder, this) = (tempfile::tempdir().unwrap(), std::env::current_exe().unwrap());
    let line = format!("'{}' {}", this.display(), AS_THE_PROGRAM.join(" "));
    // Under Wine, two idle processes take over 64 MB.
    let limits = exact(AMPLE_TIME, 160);
    let program = Program::from_command(
        &line,
        &Arc::default(),
        limits,
        &Interface::Stdin,
        Workplace { folder: folder.path(), stop },
    );
    (program.unwrap().with_variable("MANNER", manner), folder)
}

fn run(manner: &str, input: &[u8], cpu: Duration) -> Run {
    let (program, folder) = program(manner, &NEVER);
    let run = std::thread::scope(|scope| scope.spawn(|| program.run(input, cpu, 1 << 20)).join());
    let run = run.unwrap().unwrap();
    // The thread's scratch folder goes with the thread.
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{manner} left its folder");
    run
}

#[test]
fn all_of_a_long_output_arrives_byte_for_byte() {
    let input = "YES\r\n".repeat(100_000);
    let run = run("echo", input.as_bytes(), AMPLE_TIME);
    assert_eq!((run.mishap(0), &run.stderr[..]), (None, "true"));
    assert!(String::from_utf8(run.stdout).unwrap().contains(&input));
}

#[test]
fn a_command_finds_the_files_of_the_current_folder() {
    let printed = run("read-a-neighbour", b"", AMPLE_TIME).stdout;
    assert!(String::from_utf8(printed).unwrap().contains("mazeproof-judge"));
}

#[test]
fn each_bad_ending_has_its_verdict() {
    for (manner, cpu, verdict, cause) in [
        ("exit", AMPLE_TIME, JudgeVerdict::Re, "status 7"),
        ("crash", AMPLE_TIME, JudgeVerdict::Re, "killed by"),
        ("sleep", LITTLE_TIME, JudgeVerdict::Tle, "slept"),
        ("hang", LITTLE_TIME, JudgeVerdict::Tle, "CPU time"),
        ("hang-in-a-child", LITTLE_TIME, JudgeVerdict::Tle, "CPU time"),
        ("flood", AMPLE_TIME, JudgeVerdict::Ole, "too much"),
        ("hog", AMPLE_TIME, JudgeVerdict::Mle, "memory limit"),
        ("hog-in-a-child", AMPLE_TIME, JudgeVerdict::Mle, "memory limit"),
    ] {
        let mishap = run(manner, b"", cpu).mishap(0);
        let is_right = mishap.as_ref().is_some_and(|it| it.0 == verdict && it.1.contains(cause));
        assert!(is_right, "{manner}: {mishap:?}");
    }
}

#[test]
fn memory_that_is_never_touched_does_not_count() {
    assert_eq!(run("reserve", b"", AMPLE_TIME).mishap(0), None);
}

#[test]
fn a_child_does_not_outlive_the_run() {
    let (program, folder) = program("leave-a-child", &NEVER);
    let lock = folder.path().join("lock");
    let run = program.with_log("LOCK", &lock).unwrap().run(b"", AMPLE_TIME, 1 << 20).unwrap();
    assert_eq!(run.mishap(0), None);
    // The system may take a moment to free what a killed process held.
    let file = File::open(lock).unwrap();
    let is_free = |_| {
        std::thread::sleep(Duration::from_millis(10));
        file.try_lock().is_ok()
    };
    assert!((0..1000).any(is_free));
}

#[test]
fn a_request_to_stop_is_no_verdict() {
    static STOP: AtomicBool = AtomicBool::new(false);
    let (program, _folder) = program("hang", &STOP);
    STOP.store(true, Ordering::Relaxed);
    assert!(program.run(b"", AMPLE_TIME, 1 << 20).is_err());
}

#[test]
fn only_a_program_that_takes_no_input_never_reads() {
    let never_reads = |manner, verdict| {
        let (program, _folder) = program(manner, &NEVER);
        program.never_reads((b"2 2 1\n", AMPLE_TIME), verdict, "").unwrap()
    };
    assert!(never_reads("exit", JudgeVerdict::Re));
    assert!(!never_reads("read-and-exit", JudgeVerdict::Re));
}
