//! Building, in the languages that most contestants use.

use serde_json::Value;

use super::{FLOOR, assert_warns, program, rejected, text};
use crate::desk::Desk;
use crate::tools::lacks;

fn accepted(path: &str, flags: &str) -> Value {
    let format = path.split('/').next().unwrap();
    let path = program(&format!("correct/{path}"));
    Desk::new()
        .run(&format!("stress {path} --format {format} --seed 1 --json {FLOOR} {flags}"))
        .exits(0)
        .json()
}

#[test]
fn a_right_rust_program_is_accepted_and_has_a_large_stack() {
    assert_eq!(accepted("rescue/deep_recursion.rs", "")["verdict"], "AC");
}

#[test]
fn a_failed_build_shows_the_compilers_message_whatever_the_file_is_called() {
    let report = rejected("-my $(file); 'x'.rs", "fn main() { missing() }", "");
    assert_eq!(report["verdict"], "CE");
    assert!(text(&report, "message").contains("cannot find function `missing`"));
}

#[test]
fn right_c_and_cpp_programs_are_accepted() {
    if lacks(&["gcc", "g++"]) {
        return;
    }
    assert_warns(&accepted("bone/textbook_dfs.cpp", "--time-limit 10"), "slowest case");
    assert_warns(&accepted("bone/single_characters.c", ""), "CRLF");
    let report = accepted("escape/streams.cpp", "--sanitize");
    assert!(!report["warnings"].to_string().contains("freopen"));
}

#[test]
fn the_usual_traps_are_explained() {
    if lacks(&["g++"]) {
        return;
    }
    for (body, verdict, trap) in [
        ("char row[9]; itoa(1, row, 10);", "CE", "only Windows compilers"),
        (r#"freopen("out.txt", "w", stdout); puts("YES");"#, "WA", "freopen"),
        (r#"system("pause");"#, "WA", "only on Windows"),
    ] {
        let source = format!("#include <cstdio>\n#include <cstdlib>\nint main() {{ {body} }}");
        let report = rejected("a.cpp", &source, "");
        assert_eq!(report["verdict"], verdict);
        assert_warns(&report, trap);
    }
}

#[test]
fn a_sanitizer_exposes_a_bad_index() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = "int a[2]; volatile int i = 2; int main(void) { return a[i] == 12345; }";
    let report = rejected("a.c", source, "--sanitize");
    assert_eq!(report["verdict"], "RE");
    assert!(text(&report, "stderr").contains("out of bounds"));
}

#[test]
#[ignore = "slow; CI runs it"]
fn java_may_have_any_class_name_and_has_a_memory_limit() {
    if lacks(&["javac", "java"]) {
        return;
    }
    assert_eq!(accepted("bone/submission.java", "")["verdict"], "AC");
    let hog = "class Helper {} class Hog { public static void main(String[] a) { long[] b = new long[1 << 27]; } }";
    assert_eq!(rejected("x.java", hog, "")["verdict"], "MLE");
    assert_eq!(rejected("x.java", "class NoMain {}", "")["verdict"], "CE");
}

#[test]
fn python_is_checked_before_it_runs() {
    if lacks(&["python3"]) {
        return;
    }
    assert_eq!(accepted("bone/reachable.py", "--time-limit 30")["verdict"], "AC");
    assert_eq!(rejected("a.py", "print 'YES'", "")["verdict"], "CE");
    let deep = program("wrong/rescue/recursion_depth.py");
    let report =
        Desk::new().run(&format!("stress {deep} --format rescue --seed 1 --json")).exits(1).json();
    assert_warns(&report, "setrecursionlimit");
}
