//! No engine or stage ever gives a wrong answer, and every yes comes with a valid path.

use mazeproof_solver::engines::Stage;
use mazeproof_solver::{Answer, Budget, Case, Engine, Maze, Question, Steps, check_path};
use proptest::prelude::*;

use crate::enumeration;
use crate::mazes::{scattered, seeded};

/// Panics if `answer` is decided and is not `truth`, or if its path is not valid.
pub fn assert_right(who: &str, case: &Case, answer: &Answer, truth: bool) {
    assert_ne!(answer.decided(), Some(!truth), "{who} on {case:?}");
    if let Answer::Yes(path) = answer {
        assert_eq!(check_path(case, path), Ok(()), "{who} on {case:?}");
    }
}

/// Asks each of `engines`, which must decide, and each stage, which may abstain.
fn check(maze: &Maze, engines: &[Engine], lengths: &[Steps], asked: impl Iterator<Item = Steps>) {
    for steps in asked {
        let case = Case { maze: maze.clone(), question: Question::Exactly(steps) };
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
    let lengths = enumeration::lengths(maze);
    for engine in Engine::ALL {
        let found = engine.lengths(maze, &Budget::unlimited());
        assert_eq!(found.as_ref(), Some(&lengths), "{} on {maze}", engine.name());
    }
    check(maze, Engine::ALL, &lengths, 0..=maze.open_count() + 1);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_mazes_agree_with_enumeration(maze in scattered(1..=5, 2..=5, 0..=30)) {
        check_against_enumeration(&maze);
    }

    #[test]
    fn mazes_with_many_blocks_agree_with_enumeration(maze in scattered(5..=8, 5..=9, 30..=40)) {
        check_against_enumeration(&maze);
    }
}
