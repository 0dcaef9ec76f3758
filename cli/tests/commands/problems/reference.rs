//! `--reference`.
#![cfg(unix)]

use crate::desk::Desk;
use crate::tools::lacks;

const COINS: &str = r##"
version = 2
name = "coins"
input = "rows cols / grid"
cells = { floor = ".", wall = "#", other = "$" }
ask = "reference"
limits = { rows = [1, 9], cols = [1, 9] }
"##;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("coins.toml", COINS);
    desk.write("brute.py", "print(open(0).read().count('$'))\n");
    desk.write("rows.py", "print(sum('$' in row for row in open(0)))\n");
    desk.write("broken.py", "raise SystemExit(1)\n");
    desk
}

#[test]
fn a_difference_is_shrunk_and_not_called_certified() {
    if lacks(&["python3"]) {
        return;
    }
    let command = "stress rows.py --reference brute.py --format coins.toml --seed 1";
    let desk = desk();
    let report = desk.run(&format!("{command} --json")).exits(1).json();
    assert_eq!(report["input"], "1 2\n$$\n");
    assert_eq!(report["certified"], false);
    desk.run(command).exits(1).says("not certified");
}

#[test]
fn the_cases_spell_what_the_reference_quotes_and_one_answer_to_all_is_no_pass() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("letters.toml", COINS.replace(r##"".", wall = "#", other = "$""##, r#""a..z""#));
    desk.write("no.py", "open(0).read()\nprint(False)\n");
    desk.write("word.py", "print('hedge' in open(0).read())\n");
    let command = "stress no.py --format letters.toml --seed 1 --no-diagnosis --duration 0.1";
    let report = desk.run(&format!("{command} --reference word.py --json")).exits(1).json();
    assert_eq!(report["input"], "1 5\nhedge\n");
    desk.run(&format!("{command} --reference no.py"))
        .exits(3)
        .says("the same answer to every case");
}

#[test]
fn nobody_is_accused_without_a_working_reference() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.run("stress rows.py --format coins.toml").exits(2).says("--reference");
    desk.run("stress rows.py --format coins.toml --reference broken.py").exits(2).says("reference");
    desk.write("a.in", "1 1\n$\n");
    desk.run("solve a.in --format coins.toml").exits(2).says("--reference");
}

/// Files of several cases, of which the statement promises that each has a coin.
fn desk_with_a_promise() -> Desk {
    let desk = Desk::new();
    desk.write("coins.toml", format!("{COINS}framing = 'end-of-file'\n"));
    let right = r#"#include <stdio.h>
        int main(void) {
            for (int rows, cols; scanf("%d %d", &rows, &cols) == 2;) {
                int coins = 0;
                for (char cell, left = rows * cols; left-- && scanf(" %c", &cell);) coins += cell == '$';
                if (!coins) return 0;
                printf("%d\n", coins);
            }
        }"#;
    desk.write("class/right.c", right.replace("return 0", "coins = -1"));
    desk.write("class/wrong.c", right.replace("n\", coins)", "n\", 2)"));
    desk.write("infinite.c", right.replace("return 0", "coins = 1e9"));
    desk.write("endless.c", right.replace("return 0", "for (;;) {}"));
    desk.write("strict.c", right.replace("return 0", "return 43"));
    desk.write(
        "harsh.c",
        right.replace("(!coins) return 0", "(rows + cols > 3 || !coins) return 43"),
    );
    desk
}

#[test]
fn a_case_that_the_reference_refuses_counts_against_nobody() {
    if lacks(&["gcc"]) {
        return;
    }
    let (desk, flags) =
        (desk_with_a_promise(), "--format coins.toml --seed 1 --duration 0.1 --no-diagnosis");
    for (reference, status, words) in [
        ("strict.c", 0, "the reference refused"),
        ("infinite.c", 3, r#"printed "1000000000" for this input: 1 1 ."#),
        ("harsh.c", 3, "of up to 2 cells"),
    ] {
        let command = format!("stress class/right.c --reference {reference} {flags}");
        desk.run(&command).exits(status).says(words);
    }
    desk.run(&format!("stress infinite.c --reference infinite.c {flags}")).exits(0);
    for reference in ["strict", "infinite"] {
        let command = format!(
            "stress class/wrong.c --reference {reference}.c {flags} --out {reference} --json"
        );
        assert_eq!(desk.run(&command).exits(1).json()["input"], "1 1\n$\n");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_reference_that_hangs_on_a_tiny_case_is_an_error() {
    if lacks(&["gcc"]) {
        return;
    }
    let command = "stress class/right.c --reference endless.c --format coins.toml --seed 1";
    desk_with_a_promise().run(command).exits(2).says("description").says("status 43");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_full_file_has_one_limit_and_only_cases_that_the_reference_answers_quickly() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = desk_with_a_promise();
    let spin = "for (clock_t t = clock(); rows * cols > 80 && clock() - t < CLOCKS_PER_SEC / 50;);";
    let slow = desk.read("infinite.c").replace("int coins", &format!("{spin} int coins"));
    desk.write("slow.c", format!("#include <time.h>\n{slow}"));
    let flags = "--format coins.toml --seed 1 --duration 0.1 --no-diagnosis";
    desk.run(&format!("stress slow.c --reference infinite.c {flags}"))
        .exits(1)
        .says("The limit is for a whole file");
    desk.run(&format!("stress slow.c --reference slow.c {flags} --out other")).exits(0);

    // No case alone is doubtful, since the answer with the infinity is a long one.
    let table = r#"printf(coins > 40 ? "%d\n0 0 0 0 0 0 0 1000000000\n" : "%d\n", coins)"#;
    let slow = desk.read("slow.c").replace("coins = 1e9", "coins = -1");
    desk.write("table.c", slow.replace(r#"printf("%d\n", coins)"#, table));
    desk.run(&format!("stress table.c --reference table.c {flags} --out table")).exits(0);
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_full_file_has_smaller_cases_if_the_reference_refuses_the_largest() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = desk_with_a_promise();
    desk.write("coins.toml", desk.read("coins.toml").replace("[1, 9]", "[1, 18]"));
    let right = desk.read("class/right.c");
    let with = |line: &str| right.replace("int coins", &format!("{line} int coins"));
    let spin =
        "for (clock_t t = clock(); rows * cols == 81 && clock() - t < CLOCKS_PER_SEC / 50;);";
    desk.write("slow.c", format!("#include <time.h>\n{}", with(spin)));
    desk.write("small.c", with("if (rows * cols > 81) return 43;"));
    desk.run("stress slow.c --reference small.c --format coins.toml --seed 1 --duration 0.1 --no-diagnosis")
        .exits(1)
        .says("The limit is for a whole file");
}

#[test]
#[ignore = "slow; CI runs it"]
fn no_test_of_a_class_or_a_suite_is_one_that_the_reference_refuses() {
    if lacks(&["gcc"]) {
        return;
    }
    let (desk, flags) = (desk_with_a_promise(), "--format coins.toml --reference strict.c");
    let grades = desk.run(&format!("grade class {flags} --seed 1 --json")).json();
    assert_eq!(crate::desk::texts(&grades["programs"], "verdict"), ["AC", "WA"]);
    desk.run(&format!("suite {flags} --seed 1 --out tests --accepted class/right.c"))
        .exits(0)
        .says("refused");
    desk.write("own/1.in", "1 1\n$\n1 1\n.\n");
    desk.write("own/1.ans", "1\n0\n");
    desk.run(&format!("suite {flags} --grade own")).exits(2).says("refuses this test");
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_class_is_graded_and_a_suite_is_built_by_a_reference() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("class/ann.py", "print(sum(row.count('$') for row in open(0)))\n");
    desk.write("class/bob.py", desk.read("rows.py"));
    let flags = "--format coins.toml --seed 1";
    desk.run(&format!("grade class {flags}")).exits(2).says("--reference");
    let grades = desk.run(&format!("grade class {flags} --reference brute.py --json")).json();
    assert_eq!(crate::desk::texts(&grades["programs"], "verdict"), ["AC", "WA"]);

    desk.run(&format!("suite {flags} --out broken --reference broken.py"))
        .exits(2)
        .says("reference");
    desk.run(&format!("suite {flags} --out tests --reference brute.py"))
        .exits(0)
        .says("not certified");
    let mut answers = 0;
    for (path, input) in desk.contents().iter().filter(|it| it.0.extension() == Some("in".as_ref()))
    {
        let coins = input.iter().filter(|&&byte| byte == b'$').count();
        assert_eq!(
            desk.read(path.with_extension("ans").to_str().unwrap()).trim(),
            coins.to_string()
        );
        answers += 1;
    }
    assert!(answers > 5);
}

#[test]
#[ignore = "slow; CI runs it"]
fn queries_and_words_are_generated_and_shrunk() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "robot.toml",
        COINS
            .replace("cols / grid", "cols q / grid / q * op a-row a-col s")
            .replace("cols = [1, 9]", "cols = [1, 9], q = [1, 20], s = [1, 8]")
            + "base = 1\nwords = { op = ['go', 'stay'], s = 'LRUD' }\npromise = ['queries-free']\n",
    );
    let program =
        "for line in open(0):\n    if line.startswith('go'):\n        print(line.count('L'))\n";
    desk.write("right.py", program);
    desk.write("wrong.py", program.replace("line.count('L')", "min(1, line.count('L'))"));
    let report = desk.run("stress wrong.py --reference right.py --format robot.toml --seed 1 --no-diagnosis --json").exits(1).json();
    assert_eq!(report["input"], "1 1 1\n.\ngo 1 1 LL\n");
    desk.write("a.in", "1 2 1\n.#\ngo 1 2 LL\n");
    desk.run("validate a.in --format robot.toml").exits(1);
}
