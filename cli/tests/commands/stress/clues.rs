//! The line of a crash, and the other things that are known of a failure without a search.

use serde_json::Value;

use super::{rejected, script, text};
use crate::desk::Desk;
use crate::tools::lacks;

#[track_caller]
fn assert_blames(report: &Value, line: usize, words: &str) {
    let first = &report["lines"][0];
    assert!(first["line"] == line && text(first, "why").contains(words), "{report}");
}

#[track_caller]
fn assert_explains(report: &Value, words: &str) {
    assert!(report["explanations"].to_string().contains(words), "no {words:?} in {report}");
}

/// `function` is on line 2, and is called with the number of rows.
fn calling(function: &str) -> Value {
    let main = r#"int main() { int n; scanf("%d", &n); printf("%s\n", f(n) ? "YES" : "NO"); }"#;
    rejected("a.cpp", &format!("#include <cstdio>\n{function}\n{main}\n"), "")
}

#[test]
fn a_crash_of_cpp_gets_its_line_and_a_harmless_stray_read_does_not_come_first() {
    if lacks(&["g++"]) {
        return;
    }
    let stray =
        "int a[2], b[9], *nowhere;\nint f(int n) { volatile int x = a[n];\nreturn x / (n - 2); }";
    let report = calling(stray);
    assert_blames(&report, 4, "divides by zero");
    assert_eq!(report["lines"][0]["text"], "return x / (n - 2); }");
    assert_blames(
        &calling("int f(int n) { volatile int x = n;\nreturn f(x + 1) + x; }"),
        3,
        "stack overflows",
    );
}

#[test]
fn a_missing_return_gets_the_compilers_warning_and_passes_unoptimised() {
    if lacks(&["g++"]) {
        return;
    }
    let path = super::program("wrong/bone/missing_return.cpp");
    let report =
        Desk::new().run(&format!("stress {path} --seed 1 --no-diagnosis --json")).exits(1).json();
    assert!(text(&report["lines"][0], "why").contains("without returning a value"), "{report}");
    assert_explains(&report, "the compiler warns");
    assert_explains(&report, "-O0");
}

#[test]
fn a_plain_wrong_answer_draws_no_word_from_the_tools() {
    if lacks(&["g++"]) {
        return;
    }
    let report =
        calling("int a[2]; int unused(int) {}\nint f(int n) { volatile int x = a[n]; return 0; }");
    assert_eq!((&report["verdict"], report["lines"].to_string()), (&"WA".into(), "[]".into()));
    assert!(!report["explanations"].to_string().contains("-O0"));
}

#[test]
fn a_runtime_names_its_own_line() {
    for (name, tool, source, cause) in [
        ("a.py", "python3", "def f():\n    return [][len(input())]\nf()", "IndexError"),
        ("a.rs", "rustc", "fn main() {\n[0][std::io::stdin().lines().count()]; }", "out of bounds"),
        ("a.js", "node", "require('fs').readFileSync(0);\nnull.x;", "TypeError"),
        (
            "a.go",
            "go",
            "package main; import \"fmt\"; func main() { var n int; fmt.Scan(&n)\n_ = []int{}[n] }",
            "out of range",
        ),
        (
            "a.java",
            "javac",
            "class A { int[] a = {}; void main() throws Exception {\na[System.in.read()]++; } }",
            "ArrayIndexOutOfBounds",
        ),
    ] {
        if !lacks(&[tool]) {
            let report = rejected(name, source, "");
            assert_blames(&report, 2, cause);
            assert_eq!(report["read_input"], true, "{name}");
        }
    }
}

#[test]
fn a_program_that_reads_its_own_file_is_told_so_with_no_counterexample() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "a.cpp",
        "#include <cstdio>\nint main() {\nfreopen(\"in.txt\", \"r\", stdin);\nwhile (getchar() != '0') {} }",
    );
    let ran =
        desk.run("stress a.cpp --format bone --seed 1 --time-limit 0.1").exits(1).says("line 3");
    assert!(ran.stdout.starts_with("seed 1\n\nTLE: the program never read its input\n"), "{ran:?}");
    assert!(!ran.stdout.contains("\ninput:") && !desk.path("mazeproof-out").exists(), "{ran:?}");
    let report = desk.run("stress a.cpp --format bone --time-limit 0.1 --json").exits(1).json();
    assert_eq!((&report["read_input"], &report["input"]), (&false.into(), &Value::Null));
}

#[test]
fn reading_without_moving_through_the_file_is_still_reading() {
    for (body, reads) in [("cat /dev/stdin >/dev/null; echo NO", true), ("echo NO", false)] {
        let report = script(&Desk::new(), body, "--json").exits(1).json();
        assert_eq!((&report["read_input"], &report["expected"]), (&reads.into(), &"YES\n".into()));
    }
}

#[test]
fn one_answer_to_everything_is_noticed() {
    let said = |body| script(&Desk::new(), body, "").exits(1).stdout;
    let always = said("solve | sed s/YES/NO/");
    assert!(always.contains("WA: the program gave the wrong answer, NO instead of YES\n"));
    assert!(always.contains("It only ever answered NO"), "{always}");
    assert!(!said("solve | sed 1s/YES/NO/").contains("only ever"));
}

#[test]
fn the_program_knows_that_it_is_on_a_judge() {
    script(&Desk::new(), r#"[ -n "$ONLINE_JUDGE" ] && solve"#, super::FLOOR).exits(0);
}
