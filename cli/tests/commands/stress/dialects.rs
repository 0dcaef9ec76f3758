//! Right programs that only some judges build, and the user's own choice of compiler.

use serde_json::Value;

use super::{assert_warns, program, rejected, text};
use crate::desk::{Desk, Ran, repository};
use crate::tools::{lacks, sample};

const BRIEFLY: &str = "--format boj-2178 --seed 1 --duration 0.001 --json";

/// Places of the template, each with its code.
type Dialect<'a> = &'a [(&'a str, &'a str)];

/// What goes into each place of the template, unless a dialect says otherwise.
const PLAIN_C: [(&str, &str); 5] = [
    ("@HEADERS", "#include <stdio.h>"),
    ("@GLOBALS", ""),
    ("@MAIN", "int main()"),
    (
        "@READ",
        r#"scanf("%d %d", &rows, &cols); for (row = 1; row <= rows; row++) scanf("%s", cell[row] + 1);"#,
    ),
    ("@PRINT", r#"printf("%d\n", steps[rows][cols]);"#),
];

fn written(name: &str, dialect: Dialect<'_>) -> Desk {
    let (desk, template) = (Desk::new(), repository("cli/tests/programs/dialects/c_family.txt"));
    let fill = |source: String, (place, code): &(&str, &str)| source.replace(place, code);
    desk.write(
        name,
        dialect.iter().chain(&PLAIN_C).fold(std::fs::read_to_string(template).unwrap(), fill),
    );
    desk
}

fn accepted(name: &str, dialect: Dialect<'_>) -> Value {
    written(name, dialect).run(&format!("stress {name} {BRIEFLY}")).exits(0).json()
}

#[track_caller]
fn assert_took(report: &Value, words: &str) {
    assert!(text(report, "built_with").contains(words), "no {words:?} in {report}");
    assert_warns(report, "the judge must offer the same");
}

#[test]
fn each_dialect_of_c_and_cpp_is_accepted_and_told_what_it_took() {
    if lacks(&["gcc", "g++"]) {
        return;
    }
    let gets =
        r#"scanf("%d %d ", &rows, &cols); for (row = 1; row <= rows; row++) gets(cell[row] + 1);"#;
    let scanf_s = r#"char end; scanf_s("%d%c%d", &rows, &end, 1, &cols);
        for (row = 1; row <= rows; row++) scanf_s("%*[\n]%[01]%n", cell[row] + 1, 101, &head); head = 0;"#;
    let int64 = r#"unsigned __int64 all = steps[rows][cols]; printf("%I64u\n", all);"#;
    let std = "#include <cstdio>\n#include <iterator>\nusing namespace std;";
    let streams = [
        ("@HEADERS", "#include <stdio.h>\n#include <iostream.h>"),
        ("@PRINT", "cout << steps[rows][cols] << endl;"),
    ];
    let visual = [
        ("@HEADERS", "#include \"stdafx.h\""),
        ("@MAIN", "void _tmain(int n, _TCHAR *words[])"),
        ("@READ", scanf_s),
    ];
    let windows = [
        ("@HEADERS", "#include <stdio.h>\n#include <Windows.h>"),
        ("@GLOBALS", "void wait() { system(\"pause\"); }"),
    ];
    let forgetful = [
        ("@HEADERS", "#include <new>"),
        ("@GLOBALS", "int index; int wipe() { return memset(steps, 0, INT_MAX) && sqrt(2.0); }"),
    ];
    let declared_only = [
        ("@HEADERS", "#include <stdio.h>\n#include <utility>"),
        (
            "@GLOBALS",
            "std::array<int, 2> both; int one() { return std::get<0>(std::tuple{1, 2}); }",
        ),
    ];
    let dialects: [(&str, Dialect<'_>, &str); 11] = [
        ("a.cpp", &forgetful, "<cmath>`, a missing `#include <climits>` and a C library without"),
        (
            "a.cpp",
            &[("@HEADERS", std), ("@GLOBALS", "int next; int get() { return next; }")],
            "gnu++98",
        ),
        ("a.cpp", &[("@GLOBALS", "template <class T> concept Any = true;")], "gnu++2"),
        ("a.cpp", &streams, "iostream.h"),
        ("a.cpp", &[("@READ", gets)], "`gets`"),
        ("a.cpp", &[("@PRINT", int64)], "`%I64d` and `__int64`"),
        ("a.cpp", &visual, "`void main`, stdafx.h and `scanf_s`"),
        ("a.cpp", &windows, "windows.h"),
        ("a.c", &[("@MAIN", "void main(void)")], "`void main`"),
        ("a.c", &[("@READ", scanf_s)], "`scanf_s`"),
        ("a.cpp", &declared_only, "<tuple>` and a missing `#include <array>`"),
    ];
    for (name, dialect, words) in sample(dialects, 4) {
        assert_took(&accepted(name, dialect), words);
    }
    let typo = written("a.cpp", &[("@PRINT", "return floor;")]);
    typo.run(&format!("stress a.cpp {BRIEFLY}")).says("was not declared");
    let plain = accepted("a.cpp", &[("@GLOBALS", "// void main\nint gets(int n) { return n; }")]);
    assert_eq!(plain["built_with"], "g++ -O2 -DONLINE_JUDGE");
    assert!(!plain["warnings"].to_string().contains("must offer"));
}

#[test]
fn clang_with_its_own_library_gets_the_header_of_all_headers() {
    if lacks(&["clang++"]) {
        return;
    }
    let desk = written(
        "a.cpp",
        &[
            ("@HEADERS", "#include <bits/stdc++.h>"),
            ("@GLOBALS", "std::deque<int> unused;"),
            ("@MAIN", "main()"),
        ],
    );
    let ran =
        desk.run(&format!("stress a.cpp {BRIEFLY} --compiler clang++ --flags -stdlib=libc++"));
    // Clang may be installed without that library, and then no program can show it.
    if ran.stderr.contains("even an empty program") && lacks(&["libc++"]) {
        return;
    }
    assert_took(&ran.exits(0).json(), "bits/stdc++.h and a `main` without a type");
}

#[test]
fn the_other_languages_are_accepted() {
    for (file, tool, words) in sample(
        [
            ("edition_2024.rs", "rustc", "--edition=2024"),
            ("compact.java", "javac", "Java 25's `main`"),
            ("bfs.go", "go", "go build"),
            ("bfs.js", "node", "node"),
            ("bfs.pas", "fpc", "-Mobjfpc"),
        ],
        3,
    ) {
        if !lacks(&[tool]) {
            let path = program(&format!("dialects/{file}"));
            let report = Desk::new().run(&format!("stress {path} {BRIEFLY}")).exits(0).json();
            assert!(text(&report, "built_with").contains(words), "{report}");
        }
    }
}

#[test]
fn the_users_compiler_and_flags_are_honoured() {
    if lacks(&["gcc", "g++"]) {
        return;
    }
    let desk =
        written("a.cpp", &[("@GLOBALS", "#include <mine.h>\nint check[ONE + TWO == 3 ? 1 : -1];")]);
    desk.write("my headers/mine.h", "");
    let with = |arguments: &str| {
        let mut command = desk.command(&format!("stress a.cpp {BRIEFLY} {arguments}"));
        command.env("CXX", "c++ -DONE=1").env("CXXFLAGS", "-DTWO=2").env("CC", "missing");
        Ran::from(command.output().unwrap())
    };
    let report = with("--flags \"-I'my headers'\"").exits(0).json();
    assert!(text(&report, "built_with").starts_with("c++ -DONE=1 -O2 -DONLINE_JUDGE -DTWO=2"));
    with("--compiler g++ --flags \"-I'my headers'\"").exits(1).says("ONE");
    with("--flags --no-such-flag").exits(2).says("cannot build even an empty program");
    with("--compiler ./missing").exits(2).says("there is no program");
    desk.run("stress --cmd true --flags -O0").exits(2).says("cannot be used with");
    // A standard that the user has chosen is the only one tried.
    let report = rejected("a.cpp", "int main() { auto one = 1; }", "--flags -std=c++98");
    assert_eq!(report["verdict"], "CE");
}

#[test]
fn a_true_compile_error_shows_its_first_cause_and_not_the_dialect() {
    if lacks(&["g++"]) {
        return;
    }
    let typos: String = (0..50).map(|number| format!("typo{number}();\n")).collect();
    let source = format!("#include <conio.h>\nint main() {{\nregister __int64 n;\n{typos}}}");
    let report = rejected("a.cpp", &source, "");
    let message = text(&report, "message");
    assert!(message.starts_with("a.cpp:4:1: error:") && !message.contains("typo1"), "{message}");
}

#[test]
fn a_package_that_only_this_machine_lacks_is_no_fault_of_the_program() {
    if lacks(&["python3", "node", "g++", "javac", "go"]) {
        return;
    }
    let desk = Desk::new();
    let call = "class Solution:\n    def numIslands(self, grid):\n        return len(SortedList())";
    let needy = [
        ("a.py", "def main():\n    import acl_cpp.dsu\nmain()", "atc001-a", "acl_cpp"),
        ("b.py", "from my_grids import read", "aoc-2021-15", "my_grids"),
        ("c.py", call, "leetcode-200", "sortedcontainers"),
        ("d.js", "require('ac-library-js')", "atc001-a", "ac-library-js"),
        ("e.rs", "use proconio::input;\nfn main() { input! { n: usize } }", "atc001-a", "proconio"),
        ("f.rs", "use my_grids::read;\nfn main() { read() }", "aoc-2021-15", "my_grids"),
        ("g.cpp", "#include <atcoder/unheard-of>\nint main() {}", "atc001-a", "atcoder/unheard-of"),
        ("H.java", "import ac_library.*;\nclass H {}", "atc001-a", "ac_library"),
        (
            "i.go",
            "package main\nimport \"github.com/a/b\"\nfunc main() { b.C() }",
            "atc001-a",
            "github.com/a/b",
        ),
    ];
    needy.iter().for_each(|(name, source, ..)| desk.write(name, source));
    for (name, source, format, package) in sample(needy, 2) {
        let report = desk.run(&format!("stress {name} --format {format} --json")).exits(3).json();
        assert_eq!(report["verdict"], "UNKNOWN", "{source}");
        assert_warns(&report, &format!("needs `{package}`"));
    }
    for (name, package) in sample([("a.py", "acl_cpp"), ("e.rs", "proconio")], 2) {
        desk.run(&format!("grade {name} --format atc001-a")).exits(3).says("UNKNOWN").says(package);
        let suite =
            format!("suite --format atc001-a --rows 1..3 --cols 2..3 --wrong {name} --out s");
        desk.run(&suite).exits(2).says(&format!("needs `{package}`"));
    }
    let mistakes = [
        ("a.py", "import colections", "RE", "install that package"),
        ("a.py", "import maps", "RE", "install that package"),
        ("a.rs", "fn main() { sdt::io::stdin(); }", "CE", "Cargo project"),
        ("a.cpp", "#include <bits/stdc+.h>", "CE", "--flags -IDIR"),
        ("A.java", "class A { void f() { Systm.out.println(); } }", "CE", "`Systm` is spelt right"),
    ];
    for (name, source, verdict, remedy) in sample(mistakes, 3) {
        let report = rejected(name, source, "--format atc001-a");
        assert_eq!(report["verdict"], verdict, "{source}");
        assert_warns(&report, remedy);
    }
    let mistyped = format!("import colections\n{call}");
    assert_warns(&rejected("a.py", &mistyped, "--format leetcode-200"), "spelt right");
}

#[test]
fn recent_go_is_no_compile_error_where_go_is_old() {
    if lacks(&["go"]) {
        return;
    }
    let desk = Desk::new();
    for body in ["println(min(1, 2))", "for range 4 {}", "n := 4; for range n {}"] {
        desk.write("a.go", format!("package main\nfunc main() {{ {body} }}"));
        // It reads nothing, so a Go that builds it gives WA.
        let report = desk.run("stress a.go --format atc001-a --json").json();
        assert!(["UNKNOWN", "WA"].contains(&text(&report, "verdict")), "{body}: {report}");
    }
}

#[test]
fn python_2_that_fails_as_python_3_is_not_judged() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let call = |base, body| {
        format!("class Solution{base}: # a/b\n    def numIslands(self, grid):\n        {body}\n")
    };
    for (source, format, verdict) in [
        ("print raw_input()".to_owned(), "atc001-a", "UNKNOWN"),
        ("for _ in xrange(1): print(input())".to_owned(), "atc001-a", "UNKNOWN"),
        (call("(object)", "return {}.iteritems()"), "leetcode-200", "UNKNOWN"),
        (call("(object)", "range(1)[0] = 1"), "leetcode-200", "UNKNOWN"),
        (call("(object)", "return grid[1 / 2]"), "leetcode-200", "UNKNOWN"),
        (call("(object)", "return grid[99 // 2]"), "leetcode-200", "RE"),
        (call("", "range(1)[0] = 1 / 2"), "leetcode-200", "RE"),
        ("print input()".to_owned(), "atc001-a", "CE"),
    ] {
        desk.write("a.py", &source);
        let ran = desk.run(&format!("stress a.py --format {format} --no-diagnosis --json"));
        let report = ran.exits(if verdict == "UNKNOWN" { 3 } else { 1 }).json();
        assert_eq!(report["verdict"], verdict, "{source}");
        assert_eq!(report["warnings"].to_string().contains("Python 2"), verdict == "UNKNOWN");
        assert!(!report.to_string().contains("mazeproof-driver"), "{report}");
    }
}

#[test]
fn a_function_that_no_driver_calls_is_not_judged() {
    let desk = Desk::new();
    let function = "impl Solution { pub fn num_islands(_: Vec<Vec<char>>) -> i32 { 0 } }";
    for source in [function.to_owned(), format!("struct Solution;\n{function}\nfn main() {{}}")] {
        desk.write("a.rs", &source);
        desk.run("stress a.rs --format leetcode-200")
            .exits(3)
            .says("UNKNOWN")
            .says("give it a `main`");
    }
    let whole = "fn num_islands() { std::io::stdin(); }\nfn main() { num_islands(1) }";
    assert_eq!(rejected("a.rs", whole, "--format leetcode-200")["verdict"], "CE");
}

#[test]
fn python_that_does_not_decode_is_a_compile_error() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    for (declaration, verdict) in [("", "CE"), ("# coding: gbk", "WA")] {
        desk.write("a.py", [declaration.as_bytes(), b"\n\ninput()\n# \xc3\xd4\xb9\xac\n"].concat());
        assert_eq!(
            desk.run("stress a.py --format bone --no-diagnosis --json").exits(1).json()["verdict"],
            verdict
        );
    }
}
