//! Shrinking keeps a file failing and legal, and makes even a large one small.

use mazeproof_fuzz_gen::{Fault, Generator, shrink};
use mazeproof_hard_cases::{extreme_problems, kills};
use mazeproof_solver::problem::{Format, Input, Legality, Problem, Value};

use crate::formats::{assert_legal, cases, first_three, up_to, value};

/// Every candidate on the way is checked.
fn smallest(
    format: &Format,
    file: Vec<Problem>,
    fails: impl Fn(&[Problem]) -> bool,
) -> Vec<Problem> {
    let admits = |problem: &Problem| format.violation(problem).is_none();
    let small = shrink(file, &admits, 2000, |candidate| {
        assert_legal(format, candidate);
        fails(candidate)
    });
    assert!(fails(&small));
    small
}

fn shrunk(format: &Format, file: Vec<Problem>, fails: impl Fn(&[Problem]) -> bool) -> String {
    format.write(&smallest(format, file, fails))
}

fn generated(format: &Format, seed: u64) -> Vec<Problem> {
    Generator::new(format, seed).problems().step_by(4).take(100).collect()
}

#[test]
fn a_plain_file_that_always_fails_becomes_the_smallest_case() {
    for (format, cells) in first_three().into_iter().zip([4, 9, 2]) {
        for seed in 0..10 {
            let file = Generator::new(format, seed).problems().take(8).collect();
            let small = cases(&smallest(format, file, |_| true));
            let figures = small.iter().map(|it| (it.maze.cell_count(), it.maze.wall_count()));
            assert_eq!(figures.collect::<Vec<_>>(), [(cells, 0)], "{seed}");
        }
    }
}

#[test]
fn an_earlier_case_is_kept_if_the_failure_needs_it_and_related_shapes_shrink_together() {
    let shapes = |file: &[Problem]| -> Vec<_> {
        file.iter().map(|it| (it.shape().rows, it.shape().cols)).collect()
    };
    let gets_lower = |file: &[Problem]| shapes(file).windows(2).any(|pair| pair[0].0 > pair[1].0);
    let repeats = |file: &[Problem]| shapes(file).windows(2).any(|pair| pair[0] == pair[1]);
    for seed in 0..10 {
        let (bone, file) = (Format::bone(), generated(Format::bone(), seed));
        assert_eq!(shapes(&smallest(bone, file.clone(), gets_lower)), [(3, 2), (2, 2)]);
        assert_eq!(shapes(&smallest(bone, file, repeats)), [(2, 2), (2, 2)]);
    }
}

#[test]
fn no_more_candidates_are_tried_than_allowed() {
    let (file, mut tried) = (generated(Format::bone(), 1), 0);
    let kept = shrink(file.clone(), &|_| true, 7, |_| {
        tried += 1;
        false
    });
    assert_eq!((tried, kept), (7, file));
}

#[test]
fn a_large_file_that_always_fails_becomes_tiny() {
    for format in up_to(30) {
        let text =
            shrunk(&format, extreme_problems(&format, 1).take(3).skip(2).collect(), |_| true);
        assert!(text.len() <= 40.max(4 * format.bounds().cells.start()), "{format:?}: {text}");
    }
}

#[test]
fn failures_of_the_planted_faults_shrink_to_a_few_bytes() {
    let mut lengths = Vec::new();
    for format in up_to(9) {
        let generator = Generator::new(&format, 4).ladder([9].into_iter()).next().unwrap();
        let problems: Vec<Problem> = generator.problems().take(40).collect();
        for fault in Fault::of(&format).into_iter().step_by(3) {
            let fails = |file: &[Problem]| {
                kills(fault, file, &file.iter().map_while(value).collect::<Vec<_>>())
            };
            let found = problems.chunks(format.bounds().cases.min(4)).find(|file| fails(file));
            lengths.extend(found.map(|file| shrunk(&format, file.to_vec(), fails).len()));
        }
    }
    lengths.sort_unstable();
    assert!(lengths.len() > 100 && lengths[lengths.len() / 2] <= 30, "{lengths:?}");
}

#[test]
fn a_failure_that_needs_size_keeps_little_else() {
    let knights = Format::named("luogu-p1443").unwrap();
    let has_last_row = |file: &[Problem]| file[0].shape().rows == 400;
    let file = extreme_problems(knights, 1).take(1).collect();
    assert_eq!(shrunk(knights, file, has_last_row), "400 1 1 1\n");

    let labyrinth = Format::named("boj-2178").unwrap();
    let is_long = |file: &[Problem]| matches!(value(&file[0]), Some(Value::Number(128..)));
    let snake = extreme_problems(labyrinth, 1).skip(1).take(1).collect();
    let text = shrunk(labyrinth, snake, is_long);
    assert!(text.len() < 400, "{text}");
}

#[test]
fn cells_that_are_numbers_become_small_though_the_failure_needs_gaps_between_them() {
    let format = Format::named("leetcode-1631").unwrap();
    let input = Input::new("[[700,1000000,1]]\n".into(), Some(format)).unwrap();
    let has_gaps = |file: &[Problem]| matches!(file[0].draft().heights(format.rules())[..], [a, b, c] if b > a + 1 && a > c + 1);
    let file = input.problems().map(Result::unwrap).collect();
    assert_eq!(shrunk(format, file, has_gaps), "[[3,5,1]]\n");
}
