//! Inputs and outputs as the sites with functions and puzzles have them.

use mazeproof_solver::problem::{Format, Value};

use crate::samples::{named, output, read, solved};

#[test]
fn an_array_is_read_as_the_site_shows_it() {
    for (name, expected, texts) in [
        (
            "leetcode-1293",
            "2\n",
            &[
                "[[0,1],[1,0]]\n1",
                "Input: grid = [[0,1],[1,0]], k = 1\nOutput: 2\n",
                "grid =\r\n[[0, 1],\r\n [1, 0]]\r\nk =\r\n1\r\n",
            ][..],
        ),
        (
            "leetcode-200",
            "2\n",
            &[
                "grid = [\n  [\"1\",\"0\"],\n  [\"0\",\"1\"]\n]",
                "[['1','0'],['0','1']]",
                "[[“1”, “0”],\n [“0”, “1”],\n]",
            ],
        ),
        ("leetcode-864", "2\n1\n", &["[\"@.a\",\"A##\"]\n[\"@aA\"]\n"]),
    ] {
        for text in texts {
            assert_eq!(output(named(name), text), expected, "{text}");
        }
    }
}

#[test]
fn a_grid_that_cannot_be_measured_is_refused_with_the_cause() {
    for (name, text, cause) in [
        ("leetcode-695", "[[0,1],[1]]", "row 2"),
        ("leetcode-695", "[[0,1],[1,0]", "the end of the file"),
        ("leetcode-695", "[[0 1]]", "goes on with \"1]]\""),
        ("leetcode-695", "[[0,,1]]", "goes on with \",1]]\""),
        ("leetcode-695", "[[]]", "line 1"),
        ("leetcode-200", "[[1,0]]", "such as"),
        ("leetcode-864", "[\"@a\nA\"]", "such as"),
        ("leetcode-695", "[[0,2]]", "unknown symbol \"2\""),
        ("leetcode-1631", "[[1,99999999999]]", "99999999999"),
        ("aoc-2021-15", "123\n45\n789\n", "line 2"),
    ] {
        let error = read(named(name), text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_answer_to_a_part_is_found_among_labels() {
    let is_right = |format: &Format, text: &str| {
        let problems = read(format, "11\n92\n").unwrap();
        format.judge(&problems, &[solved(&problems[0]).value], text, |_, _| Ok(0)).is_right()
    };
    let first = named("aoc-2021-15");
    for text in [
        "3",
        "3\n77\n",
        "3 77",
        "(3, 77)",
        "3.0",
        "Part 1: 3\nPart 2: 77",
        "Part two: 77\nPart one: 3",
        "Day 15, part 1\n3\ntook 12 ms",
        "p1=3 p2=77",
        "The lowest total risk is 3.",
        "example: 40\nanswer: 3",
        "[o p a]\n[9 9 9]\n3",
        "Part 1:\n3\nPart 2:\n77",
        "answer 2: 77\nanswer 1: 3",
        "\u{1b}[32m3\u{1b}[0m",
    ] {
        assert!(is_right(first, text), "{text}");
    }
    for text in [
        "",
        "33",
        "-3",
        "3.5",
        "77\n3\n",
        "Part 1: 77\nPart 2: 3",
        "Part 2: 3",
        "None\n3",
        "Part 1:\n77\nPart 2:\n3",
        "4\ntook 3 ms",
        "Day 3: 4",
    ] {
        assert!(!is_right(first, text), "{text}");
    }
    let twos = read(first, "11\n11\n").unwrap();
    for text in ["Answer: 2 steps", "answer 2 steps", "solution = 2, seen 4", "answer: 2 (3 ms)"] {
        assert!(first.judge(&twos, &[Value::Number(2)], text, |_, _| Ok(0)).is_right(), "{text}");
    }
    let second =
        Format::from_description(&first.description().replace("part = 1", "part = 2")).unwrap();
    assert!(is_right(&second, "77\n3\n") && !is_right(&second, "3\n77\n"));
}

#[test]
fn earlier_outputs_show_which_number_is_the_answer() {
    let format = named("aoc-2021-15");
    let problems = read(format, "11\n92\n").unwrap();
    for (earlier, now, is_right) in [
        (["seen 9, risk 5", "seen 6, risk 6", "seen 2, risk 7"], "seen 3, risk 4", false),
        (["seen 9, risk 5", "seen 6, risk 6", "seen 2, risk 7"], "seen 4, risk 3", true),
        (["5\nfrom any: 4", "6\nfrom any: 6", "7\nfrom any: 1"], "4\nfrom any: 3", false),
        (["so far 9\nso far 5", "so far 6", "so far 7"], "so far 8\nso far 3", true),
        (["5 step", "6 steps", "7 steps"], "3 step\nseen 8", true),
        (["seen 5, risk 1", "seen 1, risk 1", "seen 1, risk 1"], "seen 8, risk 3", true),
        (["8\n5", "8\n6", "8\n7"], "2\n3", true),
        (["None\n5", "None\n6", "None\n7"], "None\n3", true),
        (["5\n4", "6\n4", "7\n4"], "undefined\n3", false),
        (["8\n5", "8\n6", "8\n7"], "3\n2", false),
        (["5 [0, 1]", "6 [0, 2]", "7 [0, 1, 2]"], "3 [0, 1, 2, 4, 5, 6]", true),
        (["5\n1\n1", "6\n1", "7\n2\n2\n2"], "3\n9\n9\n9\n9", true),
        (["Part A\nat 0\n5", "Part A\nat 0\n6", "Part A\nat 1\n7"], "Part A\nat 0\n3", true),
        (["5\nPart 1: 6", "6\nPart 1: 7", "7\nPart 1: 8"], "3\nPart 1: 4", false),
    ] {
        let outputs: Vec<_> =
            earlier.map(str::to_owned).into_iter().zip((5..).map(Value::Number)).collect();
        let marking = format.with_answer_labels(&format.answer_labels(&outputs));
        let marks = marking.judge(&problems, &[Value::Number(3)], now, |_, _| Ok(0));
        assert_eq!(marks.is_right(), is_right, "{now}");
    }
}
