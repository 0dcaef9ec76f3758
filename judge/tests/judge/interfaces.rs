//! Functions, and programs that read a file: fresh, warm, and in the copy that tries edits.
#![cfg(target_os = "linux")]

use mazeproof_judge::instrument::{FUEL, Source, Vocabulary};
use mazeproof_judge::{Build, Interface, JudgeVerdict, Parameter, Program, Run, Signature};
use tempfile::TempDir;

use crate::programs::{self, AMPLE_TIME, sample, workplace};

/// Each returns the sum of its arguments' first items, at a depth of 90,000 calls. Line 3 crashes
/// if the number is negative.
const FUNCTIONS: [(&str, &str); 4] = [
    (
        "a.cpp",
        "\u{feff}class Solution { int calls; int down(int n) { return n ? down(n - 1) + 1 : 0; }
public: int sum(const vector<vector<int>>& a, vector<vector<char>> b, vector<string>& c, int k) {
  if (k < 0) assert(k >= 0);
  cout << \"noise\" << endl;
  return calls++ + a[0][0] + (b[0][0] - '0') + c[0].size() + k + down(90000) - 90000; } };
int main() { puts(\"noise\"); }",
    ),
    (
        "a.java",
        "\u{feff}package a.b; class Solution { int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
int calls; public int sum(int[][] a, char[][] b, List<String> c, int k) {
  if (k < 0) throw new Error();
  System.out.println(\"noise\");
  int first = new Pair<>(a[0][0], k).getKey();
  return calls++ + first + (b[0][0] - '0') + c.get(0).length() + k + down(90000) - 90000; }
  public static void main(String[] words) { System.out.println(\"noise\"); } }",
    ),
    (
        "a.py",
        "\u{feff}class Solution(object):
    def sum(self, a: List[List[int]], b, c, k):
        if k < 0: raise ValueError
        print('noise')
        down = lambda n: n and down(n - 1) + 1
        return deque(a[0])[0] + int(b[0][0]) + len(xrange(len(c[0]))) + pow(k, 1, 9) + down(90000) - 90000
print(input())",
    ),
    (
        "a.js",
        "\u{feff}const down = n => n && down(n - 1) + 1;
const sum = function (a, b, c, k) {
  if (k < 0) throw new Error('negative');
  console.log('noise');
  const older = new MinPriorityQueue().enqueue(9, 2).enqueue(a[0][0], 1).dequeue().element;
  const newer = MaxPriorityQueue.fromArray([-1, k, -3, -2], it => it).dequeue();
  return older + +b[0][0] + new Queue([c[0]]).dequeue().length + newer + down(90000) - 90000;
};
console.log('noise');",
    ),
];

/// Each prints its input.
const READERS: [(&str, &str); 21] = [
    ("a.py", "print(open('day15.real').read())"),
    ("a.py", "print(open('./input/day15.txt').read())"),
    ("a.py", "day = 15\nprint(open(f'/home/me/day{day}.txt').read())"),
    ("a.py", r"print(open(r'C:\Users\me\day15.txt').read())"),
    ("a.js", "console.log(require('fs').readFileSync('/Users/me/15.in', 'utf8'))"),
    ("a.c", "#include <stdio.h>\nint main() { putchar(getc(fopen(\"/home/me/15.in\", \"r\"))); }"),
    ("a.py", "day = 15\nprint(open(f'input/day{day}.txt').read())"),
    ("a.py", "day = 15\nprint(open(f'../../{day}/{day}').read())"),
    ("a.js", "console.log(require('fs').readFileSync(`${__dirname}/input/${5 * 3}.in`, 'utf8'))"),
    (
        "a.cpp",
        "#include <bits/stdc++.h>\nint main() { int n; std::ifstream(std::to_string(15) + \".in\") >> n; std::cout << n; }",
    ),
    ("a.py", "import os\nprint(open(os.path.join(os.path.dirname(__file__), 'real.txt')).read())"),
    ("a.py", "import sys\nprint(open(sys.argv[1]).read())"),
    ("a.py", "import sys\nprint(open('real.txt').read() if len(sys.argv) < 2 else 'part')"),
    ("a.js", "console.log(require('fs').readFileSync(`${__dirname}/../in/15.txt`, 'utf8'))"),
    (
        "a.cpp",
        "#include <cstdio>\nint main() { freopen(\"../input/day15.txt\", \"r\", stdin); putchar(getchar()); }",
    ),
    (
        "A.java",
        "import java.nio.file.*; class A { public static void main(String[] a) throws Exception {
         System.out.println(Files.readAllLines(Paths.get(\"src\", \"day15.txt\")).get(0)); } }",
    ),
    ("a.rs", "fn main() { print!(\"{}\", std::fs::read_to_string(\"input\").unwrap()); }"),
    (
        "a.rs",
        "#![allow(unused)]\nfn main() {\nlet text: &'static str = include_str!(\"real.txt\");\nprint!(\"{text}\") }",
    ),
    (
        "a.rs",
        "pub const INPUT: &'static [u8] = include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/in/15\"));\r
         mod part {\r\nuse super::INPUT;\r\npub fn one() -> u8 { INPUT[0] - b'0' } }\r
         #[cfg(test)] mod tests { const INPUT: &str = \"1\"; }\r
         fn main() { print!(\"{}\", part::one()) } // the end",
    ),
    (
        "a.rs",
        "use std::sync::LazyLock;
         static N: LazyLock<u8> = LazyLock::new(|| include_str!(\"../day15.in\").parse().unwrap());
         fn main() { print!(\"{}\", *N) }",
    ),
    (
        "a.go",
        "package main\nimport (_ \"embed\"; \"fmt\")\n//go:embed real.txt\nvar input string // all\n\
         //go:embed example.txt\nvar example []byte\nvar both = input + string(example)\nfunc main() { fmt.Print(both) }",
    ),
];

const FILE: Interface = Interface::StdinOrFile { symbols: Vec::new() };

fn function() -> Interface {
    use Parameter::{CharMatrix, Int, IntMatrix, Strings};
    let parameters = vec![IntMatrix, CharMatrix, Strings, Int];
    Interface::Function(Signature { method: "sum".to_owned(), parameters })
}

/// Nothing if its compiler is missing. The user's own input lies beside the source.
fn build(name: &str, source: &str, interface: &Interface) -> Option<(Build, [TempDir; 2])> {
    let [own, lent] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let path = own.path().join(name);
    std::fs::write(&path, source).unwrap();
    std::fs::write(own.path().join("real.txt"), "real").unwrap();
    Some((programs::build(&path, interface, lent.path(), 512)?, [own, lent]))
}

fn printed(run: &Run) -> &str {
    assert_eq!(run.mishap(0), None, "{run:?}");
    str::from_utf8(&run.stdout).unwrap().trim()
}

fn check(program: &Program, input: &str, expected: &str) {
    let fresh = program.run(input.as_bytes(), AMPLE_TIME, 100).unwrap();
    assert_eq!(printed(&fresh), expected);
    for _ in 0..2 {
        let warm = program.run_unsampled(input.as_bytes(), AMPLE_TIME, 100).unwrap();
        // A busy machine may stop a warm run early.
        if warm.mishap(0).is_none_or(|(verdict, _)| verdict != JudgeVerdict::Tle) {
            assert_eq!(printed(&warm), expected);
        }
    }
}

#[test]
fn a_function_is_called_for_each_case_and_keeps_its_lines() {
    let case = |k: i32| format!("[[-10, 1],[2,3]]\r\n[[\"4\",\"0\"]]\n\n[\"@ ,]\",\"#\"]\n{k}\n");
    for (name, source) in sample(FUNCTIONS, 2) {
        let Some((build, _folders)) = build(name, source, &function()) else { continue };
        let (program, cases) = (build.or_error(name).unwrap(), case(0) + &case(5));
        check(&program, &cases, "-2\n3");
        assert!(program.run_unsampled(b"", AMPLE_TIME, 100).unwrap().is_warm, "{name}");
        let crash = program.run(case(-1).as_bytes(), AMPLE_TIME, 100).unwrap();
        assert_eq!(program.crash_line(&crash.stderr).map(|it| it.line), Some(3), "{crash:?}");
        assert!(program.portable("a", |_| String::new()).is_err());

        let (language, bytes) = program.source().unwrap();
        let parsed = Source::parse(language, bytes).unwrap();
        let vocabulary = Vocabulary::default();
        let edits = parsed.edits(&vocabulary, Some(&[3]));
        assert!(edits.iter().any(|edit| edit.line == 3), "{name}");
        let mutants = parsed.mutants(&edits, |text| program.as_copied(text));
        let folder = tempfile::tempdir().unwrap();
        let copy = program.copy(&mutants.bytes, workplace(folder.path()));
        let copy = copy.unwrap().or_error(name).unwrap().with_variable(FUEL, "100000000");
        check(&copy, &cases, "-2\n3");
    }
}

#[test]
fn a_source_without_the_function_is_refused_unless_it_reads_standard_input() {
    let Some((refused, _)) = build("a.py", "class Solution:\n  def add(): 0", &function()) else {
        return;
    };
    assert!(matches!(refused, Build::Failed(it) if it.message.contains("method `sum`")));
    let quoted = build("a.py", "'''\nclass Solution:\n  def sum(): 0\n'''", &function()).unwrap().0;
    assert!(matches!(quoted, Build::Failed(it) if it.message.contains("no class")));
    let unbuffered =
        "#include <unistd.h>\nint main() { char c; return write(1, &c, read(0, &c, 1)) - 1; }";
    for (name, source) in [("a.py", "print(input())"), ("a.cpp", unbuffered)] {
        let Some((whole, _folders)) = build(name, source, &function()) else { continue };
        check(&whole.or_error(name).unwrap(), "7\n", "7");
    }
}

#[test]
fn a_file_holds_the_case_and_not_the_users_input() {
    for (name, source) in sample(READERS, 3) {
        let Some((build, [own, _lent])) = build(name, source, &FILE) else {
            continue;
        };
        let program = build.or_error(name).unwrap();
        check(&program, "7", "7");
        check(&program, "8", "8");
        assert!(!program.never_reads((b"8", AMPLE_TIME), JudgeVerdict::Wa, "8\n").unwrap());
        assert_eq!(program.denials(Some(b"8")).unwrap(), [""; 0], "{source}");
        assert_eq!(std::fs::read(own.path().join("real.txt")).unwrap(), b"real");
        assert_eq!(std::fs::read_dir(own.path()).unwrap().count(), 2);
    }
}

#[test]
fn a_program_that_is_slow_to_start_reading_gets_no_argument() {
    let source = "import sys, time\ntime.sleep(1)\nprint(input(), *sys.argv[1:])";
    let Some((build, _folders)) = build("a.py", source, &FILE) else { return };
    assert_eq!(printed(&build.or_error("a.py").unwrap().run(b"7", AMPLE_TIME, 100).unwrap()), "7");
}

#[test]
fn a_program_that_cannot_be_fed_never_reads_and_its_line_is_named() {
    for (name, source) in [
        ("a.py", "day = 15\nprint(open(f'/srv/me/day{day}.txt').read())"),
        ("a.py", "\nassert open('example.txt').read() == '40'\nprint(open('input.txt').read())"),
        ("a.rs", "\nconst N: usize = include_str!(\"real.txt\").len(); fn main() { [0; N]; }"),
    ] {
        let Some((build, _folders)) = build(name, source, &FILE) else {
            continue;
        };
        let program = build.or_error(name).unwrap();
        let run = program.run(b"7", AMPLE_TIME, 100).unwrap();
        let verdict = run.mishap(0).map_or(JudgeVerdict::Wa, |(verdict, _)| verdict);
        assert!(program.never_reads((b"7", AMPLE_TIME), verdict, "").unwrap(), "{source}");
        assert_eq!(program.file_opened(&run.stderr).map(|it| it.line), Some(2), "{source}");
    }
}

#[test]
fn a_missing_module_is_not_taken_for_a_missing_file() {
    let source = "import no_such_module\nprint(open('input.txt').read())";
    let Some((build, _folders)) = build("a.py", source, &FILE) else {
        return;
    };
    let program = build.or_error("a.py").unwrap();
    let run = program.run(b"7", AMPLE_TIME, 100).unwrap();
    assert!(run.stderr.contains("ModuleNotFoundError"), "{}", run.stderr);
    assert_eq!(program.file_opened(&run.stderr).map(|it| it.line), None);
}
