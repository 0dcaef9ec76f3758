//! No engine or stage ever gives a wrong answer, and every yes comes with a valid path.

use std::collections::BTreeSet;

use mazeproof_solver::engines::Stage;
use mazeproof_solver::{Answer, Budget, Case, Cell, Engine, Maze, Steps, check_path};
use proptest::prelude::*;

use crate::mazes::{exactly, pillared, scattered, seeded};

/// Panics if `answer` is decided and is not `truth`, or if its path is not valid.
pub fn assert_right(who: &str, case: &Case, answer: &Answer, truth: bool) {
    assert_ne!(answer.decided(), Some(!truth), "{who} on {case:?}");
    if let Answer::Yes(path) = answer {
        assert_eq!(check_path(case, path), Ok(()), "{who} on {case:?}");
    }
}

/// Asks each of `engines`, which must decide, and each stage, which may abstain.
pub fn check(
    maze: &Maze,
    engines: &[Engine],
    lengths: &[Steps],
    asked: impl IntoIterator<Item = Steps>,
) {
    for steps in asked {
        let case = exactly(maze, steps);
        let truth = lengths.contains(&steps);
        for engine in engines {
            let answer = engine.solve(&case, &Budget::unlimited());
            assert_ne!(answer, Answer::Unknown, "{} on {case:?}", engine.name());
            assert_right(engine.name(), &case, &answer, truth);
        }
        for stage in Stage::ALL {
            let answer = stage.solve(maze, steps, &Budget::unlimited());
            assert_right(stage.name(), &case, &answer, truth);
        }
    }
}

fn check_against_enumeration(maze: &Maze) {
    let lengths = enumerated_lengths(maze);
    for engine in Engine::ALL {
        let found = engine.lengths(maze, &Budget::unlimited());
        assert_eq!(found.as_ref(), Some(&lengths), "{} on {maze}", engine.name());
    }
    check(maze, Engine::ALL, &lengths, 0..=maze.open_count() + 1);
    check_at_once(maze, &lengths, &Vec::from_iter((0..=maze.open_count() + 1).rev()));
}

/// The frontier DP shares its sweeps between lengths.
fn check_at_once(maze: &Maze, lengths: &[Steps], asked: &[Steps]) {
    let answers = Engine::Frontier.solve_each(maze, asked, &Budget::unlimited());
    let truths: Vec<_> = asked.iter().map(|steps| Some(lengths.contains(steps))).collect();
    assert_eq!(answers.iter().map(Answer::decided).collect::<Vec<_>>(), truths, "{maze}");
    for (answer, &steps) in answers.iter().zip(asked) {
        assert_right("frontier", &exactly(maze, steps), answer, lengths.contains(&steps));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_mazes_agree_with_enumeration(maze in scattered(1..=5, 2..=5, 0..=30)) {
        check_against_enumeration(&maze);
    }

    #[test]
    fn mazes_with_thick_walls_agree_with_enumeration(maze in pillared(5..=7, 5..=9)) {
        check_against_enumeration(&maze);
    }

    #[test]
    fn mazes_with_many_blocks_agree_with_enumeration(maze in scattered(5..=8, 5..=9, 30..=40)) {
        check_against_enumeration(&maze);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn larger_mazes_agree_with_the_frontier_dp(maze in scattered(8..=12, 8..=16, 12..=30)) {
        let lengths = Engine::Frontier.lengths(&maze, &Budget::unlimited()).unwrap();
        let (Some(&shortest), Some(&longest)) = (lengths.first(), lengths.last()) else {
            return Ok(());
        };
        let asked = [shortest + 2, lengths[lengths.len() / 2], longest, longest + 2, longest + 4];
        check(&maze, &[Engine::Auto], &lengths, asked);
        check_at_once(&maze, &lengths, &asked);
    }
}

#[test]
fn every_stage_decides_something_that_the_reductions_leave_open() {
    // The paths have 4, 8 and 10 moves, and there are cells enough for 12.
    let (rings, corner) = ("S...D/.XXX./...../X..XX".parse().unwrap(), "S.D/...".parse().unwrap());
    let cases = [(&rings, 8), (&rings, 10), (&rings, 12), (&corner, 4)];
    let decides_one = |stage: &Stage| {
        let answer =
            |&(maze, steps): &(&Maze, Steps)| stage.solve(maze, steps, &Budget::unlimited());
        cases.iter().map(answer).any(|answer| answer != Answer::Unknown)
    };
    for stage in Stage::ALL {
        assert_eq!(decides_one(stage), stage.name() != "reductions", "{}", stage.name());
    }
}

/// Every length that a path can have, ascending. It walks every simple path, and prunes nothing.
fn enumerated_lengths(maze: &Maze) -> Vec<Steps> {
    let mut found = BTreeSet::new();
    extend(maze, &mut vec![maze.start()], &mut found);
    found.into_iter().collect()
}

fn extend(maze: &Maze, path: &mut Vec<Cell>, found: &mut BTreeSet<Steps>) {
    for next in maze.neighbours(path[path.len() - 1]) {
        if next == maze.door() {
            found.insert(path.len());
        } else if !path.contains(&next) {
            path.push(next);
            extend(maze, path, found);
            path.pop();
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn lengths_that_share_their_prices_get_the_answers_that_each_gets_alone(
        maze in scattered(4..=6, 4..=6, 0..=20),
        is_thorough: bool,
    ) {
        let lengths: Vec<Steps> = (1..maze.cell_count()).rev().collect();
        let answers = |lengths: &[Steps]| {
            Stage::own_answers(Stage::ALL, (&maze, lengths), is_thorough, &Budget::unlimited())
        };
        for (&steps, together) in lengths.iter().zip(answers(&lengths)) {
            prop_assert_eq!(vec![together], answers(&[steps]), "{} moves", steps);
        }
    }
}
