//! Generated and enumerated cases are legal and varied.

use std::collections::HashSet;

use mazeproof_fuzz_gen::{
    Family, Generator, Rng, count_every_problem, every_maze, every_problem, for_each_path,
};
use mazeproof_hard_cases::{Mutator, extreme_problems};
use mazeproof_solver::problem::{Ask, BuiltIn, Format, Legality, Problem, Promise, Value};
use mazeproof_solver::{Budget, Case, Engine, Question};

use crate::formats::{assert_legal, cases, described, first_three, is_yes, up_to, value};

fn small(format: &Format, seed: u64, side: usize) -> Generator {
    Generator::new(format, seed).ladder([side].into_iter()).next().unwrap()
}

#[test]
fn about_half_of_the_answers_to_a_yes_or_no_are_yes() {
    for format in first_three() {
        let problems: Vec<Problem> = Generator::new(format, 2).problems().take(1000).collect();
        assert_eq!(format.validate(format.write(&problems).as_bytes()), []);
        let yes = cases(&problems).into_iter().filter(is_yes).count();
        assert!((350..=650).contains(&yes), "{format:?}: {yes}");
    }
}

#[test]
fn gaps_in_the_feasible_lengths_are_aimed_at() {
    let is_in_a_gap = |case: &Case| {
        let (steps, lengths) = (
            case.question.steps().unwrap(),
            Engine::Auto.lengths(&case.maze, &Budget::unlimited()).unwrap(),
        );
        lengths
            .windows(2)
            .any(|pair| pair[0] < steps && steps < pair[1] && steps % 2 == pair[0] % 2)
    };
    assert!(Generator::new(Format::bone(), 4).cases().take(4000).filter(is_in_a_gap).count() >= 40);
}

#[test]
fn lengths_grow_with_the_sizes() {
    let generator = Generator::new(Format::bone(), 1).with_sizes(11..=12, 11..=11).unwrap();
    assert!(generator.cases().take(40).any(|case| case.question.steps() > Some(49)));
}

#[test]
fn cases_are_legal_use_every_symbol_and_have_both_answers() {
    let wants_all = std::env::var_os("MAZEPROOF_TEST_ALL").is_some();
    for format in up_to(50).filter(|it| wants_all || Format::named(it.name()).is_none()) {
        let (generator, rules) = (small(&format, 2, 8), format.rules());
        let problems: Vec<Problem> = generator.problems().take(300).collect();
        assert_legal(&format, &problems);
        for file in problems.chunks(format.bounds().cases.min(50)).take(6) {
            assert_eq!(format.validate(format.write(file).as_bytes()), []);
        }
        assert!(
            (0..22).all(|index| generator.maze(index).len() == generator.per_maze()),
            "{format:?}"
        );
        let used: HashSet<u8> = problems.iter().flat_map(Problem::cells).copied().collect();
        let has_symbols = format.layout().has_grid() && format.bounds().heights.is_none();
        assert!(used.len() == rules.tiles.len() || !has_symbols, "{format:?}");
        let has_no = matches!(rules.ask, Ask::Least | Ask::Reachable | Ask::Exactly(_) | Ask::Fill);
        if has_no && !format.promises().contains(&Promise::Solvable) {
            let no = problems.iter().filter(|problem| value(problem) == Some(Value::No)).count();
            // Next to an open border, no start can be walled in.
            let least = if format.name() == "open-border" { 5 } else { 25 };
            assert!((least..=230).contains(&no), "{format:?}: {no}");
        }
    }
}

#[test]
fn every_family_keeps_to_the_narrowest_sizes() {
    for format in up_to(50) {
        for (&family, side) in Family::ALL.iter().zip([1, 2, 3].into_iter().cycle()) {
            let whole = Generator::new(&format, 5).with_family(family);
            let thin = whole.clone().with_sizes(1..=side, 12..=12);
            for generator in whole.ladder([side].into_iter()).chain(thin) {
                assert_legal(
                    generator.format(),
                    &(0..4).flat_map(|it| generator.maze(it)).collect::<Vec<_>>(),
                );
            }
        }
    }
}

#[test]
fn a_statement_with_no_legal_case_gives_none() {
    let format = described(
        r##"name = "no-room"
        input = "rows cols / grid"
        cells = { floor = ".", wall = "#", start = "S", door = "E" }
        ask = "least"
        limits = { rows = [1, 2], cols = [1, 4] }
        promise = ["walled-border", "solvable"]"##,
    );
    assert_eq!(Generator::new(&format, 1).problems().count(), 0);
    assert_eq!(extreme_problems(&format, 1).count() + every_problem(&format, 8).count(), 0);
}

#[test]
fn enumeration_is_legal_ordered_and_about_as_long_as_estimated() {
    for format in up_to(50).filter(|it| !it.promises().contains(&Promise::NumbersDiffer)) {
        let estimate = |cells| count_every_problem(&format, cells);
        let Some(cells) = (1..=16).take_while(|&cells| estimate(cells) < 5000.0).last() else {
            continue;
        };
        let problems: Vec<Problem> = every_problem(&format, cells).flatten().collect();
        assert_legal(&format, &problems);
        assert!(problems.is_sorted_by_key(|problem| problem.cells().len()));
        assert_eq!(problems.iter().collect::<HashSet<_>>().len(), problems.len(), "{format:?}");
        let (count, estimate) = (problems.len() as f64, estimate(cells));
        assert!(
            count <= 3.0 * estimate && estimate <= 3.0 * count + 50.0,
            "{format:?}: {count}, {estimate}"
        );
    }
}

#[test]
fn a_plain_question_is_enumerated_with_every_maze_and_every_time() {
    assert_eq!(every_problem(Format::bone(), 7).flatten().count(), 48 * 4 + 2 * 480 * 6);
    assert_eq!(every_problem(Format::escape(), 9).flatten().count(), 72 * 128 * 9);
    assert_eq!(every_problem(Format::named("cses-1193").unwrap(), 4).count(), 4 + 24 + 3 * 48);
    assert_eq!(count_every_problem(Format::rescue(), 1), 0.0);
}

#[test]
fn the_engines_agree_with_brute_force_on_every_small_maze() {
    for maze in every_maze(Format::rescue(), 8) {
        let mut lengths = Vec::new();
        for_each_path(&maze, |path| lengths.push(path.len() - 1));
        for question in (0..=8)
            .flat_map(|steps| [Question::Exactly(steps), Question::Within(steps)])
            .chain([Question::AtAll])
        {
            let case = Case { maze: maze.clone(), question };
            let fits = |&length: &usize| match question {
                Question::Exactly(steps) => length == steps,
                Question::Within(steps) => length <= steps,
                Question::AtAll => true,
            };
            assert_eq!(is_yes(&case), lengths.iter().any(fits), "{case:?}");
        }
    }
}

#[test]
fn a_walk_of_changes_stays_legal_and_goes_far() {
    for format in BuiltIn::all().iter().map(BuiltIn::format) {
        let (mutator, mut rng, mut seen) = (Mutator::new(format), Rng::new(1, 0), HashSet::new());
        let small = Generator::new(format, 1).ladder([6].into_iter()).next().unwrap();
        let mut problem = (0..).find_map(|index| small.maze(index).pop()).unwrap();
        for _ in 0..40 {
            problem = mutator.mutated(&problem, &mut rng).unwrap_or(problem);
            for case in
                [Some(problem.clone()), mutator.tiled(&problem, 9, &mut rng)].into_iter().flatten()
            {
                assert_eq!(format.violation(&case), None, "{}", format.name());
            }
            seen.insert(problem.draft().clone());
        }
        assert!(seen.len() >= 20, "{}: {}", format.name(), seen.len());
    }
}

#[test]
fn most_mazes_are_legal_where_many_keys_are_demanded() {
    let format = crate::formats::described(
        "name = 'a'\ninput = 'rows cols / grid'\nask = 'least'\noutput.no = '-1'
        cells = { floor = '.', wall = '#', start = 'S', door = 'Z', keys = 'a..h', locks = 'A..H' }
        counts = { 'a..h' = 8 }\npromise = ['keys-in-order']\nlimits = { rows = [8, 12], cols = [8, 12] }",
    );
    let generator = Generator::new(&format, 1);
    let legal = (0..40).filter(|&index| !generator.maze(index).is_empty()).count();
    assert!(legal > 30, "{legal}");
}
