//! Copies of a source: any text can be analysed, and no program's log outgrows its limit.

use std::path::Path;

use mazeproof_judge::instrument::{
    DUE, Detail, FUEL, MUTANTS, Source, TRACE_FILE, TRACE_LIMITS, Vocabulary,
};
use mazeproof_judge::{Build, Interface, Language, Program};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::programs::{AMPLE_TIME, build};

/// Each makes two million calls in each of ten rounds, or would.
const RUNAWAYS: [(&str, Language, &str); 4] = [
    (
        "a.c",
        Language::C,
        "#define GO(n) f((n) - 1)\nint f(int n) { if (n < 1) return 1; return GO(n) + GO(n); }\nint main() { for (int i = 0; i < 10; i++) f(20); }",
    ),
    (
        "a.cpp",
        Language::Cpp,
        "int main() { auto f = [&](auto f, int n) -> int { return n > 0 && f(f, n - 1) + f(f, n - 1); }; for (int i = 0; i < 10; i++) f(f, 20); }",
    ),
    (
        "A.java",
        Language::Java,
        "class A { static int f(int n) { int m = n - 1; if (m < 0 || n > 99) return 1; return f(m) + f(m); } public static void main(String[] a) { for (int i = 0; i < 10; i++) f(20); } }",
    ),
    (
        "a.py",
        Language::Python,
        "def f(n):\n    if not 0 < n < 99: return 1\n    return f(n - 1) + f(n - 1)\nfor i in range(10): f(12)\n",
    ),
];

/// Nothing if the compiler is missing, outside CI.
fn built(path: &Path) -> Option<Result<Program, String>> {
    Some(match build(path, &Interface::Stdin, path.parent().unwrap(), 256)? {
        Build::Ready(program) => Ok(program),
        Build::Failed(failure) => Err(failure.message),
    })
}

/// Each has habits of contestants that an edit or a probe could clash with.
const HABITS: [(&str, Language, &str); 3] = [
    (
        "a.js",
        Language::JavaScript,
        r#"let found = [], far = 1000007
for (let step = 0; step < 5; step++) {
    if (step == 3) {
        found.push(step)
    }
}
console.log(found[0] + " " + (far * 10 + 2))"#,
    ),
    (
        "A.java",
        Language::Java,
        r#"class A {
    static class Cell {
        final int row, col;
        Cell(int row, int col) { this.row = row; this.col = col; }
        int sum() { return row + col; }
    }
    static java.util.Comparator<int[]> sooner = (a, b) -> a[0] - b[0];
    int place;
    A(int place) { this.place = place + 1; }
    static int digits(int text[], int at) {
        int number = 0;
        while (true) {
            if (at < text.length) {
                number += text[at];
            } else {
                return number;
            }
            at++;
        }
    }
    public static void main(String[] words) {
        final int near, wide;
        int one, two, far = 1000000;
        long total = 7;
        near = 1;
        wide = 2;
        one = near;
        two = wide;
        for (int i = 0; i < 1; i++) total += far;
        for (int k = 0; k < 2; k++) {
            for (int i = 0; i < k; i++) far++;
        }
        System.out.println(digits(new int[] {one, two}, 0) + " " + total + new Cell(one, two).col);
    }
}"#,
    ),
    (
        "a.cpp",
        Language::Cpp,
        r#"#include <iostream>
#include <string>
#include <vector>
std::pair<int, int> from[3][3];
int main() {
    std::cin.tie(0);
    std::string route;
    int row = 1, col = 2;
    from[row][col] = std::make_pair(col, row);
    std::vector<std::vector<int>> far(3, std::vector<int>(3));
    std::vector<long> sums(col);
    const std::string blank = " ";
    if (row < col) far[row][col] = sums[row] + far[col][row];
    route += "3" + blank;
    std::cout << route << 1000007 << from[row][col].first << "\n";
}"#,
    ),
];

#[test]
fn a_copy_with_every_edit_builds_at_once_and_prints_the_same() {
    for (name, language, text) in HABITS {
        let folder = tempfile::tempdir().unwrap();
        let source = Source::parse(language, text.as_bytes()).unwrap();
        let edits = source.edits(&Vocabulary::default(), None);
        std::fs::write(folder.path().join(name), source.mutants(&edits, str::to_owned).bytes)
            .unwrap();
        let Some(copy) = built(&folder.path().join(name)) else { continue };
        let copy = copy.unwrap_or_else(|message| panic!("{message}"));
        let copy =
            copy.with_variable(MUTANTS, "0").with_variable(FUEL, "1000").with_variable(DUE, "0");
        assert_eq!(copy.run(b"", AMPLE_TIME, 100).unwrap().stdout.trim_ascii(), b"3 10000072");
        assert!(edits.len() > 40, "{name}: {}", edits.len());
    }
}

#[test]
fn a_log_keeps_to_its_limits() {
    for (name, language, text) in RUNAWAYS {
        let folder = tempfile::tempdir().unwrap();
        let (path, log) = (folder.path().join(name), folder.path().join("log"));
        let source = Source::parse(language, text.as_bytes()).unwrap();
        std::fs::write(&path, source.traced(Some(&source.searches()[0]), Detail::Values).bytes)
            .unwrap();
        let Some(program) = built(&path) else { continue };
        let program = program
            .unwrap()
            .with_log(TRACE_FILE, &log)
            .unwrap()
            .with_variable(TRACE_LIMITS, "1000 4500");
        assert!(program.run(b"", AMPLE_TIME, 100).unwrap().mishap(0).is_none(), "{name}");
        let log = std::fs::read_to_string(log).unwrap();
        assert!((4000..4600).contains(&log.len()) && log.ends_with("!\n"), "{name}: {}", log.len());
        assert_eq!(log.matches("L 0").count(), 5, "{name}");
    }
}

#[test]
fn each_slip_has_its_repair_among_the_edits() {
    let c = "int main() { int n = 40, sum = 0; long long mask = 1LL << n; return mask > sum; }\n";
    let java = "class A { static long f(int n) { long mask = 1L << n; return mask; } public static void main(String[] a) { f(40); } }\n";
    let python = "n = int(input())\nseen = [False] * n\nfor i in range(1, n):\n    if not seen[i] and n > 3:\n        print(i)\n";
    let grid = "rows, cols, r, c = map(int, input().split())\nP = 998244353\nfar = [[0] * cols for _ in range(rows)]
for i in range(1, rows + 1):
    if r < rows and r >= 0 and c < cols and c >= 0:
        far[r][c] %= P
        r += 1
    if i - 1 >= 0 and far[i - 1][0]:
        print(*far[0])
        exit()
print(r)\n";
    let walk = "def walk(r, c):
    if c == cols or c < 0 or seen[r][c] or wall[r][c] == 1:
        return
    seen[r][c] = True
    walk(r, c - 1)
seen[0][0] = False
wall[0][1] = 1
size = 0
for r in range(rows):
    size = 0
    for c in range(cols):
        size += wall[r][c]\n";
    let vectors = "using namespace std; typedef vector<int> Row;
int main() { vector<Row> far(9, Row(9)); string top, end; int r = 0, cols = 9; int most = 1e10; cin >> top >> end >> r;
if (r < 0 || r >= cols) { cout << top; return 0; }
far[r][0] = far[0][r] + 1; cout << most % 1000000007; }";
    let fill = "void fill(int r, int c, int far) {
for (int k = 0; k < far; k++) seen[r][c]++;
if (land[r - 1][c]) fill(r - 1, c, far + 1);
if (land[r + 1][c]) fill(r + 1, c, far + 1);
if (land[r][c - 1]) fill(r, c - 1, far + 1);
if (land[r][c + 1]) fill(r, c + 1, far + 1);
}";
    let cases = "#include <cstring>\nint far[9][9], head, tail; queue<int> next;
main() { while (read()) { memset(far, -1, sizeof far); next.push(head++ + tail++); } }";
    let ends = cases.replace("memset(far, -1, sizeof far)", "head = tail = 0");
    let queue = cases.replace("memset(far, -1, sizeof far)", "while (!next.empty()) next.pop()");
    let list = "class A { static List<Integer> all; static void main() { while (more()) { all.clear(); all.add(1); } } }";
    let set = "seen = set()\nfor line in lines:\n    seen.clear()\n    seen.add(line)\n";
    let chains = "if 0 <= r < rows and 0 <= c < cols:\n    print(far[r - 1][c - 1])\n";
    let moves = "for r, c in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n    print(maze[r][c] == '1', cost[r][c] != 1)\n";
    for (language, right, [part, slip]) in [
        (Language::Python, moves, [", (-1, 0)", ""]),
        (Language::Python, moves, ["== '1'", "== 1"]),
        (Language::Python, moves, ["!= 1", "!= '1'"]),
        (Language::Python, chains, ["< rows and 0 <= c <", "<= rows and 0 <= c <="]),
        (Language::Python, chains, ["[r - 1][c - 1]", "[r][c]"]),
        (Language::Cpp, cases, ["memset(far, -1, sizeof far); ", ""]),
        (Language::Cpp, &ends, ["head = tail = 0; ", ""]),
        (Language::Cpp, &queue, ["while (!next.empty()) next.pop(); ", ""]),
        (Language::Java, list, ["all.clear(); ", ""]),
        (Language::Python, set, ["    seen.clear()\n", ""]),
        (
            Language::Python,
            grid,
            ["r >= 0 and c < cols and c >= 0", "r > 0 and c < cols and c > 0"],
        ),
        (Language::C, fill, ["k++", "r++"]),
        (Language::C, fill, ["if (land[r][c - 1]) fill(r, c - 1, far + 1);\n", ""]),
        (Language::Python, walk, ["for c in", "for r in"]),
        (Language::Python, grid, [" and r >= 0 and c < cols and c >= 0", " and c < cols"]),
        (Language::Python, grid, ["i - 1 >= 0 and ", ""]),
        (Language::Python, grid, [" for _ in range(rows)]", "] * rows"]),
        (Language::Python, grid, ["998244353", "10 ** 9 + 7"]),
        (Language::Python, grid, ["1, rows + 1", "rows"]),
        (Language::Python, grid, ["r += 1", "r + 1"]),
        (Language::Python, grid, ["*far", "far"]),
        (Language::Python, grid, ["exit()", "break"]),
        (Language::Python, grid, ["print(r)", "print(c, r)"]),
        (Language::Python, walk, ["    seen[r][c] = True\n    walk", "    walk"]),
        (Language::Python, walk, [" or c < 0", ""]),
        (Language::Python, walk, [" or wall[r][c] == 1", ""]),
        (Language::Python, walk, ["    size = 0\n    for c", "    for c"]),
        (
            Language::JavaScript,
            "const sooner = (a, b) => a[0] - b[0]\nconsole.log([].sort(sooner))",
            ["a[0] - b[0]", "b[0] - a[0]"],
        ),
        (Language::Cpp, vectors, ["far[0][r] + 1", "far[0][r]"]),
        (Language::Cpp, vectors, ["<< top", "<< end"]),
        (Language::Cpp, vectors, [" || r >= cols", ""]),
        (Language::Cpp, vectors, [" return 0;", ""]),
        (Language::Cpp, vectors, ["1e10", "1e5"]),
        (Language::Cpp, vectors, ["1000000007", "100000007"]),
        (Language::C, c, ["1LL <<", "1 <<"]),
        (Language::Java, java, ["1L <<", "1 <<"]),
        (Language::Python, python, ["range(1, n)", "range(n)"]),
        (Language::Python, python, ["not seen[i]", "seen[i]"]),
    ] {
        let source = Source::parse(language, right.replace(part, slip).as_bytes()).unwrap();
        let vocabulary =
            Vocabulary { symbols: vec!['1'], answers: Vec::new(), has_several_cases: true };
        let edits = source.edits(&vocabulary, None);
        let bare = |text: &str| text.replace(['(', ')', ' '], "");
        let mut patched = edits.iter().filter_map(|edit| source.patched(&[edit], "a"));
        assert!(
            patched.any(|it| bare(&String::from_utf8_lossy(&it.bytes)) == bare(right)),
            "{part}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3000)
    })]

    #[test]
    fn no_damage_to_a_source_makes_an_analysis_panic(
        which in 0..RUNAWAYS.len(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, "(é|迷|\n|\\\\|[-+<&|!?:(){};=#\"' fn0]| if | else |//|/\\*){0,3}"), 1..4),
    ) {
        let (_, language, text) = RUNAWAYS[which];
        let mut bytes = text.as_bytes().to_vec();
        for (place, length, new) in damage {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), new.bytes());
        }
        let source = Source::parse(language, &bytes).unwrap();
        for search in source.searches() {
            prop_assert!(source.traced(Some(&search), Detail::Values).bytes.len() > bytes.len());
        }
        let (symbols, answers) = (vec!['.', 'X'], vec!["NO".to_owned()]);
        let vocabulary = Vocabulary { symbols, answers, has_several_cases: true };
        let (edits, lines) = (source.edits(&vocabulary, None), 1..=source.lines().count());
        prop_assert!(source.mutants(&edits, str::to_owned).bytes.len() > bytes.len());
        prop_assert!(source.warnings(&vocabulary).iter().all(|(line, _)| lines.contains(line)));
        for places in source.twins(&edits).into_iter().chain((0..edits.len()).map(|it| vec![it])) {
            let together: Vec<_> = places.into_iter().map(|place| &edits[place]).collect();
            prop_assert!(source.patched(&together, "a").is_some());
        }
    }
}
