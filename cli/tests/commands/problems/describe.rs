//! `describe`.

use std::collections::BTreeMap;

use mazeproof::Format;

use crate::desk::{Desk, repository, utf16};

/// The samples' inputs, by problem.
fn samples() -> BTreeMap<String, Vec<String>> {
    let text = std::fs::read_to_string(repository("solver/tests/solver/samples.txt")).unwrap();
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for (name, rest) in text.split("=== ").skip(1).map(|it| it.split_once('\n').unwrap()) {
        all.entry(name.to_owned())
            .or_default()
            .push(rest.split_once("---\n").unwrap().0.to_owned());
    }
    all
}

/// The value of `key`, and whether it is marked as a guess.
fn entry<'a>(description: &'a str, key: &str) -> (&'a str, bool) {
    let lines = Vec::from_iter(description.lines());
    let found = lines.windows(2).find_map(|pair| {
        let value = pair[1].strip_prefix(key)?.strip_prefix(" = ")?;
        Some((value.trim_matches('"'), pair[0].starts_with("# guess")))
    });
    found.unwrap_or(("single", false))
}

/// `input`, with the same name for each number that is no size.
fn skeleton(input: &str) -> String {
    const KEPT: [&str; 11] = [
        "layers",
        "rows",
        "cols",
        "side",
        "grid",
        "spaced-grid",
        "int[][]",
        "char[][]",
        "string[]",
        "/",
        "*",
    ];
    Vec::from_iter(input.split(' ').map(|word| if KEPT.contains(&word) { word } else { "n" }))
        .join(" ")
}

#[test]
fn the_layout_of_a_built_in_problem_is_found_or_marked_as_a_guess() {
    let (desk, mut missed) = (Desk::new(), Vec::new());
    for (name, inputs) in samples() {
        let files = Vec::from_iter((0..inputs.len()).map(|at| format!("{at}.in")));
        files.iter().zip(&inputs).for_each(|(file, input)| desk.write(file, input));
        let draft = desk.run(&format!("describe {}", files.join(" "))).exits(0).stdout;
        desk.write("draft.toml", &draft);
        desk.run("gen --format draft.toml --seed 1").exits(0);
        let truth = Format::named(&name).unwrap().description();
        for key in ["input", "framing"] {
            let (value, is_a_guess) = entry(&draft, key);
            let right = entry(truth, key).0;
            if (skeleton(value) != skeleton(right)) || (key == "framing" && value != right) {
                assert!(is_a_guess, "{name}\n{draft}");
                missed.extend((!name.starts_with("leetcode")).then(|| format!("{name}: {value}")));
            }
        }
        assert!(entry(&draft, "limits").1 && entry(&draft, "promise").1);
    }
    assert!(missed.len() <= 5, "{missed:#?}");
}

#[test]
fn two_readings_are_named_with_their_cause() {
    let desk = Desk::new();
    desk.write("square.in", "3 3\nS.#\n...\n#.E\n");
    desk.write("wide.in", utf16("4 2\nS.#.\n...E\n"));
    desk.run("describe square.in").exits(0).says("every sample is square").says("cols rows / grid");
    let draft = desk.run("describe square.in wide.in").exits(0).stdout;
    assert_eq!(entry(&draft, "input"), ("cols rows / grid", false));
}

#[test]
fn sizes_that_fit_are_not_doubted_and_each_problem_has_its_own_name() {
    let desk = Desk::new();
    let names = [("2 3\n101\n011\n", "rows cols / grid"), ("3\n101\n011\n110\n", "side / grid")]
        .map(|(sample, input)| {
            desk.write("sample.in", sample);
            let draft = desk.run("describe sample.in").exits(0).stdout;
            assert_eq!(entry(&draft, "input"), (input, false), "{draft}");
            entry(&draft, "name").0.to_owned()
        });
    assert_ne!(names[0], names[1]);
}

#[test]
fn what_is_no_sample_is_refused() {
    let desk = Desk::new();
    desk.write("grid.in", "2 3\n..#\n#..\n");
    for (text, cause) in [
        ("\n", "is empty"),
        ("Sample Input\n2 3\n..#\n", "has no layout"),
        ("[[0,1],[1,0]]\n", "none fits them all"),
    ] {
        desk.write("other.in", text);
        desk.run("describe grid.in other.in").exits(2).says(cause);
    }
}

#[test]
fn an_array_is_read_as_people_paste_it() {
    let desk = Desk::new();
    for (sample, input) in [
        ("Input: grid = [[0, 1, 1], [1, 0, 0]]\n", "int[][]"),
        ("[['1','0','1'],['0','1','1']]\n", "char[][]"),
        ("  [ \"#..\", \"..#\" ]\n", "string[]"),
    ] {
        desk.write("1.in", sample);
        assert_eq!(entry(&desk.run("describe 1.in").exits(0).stdout, "input").0, input);
    }
}
