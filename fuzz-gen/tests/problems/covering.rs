//! Suites stay small and legal, and kill every fault that a format is given.

use std::sync::atomic::AtomicBool;

use mazeproof_fuzz_gen::{Fault, map_in_order};
use mazeproof_hard_cases::{Cover, Plan, Tier, kills, missing_limits, telling_problems};
use mazeproof_solver::Budget;
use mazeproof_solver::problem::{Format, Problem};

use crate::formats::{assert_legal, described, up_to, value};

fn is_killed(fault: Fault, problems: &[Problem]) -> bool {
    kills(fault, problems, &problems.iter().map_while(value).collect::<Vec<_>>())
}

#[test]
fn a_suite_is_small_and_legal_and_kills_every_fault() {
    let wants_all = std::env::var_os("MAZEPROOF_TEST_ALL").is_some();
    let is_sampled = |it: &Format| wants_all || ["boj-2206", "own-rule"].contains(&it.name());
    // Faults about a first heading or a long run show only in a larger maze.
    let needs_room =
        |it: &Format| it.rules().heading.is_some() || it.rules().straight > Some([2, 0]);
    let formats = up_to(6).filter(|it| !needs_room(it)).chain(up_to(14).filter(needs_room));
    // With one case in a file, no fault that needs an earlier case can be killed.
    let formats: Vec<Format> =
        formats.filter(is_sampled).filter(|it| it.name() != "atc001-a").collect();
    let survivors = map_in_order(formats.iter(), 2, |format| {
        let mut faults = Fault::of(format);
        let cover = Cover::search(format, &faults, 1, &Budget::unlimited());
        let files = cover.plan(Tier::Judge, format.time_limit()).files;
        let present: Vec<_> = files.iter().flat_map(|file| &file.problems).collect();
        // So small a grid has no room for the longest list of cells.
        let missing = missing_limits(format, &present);
        assert_eq!(
            missing.len(),
            usize::from(format.layout().lists_floor()),
            "{format:?}: {missing:?}"
        );
        assert!(!missing_limits(format, &present[..1]).is_empty(), "{format:?}");
        files.iter().for_each(|file| assert_legal(format, &file.problems));
        let sizes = files.iter().map(|file| file.problems.len());
        assert!(files.len() <= 95 && sizes.clone().sum::<usize>() <= 300, "{format:?}");
        assert!(sizes.max().is_some_and(|most| most <= format.bounds().cases));
        faults.retain(|&fault| {
            !files.iter().any(|file| is_killed(fault, &file.problems))
                || !cover.killer(fault).is_some_and(|small| is_killed(fault, &small))
        });
        faults.iter().map(|it| format!("{} {}", format.name(), it.name())).collect::<Vec<_>>()
    });
    assert_eq!(survivors.concat(), [""; 0]);
}

/// The largest mazes of an exact length can each hold up a right program for ever.
#[test]
fn large_mazes_get_a_full_file_unless_the_length_is_exact() {
    let exact = described(
        r##"name = "exact"
        input = "rows cols t / grid"
        framing = "count"
        cells = { floor = ".", wall = "#", start = "S", door = "D" }
        ask = "exactly"
        length = "t"
        output = { yes = "YES", no = "NO" }
        limits = { rows = [2, 32], cols = [2, 32], t = [1, 70] }"##,
    );
    static STOPPED: AtomicBool = AtomicBool::new(true);
    let no_pool = Budget::unlimited().with_stop_flag(&STOPPED);
    let [exact, least] = [&exact, Format::named("boj-4485").unwrap()].map(|format| {
        let mut plan = Plan { files: Vec::new(), spares: Vec::new() };
        Cover::search(format, &[], 1, &no_pool).add_a_full_file(&mut plan, format.time_limit());
        Vec::from_iter(plan.files.into_iter().flat_map(|file| file.problems))
    });
    assert!(exact.is_empty());
    assert!(least.len() > 5 && least.iter().all(|it| it.cells().len() == 125 * 125));
}

/// Most cases of this format have keys and locks, which become each other in the other letter case.
#[test]
fn the_sample_has_no_letter_that_is_legal_in_the_other_case() {
    let format = Format::named("hdu-1429").unwrap().with_sizes(2..=4, 2..=4).unwrap();
    let cover = Cover::search(&format, &[], 1, &Budget::unlimited());
    let sample = &cover.plan(Tier::Answers, format.time_limit()).files[0].problems;
    assert_eq!(sample.len(), 2);
    let text = format.write(sample);
    assert!(!text.contains(char::is_alphabetic), "{text}");
}

#[test]
fn the_first_telling_cases_kill_every_fault() {
    for name in ["boj-1194", "boj-2206", "luogu-p1825"] {
        let format = Format::named(name).unwrap();
        let problems = telling_problems(format, 1, 15, &Budget::unlimited());
        assert_legal(format, &problems);
        assert!(problems.len() == 15 && problems.iter().all(|it| it.cells().len() <= 150));
        for fault in Fault::of(format) {
            assert!(is_killed(fault, &problems), "{name} {}", fault.name());
        }
    }
}
