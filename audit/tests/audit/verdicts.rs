//! Random rules against every path of every small maze.

use std::collections::HashMap;

use mazeproof_audit::{Audit, Conclusion, Expression, Scope, SecondOpinion, Subject, Variable};
use mazeproof_fuzz_gen::{Rng, every_maze, for_each_path};
use mazeproof_solver::engines::dfs::inspect_path;
use mazeproof_solver::problem::{Format, Silent};

fn pick<'a>(rng: &mut Rng, choices: &'a str) -> &'a str {
    rng.pick(&choices.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// Something that a rule might test, often at the edge of what paths allow.
fn condition(rng: &mut Rng) -> String {
    let names: Vec<&str> = Variable::NAMED.iter().map(|&(_, name)| name).collect();
    let (one, other, number) = (rng.pick(&names).unwrap(), rng.pick(&names).unwrap(), rng.below(8));
    let (near, step) =
        (pick(rng, "row,col door_row,door_col"), pick(rng, "-1,0 1,0 0,1 0,-1 1,1 0,2 -2,0"));
    let [(row, col), (down, right)] = [near, step].map(|pair| pair.split_once(',').unwrap());
    let order = pick(rng, "< > == <= >=");
    match rng.below(7) {
        0 | 1 => format!("{}free({row} + {down}, {col} + {right})", pick(rng, "! ! +")),
        2 => format!("{one} {order} {number}"),
        3 => format!("({one} + {other}) % {} == 1", 2 + number % 2),
        4 => format!("{one} {order} remaining {} {}", pick(rng, "+ - - /"), 1 + number % 2),
        _ => format!("{one} {} {} {order} {other}", pick(rng, "+ - *"), number % 3),
    }
}

/// Each rule joins some of 128 conditions. Returns how many were sound, and how many unsound.
fn compare_with_enumeration(side: usize, count: usize) -> [usize; 2] {
    let mut rng = Rng::new(2, 0);
    let texts = [(); 128].map(|()| condition(&mut rng));
    let conditions = texts.each_ref().map(|text| Expression::parse(text).unwrap());
    // For each set of conditions that hold together on some path, the fewest cells at which they do.
    let mut seen: HashMap<u128, usize> = HashMap::new();
    let rules = conditions.each_ref().map(Expression::rule);
    for maze in every_maze(&Format::bone().with_sizes(1..=side, 1..=side).unwrap(), side * side) {
        for_each_path(&maze, |path| {
            inspect_path(&maze, path, |at| {
                let holding = (0..128).filter(|&it| rules[it].cuts(at));
                seen.entry(holding.map(|it| 1 << it).sum()).or_insert(maze.cell_count());
                None::<()>
            });
        });
    }
    let (seen, second_opinion) = (Vec::from_iter(seen), |_: &_| SecondOpinion::Abstains);
    let scope = Scope::of(Format::bone(), 1..=side, 1..=side, 1).unwrap();
    let audit = Audit { scope, jobs: 1, second_opinion, progress: &Silent };
    let mut verdicts = [0; 2];
    for _ in 0..count {
        let chosen: Vec<usize> = (0..rng.within(1..=5)).map(|_| rng.below(128)).collect();
        let text = chosen.iter().map(|&it| &texts[it][..]).collect::<Vec<_>>().join(" && ");
        let wanted = chosen.iter().fold(0, |set, it| set | 1 << it);
        let fewest_cells =
            seen.iter().filter(|(set, _)| set & wanted == wanted).map(|it| it.1).min();
        let found =
            match audit.verdicts(&[Subject::Text(&Expression::parse(&text).unwrap())]).remove(0) {
                Conclusion::Sound(_) => None,
                Conclusion::Unsound(it) if it.has_fewest_cells => Some(it.route.maze.cell_count()),
                other => panic!("{text}: {other:?}"),
            };
        assert_eq!(found, fewest_cells, "{text}");
        verdicts[usize::from(found.is_some())] += 1;
    }
    verdicts
}

#[test]
fn random_rules_get_the_verdict_of_plain_enumeration() {
    let verdicts = compare_with_enumeration(3, 100);
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

#[test]
#[ignore = "it walks every path of four million mazes; .ci/proofs runs it"]
fn two_thousand_do_up_to_four_by_four() {
    let verdicts = compare_with_enumeration(4, 2000);
    assert!(verdicts.iter().all(|&count| count > 400), "{verdicts:?}");
}
