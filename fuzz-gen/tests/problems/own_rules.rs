//! A rule of its own gets ways that spell a word or follow arrows, and patterns that fill the grid.

use mazeproof_fuzz_gen::Generator;
use mazeproof_solver::problem::{Format, Problem};

use crate::formats::{assert_legal, described, ladder};

fn with_cells(cells: &str, dictionary: &[&str]) -> Format {
    let keys = "name = 'own'\ninput = 'rows cols / grid'\nask = 'reference'";
    described(&format!(
        "{keys}\nlimits = {{ rows = [3, 5], cols = [3, 5] }}\ncells = {{ {cells} }}"
    ))
    .with_dictionary(dictionary.iter().map(|&it| it.to_owned()).collect())
}

fn has(format: &Format, side: usize, grid: &str) -> bool {
    ladder(format, side).iter().any(|it| it.cells() == grid.replace('/', "").as_bytes())
}

#[test]
fn the_ladder_has_arrows_that_lead_through_every_cell() {
    assert!(has(&with_cells("floor = 'UDLR'", &[]), 3, "RRD/DLL/RRR"));
    assert!(has(&with_cells("floor = '.', wall = '#', other = '<>^v'", &[]), 3, ">>v/v<</>>>"));
    assert!(!has(&with_cells("floor = 'A..Z'", &[]), 3, "RRD/DLL/RRR"));
}

#[test]
fn the_ladder_spells_a_word_that_is_given_whole_or_by_its_letters() {
    for dictionary in [&["%d", "Yes", "maze"][..], &["m", "#", "a", "z", "e"]] {
        let format = with_cells("floor = 'a..z', wall = '#'", dictionary);
        assert!(has(&format, 5, "mazem/####a/zamez/e####/mazem"), "{dictionary:?}");
    }
}

#[test]
fn small_cases_have_the_word_and_near_misses() {
    let format = with_cells("floor = 'a..z'", &["maze"]);
    let problems = Vec::from_iter(Generator::new(&format, 1).problems().take(600));
    assert_legal(&format, &problems);
    let count = |misses: usize| {
        let is_it =
            |row: &[u8]| row.iter().zip(b"maze").filter(|(a, b)| a == b).count() == 4 - misses;
        let has_it = |it: &&Problem| {
            it.cells().chunks(it.shape().cols).any(|row| row.len() > 3 && is_it(row))
        };
        problems.iter().filter(has_it).count()
    };
    assert!(count(0) > 5 && count(1) > 5, "{} {}", count(0), count(1));
}

#[test]
fn the_ladder_has_a_chessboard_a_basin_and_the_highest_number_everywhere() {
    let format = with_cells("floor = '0..9'", &[]);
    for grid in ["090/909/090", "999/909/999", "999/999/999"] {
        assert!(has(&format, 3, grid), "{grid}");
    }
}

#[test]
fn the_ladder_has_a_corridor_with_one_way_out() {
    let format = with_cells("floor = '.', wall = '#'", &[]);
    assert!(has(&format, 5, "#.###/#.###/#.###/#.###/#####"));
}

#[test]
fn the_ladder_has_a_chain_of_keys_whether_or_not_they_are_declared() {
    for symbols in ["keys = 'a..b', locks = 'A..B'", "other = 'abAB'"] {
        let format = with_cells(&format!("floor = '.', wall = '#', start = '@', {symbols}"), &[]);
        assert!(has(&format, 5, "...bA/####./.@.../.####/a..B."), "{symbols}");
    }
}
