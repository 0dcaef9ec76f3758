//! A program does the same in a host that keeps it warm as in a fresh process.
#![cfg(target_os = "linux")]

use std::time::Duration;

use mazeproof_judge::{Interface, Program, Run};
use tempfile::TempDir;

use crate::programs::{AMPLE_TIME, build, sample};

/// Each program reads one of these words from `/dev/stdin`, prints how often it has run and whether
/// its folder holds a file from an earlier run, and then does what the word says.
const MANNERS: [&str; 7] = ["return", "exit", "fail", "thread", "close", "crash", "hang"];

const CPP: &str = r#"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>
int runs;
struct Early { Early() { runs++; } } early;
int down(int n) { volatile char frame[100] = {}; return n ? down(n - 1) + 1 + frame[0] : 0; }
int main() {
  char word[9];
  fscanf(fopen("/dev/stdin", "r"), "%8s", word);
  printf("%d %d\n", runs, !!fopen("litter", "r"));
  fopen("litter", "w");
  auto is = [&](const char *manner) { return !strcmp(word, manner); };
  if (is("exit") || is("fail")) exit(is("fail"));
  if (is("thread")) std::thread([] { printf("%d\n", down(50000)); }).join();
  if (is("close")) fclose(stdin), fclose(stdout);
  if (is("crash")) *(volatile int *)8 = 0;
  for (volatile bool hangs = is("hang"); hangs;) {}
}"#;

const RUST: &str = r#"
use std::sync::atomic::{AtomicU8, Ordering};
static RUNS: AtomicU8 = AtomicU8::new(1);
fn down(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }
fn main() {
    let word = std::fs::read_to_string("/dev/stdin").unwrap();
    let runs = RUNS.fetch_add(1, Ordering::Relaxed);
    print!("{runs} {}\nunflushed", u8::from(std::fs::File::create_new("litter").is_err()));
    match word.trim() {
        "exit" => std::process::exit(0),
        "fail" => panic!(),
        "thread" => std::thread::spawn(|| print!("{}", down(5000))).join().unwrap(),
        "crash" => print!("{}", down(u32::MAX)),
        "hang" => loop {},
        _ => {}
    }
}"#;

const PYTHON: &str = r#"
import collections, os, sys, threading
collections.runs = getattr(collections, "runs", 0) + 1
word = open("/dev/stdin").read().strip()
print(collections.runs, int(os.path.exists("litter")))
open("litter", "w")
def down(n): return n and down(n - 1) + 1
if __name__ == "__main__" and word in ("exit", "fail"): exit(int(word == "fail"))
if word == "thread":
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 26)
    threading.Thread(target=lambda: print(down(50000))).start()
if word == "close": sys.stdin.close(), sys.stdout.close()
if word == "crash": [][0]
while word == "hang": pass
"#;

const JAVA: &str = r#"
import java.io.*;
public class Main {
    static int runs;
    static long wide = 1L << 40;
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] arguments) throws IOException {
        String word = new BufferedReader(new FileReader("/dev/stdin")).readLine();
        System.out.println(++runs + " " + (new File("litter").createNewFile() ? 0 : 1));
        try {
            if (word.equals("exit") || word.equals("fail")) System.exit(word.equals("fail") ? 1 : 0);
        } finally {
            if (word.equals("exit")) System.out.println("never seen");
        }
        if (word.equals("thread")) new Thread(null, () -> System.out.println(down(50000)), "", 1 << 26).start();
        if (word.equals("close")) {
            try (InputStream in = new FileInputStream(FileDescriptor.in); OutputStream out = new FileOutputStream(FileDescriptor.out)) {
                out.write(in.read());
            }
        }
        if (word.equals("crash")) arguments[0] = "";
        while (word.equals("hang")) {}
    }
}"#;

const JAVASCRIPT: &str = r#"
const fs = require('fs');
globalThis.runs = (globalThis.runs ?? 0) + 1;
const word = fs.readFileSync('/dev/stdin', 'utf8').trim();
console.log(runs, +fs.existsSync('litter'));
fs.writeFileSync('litter', '');
const down = n => n && down(n - 1) + 1;
if (require.main === module && ['exit', 'fail'].includes(word)) process.exit(+(word === 'fail'));
if (word === 'thread') setTimeout(() => console.log(down(50000)));
if (word === 'close') require('readline').createInterface({ input: process.stdin })
  .on('line', line => console.log(line)).on('close', () => process.exit());
if (word === 'crash') null.x;
while (word === 'hang');
"#;

/// Nothing if its compiler is missing. The first runs, which are always fresh, are done.
fn warmed(name: &str, source: &str) -> Option<(Program, TempDir)> {
    let folder = tempfile::Builder::new().prefix("a folder ").tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    // A warm run ends after a second, which filling a large stack may take.
    let megabytes = if name.ends_with(".rs") { 48 } else { 512 };
    let program =
        build(&path, &Interface::Stdin, folder.path(), megabytes)?.or_error(name).unwrap();
    (0..9).for_each(|_| drop(program.run_warm(b"return\n", AMPLE_TIME, 100).unwrap()));
    Some((program, folder))
}

#[test]
fn static_state_exits_threads_crashes_and_hangs_are_the_same_warm_as_fresh() {
    for (name, source) in sample(
        [
            ("a.cpp", CPP),
            ("a.js", JAVASCRIPT),
            ("a.py", PYTHON),
            ("Main.java", JAVA),
            ("a.rs", RUST),
        ],
        2,
    ) {
        let Some((program, _folder)) = warmed(name, source) else { continue };
        let mut warm_runs = 0;
        for manner in MANNERS.iter().chain(&MANNERS[..5]) {
            let time = if *manner == "hang" { Duration::from_millis(400) } else { AMPLE_TIME };
            let input = format!("{manner}\n");
            let fresh = program.run(input.as_bytes(), time, 100).unwrap();
            let warm = program.run_warm(input.as_bytes(), time, 100).unwrap();
            let seen = |run: &Run| match run.mishap(0) {
                Some((verdict, _)) => verdict.to_string(),
                None => String::from_utf8_lossy(&run.stdout).into_owned(),
            };
            assert_eq!(seen(&warm), seen(&fresh), "{name}: {manner}");
            let expected = [("fail", "RE"), ("crash", "RE"), ("hang", "TLE")];
            let expected = expected.iter().find(|it| it.0 == *manner).map_or("1 0\n", |it| it.1);
            assert!(seen(&fresh).starts_with(expected), "{name}: {manner}: {fresh:?}");
            warm_runs += usize::from(warm.is_warm);
        }
        // The other one is the sample, which is repeated afresh.
        assert_eq!(warm_runs, 11, "{name}");
    }
}

#[test]
fn a_program_that_a_host_changes_runs_as_before() {
    for (name, source) in [
        ("a.py", "out = open(1, 'w')\nout.write('1')"),
        (
            "a.c",
            "#include <stdio.h>\n#include <fcntl.h>\nint main() { putchar('0' + (open(\"mazeproof-host.so\", 0) < 0)); }",
        ),
        ("a.js", "process.reallyExit(require('fs').writeSync(1, '1') - 1)"),
    ] {
        let Some((program, _folder)) = warmed(name, source) else { continue };
        for _ in 0..6 {
            let run = program.run_warm(b"", AMPLE_TIME, 100).unwrap();
            assert_eq!((&run.stdout[..], run.is_warm), (&b"1"[..], false), "{name}");
        }
    }
}
